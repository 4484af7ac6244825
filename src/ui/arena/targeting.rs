//! When the player starts to aim, these functions guess which action and which target are meant.

use crate::{
    arena::{Action, Command, Fighter, Match, Talent, computer},
    grid::Pos,
};

/// Says whether a square other than the unit's own is a target of an action.
pub fn reaches(game: &Match, unit: &Fighter, action: &Action, square: Pos) -> bool {
    square != unit.pos && game.targets(unit, action).contains(&square)
}

/// Picks an action that reaches the cursor if there is one, and among those the most promising.
pub fn likeliest_action(game: &Match, unit: &Fighter, cursor: Pos) -> Option<Talent> {
    let promise = |action: &&Action| {
        let reaches_cursor = reaches(game, unit, action, cursor);
        let target =
            if reaches_cursor { Some(cursor) } else { computer::best_aim(game, unit, action) };
        (reaches_cursor, target.and_then(|target| computer::worth_of(game, unit, action, target)))
    };
    // `max_by_key` takes the last of equals, and the first is wanted.
    unit.kit.actions().iter().rev().max_by_key(promise).map(|action| action.name)
}

/// Picks where the computer would move to, or else the square in reach that is nearest an opponent.
pub fn likeliest_move(game: &Match, unit: &Fighter) -> Pos {
    if let Command::Move(to) = computer::decide(game) {
        return to;
    }
    let distance =
        |pos: &Pos| game.opponents(unit).map(|opponent| opponent.pos.distance(*pos)).min();
    game.destinations(unit).into_iter().map(|(pos, _)| pos).min_by_key(distance).unwrap_or(unit.pos)
}

/// Picks the square that the computer would aim at, or else the nearest opponent.
pub fn first_aim(game: &Match, unit: &Fighter, action: &Action) -> Option<Pos> {
    let opponents = game.opponents(unit).map(|opponent| opponent.pos);
    computer::best_aim(game, unit, action).or(opponents.min_by_key(|pos| pos.distance(unit.pos)))
}
