//! All that one unit could ever do, always in the same order, beside the map.

use ratatui::{Frame, layout::Rect};
use strum::VariantArray;

use super::{
    Context, Intent, Mode, Remark,
    action_menus::{action_line, action_name, first_device},
};
use crate::{
    mission::{Action, Attack, ItemKind, Role},
    plain::counted,
    terminal::Key,
    ui::{
        Hotspots,
        keys::{Hint, Verb},
        style::Ink,
        widgets::{Choice, MENU_HINTS, Menu, Wipe, boxed, inside},
    },
};

#[derive(Clone)]
pub struct ActionList {
    menu: Menu<Intent>,
    /// There is one of these for each line of the menu.
    shortcuts: Vec<Shortcut>,
}

/// A key that the list shows, and which does what it does on the map.
#[derive(Clone, Copy)]
struct Shortcut {
    verb: Verb,
    /// The pane is narrow, so this leaves out whom or what the action is done to.
    name: &'static str,
}

impl ActionList {
    pub fn open(context: Context) -> Intent {
        let Context { view, unit, .. } = context;
        let title = format!("{}: {} AP left", unit.name, unit.budget.ap);
        let mut list = Self { menu: Menu::new(title, []), shortcuts: Vec::new() };
        for (verb, action) in actions_with_keys(context) {
            list.add_action(context, verb, action);
        }
        match view.check_mobility(unit) {
            Ok(()) => list.add_key(
                Verb::Go,
                "Go to a square",
                &format!("{} left", counted(view.steps_left(unit), "step")),
                false,
            ),
            Err(why) => list.add_key(Verb::Go, "Go to a square", &why.to_string(), true),
        }
        list.add_key(Verb::Hold, "Hold", "free", false);
        if unit.role != Role::Hostage {
            list.add_key(Verb::Inventory, "Inventory", "handling items takes steps", false);
            list.add_key(Verb::Order, "Standing order", "free", false);
        }
        for action in view.interactions(unit) {
            list.add_action(context, Verb::Interact, action);
        }
        list.add_general_keys(context);
        list.menu.selected = list.menu.choices.iter().position(|line| !line.greyed).unwrap_or(0);
        Intent::enter(list)
    }

    /// Adds all that is not one unit's action, so that nobody has to know its key.
    fn add_general_keys(&mut self, Context { mission, view, unit, .. }: Context) {
        let coach = if mission.is_coached { "Dismiss the coach" } else { "Call the coach" };
        let has_loot = !view.loot(unit).is_empty();
        let keys = [
            (Verb::Take, "Pick up", has_loot),
            (Verb::TakeAll, "Pick up all", view.known.items_at(unit.pos).len() > 1),
            (Verb::March, "Move the squad", true),
            (Verb::Exit, "Go to the exit", true),
            (Verb::EndTurn, "End the turn", true),
            (Verb::WatchAndEnd, "All overwatch", true),
            (Verb::Finish, "Finish mission", view.progress.all_clear),
            (Verb::Undo, "Undo", mission.can_undo()),
            (Verb::Look, "Look", true),
            (Verb::Vision, "Enemy sight", true),
            (Verb::Overview, "Overview", true),
            (Verb::ZoomIn, "Zoom in", true),
            (Verb::ZoomOut, "Zoom out", true),
            (Verb::Log, "Log", true),
            (Verb::Briefing, "Briefing", true),
            (Verb::Coach, coach, mission.crew.is_none()),
            (Verb::Mark, "Mark a square", mission.crew.is_some()),
            (Verb::Crew, "Who is playing", mission.crew.is_some()),
        ];
        for (verb, name, is_offered) in keys {
            if is_offered {
                self.add_key(verb, name, verb.about(), false);
            }
        }
    }

    /// Adds a line for an action, unless this unit could never do it.
    fn add_action(&mut self, context: Context, verb: Verb, action: Action) {
        if !context.unit.could_ever(action) {
            return;
        }
        let line = action_line(context, action);
        if verb == Verb::Place {
            // What to set, and where, is chosen in a menu of its own.
            self.add_key(verb, action.name(), &line.detail, line.greyed);
        } else {
            self.menu.choices.push(line);
            self.shortcuts.push(Shortcut { verb, name: action_name(context, action) });
        }
    }

