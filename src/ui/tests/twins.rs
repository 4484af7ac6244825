//! Two games that differ only in hidden things give the same screens, JSON and text answers.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::{
    ai::GarrisonAi,
    dice::Dice,
    grid::Region,
    mission::{Action, Command, Difficulty, Floorplan, Mission, Pictures, Side, SiteKind, View},
    scenario::{Kit, Preference, Spec, generate},
    testing::{ErraticPlayer, item},
    text::{self, ReplyStyle, mission::spell},
};

/// The turns at whose start the games part.
const TURNS: [u32; 2] = [1, 3];
/// How many orders both games are then given.
const MOST_ORDERS: usize = 10;
/// This shows every difference of light, where 256 colours would round some away.
const FULL_COLOUR: &str = "colours = '24-bit'\nanimation = 'none'\nhints = false";
/// Each of these starts from the map.
const KEYS: [&str; 17] = [
    "",
    "g",
    "g q",
    "g Tab",
    "g Space l l j",
    "G w",
    ">",
    "x Tab",
    "x Space h k",
    "f",
    "f Tab Space",
    "t",
    "v v",
    "a",
    "O",
    "B",
    "m",
];

#[test]
fn on_easy_nothing_hidden_shows() {
    compare_twins_on_every_site(Difficulty::Easy);
}

#[test]
fn on_normal_nothing_hidden_shows() {
    compare_twins_on_every_site(Difficulty::Normal);
}

#[test]
fn on_hard_nothing_hidden_shows() {
    compare_twins_on_every_site(Difficulty::Hard);
}

fn compare_twins_on_every_site(difficulty: Difficulty) {
    let mut has_aimed = false;
    for (&site, index) in SiteKind::VARIANTS.iter().zip(0..) {
        let seed = 10 * difficulty as u64 + index;
        let kit = Kit([Some(item("charge")), Some(item("grenade")), None, None]);
        let setup = generate(&Spec {
            site: Preference::Exactly(site),
            difficulty,
            kit,
            ..Spec::anything(seed)
        });
        let mut real = Mission::begin(setup.clone(), Pictures::Off).0;
        let mut player = ErraticPlayer::new(seed);
        for turn in TURNS {
            play_until(&mut real, &mut player, turn);
            if real.to_move().is_none() {
                break;
            }
            let (orders, sensed) = rehearse(real.clone(), &mut ErraticPlayer::new(seed));
            let twin = real.twin_beyond(&sensed, &mut Dice::new(seed, "twin"));
            assert!(twin.scenes().unveiled.map != real.scenes().unveiled.map);
            let questions = questions(&real.view(Side::Squad), &twin.view(Side::Squad));
            let [shown, shown_of_twin] = [real.clone(), twin].map(|mission| {
                let mut sitting = Sitting::with(setup.clone(), FULL_COLOUR);
                sitting.interface.app.session.replace_mission(mission);
                everything_shown(sitting, &orders, &questions)
            });
            for ((asked, answer), (_, answer_of_twin)) in shown.iter().zip(&shown_of_twin) {
                assert!(
                    answer == answer_of_twin,
                    "{site}, turn {turn}, after {orders:?}: {asked}\n{answer}\n{answer_of_twin}"
                );
                has_aimed |= answer.contains("next target");
            }
            assert_eq!(shown.len(), shown_of_twin.len());
        }
    }
    assert!(has_aimed, "no game had an enemy to aim at");
}

fn play_until(mission: &mut Mission, player: &mut ErraticPlayer, turn: u32) {
    while let Some(side) = mission.to_move()
        && mission.view(side).clock.turn < turn
    {
        let command = player.sensibly(&mission.view(side));
        mission.execute(command, Pictures::Off).unwrap();
    }
}

