//! What holds whatever is ordered.

use rayon::prelude::*;

use super::*;
use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    dice::Dice,
    testing::reloaded,
};

fn owned(tour: &Tour) -> Vec<ItemKind> {
    let drawn = tour.squad().iter().flat_map(|berth| &berth.extras);
    sorted(tour.store().iter().chain(drawn).copied())
}

fn sorted(kinds: impl IntoIterator<Item = ItemKind>) -> Vec<ItemKind> {
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort();
    kinds
}

fn fight(tour: &mut Tour) {
    let setup = tour.setup().unwrap();
    let (mut squad, mut garrison) = (BotPlayer::new(Bot::Tactical, 1), GarrisonAi::default());
    let mut mission = Mission::begin(setup, Pictures::Off).0;
    while let Some(side) = mission.to_move() {
        let view = mission.view(side);
        assert!(view.clock.turn < 200);
        let command =
            if side == Side::Squad { squad.decide(&view) } else { garrison.decide(&view) };
        mission.execute(command, Pictures::Off).unwrap();
    }
    let (view, before) = (mission.view(Side::Squad), tour.clone());
    tour.conclude(&view, |_| Account::default());
    let (sortie, once) = (tour.sorties().last().unwrap().clone(), tour.clone());
    tour.conclude(&view, |_| Account::default());
    assert!(*tour == once);

    let (came_in, went_out) =
        ([owned(&before), sortie.gained.clone()], [owned(tour), sortie.spent.clone()]);
    assert_eq!(sorted(came_in.concat()), sorted(went_out.concat()));
    let home = view.units().filter(|it| it.place == Place::Left).flat_map(|it| it.kit.all());
    let prizes = usize::from(sortie.is_won && matches!(sortie.offer.prize, Some(Prize::Item(_))));
    assert!(sortie.gained.len() <= home.count() + prizes);
    assert_eq!(tour.supply(), before.supply().plus(sortie.pay));
    assert_eq!(tour.roster.len(), before.roster.len() + usize::from(sortie.drafted));
    assert!(before.fallen().all(|dead| tour.fallen().any(|it| it == dead)));
}

#[test]
fn no_item_or_trooper_is_made_or_lost_and_a_reload_changes_nothing() {
    (0..24).into_par_iter().for_each(|seed| {
        let detachment = Detachment::all().cycle().nth(seed as usize).unwrap();
        let mut tour = Tour::begin(Terms {
            seed,
            detachment,
            tier: Tier(seed as u8 % 11),
            ..Terms::default()
        });
        let mut dice = Dice::new(seed, "orders");
        while let Some(order) = dice.pick(&tour.legal()).cloned() {
            let (mut had, mut twin) = (owned(&tour), reloaded(&tour));
            let people = tour.roster.len() + usize::from(order == Order::Hire);
            tour.execute(&order).and(twin.execute(&order)).unwrap();
            if let Order::Buy(kind) = order {
                had.push(kind);
            }
            assert!(twin == tour && owned(&tour) == sorted(had) && tour.roster.len() == people);
            if order == Order::Launch {
                for (berth, unit) in tour.squad().iter().zip(tour.setup().unwrap().units) {
                    assert!(
                        berth.extras.iter().all(|&kind| unit.kit.has(kind))
                            && unit.kit.all().count() > 0
                    );
                }
                fight(&mut tour);
            }
            let names =
                std::collections::BTreeSet::from_iter(tour.roster.iter().map(|it| &it.name));
            assert!(
                tour.is_sound()
                    && names.len() == tour.roster.len()
                    && tour.ready().count() <= MOST_READY
            );
        }
        assert!(tour.ending().is_some());
    });
}
