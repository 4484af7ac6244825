//! The map gets the room, and the words round it are whole.

use std::collections::BTreeSet;

use ratatui::{layout::Rect, widgets::Widget};
use strum::VariantArray;

use super::{screens::MAIN_SCREENS, *};
use crate::{
    dice::Dice,
    mission::SiteKind,
    scenario::{Spec, generate},
    testing::{any_mission, cases},
    tour::Terms,
    ui::{
        Flow,
        mission::panes::legend,
        widgets::{Footprint, KeyPane, Panes, Place, Scale},
    },
};

/// These are the characters beyond ASCII that the game may draw with. All are in WGL4, which is what the
/// common monospace fonts have.
const COMMON_CHARACTERS: &str = "¤¥§°·×ØΩ—†•…‹›←↑→↓∩≈≡─│┌┐└┘├┤┬═║╥╪╫╬▀▄█▌▐░▒▓■▬▲►▼◄◊○●◦♣♦♪";

/// These whole words appear only when room is short. A large map's key has no entry for a vent.
const WORDS_FOR_SHORT_ROOM: [&str; 7] = ["more", "press", "read", "and", "the", "alert", "vent"];

#[test]
fn a_standard_site_fills_a_third_of_a_large_window() {
    let sizes: BTreeSet<_> = (0..300)
        .map(|seed| generate(&Spec::anything(seed)).terrain.size())
        .filter(|size| size.width >= 13)
        .map(|size| (size.width, size.height))
        .collect();
    assert!(sizes.len() > 6, "{sizes:?}");
    for (width, height) in sizes {
        let board = Footprint {
            squares: crate::grid::Size::new(width, height),
            place: Place::Site(SiteKind::Lab),
        };
        for window in [Rect::new(0, 0, 120, 36), Rect::new(0, 0, 200, 50)] {
            let panes = Panes::new(window, board, None, |_| 0);
            let whole = board.at(panes.scale);
            // A map that scrolls loses its gutters, and any part of a square.
            let shown = |whole: u16, room: u16, lost| {
                u32::from(if whole <= room { whole } else { room - lost })
            };
            let cells =
                shown(whole.width, panes.map.width, 9) * shown(whole.height, panes.map.height, 4);
            assert!(3 * cells >= window.area(), "{width}x{height} in {window}");
            assert!(panes.log.height <= 7);
        }
    }
}

