//! One profile that is open on the page, and the ways in which games come into it and leave it.

use std::sync::Arc;

use super::{Host, link};
use crate::{
    clock::Clock,
    controller::{Access, Export, Game, Import, Session, TransferError},
    request::GameRequest,
    scenario,
    store::{FileName, Memory, Profiles, StoragePath, StoreError},
    terminal::Capabilities,
    ui::{App, Interface, Looks, Platform},
};

const EXPORT_SUFFIX: &str = ".cadre";

pub struct Sitting {
    pub interface: Interface,
    pub profiles: Profiles,
}

impl Sitting {
    /// Opens the profile that was last played, and then follows the link if there is one.
    pub fn open(
        profiles: Profiles,
        is_storage_refused: bool,
        clock: Arc<dyn Clock>,
        link: &str,
        host: &impl Host,
    ) -> Result<Self, StoreError> {
        let mut session = Session::open(profiles.chosen(), Access::Own, clock)?;
        if !link.is_empty() {
            follow_link(&mut session, link, host);
        } else if session.is_first_launch()
            && let Err(why) = GameRequest::FirstMission.submit(&mut session)
        {
            session.notices.push(why.to_string());
        }
        let mut app = App::new(session, Looks::of(&Capabilities::of_the_page()));
        app.platform = Platform::Browser { profiles: profiles.clone(), is_storage_refused };
        Ok(Self { interface: Interface::new(app), profiles })
    }

    pub fn follow_link(&mut self, link: &str, host: &impl Host) {
        follow_link(self.interface.session(), link, host);
        self.interface.go_home();
    }

    /// Hands an export to the browser, and returns what to tell the player.
    pub fn export(&mut self, host: &impl Host) -> String {
        let session = self.interface.session();
        let name = format!("{}-{}{EXPORT_SUFFIX}", session.profile.name(), session.today());
        match Export::of(session) {
            Ok(Export { bytes, omissions }) => {
                host.download(&name, &bytes);
                format!("Your games are being downloaded as {name}. {}", omissions.join(" "))
            }
            Err(why) => format!("Not exported: {why}."),
        }
    }

    /// Makes a new profile from a file, and returns its name.
    pub fn import(&self, file_name: &str, bytes: &[u8]) -> Result<FileName, TransferError> {
        let file = StoragePath::new(Arc::new(Memory::default()), file_name);
        file.write(bytes)?;
        let import = Import::read(&file)?;
        let taken = self.profiles.names();
        let name = FileName::like("", "imported")
            .or_numbered(|name| FileName::find(&taken, name.as_str()).is_some());
        import.install(&self.profiles.get(name.clone()))?;
        Ok(name)
    }
}

fn follow_link(session: &mut Session, link: &str, host: &impl Host) {
    match start_mission(session, link) {
        Ok(()) => host.forget_link(),
        Err(why) => {
            let why = why.trim_end_matches('.');
            session
                .notices
                .push(format!("This link cannot be played: {why}. Nothing has been changed."));
        }
    }
}

/// Someone who comes back by the same link finds the mission as they left it.
fn start_mission(session: &mut Session, link: &str) -> Result<(), String> {
    let spec = link::read(link)?;
    let recipe = scenario::generate(&spec).brief.recipe;
    let is_in_hand = recipe.is_some() && session.games.recipe_in_progress() == recipe.as_deref();
    if is_in_hand {
        session.turn_to(Game::Mission);
        return Ok(());
    }
    let had_a_mission = session.games.in_progress(Game::Mission);
    GameRequest::NewMission(spec).submit(session).map_err(|why| why.to_string())?;
    if had_a_mission {
        let kept = "The link has started a new mission. The one that you were playing is kept, and Load in the menu opens it.";
        session.notices.push(kept.into());
    }
    Ok(())
}
