//! Helpers for tests in more than one module.

mod erratic;
mod trial;

use std::{path::Path, sync::Arc, time::SystemTime};

use serde::Serialize;
use tempfile::TempDir;

pub use erratic::Erratic;
pub use trial::Trial;

use crate::{
    ai::{Bot, BotPlayer},
    clock::{ManualClock, SystemClock},
    controller::{Access, Order, Session},
    mission::{Command, Difficulty, ItemKind, Setup},
    scenario::{self, Spec, Squad, file},
    store::{Profile, StoragePath, StoreError},
    text::mission::parse,
    tour::Day,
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
        let class =
            sheet.get("class").and_then(|it| it.as_str()?.parse::<crate::mission::Class>().ok());
        for (field, value) in usual.iter().filter(|_| !class.is_some_and(|it| it.is_exotic())) {
            sheet.entry(field).or_insert(value.clone());
        }
    }
    document.extend([("type".into(), kind.into()), ("map".into(), map.replace(' ', "\n").into())]);
    file::read(document.to_string().as_bytes(), file::Overrides::default(), seed).unwrap()
}

pub fn item(id: &str) -> ItemKind {
    id.parse().unwrap()
}

pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

pub fn reloaded<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    bincode::serde::decode_from_slice(&bytes(value), bincode::config::standard()).unwrap().0
}

/// A generated mission of any type and difficulty, with any classes. From seed 12 on, two in three
/// have any site, foe, twist and kit too.
pub fn any_mission(seed: u64) -> Setup {
    let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][seed as usize % 3];
    let is_plain = seed < 12 || (seed / 3).is_multiple_of(3);
    let world = if is_plain { Spec::default() } else { Spec::anything(seed) };
    scenario::generate(&Spec { seed, difficulty, squad: Some(Squad::Random), ..world })
}

pub fn session_in(folder: &TempDir) -> Session {
    open_session(profile_in(folder), Access::Own).unwrap()
}

pub fn open_session(profile: Profile, access: Access) -> Result<Session, StoreError> {
    Session::open(profile, access, Arc::new(SystemClock::start()))
}

/// A session whose time moves only when the test moves it.
pub fn session_at(start: SystemTime, profile: Profile) -> (Session, Arc<ManualClock>) {
    let clock = Arc::new(ManualClock::starting_at(start));
    (Session::open(profile, Access::Own, clock.clone()).unwrap(), clock)
}

pub fn on_disk(path: impl AsRef<Path>) -> StoragePath {
    StoragePath::on_disk(path.as_ref())
}

pub fn today() -> Day {
    Day::at(SystemTime::now())
}

pub fn profile_in(folder: &TempDir) -> Profile {
    Profile::locate(Some(folder.path()), "default".parse().unwrap()).unwrap()
}

/// Gives orders, separated by semicolons, as the player would.
#[track_caller]
pub fn obey(session: &mut Session, orders: &str) {
    for line in orders.split(';') {
        let order = parse(&session.games.mission().unwrap().view(), line).unwrap();
        session.order(order).unwrap();
    }
}

/// Lets the tactical bot finish the mission in hand.
pub fn play_out(session: &mut Session) {
    let mut bot = BotPlayer::new(Bot::Tactical, 1);
    while session.games.is_mid_mission() {
        let command = bot.decide(&session.games.mission().unwrap().view());
        // A player's long move takes the careful way, which can be too long for the bot's.
        let done = session.order(Order::Command(command));
        done.or_else(|_| session.order(Order::Command(Command::EndTurn))).unwrap();
    }
}
