use ratatui::{
    Terminal,
    backend::Backend,
    buffer::Cell,
    layout::Size,
    style::{Color, Modifier, Style},
    text::Span,
};

use crate::{
    dice::Dice,
    terminal::{Abilities, ThriftyBackend},
};

const SIZE: Size = Size::new(12, 3);

fn terminal() -> Terminal<ThriftyBackend<Vec<u8>>> {
    Terminal::new(ThriftyBackend::new(Vec::new(), SIZE, Abilities::named(""))).unwrap()
}

#[test]
fn a_terminal_ends_up_showing_each_frame_and_an_unchanged_one_costs_nothing() {
    let (mut terminal, mut dice) = (terminal(), Dice::new(1, "paint"));
    let mut screen = vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0);
    for _ in 0..500 {
        let mut picture = ratatui::buffer::Buffer::empty(SIZE.into());
        for (x, y) in (0..3).flat_map(|y| [(0, y), (6, y)]) {
            let text: String = (0..3)
                .filter_map(|_| dice.pick(&["a", " ", "      ", "界", "█"]).copied())
                .collect();
            let [fg, bg] = [20, 1].map(|most| {
                dice.between(-most, most).try_into().map_or(Color::Reset, Color::Indexed)
            });
            let emphasis =
                dice.pick(&[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]).copied();
            picture.set_string(
                x,
                y,
                text,
                Style::new().fg(fg).bg(bg).add_modifier(emphasis.unwrap()),
            );
        }
        let mut sent = || {
            terminal.draw(|frame| frame.buffer_mut().clone_from(&picture)).unwrap();
            terminal.backend_mut().take_output()
        };
        screen.process(&sent());
        assert!(sent().is_empty());
        for (at, cell) in picture.area.positions().map(|at| (at, &picture[at])) {
            let shown = screen.screen().cell(at.y, at.x).unwrap();
            assert_eq!(shown.contents().trim(), cell.symbol().trim());
            if cell.symbol() == "a" {
                let colours = [shown.fgcolor(), shown.bgcolor()].map(|colour| match colour {
                    vt100::Color::Idx(index) => Color::Indexed(index),
                    _ => Color::Reset,
                });
                let emphases =
                    [Modifier::BOLD, Modifier::REVERSED].map(|it| cell.modifier.contains(it));
                assert_eq!(
                    (colours, [shown.bold(), shown.inverse()]),
                    ([cell.fg, cell.bg], emphases)
                );
            }
        }
    }
}

#[test]
fn no_widget_can_send_what_a_terminal_would_obey() {
    let mut terminal = terminal();
    terminal
        .draw(|frame| frame.render_widget(Span::raw("a\u{202e}b\u{9b}c\u{2066}"), frame.area()))
        .unwrap();
    let sent = String::from_utf8(terminal.backend_mut().take_output()).unwrap();
    assert!(sent.is_ascii() && sent.contains("abc"), "{sent:?}");
}

#[test]
fn a_wide_character_that_was_half_written_over_is_sent_again() {
    let mut backend = ThriftyBackend::new(Vec::new(), SIZE, Abilities::named(""));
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
    let mut backend = ThriftyBackend::new(Vec::new(), SIZE, Abilities::named(""));
    let mut screen = vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0);
    let places = || ratatui::layout::Rect::from(SIZE).positions();
    for place in places().flat_map(|from| places().flat_map(move |to| [from, to])) {
        backend.set_cursor_position(place).and_then(|()| backend.flush()).unwrap();
        let sent = backend.take_output();
        // Terminals differ over the column that a line feed, a vertical tab or a form feed leads to.
        assert!(!sent.iter().any(|byte| b"\n\x0b\x0c".contains(byte)), "{sent:?}");
        screen.process(&sent);
        assert_eq!(screen.screen().cursor_position(), (place.y, place.x));
    }
}
