//! From an offer and a squad to a mission.

use super::{MISSIONS, Offer, Prize, TOUR, Tour, TourStage, TrooperId, tables::Effects};
use crate::{
    mission::{Class, Health, Role, Rules, Setup},
    scenario::{self, Edge, Leader, Posting, Preference, Spec},
};

impl Tour {
    /// The health that a trooper would start a mission with.
    pub fn health_on_going(&self, id: TrooperId) -> Health {
        let (mut health, percent) = (self.trooper(id).health(), self.terms.total(|it| it.recovery));
        health.change((health.missing() * percent.max(0) + 50) / 100);
        health
    }

    pub(super) fn deploy(&mut self) {
        for id in Vec::from_iter(self.squad.iter().map(|berth| berth.trooper)) {
            self.trooper_mut(id).wounds = self.health_on_going(id).missing() as u8;
        }
        self.stage = TourStage::Deployed;
    }

    /// The mission that has been chosen.
    pub fn setup(&self) -> Option<Setup> {
        let offer = self.chosen()?;
        let spec = Spec {
            seed: offer.seed,
            kind: Some(offer.kind),
            difficulty: self.terms.difficulty,
            site: Preference::Exactly(offer.site),
            foe: Preference::Exactly(self.foe_of(self.mission())),
            twist: offer.twist.map_or(Preference::Plain, Preference::Exactly),
            bonus: offer.bonus.map_or(Preference::Plain, Preference::Exactly),
            ..Spec::default()
        };
        let posting = self.posting(offer);
        let mut setup = scenario::generate_for(&spec, &posting);
        let (foe, names) = (setup.brief.foe, posting.captives.join(", "));
        if let Some(leader) = setup
            .units
            .iter_mut()
            .find(|it| it.role == Role::Target && Self::is_stronghold(self.mission()))
        {
            // Its kind is its title.
            leader.name = leader.name.rsplit(' ').take(1).collect();
            setup.brief.story = self.stronghold_story(&leader.name);
        } else if !names.is_empty() {
            setup.brief.story = format!(
                "The {foe} hold our own here, unarmed and bound: {names}. Look near the marks."
            );
            let held = setup.units.iter().filter(|it| posting.captives.contains(&it.name));
            setup.tip_offs = held.map(|unit| unit.pos).collect();
        }
        Some(setup)
    }

    /// The leaders of the strongholds that held.
    pub fn fugitives(&self) -> Vec<Class> {
        let held = self.sorties.iter().zip(1..).filter(|(it, _)| it.leader_escaped);
        held.map(|(_, mission)| self.foe_of(mission).leader()).collect()
    }

    fn posting(&self, offer: &Offer) -> Posting {
        let is_stronghold = Self::is_stronghold(self.mission());
        let danger = TOUR.dangers.get(usize::from(offer.danger));
        let sabotage = self.sabotage.filter(|_| is_stronghold).map(|it| &TOUR.sabotage[it].effects);
        let effects = self.terms.effects().chain(danger).chain(sabotage);
        let total = |of: fn(&Effects) -> i32| effects.clone().map(of).sum::<i32>();
        let captives = match &offer.prize {
            Some(Prize::Captives(all)) => &all[..],
            _ => &[],
        };
        Posting {
            troopers: self.squad.iter().map(|berth| self.kitted_out(berth.trooper)).collect(),
            captives: captives.iter().map(|&id| self.trooper(id).name.clone()).collect(),
            guests: if self.mission() == MISSIONS { self.fugitives() } else { Vec::new() },
            leader: if is_stronghold { Leader::About } else { Leader::Away },
            rules: Rules {
                everyone_out: true,
                mercy: self.terms.mercy() as u8,
                no_floor_plan: effects.clone().any(|it| it.no_floor_plan),
                ..Rules::default()
            },
            edge: Edge {
                skill: total(|effects| effects.skill),
                health: total(|effects| effects.health),
            },
            garrison: total(|it| it.garrison)
                + total(|it| it.stronghold) * i32::from(is_stronghold),
            gauge: total(|it| it.gauge),
            waves: total(|it| it.waves),
        }
    }
}
