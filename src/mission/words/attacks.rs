//! Attacks and their odds in words.

use strum::VariantArray;

use crate::{
    grid::{Dir, Pos},
    mission::{
        Action, Attack, Awareness, Blast, Figure, FirstStrike, Floorplan, Immunity, ItemKind,
        Lookout, Opportunity, Strike, TUNING, Unit, UnitId, View,
    },
    plain::{listed, paragraph},
};

impl Strike {
    /// Gives the summary, followed by the sum behind the odds.
    pub fn itemised(&self) -> String {
        let sum = if self.unblocked_blows() == 0 {
            String::new()
        } else if self.is_sure() {
            ", and silent".into()
        } else {
            format!(" ({})", self.odds)
        };
        format!("{}{sum}.", self.summary())
    }

    pub fn summary(&self) -> String {
        let name = if self.is_sure() {
            "Takedown"
        } else if self.sedates() {
            "Dart"
        } else {
            self.attack.name()
        };
        let twice = if self.blows > 1 { "2 shots, each " } else { "" };
        format!("{name} for {} AP: {twice}{}% to hit", self.ap, self.chance())
    }

    /// Says what a hit does, and how likely the whole attack is to fell its target.
    pub fn effect(&self, target: &Figure) -> String {
        let effect = self.effect_of_a_hit(target);
        match self.chance_to_fell(target) {
            chance if chance == 0 || self.knocks_out() => effect,
            chance => format!("{effect} {chance}% to kill or knock out."),
        }
    }

    fn effect_of_a_hit(&self, target: &Figure) -> String {
        let damage = self.damage(target);
        let health = target.health.now();
        if let Some(block) = self.block {
            return if self.unblocked_blows() == 0 {
                format!("It will do no harm: {block}.")
            } else {
                format!(
                    "One shot breaks the glass. The other does {damage} damage, against {health} health."
                )
            };
        }
        if self.knocks_out() {
            return "It knocks the enemy out.".into();
        }
        if self.sedates() {
            return target.describe_stun().into();
        }
        if self.is_takedown() && damage.low < health {
            return format!("It does {damage} damage against {health} health, so it may not kill.");
        }
        match self.attack {
            Attack::Aimed | Attack::Melee => format!("A hit does {damage} damage."),
            Attack::Snap => format!("Each hit does {damage} damage, and may suppress."),
            Attack::Dread => describe_psionic_effect(self.attack),
            Attack::Shock => {
                format!("{} {}", target.describe_stun(), describe_psionic_effect(self.attack))
            }
        }
    }
}

impl Figure {
    fn describe_stun(&self) -> &'static str {
        if !self.can_be_stunned() {
            "It cannot be stunned again yet."
        } else if self.shakes_off_stuns() {
            "It is stunned, but only until its turn."
        } else {
            "It is stunned."
        }
    }
}

fn describe_psionic_effect(attack: Attack) -> String {
    let power = TUNING.psionics.of(attack);
    format!(
        "It loses {} morale and {} sanity. You lose {} sanity.",
        power.morale, power.sanity, power.strain
    )
}

