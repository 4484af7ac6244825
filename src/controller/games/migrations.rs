//! What has changed in saved games and teams since each format. A field that is only added needs
//! nothing here, if it has a `#[serde(default)]`.

use super::{RunningGame, SavedGame};
use crate::store::{Format, Tree, TreeExt};

pub fn saved_game(from: Format, game: &mut Tree) -> Option<()> {
    if from == Format(1) {
        let length = game.take_field("journal_length")?;
        game.add_field("bookmark", Tree::of_fields([("format", 1.into()), ("length", length)]))?;
        let id = game.field("id")?.clone();
        game.add_field("journal", id)?;
        let mut state = game.take_field("state")?;
        let kind = match state.take_field("purpose") {
            Some(mut scoring) => {
                scoring.rename_variant("Service", "Recorded");
                units(&mut state)?;
                state.add_field("scoring", scoring).map(|()| "Mission")?
            }
            None => arena(state.field("game")?).map(|()| "Arena")?,
        };
        game.add_field("state", Tree::of_fields([(kind, state)]))?;
    }
    Some(())
}

/// In format 1 adrenaline came only once, and the computer kept track of its patrols.
fn units(running: &mut Tree) -> Option<()> {
    let returning = running.field("enemy")?.take_field("returning")?.as_u64()?;
    for (unit, index) in
        running.field("mission")?.field("units")?.items()?.iter_mut().zip(0..u64::BITS)
    {
        unit.field("condition")?.field("adrenaline")?.rename_variant("Spent", "Untapped");
        let leg = if returning >> index & 1 == 1 { "Back" } else { "Out" };
        unit.add_field("watch", Tree::of_fields([("leg", leg.into())]))?;
    }
    Some(())
}

/// In format 1 a unit's most HP followed from its talents, and those gave more than they do now.
fn arena(game: &mut Tree) -> Option<()> {
    let hp_for = |talent: &Tree| match talent.as_str() {
        Some("bash") => 1,
        Some("composure" | "ice_mail") => 3,
        Some("veteran" | "bulwark") => 5,
        Some("brute" | "stone_skin") => 6,
        _ => 0,
    };
    for fighter in game.field("fighters")?.items()? {
        let bought: i64 = fighter.field("talents")?.items()?.iter().map(hp_for).sum();
        fighter.add_field("max_hp", 3 + bought)?;
    }
    game.field("seats")?
        .items()?
        .iter_mut()
        .try_for_each(|seat| team(Format(1), seat.field("team")?))
}

pub fn team(from: Format, team: &mut Tree) -> Option<()> {
    if from == Format(1) {
        for unit in team.field("units")?.items()? {
            *unit = Tree::of_fields([("name", Tree::Nil), ("talents", unit.clone())]);
        }
    }
    Some(())
}

pub fn settle(from: Format, game: &mut SavedGame) {
    if let (Format(1), RunningGame::Mission(mission)) = (from, &mut game.state) {
        mission.bring_up_to_date();
    }
}

pub fn save_file(from: Format, save: &mut Tree) -> Option<()> {
    if from == Format(1) {
        let either = save.field("game")?;
        *either = either.take_field("Mission").or_else(|| either.take_field("Match"))?;
        save.field("origin")?.rename_variant("Displaced", "Automatic");
    }
    saved_game(from, save.field("game")?)
}

/// In format 2 only a match could be shared.
pub fn commit(from: Format, commit: &mut Tree) -> Option<()> {
    if from == Format(2) {
        let running =
            [("game", commit.take_field("game")?), ("shared", commit.take_field("progress")?)];
        commit.add_field("game", Tree::of_fields([("Arena", Tree::of_fields(running))]))?;
    }
    Some(())
}
