//! A tour in words, for both front ends: its story, its people and its report.

use std::fmt;

use enum_map::EnumMap;
use serde::Deserialize;

use super::{
    Epitaph, FRONT, Fate, Homecoming, MISSIONS, MOST_REPRIMANDS, Offer, Prize, Sortie, TOUR, Tour,
    TourEnding, Trooper, TrooperId, TrooperState,
};
use crate::{
    asset::asset,
    mission::{Foe, ItemKind, Perk},
    plain::{self, capitalised, counted, with_article},
};

asset!(pub STORY: Story = "story.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub names: Vec<String>,
    pub backgrounds: Vec<String>,
    won: String,
    recalled: String,
    repulsed: String,
    last_stand: String,
    fronts: EnumMap<Foe, Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    opening: String,
    /// The briefing for it, with `{name}` for its leader's.
    #[serde(default)]
    stronghold: String,
    won: String,
    lost: String,
}

impl Tour {
    /// What opens the front that it is on, or how it all ended.
    pub fn story(&self) -> &'static str {
        match self.ending() {
            Some(TourEnding::Won) => &STORY.won,
            Some(TourEnding::Recalled) => &STORY.recalled,
            Some(TourEnding::Repulsed) => &STORY.repulsed,
            None => &STORY.fronts[self.foe_of(self.mission())].opening,
        }
    }

    pub(super) fn stronghold_story(&self, leader: &str) -> String {
        let story = STORY.fronts[self.foe_of(self.mission())].stronghold.replace("{name}", leader);
        if self.mission() < MISSIONS {
            return story;
        }
        let guests = self.fugitives().into_iter().map(|it| format!(" The {it} has fled here."));
        format!("{story} {}{}", STORY.last_stand, guests.collect::<String>())
    }

    pub fn opens_a_front(&self) -> bool {
        self.mission() == 1 || self.mission() % FRONT == 2
    }

    /// A line for each mission that a trooper went on.
    pub fn service_record(&self, id: TrooperId) -> Vec<String> {
        let line = |(sortie, mission): (&Sortie, usize)| {
            let home = sortie.squad.iter().find(|it| it.trooper == id)?;
            let result = if sortie.is_won { "won" } else { "failed" };
            Some(format!("{mission}. {}, {result}: {}.", sortie.name, self.describe_fate(home)))
        };
        self.sorties.iter().zip(1..).filter_map(line).collect()
    }

    /// Where it stands: "Mission 4 of 10, the stronghold of the Choir".
    pub fn describe_mission(&self) -> String {
        let (mission, foe) = (self.mission(), self.foe_of(self.mission()));
        let what = if Self::is_stronghold(mission) { "the stronghold of" } else { "against" };
        format!("Mission {mission} of {MISSIONS}, {what} the {foe}")
    }

    /// What a win would bring besides supply.
    pub fn describe_prize(&self, offer: &Offer) -> Option<String> {
        Some(match offer.prize.as_ref()? {
            Prize::Item(kind) => capitalised(&with_article(kind.name())),
            Prize::Sabotage(sabotage) => {
                format!("Stronghold: {}", TOUR.sabotage[*sabotage].name.to_lowercase())
            }
            Prize::Captives(held) => {
                let names = |chances: fn(&TrooperState) -> bool| {
                    let held = held.iter().map(|&id| self.trooper(id));
                    plain::listed(held.filter(|it| chances(&it.state)).map(|it| &it.name))
                };
                let last = names(|state| *state == TrooperState::Captured { chances: 1 });
                let others = names(|state| *state != TrooperState::Captured { chances: 1 });
                format!(
                    "Frees {}",
                    listed(last.map(|names| names + " (last chance)").into_iter().chain(others))
                )
            }
        })
    }

    /// What is known of the stronghold that is next.
    pub fn describe_stronghold(&self) -> Vec<String> {
        let sabotage = self
            .sabotage
            .map(|it| format!("Done already: {}.", TOUR.sabotage[it].name.to_lowercase()));
        let fugitives = self.fugitives().into_iter().filter(|_| self.mission() == MISSIONS);
        let aim = format!("Put the {} out, and leave.", self.foe_of(self.mission()).leader());
        let lines = [aim]
            .into_iter()
            .chain(sabotage)
            .chain(fugitives.map(|it| format!("The {it} is here too.")));
        lines.filter(|_| Self::is_stronghold(self.mission())).collect()
    }

    pub fn describe_fate(
        &self,
        Homecoming { trooper, fate, is_promoted, .. }: &Homecoming,
    ) -> String {
        let trooper = self.trooper(*trooper);
        let fate = match (fate, &trooper.state) {
            (Fate::Unhurt, _) => "unhurt".into(),
            (Fate::Wounded(wounds), _) => format!("wounded, down {wounds} health"),
            (Fate::CarriedOut(None), _) => "carried out".into(),
            (Fate::CarriedOut(Some(scar)), _) => format!("carried out, with a scar: {scar}"),
            (Fate::Captured, _) => "left behind, and captured".into(),
            (Fate::Killed, TrooperState::Dead { how }) => how.clone(),
            (Fate::Killed, _) => "killed".into(),
        };
        if *is_promoted { format!("{fate}; promoted") } else { fate }
    }

    /// What the last mission brought and cost, apart from the squad's own fates.
    pub fn describe_aftermath(&self) -> Vec<String> {
        let Some(sortie) = self.sorties.last() else { return Vec::new() };
        let items = |kinds: &[ItemKind]| listed(kinds.iter().map(|kind| kind.name()));
        let name = |id| &self.trooper(id).name;
        let bonus = match sortie.offer.bonus {
            Some(_) if sortie.met_bonus => ", with the side objective",
            Some(_) => ", without the side objective",
            None => "",
        };
        let mut lines = vec![if sortie.is_won {
            format!("Paid {} supply{bonus}.", sortie.pay)
        } else {
            format!("Reprimand {} of {MOST_REPRIMANDS}.", self.reprimands())
        }];
        let is_sabotage = sortie.is_won && matches!(sortie.offer.prize, Some(Prize::Sabotage(_)));
        lines.extend(self.describe_prize(&sortie.offer).filter(|_| is_sabotage).map(|it| it + "."));
        lines.extend(
            (!sortie.gained.is_empty())
                .then(|| format!("Into the store: {}.", items(&sortie.gained))),
        );
        lines.extend(
            (!sortie.spent.is_empty()).then(|| format!("Used or lost: {}.", items(&sortie.spent))),
        );
        lines.extend(
            sortie
                .freed
                .iter()
                .map(|&id| format!("{} is back on the roster, with a scar.", name(id))),
        );
        let lost = Vec::from_iter(sortie.given_up.iter().map(|&id| self.trooper(id)));
        for alike in lost.chunk_by(|one, next| one.state == next.state) {
            if let TrooperState::Dead { how } = &alike[0].state {
                lines.push(format!("{}: {how}.", listed(alike.iter().map(|it| &it.name))));
            }
        }
        let is_old_news =
            |(id, _): &(TrooperId, _)| sortie.squad.iter().all(|it| it.trooper != *id);
        lines.extend(
            self.captives()
                .filter(is_old_news)
                .map(|(_, it)| format!("{} is still held.", it.name)),
        );
        let drafted = counted(sortie.drafted.into(), "recruit");
        lines.extend(
            (sortie.drafted > 0).then(|| format!("Command sends {drafted} to make up a squad.")),
        );
        lines
    }

    /// The lines that close a front, if the last mission did.
    pub fn closing(&self) -> Option<&'static str> {
        let (sortie, chapter) =
            (self.sorties.last()?, &STORY.fronts[self.foe_of(self.sorties.len())]);
        let is_broken = sortie.is_won || self.sorties.len() > 1 && !sortie.leader_escaped;
        let closes = self.sorties.len() % FRONT == 1 && (is_broken || self.ending().is_none());
        closes.then_some(if is_broken { &chapter.won } else { &chapter.lost })
    }

    pub fn fallen(&self) -> impl Iterator<Item = Epitaph> {
        self.roster.iter().filter_map(Trooper::epitaph)
    }

    /// An account to share.
    pub fn report(&self) -> Vec<String> {
        let ending = self.ending().map_or("unfinished".into(), |ending| ending.to_string());
        let mut lines = vec![
            format!(
                "Cadre: a tour of duty. {}: {ending}. Score {}.",
                self.terms,
                self.score().total()
            ),
            self.shown_seed().map_or("Its seed is secret until it is over.".into(), |_| {
                format!("Play it: {}", self.terms.recipe())
            }),
            String::new(),
        ];
        for (sortie, mission) in self.sorties.iter().zip(1..) {
            let (result, turns) = (
                if sortie.is_won { "won" } else { "failed" },
                counted(sortie.turns as usize, "turn"),
            );
            let (kind, foe) = (sortie.offer.kind, self.foe_of(mission));
            lines.push(format!(
                "{mission}. {}, {kind} against the {foe}: {result} in {turns}.",
                sortie.name
            ));
            let is_news = |it: &&Homecoming| !matches!(it.fate, Fate::Unhurt | Fate::Wounded(_));
            let told = |it: &Homecoming| {
                format!("   {}: {}.", self.trooper(it.trooper).name, self.describe_fate(it))
            };
            lines.extend(sortie.squad.iter().filter(is_news).map(told));
            lines.extend(
                sortie.freed.iter().map(|&id| format!("   {}: freed.", self.trooper(id).name)),
            );
        }
        lines.push(String::new());
        lines.extend(self.roster.iter().map(Trooper::describe));
        lines
    }
}

