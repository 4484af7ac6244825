//! The loop that joins the screens to a real terminal. It is the only part of them that waits.

use std::{io, ops::ControlFlow};

use crate::{terminal::Console, ui::Interface};

/// Plays until the player quits or the terminal goes away.
pub fn run(interface: &mut Interface, console: &mut Console) -> io::Result<()> {
    let mut next = interface.start();
    while let ControlFlow::Continue(response) = next {
        if response.drop_typeahead {
            console.drop_typeahead(|key| interface.is_quit_key(key));
        }
        let mut timeout = response.wake_at.map(|due| interface.now().until(due));
        if response.redraw {
            console.set_pointer(interface.wants_pointer())?;
            let started = interface.now();
            console.draw(|frame| interface.draw(frame))?;
            // An animation waits for a large frame to arrive, so that a slow link never falls behind.
            let spent = started.until(interface.now());
            let sending = console.time_to_send_last_frame();
            timeout = timeout.map(|wait| wait.saturating_sub(spent).max(sending));
        }
        next = match console.next_input(timeout) {
            Some(input) => interface.handle(input),
            None => interface.wake(),
        };
    }
    Ok(())
}
