//! The epilogue says only what happened.

use super::*;
use crate::dice::Dice;

/// Stages a whole tour in which anything may befall anyone.
fn eventful(seed: u64) -> Tour {
    let mut tour = tour(seed);
    let dice = &mut Dice::new(seed, "fates");
    let fates = [
        Staged::IsCarried,
        Staged::IsLeft,
        Staged::Dies,
        Staged::Walks(2),
        Staged::Walks(0),
        Staged::Walks(0),
    ];
    while tour.ending().is_none() {
        assert_eq!(tour.epilogue(), []);
        if let Some(rescue) = tour.offers().iter().position(|offer| !offer.captives().is_empty())
            && dice.percent(60)
        {
            tour.execute(&Order::Choose(rescue)).unwrap();
        }
        let [second, third, fourth] = [(); 3].map(|()| *dice.pick(&fates).unwrap());
        stage(&mut tour, dice.percent(85), [Staged::Walks(0), second, third, fourth]);
    }
    tour
}

#[test]
fn everyone_has_a_paragraph_and_each_claim_in_it_is_in_the_history() {
    let mut claims_made = [0; 8];
    for seed in 0..crate::testing::cases(12, 200) {
        let mut tour = eventful(seed);
        tour.roster.push(Trooper::roll(
            Class::MEDIC,
            1,
            &tour.roster,
            &mut Dice::new(seed, "idle"),
        ));
        let epilogue = tour.epilogue();
        assert_eq!(epilogue.len(), tour.roster().count());
        for (id, story) in epilogue {
            let trooper = tour.trooper(id);
            let missions = tour.past_missions();
            let results = || {
                missions
                    .iter()
                    .flat_map(|mission| &mission.squad)
                    .filter(|result| result.trooper == id)
            };
            let rescues = missions.iter().filter(|mission| {
                mission.freed.contains(&id) && mission.offer.captives().contains(&id)
            });
            let is_dead = matches!(trooper.state, TrooperState::Dead { .. });
            let lives = results().count() > 0 && !is_dead;
            let is_won = tour.ending() == Some(TourEnding::Won);
            let was_at_the_end =
                missions.last().unwrap().squad.iter().any(|result| result.trooper == id);
            let claims = [
                ("never sent", usize::from(results().count() == 0)),
                (
                    "brought to safety",
                    results().filter(|result| matches!(result.fate, Fate::CarriedOut(_))).count(),
                ),
                ("left behind", results().filter(|result| result.fate == Fate::Captured).count()),
                ("came for them", rescues.count()),
                ("saw the war won", usize::from(lives && is_won)),
                ("fought in the last battle", usize::from(lives && is_won && was_at_the_end)),
                ("came home alive", usize::from(lives && !is_won)),
                (&*format!("{} was ", trooper.name), usize::from(is_dead)),
            ]
            .map(|(words, times)| (story.matches(words).count(), times));
            for (index, (said, happened)) in claims.into_iter().enumerate() {
                assert_eq!(said, happened, "claim {index} in: {story}");
                claims_made[index] += said;
            }
            assert!(
                results().count() == 0
                    || story.contains(&format!("on {} mission", results().count()))
            );
            assert!(!story.contains("last blow") && !story.contains("defeated"), "{story}");
            for (other, comrade) in tour.roster() {
                let went = |mission: &PastMission, id| {
                    mission.squad.iter().any(|result| result.trooper == id)
                };
                let shared = missions
                    .iter()
                    .filter(|mission| went(mission, id) && went(mission, other))
                    .count();
                if story.contains(&format!("with {}", comrade.name)) {
                    assert!(story.contains(&format!("shared {shared} missions")), "{story}");
                }
            }
        }
    }
    assert!(claims_made.iter().all(|&count| count > 0), "{claims_made:?}");
}

#[test]
fn a_feat_is_told_of_the_trooper_who_did_it() {
    let mut tour = eventful(0);
    let (name, squad) = (tour.history[0].name.clone(), &mut tour.history[0].squad);
    squad[0].felled.push(Foe::Choir.leader());
    squad[1].put_out = 5;
    let [slayer, hero] = [squad[0].trooper, squad[1].trooper];
    for (id, story) in tour.epilogue() {
        assert_eq!(story.contains("struck the last blow against the Prophet"), id == slayer);
        assert_eq!(story.contains(&format!("At {name} they defeated 5 enemies")), id == hero);
    }
}
