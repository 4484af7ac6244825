//! Sites and their ground, twists, and the bestiary.

use strum::VariantArray;

use super::table;
use crate::{
    mission::{Air, BonusKind, Class, Foe, Side, SiteKind, TUNING, Terrain, Twist},
    plain::capitalised,
};

pub fn sites() -> String {
    let ground = Terrain::all().filter_map(|terrain| Some((terrain, terrain.about()?)));
    let air = Air::VARIANTS.iter().filter_map(|air| Some((air, air.about()?)));
    format!(
        "# Sites\n\
         {sites}\
         # Ground\n\
         The ground works in the same way for both sides. {{shoot}} shoots glass, a canister or a relay. A charge \
         can blow a hole in any wall but the outer one. Darkness hides anyone more than {dark} squares away, and fire \
         does {burn} damage whatever the armour.\n\
         {ground}{air}\
         # Twists\n\
         {twists}\
         # Bonus objectives\n\
         A mission may have one. It adds {bonus} to the score of a win.\n\
         {bonuses}",
        sites = table(SiteKind::VARIANTS, |site| (site, site.about())),
        dark = TUNING.notice.in_the_dark,
        burn = TUNING.fire.damage,
        ground = table(ground, |(terrain, about)| (
            capitalised(&terrain.to_string()),
            capitalised(about) + "."
        )),
        air = table(air, |(air, about)| (
            capitalised(&air.to_string()),
            format!("{}.", capitalised(about))
        )),
        twists = table(Twist::all(), |twist| (twist, &twist.spec().about)),
        bonuses = table(BonusKind::VARIANTS, |bonus| (bonus.name(), bonus.about())),
        bonus = TUNING.score.bonus,
    )
}

pub fn bestiary() -> String {
    let page = |&foe: &Foe| {
        let mut kinds: Vec<Class> = foe.kinds().collect();
        if kinds.is_empty() {
            kinds = Class::fighting();
        }
        kinds.sort_by_key(|&kind| kind.is_exotic() && kind == foe.leader());
        format!("# {foe}\n{}\n{}", foe.about(), table(kinds, enemy_row))
    };
    format!(
        "Each site is held by one foe. It has that foe's ordinary fighters, and two or three of its special kinds. \
         A powerful attack is marked on the map for one of your turns before it lands.\n{}# Anywhere\n{}",
        Foe::VARIANTS.iter().map(page).collect::<String>(),
        table([Class::CAMERA], enemy_row),
    )
}

fn enemy_row(class: Class) -> (String, String) {
    let spec = class.spec();
    let term = format!("{} ({})", class.name_on(Side::Enemy), class.tag_on(Side::Enemy));
    let meaning = match (&spec.answer, &spec.sound) {
        (Some(answer), Some(sound)) => {
            format!("{} {answer} Through a door, you hear {sound}.", spec.about)
        }
        _ => format!("This enemy is trained and equipped like your {class}."),
    };
    (term, meaning)
}
