//! This form sets up a mission of the player's own choosing.

use std::fmt::Display;

use strum::VariantArray;

use crate::{
    controller::{Club, Game},
    dice::fresh_seed,
    mission::{BonusKind, Class, Difficulty, Foe, MissionType, SecondAct, SiteKind, Twist},
    plain::capitalised,
    request::{GameRefusal, GameRequest},
    scenario::{Kit, Preference, SiteSize, Spec, Squad, SquadPreset},
    terminal::Key,
    ui::{
        App, Flow,
        keys::cycle,
        style::abridged,
        widgets::{Choice, Form, Menu},
    },
};

/// This is shown for a choice that is left to the seed.
const ANY: &str = "Any";
const SQUAD_SIZE: usize = 4;
const LONGEST_NAME: usize = 20;

pub struct CustomMission {
    spec: Spec,
    squad: Squad,
    seed: Option<u64>,
    /// A co-op mission has a line for each member of the club who could be invited.
    friends: Vec<Option<String>>,
}

impl Default for CustomMission {
    fn default() -> Self {
        Self {
            spec: Spec::anything(0),
            squad: Squad::Preset(SquadPreset::Balanced),
            seed: None,
            friends: Vec::new(),
        }
    }
}

/// A line of the form. Those that belong to a trooper have the trooper's index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissionField {
    Start,
    Friend(usize),
    Type,
    Difficulty,
    Squad,
    Class(usize),
    Size,
    Seed,
    Site,
    Foe,
    Twist,
    Bonus,
    SecondAct,
    Kit(usize),
}

impl CustomMission {
    /// Sets up a co-op mission, to which two more can be invited.
    pub fn with(friend: String) -> Self {
        Self { friends: vec![Some(friend), None, None], ..Self::default() }
    }

    fn friend_choices(&self) -> impl Iterator<Item = Choice<MissionField>> {
        self.friends.iter().enumerate().map(|(index, friend)| {
            Choice::new(if index == 0 { "With" } else { "  and" }, MissionField::Friend(index))
                .setting(abridged(friend.as_deref().unwrap_or("nobody"), LONGEST_NAME))
                .about("The four troopers are shared out, and everyone moves at the same time.")
        })
    }

    /// Goes round nobody and each member who is not invited already.
    fn change_friend(&mut self, app: &App, index: usize, by: isize) {
        let members = app
            .session
            .club
            .iter()
            .flat_map(Club::other_members)
            .map(|name| Some(name.to_string()));
        let is_free =
            |name: &Option<String>| *name == self.friends[index] || !self.friends.contains(name);
        let names: Vec<_> = std::iter::once(None).chain(members.filter(is_free)).collect();
        let next = cycle(&Vec::from_iter(&names), &self.friends[index], by).clone();
        self.friends[index] = next;
    }

    fn classes(&self) -> Option<[Class; SQUAD_SIZE]> {
        match self.squad {
            Squad::Preset(disposition) => Some(disposition.classes()),
            Squad::Chosen(classes) => Some(classes),
            Squad::Random => None,
        }
    }

    fn class_choice(&self, trooper: usize) -> Choice<MissionField> {
        let choice =
            Choice::new(format!("  trooper {}", trooper + 1), MissionField::Class(trooper));
        match self.classes() {
            Some(classes) => choice.setting(classes[trooper]).about(&classes[trooper].spec().about),
            None => choice.setting(ANY),
        }
    }

    /// Lists the choices of where the mission is, against whom, and on what terms.
    fn world_choices(&self) -> [Choice<MissionField>; 5] {
        let Spec { site, foe, twist, bonus, second_act, .. } = self.spec;
        let twist_about = |twist: Twist| twist.spec().about.as_str();
        [
            show_preference(Choice::new("Site", MissionField::Site), site, SiteKind::about),
            show_preference(Choice::new("Enemy", MissionField::Foe), foe, Foe::about),
            show_optional(Choice::new("Twist", MissionField::Twist), twist, twist_about),
            show_optional(
                Choice::new("Bonus objective", MissionField::Bonus),
                bonus,
                BonusKind::about,
            ),
            show_optional(
                Choice::new("Second act", MissionField::SecondAct),
                second_act,
                SecondAct::hint,
            ),
        ]
    }

    fn kit_choice(&self, trooper: usize) -> Choice<MissionField> {
        let choice =
            Choice::new(format!("Item for trooper {}", trooper + 1), MissionField::Kit(trooper));
        match self.spec.kit.0[trooper] {
            Some(item) => choice.setting(item.name()).about(&item.spec().about),
            None => choice
                .setting(ANY)
                .about("The trooper gets one extra item, chosen to suit the site and the enemy."),
        }
    }
}

impl Form for CustomMission {
    type Field = MissionField;

    const GAME: Option<Game> = Some(Game::Mission);

    fn menu(&self, _: &App) -> Menu<MissionField> {
        let Spec { kind, difficulty, size, .. } = self.spec;
        let (title, start) = if self.friends.is_empty() {
            ("Custom mission", "Start the mission")
        } else {
            ("Co-op mission", "Start, and send the invitation")
        };
        let mut choices = vec![Choice::new(start, MissionField::Start)];
        choices.extend(self.friend_choices());
        choices.extend([
            Choice::new("Type", MissionField::Type)
                .setting(or_any(kind))
                .about(kind.map_or("", MissionType::how_to_win)),
            Choice::new("Difficulty", MissionField::Difficulty)
                .setting(difficulty)
                .about(difficulty.about()),
            Choice::new("Squad", MissionField::Squad).setting(self.squad),
        ]);
        choices.extend((0..SQUAD_SIZE).map(|trooper| self.class_choice(trooper)));
        choices.extend([
            Choice::new("Size", MissionField::Size).setting(size),
            Choice::new("Seed", MissionField::Seed)
                .typed(or_any(self.seed))
                .about("Type a number. The same seed and options always give the same mission."),
        ]);
        choices.extend(self.world_choices());
        choices.extend((0..SQUAD_SIZE).map(|trooper| self.kit_choice(trooper)));
        Menu::new(title, choices)
    }

