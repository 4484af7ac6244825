//! What a mission leaves behind: wounds, scars, captives and the dead, pay, and kit.

use serde::{Deserialize, Serialize};

use super::{
    MISSIONS, MOST_REPRIMANDS, Offer, Prize, SQUAD, Supply, Tour, TourEnding, TourStage, Trooper,
    TrooperId, TrooperState, orders::take_one,
};
use crate::mission::{
    Class, ItemKind, Label, Life, Perk, Place, Role, Standing, Unit, UnitId, Verdict, View,
};

/// The sets of offers in which a captive can be freed.
const CHANCES: u8 = 2;

/// What was seen of one trooper in a mission.
#[derive(Default)]
pub struct Account {
    pub deeds: String,
    pub put_out: u16,
    /// What hurt it last: "shot by a Reaver".
    pub last_wound: Option<String>,
}

impl Account {
    fn death_at(&self, place: &str) -> TrooperState {
        TrooperState::Dead {
            how: format!("{} at {place}", self.last_wound.as_deref().unwrap_or("killed")),
        }
    }
}

/// One mission, as it is remembered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sortie {
    pub name: String,
    pub offer: Offer,
    pub verdict: Verdict,
    pub is_won: bool,
    pub was_quiet: bool,
    #[serde(rename = "met_side_goal")]
    pub met_bonus: bool,
    pub leader_escaped: bool,
    pub turns: u32,
    pub squad: Vec<Homecoming>,
    pub pay: Supply,
    /// What has come into the store, and what was drawn from it and has not come back.
    pub gained: Vec<ItemKind>,
    pub spent: Vec<ItemKind>,
    pub freed: Vec<TrooperId>,
    /// The captives who have died.
    pub given_up: Vec<TrooperId>,
    /// How many were sent to make up a squad.
    pub drafted: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homecoming {
    pub trooper: TrooperId,
    pub fate: Fate,
    pub deeds: String,
    pub is_promoted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Unhurt,
    Wounded(u8),
    /// With a scar, unless it has them all.
    CarriedOut(Option<Perk>),
    Captured,
    Killed,
}

impl Tour {
    /// Takes in the mission that was launched, once it is over. Doing it twice is harmless.
    pub fn conclude(&mut self, view: &View, account: impl Fn(UnitId) -> Account) {
        let (Some(verdict), TourStage::Deployed, Some(offer)) =
            (view.progress.verdict, self.stage, self.chosen().cloned())
        else {
            return;
        };
        let is_won = verdict == Verdict::Won;
        let mut sortie = Sortie {
            name: view.brief.name.clone(),
            offer,
            verdict,
            is_won,
            was_quiet: !view.progress.alarm.is_raised(),
            met_bonus: is_won && view.progress.bonus == Standing::Met,
            leader_escaped: Self::is_stronghold(self.mission()) && !view.progress.target_down,
            turns: view.clock.turn,
            squad: Vec::new(),
            pay: Supply(0),
            gained: Vec::new(),
            spent: Vec::new(),
            freed: Vec::new(),
            given_up: Vec::new(),
            drafted: 0,
        };
        self.count_the_kit(view, &mut sortie);
        self.settle_captives(view, &mut sortie);
        self.roster.iter_mut().for_each(|trooper| trooper.wounds = 0);
        let troopers = view.units().filter(|unit| unit.role == Role::Trooper);
        for (berth, unit) in std::mem::take(&mut self.squad).into_iter().zip(troopers) {
            sortie.squad.push(self.bring_home(berth.trooper, unit, account(unit.id), &sortie));
        }
        self.pay_for(&mut sortie);
        self.sorties.push(sortie);
        self.move_on();
    }

    /// As it would stand if it were given up now: the dead of a mission under way stay dead.
    pub fn cut_short(&self, view: &View, account: impl Fn(UnitId) -> Account) -> Self {
        let mut tour = self.clone();
        let troopers =
            view.units().filter(|it| it.role == Role::Trooper && self.stage == TourStage::Deployed);
        for (berth, unit) in
            self.squad.iter().zip(troopers).filter(|(_, unit)| unit.life == Life::Dead)
        {
            let trooper = tour.trooper_mut(berth.trooper);
            trooper.state = account(unit.id).death_at(&view.brief.name);
            trooper.missions = trooper.missions.saturating_add(1);
        }
        tour
    }

    /// Gives a trooper one that it has not got, if there is one.
    fn scar(&mut self, id: TrooperId) -> Option<Perk> {
        let (mut dice, trooper) = (self.dice(&format!("scar {id}")), self.trooper_mut(id));
        let scars =
            Vec::from_iter(Perk::all().filter(|it| it.is_scar() && !trooper.perks.contains(it)));
        dice.pick(&scars).copied().inspect(|&scar| trooper.perks.push(scar))
    }

    fn free(&mut self, captive: TrooperId) {
        self.scar(captive);
        self.trooper_mut(captive).state = TrooperState::Ready;
    }

    /// Issued kit is taken to be used up first, and what is left of it goes back.
    fn count_the_kit(&mut self, view: &View, sortie: &mut Sortie) {
        let home = view.units().filter(|unit| unit.place == Place::Left);
        let mut carried =
            Vec::from_iter(home.flat_map(|unit| unit.kit.all()).map(|item| item.kind));
        let drawn = Vec::from_iter(self.squad.iter().flat_map(|berth| berth.extras.clone()));
        let kits = self.squad.iter().map(|berth| self.kitted_out(berth.trooper).kit);
        let mut issued =
            Vec::from_iter(kits.flat_map(|kit| Vec::from_iter(kit.all())).map(|it| it.kind));
        for kind in drawn {
            take_one(&mut issued, kind);
            if take_one(&mut carried, kind) {
                self.store.push(kind)
            } else {
                sortie.spent.push(kind)
            }
        }
        carried.retain(|&kind| kind != ItemKind::CARD && !take_one(&mut issued, kind));
        sortie.gained = carried;
    }

