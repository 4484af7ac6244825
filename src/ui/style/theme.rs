//! What each ink looks like. Nothing is told by colour alone, so a theme is only a help.

use enum_map::EnumMap;
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::{
    Ink, Wash,
    ascii::{in_ascii, on_linux_console},
};
use crate::{
    settings::ThemeName,
    terminal::ColourDepth,
    ui::paint::{Palette, Rgb},
};

/// What is behind a window loses this many percent of its light.
const FADE_BEHIND_A_WINDOW: u8 = 60;

pub struct Theme {
    name: ThemeName,
    depth: ColourDepth,
    characters: Characters,
    inks: EnumMap<Ink, (Color, Modifier)>,
    washes: EnumMap<Wash, Color>,
    palette: Option<Palette>,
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
        let washes = EnumMap::from_fn(|wash: Wash| wash.colour(name, depth).unwrap_or(paper));
        let can_paint = depth >= ColourDepth::Indexed && characters == Characters::Any;
        let palette = can_paint.then(|| Palette::new(name, depth));
        Self { name, depth, characters, inks, washes, palette }
    }

    /// Returns the colours to paint pictures in, or `None` if this terminal gets glyphs instead.
    pub fn palette(&self) -> Option<&Palette> {
        self.palette.as_ref()
    }

    pub fn has_colour(&self) -> bool {
        self.depth != ColourDepth::None
    }

    /// Says whether a warning needs a mark as well as a tint.
    pub fn marks_warnings(&self) -> bool {
        self.name == ThemeName::ColourBlind
    }

    /// Returns an ink as a colour to paint with. It means something only if there is a palette.
    pub fn paint(&self, ink: Ink) -> Rgb {
        match self.inks[ink] {
            (Color::Indexed(index), _) => Rgb::of_index(index),
            _ => Rgb::WHITE,
        }
    }

    /// Turns the inks, washes and symbols of a finished frame into what the terminal can show.
    pub fn apply(&self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            self.recolour(cell);
            self.simplify(cell);
        }
    }

    /// A cell that is marked as dim is behind a window.
    fn recolour(&self, cell: &mut Cell) {
        let is_dim = cell.modifier.contains(Modifier::DIM);
        if is_dim {
            cell.modifier = Modifier::empty();
        }
        // All blanks are made alike, so that one is never sent in place of another.
        let is_blank = cell.modifier.is_empty() && cell.symbol() == " ";
        let (colour, emphasis) = match cell.fg {
            _ if is_blank => self.inks[Ink::Text],
            Color::Rgb(red, green, blue) => {
                (self.painted(Rgb([red, green, blue]), is_dim), Modifier::empty())
            }
            _ if is_dim => self.inks[Ink::Frame],
            Color::Indexed(index) => self.inks.as_slice()[usize::from(index)],
            _ => self.inks[Ink::Text],
        };
        cell.fg = colour;
        cell.modifier |= emphasis;
        cell.bg = match cell.bg {
            Color::Rgb(red, green, blue) => self.painted(Rgb([red, green, blue]), is_dim),
            Color::Indexed(index) if !is_dim => self.washes.as_slice()[usize::from(index)],
            _ => self.washes[Wash::None],
        };
    }

    fn painted(&self, mut colour: Rgb, is_dim: bool) -> Color {
        if is_dim && let Some(palette) = &self.palette {
            colour = palette.faded(colour, FADE_BEHIND_A_WINDOW);
        }
        if self.depth == ColourDepth::TrueColour {
            colour.into()
        } else {
            Color::Indexed(colour.nearest_index())
        }
    }

    fn simplify(&self, cell: &mut Cell) {
        // Without a grey to draw it in, a solid wall would outshine the tokens.
        let avoids_solids = self.depth <= ColourDepth::Eight;
        let shows_everything = self.characters == Characters::Any && !avoids_solids;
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
            '█' if avoids_solids => '▒',
            '░' if avoids_solids => in_ascii('░'),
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
        (ThemeName::Light, ColourDepth::Sixteen) => [0, 15],
        (ThemeName::Light, ColourDepth::Eight) => [0, 7],
        (ThemeName::Light, _) => [235, 231],
        (_, ColourDepth::Sixteen | ColourDepth::Eight) => [7, 0],
        _ => [253, 232],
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
            ColourDepth::TrueColour | ColourDepth::Indexed => Some(for_theme(of_256, theme)),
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
            Self::Text => return None,
            Self::Strong      => ([231,  16, 231], [15, 0, 15]),
            Self::Faint       => ([247, 241, 247], [8, 8, 8]),
            Self::Frame       => ([240, 248, 240], [8, 8, 8]),
            Self::Accent      => ([ 74,  25,  75], [6, 4, 6]),
            Self::Good        => ([114,  22,  75], [10, 2, 14]),
            Self::Bad         => ([203, 124, 208], [9, 1, 11]),
            Self::Warning     => ([221,  94, 227], [11, 5, 13]),
            Self::Friend      => ([ 81,  26,  81], [14, 4, 14]),
            Self::Foe         => ([203, 160, 208], [9, 1, 11]),
            Self::Prize       => ([213, 127, 231], [13, 5, 15]),
            Self::Wall        => ([ 67,  60, 245], [8, 8, 8]),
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
    /// Returns `None` for the theme's paper.
    fn colour(self, theme: ThemeName, depth: ColourDepth) -> Option<Color> {
        let is_deep_and_dark = depth == ColourDepth::TrueColour && theme != ThemeName::Light;
        let of_256 = match self {
            _ if depth < ColourDepth::Indexed => return None,
            Self::None if is_deep_and_dark => return Some(Color::Rgb(7, 8, 12)),
            Self::Panel if is_deep_and_dark => return Some(Color::Rgb(19, 23, 33)),
            Self::Bar if is_deep_and_dark => return Some(Color::Rgb(33, 40, 56)),
            Self::None => return None,
            Self::Panel => [234, 255, 234],
            Self::Bar => [236, 254, 236],
            Self::Safe => [17, 195, 17],
            Self::Caution => [236, 230, 236],
            Self::Danger => [52, 224, 52],
        };
        Some(Color::Indexed(for_theme(of_256, theme)))
    }
}
