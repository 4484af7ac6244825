//! The question that pauses the enemy's turn.

use super::{Context, Intent, Mode, Remark};
use crate::{
    controller::Order,
    mission::{Command, Label, Reaction},
    ui::{
        keys::{Hint, Verb},
        style::Ink,
        widgets::Board,
    },
};

pub struct Reacting;

impl Mode for Reacting {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        if let Some(number) = verb.unit_number()
            && let Some(unit) = context.view.labelled(Label::Trooper(number))
        {
            return answer(Reaction::AttackWith(unit));
        }
        match verb {
            Verb::Confirm | Verb::Attack => answer(Reaction::Attack),
            Verb::Switch => answer(Reaction::Wait),
            Verb::Actions => Intent::Menu,
            _ => Intent::Nothing,
        }
    }

    fn back(&self, _: Context) -> Intent {
        answer(Reaction::Hold)
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let mut hints = match context.view.offers().len() {
            1 => vec![(Verb::Confirm, "attack")],
            _ => vec![(Verb::Confirm, "everyone attacks"), (Verb::Unit1, "to 9: only that one")],
        };
        hints.extend([(Verb::Switch, "wait"), (Verb::Back, "don't fire"), (Verb::Actions, "menu")]);
        hints
    }

    fn overlay(&self, Context { view, .. }: Context, board: &mut Board) {
        let Some(question) = view.question else { return };
        let Some(provoker) = view.known.contact(question.by) else { return };
        for reactor in view.offers().iter().filter_map(|offer| view.unit(offer.unit)) {
            board.trace(reactor.pos, provoker.figure.pos);
        }
        board.point_at(provoker.figure.pos);
    }

    fn remarks(&self, Context { app, view, .. }: Context) -> Vec<Remark> {
        let describe = |offer| Remark::new(view.describe_offer(offer), Ink::Strong);
        let mut remarks: Vec<Remark> = view.offers().iter().map(describe).collect();
        let [attack, wait, hold] =
            [Verb::Confirm, Verb::Switch, Verb::Back].map(|verb| app.keys.name(verb));
        let choices = format!(
            "{attack}: attack. {wait}: wait for a better shot. {hold}: don't fire this turn."
        );
        remarks.push(Remark::new(choices, Ink::Accent));
        remarks
    }
}

fn answer(reaction: Reaction) -> Intent {
    Intent::Issue(Order::Command(Command::React(reaction)))
}
