//! Talents in words, made from their data so that the words cannot be wrong.

use std::fmt;

use super::{Talent, blocks::*};

impl Talent {
    pub fn about(self) -> String {
        let spec = self.spec();
        let bonuses = spec.bonuses.iter().map(Bonus::to_string);
        let parts = spec
            .action
            .iter()
            .map(Act::to_string)
            .chain(bonuses)
            .chain(spec.reflexes.iter().map(Reflex::to_string));
        parts.collect::<Vec<_>>().join(" ")
    }
}

fn listed(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { range, radius, heal, aim, splash, inertia, jolt, push, .. } = *self;
        let reach = match self.shape {
            Shape::Strike => format!("Melee, reach {range}"),
            Shape::Projectile => format!("Projectile, range {range}"),
            Shape::Line => format!("Hits all in a line of {range}"),
            Shape::Thrown => format!("Thrown, range {range}"),
            Shape::Burst => format!("Hits every opponent within {range}"),
            Shape::Touch if radius > 0 => {
                format!("Friends within {radius} of one at range {range}")
            }
            Shape::Touch => format!("Self or friend, range {range}"),
        };
        let effects = listed([
            self.damage.map(|it| format!("{it} damage")),
            (heal > 0).then(|| format!("heals {heal}")),
            self.is_attack().then(|| format!("aim {aim}%")),
            (splash > 0).then(|| format!("{splash}% to splash each neighbour")),
            self.inflict.map(|(condition, chance)| format!("{chance}% {condition}")),
            self.cure.then(|| "cures".into()),
            (push != 0)
                .then(|| format!("{} {}", if push > 0 { "pushes" } else { "pulls" }, push.abs())),
            self.ground.map(|it| format!("{it:?}s the ground").to_lowercase()),
            (inertia != 0).then(|| format!("inertia {inertia:+}")),
            (jolt != 0).then(|| format!("their inertia {jolt:+}")),
            self.from_band.map(|it| format!("needs {it} inertia or more")),
            self.to_band.map(|it| format!("up to {it} inertia")),
            (self.hp_from > 0).then(|| format!("needs {} HP", self.hp_from)),
        ]);
        write!(f, "{reach}: {effects}.")
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.per_token {
            0 => write!(f, "{:+} {}{}.", self.by, self.stat, self.proviso),
            each => write!(f, "{each:+} {} for each token{}.", self.stat, self.proviso),
        }
    }
}

impl fmt::Display for Reflex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |amount: i32, what: &str| (amount != 0).then(|| format!("{amount:+} {what}"));
        let effects = listed([
            part(self.own.hp, "HP"),
            part(self.own.inertia, "inertia"),
            part(self.other.hp, "HP to the other"),
            part(self.other.inertia, "inertia to the other"),
            self.inflict.map(|it| format!("the other is {it}")),
        ]);
        write!(f, "{}{}: {effects}.", self.on, self.proviso)
    }
}

impl fmt::Display for Proviso {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = listed([
            self.using.as_ref().map(|it| format!("with {it}")),
            self.tree.map(|it| format!("with {it} talents")),
            self.melee.map(|it| if it { "in melee" } else { "at range" }.into()),
            self.from_band.map(|it| format!("at {it} inertia or more")),
            self.to_band.map(|it| format!("up to {it} inertia")),
            self.hp_from.map(|it| format!("at {it} HP or more")),
            self.hp_below.map(|it| format!("below {it} HP")),
            self.other_from_band.map(|it| format!("other at {it} inertia or more")),
            self.other_wet.then(|| "other in water".into()),
            self.other_afflicted.then(|| "other has a condition".into()),
            self.above.then(|| "from above".into()),
            self.chance.map(|it| format!("{it}% of the time")),
        ]);
        if terms.is_empty() { Ok(()) } else { write!(f, " ({terms})") }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed = |amount: i32| if amount == 0 { "0".into() } else { format!("{amount:+}") };
        write!(f, "({}, {})", signed(self.hp), signed(self.inertia))
    }
}