    fn settle_captives(&mut self, view: &View, sortie: &mut Sortie) {
        if let Some(Prize::Captives(held)) = &sortie.offer.prize {
            for (&id, number) in held.iter().zip(1..) {
                let freed = view.units().find(|unit| unit.label == Label::Hostage(number));
                let bound =
                    view.known.contacts.iter().find(|it| it.label == Label::Hostage(number));
                let life = freed.map(|unit| unit.life).or(bound.map(|it| it.figure.life));
                if life == Some(Life::Dead) {
                    let how = format!("killed in the attempt to free them at {}", sortie.name);
                    self.trooper_mut(id).state = TrooperState::Dead { how };
                    sortie.given_up.push(id);
                } else if freed.is_some_and(|unit| unit.place == Place::Left) {
                    self.free(id);
                    sortie.freed.push(id);
                }
            }
        }
        let was_a_choice = self.offers.len() > 1;
        for id in Vec::from_iter(self.captives().map(|(id, _)| id).filter(|_| was_a_choice)) {
            let state = &mut self.trooper_mut(id).state;
            *state = match *state {
                TrooperState::Captured { chances: chances @ 2.. } => {
                    TrooperState::Captured { chances: chances - 1 }
                }
                _ => {
                    sortie.given_up.push(id);
                    never_seen_again()
                }
            };
        }
    }

    fn bring_home(
        &mut self,
        id: TrooperId,
        unit: &Unit,
        account: Account,
        sortie: &Sortie,
    ) -> Homecoming {
        let (rank, wounds) = (self.trooper(id).rank(), unit.health.missing() as u8);

        let fate = match (unit.life, unit.place) {
            (Life::Dead, _) => Fate::Killed,
            (Life::Unconscious, Place::Left) => Fate::CarriedOut(self.scar(id)),
            (Life::Unconscious, _) => Fate::Captured,
            _ if wounds > 0 => Fate::Wounded(wounds),
            _ => Fate::Unhurt,
        };
        let trooper = self.trooper_mut(id);
        trooper.missions = trooper.missions.saturating_add(1);
        trooper.put_out = trooper.put_out.saturating_add(account.put_out);
        match fate {
            Fate::Killed => trooper.state = account.death_at(&sortie.name),
            Fate::Captured => trooper.state = TrooperState::Captured { chances: CHANCES },
            _ => {
                trooper.wounds = wounds;
                trooper.merit = trooper.merit.saturating_add(sortie.is_won.into());
            }
        }
        Homecoming { trooper: id, fate, deeds: account.deeds, is_promoted: trooper.rank() > rank }
    }

    fn pay_for(&mut self, sortie: &mut Sortie) {
        if Self::is_stronghold(self.mission()) {
            self.sabotage = None;
        }
        if sortie.is_won {
            sortie.pay =
                sortie.offer.pay.plus(if sortie.met_bonus { self.bonus_pay() } else { Supply(0) });
            match sortie.offer.prize {
                Some(Prize::Item(kind)) => sortie.gained.push(kind),
                Some(Prize::Sabotage(sabotage)) => self.sabotage = Some(sabotage),
                _ => {}
            }
        }
        self.supply = self.supply.plus(sortie.pay);
        self.store.extend(&sortie.gained);
    }

    /// A tour that is won brings them home.
    fn settle_the_last_captives(&mut self) {
        let is_won = self.ending() == Some(TourEnding::Won);
        let captives = Vec::from_iter(self.captives().map(|(id, _)| id));
        for &id in &captives {
            if is_won { self.free(id) } else { self.trooper_mut(id).state = never_seen_again() }
        }
        if let Some(last) = self.sorties.last_mut() {
            if is_won { &mut last.freed } else { &mut last.given_up }.extend(captives);
        }
    }

    fn move_on(&mut self) {
        let is_won = self.sorties.last().is_some_and(|sortie| sortie.is_won);
        self.stage = match self.sorties.len() {
            MISSIONS if is_won => TourStage::Over(TourEnding::Won),
            MISSIONS => TourStage::Over(TourEnding::Repulsed),
            _ if self.reprimands() >= MOST_REPRIMANDS => TourStage::Over(TourEnding::Recalled),
            _ => TourStage::Debriefing,
        };
        if self.ending().is_some() {
            (self.offers, self.chosen) = (Vec::new(), None);
            return self.settle_the_last_captives();
        }
        let (short, dice) = (SQUAD.saturating_sub(self.ready().count()), &mut self.dice("draft"));
        let mut classes = Class::basic();
        dice.shuffle(&mut classes);
        classes.sort_by_key(|&class| self.ready().any(|(_, trooper)| trooper.class == class));
        for class in classes.into_iter().take(short) {
            self.roster.push(Trooper::roll(class, 1, &self.roster, dice));
        }
        self.sorties.last_mut().into_iter().for_each(|sortie| sortie.drafted = short as u8);
        self.prepare();
    }
}

fn never_seen_again() -> TrooperState {
    TrooperState::Dead { how: "captured, and never seen again".into() }
}
