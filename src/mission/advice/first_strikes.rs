//! Who may strike first if a unit acts, and at what odds.
//!
//! An enemy's AP and its overwatch are hidden, so each is taken to be as ready as it could be. The odds
//! are then the worst that they can be.

use std::cmp::Reverse;

use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        Action, Attack, Awareness, Figure, Floorplan, Gaze, Immunity, Nature, Posture, Skill,
        Sound, Status, Strike, Terrain, Timing, Unit, UnitId, View, check::chance_to_fall,
    },
};

/// An opportunity attack that an enemy in sight could make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstStrike {
    pub by: UnitId,
    /// This is the attack that would do most harm.
    pub strike: Strike,
    /// Another attack may have better odds, so this is the highest chance of any.
    pub highest_chance: i32,
}

/// A moment at which a unit gives its opponents an opening.
#[derive(Clone, Copy)]
struct Exposure<'a> {
    pos: Pos,
    posture: Posture,
    /// Any doors on these squares are open by then.
    opened: &'a [Pos],
}

impl View<'_> {
    /// Lists who may strike before or during an action. A long move is taken to go by its careful route.
    pub fn first_strikes(&self, unit: &Unit, action: Action) -> Vec<FirstStrike> {
        let here = Exposure { pos: unit.pos, posture: unit.posture, opened: &[] };
        match self.intent(unit, action) {
            Action::Step(dir) if self.is_open_on_stepping(unit, unit.pos + dir) => {
                let pos = unit.pos + dir;
                let posture = self.posed_after(unit, &[pos]).posture;
                self.worst_strikes(unit, &[Exposure { pos, posture, ..here }])
            }
            Action::Go(goal) => {
                self.first_strikes_along(unit, &self.careful_route(unit, goal).unwrap_or_default())
            }
            Action::Open(door) => self.worst_strikes(unit, &[Exposure { opened: &[door], ..here }]),
            Action::Attack(_, Attack::Aimed) | Action::Close(_) => {
                self.worst_strikes(unit, &[here])
            }
            Action::SetPosture(posture @ Posture::Standing) => {
                self.worst_strikes(unit, &[Exposure { posture, ..here }])
            }
            _ => Vec::new(),
        }
    }

    /// Lists who may strike on the part of a route that can be walked this turn.
    pub fn first_strikes_along(&self, unit: &Unit, route: &[Pos]) -> Vec<FirstStrike> {
        self.worst_strikes(unit, &self.openings_along(unit, route))
    }

    /// Lists who may strike while a unit walks a route and then makes an attack.
    pub fn first_strikes_on_attacking(
        &self,
        unit: &Unit,
        route: &[Pos],
        attack: Attack,
    ) -> Vec<FirstStrike> {
        let mut openings = self.openings_along(unit, route);
        if attack == Attack::Aimed {
            let pos = route.last().copied().unwrap_or(unit.pos);
            let posture = self.posed_after(unit, route).posture;
            openings.push(Exposure { pos, posture, opened: route });
        }
        self.worst_strikes(unit, &openings)
    }

    fn openings_along<'a>(&self, unit: &Unit, route: &'a [Pos]) -> Vec<Exposure<'a>> {
        let (walked, _) = self.progress_along(unit, route);
        let mut openings = Vec::new();
        let mut from = unit.pos;
        // The door after the last square that is reached may still be opened.
        for (index, &pos) in route.iter().enumerate().take(walked + 1) {
            let opened = &route[..=index];
            let opening = Exposure { pos, posture: self.posed_after(unit, opened).posture, opened };
            if self.terrain(pos).is_shut() {
                openings.push(Exposure { pos: from, ..opening });
            }
            if index < walked && self.is_open_on_stepping(unit, pos) {
                openings.push(opening);
            }
            from = pos;
        }
        openings
    }

    fn is_open_on_stepping(&self, unit: &Unit, to: Pos) -> bool {
        self.terrain(to) != Terrain::EXIT && !unit.is_immune_to(Immunity::Reactions)
    }

    /// Each enemy reacts once at most, and may wait for the opening that suits it best.
    fn worst_strikes(&self, unit: &Unit, openings: &[Exposure]) -> Vec<FirstStrike> {
        let mut strikes = Vec::new();
        let enemies = self.threats().map(|contact| &contact.figure);
        for enemy in enemies.filter(|enemy| looks_able_to_react(enemy)) {
            let noticed = self.openings_noticed_by(enemy, unit, openings);
            let possible: Vec<Strike> = noticed
                .into_iter()
                .flat_map(|opening| self.strikes_at(enemy, unit, opening))
                .collect();
            let highest_chance = possible.iter().map(Strike::chance).max().unwrap_or(0);
            let worst =
                possible.into_iter().max_by_key(|strike| strike.expected(&unit.own_figure()));
            strikes.extend(worst.map(|strike| FirstStrike {
                by: enemy.id,
                strike,
                highest_chance,
            }));
        }
        strikes.sort_by_key(|first| Reverse(first.strike.expected(&unit.own_figure())));
        strikes
    }

    fn openings_noticed_by<'a>(
        &self,
        enemy: &Figure,
        unit: &Unit,
        openings: &[Exposure<'a>],
    ) -> Vec<Exposure<'a>> {
        let is_alarm_raised = self.progress.alarm.is_raised();
        let mut has_noticed =
            enemy.awareness == Awareness::Alerted && self.in_sight(enemy.eyes(), unit.eyes());
        let mut gaze = enemy.gaze();
        let mut noticed = Vec::new();
        for &opening in openings {
            if self.shows_a_body_to(enemy, opening.opened) {
                gaze = stirred(enemy);
            }
            let posed = Unit { posture: opening.posture, ..unit.clone() };
            // Whoever has been noticed stays so while in sight, and after the alarm a friend may point them out.
            let is_given_away = has_noticed
                || self.gives_away(&posed, opening.pos, gaze)
                || (is_alarm_raised && gaze.takes_in(opening.pos));
            has_noticed = is_given_away
                && self.in_sight_through(
                    opening.opened,
                    enemy.eyes(),
                    (opening.pos, opening.posture),
                );
            if has_noticed {
                noticed.push(opening);
            }
            // A guard that hears this step turns to look, and so may see the next.
            if !unit.is_stealthy() && enemy.pos.distance(opening.pos) <= Sound::Footsteps.carries()
            {
                gaze = stirred(enemy);
            }
        }
        noticed
    }

    /// Whether opening any doors on some squares would let a guard see one of its own lying there.
    fn shows_a_body_to(&self, guard: &Figure, opened: &[Pos]) -> bool {
        let figures = self.known.contacts.iter().map(|contact| &contact.figure);
        let mut bodies = figures.filter(|figure| !figure.is_conscious());
        bodies.any(|body| {
            let lying = (body.pos, Posture::Standing);
            !self.in_sight(guard.eyes(), lying)
                && self.in_sight_through(opened, guard.eyes(), lying)
        })
    }

    fn strikes_at(&self, enemy: &Figure, unit: &Unit, opening: Exposure) -> Vec<Strike> {
        let target =
            Unit { pos: opening.pos, posture: opening.posture, ..unit.clone() }.own_figure();
        let strike = |attack| {
            self.forecast(&stand_in(enemy, attack), enemy.eyes(), &target, attack, Timing::Reaction)
                .ok()
        };
        Attack::PHYSICAL
            .into_iter()
            .filter_map(strike)
            .filter(|strike| strike.unblocked_blows() > 0)
            .collect()
    }

    /// Returns the percent chance that all of some first strikes together kill a unit or knock it out.
    pub fn chance_of_falling_to(&self, unit: &Unit, strikes: &[FirstStrike]) -> i32 {
        chance_to_fall(&unit.own_figure(), strikes.iter().map(|first| &first.strike))
    }
}

