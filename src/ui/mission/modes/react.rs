//! The question that pauses the enemy's turn.

use super::{Context, Intent, Mode, Remark};
use crate::{
    controller::{Order, TIME_TO_REACT},
    grid::Pos,
    mission::{Command, Label, Reaction},
    plain::roughly,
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

    /// The question is the preview, so one click on the enemy is enough.
    fn click(&self, Context { view, .. }: Context, square: Pos) -> Intent {
        let provoker = view.question.and_then(|question| view.known.contact(question.by));
        if provoker.is_some_and(|provoker| provoker.figure.pos == square) {
            answer(Reaction::Attack)
        } else {
            Intent::Resume
        }
    }

    fn back(&self, _: Context) -> Intent {
        answer(Reaction::Hold)
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let mut hints = match context.mission.own_offers().len() {
            1 => vec![(Verb::Confirm, "attack")],
            _ => vec![(Verb::Confirm, "everyone attacks"), (Verb::Unit1, "to 9: only that one")],
        };
        hints.extend([(Verb::Switch, "wait"), (Verb::Back, "don't fire"), (Verb::Actions, "menu")]);
        hints
    }

    fn overlay(&self, Context { mission, view, .. }: Context, board: &mut Board) {
        let Some(question) = view.question else { return };
        let Some(provoker) = view.known.contact(question.by) else { return };
        for reactor in mission.own_offers().iter().filter_map(|offer| view.unit(offer.unit)) {
            board.trace(reactor.pos, provoker.figure.pos);
        }
        board.point_at(provoker.figure.pos);
    }

    fn remarks(&self, context: Context) -> Vec<Remark> {
        let view = context.view;
        with_the_choices(
            context,
            context.mission.own_offers().iter().map(|offer| view.describe_offer(offer)),
        )
    }

    fn short_remarks(&self, context: Context) -> Vec<Remark> {
        with_the_choices(
            context,
            context.view.describe_offers_briefly(&context.mission.own_offers()).into_iter(),
        )
    }
}

fn with_the_choices(context: Context, offers: impl Iterator<Item = String>) -> Vec<Remark> {
    let [attack, wait, hold] =
        [Verb::Confirm, Verb::Switch, Verb::Back].map(|verb| context.app.keys.name(verb));
    let mut choices =
        format!("{attack}: attack. {wait}: wait for a better shot. {hold}: don't fire this turn.");
    if context.mission.crew.as_ref().is_some_and(|crew| crew.others().next().is_some()) {
        choices += &format!(" After {}, the attack is made.", roughly(TIME_TO_REACT));
    }
    let offers = offers.map(|offer| Remark::new(offer, Ink::Strong));
    offers.chain([Remark::new(choices, Ink::Accent)]).collect()
}

fn answer(reaction: Reaction) -> Intent {
    Intent::Issue(Order::Command(Command::React(reaction)))
}