impl Trooper {
    pub fn title(&self) -> &'static str {
        title(self.rank())
    }

    /// "3 missions, 7 put out".
    pub fn describe_service(&self) -> String {
        format!("{}, {} put out", counted(self.missions.into(), "mission"), self.put_out)
    }

    pub fn describe_prospects(&self) -> Option<String> {
        let wins = self.wins_to_go().filter(|_| self.state == TrooperState::Ready)?;
        Some(format!("{} after {}.", title(self.rank() + 1), counted(wins.into(), "more win")))
    }

    /// In one sentence.
    pub fn describe(&self) -> String {
        let state = match &self.state {
            TrooperState::Ready => format!("health {}", self.health()),
            TrooperState::Captured { .. } => "a captive".into(),
            TrooperState::Dead { how } => how.clone(),
        };
        let (title, perks) = (self.title(), in_brackets(&self.perks));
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
        let (perks, missions) =
            (in_brackets(&self.perks), counted(self.missions.into(), "mission"));
        write!(f, "{} {name}, {class}{perks}: {missions}; {how}.", self.title())
    }
}

impl fmt::Display for TourEnding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "won",
            Self::Recalled => "lost at the third reprimand",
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

fn listed(things: impl IntoIterator<Item = impl ToString>) -> String {
    plain::listed(things).unwrap_or_default()
}
