//! A mission on a small map, driven by text commands.

use super::{bytes, setup};
use crate::{
    ai::GarrisonAi,
    controller::Order,
    grid::Pos,
    mission::{
        Action, Air, Attack, Budget, Command, Event, Floorplan, Mission, MissionRefusal, Pictures,
        Reaction, Setup, Side, StandingOrder, Strike, Timing, Unit, View,
    },
    text::mission::{parse, spell},
};

/// A mission in which a test gives the commands of both sides, as text.
pub struct Trial {
    pub mission: Mission,
    garrison: GarrisonAi,
}

impl Trial {
    /// Begins an annihilation. [`setup`] says how `map` and `more` are read.
    pub fn new(map: &str, more: &str) -> Self {
        Self::of(setup("annihilation", map, more, 1))
    }

    pub fn of(setup: Setup) -> Self {
        Self { mission: Mission::begin(setup, Pictures::Off).0, garrison: GarrisonAi::default() }
    }

    /// Begins an annihilation with the alarm raised, in which nobody takes opportunity attacks.
    pub fn fight(map: &str, more: &str) -> Self {
        let mut setup = setup("annihilation", map, &format!("alarm = true\n{more}"), 1);
        for unit in &mut setup.units {
            unit.order = StandingOrder::Hold;
        }
        Self::of(setup)
    }

    /// Runs `commands` on one seed after another, and returns the first trial in which they bring about
    /// the `wanted` event. That is the name of its kind, or some of the words that tell of it.
    pub fn where_it_happens(map: &str, more: &str, commands: &str, wanted: &str) -> Self {
        for seed in 0..200 {
            let mut trial = Self::of(setup("annihilation", map, more, seed));
            let Ok(events) = trial.attempt(commands) else { continue };
            let is_wanted = |event: &Event| {
                event.kind() == wanted || event.narrate(&trial.view()).contains(wanted)
            };
            if events.iter().any(is_wanted) {
                return trial;
            }
        }
        panic!("{wanted} never happens")
    }

    /// Returns the squad's view.
    pub fn view(&self) -> View<'_> {
        self.mission.view(Side::Squad)
    }

    /// Returns the true state of a unit of either side.
    pub fn unit(&self, label: &str) -> &Unit {
        self.mission.everyone().iter().find(|unit| unit.label.to_string() == label).unwrap()
    }

    pub fn guards(&self) -> impl Iterator<Item = &Unit> {
        self.mission.view(Side::Enemy).active()
    }

    /// Has the whole squad decline every opportunity.
    pub fn hold_fire(&mut self) {
        let hold = Action::SetOrder(StandingOrder::Hold);
        let troopers: Vec<_> = self.view().able_to(hold).map(|unit| unit.id).collect();
        for id in troopers {
            self.mission.execute(Command::Act(id, hold), Pictures::Off).unwrap();
        }
    }

    /// Kills a unit, given by its label or its name, with no need for anyone to reach it.
    pub fn strike_down(&mut self, who: &str) {
        let mut everyone = self.mission.everyone().iter();
        let unit = everyone.find(|unit| unit.label.to_string() == who || unit.name == who).unwrap();
        self.mission.kill(unit.id);
    }

    pub fn pos(&self, label: &str) -> (i16, i16) {
        Pos::into(self.unit(label).pos)
    }

    pub fn health(&self, label: &str) -> i32 {
        self.unit(label).health.now()
    }

    /// Returns the symbol of the terrain on a square, as the squad knows it.
    pub fn ground(&self, x: i16, y: i16) -> char {
        self.view().terrain(Pos::new(x, y)).symbol()
    }

    pub fn air(&self, x: i16, y: i16) -> Air {
        self.view().air(Pos::new(x, y))
    }

    pub fn is_alarm_raised(&self) -> bool {
        self.view().progress.alarm.is_raised()
    }

    /// Returns the squares where the squad knows that something is about to land.
    pub fn perils(&self) -> Vec<(i16, i16)> {
        self.view().known.perils.iter().map(|&(pos, _)| pos.into()).collect()
    }

    /// Returns a unit's AP and move points.
    pub fn budget(&self, label: &str) -> (u8, u16) {
        let Budget { ap, points } = self.unit(label).budget;
        (ap.0, points.0)
    }

    pub fn notices(&self, observer: &str, other: &str) -> bool {
        self.unit(observer).notices.contains(self.unit(other).id)
    }

    pub fn strike(
        &self,
        unit: &str,
        target: &str,
        attack: Attack,
    ) -> Result<Strike, MissionRefusal> {
        self.view().strike(self.unit(unit), self.unit(target).id, attack, Timing::Chosen)
    }

    /// Runs commands separated by semicolons, up to the first that is refused.
    pub fn attempt(&mut self, commands: &str) -> Result<Vec<Event>, String> {
        let mut events = Vec::new();
        for line in commands.split(';').filter(|line| !line.trim().is_empty()) {
            let side = self.mission.to_move().ok_or("the mission is over")?;
            let Order::Command(command) = parse(&self.mission.view(side), line)? else {
                panic!("{line} is no command")
            };
            let reports =
                self.mission.execute(command, Pictures::Off).map_err(|why| why.to_string())?;
            events.extend(reports.into_iter().map(|report| report.event));
        }
        Ok(events)
    }

    /// Runs commands that must all be accepted, and returns the kinds of the events that they bring about.
    #[track_caller]
    pub fn run(&mut self, commands: &str) -> Vec<&'static str> {
        self.attempt(commands).unwrap().iter().map(Event::kind).collect()
    }

    /// Ends the squad's turn and lets the computer play. Returns its orders, and what the squad
    /// witnesses. The squad attacks whenever it is asked.
    pub fn enemy_turn(&mut self) -> (Vec<String>, Vec<Event>) {
        let mut orders = Vec::new();
        let mut events = self.attempt("end").unwrap();
        while let Some(side) = self.mission.to_move()
            && self.view().clock.side == Side::Enemy
        {
            let view = self.mission.view(side);
            let command = match side {
                Side::Enemy => self.garrison.decide(&view),
                Side::Squad => Command::React(Reaction::Attack),
            };
            orders.push(spell(&view, command));
            let reports = self.mission.execute(command, Pictures::Off).unwrap();
            events.extend(reports.into_iter().map(|report| report.event));
        }
        (orders, events)
    }

    /// Asserts that a command is refused for this reason, and changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, command: &str, why: &str) {
        let before = bytes(&self.mission);
        let refusal = self.attempt(command).unwrap_err();
        assert!(refusal.contains(why), "{command}: {refusal}");
        assert!(before == bytes(&self.mission), "{command} was refused, yet changed something");
    }
}
