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
         Bonus objective|An optional goal. If you complete it and win the mission, you earn extra supply, or a piece of gear.\n\
         Job|One of the two missions that come before each stronghold.\n\
         Sabotage|The reward for some offers. It makes the next stronghold weaker, which the route shows as ▼.\n\
         Failure, setback|A mission that you did not win. A failed job makes the next stronghold stronger, which \
         the route shows as ▲. The third failure ends the tour.\n\
         Supply|The money of a tour. You earn it by winning missions.\n\
         Quartermaster|The shop, where you spend supply on items and recruits.\n\
         Standard kit|The weapons and items of a trooper's class. They are replaced free for every mission.\n\
         Storage|Your spare items. Each trooper can take {extras} of them on a mission. You keep any item that \
         a trooper brings back.\n\
         Gear|Lasting equipment that changes a rule for whoever carries it. You can buy it, or win it from riskier \
         offers and bonus objectives. Each trooper can take {gear} pieces. It stays with a trooper who is knocked \
         out, so it is lost if they are left behind. A trooper who dies drops it. The Kit page lists every piece.\n\
         # Strongholds\n\
         Stronghold|The base of an enemy group. It is one mission in two stages, and its leader is in the second.\n\
         Stage|One map of a stronghold. A trooper who leaves before its job is done goes no further. \
         Your troopers keep their kit from one stage to the next, and regain \
         {recovery}% of their lost health. One who was carried out wakes up. An alarm stays raised.\n\
         Withdraw|Between two stages you can give the stronghold up. The mission is failed, but the survivors come home.\n\
         Boss, leader, second phase|A leader in its stronghold shows every attack a turn ahead. It names \
         one trooper whom it will hunt and shoot, and marks the squares that it will hit. A stun cancels both, but it is never suppressed. \
         At half health it cannot be hurt until it has had another turn. Then its second phase begins, \
         and for one turn it cannot be stunned. \
         A takedown does not work on it.\n\
         {bosses}\
         Last stand, finale|The last stronghold has a third stage: hold a room, and then get out. Each leader who \
         escaped you is there. Each one that you defeated brings you some help.\n\
         Epilogue|When a tour ends, this tells what became of each trooper.\n\
         # Your troopers\n\
         Roster|All of your troopers. It holds {MOST_READY}. If you have fewer than four, you get free recruits.\n\
         Squad|The four troopers who go on the next mission.\n\
         Promotion|A trooper gains a rank after winning and surviving {ranks} missions.\n\
         Perk|A permanent ability. You choose one for a trooper at each promotion. A perk that you turn \
         down is not offered at the next. The Tour page lists them all.\n\
         Path|Each class has two paths of three perks. You can follow one, or mix them.\n\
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
        gear = SquadMember::MOST_GEAR,
        bosses = bosses(),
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
    let mut own: Vec<Perk> = Perk::all().filter(|perk| perk.spec().class == Some(class)).collect();
    own.sort_by_key(|perk| &perk.spec().path);
    let row = |perk: Perk| (perk, format!("{} ({})", perk.about(), perk.describe_path()));
    format!("# Perks: {class}\n{}", table(own, row))
}

fn bosses() -> String {
    let bosses = Class::all().filter_map(|class| Some((class, class.spec().boss.as_ref()?)));
    table(bosses, |(class, boss)| (format!("{class} (boss)"), boss.describe()))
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
