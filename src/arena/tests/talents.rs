//! Every talent, tried in play against what its data says.

use strum::VariantArray;

use super::*;
use crate::arena::talents::blocks::*;

/// An inertia in the band, or the usual one.
fn inertia_for(from_band: Option<Band>) -> i32 {
    from_band.map_or(2, |band| [2, 5, 8, 10][band as usize])
}

/// Sets two units up so that a proviso holds for the first.
fn satisfy(stage: &mut Stage, (own, other): (usize, usize), proviso: &Proviso) {
    stage.fighters[own].inertia = inertia_for(proviso.from_band);
    stage.fighters[other].inertia = inertia_for(proviso.other_from_band);
    stage.fighters[other].condition = proviso.other_afflicted.then_some(Condition::Hampered);
    stage.board[stage.fighters[own].pos].height += u8::from(proviso.above);
    if proviso.other_wet {
        stage.board[stage.fighters[other].pos].feature = Feature::Water;
    }
}

/// A plain attack of the sort that a proviso asks for.
fn attack_for(proviso: &Proviso) -> String {
    let suits = |it: &Talent| {
        it.spec().action.is_some_and(|act| {
            act.damage.is_some() && proviso.melee.is_none_or(|melee| act.is_melee() == melee)
        }) && proviso.tree.is_none_or(|tree| it.tree() == tree)
    };
    Talent::all().find(suits).unwrap().id()
}

#[test]
fn the_trees_are_wide_and_well_formed() {
    for &tree in Tree::VARIANTS {
        let talents = tree.talents();
        assert!(
            talents.len() >= 7
                && talents.iter().filter(|it| it.spec().action.is_some()).count() >= 2,
            "{tree}"
        );
        assert!(talents.iter().all(|it| it.lineage().len() <= 5
            && it.lineage()[0].tree() == tree
            && !it.about().is_empty()));
    }
    let fire: Vec<_> = Tree::Fire
        .talents()
        .iter()
        .map(|it| it.lineage().iter().map(|it| it.id()).collect::<Vec<_>>().join(">"))
        .collect();
    assert_eq!(
        fire.join(" "),
        "firebolt firebolt>bigger_bolt flamethrower flamethrower>spitter flamethrower>spitter>plasma_beam bomb \
         bomb>many_little_fires bomb>concussion thermodynamist pyromaniac arsonist hot_stove heat_stroke burned_at_both_ends"
    );
    assert!(Talent::all().all(|it| it.id().parse() == Ok(it)), "names are unique");
    assert!(
        Team::ready_made()
            .iter()
            .all(|team| team.check(20, 25).is_ok() && team.spent() == 20 && team.idler().is_none())
    );
}

#[test]
fn every_action_does_what_it_says() {
    for (talent, act) in Talent::all().filter_map(|it| Some((it, it.spec().action?))) {
        let (name, at) = (talent.id(), (3 + act.range as i16, 3));
        let mut stage = Stage::duel(&name, act.range as i16, "").sturdy(1);
        stage.fighters[1].id.seat = SeatId(u8::from(act.is_attack()));
        stage.fighters[1].id.number = 2;
        (stage.fighters[0].inertia, stage.fighters[1].inertia) = (inertia_for(act.from_band), 5);
        stage.fighters[1].condition = act.cure.then_some(Condition::Hampered);
        let (stage, id) = (stage.clone().with(1, "", (15, 7)), stage.fighters[1].id);
        let (game, _) = stage.fight(&name, at, |it| {
            all_hit(it) && (act.inflict.is_none() || !it.conditions.is_empty())
        });

        let (user, other, damage) =
            (game.fighter(A1).unwrap(), game.fighter(id).unwrap(), act.damage.unwrap_or_default());
        assert!((damage.low..=damage.high).contains(&(10 + act.heal - other.hp)), "{name}");
        assert_eq!(
            (user.inertia, other.inertia),
            (inertia_for(act.from_band) + act.inertia, 5 + act.jolt),
            "{name}"
        );
        assert_eq!(
            (i32::from(other.pos.x - at.0), other.condition),
            (act.push, act.inflict.map(|it| it.0)),
            "{name}"
        );
        let ground = game.board()[Pos::from(at)];
        assert_eq!(ground != stage.board[Pos::from(at)], act.ground.is_some(), "{name}");
        let beyond = Stage::duel(&name, act.range as i16 + 1, "").begin(1);
        assert!(check(&beyond, Command::Use(talent, Pos::new(at.0 + 1, 3))).is_err(), "{name}");
    }
}

