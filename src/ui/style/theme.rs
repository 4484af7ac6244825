//! What each ink looks like. Nothing is told by colour alone, so a theme is only a help.

use enum_map::{Enum, EnumMap};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::{
    Ink, Wash,
    ascii::{in_ascii, on_linux_console},
};
use crate::{settings::ThemeName, terminal::ColourDepth};

pub struct Theme {
    inks: EnumMap<Ink, (Color, Modifier)>,
    washes: EnumMap<Wash, Color>,
    characters: Characters,
    /// Without colour a solid block looks like a highlight, and fog then much like a wall.
    avoids_solids: bool,
}

/// Which characters the terminal can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Characters {
    Any,
    LinuxConsole,
    Ascii,
}

impl Theme {
    pub fn new(name: ThemeName, depth: ColourDepth, characters: Characters) -> Self {
        let depth = if name == ThemeName::Monochrome { ColourDepth::None } else { depth };
        let [text, paper] = text_and_paper(name, depth);
        let inks = EnumMap::from_fn(|ink: Ink| {
            let colour = ink.colour(name, depth).map_or(text, Color::Indexed);
            (colour, ink.emphasis(depth))
        });
        let washes =
            EnumMap::from_fn(|wash: Wash| wash.colour(name, depth).map_or(paper, Color::Indexed));
        Self { inks, washes, characters, avoids_solids: depth == ColourDepth::None }
    }

    /// Turns the inks, washes and symbols of a finished frame into what the terminal can show.
    pub fn apply(&self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            self.recolour(cell);
            self.simplify(cell);
        }
    }

    fn recolour(&self, cell: &mut Cell) {
        let index = |colour| if let Color::Indexed(index) = colour { index.into() } else { 0 };
        // All blanks are made alike, so that one is never sent in place of another.
        let is_blank = cell.modifier.is_empty() && cell.symbol() == " ";
        let ink = if is_blank { Ink::Text.into_usize() } else { index(cell.fg) };
        let (colour, emphasis) = self.inks.as_slice()[ink];
        cell.fg = colour;
        cell.bg = self.washes.as_slice()[index(cell.bg)];
        cell.modifier |= emphasis;
    }

    fn simplify(&self, cell: &mut Cell) {
        let shows_everything = self.characters == Characters::Any && !self.avoids_solids;
        if shows_everything || cell.symbol().is_ascii() {
            return;
        }
        let Some(symbol) = cell.symbol().chars().next() else { return };
        let available = match self.characters {
            Characters::Any => symbol,
            Characters::LinuxConsole => on_linux_console(symbol),
            Characters::Ascii => in_ascii(symbol),
        };
        let shown = match available {
            '█' if self.avoids_solids => '▒',
            '░' if self.avoids_solids => in_ascii('░'),
            _ => available,
        };
        // A letter may have marks after it, which are kept unless all must be ASCII.
        if shown != symbol || self.characters == Characters::Ascii {
            cell.set_char(shown);
        }
    }
}

/// A theme brings its own background, since the terminal's may be any colour.
fn text_and_paper(theme: ThemeName, depth: ColourDepth) -> [Color; 2] {
    let indices = match (theme, depth) {
        (_, ColourDepth::None) => return [Color::Reset; 2],
        (ThemeName::Light, ColourDepth::Full) => [235, 231],
        (ThemeName::Light, ColourDepth::Sixteen) => [0, 15],
        (ThemeName::Light, ColourDepth::Eight) => [0, 7],
        (_, ColourDepth::Full) => [253, 16],
        _ => [7, 0],
    };
    indices.map(Color::Indexed)
}

/// Picks one theme's colour from a row of the tables below.
fn for_theme([dark, light, colour_blind]: [u8; 3], theme: ThemeName) -> u8 {
    match theme {
        ThemeName::Light => light,
        ThemeName::ColourBlind => colour_blind,
        _ => dark,
    }
}

/// Returns the nearest of eight colours to one of sixteen, if one still shows on the theme's paper.
fn nearest_of_eight(colour: u8, theme: ThemeName) -> Option<u8> {
    const GREEN: u8 = 2;
    const BLUE: u8 = 4;
    const CYAN: u8 = 6;
    const GREY: u8 = 8;
    const BRIGHT_BLUE: u8 = 12;
    match (colour, theme) {
        (GREY, _) => None,
        (GREEN, ThemeName::Light) => Some(BLUE),
        (BRIGHT_BLUE, _) => Some(CYAN),
        _ => Some(colour % 8),
    }
}