    /// Adds a line that does just what its key does.
    fn add_key(&mut self, verb: Verb, name: &'static str, detail: &str, greyed: bool) {
        self.menu
            .choices
            .push(Choice::new(name, Intent::Press(verb)).detail(detail).greyed(greyed));
        self.shortcuts.push(Shortcut { verb, name });
    }
}

impl Mode for ActionList {
    fn press(&self, _: Context, verb: Verb) -> Intent {
        if verb == Verb::Confirm
            && let Some(intent) = self.menu.chosen()
        {
            return intent.clone();
        }
        if self.shortcuts.iter().any(|shortcut| shortcut.verb == verb) {
            return Intent::Press(verb);
        }
        let mut moved = self.clone();
        moved.menu.selected = self.menu.steered(Some(verb));
        Intent::enter(moved)
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        MENU_HINTS.into()
    }

    fn remarks(&self, _: Context) -> Vec<Remark> {
        let Some(line) = self.menu.choices.get(self.menu.selected) else { return Vec::new() };
        let ink = if line.greyed { Ink::Warning } else { Ink::Strong };
        let mut remarks = vec![Remark::new(format!("{}: {}.", line.label, line.detail), ink)];
        if !line.about.is_empty() {
            remarks.push(Remark::new(line.about.clone(), Ink::Text));
        }
        remarks
    }

    fn help_subject(&self, _: Context) -> Option<String> {
        Some(self.shortcuts.get(self.menu.selected)?.name.into())
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn pop_up(&self, context: Context, frame: &mut Frame, pane: Rect, hotspots: &mut Hotspots) {
        let mut lines = Vec::new();
        for (shortcut, line) in self.shortcuts.iter().zip(&self.menu.choices) {
            let key =
                context.app.keys.keys(shortcut.verb).first().map_or(" ".into(), Key::to_string);
            lines.push(Choice::new(format!("{key} {}", shortcut.name), ()).greyed(line.greyed));
        }
        let list = Menu::new("", lines).selecting(self.menu.selected).needing_a_second_click();
        frame.render_widget(Wipe, pane);
        frame.render_widget(boxed(&self.menu.title), pane);
        hotspots.add_window(pane);
        list.draw(frame, inside(pane), hotspots);
    }
}

/// Lists every kind of action with its key, each on whatever it could best be done to. Where there is
/// nothing, the unit itself stands in, so that the line can say why it cannot be done.
fn actions_with_keys(Context { view, unit, .. }: Context) -> Vec<(Verb, Action)> {
    let best_of = |options: Vec<Action>| {
        let allowed = options.iter().find(|&&action| view.allows(unit.id, action));
        allowed.or(options.first()).copied()
    };
    let mut actions = Vec::new();
    for &kind in Attack::VARIANTS {
        let attacks = view.noticed_by(unit).map(|enemy| Action::Attack(enemy.figure.id, kind));
        let attack = best_of(attacks.collect()).unwrap_or(Action::Attack(unit.id, kind));
        actions.push((Verb::Attack, attack));
    }
    let grenade = unit.kit.grenades().first().copied().unwrap_or(ItemKind::GRENADE);
    let device = first_device(unit).unwrap_or(ItemKind::CARD);
    let shots = view.shootable_squares(unit).into_iter().map(Action::Shoot).collect();
    actions.extend([
        (Verb::Throw, Action::Throw(grenade, unit.pos)),
        (Verb::Shoot, best_of(shots).unwrap_or(Action::Shoot(unit.pos))),
        (Verb::Place, best_of(view.placements(unit)).unwrap_or(Action::Place(device, unit.pos))),
        (Verb::Crouch, Action::SetPosture(unit.posture.other())),
        (Verb::Sneak, Action::SetGait(unit.gait.other())),
        (Verb::Overwatch, Action::Overwatch),
        (Verb::Heal, best_of(view.treatments(unit)).unwrap_or(Action::Heal(unit.id))),
        (Verb::Reload, Action::Reload),
        (Verb::Rest, unit.way_to_rest()),
        (Verb::Rally, best_of(view.rallies(unit)).unwrap_or(Action::Rally(unit.id))),
        (Verb::Scan, Action::Scan),
        (Verb::Stimulant, Action::Inject),
        (Verb::Transform, Action::Transform),
    ]);
    actions
}
