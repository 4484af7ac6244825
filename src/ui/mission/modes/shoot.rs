//! Picking a canister, a pane or a relay to shoot.

use super::{Context, Intent, Mode, Remark};
use crate::{
    grid::Pos,
    mission::{Action, Floorplan, MissionRefusal},
    ui::{
        keys::{Hint, Verb, cycle},
        style::Ink,
        widgets::Board,
    },
};

pub struct Shooting {
    target: Pos,
}

impl Shooting {
    pub fn begin(context: Context) -> Intent {
        match context.view.shootable_squares(context.unit).first() {
            Some(&nearest) => Intent::enter(Self { target: nearest }),
            None => context.refuse(MissionRefusal::NothingToShoot),
        }
    }
}

impl Mode for Shooting {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        if matches!(verb, Verb::Confirm | Verb::Shoot) {
            return context.act(Action::Shoot(self.target));
        }
        let Some(by) = verb.turn() else { return Intent::Nothing };
        let targets = context.view.shootable_squares(context.unit);
        Intent::enter(Self { target: cycle(&targets, self.target, by) })
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        if square == self.target {
            self.press(context, Verb::Confirm)
        } else if context.view.shootable_squares(context.unit).contains(&square) {
            Intent::enter(Self { target: square })
        } else {
            context.refuse(MissionRefusal::NothingToShoot)
        }
    }

    fn is_a_preview(&self) -> bool {
        true
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![(Verb::Confirm, "shoot"), (Verb::Next, "next thing"), (Verb::Back, "back")]
    }

    fn overlay(&self, Context { view, unit, .. }: Context, board: &mut Board) {
        if let Some(blast) = &view.terrain(self.target).spec().explodes {
            board.imperil(&view.blast_with_chain(self.target, blast));
        }
        board.trace(unit.pos, self.target);
        board.point_at(self.target);
    }

    fn remarks(&self, Context { view, unit, .. }: Context) -> Vec<Remark> {
        let thing = view.terrain(self.target);
        let effect = match &thing.spec().explodes {
            Some(blast) => blast.describe_numbers(),
            None => "it breaks".into(),
        };
        let shot = match view.plan(unit.id, Action::Shoot(self.target)) {
            Ok(plan) => {
                let text = format!("Shoot the {thing} ({}). You cannot miss: {effect}.", plan.cost);
                Remark::new(text, Ink::Strong)
            }
            Err(why) => Remark::objection(why),
        };
        let mut remarks = vec![shot];
        if !view.progress.alarm.is_raised() {
            remarks.push(Remark::new("It raises the alarm.", Ink::Warning));
        }
        if let Some(warning) = view.describe_blast_of(self.target) {
            remarks.push(Remark::new(warning, Ink::Warning));
        }
        remarks
    }
}
