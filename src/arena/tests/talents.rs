//! Every talent, tried in play against what its data says.

use strum::VariantArray;

use super::*;
use crate::arena::talents::effects::*;

/// Returns an inertia in the band, or the usual one if no band is asked for.
fn inertia_for(from_band: Option<Band>) -> i32 {
    from_band.map_or(2, |band| [2, 5, 8, 10][band as usize])
}

/// Sets two units up so that a requirement holds for the first.
fn satisfy(stage: &mut Stage, (own, other): (usize, usize), requirement: &Requirement) {
    stage.fighters[own].inertia = inertia_for(requirement.from_band);
    stage.fighters[other].inertia = inertia_for(requirement.other_from_band);
    stage.fighters[other].condition = requirement.other_afflicted.then_some(Condition::Hampered);
    stage.board[stage.fighters[own].pos].height += u8::from(requirement.above);
    if requirement.other_wet {
        stage.board[stage.fighters[other].pos].feature = Feature::Water;
    }
}

/// Names a plain attack of the sort that a requirement asks for.
fn attack_for(requirement: &Requirement) -> String {
    let suits = |(talent, spec): &(Talent, ActionSpec)| {
        spec.damage.is_some()
            && requirement.melee.is_none_or(|melee| spec.is_melee() == melee)
            && requirement.tree.is_none_or(|tree| talent.tree() == tree)
    };
    all_actions().find(suits).unwrap().0.id()
}

#[test]
fn the_trees_are_wide_and_well_formed() {
    for &tree in Tree::VARIANTS {
        let talents = tree.talents();
        assert!(talents.len() >= 7, "{tree}");
        assert!(all_actions().filter(|(talent, _)| talent.tree() == tree).count() >= 2, "{tree}");
        for talent in talents {
            assert!(talent.lineage().len() <= MAX_TOKENS, "{talent}");
            assert_eq!(talent.lineage()[0].tree(), tree);
            assert!(!talent.about().is_empty(), "{talent}");
        }
    }
    let fire: Vec<_> =
        Tree::Fire.talents().into_iter().map(|talent| lineage(talent).join(">")).collect();
    assert_eq!(
        fire.join(" "),
        "firebolt firebolt>bigger_bolt flamethrower flamethrower>spitter flamethrower>spitter>plasma_beam bomb \
         bomb>many_little_fires bomb>concussion thermodynamist pyromaniac arsonist hot_stove heat_stroke burned_at_both_ends"
    );
    assert!(Talent::all().all(|talent| talent.id().parse() == Ok(talent)), "names are unique");
    for team in Team::ready_made() {
        assert_eq!(team.check(20, 25), Ok(()));
        assert_eq!(team.spent(), 20);
        assert_eq!(team.first_unit_without_action(), None);
    }
}

#[test]
fn every_action_does_what_it_says() {
    for (talent, spec) in all_actions() {
        let name = talent.id();
        let at = (3 + spec.range as i16, 3);
        let mut stage = Stage::duel(&name, spec.range as i16, "").sturdy(1);
        // The target is an opponent for an attack, and a friend for anything else.
        let id = FighterId { seat: SeatId(u8::from(spec.is_attack())), number: 2 };
        stage.fighters[0].inertia = inertia_for(spec.from_band);
        stage.fighters[1].id = id;
        stage.fighters[1].inertia = 5;
        stage.fighters[1].condition = spec.cure.then_some(Condition::Hampered);
        let stage = stage.with(1, "", (15, 7));
        let (game, _) = stage.fight(&name, at, |fight| {
            all_hit(fight) && (spec.inflict.is_none() || !fight.conditions.is_empty())
        });

        let user = game.fighter(A1).unwrap();
        let other = game.fighter(id).unwrap();
        let damage = spec.damage.unwrap_or_default();
        assert!((damage.low..=damage.high).contains(&(10 + spec.heal - other.hp)), "{name}");
        assert_eq!(
            (user.inertia, other.inertia),
            (inertia_for(spec.from_band) + spec.inertia, 5 + spec.target_inertia),
            "{name}"
        );
        assert_eq!(
            (i32::from(other.pos.x - at.0), other.condition),
            (spec.push, spec.inflict.map(|(condition, _)| condition)),
            "{name}"
        );
        let ground = game.board()[Pos::from(at)];
        assert_eq!(ground != stage.board[Pos::from(at)], spec.ground.is_some(), "{name}");
        let beyond = Stage::duel(&name, spec.range as i16 + 1, "").begin(1);
        assert!(check(&beyond, Command::Use(talent, Pos::new(at.0 + 1, 3))).is_err(), "{name}");
    }
}

#[test]
fn every_reflex_adds_its_transform_and_not_when_its_requirement_fails() {
    for talent in Talent::all() {
        match talent.spec().reflexes.first() {
            Some(reflex) if reflex.on == Trigger::Turn => check_turn_reflex(talent, reflex),
            Some(reflex) => check_fight_reflex(talent, reflex),
            None => {}
        }
    }
}

