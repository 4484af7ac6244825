//! What must hold of any game, however it is played.

use std::collections::BTreeSet;

use enum_map::{EnumMap, enum_map};

use strum::{EnumCount, VariantArray};

use crate::{
    ai::GarrisonAi,
    dice::Dice,
    grid::Pos,
    manual::Topic,
    mission::*,
    testing::{ErraticPlayer, any_mission, bytes, cases, reloaded},
};

const MOST_COMMANDS: usize = 500;

fn begin(seed: u64) -> Mission {
    Mission::begin(any_mission(seed), Pictures::Off).0
}

fn players(seed: u64) -> EnumMap<Side, ErraticPlayer> {
    enum_map! {
        Side::Squad => ErraticPlayer::new(seed),
        Side::Enemy => ErraticPlayer::new(seed + 1),
    }
}

fn item_used_up_by(action: Action) -> Option<ItemKind> {
    match action {
        Action::Throw(kind, _) | Action::Place(kind, _) => Some(kind),
        Action::Inject => Some(ItemKind::STIMULANT),
        _ => None,
    }
}

impl Mission {
    /// Lists every item in the mission, sorted.
    fn all_items(&self) -> Vec<ItemKind> {
        let carried = self.units.iter().flat_map(|unit| unit.kit.all());
        let lying = self.items.values().flatten().copied();
        let mut kinds: Vec<_> = carried.chain(lying).map(|item| item.kind).collect();
        kinds.sort();
        kinds
    }

    /// Whether everyone who is on their feet has a square to themselves that they could be on.
    fn does_everyone_have_room(&self) -> bool {
        let mut taken = BTreeSet::new();
        self.units.iter().filter(|unit| unit.is_present()).all(|unit| {
            let ground = self.terrain[unit.pos];
            taken.insert(unit.pos)
                && (ground.is_walkable() || ground.is_crawlway() || unit.class.is(Nature::Flies))
        })
    }

    /// Returns everything that a side can get from its view.
    fn outlook(&self, side: Side) -> Vec<u8> {
        let view = self.view(side);
        let units: Vec<_> = view.units().collect();
        bytes(&(view.known, units, view.clock, view.progress, view.question, view.scene()))
    }

    /// Returns the same game but for what `side` has no way to know, and how many units were moved.
    fn twin_for(&self, side: Side) -> (Self, usize) {
        let known = &self.knowledge[side];
        let is_hidden = |pos: &Pos| {
            !known.visible.contains(*pos)
                && !known.listening.rooms.contains(*pos)
                && self.view(side).active().all(|unit| unit.pos.distance(*pos) > 2)
        };
        let floor = self.terrain.squares_where(|ground| ground == Terrain::FLOOR);
        let mut spots = floor.filter(|&pos| self.standing_at(pos).is_none()).filter(is_hidden);

        let mut twin = self.clone();
        let mut moved = 0;
        twin.dice[side.other()] = Dice::new(99, "twin");
        for unit in twin.units.iter_mut().filter(|unit| unit.side() != side && unit.is_active()) {
            unit.order = StandingOrder::Hold;
            unit.budget = Budget::default();
            if is_hidden(&unit.pos)
                && !known.has_in_view(unit.id)
                && let Some(spot) = spots.next()
            {
                unit.pos = spot;
                unit.kit = Inventory::default();
                unit.health.change(-1);
                moved += 1;
            }
        }
        if side == Side::Enemy {
            let is_unfound = |unit: &&mut Unit| {
                unit.side() == Side::Enemy
                    && unit.life != Life::Conscious
                    && !self.bodies_found.contains(unit.id)
            };
            for body in twin.units.iter_mut().filter(is_unfound) {
                body.life = if body.life == Life::Dead { Life::Unconscious } else { Life::Dead };
                body.pos = spots.next().unwrap_or(body.pos);
            }
        }
        for &pos in self.items.keys() {
            let is_shut_away =
                self.terrain[pos] == Terrain::CABINET && !known.searched.contains(&pos);
            if is_shut_away || !known.visible.contains(pos) {
                twin.change_world_in_passing(|world| world.change_pile(pos, Vec::clear));
            }
        }
        twin.observe();
        (twin, moved)
    }
}

