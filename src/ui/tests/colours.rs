//! Whatever the theme, the terminal, the light and the tint, everything on a board can be told apart.

use std::collections::{BTreeSet, HashMap};

use enum_map::Enum;
use ratatui::{
    layout::Rect,
    style::{Color, Modifier, Style},
    text::Text,
    widgets::Widget,
};
use strum::VariantArray;

use super::*;
use crate::{
    mission::{SiteKind, Terrain},
    settings::ThemeName,
    terminal::ColourDepth,
    ui::{
        help,
        mission::{
            JUMP_KEYS,
            panes::{legend, signs},
        },
        paint::{Rgb, Tint},
        style::{Characters, Ink, Theme, Wash},
        widgets::{Light, Place, Scale, Tile, sample},
    },
};

const MOCKUP: Place = Place::Site(SiteKind::Mockup);
const LIGHTS: [Light; 6] =
    [Light::Planned, Light::Remembered, Light::Dark, Light::Far, Light::Middling, Light::Near];

fn painting_themes() -> Vec<(String, Theme)> {
    let mut themes = Vec::new();
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
        for depth in [ColourDepth::Indexed, ColourDepth::TrueColour] {
            themes.push((format!("{name} {depth:?}"), Theme::new(name, depth, Characters::Any)));
        }
    }
    themes
}

fn tints() -> impl Iterator<Item = Tint> {
    (0..Tint::LENGTH).map(Tint::from_usize)
}

/// Returns the cells of a square as the terminal gets them.
fn shown(tile: Tile, place: Place, scale: Scale, theme: &Theme) -> Vec<Cell> {
    let mut buf = Buffer::empty(Rect::from(scale.square(place)));
    Text::from(sample(tile, place, scale, theme)).render(buf.area, &mut buf);
    theme.apply(&mut buf);
    buf.content
}

fn rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
        Color::Indexed(index @ 16..) => Rgb::of_index(index),
        _ => panic!("{colour} depends on the terminal's own scheme"),
    }
}

fn contrast(cell: &Cell) -> f32 {
    rgb(cell.fg).contrast(rgb(cell.bg))
}

fn background(tile: Tile, place: Place, theme: &Theme) -> Rgb {
    rgb(shown(tile, place, Scale::Small, theme)[0].bg)
}

#[test]
fn words_are_readable_in_every_theme_on_every_background() {
    use Ink::*;
    for (name, theme) in painting_themes() {
        for ink in [Text, Strong, Faint, Accent, Good, Bad, Warning, Friend, Foe, Prize] {
            for wash in [Wash::None, Wash::Panel, Wash::Bar] {
                let mut buf = Buffer::empty(Rect::new(0, 0, 1, 1));
                buf.set_string(0, 0, "x", Style::from(ink).bg(wash.into()));
                theme.apply(&mut buf);
                assert!(contrast(&buf[(0, 0)]) >= 4.0, "{name}: {ink:?} on {wash:?}");
            }
        }
    }
}

#[test]
fn tokens_and_signs_keep_their_contrast_under_every_light_and_tint() {
    let lettered =
        |(tile, _): &(Tile, String)| tile.token.is_some() || tile.signs().next().is_some();
    let entries: Vec<_> = help::legend::legend().into_iter().filter(lettered).collect();
    let mut letters = 0;
    for (name, theme) in painting_themes() {
        for (&scale, (tile, meaning)) in
            Scale::VARIANTS.iter().flat_map(|scale| entries.iter().map(move |entry| (scale, entry)))
        {
            for (light, glow) in LIGHTS.into_iter().zip([0, 0, 0, 0, 34, 50]) {
                for tint in tints().map(Some).chain([None]) {
                    let cells = shown(Tile { light, tint, glow, ..*tile }, MOCKUP, scale, &theme);
                    // The dot of the floor is texture, and half blocks are pictures.
                    for cell in cells.iter().filter(|cell| !" ▄·".contains(cell.symbol())) {
                        assert!(contrast(cell) >= 4.4, "{name}, {light:?}, {tint:?}: {meaning}");
                        letters += 1;
                    }
                }
            }
        }
    }
    assert!(letters > 10_000);
}