/// Returns the gaze of a guard that something has made suspicious, which may then be facing any way.
fn stirred(guard: &Figure) -> Gaze {
    if guard.awareness == Awareness::Alerted || guard.class.is(Nature::Fixed) {
        return guard.gaze();
    }
    let senses = guard.class.spec().senses;
    Gaze { from: guard.pos, facing: None, awareness: Awareness::Suspicious, senses }
}

fn looks_able_to_react(enemy: &Figure) -> bool {
    let helpless = [Status::Surprised, Status::Stunned, Status::Panicked];
    !enemy.reacted && !enemy.is_a_boss() && !helpless.into_iter().any(|status| enemy.is(status))
}

/// Makes a unit that would attack as an enemy can be seen to, holding only what this attack needs.
fn stand_in(enemy: &Figure, attack: Attack) -> Unit {
    // Where nothing more is known of it, it has the best skills of its class.
    const HIGHEST_RANK: u8 = 9;
    let mut unit = Unit::recruit(
        enemy.role,
        enemy.class,
        HIGHEST_RANK,
        enemy.pos,
        &mut Dice::new(0, "stand-in"),
    );
    let mut weapon = enemy.weapon;
    if let Some(prowess) = enemy.prowess {
        let level = if attack == Attack::Melee { prowess.close_skill } else { prowess.gun_skill };
        let skills = [Skill::LightFirearms, Skill::HeavyFirearms, Skill::Blade, Skill::Unarmed];
        unit.skills = skills.map(|skill| (skill, level.into())).into();
        unit.stats.strength = prowess.strength.into();
        unit.stats.agility = prowess.agility.into();
        if attack == Attack::Melee {
            weapon = prowess.blade;
        }
    }
    unit.issue(weapon.into_iter().collect());
    unit.round.overwatch = true;
    unit.round.may_strike = true;
    unit.condition.turret = enemy.is(Status::Turret);
    unit.condition.suppressed_for = enemy.is(Status::Suppressed).into();
    unit
}
