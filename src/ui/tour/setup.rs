//! This form starts a tour.

use crate::{
    controller::Game,
    dice::fresh_seed,
    mission::Difficulty,
    plain::capitalised,
    request::{GameRequest, check_no_tour},
    tour::{Detachment, Seeding, Terms, Tier},
    ui::{
        App, Flow,
        keys::cycle,
        widgets::{Choice, Form, Menu, confirm, on_pick},
    },
};

const PREFACE: &str = "Lead the same troopers through ten missions, in about three hours. Death is \
                       permanent, and you cannot load an earlier save. You can quit at any time and \
                       continue later.";

#[derive(Default)]
pub struct NewTour {
    terms: Terms,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TourField {
    Start,
    Tier,
    Detachment,
}

impl Form for NewTour {
    type Field = TourField;

    const GAME: Option<Game> = Some(Game::Tour);

    fn menu(&self, app: &App) -> Menu<TourField> {
        let detachment = self.terms.detachment;
        let why_locked = app.session.archive.record().admits(self.terms).err();
        let about_detachment = match &why_locked {
            Some(why) => format!("{} {}.", detachment.spec().about, capitalised(why)),
            None => detachment.spec().about.clone(),
        };
        let choices = [
            Choice::new("Start the tour", TourField::Start).greyed(why_locked.is_some()),
            tier_choice(self.terms),
            Choice::new("Detachment", TourField::Detachment)
                .setting(detachment)
                .about(about_detachment),
        ];
        Menu::new("A tour of duty", choices).preface(PREFACE)
    }

    fn adjust(&mut self, app: &mut App, field: TourField, by: isize) {
        let terms = &mut self.terms;
        match field {
            TourField::Start => {}
            TourField::Tier => {
                // Easy is offered as if it were the tier below 0.
                let mut levels = vec![(Difficulty::Easy, Tier(0))];
                let Tier(highest) = app.session.archive.record().highest_tier();
                levels.extend((0..=highest).map(|tier| (Difficulty::Normal, Tier(tier))));
                (terms.difficulty, terms.tier) = cycle(&levels, (terms.difficulty, terms.tier), by);
            }
            TourField::Detachment => {
                let detachments: Vec<_> = Detachment::all().collect();
                terms.detachment = cycle(&detachments, terms.detachment, by);
            }
        }
    }

    fn activate(&mut self, app: &mut App, field: TourField) -> Option<Flow> {
        if field != TourField::Start {
            return None;
        }
        let terms = Terms { seed: fresh_seed(), seeding: Seeding::Drawn, ..self.terms };
        // Terms that are locked will be refused, so there is nothing to confirm.
        let is_open = app.session.archive.record().admits(terms).is_ok();
        if is_open && check_no_tour(&app.session).is_err() {
            let warning = "This ends your current tour. Your record will show it as abandoned.";
            return Some(confirm(
                "Start a new tour",
                warning,
                on_pick(move |app| start(app, terms)),
            ));
        }
        Some(start(app, terms))
    }
}

fn tier_choice(terms: Terms) -> Choice<TourField> {
    let choice = Choice::new("Difficulty tier", TourField::Tier);
    if !terms.counts() {
        choice.setting("Easy").about(
            "For learning. Your troopers get an extra action point, and the enemy gets no \
             reinforcements. An Easy tour unlocks nothing.",
        )
    } else if let Some(handicap) = terms.tier.handicaps().last() {
        choice
            .setting(format!("{}, {}", terms.tier.0, handicap.name))
            .about(format!("{} The handicaps of all lower tiers apply too.", handicap.about))
    } else {
        choice
            .setting("0, Normal")
            .about("The normal game. Win it to unlock the next tier. Press left for Easy.")
    }
}

fn start(app: &mut App, terms: Terms) -> Flow {
    let outcome = GameRequest::ReplaceTour(terms).submit(&mut app.session);
    app.proceed(outcome.map_err(|why| capitalised(&format!("{why}."))), Flow::Home)
}
