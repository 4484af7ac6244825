//! A tour in words, for both front ends: its story, its people and its report.

use std::fmt;

use super::{
    Epitaph, Fate, MISSIONS, MISSIONS_PER_FRONT, MOST_REPRIMANDS, Offer, PastMission, Prize, TOUR,
    Tour, TourEnding, Trooper, TrooperId, TrooperResult, TrooperState, lore::STORY,
};
use crate::{
    mission::{ItemKind, Perk},
    plain::{self, counted, how_to_play, with_article},
};

impl Tour {
    /// Returns the lines that open the current front, or that tell how the tour ended.
    pub fn story(&self) -> &'static str {
        match self.ending() {
            Some(TourEnding::Won) => &STORY.won,
            Some(TourEnding::Recalled) => &STORY.recalled,
            Some(TourEnding::Repulsed) => &STORY.repulsed,
            None => &STORY.fronts[self.foe()].opening,
        }
    }

    pub fn opens_a_front(&self) -> bool {
        self.mission() == 1 || self.mission() % MISSIONS_PER_FRONT == 2
    }

    /// Returns a line for each mission that a trooper went on.
    pub fn service_record(&self, id: TrooperId) -> Vec<String> {
        let mut lines = Vec::new();
        for (mission, number) in self.history.iter().zip(1..) {
            if let Some(result) = mission.squad.iter().find(|result| result.trooper == id) {
                let fate = self.describe_fate(result);
                lines.push(format!(
                    "{number}. {}, {}: {fate}.",
                    mission.name,
                    won_or_failed(mission)
                ));
            }
        }
        lines
    }

    /// Says where the tour stands, as in "Mission 4 of 10, the stronghold of the Choir".
    pub fn describe_mission(&self) -> String {
        let what = if self.is_at_stronghold() { "the stronghold of" } else { "against" };
        let stage = match self.stage_number() {
            Some(number) => format!(", stage {number} of {}", self.stages().len()),
            None => String::new(),
        };
        format!("Mission {} of {MISSIONS}, {what} the {}{stage}", self.mission(), self.foe())
    }

    /// Names the type of an offer, which for a stronghold says little.
    pub fn describe_kind(&self, offer: &Offer) -> String {
        if self.is_at_stronghold() { "Stronghold".into() } else { offer.kind.to_string() }
    }

    /// Says what a win would bring besides supply.
    pub fn describe_prize(&self, offer: &Offer) -> Option<String> {
        Some(match offer.prize.as_ref()? {
            Prize::Item(kind) if kind.is_gear() => format!("Gear: {}", kind.name()),
            Prize::Item(kind) => format!("You also get {}", with_article(kind.name())),
            Prize::Sabotage(sabotage) => {
                format!("The stronghold will have {}", TOUR.sabotage[*sabotage].name)
            }
            Prize::Captives(held) => format!("Rescues {}", self.list_captives(held)),
        })
    }

    /// Names first those for whom this is the last chance.
    fn list_captives(&self, held: &[TrooperId]) -> String {
        let (urgent, others): (Vec<_>, Vec<_>) = held
            .iter()
            .map(|&id| self.trooper(id))
            .partition(|trooper| trooper.state == TrooperState::Captured { chances: 1 });
        let mut groups = Vec::new();
        if !urgent.is_empty() {
            groups.push(format!("{} (last chance)", list_names(&urgent)));
        }
        if !others.is_empty() {
            groups.push(list_names(&others));
        }
        listed(groups)
    }

    /// Says what meeting an offer's bonus objective would bring.
    pub fn describe_bonus_reward(&self, offer: &Offer) -> String {
        match offer.bonus_prize {
            Some(gear) => format!("the {}", gear.name()),
            None => format!("{} supply", self.bonus_pay()),
        }
    }

    pub fn describe_fate(&self, result: &TrooperResult) -> String {
        let fate = match result.fate {
            Fate::Unhurt => "unhurt".into(),
            Fate::Wounded(wounds) => format!("wounded, missing {wounds} health"),
            Fate::CarriedOut(None) => "carried to safety".into(),
            Fate::CarriedOut(Some(scar)) => format!("carried to safety, with a new scar: {scar}"),
            Fate::Captured => "left behind, and captured".into(),
            Fate::Killed => match &self.trooper(result.trooper).state {
                TrooperState::Dead { how } => how.clone(),
                _ => "killed".into(),
            },
        };
        if result.is_promoted { format!("{fate}; promoted") } else { fate }
    }

    /// Says what the last mission brought and cost, apart from the squad's own fates.
    pub fn describe_aftermath(&self) -> Vec<String> {
        let Some(mission) = self.history.last() else { return Vec::new() };
        let mut lines = vec![self.describe_pay(mission)];
        if let Some(influence) = self.influence_of(self.history.len())
            && self.ending().is_none()
        {
            lines.push(format!("The stronghold will have {}.", influence.modifier().name));
        }
        if !mission.gained.is_empty() {
            lines.push(format!("Added to storage: {}.", list_items(&mission.gained)));
        }
        if !mission.spent.is_empty() {
            lines.push(format!("Used or lost: {}.", list_items(&mission.spent)));
        }
        lines.extend(self.describe_captives(mission));
        if mission.drafted > 0 {
            let recruits = counted(mission.drafted.into(), "recruit");
            lines.push(format!("Command sends {recruits} so that you have a full squad."));
        }
        lines
    }

    fn describe_pay(&self, mission: &PastMission) -> String {
        if self.ending() == Some(TourEnding::Repulsed) {
            return "The last mission has failed, and the tour is lost.".into();
        }
        if !mission.is_won {
            let failures = counted(self.reprimands(), "mission");
            return format!(
                "You have failed {failures}. The tour ends if you fail {MOST_REPRIMANDS}."
            );
        }
        let bonus = match mission.offer.bonus {
            Some(_) if mission.met_bonus && mission.offer.bonus_prize.is_some() => {
                ", and completed the bonus objective"
            }
            Some(_) if mission.met_bonus => ", including the bonus objective",
            Some(_) => ", but missed the bonus objective",
            None => "",
        };
        format!("You earned {} supply{bonus}.", mission.pay)
    }

    /// Says who was freed, who was lost, and who is still held from before this mission.
    fn describe_captives(&self, mission: &PastMission) -> Vec<String> {
        let mut lines = Vec::new();
        for &id in &mission.freed {
            let name = &self.trooper(id).name;
            lines.push(if self.ending() == Some(TourEnding::Won) {
                format!("The enemy surrenders, and sets {name} free.")
            } else {
                format!("{name} is back on the roster, with a scar.")
            });
        }
        let lost: Vec<&Trooper> = mission.given_up.iter().map(|&id| self.trooper(id)).collect();
        for same_fate in lost.chunk_by(|one, next| one.state == next.state) {
            if let TrooperState::Dead { how } = &same_fate[0].state {
                lines.push(format!("{}: {how}.", list_names(same_fate)));
            }
        }
        for (id, captive) in self.captives() {
            if mission.squad.iter().all(|result| result.trooper != id) {
                lines.push(format!("{} is still a prisoner.", captive.name));
            }
        }
        lines
    }

    /// Returns the lines that close a front, if the last mission ended one.
    pub fn closing(&self) -> Option<&'static str> {
        let mission = self.history.last()?;
        let number = self.history.len();
        if number != 1 && !Self::is_stronghold(number) {
            return None;
        }
        let chapter = &STORY.fronts[self.foe_of(number)];
        let leader_fell =
            Self::is_stronghold(number) && !mission.leader_escaped && number < MISSIONS;
        if mission.is_won || leader_fell {
            Some(&chapter.won)
        } else if self.ending().is_none() {
            Some(&chapter.lost)
        } else {
            // The lines for a lost front promise another meeting, and there will be none.
            None
        }
    }

    pub fn fallen(&self) -> impl Iterator<Item = Epitaph> {
        self.roster.iter().filter_map(Trooper::epitaph)
    }

    /// Returns an account of the whole tour, to share.
    pub fn report(&self) -> Vec<String> {
        let ending = self.ending().map_or("unfinished".into(), |ending| ending.to_string());
        let score = self.score().total();
        let mut lines = vec![
            format!("Cadre: a tour of duty. {}: {ending}. Score {score}.", self.terms),
            match self.shown_seed() {
                Some(_) => format!("Play it: {}", how_to_play(&self.terms.recipe())),
                None => "The seed is secret until the tour is over.".into(),
            },
            String::new(),
        ];
        for (mission, number) in self.history.iter().zip(1..) {
            lines.extend(self.report_mission(mission, number));
        }
        lines.push(String::new());
        lines.extend(self.roster.iter().map(Trooper::describe));
        for (_, epilogue) in self.epilogue() {
            lines.extend([String::new(), epilogue]);
        }
        lines
    }

    fn report_mission(&self, mission: &PastMission, number: usize) -> Vec<String> {
        let mut lines = vec![format!(
            "{number}. {}, {} against the {}: {} in {}.",
            mission.name,
            if Self::is_stronghold(number) {
                "Stronghold".into()
            } else {
                mission.offer.kind.to_string()
            },
            self.foe_of(number),
            won_or_failed(mission),
            counted(mission.turns as usize, "turn")
        )];
        for result in &mission.squad {
            if !matches!(result.fate, Fate::Unhurt | Fate::Wounded(_)) {
                let name = &self.trooper(result.trooper).name;
                lines.push(format!("   {name}: {}.", self.describe_fate(result)));
            }
        }
        for &id in &mission.freed {
            lines.push(format!("   {}: freed.", self.trooper(id).name));
        }
        lines
    }
}

