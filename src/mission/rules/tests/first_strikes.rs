//! Previews tell the truth: about who may strike first, and about the chance that a blow fells.

use crate::{
    ai::GarrisonAi,
    grid::Pos,
    mission::*,
    testing::{ErraticPlayer, Trial, any_mission, cases, setup},
};

const DUEL: &str = "######## #1....a# ########";

fn warning_of_a_step(more: &str) -> Option<String> {
    let game = Trial::of(setup("annihilation", DUEL, &format!("alarm = true\n{more}"), 1));
    let (view, unit) = (game.view(), game.unit("1"));
    view.describe_first_strikes(unit, &view.first_strikes_along(unit, &[Pos::new(2, 1)]))
}

#[test]
fn a_move_past_a_guard_names_the_shot_and_its_odds() {
    assert_eq!(
        warning_of_a_step("units.1.health = 5").unwrap(),
        "You may be attacked first by Gunner (a) (2 shots at up to 41%, or one at 66%). Huang could be killed or knocked out (65%)."
    );
    assert_eq!(
        warning_of_a_step("units.1.max_health = 99").unwrap(),
        "You may be attacked first by Gunner (a) (2 shots at up to 41%, or one at 66%)."
    );
}

#[test]
fn a_guard_who_visibly_cannot_strike_is_left_out() {
    assert_eq!(warning_of_a_step("units.a.items = []"), None);
    assert_eq!(warning_of_a_step("units.a.unconscious = true"), None);
}

#[test]
fn running_by_a_sleeping_guard_warns_that_it_may_wake_and_fire_and_sneaking_does_not() {
    for (sheet, is_warned) in [("sneaking = false", true), ("sneaking = true", false)] {
        let more = format!("units.1 = {{ {sheet} }}\nunits.a.asleep = true");
        let game = Trial::of(setup("annihilation", "######## #1...a.# ########", &more, 1));
        let route = [2, 3, 4].map(|x| Pos::new(x, 1));
        let strikes = game.view().first_strikes_along(game.unit("1"), &route);
        assert_eq!(!strikes.is_empty(), is_warned, "{sheet}");
    }
}

#[test]
fn the_chance_to_fell_is_what_happens_over_many_rolls() {
    const GAMES: u64 = 400;
    for (attack, sheet) in [
        (Attack::Snap, "health = 11"),
        (Attack::Aimed, "health = 12, items = ['helmet']"),
        (Attack::Aimed, "health = 7"),
    ] {
        let more = format!("alarm = true\nunits.a = {{ order = 'hold', {sheet} }}");
        let duel = setup("annihilation", DUEL, &more, 1);
        let mut foretold = 0;
        let mut falls = 0;
        for seed in 0..GAMES {
            let mut seeded = duel.clone();
            seeded.brief.seed = seed.into();
            let mut game = Trial::of(seeded);
            let target = game.unit("a").figure();
            let strike =
                game.view().strike(game.unit("1"), target.id, attack, Timing::Chosen).unwrap();
            foretold = strike.chance_to_fell(&target);
            game.run(&format!("attack 1 a {attack}"));
            falls += i32::from(!game.unit("a").is_active());
        }
        let happened = 100 * falls / GAMES as i32;
        assert!(
            foretold > 5 && foretold.abs_diff(happened) <= 5,
            "{sheet}: {foretold}, {happened}"
        );
    }
}

/// What the squad was told before an order.
struct Preview {
    in_sight: UnitSet,
    first_strikes: Vec<FirstStrike>,
    /// A canister or a tank may catch someone, and these words say whom.
    blast_warning: String,
}

impl Preview {
    fn of(view: &View, unit: &Unit, action: Action) -> Self {
        let blast_warning = match action {
            Action::Throw(kind, at) => view.describe_throw(kind, at),
            Action::Shoot(at) => view.describe_blast_of(at),
            Action::Attack(target, attack) => view.describe_burst(unit, target, attack),
            _ => None,
        };
        Self {
            in_sight: view.threats().map(|contact| contact.figure.id).collect(),
            first_strikes: view.first_strikes(unit, action),
            blast_warning: blast_warning.unwrap_or_default(),
        }
    }
}

#[test]
fn in_random_play_nobody_in_sight_strikes_first_unless_the_preview_named_them_at_those_odds_or_worse()
 {
    let mut attacks = 0;
    for seed in 0..cases(100, 400) {
        let mut mission = Mission::begin(any_mission(seed), Pictures::Off).0;
        let mut player = ErraticPlayer::new(seed);
        let mut garrison = GarrisonAi::default();
        for _ in 0..150 {
            let Some(side) = mission.to_move() else { break };
            let view = mission.view(side);
            let command =
                if side == Side::Enemy { garrison.decide(&view) } else { player.sensibly(&view) };
            let (Side::Squad, Command::Act(id, action)) = (side, command) else {
                mission.execute(command, Pictures::Off).unwrap();
                continue;
            };
            // A player's long move is made a step at a time, along the route that was previewed.
            let unit = view.unit(id).unwrap();
            let action = match action {
                Action::Go(goal) => {
                    let route = view.careful_route(unit, goal).unwrap_or_default();
                    let step =
                        route.first().and_then(|&pos| unit.pos.bearing(pos)).map(Action::Step);
                    let Some(step) = step.filter(|&step| view.allows(id, step)) else { continue };
                    step
                }
                _ => action,
            };
            let preview = Preview::of(&view, unit, action);
            let mut reports = mission.execute(Command::Act(id, action), Pictures::Off).unwrap();
            while mission.to_move() == Some(Side::Enemy) {
                reports.extend(
                    mission.execute(Command::React(Reaction::Attack), Pictures::Off).unwrap(),
                );
            }
            for Report { event, .. } in reports {
                match event {
                    Event::Attacked(blow) if preview.in_sight.contains(blow.attacker) => {
                        let named =
                            preview.first_strikes.iter().find(|first| first.by == blow.attacker);
                        let named = named
                            .unwrap_or_else(|| panic!("seed {seed}: {action:?} drew {blow:?}"));
                        let is_alike = named.strike.attack == blow.attack;
                        assert!(
                            !is_alike || named.strike.chance() >= blow.chance,
                            "seed {seed}: {blow:?}, {named:?}"
                        );
                        attacks += 1;
                    }
                    Event::Unit(
                        hurt,
                        UnitEvent::Hurt { cause: HarmSource::Ground(_) | HarmSource::Tank, .. },
                    ) if mission.view(Side::Squad).is_friend(hurt) => {
                        let name = mission.view(Side::Squad).name(hurt);
                        assert!(
                            preview.blast_warning.contains(&name),
                            "seed {seed}: {action:?} hurt {name}"
                        );
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(attacks > 20, "only {attacks} first strikes");
}
