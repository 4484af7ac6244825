//! Sites and their ground, twists, and the bestiary.

use strum::VariantArray;

use super::table;
use crate::mission::{Air, BonusKind, Class, Foe, SiteKind, TUNING, Terrain, Twist};

pub fn sites() -> String {
    let ground: Vec<_> = Terrain::all()
        .filter_map(|it| Some((format!("{} {it}", String::from_iter(it.spec().look)), it.about()?)))
        .collect();
    let air: Vec<_> =
        Air::VARIANTS.iter().filter_map(|it| Some((it.to_string(), it.about()?))).collect();
    let entry = |(name, about): &(String, &str)| (name.clone(), about.to_string());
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
        sites = table(SiteKind::VARIANTS, |it| (it.to_string(), it.about().into())),
        dark = TUNING.notice.in_the_dark,
        burn = TUNING.fire.damage,
        ground = table(&ground, entry),
        air = table(&air, entry),
        twists =
            table(&Vec::from_iter(Twist::all()), |it| (it.to_string(), it.spec().about.clone())),
        bonuses = table(BonusKind::VARIANTS, |it| (it.name(), it.about().into())),
        bonus = TUNING.score.bonus,
    )
}

pub fn bestiary() -> String {
    let entry = |class: &Class| {
        let spec = class.spec();
        let (answer, sound) =
            (spec.answer.as_deref().unwrap_or_default(), spec.sound.as_deref().unwrap_or_default());
        (
            format!("{class} ({})", spec.sign),
            format!("{} {answer} Through a door: {sound}.", spec.about),
        )
    };
    let page = |&foe: &Foe| {
        format!("# {foe}\n{}\n{}", foe.about(), table(&Vec::from_iter(foe.kinds()), entry))
    };
    format!(
        "A site has its foe's gunmen, who are listed first, and two or three of its other kinds. A heavy attack is marked on the \
         map for one turn of yours before it lands.\n{}# Anywhere\n{}",
        Foe::VARIANTS.iter().map(page).collect::<String>(),
        table(&[Class::CAMERA], entry),
    )
}