#[test]
fn every_reflex_adds_its_transform_and_not_when_its_proviso_fails() {
    for talent in Talent::all() {
        let Some(reflex) = talent.spec().reflexes.first() else { continue };
        let (name, attack) = (talent.id(), attack_for(&reflex.proviso));
        if reflex.on == Occasion::Turn {
            let mut stage = Stage::duel(&name, 5, "").sturdy(0);
            (stage.fighters[0].hp, stage.fighters[0].inertia) =
                (4, inertia_for(reflex.proviso.from_band));
            let unit = stage.begin(1).fighter(A1).unwrap().clone();
            assert_eq!(
                (unit.hp - 4, unit.inertia - stage.fighters[0].inertia),
                (reflex.own.hp, reflex.own.inertia),
                "{name}"
            );
            continue;
        }
        let attacks = matches!(reflex.on, Occasion::Act | Occasion::Hit);
        let mut stage = if attacks {
            Stage::duel(&format!("{attack} {name}"), 1, "")
        } else {
            Stage::duel(&attack, 1, &name)
        };
        let ((own, other), bare) = (if attacks { (0, 1) } else { (1, 0) }, stage.clone());
        satisfy(&mut stage, (own, other), &reflex.proviso);
        let fires = |fight: &Fight| {
            fight.rows.iter().any(|it| it.source == talent)
                || fight.conditions.iter().any(|it| it.1.is_some() && it.1 == reflex.inflict)
        };
        let (_, fight) = stage.fight(&attack, (4, 3), fires);
        let row = |index: usize| {
            let rows = fight.rows_for(stage.fighters[index].id).filter(|it| it.source == talent);
            rows.map(|it| it.change).sum::<Change>()
        };
        assert_eq!((row(own), row(other)), (reflex.own, reflex.other), "{name}");
        if bare.fighters != stage.fighters || bare.board != stage.board {
            let game = bare.begin(1);
            let (unit, action) = ready(&game, &attack);
            assert!(!fires(&game.preview(unit, action, Pos::new(4, 3)).unwrap()), "{name}");
        }
    }
}

#[test]
fn every_bonus_changes_what_it_says() {
    for (talent, bonus) in
        Talent::all().flat_map(|it| it.spec().bonuses.iter().map(move |bonus| (it, bonus)))
    {
        let attack =
            if bonus.stat == Stat::Kindling { "bomb".into() } else { attack_for(&bonus.proviso) };
        let own = usize::from(matches!(bonus.stat, Stat::Defence | Stat::Footing));
        let measure = |with: bool| {
            let mut stage =
                Stage::duel(&attack, 1, "").with(1, "", (5, 3)).ground((5, 4), 1, Feature::Brush);
            let mut held = Vec::from(stage.fighters[own].kit.clone());
            held.retain(|&it| it != talent);
            // The count of tokens stays the same, as that has an effect of its own.
            held.push(if with { talent } else { self::talent("steam") });
            stage.fighters[own] =
                Fighter::new(stage.fighters[own].id, held.into(), stage.fighters[own].pos);
            satisfy(&mut stage, (own, 1 - own), &bonus.proviso);
            if own == 0 && self::talent(&attack).spec().action.unwrap().aim > 50 {
                // A defence leaves room for aim to rise.
                stage.fighters[1].kit = talents("phase ice_mail").into();
            } else if own == 1 {
                // And a poor aim leaves room for it to fall from less than certainty.
                stage.fighters[0].inertia = 8;
            }
            let (game, name, at) = (stage.begin(1), attack.parse().unwrap(), Pos::new(4, 3));
            let action = &Kit::from(vec![name]).actions()[0].clone();
            let unit = &game.fighters()[own];
            let chance =
                || game.preview(&game.fighters()[0], action, at).unwrap().exchanges[0].chance;
            match bonus.stat {
                Stat::Hp => unit.max_hp,
                Stat::Move => game.movement(unit),
                Stat::Climb => unit.climb(),
                Stat::Pace => (100 * unit.pace() + 99) / ARENA.tempo[unit.kit.talents().len() - 1],
                Stat::Range => unit.range(action),
                Stat::Aim => chance(),
                Stat::Defence => -chance(),
                Stat::Footing => -game.landing(unit, Pos::new(4, 4), 3).0.distance(unit.pos),
                Stat::Kindling => (0..60)
                    .filter(|&seed| {
                        stage
                            .begin(seed)
                            .execute(Command::Use(name, at))
                            .unwrap()
                            .contains(&Event::Ignited)
                    })
                    .count() as i32,
            }
        };
        let (gain, stated) = (
            measure(true) - measure(false),
            bonus.by + bonus.per_token * if own == 0 { 2 } else { 1 },
        );
        match bonus.stat {
            Stat::Kindling => assert!(gain > 0, "{talent}"),
            _ => assert_eq!(gain, stated, "{talent}: {}", bonus.stat),
        }
    }
}
