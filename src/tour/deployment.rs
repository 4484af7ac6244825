//! From an offer and a squad to a mission.

use super::{Offer, TOUR, Tour, TourStage, TrooperId, expedition::Expedition, tables::Effects};
use crate::{
    mission::{Health, Rules, Setup},
    scenario::{self, CampaignSpec, LeaderPresence, Preference, SiteSize, Spec, StatBoost},
};

impl Tour {
    /// Returns the health that a trooper would start a mission with.
    pub fn health_on_going(&self, id: TrooperId) -> Health {
        self.recovered(self.trooper(id).health())
    }

    /// Gives back the share of lost health that is regained before a mission, or between its stages.
    pub(super) fn recovered(&self, mut health: Health) -> Health {
        let percent = self.terms.total(|effects| effects.recovery).max(0);
        health.change((health.missing() * percent + 50) / 100);
        health
    }

    pub(super) fn deploy(&mut self) {
        if self.expedition.is_none() {
            for index in 0..self.squad.len() {
                let id = self.squad[index].trooper;
                self.trooper_mut(id).wounds = self.health_on_going(id).missing() as u8;
            }
            self.expedition = Some(Expedition::new(self.stages().first().copied()));
        }
        self.stage = TourStage::Deployed;
    }

    /// Generates the mission that has been chosen, or the stage of it that is in hand.
    pub fn setup(&self) -> Option<Setup> {
        self.setup_in_layout(None)
    }

    /// Does the same, but gives a stronghold the layout with this index, if there is one.
    pub fn setup_in_layout(&self, layout: Option<usize>) -> Option<Setup> {
        let offer = self.chosen()?;
        let campaign = self.campaign_spec(offer);
        if let Some(stage) = self.stage_in_hand().or(self.stages().first().copied()) {
            return Some(self.stage_setup(offer, stage, layout, &campaign));
        }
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
        let mut setup = scenario::generate_for_campaign(&spec, &campaign);
        if !campaign.captives.is_empty() {
            brief_for_rescue(&mut setup, &campaign.captives);
        }
        Some(setup)
    }

    /// Whether the next stage of a stronghold begins with the alarm raised.
    pub fn is_expected(&self) -> bool {
        self.terms.effects().any(|effects| effects.forewarned)
            || self.expedition.as_ref().is_some_and(|expedition| expedition.is_alarm_raised)
    }

    fn campaign_spec(&self, offer: &Offer) -> CampaignSpec {
        let mut all_effects: Vec<&Effects> = self.terms.effects().collect();
        all_effects.extend(TOUR.dangers.get(usize::from(offer.danger)));
        if self.is_at_stronghold() {
            all_effects
                .extend(self.influences().iter().map(|influence| &influence.modifier().effects));
        }
        let total =
            |number: fn(&Effects) -> i32| all_effects.iter().copied().map(number).sum::<i32>();
        CampaignSpec {
            troopers: self.troopers_going(),
            captives: offer.captives().iter().map(|&id| self.trooper(id).name.clone()).collect(),
            leader: LeaderPresence::Absent,
            rules: Rules {
                everyone_out: true,
                mercy: self.terms.mercy() as u8,
                no_floor_plan: all_effects.iter().any(|effects| effects.no_floor_plan),
                fierce_bosses: all_effects.iter().any(|effects| effects.fierce_bosses),
                ..Rules::default()
            },
            alarm: self.is_expected(),
            enemy_boost: StatBoost {
                skill: total(|effects| effects.skill),
                health: total(|effects| effects.health),
            },
            extra_boss_health: total(|effects| effects.boss_health),
            extra_garrison: total(|effects| effects.garrison),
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
