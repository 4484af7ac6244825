//! All that the main menu offers, as commands. None asks for confirmation.

mod archive;
mod game_options;
mod help;
mod options;
mod start;
mod teams;

use strum::{Display, EnumString, VariantArray};

use super::{Response, club, words::Words};
use crate::{
    controller::{Game, MenuItem, Session, Watcher},
    mission::ItemKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Word {
    Resume,
    New,
    Drills,
    Drill,
    Arena,
    Tour,
    Daily,
    #[strum(to_string = "who", serialize = "club")]
    Who,
    Boards,
    Watch,
    Matches,
    Join,
    Resign,
    Memorial,
    Teams,
    Build,
    Buy,
    Sell,
    Copy,
    Remove,
    Name,
    Save,
    Saves,
    Load,
    Delete,
    Replays,
    Replay,
    #[strum(to_string = "scores", serialize = "record")]
    Scores,
    #[strum(to_string = "options", serialize = "option", serialize = "set")]
    Options,
    #[strum(to_string = "help", serialize = "?")]
    Help,
    Menu,
    Abandon,
    Quit,
}

impl Word {
    /// The commands that stand for an item of the menu, each with what follows it.
    pub fn of(item: MenuItem) -> &'static [(Self, &'static str)] {
        match item {
            MenuItem::Resume => &[(Self::Resume, "mission, arena, tour or daily")],
            MenuItem::RandomMission => {
                &[(Self::New, "site random foe random twist random bonus random")]
            }
            MenuItem::CustomMission => &[(
                Self::New,
                "alone, or with any of type, difficulty, size, squad, site, foe, twist, bonus, kit and seed",
            )],
            MenuItem::Drills => &[(Self::Drills, ""), (Self::Drill, "NUMBER")],
            MenuItem::Arena => &[
                (Self::Arena, "with any of seats, sides, teams, size, tokens, goal and seed"),
                (Self::Teams, ""),
                (Self::Build, "NAME, or NAME from TEAM"),
                (Self::Buy, "UNIT TALENT"),
                (Self::Sell, "UNIT TALENT"),
                (Self::Copy, "UNIT"),
                (Self::Remove, "UNIT"),
                (Self::Name, "UNIT NAME"),
                (Self::Delete, "team NAME"),
            ],
            MenuItem::Tour => {
                &[(Self::Tour, "alone, or with any of tier, detachment, difficulty and seed")]
            }
            MenuItem::Daily => &[(Self::Daily, "")],
            MenuItem::Club => &[
                (Self::Who, ""),
                (Self::Watch, "NAME"),
                (Self::Boards, "alone, or dailies, tours, arena, recent or deaths"),
                (Self::Arena, "seats human, @NAME"),
                (Self::Matches, ""),
                (Self::Join, "NUMBER"),
                (Self::Resign, ""),
            ],
            MenuItem::Memorial => &[(Self::Memorial, "")],
            MenuItem::Save => &[(Self::Save, "NAME")],
            MenuItem::Load => {
                &[(Self::Saves, ""), (Self::Load, "NAME"), (Self::Delete, "save NAME")]
            }
            MenuItem::Replays => {
                &[(Self::Replays, ""), (Self::Replay, "NAME"), (Self::Delete, "replay NAME")]
            }
            MenuItem::Record => &[(Self::Scores, "")],
            MenuItem::Options => &[
                (Self::Options, ""),
                (Self::Options, "NAME VALUE"),
                (Self::Options, "keys VERB"),
                (Self::Options, "keys VERB KEY, or VERB default"),
            ],
            MenuItem::Help => {
                &[(Self::Help, ""), (Self::Help, "TOPIC, or COMMAND"), (Self::Menu, "")]
            }
            MenuItem::Abandon => &[(Self::Abandon, ""), (Self::Abandon, "tour")],
            MenuItem::Quit => &[(Self::Quit, "")],
        }
    }
}

/// What one line leaves open for the next.
#[derive(Default)]
pub struct MenuState {
    draft: Option<teams::Draft>,
    /// One who has just been asked for.
    pub(super) watcher: Option<Watcher>,
}

impl MenuState {
    /// Whether what follows `buy` is for the team builder. A tour's quartermaster sells things too.
    pub(super) fn is_buying_a_talent(&self, words: &Words) -> bool {
        let mut words = words.clone();
        if self.draft.is_none() || !words.starts_with_a_number() {
            return false;
        }
        ItemKind::named(&words.rest()[1..].join(" ")).is_none()
    }

    pub(super) fn obey(
        &mut self,
        session: &mut Session,
        word: Word,
        words: Words,
    ) -> Result<Response, String> {
        let answer = match word {
            Word::Resume => return start::resume(session, words),
            Word::New => return start::mission(session, words),
            Word::Drill => return start::drill(session, words),
            Word::Arena => return start::arena(session, words),
            Word::Tour => return start::tour(session, words),
            Word::Daily => return words.finish(()).and_then(|()| start::daily(session)),
            Word::Who => words.finish(club::who(session)),
            Word::Boards => club::boards(session, words),
            Word::Watch => match words.rest().join(" ") {
                name if name.is_empty() => Err("expected a member's name; try who".into()),
                name => {
                    self.watcher = Some(session.watch(&name).map_err(|why| why.to_string())?);
                    Ok(Vec::new())
                }
            },
            Word::Matches => words.finish(club::matches(session)),
            Word::Join => return club::join(session, words),
            Word::Resign if session.games.playing() == Game::Arena => {
                start::give_up(session, words.finish(Game::Arena)?)
            }
            Word::Resign => Err("no match is in hand".into()),
            Word::Memorial => words.finish(archive::memorial(session)),
            Word::Load => return archive::load(session, words),
            Word::Drills => words.finish(start::drills(session)),
            Word::Teams => words.finish(teams::list(session)),
            Word::Build => {
                let (draft, lines) = teams::build(session, words)?;
                self.draft = Some(draft);
                Ok(lines)
            }
            Word::Buy | Word::Sell | Word::Copy | Word::Remove | Word::Name => teams::change(
                session,
                self.draft.as_mut().ok_or("no team is being built; try build NAME")?,
                word,
                words,
            ),
            Word::Save => archive::save(session, words),
            Word::Saves => words.finish(archive::saves(session)),
            Word::Delete => archive::delete(session, words),
            Word::Replays => words.finish(archive::replays(session)),
            Word::Replay => archive::replay(session, words),
            Word::Scores => words.finish(archive::scores(session)),
            Word::Options => options::show_or_change(session, words),
            Word::Help => help::on(session, words),
            Word::Menu => words.finish(help::menu()),
            Word::Abandon => start::abandon(session, words),
            Word::Quit => Err("quit takes nothing after it".into()),
        };
        answer.map(Response::answer)
    }
}
