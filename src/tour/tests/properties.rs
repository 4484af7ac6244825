//! What holds whatever is ordered.

use rayon::prelude::*;

use super::*;
use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    dice::Dice,
    testing::reloaded,
};

fn owned(tour: &Tour) -> Vec<ItemKind> {
    let drawn = tour.squad().iter().flat_map(|member| &member.extras);
    sorted(tour.store().iter().chain(drawn).copied())
}

fn sorted(kinds: impl IntoIterator<Item = ItemKind>) -> Vec<ItemKind> {
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort();
    kinds
}

fn fight(tour: &mut Tour) {
    let setup = tour.setup().unwrap();
    let mut squad = BotPlayer::new(Bot::Tactical, 1);
    let mut garrison = GarrisonAi::default();
    let mut mission = Mission::begin(setup, Pictures::Off).0;
    while let Some(side) = mission.to_move() {
        let view = mission.view(side);
        assert!(view.clock.turn < 200);
        let command =
            if side == Side::Squad { squad.decide(&view) } else { garrison.decide(&view) };
        mission.execute(command, Pictures::Off).unwrap();
    }
    let view = mission.view(Side::Squad);
    let before = tour.clone();
    tour.conclude(&view, |_| CombatRecord::default());
    let last = tour.past_missions().last().unwrap().clone();
    let once = tour.clone();
    tour.conclude(&view, |_| CombatRecord::default());
    assert!(*tour == once);

    let came_in = [owned(&before), last.gained.clone()];
    let went_out = [owned(tour), last.spent.clone()];
    assert_eq!(sorted(came_in.concat()), sorted(went_out.concat()));
    let home =
        view.units().filter(|unit| unit.place == Place::Left).flat_map(|unit| unit.kit.all());
    let prizes = usize::from(last.is_won && matches!(last.offer.prize, Some(Prize::Item(_))));
    assert!(last.gained.len() <= home.count() + prizes);
    assert_eq!(tour.supply(), before.supply().plus(last.pay));
    assert_eq!(tour.roster.len(), before.roster.len() + usize::from(last.drafted));
    assert!(before.fallen().all(|dead| tour.fallen().any(|other| other == dead)));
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
            assert!(twin == tour && owned(&tour) == sorted(had) && tour.roster.len() == people);
            if order == Order::Launch {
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
