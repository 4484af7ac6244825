//! Setting up a mission.

use std::fmt::Display;

use strum::VariantArray;

use crate::{
    controller::Game,
    dice::fresh_seed,
    mission::{BonusKind, Class, Difficulty, Foe, ItemKind, MissionType, SiteKind, Twist},
    plain::capitalised,
    request::{GameRefusal, GameRequest},
    scenario::{Disposition, Kit, Preference, SiteSize, Spec, Squad},
    terminal::Key,
    ui::{
        App, Flow,
        keys::cycle,
        widgets::{Choice, Form, Menu},
    },
};

pub struct CustomMission {
    spec: Spec,
    squad: Squad,
    seed: Option<u64>,
}

impl Default for CustomMission {
    fn default() -> Self {
        Self { spec: Spec::default(), squad: Squad::Preset(Disposition::Balanced), seed: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Start,
    Type,
    Difficulty,
    Squad,
    Member(usize),
    Size,
    Seed,
    Site,
    Foe,
    Twist,
    Bonus,
    Kit(usize),
}

impl CustomMission {
    fn classes(&self) -> Option<[Class; 4]> {
        match self.squad {
            Squad::Preset(disposition) => Some(disposition.classes()),
            Squad::Chosen(classes) => Some(classes),
            Squad::Random => None,
        }
    }

    /// Where it is, against whom, and with what.
    fn world(&self) -> impl Iterator<Item = Choice<Field>> {
        let Spec { site, foe, twist, bonus, kit, .. } = self.spec;
        let items =
            kit.0.into_iter().enumerate().map(|(index, kind)| {
                Choice::new(format!("Kit for trooper {}", index + 1), Field::Kit(index))
                    .setting(kind.map_or("Any", ItemKind::name))
                    .about(kind.map_or("An item more, to suit the site and the foe.", |it| {
                        &it.spec().about
                    }))
            });
        let wishes = [
            wish("Site", Field::Site, site, "Mockup", SiteKind::about),
            wish("Foe", Field::Foe, foe, "Mutineers", Foe::about),
            wish("Twist", Field::Twist, twist, "None", |it| &it.spec().about),
            wish("Side objective", Field::Bonus, bonus, "None", BonusKind::about),
        ];
        wishes.into_iter().chain(items)
    }
}

fn wish<T: Display + Copy>(
    label: &str,
    field: Field,
    wish: Preference<T>,
    plain: &str,
    about: fn(T) -> &'static str,
) -> Choice<Field> {
    let choice = Choice::new(label, field);
    match wish {
        Preference::Plain => choice.setting(plain),
        Preference::Random => choice.setting("Any"),
        Preference::Exactly(it) => {
            choice.setting(capitalised(&it.to_string().replace('_', " "))).about(about(it))
        }
    }
}

fn next_wish<T: Copy + PartialEq>(
    choices: impl Iterator<Item = T>,
    now: Preference<T>,
    by: isize,
) -> Preference<T> {
    cycle(
        &Vec::from_iter(
            [Preference::Plain]
                .into_iter()
                .chain(choices.map(Preference::Exactly))
                .chain([Preference::Random]),
        ),
        now,
        by,
    )
}

fn explain(refusal: GameRefusal) -> String {
    match refusal {
        GameRefusal::ImpossibleMission(why) => format!("{}.", capitalised(&why)),
        other => other.to_string(),
    }
}

impl Form for CustomMission {
    type Field = Field;

    const GAME: Option<Game> = Some(Game::Mission);

    fn menu(&self, _: &App) -> Menu<Field> {
        let Spec { kind, difficulty, size, .. } = self.spec;
        let any = || "Any".to_string();

        let members = (0..4).map(|index| {
            let class = self.classes().map(|it| it[index]);
            Choice::new(format!("  trooper {}", index + 1), Field::Member(index))
                .setting(class.map_or_else(any, |it| it.to_string()))
                .about(class.map_or("", |it| &it.spec().about))
        });
        let before = [
            Choice::new("Start the mission", Field::Start),
            Choice::new("Type", Field::Type)
                .setting(kind.map_or_else(any, |it| it.to_string()))
                .about(kind.map_or("", MissionType::how_to_win)),
            Choice::new("Difficulty", Field::Difficulty)
                .setting(difficulty)
                .about(difficulty.about()),
            Choice::new("Squad", Field::Squad).setting(self.squad),
        ];
        let after = [
            Choice::new("Size", Field::Size).setting(size),
            Choice::new("Seed", Field::Seed)
                .detail(self.seed.map_or_else(any, |it| it.to_string()))
                .about("Type a number to get the same mission as a friend."),
        ];
        Menu::new(
            "Custom mission",
            before.into_iter().chain(members).chain(after).chain(self.world()),
        )
    }

    fn adjust(&mut self, _: &mut App, field: Field, by: isize) {
        let spec = &mut self.spec;
        match field {
            Field::Type => {
                let kinds: Vec<_> = [None]
                    .into_iter()
                    .chain(MissionType::VARIANTS.iter().copied().map(Some))
                    .collect();
                spec.kind = cycle(&kinds, spec.kind, by);
            }
            Field::Difficulty => spec.difficulty = cycle(Difficulty::VARIANTS, spec.difficulty, by),
            Field::Size => spec.size = cycle(SiteSize::VARIANTS, spec.size, by),
            Field::Squad => {
                let squads: Vec<_> = Disposition::VARIANTS
                    .iter()
                    .copied()
                    .map(Squad::Preset)
                    .chain([Squad::Random])
                    .collect();
                self.squad = cycle(&squads, self.squad, by);
            }
            Field::Member(index) => {
                let mut classes = self.classes().unwrap_or(Disposition::Balanced.classes());
                classes[index] = cycle(&Class::fighting(), classes[index], by);
                self.squad = Squad::Chosen(classes);
            }
            Field::Site => spec.site = next_wish(SiteKind::real(), spec.site, by),
            Field::Foe => {
                spec.foe = next_wish(
                    Foe::VARIANTS.iter().copied().filter(|&foe| foe != Foe::default()),
                    spec.foe,
                    by,
                )
            }
            Field::Twist => spec.twist = next_wish(Twist::all(), spec.twist, by),
            Field::Bonus => {
                spec.bonus = next_wish(BonusKind::VARIANTS.iter().copied(), spec.bonus, by)
            }
            Field::Kit(index) => {
                let kinds: Vec<_> = [None].into_iter().chain(Kit::choices().map(Some)).collect();
                spec.kit.0[index] = cycle(&kinds, spec.kit.0[index], by);
            }
            Field::Start | Field::Seed => {}
        }
    }

    /// Confirming starts the mission from any line.
    fn activate(&mut self, app: &mut App, _: Field) -> Option<Flow> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let spec = Spec { seed, squad: Some(self.squad), ..self.spec };
        let outcome = GameRequest::NewMission(spec).submit(&mut app.session);
        Some(app.proceed(outcome.map_err(explain), Flow::Home))
    }

    fn typed(&mut self, field: Field, key: Key) -> bool {
        let mut digits = self.seed.map_or_else(String::new, |it| it.to_string());
        match key {
            Key::Char(digit @ '0'..='9') if field == Field::Seed => digits.push(digit),
            Key::Backspace if field == Field::Seed => _ = digits.pop(),
            _ => return false,
        }
        self.seed = digits.parse().ok().or(self.seed.filter(|_| !digits.is_empty()));
        true
    }
}
