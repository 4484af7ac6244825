//! Keys on the map, and the questions that guard against a slip.

use super::{
    Intent, MissionScreen, Mode, actions,
    aim::Aim,
    cursor::{Cursor, Errand},
    inventory::Kitbag,
};
use crate::{
    controller::Order,
    mission::*,
    ui::{
        App,
        keys::{Hint, Verb, cycle},
        widgets::{Choice, Menu},
    },
};

impl MissionScreen {
    pub(super) fn command(&mut self, app: &App, view: &View, unit: &Unit, verb: Verb) -> Intent {
        if let Some(dir) = verb.dir() {
            return match view.threats().find(|it| it.figure.pos == unit.pos + dir) {
                Some(enemy) => self.enter(Aim::at(view, unit, enemy.figure.id).map(Mode::Aim)),
                None => self.step(view, unit, Action::Step(dir)),
            };
        }
        let squad: Vec<_> = view.active().map(|it| it.id).collect();
        let cursor = |errand| Cursor::new(view, unit, errand).map(Mode::Cursor);
        let offer = |title, options| actions::offer(app, view, unit, title, options);
        let mode = match verb {
            Verb::Crouch => return Intent::Act(Action::Pose(unit.posture.other())),
            Verb::Sneak => return Intent::Act(Action::Pace(unit.gait.other())),
            Verb::Overwatch => return Intent::Act(Action::Overwatch),
            Verb::Reload => return Intent::Act(Action::Reload),
            Verb::Rest => {
                return Intent::Act(if unit.is_stunned() { Action::Recover } else { Action::Rest });
            }
            Verb::Undo => return Intent::Issue(vec![Order::Undo]),
            Verb::WatchAndEnd => return Intent::Issue(watch_and_end(view)),
            Verb::EndTurn => match end_turn_question(view).filter(|_| app.settings.confirmations) {
                Some(question) => Ok(Mode::Choose(question)),
                None => return Intent::Issue(vec![Order::Command(Command::EndTurn)]),
            },
            Verb::Next | Verb::Previous => {
                self.selected = cycle(&squad, unit.id, verb.turn().unwrap_or(1));
                return Intent::Nothing;
            }
            Verb::Go => cursor(Errand::Go),
            Verb::Exit => cursor(Errand::Leave),
            Verb::March => Cursor::new(view, unit, Errand::March).map(|mut cursor| {
                cursor.pos =
                    self.marching_to.filter(|_| !view.may_withdraw()).unwrap_or(cursor.pos);
                Mode::Cursor(cursor)
            }),
            Verb::Look => cursor(Errand::Look),
            Verb::Throw => Cursor::for_grenade(view, unit).map(Mode::Cursor),
            Verb::Attack => Aim::nearest(view, unit).map(Mode::Aim),
            Verb::Inventory => Ok(Mode::Inventory(Kitbag::default())),
            Verb::Actions => Ok(Mode::Choose(actions::everything(app, view, unit))),
            Verb::Order => Ok(Mode::Choose(actions::standing_orders(unit))),
            Verb::Take => match view.loot(unit)[..] {
                [] => Err("There is nothing here to pick up.".into()),
                [(kind, from)] => return Intent::Act(Action::Take(kind, from)),
                _ => Ok(Mode::Inventory(Kitbag::default())),
            },
            Verb::Heal => return self.settle(offer("Treat", actions::treatments(view, unit))),
            Verb::Interact => return self.settle(offer("Interact", view.interactions(unit))),
            _ => return self.select(view, verb),
        };
        self.enter(mode)
    }

    fn enter(&mut self, mode: Result<Mode, String>) -> Intent {
        mode.map(|mode| self.mode = mode).map_or_else(Intent::Explain, |()| Intent::Nothing)
    }

    /// Takes the only choice, or asks which.
    fn settle(&mut self, menu: Menu<Intent>) -> Intent {
        match &menu.choices[..] {
            [] => {
                Intent::Explain("There is no door, cabinet, terminal or person here to use.".into())
            }
            [only] => only.value.clone(),
            _ => self.enter(Ok(Mode::Choose(menu))),
        }
    }

