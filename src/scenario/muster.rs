//! The units of a generated mission: squad, hostages, garrison, cameras and reserves.

use super::{
    CampaignSpec, Spec, acts, briefing::Names, cameras, foes::FoeRoster, garrison::Garrison,
    placement::Positions, places::PLACES, sites::Site, squad, stations, tables::SITES,
};
use crate::{
    dice::Dice,
    mission::{Brief, Class, Label, MissionType, Place, Role, Side, Unit},
};

/// Returns every unit, with the troopers first and the reserves last.
pub fn all_units(
    spec: &Spec,
    campaign: &CampaignSpec,
    brief: &Brief,
    site: &Site,
    positions: &Positions,
) -> Vec<Unit> {
    let dice = &mut Dice::new(spec.seed, "troopers");
    let names = &mut Names::new(spec.seed);

    let mut units = squad::roll(spec, brief, &positions.squad, names, dice);
    for (unit, trooper) in units.iter_mut().zip(&campaign.troopers) {
        *unit = Unit { label: unit.label, pos: unit.pos, duty: unit.duty, ..trooper.clone() };
    }
    if brief.kind.has_hostages() {
        units.extend(hostages(campaign, positions, names, dice));
    }

    let mut garrison = Garrison::new(spec, site, positions);
    if brief.kind == MissionType::Assassination {
        units.push(garrison.target(positions.objectives[0], names.target()));
    }
    garrison.deploy(spec, campaign, brief, &mut units);
    if let Some(roster) = FoeRoster::roll(brief.foe, &site.terrain, spec.seed) {
        roster.replace_enemies(&mut units, &site.terrain, campaign.leader);
    }
    stations::assign(&mut units, &site.terrain, &positions.depth);

    let is_boosted = PLACES.site(brief.site).boosted || PLACES.foe(brief.foe).boosted;
    for enemy in units.iter_mut().filter(|unit| unit.side() == Side::Enemy) {
        campaign.enemy_boost.apply_to(enemy);
        if is_boosted {
            SITES.forces[spec.difficulty].boost.apply_to(enemy);
        }
    }
    let cameras = cameras::hang(site, positions, &units, &mut Dice::new(spec.seed, "cameras"));
    add_cameras(&mut units, cameras, brief);
    units
}

fn hostages(
    campaign: &CampaignSpec,
    positions: &Positions,
    names: &mut Names,
    dice: &mut Dice,
) -> Vec<Unit> {
    let mut captives = campaign.captives.iter().cloned();
    let mut hostages = Vec::new();
    for (&pos, number) in positions.objectives.iter().zip(1..) {
        let hostage = Unit::recruit(Role::Hostage, Class::CIVILIAN, 1, pos, dice);
        let name = captives.next().unwrap_or_else(|| names.hostage());
        hostages.push(Unit { label: Label::Hostage(number), name, ..hostage });
    }
    hostages
}

/// Every enemy needs a letter for its label, so the last reserves are dropped to make room.
fn add_cameras(units: &mut Vec<Unit>, mut cameras: Vec<Unit>, brief: &Brief) {
    let on_site = units.iter().filter(|unit| unit.side() == Side::Enemy && unit.is_present());
    cameras.truncate(acts::letters_to_spare(brief).saturating_sub(on_site.count()));
    let first_reserve = units.partition_point(|unit| unit.place != Place::Reserve);
    let mut reserves = units.split_off(first_reserve);
    reserves.truncate(reserves.len().saturating_sub(cameras.len()));
    units.extend(cameras);
    units.extend(reserves);
}
