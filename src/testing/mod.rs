//! Helpers for tests in more than one module.

mod erratic;
mod trial;

use std::{path::Path, sync::Arc, time::SystemTime};

use serde::Serialize;
use tempfile::TempDir;

pub use erratic::ErraticPlayer;
pub use trial::Trial;

use crate::{
    ai::{Bot, BotPlayer},
    clock::{ManualClock, SystemClock},
    controller::{Access, Order, Session},
    mission::{Class, Command, Difficulty, ItemKind, Setup},
    scenario::{self, Spec, Squad, file},
    store::{Memory, Profile, StoragePath, StoreError},
    text::mission::parse,
    tour::Day,
};

/// What a unit's sheet says where a test says nothing, so that the test shows only what it is about.
const USUAL_SHEET: &str = "
    class = 'auxiliary'
    items = ['pistol']
    max_health = 20
    morale = 8
    speed = 5
    strength = 6
    agility = 6
    endurance = 3
    skills = { light_firearms = 3, stealth = 1, blade = 1, unarmed = 1, heavy_firearms = 0 }
";

/// Says how many cases a long test tries. `CADRE_SOAK=1` asks for the larger number, as CI does.
pub fn cases(quick: u64, soak: u64) -> u64 {
    if std::env::var_os("CADRE_SOAK").is_some() { soak } else { quick }
}

/// Reads a mission of type `kind` from a map, whose rows are separated by spaces, and `more` lines of a
/// mission file. Units are filled in from [`USUAL_SHEET`], unless they are of a foe's own kinds.
pub fn setup(kind: &str, map: &str, more: &str, seed: u64) -> Setup {
    let mut document: toml::Table = more.parse().unwrap();
    document.insert("type".into(), kind.into());
    document.insert("map".into(), map.replace(' ', "\n").into());
    let units = table_under(&mut document, "units");
    for label in map.chars().filter(|sign| sign.is_ascii_lowercase() || sign.is_ascii_digit()) {
        fill_in_sheet(table_under(units, &label.to_string()));
    }
    file::read(document.to_string().as_bytes(), file::Overrides::default(), seed).unwrap()
}

fn table_under<'a>(parent: &'a mut toml::Table, key: &str) -> &'a mut toml::Table {
    parent.entry(key).or_insert(toml::Table::new().into()).as_table_mut().unwrap()
}

fn fill_in_sheet(sheet: &mut toml::Table) {
    let class = sheet.get("class").and_then(|name| name.as_str()?.parse::<Class>().ok());
    if class.is_some_and(Class::is_exotic) {
        return;
    }
    for (field, value) in USUAL_SHEET.parse::<toml::Table>().unwrap() {
        sheet.entry(field).or_insert(value);
    }
}

pub fn item(id: &str) -> ItemKind {
    id.parse().unwrap()
}

/// Encodes a value as a save would, so that two states can be compared.
pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

/// Returns what a value becomes when it is saved and loaded.
pub fn reloaded<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    bincode::serde::decode_from_slice(&bytes(value), bincode::config::standard()).unwrap().0
}

/// A generated mission of any type and difficulty, with any classes. From seed 12 on, two in three
/// have any site, foe, twist and kit too.
pub fn any_mission(seed: u64) -> Setup {
    let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][seed as usize % 3];
    let is_plain = seed < 12 || (seed / 3).is_multiple_of(3);
    let world = if is_plain { Spec::training(0) } else { Spec::anything(seed) };
    scenario::generate(&Spec { seed, difficulty, squad: Some(Squad::Random), ..world })
}

pub fn session_in(folder: &TempDir) -> Session {
    open_session(profile_in(folder), Access::Own).unwrap()
}

pub fn session_in_memory(files: &Memory) -> Session {
    let folder = StoragePath::new(Arc::new(files.clone()), "profile");
    open_session(Profile::alone(folder, "ada".parse().unwrap()), Access::Own).unwrap()
}

pub fn open_session(profile: Profile, access: Access) -> Result<Session, StoreError> {
    Session::open(profile, access, Arc::new(SystemClock::start()))
}

/// Opens a session whose time moves only when the test moves it.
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
pub fn give_orders(session: &mut Session, orders: &str) {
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
        if session.order(Order::Command(command)).is_err() {
            session.order(Order::Command(Command::EndTurn)).unwrap();
        }
    }
}
