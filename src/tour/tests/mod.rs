mod course;
mod epilogue;
mod gear;
mod people;
mod properties;
mod strongholds;

use super::*;
use crate::{mission::*, scenario::strongholds::Stage};

/// What becomes of one trooper in a mission that is staged rather than played.
#[derive(Clone, Copy, PartialEq)]
enum Staged {
    /// The trooper walks out, having lost this much health.
    Walks(i32),
    Retreats,
    IsCarried,
    IsLeft,
    Dies,
}

const ALL_WELL: [Staged; 4] = [Staged::Walks(0); 4];

fn tour(seed: u64) -> Tour {
    Tour::begin(Terms { seed, ..Terms::default() })
}

fn going(tour: &Tour) -> Vec<TrooperId> {
    tour.squad().iter().map(|member| member.trooper).collect()
}

/// Takes the first of any perks and offers, and launches.
fn launch(tour: &mut Tour) -> Setup {
    while tour.stage() != TourStage::Deployed {
        tour.execute(&tour.legal()[0]).unwrap();
    }
    tour.setup().unwrap()
}

/// Brings a tour to a mission, with nothing gone wrong on the way.
fn reach(tour: &mut Tour, mission: usize) {
    while tour.mission() < mission {
        stage(tour, true, ALL_WELL);
    }
}

/// Stages a whole mission. In a stronghold, the fates come in the stage that decides it.
fn stage(tour: &mut Tour, is_won: bool, fates: [Staged; 4]) {
    if is_won {
        for _ in 1..tour.stages().len() {
            stage_one_site(tour, true, ALL_WELL);
        }
    }
    stage_one_site(tour, is_won, fates);
    assert_eq!(tour.past_missions().last().unwrap().is_won, is_won);
}

/// Launches, and has the real rules judge a mission or a stage that is as good as over.
fn stage_one_site(tour: &mut Tour, is_won: bool, fates: [Staged; 4]) {
    let mut setup = launch(tour);
    let troopers = setup.units.iter().filter(|unit| unit.role == Role::Trooper).count();
    // An annihilation of nobody is won by leaving, and a retrieval of nothing is lost by it.
    setup.brief.kind = if is_won { MissionType::Annihilation } else { MissionType::Retrieval };
    setup.units.retain(|unit| unit.side() == Side::Squad);
    setup.fires.clear();
    setup.script = Script::default();
    for unit in &mut setup.units[..troopers] {
        let Label::Trooper(number) = unit.label else { panic!("{unit:?}") };
        (unit.life, unit.place) = match fates[usize::from(number) - 1] {
            Staged::Walks(wounds) => {
                unit.health.change(-wounds);
                (Life::Conscious, Place::Left)
            }
            Staged::Retreats => {
                unit.condition.has_retreated = true;
                (Life::Conscious, Place::Left)
            }
            Staged::IsCarried => (Life::Unconscious, Place::Left),
            Staged::IsLeft => (Life::Unconscious, Place::OnSite),
            Staged::Dies => (Life::Dead, Place::OnSite),
        };
        if unit.life != Life::Conscious {
            unit.kit.shed(|kind| kind.is_gear() && unit.life != Life::Dead);
        }
    }
    if is_won {
        for hostage in &mut setup.units[troopers..] {
            hostage.condition.bound = false;
            hostage.place = Place::Left;
        }
    }
    let mission = Mission::begin(setup, Pictures::Off).0;
    let mut view = mission.view(Side::Squad);
    view.progress.target_down = is_won && tour.stage_in_hand() == Some(Stage::Lair);
    tour.conclude(&view, |_| CombatRecord::default());
}

/// Has the bot play a mission to its end, and returns it.
fn fought(setup: Setup) -> Mission {
    let mut squad = crate::ai::BotPlayer::new(crate::ai::Bot::Tactical, 1);
    let mut garrison = crate::ai::GarrisonAi::default();
    let mut mission = Mission::begin(setup, Pictures::Off).0;
    while let Some(side) = mission.to_move() {
        let view = mission.view(side);
        assert!(view.clock.turn < 200, "{} has stalled", view.brief.name);
        let command =
            if side == Side::Squad { squad.decide(&view) } else { garrison.decide(&view) };
        mission.execute(command, Pictures::Off).unwrap();
    }
    mission
}

fn sorted(kinds: impl IntoIterator<Item = ItemKind>) -> Vec<ItemKind> {
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort();
    kinds
}

fn owned(tour: &Tour) -> Vec<ItemKind> {
    let drawn = tour.squad().iter().flat_map(|member| &member.extras);
    sorted(tour.store().iter().chain(drawn).copied())
}
