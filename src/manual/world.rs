//! Sites and their ground, twists, and the bestiary.

use strum::VariantArray;

use super::table;
use crate::mission::{Air, BonusKind, Class, Foe, SiteKind, TUNING, Terrain, Twist};

pub fn sites() -> String {
    let ground = Terrain::all().filter_map(|terrain| Some((terrain, terrain.about()?)));
    let air = Air::VARIANTS.iter().filter_map(|air| Some((air, air.about()?)));
    format!(
        "# Sites\n\
         {sites}\
         # Ground\n\
         The same rules bind both sides. {{shoot}} shoots glass, a canister or a relay. Inner walls can be \
         breached, and the outer wall cannot. Darkness hides anyone more than {dark} squares off, and fire \
         does {burn} damage whatever the armour.\n\
         {ground}{air}\
         # Twists\n\
         {twists}\
         # Side objectives\n\
         A mission may have one, which adds {bonus} to a win.\n\
         {bonuses}",
        sites = table(SiteKind::VARIANTS, |site| (site, site.about())),
        dark = TUNING.notice.in_the_dark,
        burn = TUNING.fire.damage,
        ground = table(ground, |(terrain, about)| (
            format!("{} {terrain}", String::from_iter(terrain.spec().look)),
            about
        )),
        air = table(air, |(air, about)| (air, about)),
        twists = table(Twist::all(), |twist| (twist, &twist.spec().about)),
        bonuses = table(BonusKind::VARIANTS, |bonus| (bonus.name(), bonus.about())),
        bonus = TUNING.score.bonus,
    )
}

pub fn bestiary() -> String {
    let page = |&foe: &Foe| {
        let mut kinds: Vec<Class> = foe.kinds().collect();
        kinds.sort_by_key(|&kind| kind.is_exotic() && kind == foe.leader());
        format!("# {foe}\n{}\n{}", foe.about(), table(kinds, enemy_row))
    };
    format!(
        "A site has its foe's gunmen, who are listed first, and two or three of its other kinds. A heavy attack is marked on the \
         map for one turn of yours before it lands.\n{}# Anywhere\n{}",
        Foe::VARIANTS.iter().map(page).collect::<String>(),
        table([Class::CAMERA], enemy_row),
    )
}

fn enemy_row(class: Class) -> (String, String) {
    let spec = class.spec();
    let answer = spec.answer.as_deref().unwrap_or_default();
    let sound = spec.sound.as_deref().unwrap_or_default();
    (format!("{class} ({})", spec.tag), format!("{} {answer} Through a door: {sound}.", spec.about))
}
