//! What has changed in the stored types since each format. A field that is only added needs
//! nothing here, if it has a `#[serde(default)]`.

use super::game::{RunningGame, SavedGame};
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
            None => "Arena",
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

pub fn frame(from: Format, frame: &mut Tree) -> Option<()> {
    if from == Format(1) {
        let mut picture = frame.take_field("scene")?;
        let kind = if picture.field("pawns").is_some() { "Arena" } else { "Mission" };
        if kind == "Mission" {
            flatten_scene(picture.field("seen")?)?;
            flatten_scene(picture.field("unveiled")?)?;
        }
        frame.add_field("picture", Tree::of_fields([(kind, picture)]))?;
    }
    Some(())
}

/// A scene of format 1 held the rules' own figures and marks.
fn flatten_scene(scene: &mut Tree) -> Option<()> {
    for piece in scene.field("pieces")?.items()? {
        let mut figure = piece.take_field("figure")?;
        figure.add_field("label", piece.take_field("label")?)?;
        figure.add_field("trace", piece.take_field("trace")?)?;
        *piece = figure;
    }
    for mark in scene.field("marks")?.items()? {
        *mark = Tree::Array(vec![mark.take_field("pos")?, mark.take_field("kind")?]);
    }
    Some(())
}
