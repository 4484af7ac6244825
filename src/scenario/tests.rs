use std::collections::BTreeSet;

use rayon::prelude::*;

use strum::VariantArray;

use super::{reach::steps_from, *};
use crate::{
    ai::GarrisonAi,
    grid::{Grid, Pos, Region, Size},
    mission::*,
    testing::{Trial, cases},
};

/// Goes through every type, difficulty and size as the seed rises, with a large or huge site one time in twenty.
fn spec(seed: u64) -> Spec {
    let index = seed as usize;
    let kind = MissionType::GENERATED[index % 6];
    let difficulty = Difficulty::VARIANTS[index / 6 % 3];
    let size = match index / 18 % 40 {
        0 => SiteSize::Large,
        1 => SiteSize::Huge,
        2..=5 => SiteSize::Medium,
        _ => SiteSize::Standard,
    };
    Spec { kind: Some(kind), difficulty, size, ..Spec::training(seed) }
}

#[test]
fn on_any_seed_everything_can_be_reached_and_the_squad_starts_safe() {
    (0..cases(1_000, 10_000)).into_par_iter().for_each(|seed| {
        let spec = spec(seed);
        let setup = generate(&spec);
        let site = &setup.terrain;
        let size = site.size();
        assert!(size.area() <= [256, 448, 1024, 2560][spec.size as usize]);
        let paths = steps_from(site, [setup.units[0].pos]);
        let reached = |pos| paths.cost(pos).is_some();
        for (pos, square) in site.iter() {
            assert!(reached(pos) || !square.is_passable(), "seed {seed}: {pos} is cut off");
            assert!(
                pos.sides().any(reached) || !matches!(square, Terrain::CABINET | Terrain::TERMINAL),
                "seed {seed}: {pos}"
            );
            assert!(!size.is_border(pos) || matches!(square, Terrain::WALL | Terrain::EXIT));
        }
        let placed: Vec<_> =
            setup.units.iter().filter(|unit| unit.is_present()).map(|unit| unit.pos).collect();
        assert!(
            placed.iter().all(|&pos| reached(pos))
                && Region::of(size, placed.clone()).iter().count() == placed.len()
        );

        let kind = setup.brief.kind;
        let count = |role| setup.units.iter().filter(|unit| unit.role == role).count();
        let cards = setup.items.iter().filter(|(_, pile)| pile.contains(&ItemKind::CARD.into()));
        assert!(cards.clone().all(|(pos, _)| setup.brief.leads.contains(pos)));
        assert_eq!(
            count(Role::Target) + count(Role::Hostage) + cards.count(),
            setup.brief.prizes,
            "seed {seed}"
        );
        assert_eq!(site.iter().any(|(_, ground)| ground == Terrain::EXIT), kind.ends_by_leaving());
        assert_eq!((count(Role::Trooper), setup.brief.prizes > 0), (4, kind.ends_by_leaving()));
        assert!((1..=26).contains(&(count(Role::Enemy) + count(Role::Target))));

        let (mut mission, _) = Mission::begin(setup, Pictures::Off);
        let mut enemy = GarrisonAi::default();
        mission.execute(Command::EndTurn, Pictures::Off).unwrap();
        while mission.to_move() == Some(Side::Enemy) {
            mission.execute(enemy.decide(&mission.view(Side::Enemy)), Pictures::Off).unwrap();
        }
        assert_eq!(
            mission.view(Side::Enemy).threats().count(),
            0,
            "seed {seed}: the squad is seen"
        );
        assert_eq!(mission.view(Side::Squad).clock, TurnClock { turn: 2, side: Side::Squad });
    });
}

