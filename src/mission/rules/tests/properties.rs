//! What must hold of any game, however it is played.

use std::collections::BTreeSet;

use enum_map::{EnumMap, enum_map};

use crate::{
    ai::GarrisonAi,
    grid::Pos,
    mission::*,
    testing::{Erratic, any_mission, bytes, reloaded},
};

const MOST_COMMANDS: usize = 500;

fn players(seed: u64) -> EnumMap<Side, Erratic> {
    enum_map! {
        Side::Squad => Erratic::new(seed),
        Side::Enemy => Erratic::new(seed + 1),
    }
}

impl Mission {
    fn census(&self) -> Vec<ItemKind> {
        let carried = self.units.iter().flat_map(|unit| unit.kit.all());
        let mut kinds: Vec<_> =
            carried.chain(self.items.values().flatten().copied()).map(|it| it.kind).collect();
        kinds.sort();
        kinds
    }

    /// Everything that a side can get from its view.
    fn outlook(&self, side: Side) -> Vec<u8> {
        let view = self.view(side);
        bytes(&(
            view.known,
            view.units().collect::<Vec<_>>(),
            view.clock,
            view.progress,
            view.question,
            view.scene(),
        ))
    }

    /// The same game but for what `side` has no way to know. Says how many units were moved.
    fn twin(&self, side: Side) -> (Self, usize) {
        let (mut twin, known, mut moved) = (self.clone(), &self.knowledge[side], 0);
        twin.dice[side.other()] = crate::dice::Dice::new(99, "twin");
        let own: Vec<_> = self.view(side).active().map(|it| it.pos).collect();
        let hidden = |pos: &Pos| {
            !known.visible.contains(*pos)
                && !known.listening.rooms.contains(*pos)
                && own.iter().all(|it| it.distance(*pos) > 2)
        };
        let mut spots = self
            .terrain
            .iter()
            .filter(|&(pos, it)| it == Terrain::FLOOR && self.standing_at(pos).is_none())
            .map(|it| it.0)
            .filter(hidden);
        for unit in twin.units.iter_mut().filter(|it| it.side() != side && it.is_active()) {
            (unit.order, unit.budget) = (StandingOrder::Hold, Budget::default());
            if hidden(&unit.pos)
                && !known.has_in_view(unit.id)
                && let Some(spot) = spots.next()
            {
                (unit.pos, unit.kit, moved) = (spot, Inventory::default(), moved + 1);
                unit.health.change(-1);
            }
        }
        let is_unfound = |it: &&mut Unit| {
            it.side() == Side::Enemy
                && it.life != Life::Conscious
                && !self.bodies_found.contains(it.id)
        };
        for body in twin.units.iter_mut().filter(is_unfound).filter(|_| side == Side::Enemy) {
            body.life = if body.life == Life::Dead { Life::Unconscious } else { Life::Dead };
            body.pos = spots.next().unwrap_or(body.pos);
        }
        twin.items.retain(|pos, _| {
            known.visible.contains(*pos)
                && (self.terrain[*pos] != Terrain::CABINET || known.searched.contains(pos))
        });
        twin.survey();
        (twin, moved)
    }
}

#[test]
fn random_legal_commands_are_accepted_and_conserve_items_and_never_run_out() {
    let (mut tried, mut commands) = (BTreeSet::<&str>::new(), 0);
    for seed in 0..150 {
        let (mut mission, mut players) =
            (Mission::begin(any_mission(seed), Pictures::Off).0, players(seed));
        let mut endings = 0;
        for _ in 0..MOST_COMMANDS {
            let Some(side) = mission.to_move() else { break };
            let command = players[side].decide(&mission.view(side));
            let mut expected = mission.census();
            if let Command::Act(_, action) = command {
                tried.insert(if let Action::Attack(_, attack) = action {
                    attack.name()
                } else {
                    action.into()
                });
                let used = match action {
                    Action::Throw(kind, _) | Action::Place(kind, _) => Some(kind),
                    Action::Inject => Some(ItemKind::STIMULANT),
                    _ => None,
                };
                expected
                    .iter()
                    .position(|&it| Some(it) == used)
                    .map(|index| expected.remove(index));
            }
            let reports = mission
                .execute(command, Pictures::Off)
                .unwrap_or_else(|why| panic!("seed {seed}: {command:?}: {why}"));
            endings += reports.iter().filter(|it| matches!(it.event, Event::Ended(_))).count();
            assert_eq!(mission.census(), expected, "seed {seed}: {command:?}");
            let standing: Vec<_> =
                mission.units.iter().filter(|it| it.is_present()).map(|it| it.pos).collect();
            assert_eq!(
                standing.iter().collect::<BTreeSet<_>>().len(),
                standing.len(),
                "seed {seed}: {command:?}"
            );
            assert!(
                mission.units.iter().filter(|it| it.is_present()).all(|unit| {
                    let ground = mission.terrain[unit.pos];
                    ground.is_walkable() || ground.is_crawlway() || unit.class.is(Nature::Flies)
                }) && mission.is_sound(),
                "seed {seed}"
            );
            commands += 1;
        }
        assert_eq!(endings, usize::from(mission.to_move().is_none()));
    }
    assert!(commands > 10_000);
    assert_eq!(tried.len(), 39, "every action, and each kind of attack: {tried:?}");
}

#[test]
fn saving_and_loading_after_every_command_gives_the_same_game() {
    for seed in 0..24 {
        let (mut unbroken, mut squad) =
            (Mission::begin(any_mission(seed), Pictures::Off).0, Erratic::new(seed));
        let mut enemy = GarrisonAi::default();
        let (mut broken, mut broken_enemy) = (unbroken.clone(), enemy.clone());
        for _ in 0..MOST_COMMANDS {
            let Some(side) = unbroken.to_move() else { break };
            let command = if side == Side::Squad {
                squad.decide(&unbroken.view(side))
            } else {
                enemy.clear_cache();
                enemy.decide(&unbroken.view(side))
            };
            if side == Side::Enemy {
                assert_eq!(broken_enemy.decide(&broken.view(side)), command, "seed {seed}");
            }
            let events = |mission: &mut Mission| -> Vec<_> {
                mission
                    .execute(command, Pictures::Off)
                    .unwrap()
                    .into_iter()
                    .map(|it| it.event)
                    .collect()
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
    for seed in 0..30 {
        let (mut mission, mut players) =
            (Mission::begin(any_mission(seed), Pictures::Off).0, players(seed));
        for _ in 0..MOST_COMMANDS / 2 {
            let Some(side) = mission.to_move() else { break };
            let mut real = mission.clone();
            real.survey();
            let (twin, count) = real.twin(side);
            moved[side] += count;
            assert!(twin.outlook(side) == real.outlook(side), "seed {seed}: {side:?} can tell");
            assert_eq!(twin.view(side).legal(), real.view(side).legal());
            let decision = |game: &Mission| Erratic::new(seed).sensibly(&game.view(side));
            assert_eq!(decision(&twin), decision(&real));
            let command = players[side].decide(&mission.view(side));
            mission.execute(command, Pictures::Off).unwrap();
        }
    }
    assert!(moved.values().all(|&count| count > 1000));
}
