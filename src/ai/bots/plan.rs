//! A bot's plan: the whole squad makes for one goal, and grows bolder the longer it is held up.

use std::cell::OnceCell;

use super::objective;
use crate::{
    ai::{
        belief::Belief,
        situation::{Opponent, Strategy},
    },
    grid::{Paths, Pos},
    mission::{Alarm, Status, Unit, View},
};

/// A point man who has moved no more than this many squares has got nowhere.
const SAME_PLACE: i32 = 2;

#[derive(Default)]
pub struct SquadPlan {
    belief: Belief,
    /// How far the squad had got at the start of each turn.
    milestones: Vec<Milestone>,
    /// The move points from every square to the goal. It is worked out only if an order needs it.
    way: OnceCell<Paths>,
}

struct Milestone {
    point_man: Option<Pos>,
    /// The number of guards put out and cabinets searched.
    deeds: usize,
}

impl SquadPlan {
    pub fn begin_turn(&mut self, view: &View) {
        self.belief.spread(view);
        let contacts = view.known.contacts.iter();
        let put_out = contacts.filter(|contact| !contact.figure.is_conscious()).count();
        let is_at_work = view.work().any(|work| work.turns_done > 0);
        // To wait for a clock is not to be held up.
        if is_at_work || objective::is_waiting(view) {
            self.milestones.clear();
        }
        self.milestones.push(Milestone {
            point_man: objective::point_man(view).map(|unit| unit.pos),
            deeds: put_out + view.known.searched.len(),
        });
    }

    /// Takes in whatever the last order has shown, which may change the goal.
    pub fn revise(&mut self, view: &View) {
        self.belief.revise(view);
        self.way = OnceCell::new();
    }

    /// Returns the move points from a square to the goal, if there is a way.
    pub fn distance_to_goal(&self, view: &View, pos: Pos) -> Option<u16> {
        let find_way = || view.distances_to(objective::goal(view, &self.belief), |_| 0);
        self.way.get_or_init(find_way).cost(pos)
    }

    /// Counts the turns that the squad has gone without getting anywhere.
    pub fn turns_held_up(&self) -> usize {
        let Some((now, earlier)) = self.milestones.split_last() else { return 0 };
        let Some(here) = now.point_man else { return 0 };
        let is_no_different = |then: &Milestone| {
            then.deeds == now.deeds
                && then.point_man.is_some_and(|there| there.distance(here) <= SAME_PLACE)
        };
        earlier.iter().rev().take_while(|then| is_no_different(then)).count()
    }

    pub fn is_held_up(&self) -> bool {
        self.turns_held_up() > 0
    }
}

impl Strategy for SquadPlan {
    fn may_fight_from(&self, _: &Unit, _: Pos) -> bool {
        true
    }

    fn accepts_losses(&self) -> bool {
        self.is_held_up()
    }

    /// The squad is in a hurry only while reinforcements are coming.
    fn ground_gained(&self, view: &View, from: Pos, to: Pos) -> i32 {
        if !matches!(view.progress.alarm, Alarm::Raised { next_wave: Some(_) })
            || objective::is_waiting(view)
        {
            return 0;
        }
        let distance = |pos| self.distance_to_goal(view, pos).map_or(0, i32::from);
        distance(from) - distance(to)
    }

    fn expects_fire_on(&self, _: Pos) -> bool {
        false
    }

    /// A turret or an armoured front is hard to shoot, but a ward would stop the grenade too.
    fn deserves_a_grenade(&self, _: &View, _: &Unit, opponent: &Opponent) -> bool {
        let figure = &opponent.figure;
        (figure.is(Status::Turret) || figure.front.is_some()) && !figure.is(Status::Warded)
    }
}
