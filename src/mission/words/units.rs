//! Units in words, as far as they are known.

use crate::{
    mission::{
        Contact, Figure, ItemKind, Life, Lookout, Nature, Role, Side, Status, Trace, UnitId, View,
    },
    plain::{paragraph, with_article},
};

impl Figure {
    pub fn describe_life(&self) -> String {
        if self.is(Status::Turned) {
            Status::Turned.to_string()
        } else if self.life == Life::Dead && self.class.is(Nature::Machine) {
            "destroyed".into()
        } else {
            self.life.to_string()
        }
    }

    pub fn describe(&self) -> String {
        if !self.is_conscious() {
            return self.describe_life();
        }
        let mut parts = vec![format!("health {}", self.health)];
        if self.role.side() == Side::Enemy {
            parts.push(self.weapon.map_or("unarmed", ItemKind::name).into());
            parts.push(self.awareness.to_string());
        }
        if let Some(facing) = self.facing.or(self.front) {
            parts.push(format!("facing {facing}"));
        }
        match self.role {
            Role::Target => parts.push("the target".into()),
            Role::Reinforcement => parts.push("a reinforcement".into()),
            _ => {}
        }
        parts.extend(self.statuses().map(|status| status.to_string()));
        parts.join(", ")
    }
}

impl Lookout {
    /// Says what kind it sounds like, if it is only overheard and is no plain guard.
    pub fn describe_sound(&self) -> Option<String> {
        if self.id.is_some() {
            return None;
        }
        let sound = self.class.spec().sound.as_ref()?;
        Some(format!("You hear {sound}, so it is {}.", with_article(self.class.name())))
    }

    pub fn describe_next_move(&self) -> Option<String> {
        self.next_move.as_ref()?;
        Some(match self.next() {
            Some((pos, facing)) if pos == self.gaze.from => {
                format!("Next turn it will face {facing}.")
            }
            Some((pos, facing)) => format!("Next turn it will walk to {pos} and face {facing}."),
            None => "Next turn it will walk somewhere that you cannot see.".into(),
        })
    }
}

impl View<'_> {
    pub fn describe_unit(&self, id: UnitId) -> Vec<String> {
        if let Some(unit) = self.unit(id) {
            unit.dossier()
        } else if let Some(contact) = self.known.contact(id) {
            self.describe_contact(contact)
        } else {
            Vec::new()
        }
    }

    fn describe_contact(&self, contact: &Contact) -> Vec<String> {
        let figure = &contact.figure;
        let mut heading = format!("{}: {}.", self.name(figure.id), figure.describe());
        if contact.is_threat() && figure.absorb > 0 {
            heading += &format!(" It absorbs {} damage from each hit.", figure.absorb);
        }
        let mut lines = vec![heading];
        let spec = figure.class.spec();
        if contact.is_target()
            && let Some(answer) = &spec.answer
        {
            lines.push(format!("{} {answer}", spec.about));
        }
        if figure.is_a_boss()
            && let Some(boss) = &spec.boss
        {
            lines.push(boss.describe());
        }
        if contact.trace != Trace::InView {
            lines.push(format!("Last seen at {} on turn {}.", figure.pos, contact.seen.turn));
        } else if contact.is_target() {
            let lookout = self.lookouts().find(|lookout| lookout.id == Some(figure.id));
            let next_move = lookout.and_then(|lookout| lookout.describe_next_move());
            let takedown = self.describe_takedown_chance(figure);
            lines.extend(paragraph([next_move.as_deref(), takedown].into_iter().flatten()));
        }
        lines
    }

    fn describe_takedown_chance(&self, figure: &Figure) -> Option<&'static str> {
        if self.is_open_to_a_takedown(figure) {
            Some("A takedown cannot miss, if you reach it unnoticed.")
        } else if self.progress.alarm.is_raised() {
            None
        } else if figure.armoured {
            Some("Its armour is too heavy for a takedown.")
        } else {
            Some(
                "It has noticed you, so a takedown will not work. It will raise the alarm in its turn.",
            )
        }
    }
}
