//! A mission on a small map, driven by text commands.

use super::{bytes, setup};
use crate::{
    ai::GarrisonAi,
    controller::Order,
    grid::Pos,
    mission::*,
    text::mission::{parse, spell},
};

/// A mission in which a test gives the commands of both sides, as text.
pub struct Trial {
    pub mission: Mission,
    garrison: GarrisonAi,
}

impl Trial {
    /// An annihilation. The map's rows are separated by spaces.
    pub fn new(map: &str, more: &str) -> Self {
        Self::of(setup("annihilation", map, more, 1))
    }

    pub fn of(setup: Setup) -> Self {
        Self { mission: Mission::begin(setup, Pictures::Off).0, garrison: GarrisonAi::default() }
    }

    /// The first seed on which `commands` bring about an event of this kind.
    pub fn where_it_happens(map: &str, more: &str, commands: &str, kind: &str) -> Self {
        let mut trials = (0..200).map(|seed| Self::of(setup("annihilation", map, more, seed)));
        let happens = |mut trial: Self| {
            let events = trial.attempt(commands).ok()?;
            events
                .iter()
                .any(|it| it.kind() == kind || it.narrate(&trial.view()).contains(kind))
                .then_some(trial)
        };
        trials.find_map(happens).unwrap_or_else(|| panic!("{kind} never happens"))
    }

    pub fn view(&self) -> View<'_> {
        self.mission.view(Side::Squad)
    }

    pub fn unit(&self, label: &str) -> &Unit {
        self.mission.everyone().iter().find(|unit| unit.label.to_string() == label).unwrap()
    }

    pub fn guards(&self) -> impl Iterator<Item = &Unit> {
        self.mission.view(Side::Enemy).active()
    }

    /// Has the whole squad decline every opportunity.
    pub fn hold_fire(&mut self) {
        let hold = Action::SetOrder(StandingOrder::Hold);
        for id in self.view().able_to(hold).map(|unit| unit.id).collect::<Vec<_>>() {
            self.mission.execute(Command::Act(id, hold), Pictures::Off).unwrap();
        }
    }

    pub fn pos(&self, label: &str) -> (i16, i16) {
        Pos::into(self.unit(label).pos)
    }

    pub fn health(&self, label: &str) -> i32 {
        self.unit(label).health.now()
    }

    /// As the squad knows it.
    pub fn ground(&self, x: i16, y: i16) -> char {
        self.view().terrain(Pos::new(x, y)).symbol()
    }

    pub fn air(&self, x: i16, y: i16) -> Air {
        self.view().air(Pos::new(x, y))
    }

    pub fn is_loud(&self) -> bool {
        self.view().progress.alarm.is_raised()
    }

    /// The squares that the squad sees marked.
    pub fn perils(&self) -> Vec<(i16, i16)> {
        self.view().known.perils.iter().map(|&(pos, _)| pos.into()).collect()
    }

    /// With the alarm up, and nobody taking opportunities.
    pub fn fight(map: &str, more: &str) -> Self {
        let mut setup = setup("annihilation", map, &format!("alarm = true\n{more}"), 1);
        setup.units.iter_mut().for_each(|unit| unit.order = StandingOrder::Hold);
        Self::of(setup)
    }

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
        for line in commands.split(';').filter(|it| !it.trim().is_empty()) {
            let side = self.mission.to_move().ok_or("the mission is over")?;
            let Order::Command(command) = parse(&self.mission.view(side), line)? else {
                panic!("{line} is no command")
            };
            let reports =
                self.mission.execute(command, Pictures::Off).map_err(|why| why.to_string())?;
            events.extend(reports.into_iter().map(|it| it.event));
        }
        Ok(events)
    }

    /// The kinds of the events that the commands bring about.
    #[track_caller]
    pub fn run(&mut self, commands: &str) -> Vec<&'static str> {
        self.attempt(commands).unwrap().iter().map(Event::kind).collect()
    }

    /// Ends the squad's turn and lets the computer play. Returns its orders, and what the squad
    /// witnesses. The squad attacks whenever it is asked.
    pub fn enemy_turn(&mut self) -> (Vec<String>, Vec<Event>) {
        let (mut orders, mut events) = (Vec::new(), self.attempt("end").unwrap());
        while let Some(side) =
            self.mission.to_move().filter(|_| self.view().clock.side == Side::Enemy)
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
