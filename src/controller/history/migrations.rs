//! What has changed in a frame since each format.

use crate::store::{Format, Tree, TreeExt};

/// Brings a frame from one format to the next, or returns `None` if it is not shaped like a frame.
pub fn frame(from: Format, frame: &mut Tree) -> Option<()> {
    if from == Format(1) {
        tag_picture(frame)?;
    }
    Some(())
}

/// A frame of format 1 did not say which game its picture was of.
fn tag_picture(frame: &mut Tree) -> Option<()> {
    let mut picture = frame.take_field("scene")?;
    let variant = if picture.field("pawns").is_some() {
        add_sides(&mut picture)?;
        "Arena"
    } else {
        flatten_scene(picture.field("seen")?)?;
        flatten_scene(picture.field("unveiled")?)?;
        "Mission"
    };
    frame.add_field("picture", Tree::of_fields([(variant, picture)]))?;
    Some(())
}

/// A picture of a match in format 1 did not tell allies apart, so the seat decides the side.
fn add_sides(picture: &mut Tree) -> Option<()> {
    for pawn in picture.field("pawns")?.items()? {
        let seat = pawn.field("id")?.field("seat")?.as_u64()?;
        pawn.add_field("side", seat % 4 + 1)?;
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
