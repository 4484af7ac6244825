//! Looking at a square.

use super::{
    Context, Intent, Mode, Remark,
    cursor::{Cursor, landmarks, strangers},
};
use crate::{
    grid::Pos,
    mission::Unit,
    ui::{
        keys::{Hint, Verb},
        style::Ink,
        widgets::Board,
    },
};

pub struct Looking {
    cursor: Cursor,
}

impl Looking {
    pub fn begin(context: Context) -> Intent {
        Intent::enter(Self { cursor: Cursor::at(context.unit.pos) })
    }
}

fn things_to_look_at(context: Context) -> Vec<Pos> {
    let view = context.view;
    let marks = view.scene().marks.iter().map(|&(pos, _)| pos).collect();
    let friends = view.active().map(|unit| unit.pos);
    let friends_and_items = friends.chain(view.known.items.keys().copied()).collect();
    landmarks(context, [strangers(context), view.known.leads.clone(), marks, friends_and_items])
}

impl Mode for Looking {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        if matches!(verb, Verb::Confirm | Verb::Look) {
            return self.back(context);
        }
        match self.cursor.steered(context, verb, || things_to_look_at(context)) {
            Some(cursor) => Intent::enter(Self { cursor }),
            None => Intent::Nothing,
        }
    }

    fn click(&self, _: Context, square: Pos) -> Intent {
        Intent::enter(Self { cursor: self.cursor.moved_to(square) })
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Next, "next thing"),
            self.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn leaves_room_for_shading(&self) -> bool {
        true
    }

    fn overlay(&self, _: Context, board: &mut Board) {
        board.point_at(self.cursor.pos);
    }

    /// A friend is in the unit pane, so this adds only what that does not show.
    fn remarks(&self, Context { view, .. }: Context) -> Vec<Remark> {
        let pos = self.cursor.pos;
        let lines = match view.friend_at(pos) {
            Some(unit) => {
                let [training, build, _] = unit.describe_means();
                vec![unit.describe_ap(), training, build, view.describe_ground(pos)]
            }
            None => view.describe_square(pos),
        };
        lines.into_iter().map(|line| Remark::new(line, Ink::Text)).collect()
    }

    fn help_subject(&self, context: Context) -> Option<String> {
        Some(context.subject_at(self.cursor.pos))
    }

    fn subject<'a>(&self, context: Context<'a>) -> &'a Unit {
        context.view.friend_at(self.cursor.pos).unwrap_or(context.unit)
    }
}