#[test]
fn on_any_site_the_objectives_and_the_exit_need_no_keycard() {
    (0..cases(1_000, 10_000)).into_par_iter().for_each(|seed| {
        let Spec { kind, difficulty, size, .. } = spec(seed);
        let setup = generate(&Spec { kind, difficulty, size, ..Spec::anything(seed) });
        let mut site = setup.terrain.clone();
        let size = site.size();
        assert!(size.area() <= [256, 448, 1024, 2560][spec(seed).size as usize]);
        let standing = setup.units.iter().filter(|unit| unit.is_present());
        standing
            .clone()
            .filter(|unit| unit.class.is(Nature::Fixed))
            .for_each(|unit| site[unit.pos] = Terrain::TABLE);
        let paths = steps_from(&site, [setup.units[0].pos]);
        let exits = site
            .squares_where(|ground| ground == Terrain::EXIT || ground.spec().tint == Tint::Prize);
        for goal in standing
            .clone()
            .map(|unit| unit.pos)
            .chain(setup.brief.leads.iter().copied())
            .chain(exits)
        {
            let is_reached = |pos| paths.cost(pos).is_some();
            assert!(
                is_reached(goal) || !site.is_passable(goal) && goal.neighbours().any(is_reached),
                "seed {seed}: {goal}"
            );
        }
        assert_eq!(
            Region::of(size, standing.clone().map(|unit| unit.pos)).iter().count(),
            standing.count(),
            "seed {seed}"
        );
        assert!(
            setup.units.iter().filter(|unit| unit.side() == Side::Enemy).count() <= 26,
            "seed {seed}"
        );
        assert!(site.iter().all(|(pos, ground)| !size.is_border(pos)
            || matches!(ground, Terrain::WALL | Terrain::EXIT | Terrain::HATCH)));
        let mission = Mission::begin(setup, Pictures::Off).0;
        assert!(
            mission.is_sound() && mission.view(Side::Enemy).threats().count() == 0,
            "seed {seed}: the squad is seen"
        );
    });
}

#[test]
fn a_standard_real_site_needs_no_scrolling_and_has_its_features() {
    for (site, known_for) in [
        (SiteKind::Ship, "V"),
        (SiteKind::Mine, "SO:"),
        (SiteKind::Lab, "\"L"),
        (SiteKind::Depot, "XO"),
        (SiteKind::Habitat, "A"),
    ] {
        let setups: Vec<_> = (0..40)
            .map(|seed| generate(&Spec { site: Preference::Exactly(site), ..Spec::training(seed) }))
            .collect();
        let fits =
            |size: Size| size.width <= 28 && size.height <= if size.width <= 19 { 16 } else { 12 };
        assert!(
            setups
                .iter()
                .all(|setup| fits(setup.terrain.size()) && setup.brief.rooms.all().len() > 4),
            "{site}"
        );
        for symbol in known_for.chars() {
            let has_symbol =
                |setup: &&Setup| setup.terrain.iter().any(|(_, ground)| ground.symbol() == symbol);
            assert!(setups.iter().filter(has_symbol).count() > 28, "{site}: {symbol}");
        }
        let is_used = |name: &String| {
            setups.iter().any(|setup| setup.brief.rooms.all().iter().any(|room| room.name == *name))
        };
        assert!(set_pieces::of_site(site).filter(|(name, _)| is_used(name)).count() >= 6, "{site}");
    }
}

/// Reads a command that starts with `cadre new`.
fn spec_of(command: &str) -> Spec {
    #[derive(clap::Parser)]
    struct Line {
        #[command(flatten)]
        options: crate::options::MissionOptions,
    }
    <Line as clap::Parser>::parse_from(command.split(' ').skip(1)).options.spec(0).unwrap()
}

#[test]
fn a_command_with_no_options_asks_for_what_the_menus_random_mission_does() {
    assert_eq!(spec_of("cadre new"), Spec::anything(0));
    let plain = "cadre new --site mockup --foe mutineers --twist none --bonus none --act none";
    assert_eq!(spec_of(plain), Spec::training(0));
}

#[test]
fn the_command_in_a_report_makes_the_same_mission() {
    for seed in 0..60 {
        let kit =
            if seed % 2 == 0 { "flare,any,long_rifle".parse().unwrap() } else { Kit::default() };
        let setup = generate(&Spec { kit, squad: Some(Squad::Random), ..Spec::anything(seed) });
        let recipe = setup.brief.recipe.clone().unwrap();
        assert!(generate(&spec_of(&recipe)) == setup, "{recipe}");
    }
}

