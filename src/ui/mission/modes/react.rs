//! The question that pauses the enemy's turn.

use ratatui::text::Span;

use super::{Context, Intent, Mode, confirmations};
use crate::{
    controller::Order,
    mission::{Command, Label, Reaction},
    ui::{
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::Board,
    },
};

pub struct Reacting;

impl Mode for Reacting {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let chosen =
            verb.unit_number().and_then(|number| context.view.labelled(Label::Trooper(number)));
        match (verb, chosen) {
            (_, Some(unit)) => confirmations::vet(
                context,
                Order::Command(Command::React(Reaction::AttackWith(unit))),
            ),
            (Verb::Confirm | Verb::Attack, _) => {
                confirmations::vet(context, Order::Command(Command::React(Reaction::Attack)))
            }
            (Verb::Switch, _) => answer(Reaction::Wait),
            (Verb::Actions, _) => Intent::Menu,
            _ => Intent::Nothing,
        }
    }

    fn back(&self, _: Context) -> Intent {
        answer(Reaction::Hold)
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let mut hints = match context.view.offers().len() {
            1 => vec![(Verb::Confirm, "attack")],
            _ => vec![(Verb::Confirm, "all attack"), (Verb::Unit1, "to 9: that unit alone")],
        };
        hints.extend([(Verb::Switch, "wait"), (Verb::Back, "hold"), (Verb::Actions, "menu")]);
        hints
    }

    fn overlay(&self, Context { view, .. }: Context, board: &mut Board) {
        let Some(provoker) = view.question.and_then(|it| view.known.contact(it.by)) else { return };
        for reactor in view.offers().iter().filter_map(|offer| view.unit(offer.unit)) {
            board.trace(reactor.pos, provoker.figure.pos);
        }
        board.spotlight(provoker.figure.pos);
    }

    fn remarks(&self, Context { view, .. }: Context) -> Vec<Span<'static>> {
        view.offers().iter().map(|offer| inked(view.describe_offer(offer), Ink::Strong)).collect()
    }
}

fn answer(reaction: Reaction) -> Intent {
    Intent::Issue(Order::Command(Command::React(reaction)))
}
