//! Text play has a command for everything on the main menu. None of them asks for confirmation.

mod archive;
mod game_options;
mod games;
mod help;
mod settings;
mod teams;

use self::teams::Draft;
use super::{Response, club, commands::MenuCommand, invitations, words::Words};
use crate::{
    controller::{Session, Watcher},
    mission::ItemKind,
    request::GameRequest,
};

/// What one line leaves open for the next.
#[derive(Default)]
pub struct MenuState {
    draft: Option<Draft>,
    /// The `watch` command leaves its watcher here, for the conversation to take up.
    pub(super) watcher: Option<Watcher>,
}

impl MenuState {
    /// Says whether the words after `buy` are for the team builder, and not for a tour's
    /// quartermaster.
    pub(super) fn is_buying_a_talent(&self, words: &Words) -> bool {
        if self.draft.is_none() || !words.starts_with_a_number() {
            return false;
        }
        let after_the_number = words.clone().rest()[1..].join(" ");
        ItemKind::named(&after_the_number).is_none()
    }

    pub(super) fn obey(
        &mut self,
        session: &mut Session,
        command: MenuCommand,
        words: Words,
    ) -> Result<Response, String> {
        let answer = match command {
            // These put another game in hand, so their reply is a welcome to it.
            MenuCommand::Resume => return games::resume(session, words),
            MenuCommand::New => return games::mission(session, words),
            MenuCommand::Drill => return games::drill(session, words),
            MenuCommand::Arena => return games::arena(session, words),
            MenuCommand::Tour => return games::tour(session, words),
            MenuCommand::Daily => return games::submit(session, words.finish(GameRequest::Daily)?),
            MenuCommand::Join => return invitations::join(session, words),
            MenuCommand::Claim => return invitations::claim(session, words),
            MenuCommand::Rematch => return invitations::rematch(session, words),
            MenuCommand::Load => return archive::load(session, words),

            MenuCommand::Drills => words.finish(games::drills(session))?,
            MenuCommand::Abandon => games::abandon(session, words)?,
            MenuCommand::Resign => games::resign(session, words)?,

            MenuCommand::Who => words.finish(club::who(session))?,
            MenuCommand::Boards => club::boards(session, words)?,
            MenuCommand::Matches => words.finish(invitations::list(session))?,
            MenuCommand::Decline => invitations::decline(session, words)?,
            MenuCommand::Watch => {
                self.watcher = Some(club::watch(session, words)?);
                Vec::new()
            }

            MenuCommand::Teams => words.finish(teams::list(session))?,
            MenuCommand::Build => {
                let (draft, lines) = teams::build(session, words)?;
                self.draft = Some(draft);
                lines
            }
            MenuCommand::Buy => self.draft()?.buy(session, words)?,
            MenuCommand::Sell => self.draft()?.sell(session, words)?,
            MenuCommand::Copy => self.draft()?.copy(session, words)?,
            MenuCommand::Remove => self.draft()?.remove(session, words)?,
            MenuCommand::Name => self.draft()?.rename(session, words)?,

            MenuCommand::Save => archive::save(session, words)?,
            MenuCommand::Saves => words.finish(archive::saves(session))?,
            MenuCommand::Delete => archive::delete(session, words)?,
            MenuCommand::Replays => words.finish(archive::replays(session))?,
            MenuCommand::Replay => archive::replay(session, words)?,
            MenuCommand::Scores => words.finish(archive::scores(session))?,
            MenuCommand::Memorial => words.finish(archive::memorial(session))?,

            MenuCommand::Options => settings::show_or_change(session, words)?,
            MenuCommand::Help => help::answer(session, words)?,
            MenuCommand::Menu => words.finish(help::menu())?,
            // A bare `quit` ends the conversation before it gets here.
            MenuCommand::Quit => return Err("quit takes nothing after it".into()),
        };
        Ok(Response::answer(answer))
    }

    fn draft(&mut self) -> Result<&mut Draft, &'static str> {
        self.draft.as_mut().ok_or("no team is being built; try build NAME")
    }
}
