//! Placing a grenade.

use super::{
    Context, Intent, Mode, Remark,
    cursor::{Cursor, landmarks, strangers},
};
use crate::{
    grid::Pos,
    mission::{Action, ItemKind, UnitId},
    ui::{
        keys::{Hint, Verb, cycle},
        mission::panes::legend::tinted,
        paint::Tint,
        style::Ink,
        widgets::{Board, KeyEntry},
    },
};

#[derive(Clone, Copy)]
pub struct Throwing {
    grenade: ItemKind,
    cursor: Cursor,
}

impl Throwing {
    /// Starts on the nearest enemy in range, or failing that the nearest.
    pub fn begin(context: Context, grenade: Option<ItemKind>) -> Intent {
        let Context { view, unit, .. } = context;
        let grenade = grenade.or(unit.kit.grenades().first().copied()).unwrap_or(ItemKind::GRENADE);
        if let Err(why) = view.plan(unit.id, Action::Throw(grenade, unit.pos)) {
            return context.refuse(why);
        }
        let fighters = view.threats().map(|enemy| enemy.figure.pos).collect();
        let threats =
            landmarks(context, [fighters, view.targets().map(|enemy| enemy.figure.pos).collect()]);
        let in_range = threats.iter().find(|&&pos| view.check_throw(unit.eyes(), pos).is_ok());
        let start = in_range.or(threats.first()).copied().unwrap_or(unit.pos);
        Intent::enter(Self { grenade, cursor: Cursor::at(start) })
    }

    fn action(self) -> Action {
        Action::Throw(self.grenade, self.cursor.pos)
    }
}

impl Mode for Throwing {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let Self { grenade, cursor } = *self;
        match verb {
            Verb::Confirm | Verb::Throw => context.act(self.action()),
            Verb::Switch => Intent::enter(Self {
                grenade: cycle(&context.unit.kit.grenades(), grenade, 1),
                cursor,
            }),
            _ => cursor
                .steered(context, verb, || landmarks(context, [strangers(context)]))
                .map_or(Intent::Nothing, |cursor| Intent::enter(Self { grenade, cursor })),
        }
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        if square == self.cursor.pos {
            context.act(self.action())
        } else {
            Intent::enter(Self { cursor: self.cursor.moved_to(square), ..*self })
        }
    }

    fn is_a_preview(&self) -> bool {
        true
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let mut hints =
            vec![(Verb::North, "cursor"), (Verb::Confirm, "throw"), (Verb::Next, "next enemy")];
        if context.unit.kit.grenades().len() > 1 {
            hints.push((Verb::Switch, "other kind"));
        }
        hints.push((Verb::Back, "back"));
        hints
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        let is_in_range = |pos| context.view.check_throw(context.unit.eyes(), pos).is_ok();
        for pos in context.view.known.visible.iter().filter(|&pos| is_in_range(pos)) {
            board.tint(pos, Tint::FarReach);
        }
        if is_in_range(self.cursor.pos) {
            board.imperil(&context.view.blast_of(self.grenade, self.cursor.pos));
        }
        board.point_at(self.cursor.pos);
    }

    fn help_subject(&self, _: Context) -> Option<String> {
        Some(self.grenade.name().into())
    }

    fn key(&self) -> Vec<KeyEntry> {
        vec![(tinted(Tint::Peril), "will be hit"), (tinted(Tint::FarReach), "in range")]
    }

    fn remarks(&self, Context { view, unit, .. }: Context) -> Vec<Remark> {
        let cost = match view.plan(unit.id, self.action()) {
            Ok(plan) => plan.cost,
            Err(why) => return vec![Remark::objection(why)],
        };
        let name = self.grenade.name();
        let figures = self.grenade.describe_numbers();
        let raises_the_alarm =
            !view.progress.alarm.is_raised() && view.is_loud(unit, self.action());
        let loud = if raises_the_alarm { " It raises the alarm." } else { "" };
        let caught = view.caught_by(self.grenade, self.cursor.pos);
        let describe = |&id: &UnitId| {
            let is_a_guess = view.lurkers().any(|lurker| lurker.id == id);
            view.name(id) + if is_a_guess { " (if still there)" } else { "" }
        };
        let names: Vec<_> = caught.iter().map(describe).collect();
        let names =
            if names.is_empty() { "nobody that you know of".into() } else { names.join(", ") };
        let ink = if caught.iter().any(|&id| view.is_friend(id)) { Ink::Bad } else { Ink::Strong };
        let mut remarks = vec![
            Remark::new(format!("A {name} ({cost}): {figures}.{loud}"), Ink::Text),
            Remark::new(format!("It will reach {names}."), ink),
        ];
        let wasted = view.describe_wasted_stuns(self.grenade, self.cursor.pos);
        remarks.extend(wasted.map(|warning| Remark::new(warning, Ink::Warning)));
        remarks
    }
}
