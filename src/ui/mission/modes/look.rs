//! Looking at a square.

use ratatui::text::Span;

use super::{
    Context, Intent, Mode,
    cursor::{Cursor, landmarks, strangers},
};
use crate::{
    mission::Unit,
    ui::{
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::Board,
    },
};

pub struct Looking(Cursor);

impl Looking {
    pub fn begin(context: Context) -> Intent {
        Intent::enter(Self(Cursor::at(context.unit.pos)))
    }
}

impl Mode for Looking {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        if matches!(verb, Verb::Confirm | Verb::Look) {
            return self.back(context);
        }
        let known = context.view.known;
        let things = || {
            let friends = context.view.active().map(|it| it.pos);
            let marks = context.view.scene().marks.iter().map(|&(pos, _)| pos).collect();
            let rest = friends.chain(known.items.keys().copied()).collect();
            landmarks(context, [strangers(context), known.leads.clone(), marks, rest])
        };
        self.0.steered(context, verb, things).map(Self).map_or(Intent::Nothing, Intent::enter)
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Next, "next thing"),
            self.0.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn leaves_room_for_shading(&self) -> bool {
        true
    }

    fn overlay(&self, _: Context, board: &mut Board) {
        board.spotlight(self.0.pos);
    }

    /// Of a friend, only what the unit pane does not show.
    fn remarks(&self, Context { view, .. }: Context) -> Vec<Span<'static>> {
        let pos = self.0.pos;
        let lines = match view.friend_at(pos) {
            Some(unit) => {
                vec![unit.describe_ap(), unit.describe_training(), view.describe_ground(pos)]
            }
            None => view.describe_square(pos),
        };
        lines.into_iter().map(|line| inked(line, Ink::Text)).collect()
    }

    fn subject<'a>(&self, context: Context<'a>) -> &'a Unit {
        context.view.friend_at(self.0.pos).unwrap_or(context.unit)
    }
}