#[test]
fn an_unknown_name_is_answered_with_the_choices() {
    assert!(
        Preference::<SiteKind>::read("moon")
            .unwrap_err()
            .ends_with("mockup, ship, mine, lab, depot, habitat, random")
    );
    assert!(
        Preference::<Option<Twist>>::read_or_none("rain")
            .unwrap_err()
            .contains("blackout, lockdown")
    );
    assert!("fangs".parse::<Kit>().unwrap_err().contains("smoke_grenade"));
}

#[test]
fn sites_come_in_every_proportion_with_varied_briefings_and_specialists_on_both_sides() {
    let setups: Vec<_> = (0..400).map(|seed| generate(&Spec::training(seed))).collect();
    let shapes: BTreeSet<_> = setups
        .iter()
        .map(|setup| (setup.terrain.size().width, setup.terrain.size().height))
        .collect();
    assert!([(28, 9), (16, 16), (9, 28)].iter().all(|shape| shapes.contains(shape)));
    let stories: BTreeSet<_> = setups.iter().map(|setup| &setup.brief.story).collect();
    assert!(stories.len() > 300 && stories.iter().all(|story| !story.contains(['{', '}'])));
    let classes: BTreeSet<_> = setups
        .iter()
        .flat_map(|setup| &setup.units)
        .map(|unit| (unit.side(), unit.class))
        .collect();
    assert!(
        Side::BOTH
            .iter()
            .all(|&side| Class::fighting().iter().all(|&class| classes.contains(&(side, class))))
    );
}

#[test]
fn the_first_mission_is_random_and_keeps_its_guarantees() {
    let check = |seed| {
        let setup = first_mission(seed);
        let Brief { site, foe, kind, twist, bonus, second_act, .. } = setup.brief;
        assert!(twist.is_none() && bonus.is_none() && second_act.is_none(), "{seed}");
        assert!(setup.dark.iter().next().is_none() && setup.terrain.size().height <= 12, "{seed}");
        let (squad, enemies): (Vec<&Unit>, Vec<&Unit>) =
            setup.units.iter().partition(|unit| unit.side() == Side::Squad);
        assert!(squad.iter().any(|unit| unit.kit.holds_a_gun()), "{seed}");
        assert!(squad.iter().any(|unit| unit.kit.has(ItemKind::MEDIKIT)), "{seed}");
        let is_plain =
            |unit: &&Unit| unit.class == foe.gunman() || Class::basic().contains(&unit.class);
        assert!(enemies.len() >= 3 && enemies.iter().all(is_plain), "{seed}");
        let second_class = squad[1].class;
        assert_first_guard_is_met_calm_and_from_behind(setup, seed);
        (site, foe, kind, second_class)
    };
    let drawn: Vec<_> = (0..cases(60, 1000)).into_par_iter().map(check).collect();
    let sites: BTreeSet<_> = drawn.iter().map(|drawn| drawn.0).collect();
    let foes: BTreeSet<_> = drawn.iter().map(|drawn| drawn.1.to_string()).collect();
    let kinds: BTreeSet<_> = drawn.iter().map(|drawn| drawn.2).collect();
    let classes: BTreeSet<_> = drawn.iter().map(|drawn| drawn.3).collect();
    assert_eq!([sites.len(), foes.len(), kinds.len(), classes.len()], [6, 4, 6, 4]);
}

