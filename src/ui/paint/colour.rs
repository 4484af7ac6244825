//! Colours in 24 bits, and their places among xterm's 256.

use ratatui::style::Color;
use serde::Deserialize;

/// Each channel of xterm's colour cube has these levels.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_OF_THE_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// Looks up one of the 256. The first sixteen differ from terminal to terminal, and count as black.
    pub fn of_index(index: u8) -> Self {
        if index >= FIRST_GREY {
            return Self([8 + 10 * (index - FIRST_GREY); 3]);
        }
        let in_cube = usize::from(index.saturating_sub(FIRST_OF_THE_CUBE));
        Self([36, 6, 1].map(|unit| CUBE_LEVELS[in_cube / unit % 6]))
    }

    /// Returns the nearest of the 256, which for a grey is a grey.
    pub fn nearest_index(self) -> u8 {
        let [red, green, blue] = self.0;
        if self.is_grey() && (4..=246).contains(&red) && !CUBE_LEVELS.contains(&red) {
            return FIRST_GREY + ((red - 3) / 10).min(23);
        }
        let step = |channel: u8| {
            (0..6).min_by_key(|&step| CUBE_LEVELS[usize::from(step)].abs_diff(channel)).unwrap_or(0)
        };
        FIRST_OF_THE_CUBE + 36 * step(red) + 6 * step(green) + step(blue)
    }

    pub fn is_grey(self) -> bool {
        let [red, green, blue] = self.0;
        red == green && green == blue
    }

    /// Returns the grey that is about as bright.
    pub fn grey(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        Self([((30 * red + 59 * green + 11 * blue) / 100) as u8; 3])
    }

    /// Goes `percent` of the way to another colour.
    pub fn mix(self, other: Self, percent: u8) -> Self {
        let share = u32::from(percent.min(100));
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self.0[channel], other.0[channel]].map(u32::from);
            ((from * (100 - share) + to * share) / 100) as u8
        }))
    }

    /// Measures how well two colours stand apart, from 1 to 21, by the formula of WCAG.
    pub fn contrast(self, other: Self) -> f32 {
        let [first, second] = [self, other].map(|colour| colour.luminance() + 0.05);
        first.max(second) / first.min(second)
    }

    pub fn luminance(self) -> f32 {
        let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue] = self.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.parse() {
            Ok(Color::Rgb(red, green, blue)) => Ok(Self([red, green, blue])),
            _ => Err("a colour is written as #rrggbb"),
        }
    }
}

#[test]
fn each_of_the_256_colours_is_nearest_to_itself() {
    for index in FIRST_OF_THE_CUBE..=255 {
        assert_eq!(Rgb::of_index(index).nearest_index(), index);
    }
}
