mod course;
mod people;
mod properties;

use super::*;
use crate::mission::*;

/// What becomes of one trooper in a mission that is staged rather than played.
#[derive(Clone, Copy, PartialEq)]
enum Staged {
    /// The trooper walks out, having lost this much health.
    Walks(i32),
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

/// Launches, and has the real rules judge a mission that is as good as over.
fn stage(tour: &mut Tour, is_won: bool, fates: [Staged; 4]) {
    let mut setup = launch(tour);
    let exit = setup.terrain.squares_where(|ground| ground == Terrain::EXIT).next().unwrap();
    let door = exit.sides().find(|&pos| setup.terrain.terrain(pos).is_walkable()).unwrap();
    // An annihilation of nobody is won by leaving, and a retrieval of nothing is lost by it.
    setup.brief.kind = if is_won { MissionType::Annihilation } else { MissionType::Retrieval };
    setup.units.retain(|unit| unit.side() == Side::Squad);
    setup.fires.clear();
    setup.script = Script::default();
    for (unit, fate) in setup.units.iter_mut().zip(fates) {
        (unit.life, unit.place) = match fate {
            Staged::Walks(wounds) => {
                unit.health.change(-wounds);
                (Life::Conscious, Place::Left)
            }
            Staged::IsCarried => (Life::Unconscious, Place::Left),
            Staged::IsLeft => (Life::Unconscious, Place::OnSite),
            Staged::Dies => (Life::Dead, Place::OnSite),
        };
        if unit.life != Life::Conscious {
            unit.kit = Inventory::default();
            unit.pos = door;
        }
    }
    if is_won {
        for hostage in &mut setup.units[SQUAD..] {
            hostage.condition.bound = false;
            hostage.place = Place::Left;
        }
    }
    let mission = Mission::begin(setup, Pictures::Off).0;
    tour.conclude(&mission.view(Side::Squad), |_| CombatRecord::default());
    assert_eq!(tour.past_missions().last().unwrap().is_won, is_won);
}
