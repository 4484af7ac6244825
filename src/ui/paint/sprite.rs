//! Small pictures, as `assets/art` writes them: a word for each row, and a letter for each pixel.

use serde::Deserialize;

use super::{Pigment, Point};

const TRANSPARENT: char = '.';

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Sprite {
    width: usize,
    pixels: Vec<Option<Pigment>>,
}

impl Sprite {
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    pub fn height(&self) -> i32 {
        (self.pixels.len() / self.width) as i32
    }

    /// Returns the pixels that are not transparent.
    pub fn pixels(&self) -> impl Iterator<Item = (Point, Pigment)> {
        self.pixels.iter().enumerate().filter_map(|(index, &pigment)| {
            Some((Point::new((index % self.width) as i32, (index / self.width) as i32), pigment?))
        })
    }
}

impl TryFrom<String> for Sprite {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let width = text.split_whitespace().next().ok_or("a sprite needs a row")?.len();
        let mut pixels = Vec::new();
        for row in text.split_whitespace() {
            if row.len() != width {
                return Err(format!("the row {row} is not as wide as the first"));
            }
            for letter in row.chars() {
                let pigment = Pigment::of_letter(letter);
                if pigment.is_none() && letter != TRANSPARENT {
                    return Err(format!("no pigment has the letter {letter}"));
                }
                pixels.push(pigment);
            }
        }
        Ok(Self { width, pixels })
    }
}
