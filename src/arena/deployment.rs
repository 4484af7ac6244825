//! Where units start. Each side has a corner, which allies share.

use std::collections::BTreeMap;

use super::{Build, Fighter, FighterId, Seat, SeatId, board::Board, landscape::start_area_side};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
};

/// Returns how many units a corner is sure to hold.
pub fn room(size: Size) -> usize {
    (start_area_side(size).pow(2) as usize).min(FighterId::MAX_PER_SEAT)
}

/// Returns every unit on its starting square, in the order of their first turns.
pub fn deploy(board: &Board, seats: &[Seat], dice: &mut Dice) -> Vec<Fighter> {
    let lineup = first_turn_order(seats, dice);

    let mut sides = Vec::new();
    for seat in seats {
        if !sides.contains(&seat.side) {
            sides.push(seat.side);
        }
    }
    // Of three corners one lies between the others, so lots are drawn for it.
    let rotation = if sides.len() == 3 { dice.between(0, 2) as usize } else { 0 };
    let mut squares_by_side = BTreeMap::new();
    for (index, &side) in sides.iter().enumerate() {
        let corner = (index + rotation) % sides.len();
        squares_by_side.insert(side, starting_squares(board, corner, sides.len()));
    }

    let mut fighters: Vec<Fighter> = Vec::new();
    for (id, build) in lineup {
        let squares = &squares_by_side[&seats[id.seat.index()].side];
        let free = squares.iter().find(|&&pos| fighters.iter().all(|other| other.pos != pos));
        let pos = *free.expect("the four corners hold four seats");
        fighters.push(Fighter::new(id, build.talents.clone().into(), pos));
    }
    fighters
}

/// Spreads each seat's units evenly through the first round, however many it has. Lots break ties.
fn first_turn_order<'a>(seats: &'a [Seat], dice: &mut Dice) -> Vec<(FighterId, &'a Build)> {
    let mut ranked = Vec::new();
    for (seat, seat_id) in seats.iter().zip(SeatId::all()) {
        let units = &seat.team.units;
        let lot = dice.between(0, 999);
        for (build, number) in units.iter().zip(1..) {
            let place = 1000 * (2 * usize::from(number) - 1) / units.len();
            ranked.push(((place, lot), FighterId { seat: seat_id, number }, build));
        }
    }
    ranked.sort_by_key(|&(rank, ..)| rank);
    ranked.into_iter().map(|(_, id, build)| (id, build)).collect()
}

/// Lists a corner from the back forward, and then the ground around it, for allies who overflow it.
fn starting_squares(board: &Board, corner: usize, corners_in_use: usize) -> Vec<Pos> {
    let size = board.size();
    let side = start_area_side(size);
    let is_in = |corner, pos| {
        let Pos { x, y } = seen_from(size, corner, pos);
        x < side && y < side
    };
    let mut squares: Vec<_> = board.squares_where(|square| !square.feature.is_solid()).collect();
    squares.retain(|&pos| (0..corners_in_use).all(|other| other == corner || !is_in(other, pos)));
    squares.sort_by_cached_key(|&pos| {
        let Pos { x, y } = seen_from(size, corner, pos);
        (!is_in(corner, pos), x + y, (x - y).abs(), y)
    });
    squares
}

/// Returns a square's coordinates as counted from a corner. The first two corners are opposite each other.
fn seen_from(size: Size, corner: usize, pos: Pos) -> Pos {
    let (far_x, far_y) = [(false, false), (true, true), (true, false), (false, true)][corner % 4];
    let flip = |far: bool, at: i16, length: i16| if far { length - 1 - at } else { at };
    Pos::new(flip(far_x, pos.x, size.width), flip(far_y, pos.y, size.height))
}
