//! Talents in words, made from their data so that the words cannot be wrong.

use std::fmt;

use super::{
    Talent,
    effects::{
        ActionSpec, Affected, Delta, Improvement, Reflex, Requirement, Shape, StatModifier,
        Trigger, Wind,
    },
};
use crate::{
    arena::{Band, Condition},
    plain::{counted, joined_by},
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
            sentences.push(format!("Upgrades {parent}: {improvement}."));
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

fn squares(count: i32) -> String {
    counted(count.unsigned_abs() as usize, "square")
}

fn at_least(band: Band) -> String {
    format!("inertia {} or more", band.span().low)
}

fn at_most(band: Band) -> String {
    format!("inertia {} or less", band.span().high)
}

fn inflicting((condition, chance): (Condition, i32)) -> String {
    format!("{chance}% of hits leave the target {condition}")
}

impl fmt::Display for ActionSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sentences = vec![self.describe_reach()];
        sentences.extend(self.describe_effects().into_iter().flatten());
        write!(f, "{}.", sentences.join(". "))
    }
}

impl ActionSpec {
    fn describe_reach(&self) -> String {
        let Self { range, radius, .. } = *self;
        match self.shape {
            Shape::Strike if range == 1 => "Melee attack".into(),
            Shape::Strike => format!("Melee attack, range {range}"),
            Shape::Projectile => format!("Shot, range {range}"),
            Shape::Line if range == 1 => "Beam that hits an adjacent unit".into(),
            Shape::Line => format!("Hits every unit in a line, range {range}"),
            Shape::Thrown => format!("Thrown attack, range {range}"),
            Shape::Burst if range == 1 => "Hits every adjacent opponent".into(),
            Shape::Burst => format!("Hits every opponent within {}", squares(range)),
            Shape::Touch if radius > 0 => {
                format!("Helps friends within {} of the target, range {range}", squares(radius))
            }
            Shape::Touch => format!("Helps this unit or a friend, range {range}"),
        }
    }

    /// Returns a sentence, without its full stop, for each thing that the action does or needs.
    fn describe_effects(&self) -> [Option<String>; 10] {
        let Self { radius, heal, aim, splash, ignite, inertia, target_inertia, push, .. } = *self;
        let damage = listed([
            self.damage.map(|damage| format!("{damage} damage")),
            self.is_attack().then(|| format!("{aim}% to hit")),
        ]);
        let inertia = listed([
            (inertia != 0).then(|| format!("{inertia:+} for this unit")),
            (target_inertia != 0).then(|| format!("{target_inertia:+} for the target")),
        ]);
        let needs = listed([
            self.from_band.map(at_least),
            self.to_band.map(at_most),
            (self.hp_from > 0).then(|| format!("at least {} HP", self.hp_from)),
        ]);
        [
            (!damage.is_empty()).then_some(damage),
            (heal > 0).then(|| format!("Heals {heal} HP")),
            (splash > 0 && radius > 0)
                .then(|| format!("{splash}% to hit each unit next to the target")),
            (ignite > 0).then(|| format!("{ignite:+}% to start a fire")),
            self.inflict.map(inflicting),
            self.cure.then(|| "Removes any condition".into()),
            (push != 0).then(|| format!("{} {}", self.push_verb(), squares(push))),
            self.ground.map(|verb| format!("It {verb} the ground")),
            (!inertia.is_empty()).then(|| format!("Inertia {inertia}")),
            (!needs.is_empty()).then(|| format!("Needs {needs}")),
        ]
    }

    fn push_verb(&self) -> &'static str {
        if !self.is_attack() {
            "Moves a friend"
        } else if self.push < 0 {
            "Pulls the target"
        } else {
            "Pushes the target"
        }
    }
}

impl fmt::Display for Improvement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = |by: i32, what: &str| (by != 0).then(|| format!("{by:+}{what}"));
        f.write_str(&listed([
            more(self.range, " range"),
            if self.radius < 0 {
                Some("hits only its target".into())
            } else {
                more(self.radius, " radius")
            },
            more(self.damage, " damage"),
            more(self.heal, " healing"),
            more(self.aim, "% to hit"),
            more(self.splash, "% to hit each unit next to the target"),
            more(self.ignite, "% to start a fire"),
            (self.push > 0).then(|| format!("pushes the target {}", squares(self.push))),
            self.inflict.map(inflicting),
            more(self.inertia, " inertia for this unit"),
            self.to_band.map(|band| format!("needs {}", at_most(band))),
        ]))
    }
}

impl fmt::Display for Wind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whom = if self.on == Affected::Friends { "Friends" } else { "Opponents" };
        write!(f, "{whom} within {} get {:+} move.", squares(self.within), self.by)
    }
}

impl fmt::Display for StatModifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stat, by, per_token, requirement } = self;
        if *per_token == 0 {
            write!(f, "{by:+} {stat}{requirement}.")
        } else if *by == 0 {
            write!(f, "{per_token:+} {stat} for each talent that this unit has{requirement}.")
        } else {
            write!(
                f,
                "{by:+} {stat}, and {per_token:+} more for each talent that this unit has{requirement}."
            )
        }
    }
}

impl fmt::Display for Reflex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { own, other, .. } = self;
        let whom = if self.on == Trigger::Hit { "target" } else { "attacker" };
        let extra = if self.on == Trigger::Hit { " extra" } else { "" };
        let effects = [
            (own.hp > 0).then(|| format!("it regains {} HP", own.hp)),
            (own.hp < 0).then(|| format!("it loses {} HP", -own.hp)),
            (own.inertia != 0).then(|| format!("it gets {:+} inertia", own.inertia)),
            (other.hp != 0).then(|| format!("the {whom} takes {}{extra} damage", -other.hp)),
            (other.inertia != 0).then(|| format!("the {whom} gets {:+} inertia", other.inertia)),
            self.inflict.map(|condition| format!("the {whom} is {condition}")),
        ];
        let effects = joined_by(effects.into_iter().flatten(), " and ").unwrap_or_default();
        write!(f, "{}{}, {effects}.", self.on, self.requirement)
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = listed([
            self.tree.map(|tree| format!("with {tree} talents")),
            self.melee.map(|is_melee| if is_melee { "in melee" } else { "at range" }.into()),
            self.from_band.map(|band| format!("at {}", at_least(band))),
            self.to_band.map(|band| format!("at {}", at_most(band))),
            self.hp_from.map(|hp| format!("at {hp} HP or more")),
            self.hp_below.map(|hp| format!("below {hp} HP")),
            self.other_from_band.map(|band| format!("against a unit with {}", at_least(band))),
            self.other_wet.then(|| "against a unit in water".into()),
            self.other_afflicted.then(|| "against a hampered or incapacitated unit".into()),
            self.above.then(|| "from higher ground".into()),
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
