//! What every screen can reach.

use super::{Looks, keys::KeyMap, style::Theme};
use crate::{arena::Setup, controller::Session, settings::Settings};

pub struct App {
    pub session: Session,
    pub(super) settings: Settings,
    pub(super) keys: KeyMap,
    pub(super) theme: Theme,
    pub(super) looks: Looks,
    /// This is shown above the bottom line until the next key.
    pub(super) message: Option<String>,
    /// Something has happened that calls for a look, so keys typed ahead are to be dropped.
    pub(super) drop_typeahead: bool,
    /// The bell has rung since the match in hand was last followed.
    pub(super) has_match_news: bool,
    /// The arena match being set up, once that screen has been opened.
    pub(super) draft: Option<Setup>,
}

impl App {
    pub fn new(mut session: Session, looks: Looks) -> Self {
        let (settings, mistakes) = Settings::load(session.profile.settings());
        session.notices.extend(mistakes);
        session.allow_watchers(settings.watchers);
        Self {
            session,
            keys: settings.key_map(),
            theme: looks.build_theme(&settings),
            settings,
            looks,
            message: None,
            drop_typeahead: false,
            has_match_news: false,
            draft: None,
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