    fn adjust(&mut self, app: &mut App, field: MissionField, by: isize) {
        let spec = &mut self.spec;
        match field {
            MissionField::Friend(index) => self.change_friend(app, index, by),
            MissionField::Type => {
                spec.kind = cycle_with_any(MissionType::GENERATED.iter().copied(), spec.kind, by);
            }
            MissionField::Difficulty => {
                spec.difficulty = cycle(Difficulty::VARIANTS, spec.difficulty, by)
            }
            MissionField::Size => spec.size = cycle(SiteSize::VARIANTS, spec.size, by),
            MissionField::Squad => {
                let presets = SquadPreset::VARIANTS.iter().copied().map(Squad::Preset);
                let squads: Vec<_> = presets.chain([Squad::Random]).collect();
                self.squad = cycle(&squads, self.squad, by);
            }
            MissionField::Class(trooper) => {
                let mut classes = self.classes().unwrap_or(SquadPreset::Balanced.classes());
                classes[trooper] = cycle(&Class::fighting(), classes[trooper], by);
                self.squad = Squad::Chosen(classes);
            }
            MissionField::Site => {
                spec.site = cycle_preference(SiteKind::VARIANTS.iter().copied(), spec.site, by);
            }
            MissionField::Foe => {
                spec.foe = cycle_preference(Foe::VARIANTS.iter().copied(), spec.foe, by);
            }
            MissionField::Twist => {
                spec.twist = cycle_preference(none_or(Twist::all()), spec.twist, by)
            }
            MissionField::Bonus => {
                let bonuses = none_or(BonusKind::VARIANTS.iter().copied());
                spec.bonus = cycle_preference(bonuses, spec.bonus, by);
            }
            MissionField::SecondAct => {
                let acts = none_or(SecondAct::VARIANTS.iter().copied());
                spec.second_act = cycle_preference(acts, spec.second_act, by);
            }
            MissionField::Kit(trooper) => {
                spec.kit.0[trooper] = cycle_with_any(Kit::choices(), spec.kit.0[trooper], by);
            }
            MissionField::Start | MissionField::Seed => {}
        }
    }

    /// Starts the mission, whichever line is chosen.
    fn activate(&mut self, app: &mut App, _: MissionField) -> Option<Flow> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let spec = Spec { seed, squad: Some(self.squad), ..self.spec };
        let outcome =
            GameRequest::NewMissionWith(spec, self.friends.iter().flatten().cloned().collect())
                .submit(&mut app.session);
        Some(app.proceed(outcome.map_err(explain), Flow::Home))
    }

    fn typed(&mut self, field: MissionField, key: Key) -> bool {
        if field != MissionField::Seed {
            return false;
        }
        let mut digits = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
        match key {
            Key::Char(digit @ '0'..='9') => digits.push(digit),
            Key::Backspace => _ = digits.pop(),
            _ => return false,
        }
        // A digit that would make the number too large is ignored.
        if digits.is_empty() {
            self.seed = None;
        } else if let Ok(seed) = digits.parse() {
            self.seed = Some(seed);
        }
        true
    }
}

fn explain(refusal: GameRefusal) -> String {
    match refusal {
        GameRefusal::ImpossibleMission(why) => format!("{}.", capitalised(&why)),
        other => other.to_string(),
    }
}

fn or_any(value: Option<impl Display>) -> String {
    value.map_or_else(|| ANY.into(), |value| value.to_string())
}

fn show_preference<T: Display + Copy>(
    choice: Choice<MissionField>,
    preference: Preference<T>,
    about: fn(T) -> &'static str,
) -> Choice<MissionField> {
    match preference {
        Preference::Random => choice.setting(ANY),
        Preference::Exactly(value) => {
            choice.setting(capitalised(&value.to_string().replace('_', " "))).about(about(value))
        }
    }
}

/// Shows a preference for something that a mission can do without.
fn show_optional<T: Display + Copy>(
    choice: Choice<MissionField>,
    preference: Preference<Option<T>>,
    about: fn(T) -> &'static str,
) -> Choice<MissionField> {
    match preference {
        Preference::Random => choice.setting(ANY),
        Preference::Exactly(None) => choice.setting("None"),
        Preference::Exactly(Some(value)) => {
            show_preference(choice, Preference::Exactly(value), about)
        }
    }
}

fn none_or<T>(values: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.map(Some))
}

/// Goes round `None`, which leaves the choice to the seed, and each of the values.
fn cycle_with_any<T: Copy + PartialEq>(
    values: impl Iterator<Item = T>,
    now: Option<T>,
    by: isize,
) -> Option<T> {
    let mut choices = vec![None];
    choices.extend(values.map(Some));
    cycle(&choices, now, by)
}

fn cycle_preference<T: Copy + PartialEq>(
    values: impl Iterator<Item = T>,
    now: Preference<T>,
    by: isize,
) -> Preference<T> {
    let mut choices = vec![Preference::Random];
    choices.extend(values.map(Preference::Exactly));
    cycle(&choices, now, by)
}
