//! What every screen can reach.

use super::{
    keys::KeyMap,
    style::{Characters, Theme},
};
use crate::{
    arena::Setup,
    controller::Session,
    settings::{Settings, ThemeName},
    terminal::{Abilities, Depth, Font},
};

/// What decides the picture besides the settings. A flag wins over a setting, and a setting over the
/// environment.
#[derive(Clone, Copy, Debug)]
pub struct Looks {
    pub theme_flag: Option<ThemeName>,
    pub ascii_flag: bool,
    pub default_theme: ThemeName,
    default_ascii: bool,
    depth: Depth,
    font: Font,
}

impl Looks {
    pub fn of(terminal: &Abilities) -> Self {
        Self {
            theme_flag: None,
            ascii_flag: false,
            default_theme: ThemeName::default(),
            default_ascii: !terminal.unicode,
            depth: terminal.depth,
            font: terminal.font,
        }
    }

    pub(super) fn theme(self, settings: &Settings) -> ThemeName {
        self.theme_flag.or(settings.theme).unwrap_or(self.default_theme)
    }

    pub(super) fn is_ascii(self, settings: &Settings) -> bool {
        self.ascii_flag || settings.ascii.unwrap_or(self.default_ascii)
    }
}

pub struct App {
    pub session: Session,
    pub(super) settings: Settings,
    pub(super) keys: KeyMap,
    pub(super) theme: Theme,
    pub(super) looks: Looks,
    /// Shown above the bottom line until the next key.
    pub(super) message: Option<String>,
    /// Something has happened that calls for a look, so keys typed ahead are to be dropped.
    pub(super) startled: bool,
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
        let (keys, theme) = (settings.key_map(), theme_for(&settings, looks));
        Self {
            session,
            settings,
            keys,
            theme,
            looks,
            message: None,
            startled: false,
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
        (self.keys, self.theme) = (settings.key_map(), theme_for(&settings, self.looks));
        self.session.allow_watchers(settings.watchers);
        self.settings = settings;
    }
}

fn theme_for(settings: &Settings, looks: Looks) -> Theme {
    let characters = match looks.font {
        _ if looks.is_ascii(settings) => Characters::Ascii,
        Font::Console => Characters::LinuxConsole,
        Font::Full => Characters::Any,
    };
    Theme::new(looks.theme(settings), looks.depth, characters)
}
