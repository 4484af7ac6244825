//! The turn controller for missions: the enemy's turns, and undo.

use serde::{Deserialize, Serialize};

use super::{Crew, Order, OrderError, chronicle::Chronicle, frames::frame_of, notebook::Notebook};
use crate::{
    ai::GarrisonAi,
    controller::{Entry, EventKind, Frame, GamePicture, Weight, history::StoredFrame},
    mission::{
        Action, Command, Debrief, Event, Mission, MissionRefusal, Pictures, Reaction, Report,
        Setup, Side, UnitEvent, UnitId, UnitSet, View,
    },
    tour::Day,
};

/// This is well above what the AI allows itself in a turn with the largest garrison.
const MOST_ENEMY_ORDERS: u32 = 2000;

/// Where a mission's result goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scoring {
    #[default]
    Recorded,
    /// A drill is practice, and is kept out of the record.
    Drill,
    /// The record keeps missions from files apart from generated ones.
    File,
    /// A tour takes in the results of its missions, and is recorded as a whole.
    Tour,
    Daily(Day),
}

/// A mission with the computer in the enemy's seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunningMission {
    mission: Mission,
    enemy: GarrisonAi,
    pub scoring: Scoring,
    /// The unit that last carried out an order.
    pub last_ordered: Option<UnitId>,
    /// These units have been told to wait where they are until there is contact.
    #[serde(default)]
    pub holding: UnitSet,
    #[serde(default)]
    pub chronicle: Chronicle,
    #[serde(default)]
    pub is_coached: bool,
    #[serde(default)]
    pub notebook: Notebook,
    /// This is present in a co-op mission.
    #[serde(default)]
    pub crew: Option<Crew>,
    #[serde(skip)]
    undoable: Option<Box<Undoable>>,
}

/// The orders that can be taken back, and the game before them. Undoing plays all but the last
/// again, so that a step need not copy the game.
#[derive(Clone)]
struct Undoable {
    before: RunningMission,
    orders: Vec<Order>,
}

/// What an order has brought about.
#[derive(Default)]
pub(super) struct Aftermath {
    pictures: Pictures,
    pub frames: Vec<StoredFrame>,
    /// The squad knows something that it did not, so the order cannot be undone.
    learned: bool,
    /// The squad has had news that should stop a walk or a march.
    pub startled: bool,
    /// Somebody has spoken, which is enough for one order.
    has_spoken: bool,
    /// A march passes many doors, and an empty room behind each is not worth a line on screen.
    pub is_marching: bool,
}

impl Aftermath {
    pub fn with_pictures() -> Self {
        Self { pictures: Pictures::On, ..Self::default() }
    }
}

impl RunningMission {
    pub(in crate::controller) fn begin(setup: Setup, scoring: Scoring) -> (Self, Vec<StoredFrame>) {
        let (mission, reports) = Mission::begin(setup, Pictures::On);
        let view = mission.view(Side::Squad);
        let mut frames: Vec<_> =
            reports.into_iter().filter_map(|report| frame_of(report, &view)).collect();
        // The turn is announced before the squad has looked around, and a watcher may join now.
        if let Some(GamePicture::Mission(scenes)) =
            frames.last_mut().map(|frame| &mut frame.picture)
        {
            scenes.seen = view.scene();
        }
        let running = Self {
            is_coached: view.is_a_lesson(),
            notebook: Notebook::default(),
            mission,
            enemy: GarrisonAi::default(),
            scoring,
            last_ordered: None,
            holding: UnitSet::default(),
            chronicle: Chronicle::default(),
            crew: None,
            undoable: None,
        };
        (running, frames)
    }

