//! A search of all of help, whose results change as it is typed.

use ratatui::{
    Frame,
    layout::Rect,
    macros::line,
    text::{Line, Text},
};
use strum::VariantArray;

use super::{arena, definition, explain, legend, on};
use crate::{
    manual::{self, Article, Found},
    mission::SiteKind,
    plain::capitalised,
    terminal::Key,
    ui::{
        App, Flow, Hotspots, KeyMode, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, Theme, inked, label, wrapped},
        widgets::{Place, Reader, Scale, Tile, TypedLine, cut_top, pop_up, sample, stage},
    },
};

const PROMPT: &str = "Search for: ";
const INVITATION: &str = "Type a word, such as overwatch, medikit or alarm, or a sign from the map. This searches the rules, the keys, the map's signs, items, enemies, perks and talents.";

pub struct Search {
    articles: Vec<Article>,
    query: TypedLine,
    /// This is the first row of the results that is shown. Drawing brings it back within them.
    top: usize,
    /// The query was filled in for the player, so typing starts a new one.
    is_prefilled: bool,
}

impl Search {
    pub fn new(app: &App) -> Self {
        Self {
            articles: all_articles(app),
            query: TypedLine::default(),
            top: 0,
            is_prefilled: false,
        }
    }

    /// Opens on the entry for something, if it has one.
    pub fn for_entry(subject: &str, app: &App) -> Option<Self> {
        let mut search = Self::new(app);
        search.query.insert(subject);
        search.is_prefilled = true;
        search.articles.iter().any(|article| article.is_about(subject)).then_some(search)
    }

    fn results(&self, app: &App) -> Vec<Row> {
        let query = self.query.text();
        if query.trim().is_empty() {
            return wrapped(INVITATION, Ink::Faint, Reader::WIDTH);
        }
        let legends =
            [(legend::legend(), Place::Site(SiteKind::default())), (arena::legend(), Place::Arena)];
        let signs: Vec<Row> = legends
            .into_iter()
            .flat_map(|(legend, place)| signs_like(query.trim(), legend, place, &app.theme))
            .collect();
        if !signs.is_empty() {
            return signs;
        }
        match manual::search(&self.articles, query) {
            Found::Articles(articles) => {
                let rows = articles.iter().map(|article| {
                    definition(&app.keys.fill(&article.term), &app.keys.fill(&article.text))
                });
                rows.collect::<Vec<_>>().join(&Row::default())
            }
            Found::Nothing(nearest) => {
                let advice = format!(
                    "Help says nothing about that. The nearest words are: {}.",
                    nearest.join(", ")
                );
                wrapped(&advice, Ink::Warning, Reader::WIDTH)
            }
        }
    }
}

/// Adds what only the screen has to the manual: its keys and its signs.
fn all_articles(app: &App) -> Vec<Article> {
    let mut articles = manual::articles();
    for &verb in Verb::VARIANTS.iter().filter(|verb| verb.unit_number().is_none()) {
        let name = verb.to_string().replace('_', " ");
        articles.push(Article::new(
            format!("{} (key)", capitalised(&name)),
            format!("{}: {}.", app.keys.names(verb), verb.about()),
        ));
    }
    for (_, meaning) in [legend::legend(), arena::legend()].concat() {
        articles.push(Article::new(
            "On the map",
            format!("{}. The Map page shows its sign.", capitalised(&meaning)),
        ));
    }
    articles
}

/// Explains the entries of a legend whose sign has been typed. A lone letter or digit is taken as the
/// start of a word.
fn signs_like(
    query: &str,
    mut legend: Vec<(Tile, String)>,
    place: Place,
    theme: &Theme,
) -> Vec<Row> {
    let is_a_symbol = !query.chars().any(char::is_alphanumeric);
    legend.retain(|&(tile, _)| {
        let sign = sample(tile, place, Scale::Small, theme)[0].to_string();
        if is_a_symbol { sign.contains(query) } else { sign.eq_ignore_ascii_case(query) }
    });
    explain(legend, place, theme)
}

impl Screen for Search {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let rows = self.results(app);
        let area = pop_up(frame, "Help", Reader::WIDTH, stage(frame).height);
        let (head, body) = cut_top(area, 2);
        frame.render_widget(
            line![label(PROMPT), inked(self.query.text().to_string(), Ink::Strong)],
            head,
        );
        frame.set_cursor_position((head.x + (PROMPT.len() + self.query.cursor()) as u16, head.y));
        hotspots.scroll_text();
        let height = usize::from(body.height);
        self.top = self.top.min(rows.len().saturating_sub(height));
        if self.top + height < rows.len() {
            let more = Line::from(inked(" ▼ more ", Ink::Accent)).right_aligned();
            frame.render_widget(more, Rect { y: area.bottom(), ..area });
        }
        frame.render_widget(Text::from_iter(rows.into_iter().skip(self.top)), body);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        const PAGE: usize = 10;
        match (press.key, press.verb) {
            (Key::Char(_), Some(Verb::Help)) if self.is_prefilled => return all_of_help(app),
            (Key::Char(letter), _) => self.paste(&letter.to_string()),
            (Key::Esc, _) | (_, Some(Verb::Back)) => return Flow::Pop,
            (_, Some(Verb::Next)) => return all_of_help(app),
            (Key::Down, _) => self.top += 1,
            (Key::Up, _) => self.top = self.top.saturating_sub(1),
            (Key::PageDown, _) => self.top += PAGE,
            (Key::PageUp, _) => self.top = self.top.saturating_sub(PAGE),
            (key, _) => {
                self.query.edit(key);
                self.is_prefilled = false;
            }
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.is_prefilled) {
            self.query = TypedLine::default();
        }
        self.query.insert(text);
        self.top = 0;
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::North, "scroll"), (Verb::Next, "all of help"), (Verb::Back, "back")]
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::ForText
    }
}

fn all_of_help(app: &App) -> Flow {
    Flow::Swap(Box::new(on(app.session.games.playing(), app)))
}
