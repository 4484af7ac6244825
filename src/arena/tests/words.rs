//! What a player is told, against what then happens.

use super::*;

fn told(stage: &Stage, action: &str, at: (i16, i16), wanted: impl Fn(&Fight) -> bool) -> String {
    let (game, fight) = stage.fight(action, at, wanted);
    game.tell(&Event::Fought(fight))
}

#[test]
fn the_log_says_who_did_what_to_whom_for_how_much_and_the_hp_left() {
    let plain = Stage::duel("swing", 1, "");
    assert_eq!(
        told(&plain, "swing", (4, 3), all_hit),
        "A1's Swing hits B1 for 2 damage (1 HP left)."
    );
    assert!(
        told(&plain, "swing", (4, 3), |fight| !all_hit(fight))
            .starts_with("A1's Swing misses B1 (")
    );

    let mut guarded = Stage::duel("swing", 1, "shield hot_stove");
    guarded.fighters[1].hp = 2;
    assert_eq!(
        told(&guarded, "swing", (4, 3), all_hit),
        "A1's Swing hits B1 for 2 damage (Shield saves 1 HP, 1 HP left). A1 takes 1 damage from B1's Hot Stove (2 HP left)."
    );
    let crowd = Stage::duel("bomb", 2, "").with(1, "", (5, 4)).with(1, "bulwark", (6, 3));
    assert_eq!(
        told(&crowd, "bomb", (5, 3), all_hit),
        "A1's Bomb hits B1 and B2 for 1 damage (2 HP left), B3 for 1 damage (4 HP left)."
    );
}

#[test]
fn a_heal_is_not_a_hit() {
    let mut stage = Stage::duel("mend", 9, "").with(0, "", (4, 3));
    assert_eq!(told(&stage, "mend", (4, 3), all_hit), "A1's Mend helps A2 (3 HP left).");
    stage.fighters[2].hp = 2;
    assert_eq!(told(&stage, "mend", (4, 3), all_hit), "A1's Mend heals A2 for 1 HP (3 HP left).");
}

#[test]
fn the_odds_shown_are_those_of_real_fights() {
    const FIGHTS: u64 = 1500;
    for (attacker, action, defender) in [
        ("swing keen_edge", "swing", "hot_stove"),
        ("smash home_run", "smash", "bulwark ice_mail"),
        ("stab pyromaniac", "stab", "shield spikes"),
    ] {
        let stage = Stage::duel(attacker, 1, defender).ground((6, 3), 1, Feature::Rock).with(
            1,
            "",
            (15, 7),
        );
        let game = stage.begin(0);
        let (unit, known) = ready(&game, action);
        let odds = game.odds(unit, known, Pos::new(4, 3)).unwrap().remove(0);
        let hp = stage.fighters[1].hp;
        let (mut hits, mut falls, mut backlash) = (0, 0, 0);
        for mut game in (0..FIGHTS).map(|seed| stage.begin(seed)) {
            let events = game.execute(using(action, (4, 3))).unwrap();
            let left = |id| game.fighter(id).map_or(0, |fighter| fighter.hp);
            if matches!(&events[0], Event::Fought(fight) if all_hit(fight)) {
                assert!((odds.damage.low.min(hp)..=odds.damage.high).contains(&(hp - left(B1))));
                hits += 1;
            }
            falls += i32::from(left(B1) == 0);
            backlash = backlash.max(unit.hp - left(A1));
        }
        let is_near = |count: i32, chance: i32| (100 * count / FIGHTS as i32 - chance).abs() <= 4;
        assert!(
            is_near(hits, odds.chance) && is_near(falls, odds.fatal),
            "{attacker}: {hits} {falls}"
        );
        assert_eq!(backlash, odds.backlash);
    }
}

