//! What every screen can reach.

use std::time::Duration;

use super::{Looks, PageRequest, Platform, keys::KeyMap, style::Theme};
use crate::{
    arena::Setup,
    controller::{Club, Occasion, Session},
    settings::Settings,
};

pub struct App {
    pub session: Session,
    pub platform: Platform,
    pub(super) page_request: Option<PageRequest>,
    pub(super) settings: Settings,
    pub(super) keys: KeyMap,
    pub(super) theme: Theme,
    pub(super) looks: Looks,
    /// The player is using a touch screen, and may have no keys to press.
    pub(super) is_touched: bool,
    /// This is shown above the bottom line until the next key.
    pub(super) message: Option<String>,
    /// Something has happened that calls for a look, so keys typed ahead are to be dropped.
    pub(super) drop_typeahead: bool,
    /// The bell has rung since the shared game in hand was last followed.
    pub(super) has_shared_news: bool,
    /// Who was there in the co-op mission in hand, when it was last followed.
    pub(super) occasion: Occasion,
    /// The arena match being set up, once that screen has been opened.
    pub(super) draft: Option<Setup>,
}

impl App {
    pub fn new(mut session: Session, looks: Looks) -> Self {
        let (settings, mistakes) = Settings::load(session.profile.settings());
        session.notices.extend(mistakes);
        session.allow_watchers(settings.watchers);
        Self {
            message: session.club.as_ref().and_then(Club::describe_who_is_on),
            session,
            platform: Platform::Terminal,
            page_request: None,
            keys: settings.key_map(),
            theme: looks.build_theme(&settings),
            settings,
            looks,
            occasion: Occasion::default(),
            is_touched: false,
            drop_typeahead: false,
            has_shared_news: false,
            draft: None,
        }
    }

    /// Says what is not being saved and why, for as long as that lasts.
    pub(super) fn warning(&self) -> Option<String> {
        if matches!(self.platform, Platform::Browser { is_storage_refused: true, .. }) {
            return Some("NOT SAVING: the browser refuses storage. Export from the menu".into());
        }
        self.session.warning()
    }

    /// Says how soon a screen should follow the game that is being played, if it is shared.
    pub(super) fn time_to_next_look(&self) -> Option<Duration> {
        if self.has_shared_news && self.session.games.is_playing_shared() {
            Some(Duration::ZERO)
        } else {
            self.session.time_to_next_look()
        }
    }

    /// Changes the settings, at once and on disk, unless two of their keys clash.
    pub(super) fn configure(&mut self, settings: Settings) {
        if let Some((_, clash)) = settings.clash() {
            self.message = Some(clash);
            return;
        }
        self.message = settings.save(&self.settings, self.session.profile.settings()).err();
        self.keys = settings.key_map();
        self.theme = self.looks.build_theme(&settings);
        self.session.allow_watchers(settings.watchers);
        self.settings = settings;
    }
}
