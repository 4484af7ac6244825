//! Helpers for tests in more than one module.

use serde::Serialize;
use tempfile::TempDir;

use crate::{
    ai::{Bot, Style, Tactician},
    controller::{Access, Game, Order, Session},
    dice::Dice,
    grid::Pos,
    mission::*,
    scenario::{self, Spec, Squad, file},
    store::Profile,
    text::mission::parse,
};

/// A mission from a map and any further TOML. Unless that says otherwise, everyone is an
/// Auxiliary with a pistol, 20 health and Speed 5, so that a test shows only what it is about.
pub fn setup(kind: &str, map: &str, more: &str, seed: u64) -> Setup {
    let mut document: toml::Table = more.parse().unwrap();
    let usual: toml::Table = "class = 'auxiliary'\nitems = ['pistol']\nmax_health = 20\nmorale = 8\nspeed = 5\n\
        strength = 6\nagility = 6\nendurance = 3\nskills = { light_firearms = 3, stealth = 1, blade = 1, unarmed = 1, heavy_firearms = 0 }"
        .parse()
        .unwrap();
    let units =
        document.entry("units").or_insert(toml::Table::new().into()).as_table_mut().unwrap();
    for label in map.chars().filter(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        let sheet = units.entry(label).or_insert(toml::Table::new().into()).as_table_mut().unwrap();
        for (field, value) in &usual {
            sheet.entry(field).or_insert(value.clone());
        }
    }
    document.extend([("type".into(), kind.into()), ("map".into(), map.replace(' ', "\n").into())]);
    file::read(document.to_string().as_bytes(), file::Overrides::default(), seed).unwrap()
}

/// A mission in which a test gives the commands of both sides, as text.
pub struct Trial {
    pub mission: Mission,
}

impl Trial {
    /// An annihilation. The map's rows are separated by spaces.
    pub fn new(map: &str, more: &str) -> Self {
        Self::of(setup("annihilation", map, more, 1))
    }

    pub fn of(setup: Setup) -> Self {
        Self { mission: Mission::begin(setup, Camera::Off).0 }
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
        let mut units = Side::BOTH.into_iter().flat_map(|side| self.mission.view(side).units());
        units.find(|unit| unit.label.to_string() == label).unwrap()
    }

    pub fn pos(&self, label: &str) -> (i16, i16) {
        Pos::into(self.unit(label).pos)
    }

    pub fn budget(&self, label: &str) -> (u8, u16) {
        let Budget { ap, points } = self.unit(label).budget;
        (ap.0, points.0)
    }

    pub fn notices(&self, observer: &str, other: &str) -> bool {
        self.unit(observer).notices.contains(self.unit(other).id)
    }

    pub fn strike(&self, unit: &str, target: &str, attack: Attack) -> Result<Strike, Refusal> {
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
                self.mission.execute(command, Camera::Off).map_err(|why| why.to_string())?;
            events.extend(reports.into_iter().map(|it| it.event));
        }
        Ok(events)
    }

    /// The kinds of the events that the commands bring about.
    #[track_caller]
    pub fn run(&mut self, commands: &str) -> Vec<&'static str> {
        self.attempt(commands).unwrap().iter().map(Event::kind).collect()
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

pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).unwrap()
}

pub fn reloaded<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    rmp_serde::from_slice(&bytes(value)).unwrap()
}

/// A generated mission of any type and difficulty, with any classes.
pub fn any_mission(seed: u64) -> Setup {
    let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][seed as usize % 3];
    scenario::generate(&Spec { seed, difficulty, squad: Some(Squad::Random), ..Spec::default() })
}

/// Plays well enough to reach the fighting, and at random often enough to try everything.
pub struct Erratic {
    tactician: Tactician,
    dice: Dice,
}

impl Erratic {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { tactician: Tactician::new(style, seed), dice: Dice::new(seed, "erratic") }
    }

    pub fn squad(seed: u64) -> Self {
        Self::new(Style::Bot(Bot::Tactical), seed)
    }

    pub fn decide(&mut self, view: &View) -> Command {
        if self.dice.percent(60) {
            return self.tactician.decide(view);
        }
        // By kind first, or steps and standing orders would crowd the rare actions out.
        let kind = |command: &Command| {
            if let Command::Act(_, action) = command { action.into() } else { "" }
        };
        let legal = view.legal();
        let mut kinds: Vec<&str> = legal.iter().map(kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let chosen = *self.dice.pick(&kinds).expect("a live game has a legal command");
        *self
            .dice
            .pick(&legal.into_iter().filter(|it| kind(it) == chosen).collect::<Vec<_>>())
            .unwrap()
    }
}

pub fn session_in(folder: &TempDir) -> Session {
    Session::open(profile_in(folder), Access::Own).unwrap()
}

pub fn profile_in(folder: &TempDir) -> Profile {
    Profile::locate(Some(folder.path()), "default".parse().unwrap()).unwrap()
}

/// Gives orders, separated by semicolons, as the player would.
#[track_caller]
pub fn obey(session: &mut Session, orders: &str) {
    for line in orders.split(';') {
        let order = parse(&session.mission().unwrap().view(), line).unwrap();
        session.order(order).unwrap();
    }
}

/// Lets the tactical bot finish the mission in hand.
pub fn play_out(session: &mut Session) {
    let mut bot = Tactician::new(Style::Bot(Bot::Tactical), 1);
    while session.in_progress(Game::Mission) {
        let command = bot.decide(&session.mission().unwrap().view());
        session.order(Order::Command(command)).unwrap();
    }
}
