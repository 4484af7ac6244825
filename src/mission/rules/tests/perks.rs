//! Every perk, scar and piece of gear, one effect at a time: what a trooper without it gets, and what one with it does.

use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
};

const ROOM: &str = "############ #1a.b......# #2.........# #.=........# ############";
const RANGE: &str = "############ #1......=a.# #2.........# ############";
const ROOM_TO_SHOOT: &str = "######## #1....a# #2.....# ########";
const QUIET: &str = "########## #1a....+b# #2.....### ##########";
const EXPERT: &str = "skills = { light_firearms = 6, heavy_firearms = 6, unarmed = 6, blade = 6, psionics = 6, technician = 3, medicine = 3, stealth = 3 }";

/// Plays the same start twice, with trooper 1 first lacking a perk or a piece of gear, and then having it.
#[derive(Clone, Copy)]
struct Comparison(Edge);

impl Comparison {
    /// Measures something after some orders, without the perk and with it. `own` are trooper 1's fields.
    fn measure<T>(
        self,
        map: &str,
        own: &str,
        more: &str,
        orders: &str,
        measure: impl Fn(&mut Trial) -> T,
    ) -> [T; 2] {
        [None, Some(self.0)].map(|edge| {
            let perks = if let Some(Edge::Perk(perk)) = edge {
                format!("'{}'", perk.id())
            } else {
                String::new()
            };
            let more = format!("{more}\nunits.1 = {{ perks = [{perks}], {own} }}");
            let mut setup = setup("annihilation", map, &more, 1);
            for unit in &mut setup.units {
                unit.order = StandingOrder::Hold;
            }
            if let Some(Edge::Gear(gear)) = edge {
                setup.units[0].kit.pack(gear.into()).unwrap();
            }
            let mut game = Trial::of(setup);
            game.run(orders);
            measure(&mut game)
        })
    }

    /// Measures it in a fight, for an expert with these items, against enemies who can take a lot.
    fn fight<T>(
        self,
        map: &str,
        items: &str,
        orders: &str,
        measure: impl Fn(&mut Trial) -> T,
    ) -> [T; 2] {
        let more = "alarm = true\nunits.a.max_health = 99\nunits.2.health = 9";
        self.measure(map, &format!("items = [{items}], {EXPERT}"), more, orders, measure)
    }

    /// Measures it after a takedown, or after one shot has killed.
    fn kill<T>(self, is_quiet: bool, then: &str, measure: impl Fn(&mut Trial) -> T) -> [T; 2] {
        if is_quiet {
            let own = format!("sneaking = true, {EXPERT}");
            self.measure(
                QUIET,
                &own,
                "security = 20\nunits.a.facing = 'e'\nunits.2.sneaking = true",
                &format!("attack 1 a melee; {then}"),
                measure,
            )
        } else {
            self.measure(
                ROOM,
                EXPERT,
                "alarm = true\nunits.a.max_health = 1",
                "attack 1 a aimed",
                measure,
            )
        }
    }

    fn adds(self, measure: PerkStat, amount: i32) {
        let odds = |game: &Trial| game.strike("1", "a", Attack::Aimed).unwrap().chance();
        let [without, with] =
            self.measure(RANGE, "skills = { light_firearms = 4, stealth = 3 }", "", "", |game| {
                match measure {
                    PerkStat::Health => game.unit("1").health.max(),
                    PerkStat::Morale => game.unit("1").morale.level(),
                    PerkStat::Speed => game.unit("1").speed(),
                    PerkStat::Stealth => game.unit("1").skill(Skill::Stealth),
                    PerkStat::Surprise => game.unit("1").surprise_chance(),
                    PerkStat::Aim | PerkStat::LongAim => odds(game),
                }
            });
        let times = if measure == PerkStat::LongAim { 6 } else { 1 };
        assert_eq!(with - without, amount * times);
    }

    fn ignores(self, factor: AimFactor) -> [bool; 2] {
        let more = "alarm = true\nunits.a = { class = 'reaver', sneaking = true, skills = { stealth = 0 } }";
        let (more, attack) = match factor {
            AimFactor::LowTarget => ("alarm = true\nunits.a.crouching = true", Attack::Aimed),
            AimFactor::Snap => (more, Attack::Snap),
            _ => (more, Attack::Aimed),
        };
        let map = if factor == AimFactor::LowTarget { ROOM_TO_SHOOT } else { RANGE };
        self.measure(map, "items = ['rifle']", more, "step 1 e", |game| {
            let strike =
                game.view().strike(game.unit("1"), game.unit("a").id, attack, Timing::Reaction);
            strike.unwrap().odds.lines().all(|(line, _)| line != factor)
        })
    }

