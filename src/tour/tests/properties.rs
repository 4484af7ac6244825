//! What holds whatever is ordered.

use rayon::prelude::*;

use super::*;
use crate::{dice::Dice, testing::reloaded};

fn fight(tour: &mut Tour) {
    let mission = fought(tour.setup().unwrap());
    let view = mission.view(Side::Squad);
    let before = tour.clone();
    tour.conclude(&view, |_| CombatRecord::default());
    let once = tour.clone();
    tour.conclude(&view, |_| CombatRecord::default());
    assert!(*tour == once);
    if tour.stage() == TourStage::BetweenStages {
        return check_the_next_stage(tour, &view);
    }
    let last = tour.past_missions().last().unwrap().clone();

    let came_in = [owned(&before), last.gained.clone()];
    let went_out = [owned(tour), last.spent.clone()];
    assert_eq!(sorted(came_in.concat()), sorted(went_out.concat()));
    let home =
        view.units().filter(|unit| unit.place == Place::Left).flat_map(|unit| unit.kit.all());
    let prizes = usize::from(last.is_won && matches!(last.offer.prize, Some(Prize::Item(_))));
    assert!(last.gained.len() <= home.count() + prizes + usize::from(last.met_bonus));
    assert_eq!(tour.supply(), before.supply().plus(last.pay));
    assert_eq!(tour.roster.len(), before.roster.len() + usize::from(last.drafted));
    assert!(before.fallen().all(|dead| tour.fallen().any(|other| other == dead)));
}

/// Whoever came out goes on, with what they came out with, and nobody else does.
fn check_the_next_stage(tour: &Tour, left: &View) {
    let outline = |unit: &Unit| {
        let kit = unit.kit.all().map(|item| item.kind).filter(|&kind| kind != ItemKind::CARD);
        (unit.label, unit.name.clone(), sorted(kit))
    };
    let came_out = left.units().filter(|unit| unit.place == Place::Left && unit.life != Life::Dead);
    let mut expected = Vec::from_iter(came_out.map(outline));
    let next = tour.setup().unwrap();
    let going_on: Vec<_> = next.units.iter().filter(|unit| unit.side() == Side::Squad).collect();
    if tour.stage_in_hand() == Some(Stage::LastStand) && tour.beaten_foes().contains(&Foe::Raiders)
    {
        for ((_, _, kit), unit) in expected.iter_mut().zip(&going_on) {
            if unit.kit.all().count() > kit.len() {
                *kit = sorted(kit.iter().copied().chain([ItemKind::GRENADE]));
            }
        }
    }
    assert_eq!(Vec::from_iter(going_on.into_iter().map(outline)), expected);
}

#[test]
fn no_item_or_trooper_is_made_or_lost_and_a_reload_changes_nothing() {
    (0..crate::testing::cases(4, 24)).into_par_iter().for_each(|seed| {
        let detachment = Detachment::all().cycle().nth(seed as usize).unwrap();
        let mut tour = Tour::begin(Terms {
            seed,
            detachment,
            tier: Tier(seed as u8 % 11),
            ..Terms::default()
        });
        let mut dice = Dice::new(seed, "orders");
        while let Some(order) = dice.pick(&tour.legal()).cloned() {
            let mut had = owned(&tour);
            let mut twin = reloaded(&tour);
            let people = tour.roster.len() + usize::from(order == Order::Hire);
            tour.execute(&order).and(twin.execute(&order)).unwrap();
            if let Order::Buy(kind) = order {
                had.push(kind);
            }
            assert!(twin == tour);
            if order == Order::Withdraw {
                let last = tour.past_missions().last().unwrap();
                assert_eq!(
                    sorted([had, last.gained.clone()].concat()),
                    sorted([owned(&tour), last.spent.clone()].concat())
                );
                continue;
            }
            assert!(owned(&tour) == sorted(had) && tour.roster.len() == people);
            if order == Order::Launch && tour.stage_number() > Some(1) {
                fight(&mut tour);
            } else if order == Order::Launch {
                for (member, unit) in tour.squad().iter().zip(tour.setup().unwrap().units) {
                    assert!(
                        member.extras.iter().all(|&kind| unit.kit.has(kind))
                            && unit.kit.all().count() > 0
                    );
                }
                fight(&mut tour);
            }
            let names = std::collections::BTreeSet::from_iter(
                tour.roster.iter().map(|trooper| &trooper.name),
            );
            assert!(
                tour.is_sound()
                    && names.len() == tour.roster.len()
                    && tour.ready().count() <= MOST_READY
            );
        }
        assert!(tour.ending().is_some());
    });
}
