//! Choosing an attack, and where to make it from.

use crate::{
    ai::situation::{Foe, Situation, go},
    grid::Pos,
    mission::*,
};

/// How far a guard will stray from its post to fight.
const TETHER: i32 = 4;

/// Attacks the best target from the best square, moving there first.
pub fn engage(situation: &Situation, unit: &Unit) -> Option<Action> {
    let tethered = |pos: Pos| match unit.duty {
        _ if unit.role == Role::Target => pos == unit.pos,
        Duty::Guard(post) => pos == unit.pos || post.distance(pos) <= TETHER,
        _ => true,
    };
    best_attack(situation, unit, tethered, |_| true)
}

pub fn engage_from_post(situation: &Situation, unit: &Unit) -> Option<Action> {
    best_attack(situation, unit, |pos| pos.distance(unit.pos) <= 2, |_| true)
}

/// Attacks only those that the mission is to put out.
pub fn engage_quarry(situation: &Situation, unit: &Unit) -> Option<Action> {
    let kind = situation.view.brief.kind;
    best_attack(situation, unit, |_| true, |foe| kind.is_quarry(foe.role))
}

fn best_attack(
    situation: &Situation,
    unit: &Unit,
    may_stand: impl Fn(Pos) -> bool,
    may_target: impl Fn(&Figure) -> bool,
) -> Option<Action> {
    let view = situation.view;
    let able = !unit.round.attacked && unit.budget.ap > Ap(0) && unit.role != Role::Hostage;
    if !able || situation.foes().is_empty() {
        return None;
    }
    let stealthy =
        situation.doctrine.caution > 0 && view.side == Side::Squad && situation.is_quiet();
    let mut best: Option<(i32, Action)> = None;
    for (pos, left) in view.reach(unit).squares() {
        if left.ap == Ap(0) || !may_stand(pos) || view.terrain(pos) == Terrain::Exit {
            continue;
        }
        let stays = pos == unit.pos;
        let targets = situation.foes().iter().filter(|foe| may_target(&foe.figure)).filter(|foe| {
            if stays { unit.notices.contains(foe.figure.id) } else { foe.field.contains(pos) }
        });
        let mut risk = None;
        for foe in targets.filter(|foe| foe.figure.pos != pos) {
            for attack in Attack::PHYSICAL {
                let strike =
                    view.forecast(unit, (pos, unit.posture), &foe.figure, attack, Timing::Chosen);
                let Some(strike) =
                    strike.ok().filter(|it| it.ap <= left.ap && (it.takedown || !stealthy))
                else {
                    continue;
                };
                let exposure = *risk.get_or_insert_with(|| situation.exposure(unit, pos));
                let provokes = !stays || attack == Attack::Aimed;
                let spare = i32::from((left.ap.0 - strike.ap.0).min(2));
                let score = worth(situation, foe, &strike) + 130 * spare
                    - situation.doctrine.caution * exposure * (2 + i32::from(provokes)) / 3
                    - 4 * unit.pos.distance(pos);
                if best.is_none_or(|(most, _)| score > most) {
                    let action =
                        if stays { Action::Attack(foe.figure.id, attack) } else { go(unit, pos) };
                    best = Some((score, action));
                }
            }
        }
    }
    best.map(|(_, action)| action)
}

/// What an attack is worth, in hundredths of a point of damage.
fn worth(situation: &Situation, foe: &Foe, strike: &Strike) -> i32 {
    let (target, focus) = (&foe.figure, situation.doctrine.focus);
    let health = target.health.now();
    let damage = strike.expected(target).min(100 * health);
    let finishing = focus * damage / (3 * health);
    let pins = strike.attack == Attack::Snap && !target.is(Status::Suppressed);
    let hushes = strike.takedown && target.awareness == Awareness::Alerted;
    let bonus = 5 * i32::from(pins)
        + 20 * i32::from(hushes)
        + 8 * i32::from(target.role != Role::Enemy && target.role != Role::Trooper);
    (damage + finishing + focus * bonus) / if foe.in_view { 1 } else { 2 }
}

/// Grenades a huddle, or anyone dug in where it would be dear to shoot.
pub fn throw_grenade(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let (kind, grenade) =
        unit.kit.all().find_map(|it| Some((it.kind, it.kind.spec().blast.as_ref()?)))?;
    if !view.progress.alarm.is_raised() || unit.budget.ap == Ap(0) || unit.is_suppressed() {
        return None;
    }
    let value = |centre: Pos| {
        let area = view.blast(centre, grenade.radius);
        let friends = view
            .units()
            .filter(|it| it.place == Place::OnSite && it.life != Life::Dead)
            .map(|it| it.pos);
        let captives = view.known.contacts.iter().filter(|it| it.figure.is(Status::Bound));
        let spared =
            friends.chain(captives.map(|it| it.figure.pos)).all(|pos| !area.contains(&pos));
        let caught = situation.foes().iter().filter(|foe| area.contains(&foe.figure.pos));
        let each = |foe: &Foe| match &foe.figure {
            figure if grenade.stuns && figure.is(Status::Stunned) => 0,
            figure if is_dug_in(view, figure) => 3,
            _ => 1 + i32::from(foe.in_view),
        };
        spared.then(|| (caught.map(each).sum::<i32>(), centre))
    };
    let centres =
        situation.foes().iter().flat_map(|foe| foe.figure.pos.neighbours().chain([foe.figure.pos]));
    let open = centres.filter(|&pos| view.terrain(pos).is_walkable());
    let in_range = open.filter(|&pos| pos.distance(unit.pos) <= TUNING.gadgets.throw_range + 4);
    let here = |pos| view.can_lob(unit.eyes(), pos).is_ok();
    let (_, centre) =
        in_range.filter_map(value).filter(|it| it.0 >= 3).max_by_key(|it| (it.0, here(it.1)))?;
    if here(centre) {
        return Some(Action::Throw(kind, centre));
    }
    let field = view.field(centre, Posture::Standing);
    situation.best_move(unit, Ap(2), |pos, left| {
        let placed = field.contains(pos)
            && pos.distance(centre) > grenade.radius
            && view.can_lob((pos, unit.posture), centre).is_ok();
        placed.then(|| situation.exposure(unit, pos) - 5 * i32::from(left.ap.0))
    })
}

/// A turret, or someone covering a square where a friend has been shot.
fn is_dug_in(view: &View, figure: &Figure) -> bool {
    let mut ambushes = view.known.marks.iter().filter(|mark| mark.kind == MarkKind::Ambush);
    figure.is(Status::Turret)
        || ambushes.any(|it| view.terrain(it.pos).is_doorway() && it.pos.distance(figure.pos) <= 4)
}

/// Stuns the healthiest opponent in sight, or with fewer AP frightens it.
pub fn assail_mind(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let can_spare = unit.sanity.level() - TUNING.psionics.shock.strain >= ApRule::SANE_FROM;
    let targets = view.noticed_by(unit).map(|it| it.figure);
    let target = targets.filter(|it| !it.is(Status::Stunned)).max_by_key(|it| it.health.now())?;
    let attack =
        if unit.budget.ap >= Attack::Shock.usual_cost() { Attack::Shock } else { Attack::Dread };
    (can_spare && view.progress.alarm.is_raised()).then_some(Action::Attack(target.id, attack))
}
