//! What the backend sends, as a terminal emulator understands it.

use ratatui::{
    Terminal,
    backend::Backend,
    buffer::{Buffer, Cell},
    layout::{Rect, Size},
    style::{Color, Modifier, Style},
    text::Span,
};

use crate::{
    dice::Dice,
    terminal::{Capabilities, ThriftyBackend},
};

const SIZE: Size = Size::new(12, 3);

fn backend() -> ThriftyBackend<Vec<u8>> {
    ThriftyBackend::new(Vec::new(), SIZE, Capabilities::named(""))
}

fn emulator() -> vt100::Parser {
    vt100::Parser::new(SIZE.height.try_into().unwrap(), SIZE.width.try_into().unwrap(), 0)
}

/// Fills each half of each row with letters, blanks and wide characters in some style.
fn random_picture(dice: &mut Dice) -> Buffer {
    let mut picture = Buffer::empty(SIZE.into());
    for y in 0..SIZE.height {
        for x in [0, SIZE.width / 2] {
            let text: String =
                (0..3).map(|_| *dice.pick(&["a", " ", "      ", "界", "█"]).unwrap()).collect();
            let colours = Style::new().fg(random_colour(dice, 20)).bg(random_colour(dice, 1));
            let emphasis =
                *dice.pick(&[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]).unwrap();
            picture.set_string(x, y, text, colours.add_modifier(emphasis));
        }
    }
    picture
}

/// It is the terminal's default about half of the time.
fn random_colour(dice: &mut Dice, highest_index: i32) -> Color {
    dice.between(-highest_index, highest_index).try_into().map_or(Color::Reset, Color::Indexed)
}

fn colour_of(shown: vt100::Color) -> Color {
    match shown {
        vt100::Color::Idx(index) => Color::Indexed(index),
        _ => Color::Reset,
    }
}

#[test]
fn a_terminal_ends_up_showing_each_frame_and_an_unchanged_one_costs_nothing() {
    let mut terminal = Terminal::new(backend()).unwrap();
    let mut emulator = emulator();
    let mut dice = Dice::new(1, "paint");
    for _ in 0..500 {
        let picture = random_picture(&mut dice);
        let mut draw = || {
            terminal.draw(|frame| frame.buffer_mut().clone_from(&picture)).unwrap();
            terminal.backend_mut().take_output()
        };
        emulator.process(&draw());
        assert!(draw().is_empty());
        for at in picture.area.positions() {
            let drawn = &picture[at];
            let shown = emulator.screen().cell(at.y, at.x).unwrap();
            assert_eq!(shown.contents().trim(), drawn.symbol().trim());
            if drawn.symbol() == "a" {
                assert_eq!(colour_of(shown.fgcolor()), drawn.fg);
                assert_eq!(colour_of(shown.bgcolor()), drawn.bg);
                assert_eq!(shown.bold(), drawn.modifier.contains(Modifier::BOLD));
                assert_eq!(shown.inverse(), drawn.modifier.contains(Modifier::REVERSED));
            }
        }
    }
}

#[test]
fn no_widget_can_send_what_a_terminal_would_obey() {
    let mut terminal = Terminal::new(backend()).unwrap();
    terminal
        .draw(|frame| frame.render_widget(Span::raw("a\u{202e}b\u{9b}c\u{2066}"), frame.area()))
        .unwrap();
    let sent = String::from_utf8(terminal.backend_mut().take_output()).unwrap();
    assert!(sent.is_ascii() && sent.contains("abc"), "{sent:?}");
}

#[test]
fn a_wide_character_that_was_half_written_over_is_sent_again() {
    let mut backend = backend();
    let mut sent = |x, symbol| {
        backend.draw([(x, 0, &Cell::new(symbol))].into_iter()).unwrap();
        backend.flush().unwrap();
        String::from_utf8(backend.take_output()).unwrap()
    };
    sent(0, "界");
    sent(1, "|");
    assert!(sent(0, "界").contains('界'));
}

#[test]
fn the_cursor_gets_from_anywhere_to_anywhere() {
    let mut backend = backend();
    let mut emulator = emulator();
    let places = || Rect::from(SIZE).positions();
    for place in places().flat_map(|from| places().flat_map(move |to| [from, to])) {
        backend.set_cursor_position(place).unwrap();
        backend.flush().unwrap();
        let sent = backend.take_output();
        // Terminals differ over the column that a line feed, a vertical tab or a form feed leads to.
        assert!(!sent.iter().any(|byte| b"\n\x0b\x0c".contains(byte)), "{sent:?}");
        emulator.process(&sent);
        assert_eq!(emulator.screen().cursor_position(), (place.y, place.x));
    }
}