#[test]
fn the_panes_never_overlap_and_each_has_room_for_its_words() {
    for (columns, rows) in
        [(80, 23), (80, 24), (80, 60), (100, 30), (120, 24), (120, 36), (200, 50)]
    {
        for (width, height) in [(5, 3), (28, 9), (21, 12), (16, 16), (9, 28), (64, 40)] {
            for zoom in [None, Some(Scale::Small), Some(Scale::Large)] {
                let board = Footprint {
                    squares: crate::grid::Size::new(width, height),
                    place: Place::Site(SiteKind::Lab),
                };
                let Panes { map, unit, list, briefing, log, .. } =
                    Panes::new(Rect::new(0, 0, columns, rows), board, zoom, |_| 0);
                let panes = [(map, 3), (unit, 9), (list, 4), (briefing, 4), (log, 5)];
                for (index, &(pane, fewest_rows)) in panes.iter().enumerate() {
                    let case =
                        format!("pane {index}, {width}x{height} in {columns}x{rows}, {zoom:?}");
                    assert!(pane.height >= fewest_rows && pane.width >= 10, "{case}");
                    assert!(
                        panes[..index].iter().all(|(other, _)| !other.intersects(pane)),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn plus_and_minus_zoom() {
    let mut sitting = Sitting::office();
    let has_tags = |sitting: &mut Sitting| sitting.screen().contains("Aux ");
    assert!(!has_tags(&mut sitting));
    assert!(has_tags(sitting.keys("+")));
    assert!(!has_tags(sitting.keys("-")));
}

#[test]
fn the_smallest_screen_has_the_vitals_the_pack_and_the_story() {
    for seed in 0..cases(12, 100) {
        let mission = generate(&Spec::anything(seed));
        let opening: Vec<String> =
            mission.brief.story.split(' ').take(3).map(String::from).collect();
        let mut sitting = Sitting::at(mission);
        sitting.keys("c c");
        for words in [
            "Health",
            "Action points",
            "steps left",
            "Pack",
            "Briefing",
            "In sight",
            "Log",
            &opening.join(" "),
        ] {
            sitting.shows(words);
        }
        // A cramped panel leaves the statistics out, and looking at the trooper tells them.
        sitting.keys("x").says("Strength");
    }
    assert!(text_of(&Sitting::office().picture(120, 36)).contains("Strength"));
}

/// A word that is only the start or the end of one on a far larger screen has been cut.
#[track_caller]
fn assert_no_word_is_cut(sitting: &mut Sitting) {
    let words = |screen: &str| -> BTreeSet<String> {
        let runs = screen.split(|letter: char| !letter.is_alphabetic());
        runs.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    let mut whole = words(&text_of(&sitting.picture(240, 100)));
    // The two screens may show different parts of the log.
    let games = &sitting.interface.app.session.games;
    whole.extend(games.whole_log(games.playing()).iter().flat_map(|entry| words(&entry.text)));
    let screen = sitting.screen();
    let strange = |symbol: &char| {
        !symbol.is_ascii() && !symbol.is_alphabetic() && !COMMON_CHARACTERS.contains(*symbol)
    };
    assert_eq!(screen.chars().find(strange), None, "in\n{screen}");
    // Only a briefing that does not fit offers this, so the larger screen never has it.
    for word in words(&screen.replace("B: read all", ""))
        .difference(&whole)
        .filter(|word| !WORDS_FOR_SHORT_ROOM.contains(&word.as_str()))
    {
        let longer = whole.iter().find(|longer| longer.starts_with(word) || longer.ends_with(word));
        assert_eq!(longer, None, "\"{word}\" is cut in\n{screen}");
    }
}

#[test]
fn no_menu_cuts_a_word_at_80_by_24() {
    let others = ["Esc 5 Enter", "Esc 6 Enter", "B", "m", "? Tab", "H", "p"];
    for keys in MAIN_SCREENS.iter().map(|&(_, keys)| keys).chain(others) {
        assert_no_word_is_cut(Sitting::office().keys(keys));
    }
    assert_no_word_is_cut(Sitting::debriefed().keys(OPEN_RECORD).shows("┌ Record"));
}

#[test]
fn no_mission_or_debriefing_cuts_a_word_at_80_by_24() {
    let keys: Vec<_> =
        "g_q_Enter g_w_Enter g_r G_q_Enter Tab f f_Enter a i x_Tab t H E_Enter E_Enter"
            .split(' ')
            .collect();
    for seed in 0..cases(4, 30) {
        let mut dice = Dice::new(seed, "keys");
        let mut sitting = Sitting::at(any_mission(seed));
        for _ in 0..25 {
            sitting.keys(&dice.pick(&keys).unwrap().replace('_', " "));
            assert_no_word_is_cut(&mut sitting);
            sitting.interface.follow(Flow::Home);
        }
        play_out(&mut sitting.interface.app.session);
        sitting.interface.follow(Flow::Home);
        assert_no_word_is_cut(sitting.shows("Debriefing"));
        assert_no_word_is_cut(sitting.keys("v Tab Tab"));
    }
}

#[test]
fn no_screen_of_a_tour_or_a_match_cuts_a_word_at_80_by_24() {
    let mut sitting = Sitting::office();
    sitting.keys("Esc 7 Enter Enter").shows("Arena · round 1");
    for keys in ["", "f", "Esc A A A A A A A A f", "x", "Esc B"] {
        assert_no_word_is_cut(sitting.keys(keys));
    }
    sitting.interface.app.session.start_tour(Terms { seed: 5, ..Terms::default() }).unwrap();
    sitting.interface.follow(Flow::Home);
    while !sitting.screen().contains("C A D R E") {
        assert_no_word_is_cut(&mut sitting);
        if sitting.screen().contains("[Offers]") {
            for keys in ["Tab Down", "Down Down Down Down", "Tab", "Tab"] {
                assert_no_word_is_cut(sitting.keys(keys));
            }
        }
        sitting.keys("Enter");
        if sitting.interface.app.session.games.is_mid_mission() {
            play_out(&mut sitting.interface.app.session);
            sitting.keys("Space");
        }
    }
    assert_no_word_is_cut(sitting.keys("Up Up Up Up Enter").shows("┌ Memorial"));
}

#[test]
fn the_key_to_the_map_never_cuts_a_name() {
    let sitting = Sitting::office();
    let names = ["guard goes here", "objective near", "enemies coming"];
    for &scale in Scale::VARIANTS {
        for name in names {
            let key = KeyPane {
                entries: vec![(legend::floor(), name)],
                place: Place::Site(SiteKind::Lab),
                scale,
                theme: &sitting.interface.app.theme,
            };
            let mut buf = Buffer::empty(Rect::new(0, 0, 24, 12));
            key.render(buf.area, &mut buf);
            let shown = text_of(&buf);
            assert!(name.split(' ').all(|word| shown.contains(word)), "{name} in\n{shown}");
        }
    }
}
