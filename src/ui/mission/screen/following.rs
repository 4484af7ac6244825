//! Showing what the other players of a co-op mission do, without getting in this player's way.

use std::{rc::Rc, time::Duration};

use super::MissionScreen;
use crate::{
    clock::Uptime,
    controller::{Attention, CrewOrder, Order},
    ui::{
        App, Flow,
        mission::{Context, modes::Commanding},
        widgets::Playback,
    },
};

/// An order that comes sooner than this after a danger was shown was given without seeing it.
const TIME_TO_NOTICE: Duration = Duration::from_millis(600);

/// A danger that a friend has only just brought to light.
pub struct FreshDanger {
    what: String,
    noticed_at: Uptime,
}

impl MissionScreen {
    pub(super) fn follow(&mut self, app: &mut App) -> Flow {
        app.has_shared_news = false;
        let was_asked = self.context(app).is_some_and(Context::is_asked_to_react);
        let turn_of =
            |app: &App| app.session.games.mission().map(|mission| mission.view().clock.turn);
        let turn_before = turn_of(app);
        let news = match app.session.mission_news() {
            Ok(news) => news,
            Err(why) => {
                self.refusal = Some(format!("The mission cannot be followed: {why}."));
                return Flow::Stay;
            }
        };
        app.occasion = app.session.occasion();
        app.session.check_shared_games(Attention::OnTheGame);

        // A quiet enemy turn shows nothing, so a player who was waiting could miss that it is over.
        if let Some(turn) = turn_of(app).filter(|&turn| Some(turn) != turn_before)
            && app.session.games.is_mid_mission()
        {
            app.message = Some(format!("Turn {turn} has begun."));
        }

        let playback = Playback::of(news.frames, app);
        // A friend's quiet steps should not wipe out what this player was last told.
        if playback.showing().is_some() || !playback.news.is_empty() {
            self.playback = playback;
            self.unfinished = None;
        }
        self.playback.is_alarming = news.danger.is_some();

        // The player may be moving a cursor, and the same keys would be steps if its mode were closed.
        let is_asked = self.context(app).is_some_and(Context::is_asked_to_react);
        let has_lost_the_trooper = self.context(app).is_none_or(|Context { mission, .. }| {
            mission.own_units().next().is_some()
                && mission.own_units().all(|unit| unit.id != self.selected)
        });
        if was_asked || is_asked || has_lost_the_trooper {
            self.mode = Rc::new(Commanding);
            self.prepare_for_next_order(app, None);
        }

        let danger =
            news.danger.or_else(|| (is_asked != was_asked).then(|| "The enemy has moved.".into()));
        if let Some(what) = danger {
            self.fresh_danger =
                Some(FreshDanger { what, noticed_at: app.session.clock.uptime() + TIME_TO_NOTICE });
            app.drop_typeahead = true;
        }
        self.stay_until_over(app)
    }

    /// Says why an order is held back, if it came too soon after a new danger.
    pub(super) fn objection_to(&self, order: Order, app: &App) -> Option<String> {
        if matches!(order, Order::Crew(_)) {
            return None;
        }
        let danger = self.fresh_danger.as_ref()?;
        let is_too_soon = app.session.clock.uptime() < danger.noticed_at;
        is_too_soon.then(|| {
            format!("Things have just changed, so your order was not carried out. {}", danger.what)
        })
    }

    /// Gets the player's troopers back if a friend has taken them over, and says whether one had.
    pub(super) fn rejoin(&mut self, app: &mut App) -> bool {
        let crew = app.session.games.mission().and_then(|mission| mission.crew.as_ref());
        let is_taken_over = crew.is_some_and(|crew| crew.own_partner().stand_in.is_some());
        if is_taken_over {
            self.issue(app, Order::Crew(CrewOrder::Join));
        }
        is_taken_over
    }
}
