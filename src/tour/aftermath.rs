//! What a mission leaves behind: wounds, scars, captives and the dead, pay, and kit.

use super::{
    Fate, MISSIONS, MOST_REPRIMANDS, PastMission, Prize, SQUAD, Supply, Tour, TourEnding,
    TourStage, Trooper, TrooperId, TrooperResult, TrooperState, squad_member::take_one,
};
use crate::mission::{
    Class, GoalStatus, ItemKind, Label, Life, Perk, Place, Role, Unit, UnitId, Verdict, View,
};

/// A rescue of each captive is in this many sets of offers.
const RESCUE_CHANCES: u8 = 2;

/// What one trooper did and suffered in a mission. The last `View` does not show this.
#[derive(Default)]
pub struct CombatRecord {
    pub deeds: String,
    /// The number of enemies that the trooper killed or knocked out.
    pub put_out: u16,
    /// What hurt the trooper last, such as "shot by a Reaver".
    pub last_wound: Option<String>,
}

impl CombatRecord {
    fn death_at(&self, place: &str) -> TrooperState {
        let cause = self.last_wound.as_deref().unwrap_or("killed");
        TrooperState::Dead { how: format!("{cause} at {place}") }
    }
}

impl Tour {
    /// Takes in the mission that was launched, once it is over. Doing it twice is harmless.
    pub fn conclude(&mut self, view: &View, account: impl Fn(UnitId) -> CombatRecord) {
        if self.stage != TourStage::Deployed {
            return;
        }
        let Some(verdict) = view.progress.verdict else { return };
        let Some(offer) = self.chosen().cloned() else { return };
        let is_won = verdict == Verdict::Won;
        let mut mission = PastMission {
            name: view.brief.name.clone(),
            offer,
            verdict,
            is_won,
            was_quiet: !view.progress.alarm.is_raised(),
            met_bonus: is_won && view.progress.bonus == GoalStatus::Met,
            leader_escaped: self.is_at_stronghold() && !view.progress.target_down,
            turns: view.clock.turn,
            squad: Vec::new(),
            pay: Supply(0),
            gained: Vec::new(),
            spent: Vec::new(),
            freed: Vec::new(),
            given_up: Vec::new(),
            drafted: 0,
        };
        self.take_back_kit(view, &mut mission);
        self.settle_rescue(view, &mut mission);
        // An opening or a stronghold is the only offer, so no rescue was passed over for it.
        if self.offers.len() > 1 {
            self.use_up_a_rescue_chance(&mut mission);
        }
        // Those who stayed at the base have healed. The squad's wounds are set again below.
        for trooper in &mut self.roster {
            trooper.wounds = 0;
        }
        let units = view.units().filter(|unit| unit.role == Role::Trooper);
        for (member, unit) in std::mem::take(&mut self.squad).into_iter().zip(units) {
            let result = self.debrief(member.trooper, unit, account(unit.id), &mission);
            mission.squad.push(result);
        }
        self.collect_rewards(&mut mission);
        self.history.push(mission);
        self.advance();
    }

    /// Returns the tour as it would stand if it were given up now. Those who have died in a mission
    /// that is under way stay dead.
    pub fn cut_short(&self, view: &View, account: impl Fn(UnitId) -> CombatRecord) -> Self {
        let mut tour = self.clone();
        if self.stage != TourStage::Deployed {
            return tour;
        }
        let units = view.units().filter(|unit| unit.role == Role::Trooper);
        for (member, unit) in self.squad.iter().zip(units) {
            if unit.life == Life::Dead {
                let trooper = tour.trooper_mut(member.trooper);
                trooper.state = account(unit.id).death_at(&view.brief.name);
                trooper.missions = trooper.missions.saturating_add(1);
            }
        }
        tour
    }

    /// Gives a trooper a scar that it does not have yet, if there is one.
    fn add_scar(&mut self, id: TrooperId) -> Option<Perk> {
        let mut dice = self.dice(&format!("scar {id}"));
        let perks = &mut self.trooper_mut(id).perks;
        let scars: Vec<Perk> =
            Perk::all().filter(|perk| perk.is_scar() && !perks.contains(perk)).collect();
        let scar = *dice.pick(&scars)?;
        perks.push(scar);
        Some(scar)
    }

    fn free_captive(&mut self, id: TrooperId) {
        self.add_scar(id);
        self.trooper_mut(id).state = TrooperState::Ready;
    }

    fn give_up_captive(&mut self, id: TrooperId) {
        let how = "captured, and never seen again".into();
        self.trooper_mut(id).state = TrooperState::Dead { how };
    }

    pub(super) fn captive_ids(&self) -> Vec<TrooperId> {
        self.captives().map(|(id, _)| id).collect()
    }

    /// Sorts what was carried out into the store's own items, class kit and loot. Where a trooper had
    /// two of a kind, the one from its class kit counts as used first.
    fn take_back_kit(&mut self, view: &View, mission: &mut PastMission) {
        let came_home = view.units().filter(|unit| unit.place == Place::Left);
        let mut carried_out: Vec<ItemKind> =
            came_home.flat_map(|unit| unit.kit.all()).map(|item| item.kind).collect();
        let mut issued = Vec::new();
        for member in &self.squad {
            issued.extend(self.kitted_out(member.trooper).kit.all().map(|item| item.kind));
        }
        for &extra in self.squad.iter().flat_map(|member| &member.extras) {
            take_one(&mut issued, extra);
            if take_one(&mut carried_out, extra) {
                self.store.push(extra);
            } else {
                mission.spent.push(extra);
            }
        }
        for kind in carried_out {
            if kind != ItemKind::CARD && !take_one(&mut issued, kind) {
                mission.gained.push(kind);
            }
        }
    }

