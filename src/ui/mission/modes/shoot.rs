//! Picking a canister, a pane or a relay to shoot.

use ratatui::text::Span;

use super::{Context, Intent, Mode, cannot};
use crate::{
    grid::Pos,
    mission::{Action, Floorplan, MissionRefusal},
    ui::{
        keys::{Hint, Verb, cycle},
        style::{Ink, inked},
        widgets::Board,
    },
};

pub struct Shooting(Pos);

impl Shooting {
    pub fn begin(context: Context) -> Intent {
        let nearest = context.view.shootable_squares(context.unit).first().copied();
        nearest.map_or_else(
            || context.refuse(MissionRefusal::NothingToShoot),
            |pos| Intent::enter(Self(pos)),
        )
    }
}

impl Mode for Shooting {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match (verb, verb.turn()) {
            (Verb::Confirm | Verb::Shoot, _) => context.act(Action::Shoot(self.0)),
            (_, Some(by)) => Intent::enter(Self(cycle(
                &context.view.shootable_squares(context.unit),
                self.0,
                by,
            ))),
            _ => Intent::Nothing,
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![(Verb::Confirm, "shoot"), (Verb::Next, "next thing"), (Verb::Back, "back")]
    }

    fn overlay(&self, Context { view, unit, .. }: Context, board: &mut Board) {
        if let Some(blast) = &view.terrain(self.0).spec().explodes {
            board.blast(&view.blast_with_chain(self.0, blast));
        }
        board.trace(unit.pos, self.0);
        board.spotlight(self.0);
    }

    fn remarks(&self, Context { view, unit, .. }: Context) -> Vec<Span<'static>> {
        let ground = view.terrain(self.0);
        let effect =
            ground.spec().explodes.as_ref().map_or("it breaks".into(), |blast| blast.figures());
        let told = |cost| {
            inked(format!("A sure, loud shot at the {ground} ({cost}): {effect}."), Ink::Strong)
        };
        let shot =
            view.plan(unit.id, Action::Shoot(self.0)).map_or_else(cannot, |plan| told(plan.cost));
        [shot]
            .into_iter()
            .chain(view.describe_blast_of(self.0).map(|it| inked(it, Ink::Warning)))
            .collect()
    }
}