impl Trooper {
    pub fn title(&self) -> &'static str {
        title(self.rank())
    }

    /// Returns words such as "3 missions, 7 enemies defeated".
    pub fn describe_service(&self) -> String {
        let missions = counted(self.missions.into(), "mission");
        let enemies = if self.put_out == 1 { "enemy" } else { "enemies" };
        format!("{missions}, {} {enemies} defeated", self.put_out)
    }

    /// Says when the next promotion is due, if one can come.
    pub fn describe_prospects(&self) -> Option<String> {
        if self.state != TrooperState::Ready {
            return None;
        }
        let wins = self.wins_to_go()?;
        Some(format!(
            "Becomes a {} after {}.",
            title(self.rank() + 1),
            counted(wins.into(), "more win")
        ))
    }

    /// Sums the trooper up in one sentence.
    pub fn describe(&self) -> String {
        let state = match &self.state {
            TrooperState::Ready => format!("health {}", self.health()),
            TrooperState::Captured { .. } => "a prisoner".into(),
            TrooperState::Dead { how } => how.clone(),
        };
        let title = self.title();
        let perks = in_brackets(&self.perks);
        format!(
            "{title} {}, {}{perks}: {}; {state}.",
            self.name,
            self.class,
            self.describe_service()
        )
    }
}