    fn is_immune_to(self, hazard: Immunity) -> [bool; 2] {
        let attacked = |own: &str, theirs: &str, orders: &str, measure: fn(&Unit) -> bool| {
            let more = format!("alarm = true\nunits.b = {{ items = [{theirs}], {EXPERT} }}");
            self.measure(ROOM, own, &more, orders, |game| measure(game.unit("1")))
        };
        match hazard {
            Immunity::Surprise => {
                self.fight(ROOM, "", "", |game| game.unit("1").surprise_chance() == 0)
            }
            Immunity::Suppression => self.measure(
                RANGE,
                "max_health = 99",
                "alarm = true\nunits.a.skills.light_firearms = 0",
                "",
                |game| {
                    (0..12).all(|_| {
                        game.run("end; attack a 1 snap");
                        let is_free = !game.unit("1").is_suppressed();
                        game.run("end");
                        is_free
                    })
                },
            ),
            Immunity::Stun => {
                attacked("health = 20", "'stun_grenade'", "end; throw b stun_grenade 1 1", |unit| {
                    !unit.is_stunned()
                })
            }
            Immunity::Blasts => {
                attacked("health = 20", "'grenade'", "end; throw b grenade 1 1", |unit| {
                    unit.health.missing() == 0
                })
            }
            Immunity::Death => {
                attacked("health = 1", "'grenade'", "end; throw b grenade 1 1", |unit| {
                    unit.life == Life::Unconscious
                })
            }
            Immunity::Psionics => {
                attacked("health = 20", "'amplifier'", "end; attack b 1 dread", |unit| {
                    unit.sanity == Sanity::FULL
                })
            }
            Immunity::Wounds => attacked("health = 4", "", "", |unit| unit.budget.ap == Ap(4)),
            Immunity::Fire => {
                self.measure(ROOM, "health = 20", "fires = [[1, 1]]", "end", |game| {
                    game.health("1") == 20
                })
            }
            Immunity::Burden => {
                self.measure(ROOM, EXPERT, "units.2.unconscious = true", "carry 1 2", |game| {
                    game.unit("1").move_size() == MovePoints(10)
                })
            }
            Immunity::Creeping => self
                .measure(RANGE, "sneaking = true", "", "step 1 e", |game| game.budget("1").1 == 8),
            Immunity::Darkness => {
                self.measure(RANGE, EXPERT, "twist = 'blackout'", "", |game| game.notices("1", "a"))
            }
            Immunity::Strain => self.fight(ROOM, "'amplifier'", "attack 1 a dread", |game| {
                game.unit("1").sanity == Sanity::FULL
            }),
            Immunity::Reactions => self.fight(RANGE, "", "end; order a aimed; end", |game| {
                !game.run("step 1 e").contains(&"attacked")
            }),
        }
    }

    fn costs(self, action: PerkAction, ap: Ap) {
        let map = "######## #1*.a..# #23....# ########";
        let more =
            "alarm = true\nunits.a.max_health = 99\nunits.2.health = 9\nunits.3.unconscious = true";
        let (item, order) = match action {
            PerkAction::Snap => ("pistol", "attack 1 a snap"),
            PerkAction::Shock => ("amplifier", "attack 1 a shock"),
            PerkAction::Throw => ("flare", "throw 1 flare 5 1"),
            PerkAction::Place => ("mine", "place 1 mine"),
            PerkAction::Heal => ("medikit", "heal 1 2"),
            PerkAction::Hack => ("pistol", "hack 1 e"),
            PerkAction::Carry => ("pistol", "carry 1 3"),
            PerkAction::Transform => ("pistol", "transform 1"),
            PerkAction::Rally => ("pistol", "rally 1 2"),
            PerkAction::Overwatch => {
                let price = |game: &mut Trial| {
                    game.view().plan(game.unit("1").id, Action::Overwatch).unwrap().cost.ap
                };
                return assert_eq!(self.fight(ROOM, "", "", price), [Ap(2), ap]);
            }
        };
        let own = format!("class = 'juggernaut', items = ['{item}'], {EXPERT}");
        let [without, with] = self.measure(map, &own, more, order, |game| 4 - game.budget("1").0);
        assert!(with == ap.0 && without != with);
    }

