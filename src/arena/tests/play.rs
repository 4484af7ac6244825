//! Properties that hold through whole matches on generated boards.

use super::*;
use crate::testing::{bytes, reloaded};

/// Makes a match of any size, goal and number of seats, with random teams.
fn any_match(seed: u64) -> Match {
    let mut dice = Dice::new(seed, "any");
    let size = format!("{}x{}", dice.between(8, 32), dice.between(8, 20)).parse().unwrap();
    let goal = [Goal::Elimination, Goal::Summit, Goal::Captain][seed as usize % 3];
    let mut setup = Setup { size, goal, bank: dice.between(1, 19) as usize, ..Setup::new(seed) };
    for _ in 0..dice.between(2, 4) {
        setup.seat(Player::Computer);
    }
    Match::begin(setup).unwrap().0
}

#[track_caller]
fn assert_each_unit_has_an_open_square(game: &Match) {
    for unit in game.fighters() {
        assert_eq!(game.fighter_at(unit.pos), Some(unit));
        assert!(!game.board()[unit.pos].feature.is_solid());
    }
}

#[test]
fn random_play_is_never_refused_always_ends_and_survives_a_reload_after_every_command() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed, "play");
        let mut unbroken = any_match(seed);
        let mut broken = unbroken.clone();
        while unbroken.outcome().is_none() {
            let command = if dice.percent(50) {
                computer::decide(&unbroken)
            } else {
                *dice.pick(&unbroken.legal()).unwrap()
            };
            assert_eq!(unbroken.execute(command).unwrap(), broken.execute(command).unwrap());
            broken = reloaded(&broken);
            assert!(bytes(&broken) == bytes(&unbroken), "seed {seed}");
            assert!(unbroken.is_sound(), "seed {seed}");
            assert!(unbroken.clock().round < 200, "seed {seed}");
            assert_each_unit_has_an_open_square(&unbroken);
        }
    }
}

#[test]
fn every_corner_of_a_board_is_the_same() {
    for seed in 0..100 {
        let board = any_match(seed).board().clone();
        let Size { width, height } = board.size();
        for (Pos { x, y }, square) in board.iter() {
            assert_eq!(board[Pos::new(width - 1 - x, y)], square, "seed {seed}");
            assert_eq!(board[Pos::new(x, height - 1 - y)], square, "seed {seed}");
        }
    }
}

#[test]
fn allies_start_in_one_corner_however_crowded_and_sides_start_apart() {
    let begin = |size, units, sides: &[u8], seed| {
        let team = Team { units: vec![Build::of(talents("swing")); units], ..Team::blank() };
        let seats =
            sides.iter().map(|&side| Seat::new(Player::Human, Side(side), team.clone())).collect();
        Match::begin(Setup { size: BoardSize::square(size), seats, ..Setup::new(seed) }).unwrap().0
    };
    for sides in [&[1, 1, 2, 2][..], &[1, 2, 1, 2], &[1, 2, 2], &[3, 1, 2, 1], &[1, 2, 2, 2]] {
        let roomy = begin(16, 4, sides, 1);
        for a in roomy.fighters() {
            for b in roomy.fighters() {
                assert_eq!(a.pos.distance(b.pos) <= 4, roomy.are_friends(a, b), "{sides:?}");
            }
        }
        for seed in 0..20 {
            let crowded = begin(8, 9, sides, seed);
            assert_eq!(crowded.fighters().len(), 9 * sides.len());
            assert_each_unit_has_an_open_square(&crowded);
        }
    }
}

#[test]
fn the_summary_accounts_for_every_hp_and_every_fall() {
    let total_hp = |units: &[Fighter]| units.iter().map(|unit| unit.hp).sum::<i32>();
    for mut game in (0..12).map(any_match) {
        let start = game.fighters().to_vec();
        while game.execute(computer::decide(&game)).is_ok() {}
        let (mut dealt, mut taken, mut healed) = (0, 0, 0);
        for unit in &start {
            let deeds = game.deeds(unit.id);
            assert_eq!(deeds.fell.is_some(), game.fighter(unit.id).is_none());
            dealt += i32::from(deeds.dealt);
            taken += i32::from(deeds.taken);
            healed += i32::from(deeds.healed);
        }
        assert!(dealt <= taken);
        // Those who leave with their captain take their HP with them.
        if game.goal != Goal::Captain {
            assert_eq!(total_hp(&start) - taken + healed, total_hp(game.fighters()));
        }
    }
}

#[test]
fn the_threats_shown_take_in_every_move_and_attack_that_is_then_legal() {
    let mut attacks = 0;
    for mut game in (0..8).map(any_match) {
        let mut threats = None;
        while game.clock().round < 6
            && let Some(unit) = game.active()
        {
            if game.is_between_turns() {
                // Whatever the start of its turn does to a unit is done by now, and would count twice.
                let is_unchanged = unit.turn_start_rows().next().is_none();
                threats = is_unchanged.then(|| game.threats([unit]));
            }
            if let Some(threats) = &threats {
                for command in game.legal() {
                    match command {
                        Command::Move(to) if !game.turn().acted => {
                            assert!(threats.moves.contains(to))
                        }
                        Command::Use(name, at)
                            if unit.kit.action(name).unwrap().spec.is_attack() =>
                        {
                            assert!(threats.strikes.contains(at));
                            attacks += 1;
                        }
                        _ => {}
                    }
                }
            }
            game.execute(computer::decide(&game)).unwrap();
        }
    }
    assert!(attacks > 100, "{attacks}");
}
