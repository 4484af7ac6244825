//! A unit's talents taken together: its actions as improved, and its bonuses and reflexes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Talent, Tree,
    blocks::{Act, Bonus, Reflex, Wind},
};

/// Something that a unit can do on its turn.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The last talent to improve it, or else the one that gave it.
    pub name: Talent,
    pub act: Act,
}

impl Action {
    pub fn tree(&self) -> Tree {
        self.name.tree()
    }
}

/// Stored as its talents alone. It is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Talent>", into = "Vec<Talent>")]
pub struct Kit(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    talents: Vec<Talent>,
    actions: Vec<Action>,
    bonuses: Vec<&'static Bonus>,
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

    /// By the name of the talent that gave it, or of any that has improved it.
    pub fn action(&self, name: Talent) -> Option<&Action> {
        let by_an_older_name = || {
            let origin = name.origin().filter(|_| self.talents().contains(&name))?;
            self.actions().iter().find(|action| action.name.origin() == Some(origin))
        };
        self.actions().iter().find(|action| action.name == name).or_else(by_an_older_name)
    }

    pub fn bonuses(&self) -> &[&'static Bonus] {
        &self.0.bonuses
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
        let improved =
            |&origin: &Talent| {
                let plain = Action { name: origin, act: origin.spec().action? };
                // In the order of the tree, so that the order of buying does not matter.
                let held = Talent::all().filter(|talent| talents.contains(talent));
                let improvements = held
                    .filter(|talent| talent.origin() == Some(origin))
                    .filter_map(|talent| Some((talent, talent.spec().improves.as_ref()?)));
                Some(improvements.fold(plain, |action, (name, by)| Action {
                    name,
                    act: action.act.improved(by),
                }))
            };
        let reflexes_of =
            |&talent: &Talent| talent.spec().reflexes.iter().map(move |reflex| (talent, reflex));
        Self(Arc::new(Contents {
            actions: talents.iter().filter_map(improved).collect(),
            bonuses: talents.iter().flat_map(|talent| &talent.spec().bonuses).collect(),
            reflexes: talents.iter().flat_map(reflexes_of).collect(),
            winds: talents.iter().filter_map(|talent| talent.spec().wind).collect(),
            talents,
        }))
    }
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
