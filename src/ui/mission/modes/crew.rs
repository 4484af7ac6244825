//! What the players of a co-op mission can do among themselves.

use super::{
    Context, Intent, Mode, Remark,
    choose::Choosing,
    cursor::{Cursor, places},
};
use crate::{
    controller::{Attendance, CrewOrder, Order, Phrase, SquareMark},
    grid::Pos,
    ui::{
        keys::{Hint, Verb},
        style::Ink,
        widgets::{Board, Choice, Menu},
    },
};
use strum::VariantArray;

const NO_CREW: &str = "That key is for co-op missions, which you can start in the Club.";

fn order(order: CrewOrder) -> Intent {
    Intent::Issue(Order::Crew(order))
}

/// Says who has which troopers, and offers to move them between the players.
pub fn open(Context { app, mission, view, unit, .. }: Context) -> Intent {
    let Some(crew) = &mission.crew else { return Intent::Refuse(NO_CREW.into()) };
    let mut choices = Vec::new();
    for (id, partner) in
        crew.others().filter(|&(id, _)| crew.can_take_over(id, &view, &app.occasion))
    {
        let choice = Choice::new(
            format!("Take over {}'s troopers", partner.name),
            order(CrewOrder::TakeOver(id)),
        );
        choices.push(choice.about("They go back when their owner returns."));
    }
    choices.push(Choice::new("Go back", Intent::Resume));
    for (id, partner) in
        crew.others().filter(|(_, partner)| partner.attendance == Attendance::Playing)
    {
        if mission.commands(unit.id) {
            let label = format!("Hand {} to {}", unit.name, partner.name);
            let choice = Choice::new(label, order(CrewOrder::HandOver(unit.id, id)));
            choices.push(choice.about("To hand over another trooper, go back and select them."));
        }
    }
    let everyone = crew.partners().map(|(id, _)| crew.describe(id, &view, &app.occasion));
    let lines: Vec<String> = everyone.collect();
    Choosing::among(Menu::new("Who is playing", choices).preface(lines.join("\n")))
}

/// Says whom the player is waiting for, and what can be done about it.
pub fn remark(Context { app, mission, view, .. }: Context) -> Option<Remark> {
    let crew = mission.crew.as_ref()?;
    if let Some(stand_in) = crew.own_partner().stand_in {
        let text = format!(
            "{} has taken over your troopers. Press any key to get them back.",
            crew.partner(stand_in).name
        );
        return Some(Remark::new(text, Ink::Warning));
    }
    if mission.own_units().next().is_none() {
        let text = "You have no trooper on their feet. A friend can hand you one with {crew}.";
        return Some(Remark::new(app.keys.fill(text), Ink::Warning));
    }
    let mut text = crew.describe_waiting(&view, &app.occasion)?;
    if crew.others().any(|(id, _)| crew.can_take_over(id, &view, &app.occasion)) {
        text += &app.keys.fill(" Press {crew} to take over their troopers.");
    } else if crew.own_partner().has_ended_turn() && view.question.is_none() {
        text += " You can still give orders.";
    }
    Some(Remark::new(text, Ink::Accent))
}

/// Picking the square for a mark.
pub struct Marking {
    cursor: Cursor,
}

impl Marking {
    pub fn begin(context: Context) -> Intent {
        match context.mission.crew {
            Some(_) => Intent::enter(Self { cursor: Cursor::at(context.unit.pos) }),
            None => Intent::Refuse(NO_CREW.into()),
        }
    }
}

impl Mode for Marking {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        if matches!(verb, Verb::Confirm | Verb::Mark) {
            let mark = |&phrase| order(CrewOrder::Mark(SquareMark { at: self.cursor.pos, phrase }));
            let choices =
                Phrase::VARIANTS.iter().map(|phrase| Choice::new(phrase.in_full(), mark(phrase)));
            return Choosing::among(Menu::new("Tell the others", choices));
        }
        match self.cursor.steered(context, verb, || places(context)) {
            Some(cursor) => Intent::enter(Self { cursor }),
            None => Intent::Nothing,
        }
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        if square == self.cursor.pos {
            self.press(context, Verb::Confirm)
        } else {
            Intent::enter(Self { cursor: self.cursor.moved_to(square) })
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "mark"),
            (Verb::Next, "next place"),
            self.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, _: Context, board: &mut Board) {
        board.point_at(self.cursor.pos);
    }

    fn remarks(&self, _: Context) -> Vec<Remark> {
        vec![Remark::new(
            "Pick a square, and then choose what to tell the others about it.",
            Ink::Accent,
        )]
    }
}
