//! Colours by what they mean. Nothing is told by colour alone, so a theme is only a help.

use enum_map::{Enum, EnumMap};
use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray};

use crate::terminal::Depth;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[strum(
        to_string = "colour-blind",
        serialize = "color-blind",
        serialize = "colourblind",
        serialize = "colorblind"
    )]
    ColourBlind,
    #[strum(to_string = "monochrome", serialize = "mono")]
    Monochrome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Ink {
    Text,
    Strong,
    Faint,
    Frame,
    Accent,
    Good,
    Bad,
    Warning,
    Friend,
    Foe,
    Prize,
    Wall,
    PlannedWall,
    Fog,
    Door,
    Furniture,
    Water,
    Plant,
}

/// A background for map squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Wash {
    None,
    Lit,
    Ample,
    Scant,
    Danger,
    /// Ground that is higher and higher.
    Rise1,
    Rise2,
    Rise3,
    Rise4,
}

pub struct Theme {
    inks: EnumMap<Ink, Style>,
    washes: EnumMap<Wash, Option<Color>>,
    pub paper: Style,
    pub ascii: bool,
    pub colourless: bool,
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth, ascii: bool) -> Self {
        let depth = if name == ThemeName::Monochrome { Depth::None } else { depth };
        let column = match name {
            ThemeName::Light => 1,
            ThemeName::ColourBlind => 2,
            _ => 0,
        };
        let paper = match (name, depth) {
            (ThemeName::Light, Depth::Full) => Some((235, 231)),
            (ThemeName::Light, Depth::Sixteen) => Some((0, 15)),
            (ThemeName::Light, Depth::Eight) => Some((0, 7)),
            _ => None,
        };
        let paper = paper.map_or(Style::new(), |(fg, bg)| {
            Style::new().fg(Color::Indexed(fg)).bg(Color::Indexed(bg))
        });
        let inks = EnumMap::from_fn(|ink: Ink| {
            let colour = ink.colours().and_then(|(full, basic)| match depth {
                Depth::Full => Some(full[column]),
                Depth::Sixteen => Some(basic[column]),
                Depth::Eight => Some(basic[column]).filter(|&it| it != 8).map(|it| it % 8),
                Depth::None => None,
            });
            let bold = matches!(ink, Ink::Strong | Ink::Friend | Ink::Foe | Ink::Prize)
                || (depth == Depth::None && matches!(ink, Ink::Accent | Ink::Bad));
            let style =
                Style::new().fg(colour.map(Color::Indexed).or(paper.fg).unwrap_or(Color::Reset));
            if bold { style.add_modifier(Modifier::BOLD) } else { style }
        });
        let washes = EnumMap::from_fn(|wash: Wash| {
            wash.colours().filter(|_| depth == Depth::Full).map(|it| Color::Indexed(it[column]))
        });
        Self { inks, washes, paper, ascii, colourless: depth == Depth::None }
    }

    pub fn ink(&self, ink: Ink) -> Style {
        self.inks[ink]
    }

    pub fn washed(&self, ink: Ink, wash: Wash) -> Style {
        Style { bg: self.washes[wash], ..self.inks[ink] }
    }
}

impl Ink {
    /// In 256 colours and in 16, each for the dark, light and colour-blind themes.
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
