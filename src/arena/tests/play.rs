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
fn allies_start_in_one_corner_however_crowded_and_sides_start_apart() {
    let field = |size, team: &str, sides: &[u8], seed| {
        let team = Team {
            units: vec![Build::of(talents("swing")); team.parse().unwrap()],
            ..Team::blank()
        };
        let seat = |&side: &u8| Seat {
            member: None,
            player: Player::Human,
            side: Side(side),
            team: team.clone(),
        };
        let setup = Setup {
            size: BoardSize::square(size),
            seats: sides.iter().map(seat).collect(),
            ..Setup::new(seed)
        };
        Match::begin(setup).unwrap().0
    };
    for sides in [&[1, 1, 2, 2][..], &[1, 2, 1, 2], &[1, 2, 2], &[3, 1, 2, 1], &[1, 2, 2, 2]] {
        let game = field(16, "4", sides, 1);
        for (a, b) in
            game.fighters().iter().flat_map(|a| game.fighters().iter().map(move |b| (a, b)))
        {
            assert_eq!(a.pos.distance(b.pos) <= 4, game.are_friends(a, b), "{sides:?}");
        }
        for game in (0..20).map(|seed| field(8, "9", sides, seed)) {
            let has_its_own_square = |it: &Fighter| {
                game.fighter_at(it.pos) == Some(it) && !game.board()[it.pos].feature.is_solid()
            };
            assert!(
                game.fighters().iter().all(has_its_own_square)
                    && game.fighters().len() == 9 * sides.len()
            );
        }
    }
}

#[test]
fn the_summary_accounts_for_every_hp_and_every_fall() {
    for mut game in (0..12).map(any_match) {
        let start = game.fighters().to_vec();
        while game.execute(computer::decide(&game)).is_ok() {}
        let sum = |count: fn(Deeds) -> u16| {
            start.iter().map(|it| i32::from(count(game.deeds(it.id)))).sum::<i32>()
        };
        let hp = |units: &[Fighter]| units.iter().map(|it| it.hp).sum::<i32>();
        assert!(
            start
                .iter()
                .all(|it| game.deeds(it.id).fell.is_some() == game.fighter(it.id).is_none())
        );
        assert!(sum(|it| it.dealt) <= sum(|it| it.taken));
        // Those who leave with their captain take their HP with them.
        if game.goal != Goal::Captain {
            assert_eq!(hp(&start) - sum(|it| it.taken) + sum(|it| it.healed), hp(game.fighters()));
        }
    }
}

#[test]
fn the_threats_shown_take_in_every_move_and_attack_that_is_then_legal() {
    let mut attacks = 0;
    for mut game in (0..8).map(any_match) {
        while let Some(unit) = game.active().filter(|_| game.clock().round < 6) {
            // What its turn's start does to it has been done by now, and would be counted twice.
            let is_plain = game.is_between_turns() && unit.turn_start_rows().next().is_none();
            let threats = is_plain.then(|| game.threats([unit]));
            loop {
                for (command, threats) in
                    game.legal().into_iter().filter_map(|it| Some((it, threats.as_ref()?)))
                {
                    match command {
                        Command::Move(to) if !game.turn().acted => {
                            assert!(threats.moves.contains(to))
                        }
                        Command::Use(name, at) if ready(&game, &name.id()).1.act.is_attack() => {
                            assert!(threats.strikes.contains(at));
                            attacks += 1;
                        }
                        _ => {}
                    }
                }
                game.execute(computer::decide(&game)).unwrap();
                if game.is_between_turns() {
                    break;
                }
            }
        }
    }
    assert!(attacks > 100, "{attacks}");
}
