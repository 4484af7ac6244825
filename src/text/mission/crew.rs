//! This is what a co-op mission adds to play by lines.

use super::{
    names::{goal, own_unit},
    situation::from_the_squad,
};
use crate::{
    controller::{Crew, CrewOrder, Order, PartnerId, RunningMission, Session, SquareMark},
    plain::printable,
    text::{
        commands::MissionVerb,
        words::{LONGEST_QUOTE, Words},
    },
};

const NO_CREW: &str = "this is not a co-op mission. To start one, type new with NAME";

/// Reads an order among the partners, or returns `None` if the verb is of another kind.
pub fn read_order(
    mission: &RunningMission,
    verb: MissionVerb,
    words: Words,
) -> Option<Result<Order, String>> {
    let read: fn(&RunningMission, &Crew, &mut Words) -> Result<CrewOrder, String> = match verb {
        MissionVerb::Mark => |mission, _, words| {
            let phrase = words.variant()?;
            Ok(CrewOrder::Mark(SquareMark { phrase, at: goal(&mission.view(), words)? }))
        },
        MissionVerb::Hand => |mission, crew, words| {
            let unit = own_unit(&mission.view(), words)?.id;
            Ok(CrewOrder::HandOver(unit, partner(crew, words)?))
        },
        MissionVerb::TakeOver => |_, crew, words| Ok(CrewOrder::TakeOver(partner(crew, words)?)),
        MissionVerb::Rejoin => |_, _, _| Ok(CrewOrder::Join),
        _ => return None,
    };
    let order = |mut words: Words| {
        let order = read(mission, mission.crew.as_ref().ok_or(NO_CREW)?, &mut words)?;
        words.finish(Order::Crew(order))
    };
    Some(order(words))
}

fn partner(crew: &Crew, words: &mut Words) -> Result<PartnerId, String> {
    let name = words.take_rest().join(" ");
    if name.is_empty() {
        return Err("expected a friend's name; type crew to see who is playing".into());
    }
    crew.named(name.trim_start_matches('@')).ok_or_else(|| {
        format!("nobody called \"{}\" is in this mission", printable(&name, LONGEST_QUOTE))
    })
}

/// Tells who has which troopers, and what is marked.
pub fn describe(session: &Session, mission: &RunningMission) -> Result<Vec<String>, String> {
    let crew = mission.crew.as_ref().ok_or(NO_CREW)?;
    let (view, occasion) = (mission.view(), session.occasion());
    let mut lines: Vec<_> =
        crew.partners().map(|(id, _)| crew.describe(id, &view, &occasion)).collect();
    for (_, partner) in crew.partners() {
        if let Some(SquareMark { at, phrase }) = partner.mark {
            let way = from_the_squad(&view, at);
            lines.push(format!(
                "{} has marked {at}, {way}: \"{}\".",
                partner.name,
                phrase.in_full()
            ));
        }
    }
    Ok(lines)
}

/// Says whom the player is waiting for, and what can be done about it.
pub fn prompt(session: &Session, mission: &RunningMission) -> Vec<String> {
    let Some(crew) = &mission.crew else { return Vec::new() };
    if !mission.is_waiting() {
        return Vec::new();
    }
    if let Some(stand_in) = crew.own_partner().stand_in {
        let name = &crew.partner(stand_in).name;
        return vec![format!("{name} has taken over your troopers. Type rejoin to get them back.")];
    }
    let (view, occasion) = (mission.view(), session.occasion());
    let mut lines = Vec::from_iter(crew.describe_waiting(&view, &occasion));
    for (_, partner) in crew.others().filter(|&(id, _)| crew.can_take_over(id, &view, &occasion)) {
        lines.push(format!("To play on without {0}, type takeover {0}.", partner.name));
    }
    lines
}