    pub fn view(&self) -> View<'_> {
        self.mission.view(Side::Squad)
    }

    #[cfg(test)]
    pub fn replace_mission(&mut self, mission: Mission) {
        self.mission = mission;
        self.undoable = None;
    }

    /// Front ends ask the session instead, which knows when a secret seed may be shown.
    pub(in crate::controller) fn seed(&self) -> u64 {
        self.mission.seed()
    }

    pub fn debrief(&self) -> Option<Debrief> {
        self.mission.debrief()
    }

    pub(in crate::controller) fn is_sound(&self) -> bool {
        self.mission.is_sound()
            && self.mission.to_move() != Some(Side::Enemy)
            && self.crew.as_ref().is_none_or(Crew::is_sound)
    }

    pub(in crate::controller) fn bring_up_to_date(&mut self) {
        self.mission.bring_up_to_date();
    }

    pub(in crate::controller) fn is_over(&self) -> bool {
        self.mission.to_move().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.undoable.as_ref().is_some_and(|undoable| !undoable.orders.is_empty())
    }

    /// Carries out an order, and lets the enemy move until the player is needed again.
    pub(in crate::controller) fn obey(
        &mut self,
        order: Order,
    ) -> Result<Vec<StoredFrame>, OrderError> {
        if order == Order::Undo {
            return self.undo();
        }
        if let Order::Coach(is_wanted) = order {
            return Ok(self.set_coached(is_wanted));
        }
        if order.is_small() && self.undoable.is_none() {
            self.undoable = Some(self.undo_point());
        }
        // Sneaking is free, so it can be undone even if it overhears a guard. The orders before it
        // then cannot.
        let before_sneaking = order.starts_sneaking().then(|| self.undo_point());
        let clock = self.view().clock;
        let mut aftermath = Aftermath::with_pictures();
        self.carry_out(order, &mut aftermath)?;
        if !order.is_small() || self.view().clock != clock || self.is_over() {
            self.undoable = None;
        } else if aftermath.learned {
            self.undoable = before_sneaking;
        }
        if let Some(undoable) = &mut self.undoable {
            undoable.orders.push(order);
        }
        Ok(aftermath.frames)
    }

    /// This is no move in the game, so it neither bars undo nor is undone.
    fn set_coached(&mut self, is_coached: bool) -> Vec<StoredFrame> {
        self.is_coached = is_coached;
        if let Some(undoable) = &mut self.undoable {
            undoable.before.is_coached = is_coached;
        }
        Vec::new()
    }

    pub(super) fn forget_undo(&mut self) {
        self.undoable = None;
    }

    fn undo_point(&self) -> Box<Undoable> {
        Box::new(Undoable { before: Self { undoable: None, ..self.clone() }, orders: Vec::new() })
    }

    fn carry_out(&mut self, order: Order, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        let notebook = self.notebook.clone();
        self.notebook.begin_order();
        // A refused order must change nothing.
        self.dispatch(order, aftermath).inspect_err(|_| self.notebook = notebook)
    }

    fn dispatch(&mut self, order: Order, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        match order {
            Order::Undo | Order::Coach(_) => return Err(OrderError::NothingToUndo),
            Order::Crew(_) => return Err(OrderError::NoCrew),
            Order::Command(Command::Act(unit, Action::Go(goal))) => {
                self.walk(unit, goal, aftermath)?
            }
            Order::Command(command) => self.play(command, aftermath)?,
            Order::March { goal, leader } => self.march(goal, leader, aftermath)?,
            Order::WatchAndEnd => {
                self.all_who_can(Action::Overwatch, aftermath)?;
                self.play(Command::EndTurn, aftermath)?;
            }
            Order::Pace(gait) => self.all_who_can(Action::SetGait(gait), aftermath)?,
            Order::TakeAll(unit) => self.take_all(unit, aftermath)?,
            Order::Hold(unit) => self.toggle_hold(unit, aftermath)?,
        }
        if let Order::Command(Command::Act(unit, Action::Step(_) | Action::Go(_))) = order {
            self.holding.remove(unit);
        }
        self.last_ordered = order.unit().or(self.last_ordered);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        command: Command,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        self.execute(command, aftermath)?;
        let was_cut_short = self.play_the_enemy(GarrisonAi::decide, aftermath);
        // A player's game goes on, but a test must not pass over a fault in the AI.
        assert!(!(cfg!(test) && was_cut_short), "the enemy's AI had to be stopped");
        Ok(())
    }

    /// Lets the enemy move until the player is needed. After an order that is refused, or far too
    /// many, it only passes. Returns whether that happened.
    fn play_the_enemy(
        &mut self,
        mut decide: impl FnMut(&mut GarrisonAi, &View) -> Command,
        aftermath: &mut Aftermath,
    ) -> bool {
        let mut orders = 0;
        let mut is_cut_short = false;
        while self.mission.to_move() == Some(Side::Enemy) {
            let view = self.mission.view(Side::Enemy);
            if is_cut_short {
                // Ending the turn hands it over, and holding fire uses up the reactions on offer.
                let is_asked = view.question.is_some();
                let pass = if is_asked { Command::React(Reaction::Hold) } else { Command::EndTurn };
                if self.execute(pass, aftermath).is_err() {
                    break;
                }
            } else {
                let command = decide(&mut self.enemy, &view);
                orders += 1;
                is_cut_short =
                    self.execute(command, aftermath).is_err() || orders == MOST_ENEMY_ORDERS;
            }
        }
        self.enemy.clear_cache();
        is_cut_short
    }

    fn execute(
        &mut self,
        command: Command,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        for report in self.mission.execute(command, aftermath.pictures)? {
            self.note_event(report, aftermath);
        }
        aftermath.learned |= self.mission.squad_learned();
        aftermath.startled |= self.mission.squad_startled();
        Ok(())
    }

    fn note_event(&mut self, report: Report, aftermath: &mut Aftermath) {
        let view = self.mission.view(Side::Squad);
        let is_contact = match report.event {
            Event::Unit(id, UnitEvent::Spotted) => !view.is_friend(id),
            ref event => {
                matches!(event, Event::Attacked(_) | Event::AlarmRaised | Event::Threatened { .. })
            }
        };
        if is_contact {
            self.holding = UnitSet::default();
        }
        self.chronicle.note(&report.event, &view);
        self.notebook.note(&report.event, &view);
        let speech = if aftermath.has_spoken {
            None
        } else {
            self.chronicle.speech(&report.event, &view, self.mission.seed())
        };
        aftermath.has_spoken |= speech.is_some();
        let has_heard_nobody = matches!(&report.event, Event::Listened { guards, hostages: 0, .. } if guards.is_empty());
        let Some(mut frame) = frame_of(report, &view) else { return };
        if has_heard_nobody && aftermath.is_marching {
            frame.entry.weight = Weight::Detail;
        }
        let speech_frame =
            speech.map(|entry| Frame { entry, flash: None, picture: frame.picture.clone() });
        aftermath.frames.push(frame);
        aftermath.frames.extend(speech_frame);
    }

    fn toggle_hold(&mut self, id: UnitId, aftermath: &mut Aftermath) -> Result<(), MissionRefusal> {
        let view = self.mission.view(Side::Squad);
        view.check(Command::EndTurn)?;
        let name =
            &view.active().find(|unit| unit.id == id).ok_or(MissionRefusal::OutOfAction)?.name;
        let text = if self.holding.contains(id) {
            self.holding.remove(id);
            format!("{name} stops waiting.")
        } else {
            self.holding.insert(id);
            format!("{name} will wait here until an enemy appears.")
        };
        self.remark(EventKind::Holding, text, aftermath);
        Ok(())
    }

    /// Puts a line in the log that tells of an order, and of no event of the rules.
    pub(super) fn remark(&self, kind: EventKind, text: String, aftermath: &mut Aftermath) {
        let entry = Entry::new(kind, text, self.view().clock.turn);
        aftermath.frames.push(Frame { entry, flash: None, picture: self.picture() });
    }

    fn undo(&mut self) -> Result<Vec<StoredFrame>, OrderError> {
        let mut undoable = self
            .undoable
            .take_if(|undoable| !undoable.orders.is_empty())
            .ok_or(OrderError::NothingToUndo)?;
        let was_a_move = matches!(
            undoable.orders.pop(),
            Some(Order::Command(Command::Act(_, Action::Step(_) | Action::Go(_))))
        );
        // What the partners have said to each other since is no move, and stands.
        *self = Self { crew: self.crew.take(), ..undoable.before.clone() };
        for &order in &undoable.orders {
            self.carry_out(order, &mut Aftermath::default())?;
        }
        self.undoable = Some(undoable);
        let mut frame = Frame::undone(self.view().clock.turn, self.picture());
        // A move shows on the map, but anything else would stand in the log as done.
        if !was_a_move {
            frame.entry.weight = Weight::Normal;
        }
        Ok(vec![frame])
    }

    pub(in crate::controller) fn picture(&self) -> GamePicture {
        GamePicture::Mission(Box::new(self.mission.scenes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{mission::Gait, testing::setup, text::mission::parse};

    /// A duel in which the squad has just given `order`, and the enemy is to move.
    fn duel_after(order: &str) -> RunningMission {
        let duel = setup("annihilation", "####### #1...a# #######", "alarm = true", 1);
        let (mut game, _) = RunningMission::begin(duel, Scoring::Recorded);
        let Ok(Order::Command(command)) = parse(&game.view(), order) else { panic!("{order}") };
        game.execute(command, &mut Aftermath::default()).unwrap();
        assert_eq!(game.mission.to_move(), Some(Side::Enemy));
        game
    }

    #[test]
    fn a_refused_order_ends_the_enemys_turn_or_its_reaction_and_the_game_goes_on() {
        for (order, turn) in [("end", 2), ("step 1 e", 1)] {
            let mut game = duel_after(order);
            assert!(game.play_the_enemy(|_, _| Command::Finish, &mut Aftermath::default()));
            assert_eq!(game.mission.to_move(), Some(Side::Squad), "{order}");
            assert!(game.view().clock.turn == turn && game.is_sound(), "{order}");
        }
    }

    #[test]
    fn an_enemy_that_gives_free_orders_for_ever_is_stopped() {
        let dither = |_: &mut GarrisonAi, view: &View| {
            let guard = view.active().next().unwrap();
            Command::Act(guard.id, Action::SetGait(Gait::other(guard.gait)))
        };
        let mut game = duel_after("end");
        assert!(game.play_the_enemy(dither, &mut Aftermath::default()));
        assert_eq!((game.mission.to_move(), game.view().clock.turn), (Some(Side::Squad), 2));
    }
}
