//! The tour, its perks and scars, its tiers and detachments, and the daily.

use super::table;
use crate::{
    mission::{Class, Perk},
    tour::{Detachment, MOST_READY, SquadMember, TOUR, Terms, Tier},
};

pub fn text() -> String {
    format!(
        "Ten missions with one roster, and no going back: an opening, and then three fronts of two jobs and a \
         stronghold. A failed mission is a reprimand. The third loses the tour, and so does failing the last \
         stronghold. A leader who survives joins that one.\n\
         # Getting out\n\
         A mission ends when no conscious trooper is left on the site. With the job done and no enemy left, \
         {{finish}} ends it at once, and the fallen come home. From then on a medikit only wakes.\n\
         Killed|For good. But {mercy}% of mortal blows only knock a trooper out.\n\
         Carried out|Lives, with a scar. Shoulder a friend with {{interact}}.\n\
         Left behind|Captured. A mission to free them is among the next two sets of offers, and they come back scarred.\n\
         Wounded|Sitting a mission out heals. Going restores {recovery}% of what is missing.\n\
         # The roster\n\
         It holds {MOST_READY}, and is topped up to four for nothing. Promotions come after {ranks} missions won \
         and survived, each with a choice of perks. Class kit is issued for every mission, and a trooper may draw \
         {extras} more items from the store. What is carried out is kept. Wins and side objectives pay supply, \
         for the quartermaster.\n\
         # The daily\n\
         One mission with a squad of veterans, the same for the whole club on a date in UTC. The first try counts, \
         and wins on end make a streak.\n\
         # Perks: anyone\n{anyone}{classes}# Scars\n{scars}\
         # Tiers\n\
         Winning one opens the next, and the handicaps add up. An Easy tour opens nothing.\n{tiers}\
         # Detachments\n{detachments}",
        recovery = TOUR.effects.recovery,
        mercy = Terms::default().mercy(),
        ranks = TOUR.promoted_at.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
        extras = SquadMember::MOST_EXTRAS,
        anyone = perks(|perk| perk.spec().class.is_none() && !perk.is_scar()),
        classes = Class::fighting().into_iter().map(class_perks).collect::<String>(),
        scars = perks(|perk| perk.is_scar()),
        tiers = tiers(),
        detachments = detachments(),
    )
}

fn perks(is_listed: impl Fn(&Perk) -> bool) -> String {
    table(Perk::all().filter(is_listed), |perk| (perk, perk.about()))
}

fn class_perks(class: Class) -> String {
    format!("# Perks: {class}\n{}", perks(|perk| perk.spec().class == Some(class)))
}

fn tiers() -> String {
    let handicaps = Tier::HIGHEST.handicaps().iter().zip(1..);
    table(handicaps, |(handicap, tier)| (format!("{tier}. {}", handicap.name), &handicap.about))
}

fn detachments() -> String {
    table(Detachment::all(), |detachment| {
        let spec = detachment.spec();
        let feat = spec.feat.map(|feat| format!(" To open it, {feat}."));
        (detachment, format!("{}{}", spec.about, feat.unwrap_or_default()))
    })
}
