//! What is said of each trooper when a tour is over. Every sentence comes from the tour's history.

use std::cmp::Reverse;

use super::{Fate, PastMission, Tour, TourEnding, TrooperId, TrooperResult, TrooperState};
use crate::plain::{counted, listed};

/// A mission is worth telling of if the trooper defeated this many enemies in it.
const A_GOOD_DAY: u16 = 3;
/// Two troopers count as close once they have been on this many missions together.
const A_FRIENDSHIP: usize = 3;

/// One mission that a trooper went on.
struct Outing<'a> {
    number: usize,
    mission: &'a PastMission,
    result: &'a TrooperResult,
}

impl Tour {
    /// Returns a paragraph for everyone on the roster, with those who served longest first. It is empty
    /// until the tour is over.
    pub fn epilogue(&self) -> Vec<(TrooperId, String)> {
        let Some(ending) = self.ending() else { return Vec::new() };
        let mut roster: Vec<_> = self.roster().collect();
        roster.sort_by_key(|(_, trooper)| Reverse(trooper.missions));
        roster.into_iter().map(|(id, _)| (id, self.epilogue_of(id, ending))).collect()
    }

    fn epilogue_of(&self, id: TrooperId, ending: TourEnding) -> String {
        let trooper = self.trooper(id);
        let outings = self.outings(id);
        let who = format!("{} {}", trooper.title(), trooper.name);
        if outings.is_empty() {
            return format!("{who} waited at the base, and was never sent on a mission.");
        }
        let wins = outings.iter().filter(|outing| outing.mission.is_won).count();
        let mut sentences = vec![format!(
            "{who} went on {}, and the squad won {}.",
            counted(outings.len(), "mission"),
            match wins {
                0 => "none".into(),
                _ if wins == outings.len() && wins > 1 => "them all".into(),
                _ if wins == outings.len() => "it".into(),
                _ => format!("{wins} of them"),
            }
        )];
        sentences.extend(self.finest_hour(&trooper.name, &outings));
        sentences.extend(outings.iter().filter_map(|outing| self.ordeal(id, outing)));
        sentences.extend(self.closest_comrade(id, &outings));
        let was_at_the_end =
            outings.last().is_some_and(|outing| outing.number == self.history.len());
        sentences.push(match (&trooper.state, ending) {
            (TrooperState::Dead { how }, _) => format!("{} was {how}.", trooper.name),
            (_, TourEnding::Won) if was_at_the_end => {
                format!("{} fought in the last battle, and saw the war won.", trooper.name)
            }
            (_, TourEnding::Won) => {
                format!("{} waited out the last battle, and saw the war won.", trooper.name)
            }
            _ => format!("{} came home alive.", trooper.name),
        });
        sentences.join(" ")
    }

    fn outings(&self, id: TrooperId) -> Vec<Outing<'_>> {
        let mut outings = Vec::new();
        for (mission, number) in self.history.iter().zip(1..) {
            if let Some(result) = mission.squad.iter().find(|result| result.trooper == id) {
                outings.push(Outing { number, mission, result });
            }
        }
        outings
    }

    /// Tells of the bosses that a trooper finished off, or failing that of their best mission.
    fn finest_hour(&self, name: &str, outings: &[Outing]) -> Option<String> {
        let felled = outings.iter().flat_map(|outing| &outing.result.felled);
        if let Some(bosses) = listed(felled.map(|boss| format!("the {boss}"))) {
            return Some(format!("{name} struck the last blow against {bosses}."));
        }
        let best = outings.iter().max_by_key(|outing| outing.result.put_out)?;
        let count = best.result.put_out;
        (count >= A_GOOD_DAY)
            .then(|| format!("{} they defeated {count} enemies.", self.setting(best)))
    }

    /// Tells how a trooper was carried out of a mission, or was captured in it and later freed.
    fn ordeal(&self, id: TrooperId, outing: &Outing) -> Option<String> {
        let place = self.setting(outing);
        match outing.result.fate {
            Fate::CarriedOut(Some(scar)) => Some(format!(
                "{place} they were knocked out and brought to safety, with a scar: {scar}."
            )),
            Fate::CarriedOut(None) => {
                Some(format!("{place} they were knocked out and brought to safety."))
            }
            Fate::Captured => {
                let mut later = self.history[outing.number - 1..].iter();
                let sequel = match later.find(|mission| mission.freed.contains(&id)) {
                    Some(rescue) if rescue.offer.captives().contains(&id) => {
                        format!(", but their friends came for them at {}", rescue.name)
                    }
                    Some(_) => ", and were a prisoner until the war ended".into(),
                    None => String::new(),
                };
                Some(format!("{place} they were left behind{sequel}."))
            }
            Fate::Unhurt | Fate::Wounded(_) | Fate::Killed => None,
        }
    }

    /// A stronghold has several sites, and the history does not say which of them a thing happened at.
    fn setting(&self, outing: &Outing) -> String {
        if Self::is_stronghold(outing.number) {
            format!("In the stronghold of the {}", self.foe_of(outing.number))
        } else {
            format!("At {}", outing.mission.name)
        }
    }

    fn closest_comrade(&self, id: TrooperId, outings: &[Outing]) -> Option<String> {
        let shared_with = |other: TrooperId| {
            let went = |outing: &&Outing| {
                outing.mission.squad.iter().any(|result| result.trooper == other)
            };
            outings.iter().filter(went).count()
        };
        let others = self.roster().filter(|&(other, _)| other != id);
        let (other, comrade) = others.min_by_key(|&(other, _)| Reverse(shared_with(other)))?;
        let count = shared_with(other);
        let is_dead = |id| matches!(self.trooper(id).state, TrooperState::Dead { .. });
        let loss = if is_dead(other) && !is_dead(id) { ", who did not come home" } else { "" };
        (count >= A_FRIENDSHIP)
            .then(|| format!("They shared {count} missions with {}{loss}.", comrade.name))
    }
}