#[test]
fn random_legal_commands_are_accepted_and_conserve_items_and_never_run_out() {
    let mut tried = BTreeSet::<&str>::new();
    let mut commands = 0;
    let manual: String = Topic::VARIANTS.iter().map(|topic| topic.text()).collect();
    let mut priced = BTreeSet::new();
    let games = cases(30, 150);
    for seed in 0..games {
        let mut mission = begin(seed);
        let mut players = players(seed);
        let mut endings = 0;
        for _ in 0..MOST_COMMANDS {
            let Some(side) = mission.to_move() else { break };
            let command = players[side].decide(&mission.view(side));
            let mut expected = mission.all_items();
            if let Command::Act(_, action) = command {
                tried.insert(match action {
                    Action::Attack(_, attack) => attack.name(),
                    _ => action.into(),
                });
                priced.extend(action.usual_cost().map(|ap| format!("{}|{ap} AP", action.name())));
                let used_up = item_used_up_by(action);
                if let Some(index) = expected.iter().position(|&kind| Some(kind) == used_up) {
                    expected.remove(index);
                }
            }
            let reports = mission
                .execute(command, Pictures::Off)
                .unwrap_or_else(|why| panic!("seed {seed}: {command:?}: {why}"));
            endings +=
                reports.iter().filter(|report| matches!(report.event, Event::Ended(_))).count();
            assert_eq!(mission.all_items(), expected, "seed {seed}: {command:?}");
            assert!(mission.does_everyone_have_room(), "seed {seed}: {command:?}");
            assert!(mission.is_sound(), "seed {seed}: {command:?}");
            commands += 1;
        }
        assert_eq!(endings, usize::from(mission.to_move().is_none()));
    }
    assert!(commands > 70 * games);
    for line in priced {
        assert!(manual.contains(&line), "{line} is missing from src/manual/action_points.rs");
    }
    // It takes the longer run to come upon the rarest actions.
    if games == 150 {
        let every_action = Action::COUNT - 1 + Attack::VARIANTS.len();
        assert_eq!(tried.len(), every_action, "every action, and each kind of attack: {tried:?}");
    }
}

#[test]
fn saving_and_loading_after_every_command_gives_the_same_game() {
    for seed in 0..cases(6, 24) {
        let mut squad = ErraticPlayer::new(seed);
        let mut unbroken = begin(seed);
        let mut unbroken_enemy = GarrisonAi::default();
        let mut broken = unbroken.clone();
        let mut broken_enemy = unbroken_enemy.clone();
        for _ in 0..MOST_COMMANDS {
            let Some(side) = unbroken.to_move() else { break };
            let command = if side == Side::Squad {
                squad.decide(&unbroken.view(side))
            } else {
                unbroken_enemy.clear_cache();
                unbroken_enemy.decide(&unbroken.view(side))
            };
            if side == Side::Enemy {
                assert_eq!(broken_enemy.decide(&broken.view(side)), command, "seed {seed}");
            }
            let events = |mission: &mut Mission| -> Vec<_> {
                let reports = mission.execute(command, Pictures::Off).unwrap();
                reports.into_iter().map(|report| report.event).collect()
            };
            assert_eq!(events(&mut unbroken), events(&mut broken), "seed {seed}");
            (broken, broken_enemy) = reloaded(&(broken, broken_enemy));
            assert!(bytes(&broken) == bytes(&unbroken), "seed {seed}: {command:?}");
        }
    }
}

#[test]
fn games_that_differ_only_in_hidden_facts_give_the_same_views_and_decisions() {
    let mut moved: EnumMap<Side, usize> = EnumMap::default();
    let games = cases(6, 30);
    for seed in 0..games {
        let mut mission = begin(seed);
        let mut players = players(seed);
        for _ in 0..MOST_COMMANDS / 2 {
            let Some(side) = mission.to_move() else { break };
            let mut real = mission.clone();
            real.observe();
            let (twin, count) = real.twin_for(side);
            moved[side] += count;
            assert!(twin.outlook(side) == real.outlook(side), "seed {seed}: {side:?} can tell");
            assert_eq!(twin.view(side).legal(), real.view(side).legal());
            let decision = |game: &Mission| ErraticPlayer::new(seed).sensibly(&game.view(side));
            assert_eq!(decision(&twin), decision(&real));
            let command = players[side].decide(&mission.view(side));
            mission.execute(command, Pictures::Off).unwrap();
        }
    }
    assert!(moved.values().all(|&count| count as u64 > 34 * games));
}

#[test]
fn every_change_to_a_troopers_morale_or_sanity_is_reported() {
    let nerves = |mission: &Mission| -> Vec<_> {
        mission.in_role(Role::Trooper).map(|unit| (unit.id, unit.morale, unit.sanity)).collect()
    };
    let mut changes = 0;
    for seed in 0..cases(8, 60) {
        let mut mission = begin(seed);
        let mut players = players(seed);
        for _ in 0..MOST_COMMANDS {
            let Some(side) = mission.to_move() else { break };
            let before = nerves(&mission);
            let command = players[side].decide(&mission.view(side));
            let reports = mission.execute(command, Pictures::Off).unwrap();
            for (id, ..) in nerves(&mission).into_iter().filter(|now| !before.contains(now)) {
                let explains = |report: &Report| match report.event {
                    Event::Unit(_, UnitEvent::Rallied(whom)) => whom == id,
                    Event::Unit(
                        whom,
                        UnitEvent::MoraleChanged { .. }
                        | UnitEvent::Unnerved { .. }
                        | UnitEvent::Haunted(_)
                        | UnitEvent::Rested,
                    ) => whom == id,
                    _ => false,
                };
                assert!(reports.iter().any(explains), "seed {seed}: {command:?}");
                changes += 1;
            }
        }
    }
    assert!(changes > 20, "{changes}");
}
