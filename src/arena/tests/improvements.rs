//! Talents that change something else: a parent's action, or the moves of others.

use super::*;
use crate::arena::talents::effects::Affected;

#[test]
fn an_improvement_changes_its_parents_action_adds_none_and_answers_to_either_name() {
    for improver in Talent::all().filter(|talent| talent.spec().improves.is_some()) {
        let with = Kit::from(improver.lineage());
        let without = Kit::from(improver.parent().unwrap().lineage());
        let ([after], [before]) = (with.actions(), without.actions()) else { panic!("{improver}") };
        assert_ne!(after.spec.to_string(), before.spec.to_string(), "{improver}");
        let at = if after.spec.is_attack() { (4, 3) } else { (3, 3) };
        let game = Stage::duel(&lineage(improver).join(" "), 1, "").begin(1);
        let fought = |name: &Talent| game.clone().execute(Command::Use(*name, at.into())).unwrap();
        assert!(improver.lineage().iter().all(|name| fought(name) == fought(&improver)));
        assert!(
            game.legal()
                .iter()
                .all(|order| !matches!(order, Command::Use(name, _) if *name != improver))
        );
    }
}

#[test]
fn a_flamethrower_grows_longer_and_stronger_and_needs_more_calm() {
    let stages = ["flamethrower", "spitter flamethrower", "flamethrower spitter plasma_beam"]
        .map(|names| Kit::from(talents(names)).actions()[0].spec);
    assert_eq!(stages.map(|spec| spec.to_band.unwrap()), [Band::High, Band::Moderate, Band::Low]);
    for pair in stages.windows(2) {
        assert!(pair[0].range < pair[1].range);
        assert!(pair[0].damage.unwrap().high < pair[1].damage.unwrap().high);
    }
}

#[test]
fn concussion_trades_the_splash_for_two_damage_and_a_knock_back() {
    let stage = Stage::duel("bomb many_little_fires concussion", 2, "").with(1, "", (5, 4));
    let (game, fight) = stage.fight("bomb", (5, 3), all_hit);
    let struck = game.fighter(B1).unwrap();
    assert_eq!((fight.exchanges.len(), struck.hp, struck.pos), (1, 1, Pos::new(6, 3)));
}

#[test]
fn an_improvement_that_was_not_bought_is_not_a_name_for_the_action() {
    let game = Stage::duel("flamethrower", 1, "").begin(1);
    assert_eq!(check(&game, using("spitter", (4, 3))), Err(ArenaRefusal::Lacks(talent("spitter"))));
}

#[test]
fn a_wind_changes_the_moves_of_those_it_is_meant_for_as_far_as_it_blows_and_does_not_stack() {
    let winds: Vec<_> =
        Talent::all().filter_map(|talent| Some((talent, talent.spec().wind?))).collect();
    assert!(winds.iter().any(|(_, wind)| wind.by > 0) && winds.iter().any(|(_, wind)| wind.by < 0));
    for (talent, wind) in winds {
        let farthest = |seat, gap: i32| {
            let x = 8 - gap as i16;
            let mut stage = Stage::duel("", 12, "").with(seat, &talent.id(), (x, 3)).with(
                seat,
                &talent.id(),
                (x, 4),
            );
            stage.fighters[0].pos = Pos::new(8, 3);
            stage.fighters[1].pos = Pos::new(0, 7);
            let game = stage.begin(1);
            game.destinations(game.active().unwrap())
                .iter()
                .map(|(pos, _)| i32::from(pos.x) - 8)
                .max()
                .unwrap()
        };
        let seat = u8::from(wind.on == Affected::Opponents);
        assert_eq!(farthest(seat, wind.within), ARENA.base_move + wind.by, "{talent}");
        assert_eq!([farthest(seat, wind.within + 1), farthest(1 - seat, 1)], [ARENA.base_move; 2]);
    }
}

#[test]
fn a_tailwind_carries_a_friend_and_never_hurts_it() {
    let stage = Stage::duel("tailwind", 9, "").with(0, "", (4, 3)).ground((6, 3), 1, Feature::Rock);
    let friend = stage.fight("tailwind", (4, 3), all_hit).0.fighter_at(Pos::new(5, 3)).cloned();
    assert_eq!(friend.map(|unit| unit.hp), Some(ARENA.base_hp));
}

#[test]
fn a_token_adds_two_hp_at_most_and_no_unit_has_more_than_seven() {
    let hp = |talents| Build::of(talents).starting_fighter().hp;
    assert!(Talent::all().all(|talent| hp(vec![talent]) <= 3 + 2));
    assert_eq!(hp(talents("swing veteran bulwark brute stone_skin")), 7);
}
