//! The drawing in a mission file.

use toml::Spanned;

use crate::{
    grid::{Grid, Packed, Pos, Size},
    mission::{Label, Terrain},
    plain::LineError,
};

const MOST_SQUARES: usize = 4096;
const LONGEST_SIDE: usize = 200;
const MOST_HOSTAGES: u8 = 9;

pub struct Drawing {
    pub terrain: Grid<Terrain>,
    pub people: Vec<(Label, Pos)>,
    pub cards: Vec<Pos>,
    /// The line of the file that the top row is on.
    first_line: usize,
}

impl Drawing {
    pub fn read(text: &str, map: &Spanned<String>) -> Result<Self, LineError> {
        // TOML drops a line break that comes straight after the opening quotes.
        let skips_a_line =
            text.get(map.span().start + 3..).is_some_and(|rest| rest.starts_with('\n'));
        let blank_rows = map.get_ref().lines().take_while(|row| row.trim().is_empty()).count();
        let first_line =
            LineError::line_of(text, map.span().start) + usize::from(skips_a_line) + blank_rows;
        let rows: Vec<_> = map.get_ref().trim().lines().map(str::trim).collect();
        let size =
            measure(&rows).map_err(|(row, cause)| LineError { line: first_line + row, cause })?;

        let terrain = Grid::filled(size, Terrain::FLOOR);
        let mut drawing = Self { terrain, people: Vec::new(), cards: Vec::new(), first_line };
        for (pos, symbol) in size.squares().zip(rows.iter().flat_map(|row| row.chars())) {
            drawing.plot(pos, symbol).map_err(|cause| drawing.fault(pos.y, cause))?;
        }
        drawing.people.sort();
        Ok(drawing)
    }

    fn plot(&mut self, pos: Pos, symbol: char) -> Result<(), String> {
        let terrain = u8::try_from(symbol).ok().and_then(Terrain::unpack);
        match (terrain, symbol) {
            (Some(terrain), _) => self.terrain[pos] = terrain,
            (_, '$') => self.cards.push(pos),
            (_, '1'..='9') => self.add(Label::Trooper(symbol as u8 - b'0'), pos)?,
            (_, 'a'..='z') => self.add(Label::Enemy(symbol), pos)?,
            (_, 'H') => {
                let number =
                    self.squares_of(|label| matches!(label, Label::Hostage(_))).len() as u8 + 1;
                if number > MOST_HOSTAGES {
                    return Err(format!("a map can have at most {MOST_HOSTAGES} hostages"));
                }
                self.add(Label::Hostage(number), pos)?;
            }
            _ => return Err(format!("{symbol:?} at {pos} is not in the legend")),
        }
        if self.terrain.size().is_border(pos)
            && !terrain.is_some_and(Terrain::can_be_in_the_outer_wall)
        {
            return Err(format!("the border is open at {pos}: it must be wall (#) or exit (>)"));
        }
        Ok(())
    }

    fn add(&mut self, label: Label, pos: Pos) -> Result<(), String> {
        if self.people.iter().any(|&(other, _)| other == label) {
            return Err(format!("unit {label} is on the map twice"));
        }
        self.people.push((label, pos));
        Ok(())
    }

    /// Returns the squares of the units whose labels are wanted.
    pub fn squares_of(&self, wanted: impl Fn(Label) -> bool) -> Vec<Pos> {
        self.people.iter().filter(|&&(label, _)| wanted(label)).map(|&(_, pos)| pos).collect()
    }

    pub fn fault(&self, row: i16, cause: impl Into<String>) -> LineError {
        LineError { line: self.first_line + row as usize, cause: cause.into() }
    }
}

/// Returns the size of a rectangular map, or the row that spoils it and why.
fn measure(rows: &[&str]) -> Result<Size, (usize, String)> {
    let width_of = |row: &&str| row.chars().count();
    let width = rows.first().map_or(0, width_of);
    let height = rows.len();
    if width == 0 {
        return Err((0, "the map is empty".into()));
    }
    if width * height > MOST_SQUARES || width.max(height) > LONGEST_SIDE {
        let limit = format!("the limit is {MOST_SQUARES} squares, and {LONGEST_SIDE} on each side");
        return Err((0, format!("the map is too large at {width}x{height}: {limit}")));
    }
    for (row, row_width) in rows.iter().map(width_of).enumerate() {
        if row_width != width {
            let cause = format!(
                "the rows of the map differ in width: this row is {row_width} wide, and the first is {width}"
            );
            return Err((row, cause));
        }
    }
    Ok(Size::new(width as i16, height as i16))
}