#[test]
fn the_aim_line_gives_the_real_range_and_a_talents_own_chance() {
    let line = |stage: Stage, action: &str, at: (i16, i16)| {
        let game = stage.begin(1);
        let (unit, action) = ready(&game, action);
        game.aim_line(unit, action, at.into()).unwrap()
    };
    let archer = Stage::duel("arrow longbow broadhead", 9, "").ground((3, 3), 3, Feature::Open);
    let text = line(archer, "arrow", (12, 3)).text;
    assert!(
        text.starts_with("Broadhead, range 8+2 downhill: B1 ") && text.contains("for 2 damage"),
        "{text}"
    );
    for talent in Talent::all() {
        let chance = talent.spec().reflexes.iter().find_map(|reflex| reflex.requirement.chance);
        let Some(chance) = chance else { continue };
        let action = talent.parent().map_or("firebolt".into(), Talent::id);
        let text =
            line(Stage::duel(&format!("{action} {}", talent.id()), 1, ""), &action, (4, 3)).text;
        assert!(
            text.contains(&format!("{chance}% of hits")) && text.contains(&talent.to_string()),
            "{text}"
        );
    }
    let screened = Stage::duel("arrow", 3, "").with(0, "", (5, 3));
    assert_eq!(
        line(screened, "arrow", (6, 3)).warning.unwrap(),
        "A2 is in the way, and would be hit instead."
    );
}

#[test]
fn a_square_is_marked_exactly_when_someone_on_it_could_be_hit() {
    let ground = Stage::duel("", 2, "")
        .ground((3, 1), 1, Feature::Tree)
        .ground((2, 4), 4, Feature::Open)
        .with(0, "", (4, 5));
    for (name, _) in all_actions().filter(|(_, spec)| spec.is_attack()) {
        let mut stage = ground.clone();
        stage.fighters[0].kit = vec![name].into();
        stage.fighters[0].inertia = 4;
        let game = stage.begin(1);
        let (unit, action) = ready(&game, &name.id());
        let free = game.board().squares_where(|square| !square.feature.is_solid());
        for pos in free.filter(|&pos| game.fighter_at(pos).is_none()) {
            let mut game_with_a_mark = stage.clone().with(1, "", (pos.x, pos.y)).begin(1);
            let events = game_with_a_mark.execute(Command::Use(name, pos)).unwrap_or_default();
            let is_touched = match events.first() {
                Some(Event::Fought(fight)) => {
                    fight.exchanges.iter().any(|exchange| exchange.pos == pos)
                }
                _ => false,
            };
            assert_eq!(game.can_hit(unit, action, pos), is_touched, "{name} at {pos}");
        }
    }
}

#[test]
fn a_refused_order_names_its_cause() {
    let stage = Stage::duel("arrow mend spring whirlwind", 3, "")
        .ground((4, 3), 1, Feature::Tree)
        .ground((2, 2), 4, Feature::Open);
    let game = stage.with(1, "", (15, 3)).begin(1);
    let to = |x, y| Command::Move(Pos::new(x, y));
    for (command, cause) in [
        (to(40, 1), "40 1 is off the board"),
        (to(6, 3), "B1 is standing there"),
        (to(4, 3), "there is a tree there"),
        (to(2, 2), "can climb 1 or drop 2"),
        (to(9, 7), "needs a move of 6, and this unit can move 4"),
        (using("arrow", (6, 3)), "a tree at 4 3 blocks the line"),
        (using("arrow", (15, 3)), "12 squares away, and the range is 6"),
        (using("arrow", (3, 6)), "nobody there"),
        (using("mend", (6, 3)), "only be used on this unit or a friend"),
        (using("whirlwind", (3, 4)), "no opponent is within range 1"),
        (using("spring", (3, 3)), "Spring works automatically"),
        (using("smash", (3, 4)), "does not have Smash"),
    ] {
        let why = check(&game, command).unwrap_err().to_string();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_name_stays_short_and_harmless() {
    let mut build = Build::default();
    assert!(
        build.rename("Much too long a name").is_err() && build.rename("界界界界界界界").is_err()
    );
    build.rename(" A\x1b[2Jda ").unwrap();
    assert_eq!(build.name.as_deref(), Some("A[2Jda"));
    build.rename("  ").unwrap();
    assert_eq!(build.name, None);
}

#[test]
fn a_match_lasts_as_many_rounds_as_the_one_in_which_its_last_unit_fell() {
    for seed in 0..20 {
        let mut game = Stage::duel("swing", 1, "swing").begin(seed);
        while game.outcome().is_none() {
            let foe = if game.turn().unit == A1 { (4, 3) } else { (3, 3) };
            game.execute(using("swing", foe)).unwrap();
            _ = game.execute(Command::End);
        }
        assert_eq!(game.deeds(A1).fell.or(game.deeds(B1).fell), Some(game.clock().round));
    }
}
