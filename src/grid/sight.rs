//! Symmetric shadowcasting, by Albert Ford's definition: a clear square is seen when its centre is
//! lit, and an opaque one when any of it is. `opaque` must hold for every square off the grid.

use super::{Dir, Pos, Region, Size};

/// Returns every square that can be seen from `origin`.
pub fn field(size: Size, origin: Pos, opaque: impl Fn(Pos) -> bool) -> Region {
    let mut seen = Region::of(size, [origin]);
    for facing in Dir::STRAIGHT {
        let quadrant = Quadrant { origin, facing, reach: i32::MAX, opaque: &opaque };
        quadrant.scan(1, Slope::LEFT, Slope::RIGHT, &mut |pos| seen.insert(pos));
    }
    seen
}

/// Whether `target` lies in the field of `origin`, without working out all of that field.
pub fn reaches(origin: Pos, target: Pos, opaque: impl Fn(Pos) -> bool) -> bool {
    if origin == target {
        return true;
    }
    let row = origin.distance(target);
    let (dx, dy) = origin.offset_to(target);
    // A target on a diagonal is in two quadrants, and either may light it.
    Dir::STRAIGHT.into_iter().any(|facing| {
        let (fx, fy) = facing.delta();
        let is_in_quadrant = dx * i32::from(fx) + dy * i32::from(fy) == row;
        let column = dx * i32::from(fy) + dy * i32::from(fx);
        is_in_quadrant
            && Quadrant { origin, facing, reach: row, opaque: &opaque }.lights(row, column)
    })
}

/// The edge of a beam, as an exact fraction: so many columns across for so many rows out.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    out: i32,
}

impl Slope {
    const LEFT: Self = Self { across: -1, out: 1 };
    const RIGHT: Self = Self { across: 1, out: 1 };

    fn left_edge_of(row: i32, column: i32) -> Self {
        Self { across: 2 * column - 1, out: 2 * row }
    }

    /// Returns the first column of `row` that a beam starting at this slope touches.
    fn first_column(self, row: i32) -> i32 {
        (2 * row * self.across + self.out).div_euclid(2 * self.out)
    }

    fn last_column(self, row: i32) -> i32 {
        -Self { across: -self.across, ..self }.first_column(row)
    }
}

/// A quarter of the field. Its rows count outward from the origin, and its columns sideways.
struct Quadrant<'a, F> {
    origin: Pos,
    facing: Dir,
    reach: i32,
    opaque: &'a F,
}

impl<F: Fn(Pos) -> bool> Quadrant<'_, F> {
    fn square(&self, row: i32, column: i32) -> Pos {
        let (fx, fy) = self.facing.delta();
        let row = row as i16;
        let column = column as i16;
        Pos::new(self.origin.x + fx * row + fy * column, self.origin.y + fy * row + fx * column)
    }

    /// Only the beam toward a square and its two neighbours can light it, so no more is scanned.
    fn lights(&self, row: i32, column: i32) -> bool {
        let left =
            if column - 1 <= -row { Slope::LEFT } else { Slope::left_edge_of(row, column - 1) };
        let right =
            if column + 1 >= row { Slope::RIGHT } else { Slope::left_edge_of(row, column + 2) };
        let target = self.square(row, column);
        let mut is_lit = false;
        self.scan(1, left, right, &mut |pos| is_lit |= pos == target);
        is_lit
    }

    /// Lights one row of a beam, then follows each part of the beam that gets through it.
    fn scan(&self, row: i32, mut left: Slope, right: Slope, light: &mut impl FnMut(Pos)) {
        if row > self.reach {
            return;
        }
        let mut was_clear = None;
        for column in left.first_column(row)..=right.last_column(row) {
            let pos = self.square(row, column);
            let clear = !(self.opaque)(pos);
            let centred =
                column * left.out >= row * left.across && column * right.out <= row * right.across;
            if centred || !clear {
                light(pos);
            }
            match (was_clear, clear) {
                (Some(false), true) => left = Slope::left_edge_of(row, column),
                (Some(true), false) => {
                    self.scan(row + 1, left, Slope::left_edge_of(row, column), light);
                }
                _ => {}
            }
            was_clear = Some(clear);
        }
        if was_clear == Some(true) {
            self.scan(row + 1, left, right, light);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Dice, grid::Grid};

    const SIZE: Size = Size::new(11, 9);

    #[test]
    fn a_pillar_hides_what_is_behind_it_and_is_seen_itself() {
        let pillar = Pos::new(4, 4);
        let seen = field(SIZE, Pos::new(2, 4), |pos| pos == pillar || !SIZE.contains(pos));
        assert!(seen.contains(pillar) && seen.contains(Pos::new(5, 3)));
        assert!(!seen.contains(Pos::new(5, 4)) && !seen.contains(Pos::new(10, 5)));
    }

    #[test]
    fn the_single_query_agrees_with_the_field_and_clear_squares_see_each_other() {
        for seed in 0..20 {
            let mut dice = Dice::new(seed, "walls");
            let walls = Grid::from_fn(SIZE, |_| dice.percent(25));
            let opaque = |pos| walls.get(pos).unwrap_or(true);
            for a in SIZE.squares() {
                let seen = field(SIZE, a, opaque);
                for b in SIZE.squares() {
                    assert_eq!(seen.contains(b), reaches(a, b, opaque));
                    if !opaque(a) && !opaque(b) {
                        assert_eq!(seen.contains(b), reaches(b, a, opaque));
                    }
                }
            }
        }
    }

    #[test]
    fn the_single_query_looks_only_along_its_line_and_agrees_with_the_field_far_off() {
        let size = Size::new(40, 40);
        let looks = std::cell::Cell::new(0);
        let is_clear_across = reaches(Pos::new(0, 20), Pos::new(39, 25), |pos| {
            looks.set(looks.get() + 1);
            !size.contains(pos)
        });
        assert!(is_clear_across && looks.get() < 4 * 40, "{} looks", looks.get());

        for seed in 0..30 {
            let mut dice = Dice::new(seed, "pillars");
            let pillars = Grid::from_fn(size, |_| dice.percent(5));
            let opaque = |pos| pillars.get(pos).unwrap_or(true);
            let origin = Pos::new(dice.between(0, 39) as i16, dice.between(0, 39) as i16);
            let seen = field(size, origin, opaque);
            assert!(size.squares().all(|pos| seen.contains(pos) == reaches(origin, pos, opaque)));
        }
    }
}