    fn reaches(self, action: PerkAction, range: i32) {
        for (gap, expected) in [(range, [false, true]), (range + 1, [false, false])] {
            let (thing, order) = if action == PerkAction::Heal {
                ('2', "heal 1 2".into())
            } else {
                ('*', format!("hack 1 {} 1", gap + 1))
            };
            let floor = ".".repeat(gap as usize - 1);
            let wall = "#".repeat(gap as usize + 3);
            let map = format!("{wall} #1{floor}{thing}# #{floor}.a# {wall}");
            let more = if action == PerkAction::Heal { "units.2.unconscious = true" } else { "" };
            let own = format!("items = ['medikit'], {EXPERT}");
            assert_eq!(
                self.measure(&map, &own, more, "", |game| game.attempt(&order).is_ok()),
                expected
            );
        }
    }

    fn pays(self, moment: Moment, payoff: Payoff) -> [bool; 2] {
        let is = |label: &'static str, status| move |game: &mut Trial| game.unit(label).is(status);
        let is_quiet = moment == Moment::Takedown;
        match (moment, payoff) {
            (Moment::Throw, _) => {
                self.fight(ROOM, "'flare'", "throw 1 flare 5 1", |game| game.budget("1").1 == 10)
            }
            (Moment::Scan, _) => {
                self.fight(ROOM, "'scanner'", "scan 1", |game| game.budget("2").1 == 10)
            }
            (Moment::Heal, Payoff::Move) => {
                self.fight(ROOM, "'medikit'", "heal 1 2", |game| game.budget("1").1 == 10)
            }
            (Moment::Rally, Payoff::ProtectFriend) => {
                self.fight(ROOM, "", "rally 1 2", is("2", Status::Protected))
            }
            (Moment::Blast, _) => self.fight(
                RANGE,
                "'grenade'",
                "go 1 4 2; throw 1 grenade 9 1",
                is("a", Status::Stunned),
            ),
            (Moment::Miss, Payoff::AttackAgain) => self.measure(
                RANGE,
                "skills.light_firearms = 0",
                "alarm = true",
                "attack 1 a aimed",
                |game| game.health("a") == 20 && !game.unit("1").round.attacked,
            ),
            (Moment::Blow, Payoff::AttackAgain) => {
                self.fight(ROOM, "'blade'", "attack 1 a melee", |game| {
                    !game.unit("1").round.attacked
                })
            }
            (Moment::Hit, Payoff::Stun) => {
                self.fight(ROOM, "'pistol'", "attack 1 a aimed", is("a", Status::Stunned))
            }
            (Moment::Hit, Payoff::Suppress) => {
                self.fight(ROOM, "'pistol'", "attack 1 a aimed", is("a", Status::Suppressed))
            }
            (Moment::Reaction, Payoff::Suppress) => self.fight(
                RANGE,
                "'pistol'",
                "order 1 aimed; end; step a s",
                is("a", Status::Suppressed),
            ),
            (Moment::Reaction, Payoff::ProtectSelf) => self.fight(
                RANGE,
                "'pistol'",
                "order 1 aimed; end; step a s",
                is("1", Status::Protected),
            ),
            (Moment::Mind, Payoff::Frighten) => {
                self.fight(ROOM, "'amplifier'", "attack 1 a dread", |game| {
                    game.unit("b").morale.level() == 5
                })
            }
            (_, Payoff::ProtectFriend) => {
                self.fight(ROOM, "'medikit'", "heal 1 2", is("2", Status::Protected))
            }
            (_, Payoff::ProtectSelf) => {
                self.fight(ROOM, "'amplifier'", "attack 1 a dread", is("1", Status::Protected))
            }
            (_, Payoff::Hearten) => self.fight(ROOM, "'pistol'", "attack 1 a aimed", |game| {
                game.unit("2").morale.level() == 10
            }),
            (_, Payoff::Restock) => {
                self.kill(false, "", |game| game.unit("1").kit.has(ItemKind::GRENADE))
            }
            (_, Payoff::Move) => self.kill(is_quiet, "", |game| game.budget("1").1 == 10),
            (_, Payoff::AttackAgain) => {
                self.kill(is_quiet, "", |game| !game.unit("1").round.attacked)
            }
            (_, Payoff::Advance) => self.kill(is_quiet, "", |game| game.budget("2").1 == 10),
            (_, Payoff::Frighten) => {
                self.kill(is_quiet, "", |game| game.unit("b").morale.level() == 3)
            }
            (_, Payoff::HideTheBody) => self.kill(true, &"end; end;".repeat(4), |game| {
                game.view().progress.security.unwrap().level == 4
            }),
            (_, Payoff::CarryOn) => {
                self.fight(ROOM, "'pistol'", "attack 1 a aimed", |game| game.health("b") < 20)
            }
            (_, Payoff::Mark) => {
                self.fight(ROOM, "'pistol'", "attack 1 a aimed", is("a", Status::Marked))
            }
            (_, Payoff::Stun) => {
                self.fight(ROOM, "'blade'", "attack 1 a melee", is("a", Status::Stunned))
            }
            (Moment::Mind, _) => {
                self.fight(ROOM, "'amplifier'", "attack 1 a dread", is("a", Status::Suppressed))
            }
            (_, Payoff::Suppress) => self.measure(
                RANGE,
                "skills.light_firearms = 0",
                "alarm = true",
                "attack 1 a aimed",
                is("a", Status::Suppressed),
            ),
            (Moment::Heal, _) => {
                self.fight(ROOM, "'medikit'", "heal 1 2", |game| game.budget("2").0 == 4)
            }
            (_, Payoff::Spur) => self.fight(ROOM, "", "rally 1 2", |game| game.budget("2").0 == 4),
            (_, Payoff::ReactAgain) => {
                self.fight(RANGE, "'pistol'", "order 1 aimed; end; step a s", |game| {
                    let [second, third] =
                        [(); 2].map(|()| game.run("step a w").contains(&"attacked"));
                    second && !third
                })
            }
            (_, Payoff::BuyTime) => self.measure(
                "####### #1*#.a# #...+.# #######",
                EXPERT,
                "security = 20",
                &"end; end;".repeat(6),
                |game| {
                    game.run("hack 1 e; end; end; hack 1 e");
                    game.view().progress.security.unwrap().level == 2
                },
            ),
        }
    }

