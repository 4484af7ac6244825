//! What has changed in a frame since each format.

use crate::store::{Format, Tree, TreeExt};

pub fn frame(from: Format, frame: &mut Tree) -> Option<()> {
    if from == Format(1) {
        let mut picture = frame.take_field("scene")?;
        let kind = if picture.field("pawns").is_some() { "Arena" } else { "Mission" };
        if kind == "Mission" {
            flatten_scene(picture.field("seen")?)?;
            flatten_scene(picture.field("unveiled")?)?;
        } else {
            // Its pictures did not tell allies apart.
            for pawn in picture.field("pawns")?.items()? {
                let seat = pawn.field("id")?.field("seat")?.as_u64()?;
                pawn.add_field("side", seat % 4 + 1)?;
            }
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
