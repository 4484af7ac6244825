//! Marking the map with where the selected unit would be noticed, and where guards go next.

use super::{Context, panes::glyphs};
use crate::{
    grid::Pos,
    mission::{Floorplan, Gait, View},
    ui::{
        style::Wash,
        widgets::{Board, Subject},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shading {
    /// As things stand, but only while the unit sneaks before the alarm.
    #[default]
    Automatic,
    Now,
    /// As they will have been by the end of the guards' turn.
    Next,
}

impl Shading {
    /// What the key for it changes it to.
    pub fn following(self, context: Context) -> Self {
        match self.in_effect(context) {
            None => Self::Now,
            Some(Self::Now) if !context.view.progress.alarm.is_raised() => Self::Next,
            _ => Self::Automatic,
        }
    }

    /// What its key would do, for the line of hints.
    pub fn hint(self, context: Context) -> &'static str {
        match self.following(context) {
            Self::Next => "see next turn",
            Self::Now => "enemy sight",
            Self::Automatic => "sight off",
        }
    }

    pub fn remark(self, context: Context) -> Option<&'static str> {
        match (self.in_effect(context)?, context.view.lookouts().next()) {
            (_, None) => (self != Self::Automatic)
                .then_some("Enemy sight is shown, and no enemy is in view."),
            (Self::Next, _) => Some("Shaded: where you would be noticed in the guards' turn."),
            _ => Some("Shaded: where you would be noticed now."),
        }
    }

    pub fn draw(self, context: Context, board: &mut Board) {
        let (squares, sign) = match self.in_effect(context) {
            None => return,
            Some(Self::Next) => (context.view.coming_exposure(context.unit), glyphs::SOON_EXPOSED),
            Some(_) => (context.view.exposure(context.unit), glyphs::EXPOSED),
        };
        let is_risky = |&door: &Pos| {
            context.view.terrain(door).is_shut()
                && context.view.describe_door_risk(context.unit, door).is_some()
        };
        for pos in squares.iter().chain(context.unit.pos.neighbours().filter(is_risky)) {
            board.touch(pos, |tile| {
                let is_free = tile.subject == Subject::Ground || pos == context.unit.pos;
                if is_free && !context.view.is_perilous(pos) {
                    if tile.is_bare() {
                        tile.put(sign.into())
                    } else {
                        tile.annotate(sign)
                    }
                    tile.wash = Wash::Danger;
                }
            });
        }
    }

    fn in_effect(self, Context { view, unit, .. }: Context) -> Option<Self> {
        match self {
            Self::Automatic => (unit.gait == Gait::Sneaking && !view.progress.alarm.is_raised())
                .then_some(Self::Now),
            chosen => Some(chosen),
        }
    }
}

/// A guard that only turns its head is marked on the square that it will be looking at.
pub fn mark_next_moves(view: &View, board: &mut Board) {
    for guard in view.lookouts() {
        let Some((pos, facing)) = guard.next() else { continue };
        let (sign, walks) = (glyphs::next_move(facing), pos != guard.gaze.from);
        board.touch(if walks { pos } else { pos + facing.dir() }, |tile| {
            if tile.subject == Subject::Ground {
                if walks { tile.put(sign) } else { tile.mark = sign.mark }
            }
        });
    }
}
