//! The form that starts a tour.

use crate::{
    controller::Game,
    dice::fresh_seed,
    mission::Difficulty,
    plain::capitalised,
    tour::{Detachment, Seeding, Terms, Tier},
    ui::{
        App, Flow,
        keys::cycle,
        widgets::{Choice, Form, Menu, confirm, on_pick},
    },
};

#[derive(Default)]
pub struct NewTour(Terms);

#[derive(Clone, Copy)]
pub enum Field {
    Start,
    Tier,
    Detachment,
}

impl Form for NewTour {
    type Field = Field;

    const GAME: Option<Game> = Some(Game::Tour);

    fn menu(&self, app: &App) -> Menu<Field> {
        let Self(terms @ Terms { tier, detachment, .. }) = *self;
        let (level, handicap) = match tier.handicaps().last() {
            _ if !terms.counts() => {
                ("Easy".into(), "For learning: an extra AP and no waves. It opens nothing.".into())
            }
            Some(it) => (
                format!("{}, {}", tier.0, it.name),
                format!("{} And every handicap below it.", it.about),
            ),
            None => (
                "0".into(),
                "No handicap. Winning a tier opens the next. To the left is Easy.".into(),
            ),
        };
        let lock = app.session.archive.record().admits(terms).err();
        let about = lock.as_ref().map_or(detachment.spec().about.clone(), |why| {
            format!("{} {}.", detachment.spec().about, capitalised(why))
        });
        let choices = [
            Choice::new("Start the tour", Field::Start).greyed(lock.is_some()),
            Choice::new("Tier", Field::Tier).setting(level).about(handicap),
            Choice::new("Detachment", Field::Detachment).setting(detachment).about(about),
        ];
        let preface = "Ten missions with one roster, about two hours. The dead stay dead, and there is no going \
                       back. You can stop at any key, and carry on when you like.";
        Menu::new("A tour of duty", choices).preface(preface)
    }

    fn adjust(&mut self, app: &mut App, field: Field, by: isize) {
        let Self(terms) = self;
        match field {
            Field::Start => {}
            Field::Tier => {
                let tiers = (0..=app.session.archive.record().highest_tier().0)
                    .map(|it| (Difficulty::Normal, Tier(it)));
                let levels = Vec::from_iter([(Difficulty::Easy, Tier(0))].into_iter().chain(tiers));
                (terms.difficulty, terms.tier) = cycle(&levels, (terms.difficulty, terms.tier), by);
            }
            Field::Detachment => {
                terms.detachment = cycle(&Vec::from_iter(Detachment::all()), terms.detachment, by)
            }
        }
    }

    fn activate(&mut self, app: &mut App, field: Field) -> Option<Flow> {
        let terms = Terms { seed: fresh_seed(), seeding: Seeding::Drawn, ..self.0 };
        let start = move |app: &mut App| {
            let started = app.session.start_tour(terms);
            app.proceed(started.map_err(|why| capitalised(&format!("{why}."))), Flow::Home)
        };
        let replaces = app.session.games.in_progress(Game::Tour)
            && app.session.archive.record().admits(terms).is_ok();
        matches!(field, Field::Start).then(|| match replaces {
            true => confirm(
                "Start another",
                "The tour in progress goes in the record as abandoned.",
                on_pick(start),
            ),
            false => start(app),
        })
    }
}