/// Some orders that the squad can give now, and all the squares that it senses in the course of them.
fn rehearse(mut mission: Mission, player: &mut ErraticPlayer) -> (Vec<String>, Region) {
    let mut sensed = mission.squares_sensed();
    let mut orders = Vec::new();
    for _ in 0..MOST_ORDERS {
        let view = mission.view(Side::Squad);
        let Some(command) = next_order(&view, player) else { continue };
        let order = spell(&view, command);
        mission.execute(command, Pictures::Off).unwrap();
        while mission.to_move() == Some(Side::Enemy) {
            let reaction = GarrisonAi::default().decide(&mission.view(Side::Enemy));
            mission.execute(reaction, Pictures::Off).unwrap();
        }
        if mission.to_move().is_none() {
            break;
        }
        orders.push(order);
        sensed.unite(&mission.squares_sensed());
    }
    (orders, sensed)
}

/// A charge is set wherever one can be. Nothing is ordered that is meant to reach into the fog,
/// such as a scan, and a walk is cut to one step so that every square on it is accounted for.
fn next_order(view: &View, player: &mut ErraticPlayer) -> Option<Command> {
    let is_a_charge = |command: &Command| matches!(command, Command::Act(_, Action::Place(kind, _)) if *kind == item("charge"));
    let charge = view.legal().into_iter().find(is_a_charge);
    let Command::Act(id, action) = charge.unwrap_or_else(|| player.decide(view)) else {
        return None;
    };
    let unit = view.unit(id)?;
    let action = match action {
        Action::Go(goal) => Action::Step(unit.pos.bearing(view.route(unit, goal)?[0])?),
        _ => action,
    };
    let plan = view.plan(id, action).ok()?;
    let reaches_into_fog = matches!(
        plan.action,
        Action::Scan
            | Action::Hack(_)
            | Action::Throw(..)
            | Action::Shoot(_)
            | Action::Operate(_)
            | Action::Search(_)
    );
    (!reaches_into_fog).then_some(Command::Act(id, action))
}

/// Every question, with a route to each room of either game, and orders that are always refused.
fn questions(view: &View, twin: &View) -> Vec<String> {
    let mut lines =
        ["rooms", "doors", "map", "look", "briefing", "status"].map(String::from).to_vec();
    for unit in view.active() {
        for question in ["places", "look", "around", "watched", "targets", "actions"] {
            lines.push(format!("{question} {}", unit.label));
        }
    }
    let unit = view.active().next().unwrap().label;
    let rooms = view.brief.rooms.all().iter().chain(twin.brief.rooms.all());
    let mut goals: BTreeSet<_> = rooms.map(|room| room.name.clone()).collect();
    goals.extend((1..=4).map(|number| format!("room {number}")));
    goals.extend(["exit", "card", "grenade", "canister", "marked cabinet", "c"].map(String::from));
    let unseen = view.extent().squares().filter(|&pos| !view.known.seen.contains(pos));
    for pos in unseen.step_by(17) {
        goals.insert(pos.to_string());
        lines.push(format!("look {pos}"));
    }
    lines.extend(goals.iter().map(|goal| format!("route {unit} {goal}")));
    for enemy in 'a'..='h' {
        lines.push(format!("look {enemy}"));
        lines.push(format!("untie {unit} {enemy}"));
    }
    lines.extend(["go 1 oubliette", "march oubliette", "attack 1 z", "finish"].map(String::from));
    lines
}

/// What each order, question and key is answered with.
fn everything_shown(
    sitting: Sitting,
    orders: &[String],
    questions: &[String],
) -> Vec<(String, String)> {
    let Sitting { mut interface, mut folder } = sitting;
    let mut shown = Vec::new();
    for (style, lines) in [(ReplyStyle::Json, orders), (ReplyStyle::Sentences, questions)] {
        let mut output = Vec::new();
        let input = lines.join("\n");
        text::play(&mut interface.app.session, style, Vec::new(), input.as_bytes(), &mut output)
            .unwrap();
        let output = String::from_utf8(output).unwrap();
        shown.extend(output.lines().map(|line| (format!("{style:?}"), line.to_string())));
    }
    for keys in KEYS {
        let mut sitting = Sitting { interface: Interface::new(interface.app), folder };
        sitting.keys(keys);
        shown.push((format!("the screen after {keys:?}"), sitting.screen()));
        shown.push((
            format!("the colours after {keys:?}"),
            format!("{:?}", sitting.picture(120, 40)),
        ));
        Sitting { interface, folder } = sitting;
    }
    shown
}
