//! Units in words, as far as they are known.

use crate::{
    mission::*,
    plain::{paragraph, with_article},
};

impl Figure {
    pub fn describe_life(&self) -> String {
        match self.life {
            _ if self.is(Status::Turned) => Status::Turned.to_string(),
            Life::Dead if self.class.is(Nature::Machine) => "wrecked".into(),
            life => life.to_string(),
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
        parts.extend(self.facing.or(self.front).map(|facing| format!("facing {facing}")));
        parts.extend((self.role == Role::Target).then(|| "the target".into()));
        parts.extend((self.role == Role::Reinforcement).then(|| "a reinforcement".into()));
        parts.extend(self.statuses().map(|status| status.to_string()));
        parts.join(", ")
    }
}

impl Lookout {
    /// What kind it sounds like, if it is only overheard and is no plain guard.
    pub fn describe_sound(&self) -> Option<String> {
        let sound = self.class.spec().sound.as_ref().filter(|_| self.id.is_none())?;
        Some(format!("By {sound}, it is {}.", with_article(self.class.name())))
    }

    pub fn describe_next_move(&self) -> Option<String> {
        self.next_move.as_ref().map(|_| match self.next() {
            Some((pos, facing)) if pos == self.gaze.from => format!("Next it faces {facing}."),
            Some((pos, facing)) => format!("Next it walks to {pos}, facing {facing}."),
            None => "Next it walks into the unknown.".into(),
        })
    }
}

impl View<'_> {
    pub fn describe_unit(&self, id: UnitId) -> Vec<String> {
        match (self.unit(id), self.known.contact(id)) {
            (Some(unit), _) => unit.dossier(),
            (_, Some(contact)) => {
                let (name, figure) = (self.name(id), contact.figure);
                let armour = if contact.is_threat() {
                    format!(" Absorbs {}.", figure.absorb)
                } else {
                    String::new()
                };
                let mut lines = vec![format!("{name}: {}.{armour}", figure.describe())];
                let spec = figure.class.spec();
                let answer = spec.answer.as_ref().filter(|_| contact.is_target());
                lines.extend(answer.map(|answer| format!("{} {answer}", spec.about)));
                if contact.trace != Trace::InView {
                    lines.push(format!(
                        "Last seen at {} on turn {}.",
                        figure.pos, contact.seen.turn
                    ));
                } else if contact.is_target() {
                    let lookout = self.lookouts().find(|lookout| lookout.id == Some(id));
                    let notes = lookout
                        .and_then(|it| it.describe_next_move())
                        .into_iter()
                        .chain(self.describe_opening(&figure).map(String::from));
                    lines.extend(paragraph(notes));
                }
                lines
            }
            (None, None) => Vec::new(),
        }
    }

    fn describe_opening(&self, figure: &Figure) -> Option<&'static str> {
        match self.opening_for_takedown(figure) {
            Some(Takedown::Sure) => Some("A takedown is sure if it does not notice you."),
            Some(Takedown::Rolled | Takedown::Darted) => {
                Some("Off guard: a takedown can be tried.")
            }
            None => (figure.armoured && !self.progress.alarm.is_raised())
                .then_some("Its armour foils takedowns."),
        }
    }
}
