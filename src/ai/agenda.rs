//! Getting through a turn. Each behaviour is offered to every unit before the next is, so that a
//! side shoots before it moves on, and moves before it settles.

use serde::{Deserialize, Serialize};

use super::{situation::Situation, weights::Weights};
use crate::{
    grid::Pos,
    mission::{Action, Awareness, Command, Progress, TurnClock, Unit, UnitId, UnitSet, View},
};

/// A turn is cut short after this many orders for each unit. That is far more than it needs, since
/// nearly every order costs something.
pub const MOST_ORDERS_EACH: usize = 30;

/// Looks at one unit and suggests its next action, or nothing. The rules are asked afterwards, so a
/// behaviour need not repeat their checks.
pub type Behaviour<S> = fn(&Situation<S>, &Unit) -> Option<Action>;

/// A way of playing, for a side whose plan is an `S`.
pub struct Agenda<S: 'static> {
    /// The most urgent comes first.
    pub behaviours: &'static [Behaviour<S>],
    pub weights: Weights,
}

/// Works through an agenda, one order at a time, and remembers how far it has got in this turn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "Agenda")]
pub struct Dispatcher {
    clock: Option<TurnClock>,
    #[serde(rename = "orders")]
    orders_given: usize,
    /// The squares that each unit has walked from since it last did anything else.
    #[serde(default)]
    trodden: Vec<(UnitId, Pos)>,
    /// For each behaviour, the units that had no use for it. They are not asked again until the
    /// `news` changes.
    #[serde(skip)]
    passed: Vec<UnitSet>,
    #[serde(skip)]
    news: Option<News>,
}

/// The facts whose change may give a unit a use for a behaviour that it has passed over.
#[derive(Clone, Copy, Debug, PartialEq)]
struct News {
    threats: UnitSet,
    alerted: usize,
    marks: usize,
    progress: Progress,
    may_withdraw: bool,
}

impl News {
    fn of(view: &View) -> Self {
        let threats = view.threats().map(|contact| contact.figure);
        Self {
            threats: threats.clone().map(|figure| figure.id).collect(),
            alerted: threats.filter(|figure| figure.awareness == Awareness::Alerted).count(),
            marks: view.known.marks.len(),
            progress: view.progress,
            may_withdraw: view.may_withdraw(),
        }
    }
}

impl Dispatcher {
    /// Starts afresh if a new turn has begun, and says whether one has.
    pub fn note_turn(&mut self, view: &View) -> bool {
        let is_new = self.clock != Some(view.clock);
        if is_new {
            *self = Self { clock: Some(view.clock), ..Self::default() };
        }
        is_new
    }

    /// Drops what a save leaves out, so that a game plays the same whether or not it is reloaded.
    pub fn clear_cache(&mut self) {
        self.passed.clear();
    }

    /// Returns the first suggestion that the rules allow, or ends the turn if there is none. `consult`
    /// asks one behaviour about one unit.
    pub fn next_order<S>(
        &mut self,
        view: &View,
        units: &[&Unit],
        agenda: &Agenda<S>,
        consult: impl Fn(Behaviour<S>, &Unit) -> Option<Action>,
    ) -> Command {
        self.orders_given += 1;
        if self.orders_given > MOST_ORDERS_EACH * units.len() {
            return Command::EndTurn;
        }
        let news = Some(News::of(view));
        if self.news != news {
            self.news = news;
            self.passed.clear();
        }
        self.passed.resize(agenda.behaviours.len(), UnitSet::default());

        for (index, &behaviour) in agenda.behaviours.iter().enumerate() {
            for unit in units {
                if self.passed[index].contains(unit.id) {
                    continue;
                }
                if let Some(action) = consult(behaviour, unit)
                    && !self.is_dithering(unit, action)
                    && view.allows(unit.id, action)
                {
                    self.note_action(unit, action);
                    return Command::Act(unit.id, action);
                }
                self.passed[index].insert(unit.id);
            }
        }
        Command::EndTurn
    }

    /// A unit retraces its steps only once, or two behaviours could pull it to and fro.
    fn is_dithering(&self, unit: &Unit, action: Action) -> bool {
        let is_trodden = |pos| self.trodden.contains(&(unit.id, pos));
        matches!(action, Action::Go(to) if is_trodden(unit.pos) && is_trodden(to))
    }

    fn note_action(&mut self, unit: &Unit, action: Action) {
        match action {
            Action::Go(_) => self.trodden.push((unit.id, unit.pos)),
            Action::SetPosture(_) | Action::SetGait(_) => {}
            _ => self.trodden.retain(|&(id, _)| id != unit.id),
        }
    }
}