    /// Frees or buries the captives who were the mission's hostages.
    fn settle_rescue(&mut self, view: &View, mission: &mut PastMission) {
        let Some(Prize::Captives(held)) = mission.offer.prize.clone() else { return };
        for (id, number) in held.into_iter().zip(1..) {
            let label = Label::Hostage(number);
            // A hostage is one of the squad's units once untied, and only a contact until then.
            let untied = view.units().find(|unit| unit.label == label);
            let bound = view.known.contacts.iter().find(|contact| contact.label == label);
            let is_dead = match untied {
                Some(unit) => unit.life == Life::Dead,
                None => bound.is_some_and(|contact| contact.figure.life == Life::Dead),
            };
            if is_dead {
                let how = format!("killed during the rescue attempt at {}", mission.name);
                self.trooper_mut(id).state = TrooperState::Dead { how };
                mission.given_up.push(id);
            } else if untied.is_some_and(|unit| unit.place == Place::Left) {
                self.free_captive(id);
                mission.freed.push(id);
            }
        }
    }

    fn use_up_a_rescue_chance(&mut self, mission: &mut PastMission) {
        for id in self.captive_ids() {
            match &mut self.trooper_mut(id).state {
                TrooperState::Captured { chances } if *chances > 1 => *chances -= 1,
                _ => {
                    self.give_up_captive(id);
                    mission.given_up.push(id);
                }
            }
        }
    }

    /// Writes what became of a unit into the record of the trooper that it was.
    fn debrief(
        &mut self,
        id: TrooperId,
        unit: &Unit,
        account: CombatRecord,
        mission: &PastMission,
    ) -> TrooperResult {
        let old_rank = self.trooper(id).rank();
        let wounds = unit.health.missing() as u8;
        let fate = match unit.life {
            Life::Dead => Fate::Killed,
            Life::Unconscious if unit.place == Place::Left => Fate::CarriedOut(self.add_scar(id)),
            Life::Unconscious => Fate::Captured,
            Life::Conscious if wounds > 0 => Fate::Wounded(wounds),
            Life::Conscious => Fate::Unhurt,
        };
        let trooper = self.trooper_mut(id);
        trooper.missions = trooper.missions.saturating_add(1);
        trooper.put_out = trooper.put_out.saturating_add(account.put_out);
        match fate {
            Fate::Killed => trooper.state = account.death_at(&mission.name),
            Fate::Captured => trooper.state = TrooperState::Captured { chances: RESCUE_CHANCES },
            Fate::Unhurt | Fate::Wounded(_) | Fate::CarriedOut(_) => {
                trooper.wounds = wounds;
                trooper.merit = trooper.merit.saturating_add(mission.is_won.into());
            }
        }
        let is_promoted = trooper.rank() > old_rank;
        TrooperResult { trooper: id, fate, deeds: account.deeds, is_promoted }
    }

    fn collect_rewards(&mut self, mission: &mut PastMission) {
        if self.is_at_stronghold() {
            self.sabotage = None;
        }
        if mission.is_won {
            mission.pay = mission.offer.pay;
            if mission.met_bonus {
                mission.pay = mission.pay.plus(self.bonus_pay());
            }
            match mission.offer.prize {
                Some(Prize::Item(kind)) => mission.gained.push(kind),
                Some(Prize::Sabotage(sabotage)) => self.sabotage = Some(sabotage),
                Some(Prize::Captives(_)) | None => {}
            }
        }
        self.supply = self.supply.plus(mission.pay);
        self.store.extend(&mission.gained);
    }

    /// Ends the tour, or gets ready for its next mission.
    fn advance(&mut self) {
        if let Some(ending) = self.ending_reached() {
            self.stage = TourStage::Over(ending);
            self.offers.clear();
            self.chosen = None;
            self.settle_last_captives(ending);
        } else {
            self.stage = TourStage::Debriefing;
            self.draft_recruits();
            self.prepare_next_mission();
        }
    }

    fn ending_reached(&self) -> Option<TourEnding> {
        if self.history.len() == MISSIONS {
            let is_won = self.history.last()?.is_won;
            Some(if is_won { TourEnding::Won } else { TourEnding::Repulsed })
        } else if self.reprimands() >= MOST_REPRIMANDS {
            Some(TourEnding::Recalled)
        } else {
            None
        }
    }

    /// Winning the tour frees every captive, and losing it gives them all up.
    fn settle_last_captives(&mut self, ending: TourEnding) {
        let captives = self.captive_ids();
        for &id in &captives {
            if ending == TourEnding::Won {
                self.free_captive(id);
            } else {
                self.give_up_captive(id);
            }
        }
        let Some(last) = self.history.last_mut() else { return };
        if ending == TourEnding::Won {
            last.freed.extend(captives);
        } else {
            last.given_up.extend(captives);
        }
    }

    /// Makes the roster up to a squad for nothing, first with the classes that it lacks.
    fn draft_recruits(&mut self) {
        let missing = SQUAD.saturating_sub(self.ready().count());
        let dice = &mut self.dice("draft");
        let mut classes = Class::basic();
        dice.shuffle(&mut classes);
        classes.sort_by_key(|&class| self.ready().any(|(_, trooper)| trooper.class == class));
        for class in classes.into_iter().take(missing) {
            self.roster.push(Trooper::roll(class, 1, &self.roster, dice));
        }
        if let Some(last) = self.history.last_mut() {
            last.drafted = missing as u8;
        }
    }
}
