//! The tour, its perks and scars, its tiers and detachments, and the daily.

use super::table;
use crate::{
    mission::{Class, Perk},
    plain::listed,
    tour::{Detachment, MOST_READY, SquadMember, TOUR, Terms, Tier},
};

pub fn text() -> String {
    format!(
        "A tour is a campaign of ten missions with the same troopers. You cannot load an earlier save. After \
         the first mission you fight three enemy groups in turn. Against each group you play two missions of \
         your choice, and then attack its stronghold. You lose the tour if you fail three missions, or if you \
         fail the last one.\n\
         # Between missions\n\
         Offer|A mission that you can choose. Safer offers pay less, and riskier offers pay more.\n\
         Danger|How many enemies a mission has, and how strong they are.\n\
         Bonus objective|An optional goal. If you complete it and win the mission, you earn extra supply.\n\
         Stronghold|The base of an enemy group. Defeat its leader, then leave. A leader who survives appears \
         again in the last mission.\n\
         Sabotage|The reward for some offers. It makes the next stronghold weaker.\n\
         Failure|A mission that you did not win. The third failure ends the tour.\n\
         Supply|The money of a tour. You earn it by winning missions.\n\
         Quartermaster|The shop, where you spend supply on items and recruits.\n\
         Standard kit|The weapons and items of a trooper's class. They are replaced free for every mission.\n\
         Storage|Your spare items. Each trooper can take {extras} of them on a mission. You keep any item that \
         a trooper brings back.\n\
         # Your troopers\n\
         Roster|All of your troopers. It holds {MOST_READY}. If you have fewer than four, you get free recruits.\n\
         Squad|The four troopers who go on the next mission.\n\
         Promotion|A trooper gains a rank after winning and surviving {ranks} missions.\n\
         Perk|A permanent ability. You choose one for a trooper at each promotion.\n\
         Scar|A permanent injury. A trooper gets one after being carried to safety or rescued.\n\
         Memorial|The list of all the troopers who have died on your tours.\n\
         # How a mission ends\n\
         A mission ends when no conscious trooper is left on the site. If the objective is complete and no \
         enemy is left, {{finish}} ends it at once and brings your unconscious troopers home. By then a medikit \
         can wake a trooper, but does not heal.\n\
         Killed|The trooper is gone for good. On a tour, {mercy}% of deadly hits knock a trooper out instead.\n\
         Carried to safety|An unconscious trooper who is carried off the site survives, with a scar. Pick up a \
         friend with {{interact}}.\n\
         Prisoner|An unconscious trooper who is left behind is captured. Your next two sets of offers include \
         a rescue mission. After that, the prisoner is lost.\n\
         Wounded|A trooper who stays at the base for one mission heals fully. One who goes on the mission \
         regains only {recovery}% of the lost health.\n\
         # The daily\n\
         Daily|One mission with a squad of veterans, the same for everyone in your club. It changes at \
         midnight UTC. Only your first try counts.\n\
         Streak|The number of days in a row on which you have won the daily.\n\
         # Perks: any class\n{anyone}{classes}# Scars\n{scars}\
         # Difficulty tiers\n\
         Difficulty tier|How hard a tour is. Win a tour to unlock the next tier. An Easy tour unlocks nothing.\n\
         Handicap|The rule that a tier adds. The handicaps of all lower tiers apply too.\n{tiers}\
         # Detachments\n\
         Detachment|The six troopers who start a tour. Most detachments have a special rule, and must be \
         unlocked.\n{detachments}",
        recovery = TOUR.effects.recovery,
        mercy = Terms::default().mercy(),
        ranks = listed(&TOUR.promoted_at).unwrap_or_default(),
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
        let feat = spec.feat.map(|feat| format!(" To unlock it, {feat}."));
        (detachment, format!("{}{}", spec.about, feat.unwrap_or_default()))
    })
}
