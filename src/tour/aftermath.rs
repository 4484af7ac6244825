//! What a mission leaves behind: wounds, scars, captives and the dead, pay, and kit.

use super::{
    CombatRecord, Fate, MISSIONS, MOST_REPRIMANDS, PastMission, Plight, Prize, SQUAD, Supply,
    Survival, Tour, TourEnding, TourStage, Trooper, TrooperId, TrooperResult, TrooperState,
    expedition::Expedition, squad_member::take_one,
};
use crate::mission::{Class, Defeat, ItemKind, Label, Life, Perk, Place, UnitId, Verdict, View};

/// A rescue of each captive is in this many sets of offers.
const RESCUE_CHANCES: u8 = 2;

impl Tour {
    /// Takes in the mission or the stage that was launched, once it is over. Doing it twice is harmless.
    pub fn conclude(&mut self, view: &View, account: impl Fn(UnitId) -> CombatRecord) {
        if self.stage != TourStage::Deployed {
            return;
        }
        let Some(verdict) = view.progress.verdict else { return };
        let mut expedition = self.expedition.take().unwrap_or_else(|| Expedition::new(None));
        expedition.take_in(view, account);
        let next_stage = expedition.stage.and_then(|stage| self.stage_after(stage));
        if verdict == Verdict::Won && next_stage.is_some() {
            self.expedition = Some(Expedition { stage: next_stage, ..expedition });
            self.stage = TourStage::BetweenStages;
        } else if let Some(mut mission) = self.write_up(&expedition, verdict) {
            self.settle_rescue(view, &mut mission);
            self.come_home(expedition, mission);
        }
    }

    /// Gives a stronghold up between two of its stages.
    pub(super) fn withdraw(&mut self) {
        if let Some(expedition) = self.expedition.take()
            && let Some(mission) = self.write_up(&expedition, Verdict::Lost(Defeat::Withdrew))
        {
            self.come_home(expedition, mission);
        }
    }

    /// Starts the history's entry for the mission in hand.
    fn write_up(&self, expedition: &Expedition, verdict: Verdict) -> Option<PastMission> {
        let is_won = verdict == Verdict::Won;
        Some(PastMission {
            name: expedition.name.clone(),
            offer: self.chosen()?.clone(),
            verdict,
            is_won,
            was_quiet: !expedition.is_alarm_raised,
            met_bonus: is_won && expedition.met_bonus,
            leader_escaped: self.is_at_stronghold() && !expedition.is_leader_down,
            turns: expedition.turns,
            squad: Vec::new(),
            pay: Supply(0),
            gained: Vec::new(),
            spent: Vec::new(),
            freed: Vec::new(),
            given_up: Vec::new(),
            drafted: 0,
        })
    }

    fn come_home(&mut self, expedition: Expedition, mut mission: PastMission) {
        self.take_back_kit(expedition.haul, &mut mission);
        // An opening or a stronghold is the only offer, so no rescue was passed over for it.
        if self.offers.len() > 1 {
            self.use_up_a_rescue_chance(&mut mission);
        }
        // Those who stayed at the base have healed. The squad's wounds are set again below.
        for trooper in &mut self.roster {
            trooper.wounds = 0;
        }
        for (member, survival) in
            std::mem::take(&mut self.squad).into_iter().zip(expedition.members)
        {
            let result = self.debrief(member.trooper, survival, mission.is_won);
            mission.squad.push(result);
        }
        self.collect_rewards(&mut mission);
        self.history.push(mission);
        self.advance();
    }

    /// Returns the tour as it would stand if it were given up now. Those who have died in a mission
    /// that is under way stay dead.
    pub fn cut_short(&self, view: &View, account: impl Fn(UnitId) -> CombatRecord) -> Self {
        let mut expedition = self.expedition.clone().unwrap_or_else(|| Expedition::new(None));
        if self.stage == TourStage::Deployed {
            expedition.take_in(view, account);
        }
        let mut tour = self.clone();
        for (member, survival) in self.squad.iter().zip(expedition.members) {
            if let Plight::Dead { how } = survival.plight {
                let trooper = tour.trooper_mut(member.trooper);
                trooper.state = TrooperState::Dead { how };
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
    fn take_back_kit(&mut self, mut carried_out: Vec<ItemKind>, mission: &mut PastMission) {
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

    /// Writes what became of a member of the squad into its record.
    fn debrief(&mut self, id: TrooperId, survival: Survival, is_won: bool) -> TrooperResult {
        let Survival { plight, wounds, record, .. } = survival;
        let old_rank = self.trooper(id).rank();
        let put_out = u16::try_from(record.exploits.put_out).unwrap_or(u16::MAX);
        let fate = match plight {
            Plight::Dead { .. } => Fate::Killed,
            Plight::LeftBehind => Fate::Captured,
            Plight::CarriedOut => Fate::CarriedOut(self.add_scar(id)),
            Plight::WalkedOut if wounds > 0 => Fate::Wounded(wounds),
            Plight::WalkedOut => Fate::Unhurt,
        };
        let trooper = self.trooper_mut(id);
        trooper.missions = trooper.missions.saturating_add(1);
        trooper.put_out = trooper.put_out.saturating_add(put_out);
        match plight {
            Plight::Dead { how } => trooper.state = TrooperState::Dead { how },
            Plight::LeftBehind => {
                trooper.state = TrooperState::Captured { chances: RESCUE_CHANCES }
            }
            Plight::WalkedOut | Plight::CarriedOut => {
                trooper.wounds = wounds;
                trooper.merit = trooper.merit.saturating_add(is_won.into());
            }
        }
        TrooperResult {
            trooper: id,
            fate,
            deeds: record.exploits.describe().unwrap_or_default(),
            is_promoted: trooper.rank() > old_rank,
            put_out,
            felled: record.felled,
        }
    }

    fn collect_rewards(&mut self, mission: &mut PastMission) {
        if mission.is_won {
            mission.pay = mission.offer.pay;
            if let Some(Prize::Item(kind)) = mission.offer.prize {
                mission.gained.push(kind);
            }
        }
        if mission.met_bonus {
            match mission.offer.bonus_prize {
                Some(gear) => mission.gained.push(gear),
                None => mission.pay = mission.pay.plus(self.bonus_pay()),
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
