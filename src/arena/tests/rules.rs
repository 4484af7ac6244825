//! One rule at a time, each on a small board.

use super::*;

#[test]
fn the_worked_sword_and_parry_sum() {
    let (game, fight) = Stage::duel("swing", 1, "parry").fight("swing", (4, 3), all_hit);
    assert_eq!(
        fight.lines().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "Swing: A1 +2 inertia; B1 -2 HP, +1 inertia.",
            "Parry: A1 +1 inertia; B1 -1 inertia.",
            "Total: A1 +3 inertia; B1 -2 HP."
        ]
    );
    assert_eq!(
        [A1, B1].map(|id| game.fighter(id).map(|unit| (unit.hp, unit.inertia)).unwrap()),
        [(3, 5), (1, 2)]
    );
}

#[test]
fn any_order_of_talents_gives_the_same_result() {
    let mut dice = Dice::new(1, "order");
    for seed in 0..200 {
        let mut stage = Stage::duel(
            "swing keen_edge pyromaniac bloodlust thermodynamist",
            1,
            "shield spikes parry hot_stove veteran",
        );
        for unit in &mut stage.fighters {
            unit.hp = dice.between(1, 3);
            unit.inertia = dice.between(0, 10);
        }
        let result = |stage: &Stage| {
            let mut game = stage.begin(seed);
            game.execute(using("swing", (4, 3))).unwrap();
            game.fighters().iter().map(|unit| (unit.id, unit.hp, unit.inertia)).collect::<Vec<_>>()
        };
        let first = result(&stage);
        for unit in &mut stage.fighters {
            let mut talents = unit.kit.talents().to_vec();
            dice.shuffle(&mut talents);
            unit.kit = talents.into();
        }
        assert_eq!(result(&stage), first);
    }
}

#[test]
fn the_sum_is_clamped_once_so_a_shield_saves_from_a_killing_blow_and_heals_on_a_miss() {
    let mut stage = Stage::duel("swing", 1, "shield");
    stage.fighters[1].hp = 2;
    assert_eq!(stage.fight("swing", (4, 3), all_hit).0.fighter(B1).unwrap().hp, 1);
    assert_eq!(stage.fight("swing", (4, 3), |fight| !all_hit(fight)).0.fighter(B1).unwrap().hp, 3);
}

#[test]
fn everyone_goes_once_before_anyone_goes_twice_and_then_the_quick_go_more_often() {
    let mut stage =
        Stage::duel("quick_hands slipstream", 9, "").with(1, "", (12, 5)).with(1, "", (12, 6));
    stage.fighters[0].inertia = 10;
    let mut game = stage.begin(1);
    let mut order = Vec::new();
    assert_eq!(game.coming_order(3).len(), 3);
    for _ in 0..12 {
        let unit = game.active().unwrap().clone();
        order.push(unit.id.to_string());
        if unit.id == A1 {
            game.execute(Command::Move(Pos::new(unit.pos.x ^ 1, 3))).unwrap();
        }
        game.execute(Command::End).unwrap();
    }
    assert_eq!(order[..4], ["A1", "B1", "B2", "B3"]);
    let count = |id: &str| order.iter().filter(|name| *name == id).count();
    assert!(count("A1") > count("B3"), "{order:?}");
}

#[test]
fn a_turn_is_a_move_and_an_action_in_either_order() {
    let arrow = using("arrow", (7, 3));
    let step = Command::Move(Pos::new(2, 3));
    for [first, second] in [[arrow, step], [step, arrow]] {
        let mut game = Stage::duel("arrow", 4, "").begin(1);
        game.execute(first).unwrap();
        assert!(check(&game, first).is_err());
        game.execute(second).unwrap();
        assert_eq!(game.turn().unit, B1);
    }
}

#[test]
fn moving_raises_inertia_standing_lowers_it_and_it_bars_spells() {
    let mut stage = Stage::duel("firebolt", 3, "");
    stage.fighters[0].inertia = 6;
    let mut game = stage.begin(1);
    let bolt = using("firebolt", (6, 3));
    assert_eq!(check(&game, bolt), Ok(()));
    game.execute(Command::Move(Pos::new(4, 3))).unwrap();
    assert_eq!(
        check(&game, bolt),
        Err(ArenaRefusal::TooFast { talent: talent("firebolt"), band: Band::Moderate, inertia: 7 })
    );
    game.execute(Command::End).unwrap();
    game.execute(Command::End).unwrap();
    assert_eq!([A1, B1].map(|id| game.fighter(id).unwrap().inertia), [7, 0]);
    assert_eq!([A1, B1].map(|id| game.movement(game.fighter(id).unwrap())), [5, 3]);
}

#[test]
fn height_limits_climbing_blocks_fire_lengthens_range_and_hurts_a_fall() {
    let shot = |x| using("arrow", (x, 3));
    let ridge = Stage::duel("arrow", 3, "").ground((4, 3), 3, Feature::Open).begin(1);
    assert_eq!(check(&ridge, Command::Move(Pos::new(4, 3))), Err(ArenaRefusal::NoWay(1)));
    assert!(matches!(
        check(&ridge, shot(6)),
        Err(ArenaRefusal::Blocked { at: Pos { x: 4, y: 3 }, .. })
    ));
    assert_eq!(
        check(&Stage::duel("arrow", 8, "").begin(1), shot(11)),
        Err(ArenaRefusal::OutOfRange { distance: 8, range: 6 })
    );
    assert_eq!(
        check(&Stage::duel("arrow", 8, "").ground((3, 3), 3, Feature::Open).begin(1), shot(11)),
        Ok(())
    );

    let ledge = Stage::duel("gust", 1, "").sturdy(1).ground((4, 3), 4, Feature::Open);
    let victim = ledge.fight("gust", (4, 3), all_hit).0.fighter(B1).unwrap().clone();
    assert_eq!((victim.pos, 10 - victim.hp), (Pos::new(6, 3), 1 + 2));
}

