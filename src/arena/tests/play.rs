use super::*;
use crate::testing::{bytes, reloaded};

/// Any size, goal and number of seats, with random teams.
fn any_match(seed: u64) -> Match {
    let mut dice = Dice::new(seed, "any");
    let size = format!("{}x{}", dice.between(8, 32), dice.between(8, 20)).parse().unwrap();
    let goal = [Goal::Elimination, Goal::Summit, Goal::Captain][seed as usize % 3];
    let mut setup = Setup { size, goal, bank: dice.between(1, 19) as usize, ..Setup::new(seed) };
    (0..dice.between(2, 4)).for_each(|_| setup.seat(Player::Computer));
    Match::begin(setup).unwrap().0
}

#[test]
fn random_play_is_never_refused_always_ends_and_survives_a_reload_after_every_command() {
    for seed in 0..30 {
        let (mut unbroken, mut dice) = (any_match(seed), Dice::new(seed, "play"));
        let mut broken = unbroken.clone();
        while unbroken.outcome().is_none() {
            let command = if dice.percent(50) {
                computer::decide(&unbroken)
            } else {
                *dice.pick(&unbroken.legal()).unwrap()
            };
            assert_eq!(unbroken.execute(command).unwrap(), broken.execute(command).unwrap());
            broken = reloaded(&broken);
            assert!(
                bytes(&broken) == bytes(&unbroken)
                    && unbroken.is_sound()
                    && unbroken.clock().round < 200,
                "seed {seed}"
            );
            let units = unbroken.fighters();
            assert!(units.iter().all(|it| unbroken.fighter_at(it.pos) == Some(it)
                && !unbroken.board()[it.pos].feature.is_solid()));
        }
    }
}

#[test]
fn every_corner_of_a_board_is_the_same() {
    for seed in 0..100 {
        let board = any_match(seed).board().clone();
        let Size { width, height } = board.size();
        let mirrored = |(Pos { x, y }, it)| {
            board[Pos::new(width - 1 - x, y)] == it && board[Pos::new(x, height - 1 - y)] == it
        };
        assert!(board.iter().all(mirrored));
    }
}

#[test]
fn the_computer_uses_every_action_that_it_is_given() {
    for (talent, act) in Talent::all().filter_map(|it| Some((it, it.action()?))) {
        let mut stage = Stage::duel(&talent.id(), 3, "").with(0, "", (3, 4));
        (stage.fighters[0].inertia, stage.fighters[2].hp) =
            (if act.from_band.is_some() { 5 } else { 2 }, 1);
        let mut game = stage.begin(1);
        let mut turn = std::iter::from_fn(|| {
            let command = computer::decide(&game);
            game.execute(command).ok().map(|_| command)
        });
        assert!(
            turn.by_ref().take(2).any(|it| matches!(it, Command::Use(used, _) if used == talent)),
            "{talent}"
        );
    }
}

#[test]
fn the_first_aim_offered_is_not_through_a_friend() {
    let game = Stage::duel("arrow", 2, "").with(0, "", (4, 3)).with(1, "", (3, 7)).begin(1);
    let aim = computer::best_aim(&game, game.active().unwrap(), talent("arrow"));
    assert_eq!(aim, Some(Pos::new(3, 7)));
}