/// Sneaks the Scout toward one of the guards, a step at a time, until it sees any.
fn assert_first_guard_is_met_calm_and_from_behind(mut setup: Setup, seed: u64) {
    let guards: Vec<Pos> =
        setup.units.iter().filter(|unit| unit.side() == Side::Enemy).map(|unit| unit.pos).collect();
    let goal = guards[seed as usize % guards.len()];
    let way = steps_from(&setup.terrain, [setup.units[3].pos]).to(goal).unwrap();
    for trooper in &mut setup.units[..4] {
        trooper.gait = Gait::Sneaking;
    }
    let mut game = Trial::of(setup);
    assert!(game.view().threats().next().is_none(), "{seed}");
    while game.view().threats().next().is_none() {
        let from = game.unit("4").pos;
        let next = way[way.iter().position(|&pos| pos == from).map_or(0, |index| index + 1)];
        if game.attempt(&format!("step 4 {}", from.bearing(next).unwrap())).is_err() {
            game.run("end; end");
        }
    }
    let scout = game.unit("4").pos;
    for guard in game.view().threats().map(|threat| threat.figure) {
        assert_eq!(guard.awareness, Awareness::Calm, "{seed}");
        assert!(!guard.facing.unwrap().covers(guard.pos, scout), "{seed}");
    }
}

#[test]
fn the_seed_catalogue_pins_generation() {
    let entry = |(seed, &site): (u64, &SiteKind)| {
        let spec = Spec { site: Preference::Exactly(site), ..Spec::anything(seed) };
        let Setup { brief, terrain, units, items, .. } = generate(&spec);
        let symbol = |pos| {
            units
                .iter()
                .find(|unit| unit.is_present() && unit.pos == pos)
                .map_or(terrain[pos].symbol(), |unit| unit.label.symbol())
        };
        let map: Vec<String> =
            Grid::from_fn(terrain.size(), symbol).rows().map(String::from_iter).collect();
        let checksum = crc32fast::hash(
            format!(
                "{:?}",
                (
                    units
                        .iter()
                        .map(|unit| (unit.class, unit.stats, &unit.kit))
                        .collect::<Vec<_>>(),
                    items
                )
            )
            .as_bytes(),
        );
        format!(
            "{seed}: {}. {}\n{}\nunits and items: {checksum:08x}\n",
            brief.name,
            brief.story,
            map.join("\n")
        )
    };
    insta::assert_snapshot!(
        (42..).zip(SiteKind::VARIANTS).map(entry).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_large_site_has_a_lead_near_each_hostage_until_the_squad_has_looked_there() {
    let spec = Spec { kind: Some(MissionType::Rescue), size: SiteSize::Large, ..Spec::training(0) };
    let mut setup = generate(&spec);
    let leads = |setup: &Setup| {
        let mission = Mission::begin(setup.clone(), Pictures::Off).0;
        let marks = mission.view(Side::Squad).marks().filter(|&(_, kind)| kind == MarkKind::Lead);
        marks.map(|(pos, _)| pos).collect::<Vec<_>>()
    };
    let marked = leads(&setup);
    let hostages = setup.units.iter().filter(|unit| unit.role == Role::Hostage);
    assert_eq!(marked.len(), 3);
    assert!(hostages.zip(&marked).all(|(hostage, lead)| hostage.pos.distance(*lead) <= 2));
    setup.units[0].pos = marked[0];
    assert!(!leads(&setup).contains(&marked[0]));
}

#[test]
fn a_bonus_that_is_asked_for_is_always_there() {
    for seed in 0..600 {
        let bonus = BonusKind::VARIANTS[seed as usize % BonusKind::VARIANTS.len()];
        let setup =
            generate(&Spec { bonus: Preference::Exactly(Some(bonus)), ..Spec::anything(seed) });
        assert_eq!(setup.brief.bonus.map(|bonus| bonus.kind), Some(bonus), "{seed}");
    }
}

#[test]
fn an_extra_item_never_takes_the_amplifier_out_of_a_psions_hand() {
    let squad = Some(Squad::Preset(SquadPreset::Support));
    for seed in 0..60 {
        let psion = &generate(&Spec { squad, ..Spec::anything(seed) }).units[3];
        assert!(psion.kit.holds(ItemKind::AMPLIFIER) && psion.kit.holds_a_gun(), "{seed}");
    }
}
