//! The README's pictures are the real game. `CADRE_REDRAW=1 cargo test picture` redraws them.

use std::{fmt::Write, fs, time::Duration};

use vt100::Color;

use crate::player::{Player, Screen};

/// One character is this many pixels wide and high.
const CELL: (u16, u16) = (10, 20);

#[test]
fn the_picture_of_a_fight_is_true() {
    let player = Player::with_settings("hints = false");
    player.after(
        "new --seed 58 --squad balanced --type retrieval \
         --site mockup --foe mutineers --twist none --bonus none",
        "march 10 11 4\n",
    );
    assert_drawn("fight", player.open_screen("").press("4f").sees("next target"));
}

#[test]
fn the_picture_of_a_tour_is_true() {
    let player = Player::new();
    let mut game = player.converse("tour --seed 3");
    while game.reply["tour"]["mission"] == 1 {
        let is_at_base = game.reply["game"] == "tour";
        assert_eq!(game.say(if is_at_base { "launch" } else { "march exit" })["ok"], true);
    }
    drop(game);
    assert_drawn("tour", player.open_screen("").sees("Debriefing").press("\r").sees("Offers"));
}

#[test]
fn the_picture_of_the_arena_is_true() {
    let player = Player::with_settings("hints = false");
    player.after("arena --seed 4 --teams Tempest,Rangers", &"advance\n".repeat(8));
    assert_drawn("arena", player.open_screen("").sees("Turn order"));
}

#[track_caller]
fn assert_drawn(name: &str, screen: &mut Screen) {
    screen.listen(Duration::from_millis(200));
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let picture = svg(screen.terminal.screen());
    if std::env::var_os("CADRE_REDRAW").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == picture, "the game now shows\n{}", screen.text());
}

fn svg(screen: &vt100::Screen) -> String {
    let (width, height) = CELL;
    let mut blocks = String::new();
    let mut letters = String::new();
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let mut colours = [colour(cell.fgcolor(), "#dadada"), colour(cell.bgcolor(), "#000000")];
        if cell.inverse() != (cell.contents() == "█") {
            colours.reverse();
        }
        let [ink, paper] = colours;
        let (x, y) = (column * width, row * height);
        if paper != "#000000" {
            writeln!(
                blocks,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{paper}"/>"#
            )
            .unwrap();
        }
        let text = cell.contents().replace('█', "").replace('&', "&amp;").replace('<', "&lt;");
        let bold = if cell.bold() { r#" font-weight="bold""# } else { "" };
        if !text.trim().is_empty() {
            writeln!(letters, r#"<text x="{x}" y="{}" fill="{ink}"{bold}>{text}</text>"#, y + 15)
                .unwrap();
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 800 480\" width=\"800\" height=\"480\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\" shape-rendering=\"crispEdges\">\n\
         <rect width=\"800\" height=\"480\" fill=\"#000000\"/>\n{blocks}{letters}</svg>\n"
    )
}

/// Looks a colour up in the usual 256-colour palette. The first sixteen are drawn as the default.
fn colour(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
