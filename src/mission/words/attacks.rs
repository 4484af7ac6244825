//! Attacks and their odds in words.

use crate::{
    grid::Pos,
    mission::*,
    plain::{listed, paragraph},
};

impl Strike {
    /// The odds, line by line.
    pub fn itemised(&self) -> String {
        let sum = if self.landing() == 0 {
            String::new()
        } else if self.is_sure() {
            ", and silent".into()
        } else {
            format!(" = {}", self.odds)
        };
        format!("{}{sum}.", self.summary())
    }

    pub fn summary(&self) -> String {
        let name = if self.is_takedown() { "Takedown" } else { self.attack.name() };
        let twice = if self.blows > 1 { "2 x " } else { "" };
        format!("{name} ({} AP) {twice}{}%", self.ap, self.chance())
    }

    /// What a hit does.
    pub fn effect(&self, target: &Figure) -> String {
        let (damage, health) = (self.damage(target), target.health.now());
        let power = TUNING.psionics.of(self.attack);
        let nerve = format!(
            "-{} morale, -{} sanity; costs {} sanity.",
            power.morale, power.sanity, power.strain
        );
        match self.attack {
            _ if self.landing() == 0 => {
                self.block.map_or_else(String::new, |block| format!("No harm: {block}."))
            }
            _ if self.block.is_some() => {
                format!("One bolt breaks the glass; the other {damage} (health {health}).")
            }
            _ if self.knocks_out() => "Knocks out.".into(),
            _ if self.sedates() => "Stuns.".into(),
            _ if self.is_takedown() && damage.low < health => {
                format!("Damage {damage} (health {health}), so it may not kill.")
            }
            Attack::Dread => nerve,
            Attack::Shock => format!("Stuns, {nerve}"),
            Attack::Snap => format!("Each {damage} (health {health}); may suppress."),
            _ => format!("Damage {damage} (health {health})."),
        }
    }
}

impl View<'_> {
    pub fn describe_offer(&self, Opportunity { unit, strike }: &Opportunity) -> String {
        let target = self.question.and_then(|it| self.known.contact(it.by));
        let effect = target.map_or_else(String::new, |it| strike.effect(&it.figure));
        let loud = if strike.is_loud() && !self.progress.alarm.is_raised() {
            " Raises the alarm."
        } else {
            ""
        };
        let burst = self
            .unit(*unit)
            .zip(target)
            .and_then(|(unit, target)| self.describe_burst(unit, target.figure.id, strike.attack));
        let burst = burst.map_or_else(String::new, |warning| format!(" {warning}"));
        format!(
            "{} {}: {}. {effect}{loud}{burst}",
            self.label(*unit),
            self.name(*unit),
            strike.summary()
        )
    }

    /// A warning, if an attack would be seen, raise the alarm or draw fire.
    pub fn describe_risk(&self, unit: &Unit, target: &Figure, attack: Attack) -> Option<String> {
        if attack == Attack::Melee && !self.progress.alarm.is_raised() {
            let sees_it = |it: &Lookout| {
                it.id != Some(target.id)
                    && [target.eyes(), unit.eyes()]
                        .into_iter()
                        .any(|eyes| self.in_sight((it.gaze.from, it.posture), eyes))
            };
            return self
                .list_lookouts(self.lookouts().filter(sees_it))
                .map(|who| format!("It will be seen by {who}."));
        }
        let names: Vec<_> =
            self.quick_on_the_draw(unit).map(|it| self.name(it.figure.id)).collect();
        let first = (attack == Attack::Aimed && !names.is_empty())
            .then(|| format!("As you aim, {} may strike first.", names.join(", ")));
        let loud = (self.is_loud(unit, Action::Attack(target.id, attack))
            && !self.progress.alarm.is_raised())
        .then(|| "It raises the alarm.".to_string());
        paragraph([loud, first, self.describe_burst(unit, target.id, attack)].into_iter().flatten())
    }

    /// A warning, if killing an enemy so would blow it up beside any of the squad.
    pub fn describe_burst(&self, unit: &Unit, target: UnitId, attack: Attack) -> Option<String> {
        let target = self.known.contact(target)?.figure;
        let is_fired = matches!(attack, Attack::Aimed | Attack::Snap)
            && unit.kit.held().any(|it| it.kind.is_gun() && !it.kind.is_dart_gun());
        let blast = target.class.spec().bursts.as_ref().filter(|_| is_fired)?;
        Some(format!(
            "If it dies, its tank catches {}.",
            self.friends_in_a_blast(target.pos, blast)?
        ))
    }

    /// A warning, if shooting a square would blow it up beside any of the squad.
    pub fn describe_blast_of(&self, pos: Pos) -> Option<String> {
        let blast = self.terrain(pos).spec().explodes.as_ref()?;
        Some(format!("The blast catches {}.", self.friends_in_a_blast(pos, blast)?))
    }

    /// A warning, if a grenade would reach any of the squad.
    pub fn describe_throw(&self, grenade: ItemKind, centre: Pos) -> Option<String> {
        let blast = grenade.spec().blast.as_ref()?;
        Some(format!("The blast catches {}.", self.friends_in_a_blast(centre, blast)?))
    }

    fn friends_in_a_blast(&self, centre: Pos, blast: &Blast) -> Option<String> {
        let friends = self.caught_in(blast, centre).into_iter().filter(|&id| self.is_friend(id));
        listed(friends.map(|id| self.name(id)))
    }
}
