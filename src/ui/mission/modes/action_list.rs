//! All that one unit could ever do, always in the same order, beside the map.

use ratatui::{Frame, layout::Rect, text::Span};
use strum::VariantArray;

use super::{Context, Intent, Mode, actions::line};
use crate::{
    mission::{Action, Attack, ItemKind, Role},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::{Choice, MENU_HINTS, Menu, Wipe, boxed, inside},
    },
};

#[derive(Clone)]
pub struct ActionList {
    menu: Menu<Intent>,
    /// The keys that it lists, which do what they do on the map.
    shortcuts: Vec<Verb>,
}

impl ActionList {
    pub fn open(context: Context) -> Intent {
        let screen = |verb, name, cost| (verb, Choice::new(name, Intent::Press(verb)).detail(cost));
        let (go, mut moving) = screen(Verb::Go, "Move", "1 AP a Move");
        if let Err(why) = context.view.check_mobility(context.unit) {
            moving = moving.detail(why).greyed(true);
        }
        let screens = [
            screen(Verb::Hold, "Hold", "free"),
            screen(Verb::Inventory, "Inventory", "move points"),
            screen(Verb::Order, "Standing order", "free"),
        ];
        let own =
            actions(context).into_iter().filter(|&(_, action)| context.unit.could_ever(action));
        let nearby = context
            .view
            .interactions(context.unit)
            .into_iter()
            .filter(|&action| context.unit.could_ever(action));
        let lines = own
            .map(|(verb, action)| match line(context, action) {
                choice if verb == Verb::Place => (
                    verb,
                    Choice::new(action.name(), Intent::Press(verb))
                        .detail(choice.detail)
                        .greyed(choice.greyed),
                ),
                choice => (verb, choice),
            })
            .chain([(go, moving)]);
        let lines = lines.chain(screens.into_iter().take(if context.unit.role == Role::Hostage {
            1
        } else {
            3
        }));
        let (shortcuts, choices): (_, Vec<_>) =
            lines.chain(nearby.map(|it| (Verb::Interact, line(context, it)))).unzip();
        let menu =
            Menu::new(format!("{}: {} AP", context.unit.name, context.unit.budget.ap), choices);
        let first = menu.choices.iter().position(|choice| !choice.greyed).unwrap_or(0);
        Intent::enter(Self { menu: menu.at(first), shortcuts })
    }
}

impl Mode for ActionList {
    fn press(&self, _: Context, verb: Verb) -> Intent {
        match self.menu.chosen() {
            Some(intent) if verb == Verb::Confirm => intent.clone(),
            _ if self.shortcuts.contains(&verb) => Intent::Press(verb),
            _ => {
                let mut moved = self.clone();
                moved.menu.at = self.menu.steered(Some(verb));
                Intent::enter(moved)
            }
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        MENU_HINTS.into()
    }

    fn remarks(&self, _: Context) -> Vec<Span<'static>> {
        let Some(Choice { label, detail, about, greyed, .. }) = self.menu.choices.get(self.menu.at)
        else {
            return Vec::new();
        };
        let cost =
            inked(format!("{label}: {detail}."), if *greyed { Ink::Warning } else { Ink::Strong });
        [cost]
            .into_iter()
            .chain((!about.is_empty()).then(|| inked(format!("({about})"), Ink::Text)))
            .collect()
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn pop_up(&self, context: Context, frame: &mut Frame, pane: Rect) {
        let keyed = |(&verb, choice): (&Verb, &Choice<Intent>)| {
            let name = choice.label.split(':').next().unwrap_or_default();
            let key = context.app.keys.keys(verb).first().map_or(" ".into(), Key::to_string);
            Choice::new(format!("{key} {name}"), ()).greyed(choice.greyed)
        };
        let lines = self.shortcuts.iter().zip(&self.menu.choices).map(keyed);
        let list = Menu::new("", lines).at(self.menu.at);
        frame.render_widget(Wipe, pane);
        frame.render_widget(boxed(&self.menu.title), pane);
        frame.render_widget(&list, inside(pane));
        frame.set_cursor_position(list.cursor(inside(pane)));
    }
}

/// Every kind of action with its key, each on whatever it could best be done to.
fn actions(Context { view, unit, .. }: Context) -> Vec<(Verb, Action)> {
    use Action::{Heal, Inject, Overwatch, Pace, Pose, Rally, Reload, Scan, Throw, Transform};
    let best = |options: Vec<Action>, otherwise| {
        let allowed = options.iter().find(|&&it| view.allows(unit.id, it));
        allowed.or(options.first()).copied().unwrap_or(otherwise)
    };
    let attack = |&kind| {
        let targets = view.noticed_by(unit).map(|it| Action::Attack(it.figure.id, kind));
        (Verb::Attack, best(targets.collect(), Action::Attack(unit.id, kind)))
    };
    let grenade = unit.kit.grenades().first().copied().unwrap_or(ItemKind::GRENADE);
    let device = unit
        .kit
        .kinds()
        .into_iter()
        .find(|kind| kind.spec().set.is_some())
        .unwrap_or(ItemKind::CARD);
    let others = [
        (Verb::Throw, Throw(grenade, unit.pos)),
        (
            Verb::Shoot,
            best(
                view.shootable_squares(unit).into_iter().map(Action::Shoot).collect(),
                Action::Shoot(unit.pos),
            ),
        ),
        (Verb::Place, best(view.placements(unit), Action::Place(device, unit.pos))),
        (Verb::Crouch, Pose(unit.posture.other())),
        (Verb::Sneak, Pace(unit.gait.other())),
        (Verb::Overwatch, Overwatch),
        (Verb::Heal, best(view.treatments(unit), Heal(unit.id))),
        (Verb::Reload, Reload),
        (Verb::Rest, unit.way_to_rest()),
        (Verb::Rally, best(view.rallies(unit), Rally(unit.id))),
        (Verb::Scan, Scan),
        (Verb::Stimulant, Inject),
        (Verb::Transform, Transform),
    ];
    Attack::VARIANTS.iter().map(attack).chain(others).collect()
}