impl Epitaph {
    pub fn title(&self) -> &'static str {
        title(self.rank)
    }
}

impl fmt::Display for Epitaph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, class, how, .. } = self;
        let perks = in_brackets(&self.perks);
        let missions = counted(self.missions.into(), "mission");
        write!(f, "{} {name}, {class}{perks}: {missions}; {how}.", self.title())
    }
}

impl fmt::Display for TourEnding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "won",
            Self::Recalled => "lost after three failed missions",
            Self::Repulsed => "lost at the last stronghold",
        })
    }
}

fn title(rank: u8) -> &'static str {
    TOUR.ranks.get(usize::from(rank.max(1)) - 1).map_or("", String::as_str)
}

fn in_brackets(perks: &[Perk]) -> String {
    let named =
        |perk: &Perk| if perk.is_scar() { format!("scar: {perk}") } else { perk.to_string() };
    if perks.is_empty() { String::new() } else { format!(" ({})", listed(perks.iter().map(named))) }
}

fn won_or_failed(mission: &PastMission) -> &'static str {
    if mission.is_won { "won" } else { "failed" }
}

fn list_names(troopers: &[&Trooper]) -> String {
    listed(troopers.iter().map(|trooper| &trooper.name))
}

fn list_items(kinds: &[ItemKind]) -> String {
    listed(kinds.iter().map(|kind| kind.name()))
}

fn listed(things: impl IntoIterator<Item = impl ToString>) -> String {
    plain::listed(things).unwrap_or_default()
}