impl View<'_> {
    pub fn describe_offer(&self, offer: &Opportunity) -> String {
        let target = self.question.and_then(|question| self.known.contact(question.by));
        let mut sentences = vec![self.summarise_offer(offer)];
        sentences.extend(target.map(|target| offer.strike.effect(&target.figure)));
        sentences.extend(self.warnings_of_offer(offer));
        sentences.join(" ")
    }

    /// Gives the odds of each offer but not its damage, and then each warning only once.
    pub fn describe_offers_briefly(&self, offers: &[Opportunity]) -> Vec<String> {
        let mut lines: Vec<String> =
            offers.iter().map(|offer| self.summarise_offer(offer)).collect();
        for warning in offers.iter().flat_map(|offer| self.warnings_of_offer(offer)) {
            if !lines.contains(&warning) {
                lines.push(warning);
            }
        }
        lines
    }

    fn summarise_offer(&self, Opportunity { unit, strike }: &Opportunity) -> String {
        format!("{} {}: {}.", self.label(*unit), self.name(*unit), strike.summary())
    }

    fn warnings_of_offer(&self, Opportunity { unit: id, strike }: &Opportunity) -> Vec<String> {
        let mut sentences = Vec::new();
        if strike.is_loud() && !self.progress.alarm.is_raised() {
            sentences.push("It raises the alarm.".into());
        }
        if let Some(unit) = self.unit(*id)
            && let Some(question) = self.question
        {
            sentences.extend(self.describe_burst(unit, question.by, strike.attack));
        }
        sentences
    }

    /// Warns if an attack, made after walking a route, would be seen, raise the alarm or draw fire.
    pub fn describe_risk(
        &self,
        unit: &Unit,
        route: &[Pos],
        target: &Figure,
        strike: &Strike,
    ) -> Option<String> {
        let arrived = Unit { pos: route.last().copied().unwrap_or(unit.pos), ..unit.clone() };
        let first_strikes = self.first_strikes_on_attacking(unit, route, strike.attack);
        let mut warnings = Vec::from_iter(self.describe_first_strikes(unit, &first_strikes));
        warnings.extend(self.describe_hazards(unit, route, &first_strikes));
        if !self.progress.alarm.is_raised() {
            if strike.attack == Attack::Melee {
                warnings.extend(self.describe_witnesses(&arrived, target));
            } else if strike.is_loud() {
                warnings.push("It raises the alarm.".into());
            }
        }
        warnings.extend(self.describe_burst(unit, target.id, strike.attack));
        paragraph(warnings)
    }

    /// Names those who may strike first, each with the worst that its odds can be.
    pub fn describe_first_strikes(&self, unit: &Unit, strikes: &[FirstStrike]) -> Option<String> {
        self.list_first_strikes("You may be attacked first by", unit, strikes)
    }

    fn list_first_strikes(
        &self,
        opening: &str,
        unit: &Unit,
        strikes: &[FirstStrike],
    ) -> Option<String> {
        let describe = |FirstStrike { by, strike, highest_chance }: &FirstStrike| {
            let blows = match (strike.attack, strike.unblocked_blows()) {
                (Attack::Melee, _) => "a blow".into(),
                (_, 1) => "a shot".into(),
                (_, shots) => format!("{shots} shots"),
            };
            let odds = if strike.unblocked_blows() > 1 && *highest_chance > strike.chance() {
                format!("{blows} at up to {}%, or one at {highest_chance}%", strike.chance())
            } else {
                format!("{blows} at up to {highest_chance}%")
            };
            format!("{} ({odds})", self.name(*by))
        };
        let mut warning = format!("{opening} {}.", listed(strikes.iter().map(describe))?);
        let chance = self.chance_of_falling_to(unit, strikes);
        if chance > 0 {
            warning += &format!(" {} could be killed or knocked out ({chance}%).", unit.name);
        }
        if !self.progress.alarm.is_raised() && strikes.iter().any(|first| first.strike.is_loud()) {
            warning += " A shot raises the alarm.";
        }
        Some(warning)
    }

    /// Warns of those who may strike at whichever step a unit takes next.
    pub fn describe_risk_of_moving(&self, unit: &Unit) -> Option<String> {
        let steps = Dir::VARIANTS.iter().map(|&dir| Action::Step(dir));
        let risks = steps
            .filter(|&step| self.allows(unit.id, step))
            .map(|step| self.first_strikes(unit, step));
        let worst = risks
            .max_by_key(|strikes| (self.chance_of_falling_to(unit, strikes), strikes.len()))?;
        self.list_first_strikes("If you move, you may be attacked by", unit, &worst)
            .or_else(|| self.describe_lurkers_covering(unit))
    }

    /// Warns of alerted enemies who have gone out of view, in darkness or smoke, with a line to a unit.
    fn describe_lurkers_covering(&self, unit: &Unit) -> Option<String> {
        let is_covering = |lurker: &&Figure| {
            lurker.awareness == Awareness::Alerted && self.in_sight(lurker.eyes(), unit.eyes())
        };
        let names = listed(self.lurkers().filter(is_covering).map(|lurker| self.name(lurker.id)))?;
        Some(format!("If you move, you may be shot from where {names} was last seen."))
    }

    fn describe_witnesses(&self, unit: &Unit, target: &Figure) -> Option<String> {
        let is_a_witness = |lookout: &Lookout| {
            let eyes = (lookout.gaze.from, lookout.posture);
            lookout.id != Some(target.id)
                && (self.in_sight(eyes, target.eyes()) || self.in_sight(eyes, unit.eyes()))
        };
        let names = self.list_lookouts(self.lookouts().filter(is_a_witness))?;
        Some(format!("It will be seen by {names}."))
    }

    /// Warns if this attack could kill an enemy who would then blow up beside any of the squad.
    pub fn describe_burst(&self, unit: &Unit, target: UnitId, attack: Attack) -> Option<String> {
        let has_a_loud_gun = unit.kit.held().any(|item| item.kind.is_loud_gun());
        if !attack.is_shot() || !has_a_loud_gun {
            return None;
        }
        let target = self.known.contact(target)?.figure;
        let blast = target.class.spec().bursts.as_ref()?;
        let names = self.friends_in_a_blast(target.pos, blast)?;
        Some(format!("If it dies, its tank will explode and hurt {names}."))
    }

    /// Warns if shooting a square would blow it up beside any of the squad.
    pub fn describe_blast_of(&self, pos: Pos) -> Option<String> {
        let blast = self.terrain(pos).spec().explodes.as_ref()?;
        Some(format!("The blast will reach {}.", self.friends_in_a_blast(pos, blast)?))
    }

    /// Warns if a grenade would reach any of the squad.
    pub fn describe_throw(&self, grenade: ItemKind, centre: Pos) -> Option<String> {
        let blast = grenade.spec().blast.as_ref()?;
        Some(format!("The blast will reach {}.", self.friends_in_a_blast(centre, blast)?))
    }

    /// Warns of the enemies on whom a grenade's stun would be wasted.
    pub fn describe_wasted_stuns(&self, grenade: ItemKind, centre: Pos) -> Option<String> {
        if !grenade.spec().blast.as_ref()?.stuns {
            return None;
        }
        let caught = self.caught_by(grenade, centre);
        let describe = |figure: &Figure| {
            let name = self.name(figure.id);
            if !figure.can_be_stunned() {
                Some(format!("{name} cannot be stunned again yet."))
            } else if figure.shakes_off_stuns() {
                Some(format!("{name} will recover from a stun as its turn begins."))
            } else {
                None
            }
        };
        let figures = self.threats().map(|contact| &contact.figure);
        paragraph(figures.filter(|figure| caught.contains(&figure.id)).filter_map(describe))
    }

    fn friends_in_a_blast(&self, centre: Pos, blast: &Blast) -> Option<String> {
        let is_proof = |id| {
            !blast.stuns
                && blast.leaves.is_none()
                && self.unit(id).is_some_and(|unit| unit.is_immune_to(Immunity::Blasts))
        };
        let friends = self
            .caught_in(blast, centre)
            .into_iter()
            .filter(|&id| self.is_friend(id) && !is_proof(id));
        listed(friends.map(|id| self.name(id)))
    }
}
