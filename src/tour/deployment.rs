//! From an offer and a squad to a mission.

use super::{MISSIONS, Offer, TOUR, Tour, TourStage, TrooperId, tables::Effects};
use crate::{
    mission::{Class, Health, Role, Rules, Setup},
    scenario::{self, CampaignSpec, LeaderPresence, Preference, SiteSize, Spec, StatBoost},
};

impl Tour {
    /// Returns the health that a trooper would start a mission with.
    pub fn health_on_going(&self, id: TrooperId) -> Health {
        let percent = self.terms.total(|effects| effects.recovery).max(0);
        let mut health = self.trooper(id).health();
        health.change((health.missing() * percent + 50) / 100);
        health
    }

    pub(super) fn deploy(&mut self) {
        for index in 0..self.squad.len() {
            let id = self.squad[index].trooper;
            self.trooper_mut(id).wounds = self.health_on_going(id).missing() as u8;
        }
        self.stage = TourStage::Deployed;
    }

    /// Generates the mission that has been chosen.
    pub fn setup(&self) -> Option<Setup> {
        let offer = self.chosen()?;
        let spec = Spec {
            kind: Some(offer.kind),
            difficulty: self.terms.difficulty,
            size: SiteSize::Medium,
            site: Preference::Exactly(offer.site),
            foe: Preference::Exactly(self.foe()),
            twist: Preference::Exactly(offer.twist),
            bonus: Preference::Exactly(offer.bonus),
            ..Spec::anything(offer.seed)
        };
        let campaign = self.campaign_spec(offer);
        let mut setup = scenario::generate_for_campaign(&spec, &campaign);
        if self.is_at_stronghold() {
            self.brief_for_stronghold(&mut setup);
        } else if !campaign.captives.is_empty() {
            brief_for_rescue(&mut setup, &campaign.captives);
        }
        Some(setup)
    }

    fn brief_for_stronghold(&self, setup: &mut Setup) {
        let Some(leader) = setup.units.iter_mut().find(|unit| unit.role == Role::Target) else {
            return;
        };
        // A leader is called by its kind, as in "Warlord Reyes", so it drops the title it was rolled with.
        if let Some((_title, surname)) = leader.name.rsplit_once(' ') {
            leader.name = surname.to_string();
        }
        setup.brief.story = self.stronghold_story(&leader.name);
    }

    /// Returns the leaders who escaped from their strongholds.
    pub fn fugitives(&self) -> Vec<Class> {
        let escapes = self.history.iter().zip(1..).filter(|(mission, _)| mission.leader_escaped);
        escapes.map(|(_, number)| self.foe_of(number).leader()).collect()
    }

    /// Returns the fugitives who are in the next mission. They all gather at the last.
    pub(super) fn fugitives_present(&self) -> Vec<Class> {
        if self.mission() == MISSIONS { self.fugitives() } else { Vec::new() }
    }

    fn campaign_spec(&self, offer: &Offer) -> CampaignSpec {
        let is_stronghold = self.is_at_stronghold();
        let mut all_effects: Vec<&Effects> = self.terms.effects().collect();
        all_effects.extend(TOUR.dangers.get(usize::from(offer.danger)));
        if is_stronghold && let Some(sabotage) = self.sabotage {
            all_effects.push(&TOUR.sabotage[sabotage].effects);
        }
        let total =
            |number: fn(&Effects) -> i32| all_effects.iter().copied().map(number).sum::<i32>();
        let mut extra_garrison = total(|effects| effects.garrison);
        if is_stronghold {
            extra_garrison += total(|effects| effects.stronghold);
        }
        CampaignSpec {
            troopers: self.squad.iter().map(|member| self.kitted_out(member.trooper)).collect(),
            captives: offer.captives().iter().map(|&id| self.trooper(id).name.clone()).collect(),
            fugitives: self.fugitives_present(),
            leader: if is_stronghold { LeaderPresence::Possible } else { LeaderPresence::Absent },
            rules: Rules {
                everyone_out: true,
                mercy: self.terms.mercy() as u8,
                no_floor_plan: all_effects.iter().any(|effects| effects.no_floor_plan),
                ..Rules::default()
            },
            enemy_boost: StatBoost {
                skill: total(|effects| effects.skill),
                health: total(|effects| effects.health),
            },
            extra_garrison,
            extra_gauge: total(|effects| effects.gauge),
            wave_delay: total(|effects| effects.waves),
        }
    }
}

fn brief_for_rescue(setup: &mut Setup, captives: &[String]) {
    let foe = setup.brief.foe;
    let names = captives.join(", ");
    setup.brief.story = format!(
        "The {foe} are holding {names} here, tied up and unarmed. Look near the marks on the map."
    );
    let held = setup.units.iter().filter(|unit| captives.contains(&unit.name));
    setup.tip_offs = held.map(|unit| unit.pos).collect();
}
