//! Where units start. Each side has a corner, which allies share.

use super::{Fighter, FighterId, Seat, SeatId, board::Board, landscape::start_side};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
};

/// How many units a corner is sure to hold.
pub fn room(size: Size) -> usize {
    (start_side(size).pow(2) as usize).min(FighterId::MOST)
}

/// Everyone in place, in the order of their first turns.
pub fn deploy(board: &Board, seats: &[Seat], dice: &mut Dice) -> Vec<Fighter> {
    // Seats take their first turns in step, however many units each has, and lots break ties.
    let mut ranked = Vec::new();
    for (seat, letter) in seats.iter().zip(SeatId::all()) {
        let (units, lot) = (&seat.team.units, dice.between(0, 999));
        let corner = seats.iter().take_while(|other| other.side != seat.side).count();
        for (build, number) in units.iter().zip(1..) {
            let place = 1000 * (2 * usize::from(number) - 1) / units.len();
            ranked.push(((place, lot), corner, FighterId { seat: letter, number }, build));
        }
    }
    ranked.sort_by_key(|&(rank, ..)| rank);
    let mut corners: Vec<_> = ranked.iter().map(|&(_, corner, ..)| corner).collect();
    corners.sort_unstable();
    corners.dedup();
    // Of three corners one lies between the others, so lots are drawn for it.
    let turned = if corners.len() == 3 { dice.between(0, 2) as usize } else { 0 };
    let mut queues: Vec<_> = (0..corners.len())
        .map(|nth| squares(board, (nth + turned) % corners.len(), corners.len()).into_iter())
        .collect();
    let mut fighters: Vec<Fighter> = Vec::new();
    for (_, corner, id, build) in ranked {
        let queue = &mut queues[corners.partition_point(|&other| other < corner)];
        let pos = queue.find(|&pos| fighters.iter().all(|other| other.pos != pos));
        let pos = pos.expect("the four corners hold four seats");
        fighters.push(Fighter::new(id, build.talents.clone().into(), pos));
    }
    fighters
}

/// A corner from the back forward, and then the ground around it, for allies who overflow it.
fn squares(board: &Board, corner: usize, sides: usize) -> Vec<Pos> {
    let (size, side) = (board.size(), start_side(board.size()));
    let is_in = |corner, pos| {
        let Pos { x, y } = seen_from(size, corner, pos);
        x < side && y < side
    };
    let mut squares: Vec<_> = board.squares_where(|square| !square.feature.is_solid()).collect();
    squares.retain(|&pos| (0..sides).all(|other| other == corner || !is_in(other, pos)));
    squares.sort_by_cached_key(|&pos| {
        let Pos { x, y } = seen_from(size, corner, pos);
        (!is_in(corner, pos), x + y, (x - y).abs(), y)
    });
    squares
}

/// Counted from a corner. The first two corners are opposite each other.
fn seen_from(size: Size, corner: usize, pos: Pos) -> Pos {
    let (far_x, far_y) = [(false, false), (true, true), (true, false), (false, true)][corner % 4];
    let flip = |far: bool, at: i16, length: i16| if far { length - 1 - at } else { at };
    Pos::new(flip(far_x, pos.x, size.width), flip(far_y, pos.y, size.height))
}