    fn check(self, effect: PerkEffect) {
        let differs = match effect {
            PerkEffect::Adds(measure, amount) => return self.adds(measure, amount),
            PerkEffect::Costs(action, ap) => return self.costs(action, ap),
            PerkEffect::Reaches(action, range) => return self.reaches(action, range),
            PerkEffect::Ignores(factor) => self.ignores(factor),
            PerkEffect::Shrugs(hazard) => self.is_immune_to(hazard),
            PerkEffect::When(moment, payoff) => self.pays(moment, payoff),
            PerkEffect::Issued(kind) => {
                self.fight(ROOM, "", "", |game| game.unit("1").kit.has(kind))
            }
            PerkEffect::Shelters => {
                self.fight("######## #1....a# #2.....# ########", "", "end", |game| {
                    game.mission
                        .view(Side::Enemy)
                        .gives_cover(game.unit("a").pos, game.unit("2").pos)
                })
            }
            PerkEffect::Senses(range) => {
                let (floor, wall) =
                    (".".repeat(range as usize - 2), "#".repeat(range as usize + 3));
                let map = format!("{wall} #1{floor}+a# {wall}");
                self.measure(&map, EXPERT, "", "end; end", |game| {
                    game.view()
                        .marks()
                        .any(|mark| mark == (Pos::new(range as i16 + 1, 1), MarkKind::Blip))
                })
            }
            PerkEffect::Endures(most) => {
                let more = format!("alarm = true\nunits.b = {{ items = ['rifle'], {EXPERT} }}");
                self.measure(ROOM, "max_health = 95", &more, "end", |game| {
                    (0..6).all(|_| {
                        let before = game.health("1");
                        game.run("attack b 1 aimed; end; end");
                        before - game.health("1") <= most
                    })
                })
            }
            PerkEffect::Pierces => {
                let [armour, shell, shield] = [
                    "items = ['heavy_armour']",
                    "class = 'enforcer'",
                    "class = 'shield', facing = 'w'",
                ]
                .map(|theirs| {
                    let more = format!("alarm = true\nunits.a = {{ {theirs} }}");
                    self.measure(ROOM_TO_SHOOT, "items = ['pistol']", &more, "", |game| {
                        let strike = game.strike("1", "a", Attack::Aimed).unwrap();
                        strike.damage(&game.unit("a").figure()).low == 7
                    })
                });
                assert_eq!([armour, shell], [[false, true]; 2]);
                shield
            }
            PerkEffect::Silenced => {
                let more = "units.a = { max_health = 1, facing = 'e' }\nunits.2.sneaking = true";
                let own = format!("sneaking = true, {EXPERT}");
                self.measure(QUIET, &own, more, "attack 1 a aimed; end; end", |game| {
                    game.health("a") == 0 && !game.is_alarm_raised()
                })
            }
            PerkEffect::Cloaked => {
                let map = "###### #1.a.# ######";
                self.measure(map, "sneaking = true", "units.a.facing = 'w'", "", |game| {
                    !game.notices("a", "1")
                })
            }
            PerkEffect::Finishes => {
                let more = "alarm = true\nunits.a.stunned = true";
                self.measure(ROOM, EXPERT, more, "", |game| {
                    game.strike("1", "a", Attack::Melee).unwrap().is_takedown()
                })
            }
            PerkEffect::Leads => self.measure(ROOM, EXPERT, "", "", |game| {
                game.unit("2").allowance.lines().any(|(factor, _)| factor == ApFactor::Leader)
            }),
            PerkEffect::Regains(health) => {
                self.measure(RANGE, "health = 10", "", "end; end", |game| {
                    game.health("1") == 10 + health
                })
            }
            PerkEffect::Strides => {
                self.measure(RANGE, EXPERT, "", "", |game| game.budget("1").1 == 10)
            }
            PerkEffect::Recharges => {
                let map = "######## #1..+.a# ########";
                self.measure(map, EXPERT, "fires = [[2, 1]]", "step 1 e; step 1 e", |game| {
                    let was_saved = game.health("1") == 20 && !game.unit("1").is(Status::Protected);
                    game.run("end; end");
                    was_saved && game.unit("1").is(Status::Protected)
                })
            }
            PerkEffect::Deaf => {
                self.measure("####### #1.+.a# #######", "sneaking = true", "", "", |game| {
                    !game.run("step 1 e").contains(&"listened")
                })
            }
        };
        assert_eq!(differs, [false, true]);
    }
}