    fn select(&mut self, view: &View, verb: Verb) -> Intent {
        let Some(number) = verb.unit_number() else { return Intent::Nothing };
        // Hostages answer to the numbers after the squad's.
        let by_place =
            || view.units().nth(usize::from(number) - 1).filter(|it| it.role == Role::Hostage);
        match view.units().find(|it| it.label == Label::Trooper(number)).or_else(by_place) {
            Some(unit) if unit.is_active() => self.selected = unit.id,
            Some(unit) => {
                return Intent::Explain(format!("{}: {}.", unit.name, Refusal::OutOfAction));
            }
            None => return Intent::Explain(format!("There is no unit {number}.")),
        }
        Intent::Nothing
    }

    /// A step into a cabinet that is already open looks inside it.
    fn step(&mut self, view: &View, unit: &Unit, step: Action) -> Intent {
        match view.plan(unit.id, step) {
            Err(Refusal::AlreadySearched) => self.enter(Ok(Mode::Inventory(Kitbag::default()))),
            _ => Intent::Act(step),
        }
    }

    /// Passes an order on, unless it would take someone out of the mission too soon.
    pub(super) fn vet(&mut self, app: &App, view: &View, unit: &Unit, order: Order) -> Intent {
        let issue = Intent::Issue(vec![order]);
        let (who, goal) = match order {
            Order::March(goal) => ("the squad", goal),
            Order::Command(command) if view.check(command).is_err() => return issue,
            Order::Command(Command::Act(_, Action::Step(dir))) => (&*unit.name, unit.pos + dir),
            Order::Command(Command::Act(_, Action::Go(goal)))
                if view.reach(unit).left(goal).is_some() =>
            {
                (&*unit.name, goal)
            }
            _ => return issue,
        };
        if view.terrain(goal) != Terrain::Exit || view.may_withdraw() || !app.settings.confirmations
        {
            return issue;
        }
        let choices =
            [Choice::new("Stay", Intent::Cancel), Choice::new("Leave the mission", issue)];
        let warning = format!("The job is not done, and {who} cannot come back.");
        self.enter(Ok(Mode::Choose(Menu::new("Leave?", choices).preface(warning))))
    }
}

fn can_watch<'a>(view: &'a View) -> impl Iterator<Item = &'a Unit> {
    view.active().filter(|unit| view.allows(unit.id, Action::Overwatch))
}

fn watch_and_end(view: &View) -> Vec<Order> {
    let watches = can_watch(view).map(|unit| Command::Act(unit.id, Action::Overwatch));
    watches.chain([Command::EndTurn]).map(Order::Command).collect()
}

fn end_turn_question(view: &View) -> Option<Menu<Intent>> {
    let names =
        |units: Vec<&Unit>| units.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ");
    let unused =
        names(view.active().filter(|it| !it.round.acted && it.budget.ap > Ap(0)).collect());
    let watchers = names(can_watch(view).collect());
    let end = Choice::new("End the turn", Intent::Issue(vec![Order::Command(Command::EndTurn)]));
    let end = end.about("AP left over pay for opportunity attacks.");
    let watch = Choice::new("Overwatch, then end it", Intent::Issue(watch_and_end(view)));
    let watch = watch.about(format!("{watchers} will react with no penalty or surprise."));
    let choices = [end].into_iter().chain((!watchers.is_empty()).then_some(watch));
    (!unused.is_empty())
        .then(|| Menu::new("End the turn?", choices).preface(format!("Not used yet: {unused}.")))
}

pub fn hints(app: &App, view: &View, unit: &Unit) -> Vec<Hint> {
    let can_undo = app.session.mission().is_some_and(|table| table.can_undo());
    let in_contact = view.threats().next().is_some();
    let offered = [
        (true, (Verb::North, "step")),
        (in_contact && !unit.round.attacked, (Verb::Attack, "attack")),
        (!view.loot(unit).is_empty(), (Verb::Take, "take")),
        (true, (Verb::Next, "unit")),
        (true, (Verb::Go, "go")),
        (true, (Verb::Actions, "actions")),
        (true, (Verb::EndTurn, "end turn")),
        (!in_contact, (Verb::Sneak, "sneak")),
        (can_undo, (Verb::Undo, "undo")),
        (true, (Verb::Back, "menu")),
    ];
    offered.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}
