//! A unit's talents taken together: its actions as improved, and its modifiers and reflexes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Talent, Tree,
    effects::{ActionSpec, Reflex, StatModifier, Wind},
};

/// Something that a unit can do on its turn.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// An action goes by the last talent to improve it, or else by the one that gave it.
    pub name: Talent,
    pub spec: ActionSpec,
}

impl Action {
    pub fn tree(&self) -> Tree {
        self.name.tree()
    }
}

/// A kit is stored as its talents alone, and the rest is worked out from them. It is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Talent>", into = "Vec<Talent>")]
pub struct Kit(Arc<Contents>);

#[derive(Debug, Default)]
struct Contents {
    talents: Vec<Talent>,
    actions: Vec<Action>,
    modifiers: Vec<&'static StatModifier>,
    reflexes: Vec<(Talent, &'static Reflex)>,
    winds: Vec<Wind>,
}

impl Kit {
    pub fn talents(&self) -> &[Talent] {
        &self.0.talents
    }

    pub fn tokens(&self) -> i32 {
        self.0.talents.len() as i32
    }

    pub fn actions(&self) -> &[Action] {
        &self.0.actions
    }

    /// Finds an action by the talent that gave it, or by any held talent that improves it.
    pub fn action(&self, name: Talent) -> Option<&Action> {
        if !self.talents().contains(&name) {
            return None;
        }
        let base = name.base_action()?;
        self.actions().iter().find(|action| action.name.base_action() == Some(base))
    }

    pub fn modifiers(&self) -> &[&'static StatModifier] {
        &self.0.modifiers
    }

    pub fn reflexes(&self) -> &[(Talent, &'static Reflex)] {
        &self.0.reflexes
    }

    pub fn winds(&self) -> &[Wind] {
        &self.0.winds
    }
}

impl From<Vec<Talent>> for Kit {
    fn from(talents: Vec<Talent>) -> Self {
        let mut contents = Contents::default();
        for &talent in &talents {
            let spec = talent.spec();
            contents.actions.extend(improved_action(talent, &talents));
            contents.modifiers.extend(&spec.modifiers);
            contents.reflexes.extend(spec.reflexes.iter().map(|reflex| (talent, reflex)));
            contents.winds.extend(spec.wind);
        }
        Self(Arc::new(Contents { talents, ..contents }))
    }
}

/// Returns the action that `base` gives, if any, with all the improvements to it that are held.
fn improved_action(base: Talent, held: &[Talent]) -> Option<Action> {
    let mut action = Action { name: base, spec: base.spec().action? };
    // Improvements apply in the order of the tree, so that the order of buying does not matter.
    for talent in Talent::all().filter(|talent| held.contains(talent)) {
        if let Some(improvement) = &talent.spec().improves
            && talent.base_action() == Some(base)
        {
            action = Action { name: talent, spec: action.spec.improved(improvement) };
        }
    }
    Some(action)
}

impl From<Kit> for Vec<Talent> {
    fn from(kit: Kit) -> Self {
        kit.talents().to_vec()
    }
}

impl PartialEq for Kit {
    fn eq(&self, other: &Self) -> bool {
        self.talents() == other.talents()
    }
}

impl Eq for Kit {}
