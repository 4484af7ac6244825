//! What the coach asks for with no enemy in sight: finding the objective, taking it, and leaving.

use super::{Coach, Guidance};
use crate::{
    controller::{March, Order},
    grid::Pos,
    mission::{
        Action, Command, Floorplan, Gait, ItemKind, MarkKind, MissionType, Role, Terrain, Unit,
        Work,
    },
};

/// A trooper this near a cabinet, a card or a hostage is sent alone.
const A_SHORT_WALK: usize = 5;
/// Whatever a tip is about lies within this many squares of it.
const ROUGHLY: i32 = 2;

/// Where the squad should go next, and a sentence that says so.
pub(super) struct Destination {
    pub pos: Pos,
    advice: &'static str,
}

impl Coach<'_> {
    pub(super) fn get_on_with_the_job(&self) -> Guidance {
        if self.view.check(Command::Finish).is_ok() && self.is_time_to_leave() {
            let advice = "The job is done and no enemy is left. Finish the mission.";
            return Guidance::to_give(Order::Command(Command::Finish), advice);
        }
        let onward =
            self.take_the_prize().or_else(|| self.change_pace()).or_else(|| self.advance());
        let has_an_exit = self.view.squares_of(Terrain::EXIT).next().is_some();
        let reason_to_wait = if self.view.may_withdraw() && !has_an_exit {
            "No exit is open yet, so the squad has to wait. End the turn."
        } else {
            "The squad can go no farther this turn. End the turn."
        };
        onward.unwrap_or_else(|| Guidance::to_end_the_turn(reason_to_wait))
    }

    /// One hostage may be enough to win, but nobody who is known to be tied up is left behind.
    fn is_time_to_leave(&self) -> bool {
        let has_a_captive = self.view.brief.kind.has_hostages()
            && self.nearest(self.view.prize_squares()).is_some();
        self.view.may_withdraw() && !has_a_captive
    }

    fn take_the_prize(&self) -> Option<Guidance> {
        if self.is_time_to_leave() {
            return None;
        }
        let mut troopers: Vec<&Unit> =
            self.view.active().filter(|unit| unit.role == Role::Trooper).collect();
        if let Some(guidance) = troopers.iter().find_map(|unit| self.prize_within_reach(unit)) {
            return Some(guidance);
        }
        let prize = self.nearest(self.squares_to_deal_with())?;
        troopers.sort_by_key(|unit| unit.pos.distance(prize));
        let nearest = troopers.first()?;
        let name = &nearest.name;
        if self.view.careful_route(nearest, prize).ok()?.len() > A_SHORT_WALK {
            return None;
        }
        let advice = format!("Send {name} to the {}.", self.name_of_prize(prize));
        self.walk_or_wait(nearest, prize, advice)
    }

    /// Lists the prizes, and any consoles that can be worked this turn.
    fn squares_to_deal_with(&self) -> impl Iterator<Item = Pos> {
        let work = self.view.work().filter(|work| !work.is_done_for_the_turn);
        self.view.prize_squares().chain(self.consoles_among(work))
    }

    /// A console that a second act has added is left until the job is done.
    fn consoles_among(&self, work: impl Iterator<Item = Work>) -> impl Iterator<Item = Pos> {
        let is_part_of_the_job = self.view.brief.second_act.is_none();
        work.map(|work| work.at)
            .filter(move |&at| is_part_of_the_job && self.view.terrain(at) == Terrain::CONSOLE)
    }

    fn name_of_prize(&self, pos: Pos) -> &'static str {
        if self.view.terrain(pos) == Terrain::CONSOLE {
            "console"
        } else if self.view.brief.kind.has_hostages() {
            "hostage"
        } else if self.view.known.leads.contains(&pos) {
            "marked cabinet"
        } else {
            "data card"
        }
    }

    fn prize_within_reach(&self, unit: &Unit) -> Option<Guidance> {
        let name = &unit.name;
        if let Some((card, at)) =
            self.view.loot(unit).into_iter().find(|&(kind, _)| kind == ItemKind::CARD)
        {
            let advice = format!("That is the data card that you came for. Have {name} take it.");
            return Some(self.act(unit, Action::Take(card, at), advice)?.pointing_at(at));
        }
        let at = self.squares_to_deal_with().find(|&pos| pos.is_next_to(unit.pos))?;
        let step = Action::Step(unit.pos.bearing(at)?);
        let advice = match self.view.intent(unit, step) {
            Action::Search(_) => format!(
                "The card may be in this cabinet. Step {name} into the cabinet to search it."
            ),
            Action::Untie(_) => format!(
                "Step {name} into the hostage to untie them. They can move from the next turn."
            ),
            Action::Operate(at) if self.view.terrain(at) == Terrain::CONSOLE => {
                format!("Step {name} into the console to work at it for a turn.")
            }
            Action::Operate(_) => {
                format!("It is locked down. Step {name} into it to work on it for a turn.")
            }
            _ => format!("Step {name} onto the data card."),
        };
        Some(self.act(unit, step, advice)?.pointing_at(at))
    }

    /// The squad sneaks until the alarm, and runs after it.
    fn change_pace(&self) -> Option<Guidance> {
        let (gait, advice) = if self.view.progress.alarm.is_raised() {
            (
                Gait::Running,
                "The enemy knows that you are here, so sneaking only slows you. Make everyone run.",
            )
        } else if self.view.may_withdraw() {
            return None;
        } else {
            (Gait::Sneaking, "Make the whole squad sneak, so that no guard hears it coming.")
        };
        self.view.able_to(Action::SetGait(gait)).next()?;
        Some(Guidance::to_give(Order::Pace(gait), advice))
    }

    fn advance(&self) -> Option<Guidance> {
        let Destination { pos, advice } = self.destination()?;
        let march = March::plan(&self.view, self.mission.column(pos, None));
        if march.check().is_ok() {
            march.next_move().filter(|&(unit, to)| self.mission.can_walk(unit, to))?;
            return Some(
                Guidance::to_give(Order::March { goal: pos, leader: None }, advice)
                    .pointing_at(pos),
            );
        }
        if self.view.may_withdraw() && self.view.terrain(pos) == Terrain::SEALED_EXIT {
            return None;
        }
        let mut fresh = self.view.active().filter(|unit| !unit.round.acted);
        fresh.find_map(|unit| self.walk(unit, pos, format!("Send {} on ahead.", unit.name)))
    }

    pub(super) fn destination(&self) -> Option<Destination> {
        let view = &self.view;
        let to = |pos: Option<Pos>, advice| pos.map(|pos| Destination { pos, advice });
        if self.is_time_to_leave() {
            let work = self.nearest(view.work().map(|work| work.at));
            let exit = self.nearest(view.squares_of(Terrain::EXIT));
            let sealed = self.nearest(view.squares_of(Terrain::SEALED_EXIT));
            let advice = if view.brief.kind == MissionType::Heist && !view.known.leads.is_empty() {
                "You have enough to win, though more cards would score more. Lead the whole squad to the exit."
            } else {
                "You have what you came for. Lead the whole squad to the exit."
            };
            return to(exit, advice)
                .or(to(work, "Lead the squad to the marked square, where there is work to do."))
                .or(to(sealed, "The exit is shut for now. Lead the squad to wait beside it."));
        }
        let toward_the_prize = if view.brief.kind.has_hostages() {
            "Lead the squad toward the hostage. It stops if it meets anyone."
        } else {
            "Lead the squad toward the data card. It stops if it meets anyone."
        };
        let wanted = view.lurkers().filter(|enemy| view.must_be_put_out(enemy));
        let is_hunting =
            matches!(view.brief.kind, MissionType::Annihilation | MissionType::Assassination);
        let tips = view.marks().filter(|&(_, kind)| kind == MarkKind::Lead || is_hunting);
        let toward_the_tip = if view.brief.kind == MissionType::Annihilation {
            "Lead the squad to where an enemy has been reported. It stops if it meets anyone."
        } else {
            "Lead the squad toward the objective. It stops if it meets anyone."
        };
        let console = self.nearest(self.consoles_among(view.work()));
        to(self.nearest(view.prize_squares()), toward_the_prize)
            .or_else(|| {
                to(console, "Lead the squad toward the console. It stops if it meets anyone.")
            })
            .or_else(|| {
                to(
                    self.nearest(wanted.map(|enemy| enemy.pos)),
                    "Lead the squad to where the enemy was last seen.",
                )
            })
            .or_else(|| {
                to(
                    self.nearest(tips.filter_map(|(pos, kind)| self.floor_near(pos, kind))),
                    toward_the_tip,
                )
            })
            .or_else(|| {
                to(
                    self.unexplored(),
                    "Lead the squad on, to search the site. It stops if it meets anyone.",
                )
            })
    }

    /// A tip is only roughly placed, so this finds the floor nearest to it that is still worth a look.
    /// A bearing is news, and may be of an enemy who has walked into a room that was empty.
    fn floor_near(&self, tip: Pos, kind: MarkKind) -> Option<Pos> {
        let known = self.view.known;
        let is_near =
            |&pos: &Pos| pos.distance(tip) <= ROUGHLY && self.view.terrain(pos) == Terrain::FLOOR;
        let is_worth_a_look = |&pos: &Pos| match kind {
            MarkKind::Lead => !known.seen.contains(pos),
            MarkKind::Bearing | MarkKind::Overheard(_) => !known.swept.contains(pos),
            _ => false,
        };
        let squares = self.view.extent().squares().filter(is_near).filter(is_worth_a_look);
        squares.min_by_key(|&pos| (known.seen.contains(pos), pos.distance(tip)))
    }

    /// Finds the nearest floor that the squad has not seen, or failing that has not seen lately.
    fn unexplored(&self) -> Option<Pos> {
        let known = self.view.known;
        let floor =
            || self.view.extent().squares().filter(|&pos| self.view.terrain(pos) == Terrain::FLOOR);
        self.nearest(floor().filter(|&pos| !known.seen.contains(pos)))
            .or_else(|| self.nearest(floor().filter(|&pos| !known.swept.contains(pos))))
    }

    /// Picks the square that the first trooper can get to, or beside, by the shortest way.
    pub(super) fn nearest(&self, squares: impl Iterator<Item = Pos>) -> Option<Pos> {
        let mut squares = squares.peekable();
        squares.peek()?;
        let reach = self.view.careful_reach(self.view.active().next()?);
        let cost = |pos: Pos| {
            let beside = || pos.neighbours().filter_map(|next| reach.paths.cost(next)).min();
            if self.view.terrain(pos) == Terrain::FLOOR && self.view.stranger_at(pos).is_none() {
                reach.paths.cost(pos)
            } else {
                beside()
            }
        };
        squares.filter_map(|pos| Some((cost(pos)?, pos))).min().map(|(_, pos)| pos)
    }
}
