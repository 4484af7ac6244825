//! The pseudo-terminal that stands in for a client's own.

use std::io;

use pty_process::{Pts, Pty, Size};
use russh::Pty as Mode;
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex, Termios, tcgetattr,
    tcsetattr,
};

/// A client sends this for a special character that it does not have.
const NO_CHARACTER: u32 = 255;
/// This is `_POSIX_VDISABLE`, which means the same to the system.
const DISABLED: u8 = if cfg!(target_os = "linux") { 0 } else { 255 };

pub struct Terminal {
    pub size: Size,
    /// These are as in RFC 4254, section 8. They matter to text play, where the system edits and
    /// echoes each line.
    pub modes: Vec<(Mode, u32)>,
}

pub fn size(columns: u32, rows: u32) -> Size {
    let [columns, rows] = [columns, rows].map(|side| side.try_into().unwrap_or(u16::MAX));
    Size::new(rows, columns)
}

impl Terminal {
    pub fn open(&self) -> io::Result<(Pty, Pts)> {
        let (line, far_end) = pty_process::open().map_err(io::Error::other)?;
        line.resize(self.size).map_err(io::Error::other)?;
        let mut settings = tcgetattr(&far_end)?;
        // Lines are read as UTF-8, so erasing takes a whole character unless the client objects.
        settings.input_modes.insert(InputModes::IUTF8);
        for &(mode, value) in &self.modes {
            apply(&mut settings, mode, value);
        }
        tcsetattr(&far_end, OptionalActions::Now, &settings)?;
        Ok((line, far_end))
    }
}

/// Passes over the modes of a serial line, and those that not every system has.
fn apply(settings: &mut Termios, mode: Mode, value: u32) {
    if let Some(index) = special_character(mode) {
        settings.special_codes[index] =
            if value == NO_CHARACTER { DISABLED } else { value.try_into().unwrap_or(DISABLED) };
    }
    let is_on = value != 0;
    match mode {
        Mode::ISTRIP => settings.input_modes.set(InputModes::ISTRIP, is_on),
        Mode::INLCR => settings.input_modes.set(InputModes::INLCR, is_on),
        Mode::IGNCR => settings.input_modes.set(InputModes::IGNCR, is_on),
        Mode::ICRNL => settings.input_modes.set(InputModes::ICRNL, is_on),
        Mode::IXON => settings.input_modes.set(InputModes::IXON, is_on),
        Mode::IXANY => settings.input_modes.set(InputModes::IXANY, is_on),
        Mode::IXOFF => settings.input_modes.set(InputModes::IXOFF, is_on),
        Mode::IMAXBEL => settings.input_modes.set(InputModes::IMAXBEL, is_on),
        Mode::IUTF8 => settings.input_modes.set(InputModes::IUTF8, is_on),
        Mode::ISIG => settings.local_modes.set(LocalModes::ISIG, is_on),
        Mode::ICANON => settings.local_modes.set(LocalModes::ICANON, is_on),
        Mode::ECHO => settings.local_modes.set(LocalModes::ECHO, is_on),
        Mode::ECHOE => settings.local_modes.set(LocalModes::ECHOE, is_on),
        Mode::ECHOK => settings.local_modes.set(LocalModes::ECHOK, is_on),
        Mode::ECHONL => settings.local_modes.set(LocalModes::ECHONL, is_on),
        Mode::NOFLSH => settings.local_modes.set(LocalModes::NOFLSH, is_on),
        Mode::IEXTEN => settings.local_modes.set(LocalModes::IEXTEN, is_on),
        Mode::ECHOCTL => settings.local_modes.set(LocalModes::ECHOCTL, is_on),
        Mode::ECHOKE => settings.local_modes.set(LocalModes::ECHOKE, is_on),
        Mode::OPOST => settings.output_modes.set(OutputModes::OPOST, is_on),
        Mode::ONLCR => settings.output_modes.set(OutputModes::ONLCR, is_on),
        Mode::OCRNL => settings.output_modes.set(OutputModes::OCRNL, is_on),
        Mode::ONOCR => settings.output_modes.set(OutputModes::ONOCR, is_on),
        Mode::ONLRET => settings.output_modes.set(OutputModes::ONLRET, is_on),
        _ => {}
    }
}

fn special_character(mode: Mode) -> Option<SpecialCodeIndex> {
    Some(match mode {
        Mode::VINTR => SpecialCodeIndex::VINTR,
        Mode::VQUIT => SpecialCodeIndex::VQUIT,
        Mode::VERASE => SpecialCodeIndex::VERASE,
        Mode::VKILL => SpecialCodeIndex::VKILL,
        Mode::VEOF => SpecialCodeIndex::VEOF,
        Mode::VEOL => SpecialCodeIndex::VEOL,
        Mode::VEOL2 => SpecialCodeIndex::VEOL2,
        Mode::VSTART => SpecialCodeIndex::VSTART,
        Mode::VSTOP => SpecialCodeIndex::VSTOP,
        Mode::VSUSP => SpecialCodeIndex::VSUSP,
        Mode::VREPRINT => SpecialCodeIndex::VREPRINT,
        Mode::VWERASE => SpecialCodeIndex::VWERASE,
        Mode::VLNEXT => SpecialCodeIndex::VLNEXT,
        Mode::VDISCARD => SpecialCodeIndex::VDISCARD,
        _ => return None,
    })
}
