//! What a terminal can show, going by the environment.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Eight,
    Sixteen,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    pub unicode: bool,
}

impl Abilities {
    pub fn detect() -> Self {
        Self::from(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    fn from(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_any = |names: &[&str]| names.iter().any(|name| term.contains(name));
        let depth = if variable("NO_COLOR").is_some()
            || term.starts_with("vt")
            || is_any(&["dumb", "mono"])
        {
            Depth::None
        } else if is_any(&["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"])
            || (term.is_empty() && cfg!(windows))
        {
            Depth::Full
        } else if is_any(&["16color"]) {
            Depth::Sixteen
        } else {
            Depth::Eight
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        let unicode =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        Self { depth, unicode }
    }
}

#[test]
fn the_environment_decides_colours_and_characters() {
    let of = |pairs: &[(&str, &str)]| {
        let found =
            Abilities::from(|name| pairs.iter().find(|it| it.0 == name).map(|it| it.1.into()));
        (found.depth, found.unicode)
    };
    assert_eq!(of(&[("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8")]), (Depth::Full, true));
    assert_eq!(
        of(&[("TERM", "xterm-16color"), ("LANG", "C.utf8"), ("LC_ALL", "C")]),
        (Depth::Sixteen, false)
    );
    assert_eq!(of(&[("TERM", "linux"), ("LANG", "de_DE.ISO-8859-1")]), (Depth::Eight, false));
    assert_eq!(of(&[("TERM", "xterm-256color"), ("NO_COLOR", "1")]).0, Depth::None);
}
