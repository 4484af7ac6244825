//! The people of a generated mission: squad, hostages, garrison and reserves.

use super::{
    Posting, Spec,
    briefing::Names,
    foes::{self, FoeRoster},
    garrison::Garrison,
    placement::Posts,
    sites::Site,
    squad::{classes, outfit},
    tables::SITES,
};
use crate::{
    dice::Dice,
    mission::{Brief, Class, Foe, Label, MissionType, Nature, Place, Role, Side, SiteKind, Unit},
};

pub fn muster(
    spec: &Spec,
    posting: &Posting,
    brief: &Brief,
    site: &Site,
    posts: &Posts,
    names: &mut Names,
) -> Vec<Unit> {
    let kind = brief.kind;
    let mut dice = Dice::new(spec.seed, "troopers");
    let mut units = Vec::new();
    for ((class, &pos), number) in
        classes(spec.squad, &mut dice).into_iter().zip(&posts.squad).zip(1..)
    {
        let rank = SITES.ranks.draw(&mut dice);
        let trooper = Unit::recruit(Role::Trooper, class, rank, pos, &mut dice);
        units.push(Unit { label: Label::Trooper(number), name: names.trooper(), ..trooper });
    }
    outfit(spec, brief, &mut units);
    for (unit, posted) in units.iter_mut().zip(&posting.troopers) {
        *unit = Unit { label: unit.label, pos: unit.pos, duty: unit.duty, ..posted.clone() };
    }
    let mut captives = posting.captives.iter().cloned();
    for (&pos, number) in posts.objectives.iter().filter(|_| kind.has_hostages()).zip(1..) {
        let hostage = Unit::recruit(Role::Hostage, Class::CIVILIAN, 1, pos, &mut dice);
        let name = captives.next().unwrap_or_else(|| names.hostage());
        units.push(Unit { label: Label::Hostage(number), name, ..hostage });
    }
    let mut garrison = Garrison::new(spec, site, posts);
    if kind == MissionType::Assassination {
        units.push(garrison.target(posts.objectives[0], names.target()));
    }
    garrison.deploy(spec, posting, brief, &mut units);
    if let Some(roster) = FoeRoster::of(brief.foe, &site.terrain, spec.seed) {
        roster.take_over(&mut units, &site.terrain, posting.leader);
    }
    let guards =
        units.iter_mut().filter(|it| it.role == Role::Enemy && !it.class.is(Nature::Fixed));
    for (guard, &class) in guards.rev().zip(&posting.guests) {
        let guest = Unit::recruit(Role::Enemy, class, guard.rank, guard.pos, &mut dice);
        *guard = Unit { duty: guard.duty, watch: guard.watch.clone(), ..guest };
    }
    units.iter_mut().filter(|unit| unit.side() == Side::Enemy).for_each(|it| posting.edge.give(it));
    if (site.kind, brief.foe) != (SiteKind::Mockup, Foe::Mutineers) {
        let enemies = units.iter_mut().filter(|unit| unit.side() == Side::Enemy);
        enemies.for_each(|unit| SITES.forces[spec.difficulty].afield.give(unit));
    }
    if site.kind != SiteKind::Mockup {
        // They take the letters of the last reserves.
        let mut cameras = foes::cameras(site, posts, &units, &mut Dice::new(spec.seed, "cameras"));
        let on_site = units.iter().filter(|unit| unit.side() == Side::Enemy && unit.is_present());
        cameras.truncate(Label::LETTERS.count() - on_site.count());
        let reserves = units.partition_point(|unit| unit.place != Place::Reserve);
        units.truncate(reserves.max(units.len().saturating_sub(cameras.len())));
        units.splice(reserves..reserves, cameras);
    }
    units
}
