//! Talents in words, made from their data so that the words cannot be wrong.

use std::fmt;

use super::{
    Talent,
    effects::{
        ActionSpec, Affected, Delta, Improvement, Reflex, Requirement, Shape, StatModifier,
        Trigger, Wind,
    },
};

impl Talent {
    pub fn about(self) -> String {
        let spec = self.spec();
        let mut sentences = Vec::new();
        if let Some(action) = spec.action {
            sentences.push(action.to_string());
        }
        if let Some(improvement) = &spec.improves
            && let Some(parent) = self.parent()
        {
            sentences.push(format!("Improves {parent}: {improvement}."));
        }
        sentences.extend(self.side_effects());
        sentences.join(" ")
    }

    /// Returns a sentence for each thing that the talent does apart from an action.
    pub fn side_effects(self) -> Vec<String> {
        let spec = self.spec();
        let winds = spec.wind.iter().map(Wind::to_string);
        let modifiers = spec.modifiers.iter().map(StatModifier::to_string);
        let reflexes = spec.reflexes.iter().map(Reflex::to_string);
        winds.chain(modifiers).chain(reflexes).collect()
    }
}

/// Joins the parts that are present with commas.
fn listed(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl fmt::Display for ActionSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.describe_reach(), self.describe_effects())
    }
}

impl ActionSpec {
    fn describe_reach(&self) -> String {
        let Self { range, radius, .. } = *self;
        match self.shape {
            Shape::Strike if range == 1 => "Melee".into(),
            Shape::Strike => format!("Melee, reach {range}"),
            Shape::Projectile => format!("Projectile, range {range}"),
            Shape::Line if range == 1 => "Beam on an adjacent unit".into(),
            Shape::Line => format!("Hits all in a line, range {range}"),
            Shape::Thrown => format!("Thrown, range {range}"),
            Shape::Burst if range == 1 => "Hits every adjacent opponent".into(),
            Shape::Burst => format!("Hits every opponent within {range}"),
            Shape::Touch if radius > 0 => format!("Friends in a radius of {radius}, range {range}"),
            Shape::Touch => format!("Self or friend, range {range}"),
        }
    }

    fn describe_effects(&self) -> String {
        let Self { radius, heal, aim, splash, ignite, inertia, target_inertia, push, .. } = *self;
        listed([
            self.damage.map(|damage| format!("{damage} damage")),
            (heal > 0).then(|| format!("heals {heal}")),
            self.is_attack().then(|| format!("aim {aim}%")),
            (splash > 0 && radius > 0).then(|| format!("{splash}% to splash each neighbour")),
            (ignite > 0).then(|| format!("{ignite:+}% to ignite")),
            self.inflict.map(|(condition, chance)| format!("{chance}% {condition}")),
            self.cure.then(|| "cures".into()),
            (push != 0).then(|| format!("{} {}", self.push_verb(), push.abs())),
            self.ground.map(|verb| format!("{verb} the ground")),
            (inertia != 0).then(|| format!("own inertia {inertia:+}")),
            (target_inertia != 0).then(|| format!("target's inertia {target_inertia:+}")),
            self.from_band.map(|band| format!("needs {band} inertia or more")),
            self.to_band.map(|band| format!("not above {band} inertia")),
            (self.hp_from > 0).then(|| format!("needs {} HP", self.hp_from)),
        ])
    }

    fn push_verb(&self) -> &'static str {
        if !self.is_attack() {
            "carries a friend"
        } else if self.push < 0 {
            "pulls"
        } else {
            "pushes"
        }
    }
}

impl fmt::Display for Improvement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = |by: i32, what: &str| (by != 0).then(|| format!("{by:+}{what}"));
        f.write_str(&listed([
            more(self.range, " range"),
            if self.radius < 0 { Some("no splash".into()) } else { more(self.radius, " radius") },
            more(self.damage, " damage"),
            more(self.heal, " healing"),
            more(self.aim, "% aim"),
            more(self.splash, "% to splash"),
            more(self.ignite, "% to ignite"),
            (self.push > 0).then(|| format!("pushes {}", self.push)),
            self.inflict.map(|(condition, chance)| format!("{chance}% {condition}")),
            more(self.inertia, " own inertia"),
            self.to_band.map(|band| format!("not above {band} inertia")),
        ]))
    }
}

impl fmt::Display for Wind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whom = if self.on == Affected::Friends { "Friends" } else { "Opponents" };
        write!(f, "{whom} within {} have {:+} move.", self.within, self.by)
    }
}

impl fmt::Display for StatModifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stat, by, per_token, requirement } = self;
        if *per_token == 0 {
            write!(f, "{by:+} {stat}{requirement}.")
        } else if *by == 0 {
            write!(f, "{per_token:+} {stat} for each of its tokens{requirement}.")
        } else {
            write!(f, "{by:+} {stat}, and {per_token:+} for each of its tokens{requirement}.")
        }
    }
}

impl fmt::Display for Reflex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { own, other, .. } = self;
        let whom = if self.on == Trigger::Hit { "target" } else { "attacker" };
        let effects = listed([
            (own.hp > 0).then(|| format!("regains {} HP", own.hp)),
            (own.hp < 0).then(|| format!("loses {} HP", -own.hp)),
            (own.inertia != 0).then(|| format!("own inertia {:+}", own.inertia)),
            (other.hp != 0).then(|| format!("{:+} damage to the {whom}", -other.hp)),
            (other.inertia != 0).then(|| format!("{whom}'s inertia {:+}", other.inertia)),
            self.inflict.map(|condition| format!("the {whom} is {condition}")),
        ]);
        write!(f, "{}{}: {effects}.", self.on, self.requirement)
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = listed([
            self.tree.map(|tree| format!("with {tree} talents")),
            self.melee.map(|is_melee| if is_melee { "in melee" } else { "at range" }.into()),
            self.from_band.map(|band| format!("at {band} inertia or more")),
            self.to_band.map(|band| format!("up to {band} inertia")),
            self.hp_from.map(|hp| format!("at {hp} HP or more")),
            self.hp_below.map(|hp| format!("below {hp} HP")),
            self.other_from_band.map(|band| format!("against {band} inertia or more")),
            self.other_wet.then(|| "against a unit in water".into()),
            self.other_afflicted.then(|| "against a unit with a condition".into()),
            self.above.then(|| "from above".into()),
            self.chance.map(|chance| format!("{chance}% of the time")),
        ]);
        if terms.is_empty() { Ok(()) } else { write!(f, " ({terms})") }
    }
}

impl fmt::Display for Delta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed = |amount: i32| if amount == 0 { "0".into() } else { format!("{amount:+}") };
        write!(f, "({}, {})", signed(self.hp), signed(self.inertia))
    }
}