#[test]
fn a_projectile_hits_the_first_unit_and_a_line_hits_all() {
    let stage = Stage::duel("firebolt flamethrower spitter", 3, "").with(0, "", (5, 3));
    let touched = |action| stage.fight(action, (6, 3), |_| true).1.exchanges.len();
    assert_eq!([touched("firebolt"), touched("spitter")], [1, 2]);
}

#[test]
fn the_hampered_cannot_act_and_the_incapacitated_lose_a_turn() {
    let (mut game, _) =
        Stage::duel("stab hamstring", 1, "swing bulwark")
            .fight("hamstring", (4, 3), |fight| !fight.conditions.is_empty());
    game.execute(Command::End).unwrap();
    assert_eq!(check(&game, using("swing", (3, 3))), Err(ArenaRefusal::Hampered));
    let (mut game, _) = Stage::duel("deep_freeze", 1, "").fight("deep_freeze", (4, 3), all_hit);
    assert!(game.execute(Command::End).unwrap().contains(&Event::Skipped(B1)));
}

#[test]
fn fire_takes_hold_in_brush_and_burns_whoever_stays() {
    let stage = Stage::duel("bomb arsonist", 2, "bulwark").ground((5, 3), 1, Feature::Brush);
    let (mut game, _) = stage.fight("bomb", (5, 3), |_| true);
    assert_eq!(game.board()[Pos::new(5, 3)].feature, Feature::Fire);
    game.execute(Command::End).unwrap();
    let events = game.execute(Command::End).unwrap();
    assert!(
        events.iter().any(|event| game.tell(event).starts_with("B1 takes 1 damage from the fire"))
    );
}

#[test]
fn there_are_three_ways_to_win_and_a_draw() {
    let frail = |mut stage: Stage, goal| {
        for unit in &mut stage.fighters {
            unit.hp = 1;
        }
        Stage { goal, ..stage }.fight("swing", (4, 3), all_hit).0.outcome()
    };
    let escorted = Stage::duel("swing", 1, "").with(1, "", (9, 6));
    assert_eq!(frail(Stage::duel("swing", 1, ""), Goal::Elimination), Some(Outcome::Won(Side(1))));
    assert_eq!(frail(Stage::duel("swing", 1, "hot_stove"), Goal::Elimination), Some(Outcome::Draw));
    assert_eq!(
        [frail(escorted.clone(), Goal::Elimination), frail(escorted, Goal::Captain)],
        [None, Some(Outcome::Won(Side(1)))]
    );

    let mut game = Stage { goal: Goal::Summit, ..Stage::duel("", 4, "") }.begin(1);
    while game.execute(Command::End).is_ok() {}
    assert_eq!(
        (game.outcome(), game.clock().round),
        (Some(Outcome::Won(Side(2))), ARENA.summit_rounds)
    );
}

#[test]
fn a_stalemate_shrinks_the_board_and_wakes_those_who_hold() {
    let mut game = Stage::duel("", 12, "").begin(1);
    game.execute(Command::Hold).unwrap();
    assert!(game.execute(Command::Hold).unwrap().contains(&Event::Shrank));
    assert_eq!(game.clock().round, 1 + ARENA.quiet_rounds);
    while game.execute(Command::End).is_ok() {}
    assert!(game.outcome().is_some());
}

#[test]
fn an_illegal_team_is_refused_with_the_reason() {
    let fault = |units: &[&str], size| {
        let mut setup = Setup { size: BoardSize::square(size), ..Setup::new(1) };
        setup.seat(Player::Human);
        setup.seat(Player::Human);
        setup.seats[1].team.units = units.iter().map(|names| Build::of(talents(names))).collect();
        Match::begin(setup).unwrap_err().to_string()
    };
    assert_eq!(fault(&[""], 16), "player B: unit 1 has 0 talents, but must have 1 to 5");
    assert!(fault(&["swing stab bash smash gust jet"], 16).contains("6 talents"));
    assert!(fault(&["swing"; 21], 16).contains("costs 21 tokens, but the limit is 20"));
    assert!(fault(&["bigger_bolt"], 16).contains("Bigger Bolt, which needs Firebolt"));
    assert!(fault(&["swing"; 10], 8).contains("10 units, but the starting area holds only 9"));
}

#[test]
fn a_condition_got_by_attacking_lasts_through_the_next_turn() {
    let (mut game, _) =
        Stage::duel("swing", 1, "ice_mail cold_shoulder").fight("swing", (4, 3), all_hit);
    let swing = using("swing", (4, 3));
    for expected in [Err(ArenaRefusal::Hampered), Ok(())] {
        game.execute(Command::End).unwrap();
        while game.turn().unit != A1 {
            game.execute(Command::End).unwrap();
        }
        assert_eq!(check(&game, swing), expected);
    }
}
