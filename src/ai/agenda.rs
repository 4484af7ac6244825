//! Getting through a turn. Each behaviour is offered to every unit before the next is, so that a
//! side shoots before it moves on, and moves before it settles.

use serde::{Deserialize, Serialize};

use crate::{
    grid::Pos,
    mission::{Action, Awareness, Clock, Command, Progress, Unit, UnitId, UnitSet, View},
};

/// Far more than a turn needs, since nearly every order costs something.
pub const MOST_ORDERS_EACH: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Agenda {
    clock: Option<Clock>,
    orders: usize,
    /// The squares that each unit has walked from since it last did anything else. It goes back
    /// only once, or two behaviours could pull it to and fro.
    #[serde(default)]
    trodden: Vec<(UnitId, Pos)>,
    /// For each behaviour, the units that had no use for it. They are not asked again until the
    /// `news` changes.
    #[serde(skip)]
    passed: Vec<UnitSet>,
    #[serde(skip)]
    news: Option<News>,
}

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
        Self {
            threats: view.threats().map(|it| it.figure.id).collect(),
            alerted: view.threats().filter(|it| it.figure.awareness == Awareness::Alerted).count(),
            marks: view.known.marks.len(),
            progress: view.progress,
            may_withdraw: view.may_withdraw(),
        }
    }
}

impl Agenda {
    /// True the first time that it is asked in each turn.
    pub fn is_new_turn(&mut self, view: &View) -> bool {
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

    /// The first suggestion that the rules allow, so that behaviours need not repeat the checks.
    pub fn next_order<B>(
        &mut self,
        view: &View,
        units: &[&Unit],
        behaviours: &[B],
        suggest: impl Fn(&B, &Unit) -> Option<Action>,
    ) -> Command {
        self.orders += 1;
        if self.orders > MOST_ORDERS_EACH * units.len() {
            return Command::EndTurn;
        }
        let news = Some(News::of(view));
        if std::mem::replace(&mut self.news, news) != news {
            self.passed.clear();
        }
        self.passed.resize(behaviours.len(), UnitSet::default());
        for (behaviour, passed) in behaviours.iter().zip(&mut self.passed) {
            for unit in units {
                if passed.contains(unit.id) {
                    continue;
                }
                let is_trodden = |pos| self.trodden.contains(&(unit.id, pos));
                let dithers = |action| match action {
                    Action::Go(to) => is_trodden(unit.pos) && is_trodden(to),
                    _ => false,
                };
                let Some(action) =
                    suggest(behaviour, unit).filter(|&it| !dithers(it) && view.allows(unit.id, it))
                else {
                    passed.insert(unit.id);
                    continue;
                };
                match action {
                    Action::Go(_) => self.trodden.push((unit.id, unit.pos)),
                    Action::Pose(_) | Action::Pace(_) => {}
                    _ => self.trodden.retain(|&(id, _)| id != unit.id),
                }
                return Command::Act(unit.id, action);
            }
        }
        Command::EndTurn
    }
}
