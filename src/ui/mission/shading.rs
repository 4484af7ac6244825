//! Marking the map with where the selected unit would be noticed, and where guards go next.

use super::{
    Context,
    panes::{legend::tinted, signs},
};
use crate::{
    grid::Pos,
    mission::{Floorplan, Gait, View},
    ui::{
        paint::Tint,
        widgets::{Board, KeyEntry},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shading {
    /// This is `Now` while the unit sneaks before the alarm, and otherwise nothing.
    #[default]
    Automatic,
    /// The squares that are watched as things stand are shaded.
    Now,
    /// The squares that will have been watched by the end of the guards' turn are shaded.
    Next,
}

impl Shading {
    /// Returns the shading that the key for enemy sight changes to.
    pub fn following(self, context: Context) -> Self {
        match self.in_effect(context) {
            None => Self::Now,
            Some(Self::Now) if !context.view.progress.alarm.is_raised() => Self::Next,
            _ => Self::Automatic,
        }
    }

    /// Says what that key would do, for the line of hints.
    pub fn hint(self, context: Context) -> &'static str {
        match self.following(context) {
            Self::Next => "their next turn",
            Self::Now => "enemy sight",
            Self::Automatic => "hide sight",
        }
    }

    pub fn remark(self, context: Context) -> Option<&'static str> {
        let shown = self.in_effect(context)?;
        if context.view.lookouts().next().is_none() {
            let was_asked_for = self != Self::Automatic;
            was_asked_for.then_some("No enemy is in view, so no square is shaded.")
        } else if shown == Self::Next {
            Some("On the shaded squares, a guard would notice you in its next turn.")
        } else {
            Some("On the shaded squares, a guard would notice you now.")
        }
    }

    pub fn key(self, context: Context) -> Option<KeyEntry> {
        context.view.lookouts().next()?;
        Some(match self.in_effect(context)? {
            Self::Next => (tinted(Tint::SoonWatched), "enemy will see"),
            _ => (tinted(Tint::Watched), "enemy sees"),
        })
    }

    pub fn draw(self, context: Context, board: &mut Board) {
        let Context { view, unit, .. } = context;
        let (squares, tint) = match self.in_effect(context) {
            None => return,
            Some(Self::Next) => (view.coming_exposure(unit), Tint::SoonWatched),
            Some(_) => (view.exposure(unit), Tint::Watched),
        };
        let is_a_risky_door = |&pos: &Pos| {
            view.terrain(pos).is_shut() && view.describe_door_risk(unit, pos).is_some()
        };
        for pos in squares.iter().chain(unit.pos.neighbours().filter(is_a_risky_door)) {
            board.tint(pos, tint);
        }
    }

    fn in_effect(self, Context { view, unit, .. }: Context) -> Option<Self> {
        if self != Self::Automatic {
            return Some(self);
        }
        let is_sneaking_unnoticed = unit.gait == Gait::Sneaking && !view.progress.alarm.is_raised();
        is_sneaking_unnoticed.then_some(Self::Now)
    }
}

/// Marks where each guard goes next. One that only turns its head is marked on the square that it
/// will be looking at.
pub fn mark_next_moves(view: &View, board: &mut Board) {
    for guard in view.lookouts() {
        let Some((pos, facing)) = guard.next() else { continue };
        let (marked, sign) = if pos == guard.gaze.from {
            (pos + facing.dir(), signs::next_look(facing))
        } else {
            (pos, signs::next_move(facing))
        };
        board.touch(marked, |tile| _ = tile.mark.get_or_insert(sign));
    }
}
