//! Talents in words, made from their data so that the words cannot be wrong.

use std::fmt;

use super::{Talent, blocks::*};

impl Talent {
    pub fn about(self) -> String {
        let spec = self.spec();
        let improvement = spec.improves.as_ref().zip(self.parent());
        let parts = (spec.action.iter().map(Act::to_string))
            .chain(improvement.map(|(by, parent)| format!("Improves {parent}: {by}.")))
            .chain([self.side_effects()]);
        parts.collect::<Vec<_>>().join(" ").trim_end().into()
    }

    /// All that it does apart from an action.
    pub fn side_effects(self) -> String {
        let spec = self.spec();
        let parts = (spec.wind.iter().map(Wind::to_string))
            .chain(spec.bonuses.iter().map(Bonus::to_string))
            .chain(spec.reflexes.iter().map(Reflex::to_string));
        parts.collect::<Vec<_>>().join(" ")
    }
}

fn listed(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { range, radius, heal, aim, splash, kindling, inertia, jolt, push, .. } = *self;
        let reach = match self.shape {
            Shape::Strike if range == 1 => "Melee".into(),
            Shape::Strike => format!("Melee, reach {range}"),
            Shape::Projectile => format!("Projectile, range {range}"),
            Shape::Line if range == 1 => "Beam on an adjacent unit".into(),
            Shape::Line => format!("Hits all in a line, range {range}"),
            Shape::Thrown => format!("Thrown, range {range}"),
            Shape::Burst if range == 1 => "Hits every adjacent opponent".into(),
            Shape::Burst => format!("Hits every opponent within {range}"),
            Shape::Touch if radius > 0 => {
                format!("Friends in a radius of {radius}, range {range}")
            }
            Shape::Touch => format!("Self or friend, range {range}"),
        };
        let effects = listed([
            self.damage.map(|it| format!("{it} damage")),
            (heal > 0).then(|| format!("heals {heal}")),
            self.is_attack().then(|| format!("aim {aim}%")),
            (splash > 0 && radius > 0).then(|| format!("{splash}% to splash each neighbour")),
            (kindling > 0).then(|| format!("{kindling:+}% to ignite")),
            self.inflict.map(|(condition, chance)| format!("{chance}% {condition}")),
            self.cure.then(|| "cures".into()),
            (push != 0).then(|| format!("{} {}", self.shove(), push.abs())),
            self.ground.map(|it| format!("{it} the ground")),
            (inertia != 0).then(|| format!("own inertia {inertia:+}")),
            (jolt != 0).then(|| format!("target's inertia {jolt:+}")),
            self.from_band.map(|it| format!("needs {it} inertia or more")),
            self.to_band.map(|it| format!("not above {it} inertia")),
            (self.hp_from > 0).then(|| format!("needs {} HP", self.hp_from)),
        ]);
        write!(f, "{reach}: {effects}.")
    }
}

impl Act {
    fn shove(&self) -> &'static str {
        match self.push {
            _ if !self.is_attack() => "carries a friend",
            ..0 => "pulls",
            _ => "pushes",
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
            more(self.kindling, "% to ignite"),
            (self.push > 0).then(|| format!("pushes {}", self.push)),
            self.inflict.map(|(condition, chance)| format!("{chance}% {condition}")),
            more(self.inertia, " own inertia"),
            self.to_band.map(|band| format!("not above {band} inertia")),
        ]))
    }
}

impl fmt::Display for Wind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whom = if self.on == Whom::Friends { "Friends" } else { "Opponents" };
        write!(f, "{whom} within {} have {:+} move.", self.within, self.by)
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.per_token {
            0 => write!(f, "{:+} {}{}.", self.by, self.stat, self.proviso),
            each if self.by == 0 => {
                write!(f, "{each:+} {} for each of its tokens{}.", self.stat, self.proviso)
            }
            each => write!(
                f,
                "{:+} {}, and {each:+} for each of its tokens{}.",
                self.by, self.stat, self.proviso
            ),
        }
    }
}

impl fmt::Display for Reflex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (own, other) = (self.own, self.other);
        let whom = if self.on == Occasion::Hit { "target" } else { "attacker" };
        let effects = listed([
            (own.hp > 0).then(|| format!("regains {} HP", own.hp)),
            (own.hp < 0).then(|| format!("loses {} HP", -own.hp)),
            (own.inertia != 0).then(|| format!("own inertia {:+}", own.inertia)),
            (other.hp != 0).then(|| format!("{:+} damage to the {whom}", -other.hp)),
            (other.inertia != 0).then(|| format!("{whom}'s inertia {:+}", other.inertia)),
            self.inflict.map(|it| format!("the {whom} is {it}")),
        ]);
        write!(f, "{}{}: {effects}.", self.on, self.proviso)
    }
}

impl fmt::Display for Proviso {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = listed([
            self.tree.map(|it| format!("with {it} talents")),
            self.melee.map(|it| if it { "in melee" } else { "at range" }.into()),
            self.from_band.map(|it| format!("at {it} inertia or more")),
            self.to_band.map(|it| format!("up to {it} inertia")),
            self.hp_from.map(|it| format!("at {it} HP or more")),
            self.hp_below.map(|it| format!("below {it} HP")),
            self.other_from_band.map(|it| format!("against {it} inertia or more")),
            self.other_wet.then(|| "against a unit in water".into()),
            self.other_afflicted.then(|| "against a unit with a condition".into()),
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
