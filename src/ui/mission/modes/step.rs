//! What a step comes to when something is in the way.

use super::{Context, Intent, action_menus::action_line, aim::Aiming, choose::Choosing};
use crate::{
    grid::Dir,
    mission::{Action, MissionRefusal, Terrain},
    ui::{keys::Verb, widgets::Menu},
};

/// A step into an enemy takes aim at it, one into an open cabinet looks inside, and one into a
/// terminal offers to hack it.
pub fn step(context: Context, dir: Dir) -> Intent {
    let Context { view, unit, .. } = context;
    let ahead = unit.pos + dir;
    if let Some(enemy) = view.targets().find(|enemy| enemy.figure.pos == ahead) {
        return Aiming::at(context, enemy.figure.id);
    }
    match view.plan(unit.id, Action::Step(dir)) {
        Err(MissionRefusal::AlreadySearched) => Intent::Press(Verb::Inventory),
        Err(MissionRefusal::Obstacle(Terrain::TERMINAL)) => offer(context, Action::Hack(ahead)),
        Err(MissionRefusal::Obstacle(Terrain::RELAY)) => offer(context, Action::Operate(ahead)),
        _ => context.act(Action::Step(dir)),
    }
}

/// Asks before an action that was not named outright. One that cannot be done is ordered at once, so
/// that the refusal says why.
fn offer(context: Context, action: Action) -> Intent {
    if context.view.allows(context.unit.id, action) {
        Choosing::among(Menu::new(action.name(), [action_line(context, action)]))
    } else {
        context.act(action)
    }
}
