//! Units, squares, attacks and routes in words, for both front ends.

use std::collections::BTreeSet;

use super::{MarkKind, Trace, View};
use crate::{grid::Pos, mission::*};

impl Figure {
    pub fn describe(&self) -> String {
        if !self.is_conscious() {
            return self.life.to_string();
        }
        let mut parts = vec![format!("health {}", self.health)];
        if self.role.side() == Side::Enemy {
            parts.push(self.weapon.map_or("unarmed", ItemKind::name).into());
            parts.push(self.awareness.to_string());
        }
        parts.extend((self.role == Role::Target).then(|| "the target".into()));
        parts.extend(self.statuses().map(|status| status.to_string()));
        parts.join(", ")
    }
}

impl Strike {
    /// The odds, line by line.
    pub fn itemised(&self) -> String {
        let sum = if self.takedown { ", and silent".into() } else { format!(" = {}", self.odds) };
        format!("{}{sum}.", self.summary())
    }

    pub fn summary(&self) -> String {
        let name = if self.takedown { "Takedown" } else { self.attack.name() };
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
            _ if self.knocks_out() => "Knocks out.".into(),
            Attack::Dread => nerve,
            Attack::Shock => format!("Stuns, {nerve}"),
            Attack::Snap => format!("Each {damage} (health {health}); may suppress."),
            _ => format!("Damage {damage} (health {health})."),
        }
    }
}

impl View<'_> {
    pub fn describe_offer(&self, Offer { unit, strike }: &Offer) -> String {
        let target = self.question.and_then(|it| self.known.contact(it.by));
        let effect = target.map_or_else(String::new, |it| strike.effect(&it.figure));
        format!("{} {}: {}. {effect}", self.label(*unit), self.name(*unit), strike.summary())
    }

    /// A warning, if taking aim could draw fire.
    pub fn describe_risk(&self, unit: &Unit, attack: Attack) -> Option<String> {
        let labels: Vec<_> = self.quick_on_the_draw(unit).map(|it| it.label.to_string()).collect();
        (attack == Attack::Aimed && !labels.is_empty())
            .then(|| format!("As you aim, {} may strike first.", labels.join(", ")))
    }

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
                if contact.trace != Trace::InView {
                    lines.push(format!(
                        "Last seen at {} on turn {}.",
                        figure.pos, contact.seen.turn
                    ));
                } else if contact.is_threat() && self.is_off_guard(&figure) {
                    lines.push("Off guard: melee is a silent takedown.".into());
                }
                lines
            }
            (None, None) => Vec::new(),
        }
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        let people = self.figures_at(pos).into_iter().flat_map(|it| self.describe_unit(it.id));
        people.chain([self.describe_ground(pos)]).collect()
    }

    pub fn describe_ground(&self, pos: Pos) -> String {
        let known = self.known;
        let ground = match known.map.get(pos).flatten() {
            None => "Unknown".into(),
            Some(terrain) if known.visible.contains(pos) => format!("In view: {terrain}"),
            Some(terrain) if known.seen.contains(pos) => format!("Remembered: {terrain}"),
            Some(terrain) => format!("On the plan: {terrain}"),
        };
        let about =
            known.map.get(pos).flatten().and_then(Terrain::about).map(|it| format!(" ({it})"));
        let things: String = self.litter(pos).iter().map(|it| format!("; {it}")).collect();
        format!("{ground}{}{things}.", about.unwrap_or_default())
    }

    /// Whatever is on a square besides bare floor or wall.
    pub fn things_at(&self, pos: Pos) -> Vec<String> {
        let ground =
            Some(self.terrain(pos)).filter(|it| !matches!(it, Terrain::Floor | Terrain::Wall));
        let people = self.figures_at(pos).into_iter().map(|it| self.name(it.id));
        people.chain(ground.map(|it| it.to_string())).chain(self.litter(pos)).collect()
    }

    /// Those on their feet first.
    pub(super) fn figures_at(&self, pos: Pos) -> Vec<Figure> {
        let own = self.units().filter(|it| it.place == Place::OnSite).map(Unit::own_figure);
        let others =
            self.known.contacts.iter().filter(|it| it.trace != Trace::Lost).map(|it| it.figure);
        let mut here: Vec<_> = own.chain(others).filter(|it| it.pos == pos).collect();
        here.sort_by_key(|it| !it.is_conscious());
        here
    }

    fn litter(&self, pos: Pos) -> Vec<String> {
        let marks = self.known.marks.iter().filter(|mark| mark.pos == pos).filter_map(|mark| {
            match mark.kind {
                MarkKind::Noise(sound) => Some(format!("{sound} heard near here")),
                MarkKind::Blip => Some("someone on the scanner".into()),
                MarkKind::Bearing => Some("command's bearing".into()),
                MarkKind::Ambush => None,
            }
        });
        let lead = self.known.leads.contains(&pos).then(|| "may hold a card".into());
        let items = self.known.items_at(pos).iter().rev().map(Item::to_string);
        lead.into_iter().chain(items).chain(marks).collect()
    }

    /// What walking a route would cost, and who would see it.
    pub fn describe_route(&self, unit: &Unit, route: &[Pos]) -> String {
        let (walked, left) = self.progress_along(unit, route);
        let cost = match route.len() {
            length if walked == length => {
                let steps = if length == 1 { "step" } else { "steps" };
                format!("{length} {steps}, leaving {} AP and {} move.", left.ap, left.points)
            }
            length => format!("{walked} of {length} steps this turn."),
        };
        let letters = |contacts: Vec<&Contact>| {
            let labels: BTreeSet<_> = contacts.iter().map(|it| it.label.to_string()).collect();
            labels.into_iter().collect::<Vec<_>>().join(", ")
        };
        let watchers =
            letters(route[..walked].iter().flat_map(|&pos| self.watchers(unit, pos)).collect());
        let end = (route[..walked].last().copied().unwrap_or(unit.pos), unit.posture);
        let targets =
            letters(self.threats().filter(|it| self.in_sight(end, it.figure.eyes())).collect());
        let mut text = cost;
        if !targets.is_empty() {
            text += &format!(" Then has {targets} in sight.");
        }
        if !watchers.is_empty() {
            text += &format!(" Seen on the way by {watchers}!");
        }
        text
    }
}