fn check_turn_reflex(talent: Talent, reflex: &Reflex) {
    let before = Vitals { hp: 4, inertia: inertia_for(reflex.requirement.from_band) };
    let mut stage = Stage::duel(&talent.id(), 5, "").sturdy(0);
    stage.fighters[0].hp = before.hp;
    stage.fighters[0].inertia = before.inertia;
    let after = stage.begin(1).fighter(A1).unwrap().vitals();
    let delta = Delta { hp: after.hp - before.hp, inertia: after.inertia - before.inertia };
    assert_eq!(delta, reflex.own, "{talent}");
}

fn check_fight_reflex(talent: Talent, reflex: &Reflex) {
    let name = talent.id();
    let attack = attack_for(&reflex.requirement);
    let (bare, own, other) = if matches!(reflex.on, Trigger::Act | Trigger::Hit) {
        (Stage::duel(&format!("{attack} {name}"), 1, ""), 0, 1)
    } else {
        (Stage::duel(&attack, 1, &name), 1, 0)
    };
    let mut stage = bare.clone();
    satisfy(&mut stage, (own, other), &reflex.requirement);
    let fires = |fight: &Fight| {
        fight.rows.iter().any(|row| row.source == talent)
            || fight
                .conditions
                .iter()
                .any(|&(_, condition)| condition.is_some() && condition == reflex.inflict)
    };
    let (_, fight) = stage.fight(&attack, (4, 3), fires);
    let delta_of = |index: usize| {
        let rows = fight.rows_for(stage.fighters[index].id).filter(|row| row.source == talent);
        rows.map(|row| row.delta).sum::<Delta>()
    };
    assert_eq!((delta_of(own), delta_of(other)), (reflex.own, reflex.other), "{name}");

    let had_to_be_satisfied = bare.fighters != stage.fighters || bare.board != stage.board;
    if had_to_be_satisfied {
        let game = bare.begin(1);
        let (unit, action) = ready(&game, &attack);
        assert!(!fires(&game.preview(unit, action, Pos::new(4, 3)).unwrap()), "{name}");
    }
}

#[test]
fn every_modifier_changes_what_it_says() {
    for talent in Talent::all() {
        for modifier in &talent.spec().modifiers {
            let gain = measure(modifier, talent, true) - measure(modifier, talent, false);
            if modifier.stat == Stat::Ignite {
                assert!(gain > 0, "{talent}");
            } else {
                let tokens = if is_for_the_defender(modifier.stat) { 1 } else { 2 };
                assert_eq!(
                    gain,
                    modifier.by + modifier.per_token * tokens,
                    "{talent}: {}",
                    modifier.stat
                );
            }
        }
    }
}

fn is_for_the_defender(stat: Stat) -> bool {
    matches!(stat, Stat::Defence | Stat::Footing)
}

/// Measures in play the statistic that a modifier changes, with or without the talent that has it.
fn measure(modifier: &StatModifier, tested: Talent, is_held: bool) -> i32 {
    let attack = if modifier.stat == Stat::Ignite {
        "bomb".into()
    } else {
        attack_for(&modifier.requirement)
    };
    let action = Kit::from(talents(&attack)).actions()[0];
    let mut stage =
        Stage::duel(&attack, 1, "").with(1, "", (5, 3)).ground((5, 4), 1, Feature::Brush);
    let own = usize::from(is_for_the_defender(modifier.stat));

    let unit = &mut stage.fighters[own];
    let mut held = unit.kit.talents().to_vec();
    held.retain(|&other| other != tested);
    // The count of tokens stays the same, as that has an effect of its own.
    held.push(if is_held { tested } else { talent("steam") });
    *unit = Fighter::new(unit.id, held.into(), unit.pos);
    satisfy(&mut stage, (own, 1 - own), &modifier.requirement);
    if is_for_the_defender(modifier.stat) {
        // A poor aim keeps the chance below certainty, so that all of a defence shows.
        stage.fighters[0].inertia = 8;
    } else if action.spec.aim > 50 {
        // A good defence leaves room for the chance to rise.
        stage.fighters[1].kit = talents("phase ice_mail").into();
    }

    let game = stage.begin(1);
    let unit = &game.fighters()[own];
    let at = Pos::new(4, 3);
    let chance = || game.preview(&game.fighters()[0], &action, at).unwrap().exchanges[0].chance;
    let ignites = |&seed: &u64| {
        let events = stage.begin(seed).execute(Command::Use(action.name, at)).unwrap();
        events.contains(&Event::Ignited)
    };
    match modifier.stat {
        Stat::Hp => unit.max_hp,
        Stat::Move => game.movement(unit),
        Stat::Climb => unit.climb(),
        Stat::Pace => (100 * unit.pace() + 99) / ARENA.tempo[unit.kit.talents().len() - 1],
        Stat::Range => unit.range(&action),
        Stat::Aim => chance(),
        Stat::Defence => -chance(),
        Stat::Footing => -game.landing(unit, Pos::new(4, 4), 3).pos.distance(unit.pos),
        Stat::Ignite => (0..60).filter(ignites).count() as i32,
    }
}
