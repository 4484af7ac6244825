//! The README's pictures are the real game. `CADRE_REDRAW=1 cargo test picture` redraws them.

use std::{fmt::Write, fs, time::Duration};

use vt100::Color;

use crate::player::{Player, Screen};

/// One character is this many pixels wide and high.
const CELL: (u16, u16) = (10, 20);
const COLUMNS: u16 = 120;
const ROWS: u16 = 36;

#[test]
fn the_picture_of_a_fight_is_true() {
    let player = Player::with_settings("hints = false");
    player.after(
        "new --seed 3 --site lab --foe raiders --squad balanced --twist none",
        "march 11 5\nmarch 11 5\nend\nreact hold\nreact hold\n",
    );
    assert_drawn("fight", open(&player).press("f\t").sees("next target"));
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
    assert_drawn("tour", open(&player).sees("Debriefing").press("\r").sees("Offers"));
}

#[test]
fn the_picture_of_the_arena_is_true() {
    let player = Player::with_settings("hints = false");
    player.after("arena --seed 4 --teams Tempest,Rangers", &"advance\n".repeat(8));
    assert_drawn("arena", open(&player).sees("Turn order"));
}

fn open(player: &Player) -> Screen {
    let mut command = player.command("");
    command.env("COLORTERM", "truecolor");
    let mut screen = Screen::sized(command, COLUMNS, ROWS);
    screen.sees("help");
    screen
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
    for row in 0..ROWS {
        // Each row of cells is two rows of pixels.
        let mut halves = [Vec::new(), Vec::new()];
        for column in 0..COLUMNS {
            let cell = screen.cell(row, column).unwrap();
            let mut colours =
                [colour(cell.fgcolor(), "#dadada"), colour(cell.bgcolor(), "#000000")];
            if cell.inverse() {
                colours.reverse();
            }
            let [ink, paper] = colours;
            let text = cell.contents().replace('▄', "").replace('&', "&amp;").replace('<', "&lt;");
            if !text.trim().is_empty() {
                let bold = if cell.bold() { r#" font-weight="bold""# } else { "" };
                let (x, y) = (column * width, row * height + 15);
                writeln!(letters, r#"<text x="{x}" y="{y}" fill="{ink}"{bold}>{text}</text>"#)
                    .unwrap();
            }
            halves[1].push(if cell.contents() == "▄" { ink } else { paper.clone() });
            halves[0].push(paper);
        }
        for (pixels, y) in halves.iter().zip([row * height, row * height + height / 2]) {
            let mut x = 0;
            for run in pixels.chunk_by(PartialEq::eq) {
                let length = run.len() as u16 * width;
                let fill = &run[0];
                writeln!(
                    blocks,
                    r#"<path d="M{x} {y}h{length}v{}H{x}" fill="{fill}"/>"#,
                    height / 2
                )
                .unwrap();
                x += length;
            }
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\" shape-rendering=\"crispEdges\">\n\
         {blocks}{letters}</svg>\n",
        COLUMNS * width,
        ROWS * height
    )
}

/// Looks a colour up in the usual 256-colour palette. The first sixteen are drawn as the default.
fn colour(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