#[test]
fn every_perk_scar_and_piece_of_gear_changes_what_it_says() {
    let gear = ItemKind::all().filter(|kind| kind.is_gear()).map(Edge::Gear);
    let edges = Perk::all().map(Edge::Perk).chain(gear);
    let effects = edges.flat_map(|edge| edge.effects().iter().map(move |&effect| (edge, effect)));
    let fails = |&(edge, effect): &(Edge, PerkEffect)| {
        std::panic::catch_unwind(|| Comparison(edge).check(effect)).is_err()
    };
    assert_eq!(effects.filter(fails).collect::<Vec<_>>(), []);
}

#[test]
fn each_class_has_two_paths_of_three_and_no_perk_or_gear_only_adds_to_a_number() {
    let (scars, perks): (Vec<_>, Vec<_>) = Perk::all().partition(|perk| perk.is_scar());
    for class in Class::fighting() {
        let own = perks.iter().filter(|perk| perk.spec().class == Some(class));
        let mut paths: Vec<_> = own.map(|perk| perk.spec().path.clone().unwrap()).collect();
        paths.sort();
        assert_eq!(
            Vec::from_iter(paths.chunk_by(PartialEq::eq).map(<[_]>::len)),
            [3, 3],
            "{class}"
        );
    }
    assert!(
        perks.iter().filter(|perk| perk.spec().class.is_none()).count() >= 8 && scars.len() >= 8
    );
    let gear: Vec<_> = ItemKind::all().filter(|kind| kind.is_gear()).map(Edge::Gear).collect();
    assert!(gear.len() >= 12);
    for edge in perks.into_iter().map(Edge::Perk).chain(gear) {
        assert!(
            edge.effects().iter().any(|effect| !matches!(effect, PerkEffect::Adds(..))),
            "{edge}"
        );
    }
}

#[test]
fn only_the_scar_that_the_odds_name_changes_aim() {
    let changes_aim = |perk: &Perk| {
        perk.spec()
            .effects
            .iter()
            .any(|effect| matches!(effect, PerkEffect::Adds(PerkStat::Aim, _)))
    };
    assert_eq!(Vec::from_iter(Perk::all().filter(changes_aim).map(Perk::id)), ["tremor"]);
}

#[test]
fn a_card_that_falls_with_its_carrier_is_in_the_log() {
    let more =
        format!("units.a = {{ max_health = 1, items = ['card'] }}\nunits.1 = {{ {EXPERT} }}");
    assert!(Trial::fight(ROOM, &more).run("attack 1 a aimed").contains(&"dropped"));
}

#[test]
fn gear_stays_on_the_unconscious_and_drops_from_the_dead() {
    let autodoc = crate::testing::item("autodoc");
    for (perks, keeps_it) in [("'die_hard'", true), ("", false)] {
        let more = format!(
            "units.1 = {{ health = 1, perks = [{perks}], items = ['pistol', 'autodoc'] }}\nunits.b.items = ['grenade']"
        );
        let mut game = Trial::fight(ROOM, &more);
        game.run("go 2 9 2; end; throw b grenade 1 1");
        assert_eq!(game.unit("1").kit.kinds() == [autodoc], keeps_it);
        let pile = game.view().known.items_at(Pos::new(1, 1)).to_vec();
        assert_eq!(pile.contains(&autodoc.into()), !keeps_it);
    }
}