#[test]
fn people_stand_out_more_than_any_wall_or_floor() {
    for (name, theme) in painting_themes() {
        for &site in SiteKind::VARIANTS {
            let place = Place::Site(site);
            let floor = background(legend::floor(), place, &theme);
            let wall = background(Tile::of(signs::ground(Terrain::WALL)), place, &theme);
            for ink in [Ink::Friend, Ink::Foe, Ink::Prize, Ink::Good] {
                let token = theme.paint(ink).contrast(floor);
                assert!(token >= 3.0 && token > wall.contrast(floor), "{name}, {site}: {ink:?}");
            }
        }
    }
}

#[test]
fn tints_that_are_shown_together_differ_in_brightness_or_by_a_mark() {
    let mut alike = BTreeSet::new();
    let together = [
        &[Tint::Reach, Tint::FarReach, Tint::Route, Tint::Watched, Tint::Peril][..],
        &[Tint::Reach, Tint::Watched, Tint::SoonWatched],
        &[Tint::FarReach, Tint::LineOfFire, Tint::Peril],
    ];
    for (name, theme) in painting_themes() {
        let places = SiteKind::VARIANTS.iter().map(|&site| Place::Site(site));
        for (place, tints) in places.flat_map(|place| together.map(|tints| (place, tints))) {
            let tiles = tints.iter().map(|&tint| legend::tinted(tint)).chain([legend::floor()]);
            let looks: Vec<_> =
                tiles.map(|tile| (tile.tint, shown(tile, place, Scale::Small, &theme))).collect();
            for (index, (tint, cells)) in looks.iter().enumerate() {
                for (other, other_cells) in &looks[..index] {
                    let apart = rgb(cells[0].bg).contrast(rgb(other_cells[0].bg));
                    let is_marked = cells[0].symbol() != other_cells[0].symbol();
                    if apart < 1.15 && !is_marked {
                        alike.insert(format!("{name}: {tint:?} and {other:?}"));
                    }
                }
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn no_sign_has_two_meanings_even_without_colour() {
    let jumps = JUMP_KEYS
        .chars()
        .skip(1)
        .map(|key| (legend::marked(signs::jump(key)), format!("jump {key}")));
    let of_missions: Vec<_> = help::legend::legend().into_iter().chain(jumps).collect();
    for (place, entries) in [(MOCKUP, of_missions), (Place::Arena, help::arena::legend())] {
        for characters in [Characters::Any, Characters::LinuxConsole, Characters::Ascii] {
            let theme = Theme::new(ThemeName::Monochrome, ColourDepth::None, characters);
            let mut meanings = HashMap::new();
            for (tile, meaning) in &entries {
                let cells = shown(*tile, place, Scale::Small, &theme);
                let text: String = cells.iter().map(Cell::symbol).collect();
                let is_underlined = cells[0].modifier.contains(Modifier::UNDERLINED);
                let other = meanings.insert((text.clone(), is_underlined), meaning);
                assert_eq!(other, None, "{text:?} also means: {meaning}");
            }
        }
    }
}

#[test]
fn no_two_kinds_share_a_tag() {
    let mut tags: Vec<_> = crate::mission::Class::all().map(|class| &class.spec().tag).collect();
    tags.sort();
    assert!(tags.iter().all(|tag| tag.len() == 3), "{tags:?}");
    assert!(tags.windows(2).all(|pair| pair[0] != pair[1]), "{tags:?}");
}

#[test]
fn each_depth_of_colour_gets_only_the_colours_that_it_has() {
    let colours_used = |setting: &str| {
        let picture = Sitting::with(setup("retrieval", OFFICE, KIT, 1), setting).picture(120, 36);
        let colours: Vec<Color> =
            picture.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect();
        let highest = colours.iter().map(|colour| match colour {
            Color::Rgb(..) => 256,
            Color::Indexed(index) => i32::from(*index),
            _ => -1,
        });
        highest.max().unwrap()
    };
    assert_eq!(colours_used("colours = '24-bit'"), 256);
    assert!((16..256).contains(&colours_used("colours = 256")));
    assert!((8..16).contains(&colours_used("colours = '16'")));
    assert!((0..8).contains(&colours_used("colours = 8")));
    assert_eq!(colours_used("colours = '24-bit'\ntheme = 'monochrome'"), -1);
}