impl Ink {
    /// Returns `None` for an ink that is the colour of ordinary text.
    fn colour(self, theme: ThemeName, depth: ColourDepth) -> Option<u8> {
        let (of_256, of_16) = self.colours()?;
        match depth {
            ColourDepth::Full => Some(for_theme(of_256, theme)),
            ColourDepth::Sixteen => Some(for_theme(of_16, theme)),
            ColourDepth::Eight => nearest_of_eight(for_theme(of_16, theme), theme),
            ColourDepth::None => None,
        }
    }

    fn emphasis(self, depth: ColourDepth) -> Modifier {
        match self {
            Self::Strong | Self::Friend | Self::Foe | Self::Prize => Modifier::BOLD,
            Self::Accent | Self::Bad if depth == ColourDepth::None => Modifier::BOLD,
            _ => Modifier::empty(),
        }
    }

    /// Gives the ink in 256 colours and in 16, each for the dark, light and colour-blind themes.
    #[rustfmt::skip]
    fn colours(self) -> Option<([u8; 3], [u8; 3])> {
        Some(match self {
            Self::Text | Self::Strong => return None,
            Self::Faint       => ([245, 243, 245], [8, 8, 8]),
            Self::Frame       => ([240, 248, 240], [8, 8, 8]),
            Self::Accent      => ([ 74,  25,  75], [6, 4, 6]),
            Self::Good        => ([114,  28,  75], [10, 2, 14]),
            Self::Bad         => ([203, 160, 208], [9, 1, 11]),
            Self::Warning     => ([221, 130, 227], [11, 5, 13]),
            Self::Friend      => ([ 87,  26,  81], [14, 4, 14]),
            Self::Foe         => ([203, 160, 208], [9, 1, 11]),
            Self::Prize       => ([213, 127, 231], [13, 5, 15]),
            Self::Wall        => ([ 67,  60, 245], [7, 0, 7]),
            Self::Hull        => ([103,  61, 110], [7, 0, 7]),
            Self::Rock        => ([137,  94, 137], [3, 3, 3]),
            Self::Tiling      => ([152,  66, 152], [6, 6, 6]),
            Self::Siding      => ([131,  95, 180], [1, 1, 7]),
            Self::Garden      => ([ 65,  65, 109], [2, 2, 7]),
            Self::PlannedWall => ([239, 249, 239], [4, 4, 4]),
            Self::Fog         => ([237, 252, 237], [8, 8, 8]),
            Self::Door        => ([179,  94, 186], [3, 0, 7]),
            Self::Furniture   => ([144, 101, 250], [7, 0, 7]),
            Self::Water       => ([ 39,  27,  39], [12, 4, 12]),
            Self::Plant       => ([ 71,  28, 151], [2, 2, 2]),
        })
    }
}

impl Wash {
    /// Returns `None` for the theme's paper. Only a terminal of 256 colours shows any other wash.
    fn colour(self, theme: ThemeName, depth: ColourDepth) -> Option<u8> {
        if depth != ColourDepth::Full {
            return None;
        }
        Some(for_theme(self.colours()?, theme))
    }

    fn colours(self) -> Option<[u8; 3]> {
        Some(match self {
            Self::None => return None,
            Self::Lit => [235, 230, 235],
            Self::Ample => [22, 157, 18],
            Self::Scant => [58, 228, 239],
            Self::Danger => [52, 224, 94],
            Self::Rise1 => [234, 255, 234],
            Self::Rise2 => [236, 253, 236],
            Self::Rise3 => [238, 251, 238],
            Self::Rise4 => [240, 249, 240],
        })
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{layout::Rect, style::Style};

    use super::*;

    /// Applies WCAG's formula to the usual palette of 256.
    fn luminance(colour: Color) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match colour {
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
            _ => panic!("{colour} depends on the terminal's own scheme"),
        };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue] = channels.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn text_is_readable_in_every_theme_whatever_the_terminals_own_colours() {
        use Ink::*;
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            for ink in [Text, Strong, Faint, Accent, Good, Bad, Warning, Friend, Foe, Prize] {
                for wash in [Wash::None, Wash::Lit] {
                    let mut buf = Buffer::empty(Rect::new(0, 0, 1, 1));
                    buf.set_string(0, 0, "x", Style::from(ink).bg(wash.into()));
                    Theme::new(name, ColourDepth::Full, Characters::Any).apply(&mut buf);
                    let text = luminance(buf[(0, 0)].fg) + 0.05;
                    let paper = luminance(buf[(0, 0)].bg) + 0.05;
                    let contrast = text.max(paper) / text.min(paper);
                    assert!(contrast >= 3.5, "{name}: {ink:?} on {wash:?}");
                }
            }
        }
    }
}
