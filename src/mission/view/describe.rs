//! Units, squares, attacks and routes in words, for both front ends.

use std::collections::BTreeSet;

use super::{MarkKind, Trace, View};
use crate::{grid::Pos, mission::*, plain::with_article};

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

    pub fn describe_beat(&self) -> Option<String> {
        self.beat.as_ref().map(|_| match self.next() {
            Some((pos, facing)) if pos == self.gaze.from => format!("Next it faces {facing}."),
            Some((pos, facing)) => format!("Next it walks to {pos}, facing {facing}."),
            None => "Next it walks into the unknown.".into(),
        })
    }
}

impl MarkKind {
    pub fn describe(self) -> String {
        match self {
            Self::Noise(sound) => format!("{sound} heard near here"),
            Self::Blip => "someone on the scanner".into(),
            Self::Bearing => "command's bearing".into(),
            Self::Lead => "the objective is said to be near here".into(),
            Self::Ambush => "one of us was shot here".into(),
            Self::Overheard(Some(facing)) => format!("a guard overheard, facing {facing}"),
            Self::Overheard(None) => "a guard overheard, with no one way that it faces".into(),
            Self::Captive => "a hostage overheard".into(),
            Self::Wave => "a reinforcement enters here next".into(),
            Self::Breach => "the enemy means to come through here next".into(),
            Self::Peril(peril) => format!("a {peril} is about to land here"),
            Self::Mine => "one of your mines".into(),
        }
    }
}

impl Strike {
    /// The odds, line by line.
    pub fn itemised(&self) -> String {
        let sum = if self.is_sure() { ", and silent".into() } else { format!(" = {}", self.odds) };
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
        let loud = if strike.is_loud() && !self.progress.alarm.is_raised() {
            " Raises the alarm."
        } else {
            ""
        };
        format!("{} {}: {}. {effect}{loud}", self.label(*unit), self.name(*unit), strike.summary())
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
        loud.into_iter().chain(first).reduce(|loud, first| format!("{loud} {first}"))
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
                        .and_then(|it| it.describe_beat())
                        .into_iter()
                        .chain(self.describe_opening(&figure).map(String::from));
                    lines.extend(notes.reduce(|beat, opening| format!("{beat} {opening}")));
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

    /// A warning, if opening a door would show a unit to a guard who has yet to notice the squad.
    pub fn describe_door_risk(&self, unit: &Unit, door: Pos) -> Option<String> {
        let opened = [door];
        let unaware = self
            .watchers(unit, unit.pos, &opened)
            .filter(|it| it.gaze.awareness != Awareness::Alerted);
        self.list_lookouts(unaware).map(|who| format!("{} would be noticed by {who}.", unit.name))
    }

    /// A warning, if a step would show a unit to a guard who has yet to notice the squad.
    pub fn describe_step_risk(&self, unit: &Unit, to: Pos) -> Option<String> {
        let unaware =
            self.watchers(unit, to, &[]).filter(|it| it.gaze.awareness != Awareness::Alerted);
        self.list_lookouts(unaware).map(|who| format!("{} would be noticed by {who}.", unit.name))
    }

    /// A warning, if anyone is where they should not end the turn.
    pub fn describe_coming_danger(&self) -> Option<String> {
        let doom = |unit: &Unit| match self.known.perils.iter().find(|(pos, _)| *pos == unit.pos) {
            Some((_, peril)) => Some(format!("{} is where a {peril} will land.", unit.name)),
            None if self.air(unit.pos) == Air::Fire => Some(format!("{} is in fire.", unit.name)),
            None => unit.condition.held.map(|_| format!("{} is held by a Puppeteer.", unit.name)),
        };
        let living = self.units().filter(|it| it.place == Place::OnSite && it.life != Life::Dead);
        let warnings = living.filter_map(doom).chain(self.describe_coming_notice());
        warnings.reduce(|all, next| format!("{all} {next}"))
    }

    /// A warning, if finishing now would scar someone who could be woken first.
    pub fn describe_needless_scars(&self) -> Option<String> {
        let is_down = |it: &&Unit| {
            it.role == Role::Trooper && it.life == Life::Unconscious && it.place != Place::Left
        };
        let names =
            Vec::from_iter(self.units().filter(is_down).map(|it| it.name.as_str())).join(", ");
        (!names.is_empty() && self.active().any(|unit| unit.kit.has(ItemKind::MEDIKIT)))
            .then(|| format!("{names} will come home scarred, unless woken with a medikit first."))
    }

    fn describe_coming_notice(&self) -> Option<String> {
        let is_unaware = |lookout: Lookout| lookout.gaze.awareness != Awareness::Alerted;
        let is_quiet = !self.progress.alarm.is_raised() && self.lookouts().all(is_unaware);
        let exposed =
            self.active().filter(|unit| is_quiet && self.coming_exposure(unit).contains(unit.pos));
        let names =
            exposed.map(|unit| unit.name.clone()).reduce(|all, next| format!("{all}, {next}"));
        names.map(|names| format!("{names} will be noticed in the guards' turn."))
    }

    pub(super) fn list_lookouts(
        &self,
        lookouts: impl IntoIterator<Item = Lookout>,
    ) -> Option<String> {
        let name = |lookout: Lookout| {
            lookout.id.map_or_else(|| "a guard overheard".into(), |id| self.name(id))
        };
        lookouts
            .into_iter()
            .map(name)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .reduce(|all, next| format!("{all}, {next}"))
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        let people = self.figures_at(pos).into_iter().flat_map(|it| self.describe_unit(it.id));
        let overheard = self.known.listening.guards.iter().filter(|guard| guard.gaze.from == pos);
        people
            .chain([self.describe_ground(pos)])
            .chain(
                overheard
                    .flat_map(|guard| [guard.describe_sound(), guard.describe_beat()])
                    .flatten(),
            )
            .collect()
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
        let air = self.air(pos).about().map(|about| format!("{} ({about})", self.air(pos)));
        let things: String =
            air.into_iter().chain(self.litter(pos)).map(|it| format!("; {it}")).collect();
        let room = self.room_at(pos).map_or_else(String::new, |name| format!(", in the {name}"));
        format!("{ground}{}{room}{things}.", about.unwrap_or_default())
    }

    /// Whatever is on a square besides bare floor or wall.
    pub fn things_at(&self, pos: Pos) -> Vec<String> {
        let ground =
            Some(self.terrain(pos)).filter(|it| !matches!(*it, Terrain::FLOOR | Terrain::WALL));
        let people = self.figures_at(pos).into_iter().map(|it| self.name(it.id));
        let air = Some(self.air(pos)).filter(|&air| air >= Air::Smoke).map(|air| air.to_string());
        people.chain(ground.map(|it| it.to_string())).chain(air).chain(self.litter(pos)).collect()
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
        let marks = self.marks().filter(|&(at, _)| at == pos).map(|(_, kind)| kind.describe());
        let bound_here = self
            .lookouts()
            .filter(|it| it.gaze.from != pos)
            .filter_map(|it| it.next())
            .filter(|&(at, _)| at == pos);
        let marks = marks.chain(
            bound_here.map(|(_, facing)| format!("a guard will stand here, facing {facing}")),
        );
        let lead = self.known.leads.contains(&pos).then(|| "may hold a card".into());
        let items = self.known.items_at(pos).iter().rev().map(Item::to_string);
        lead.into_iter().chain(items).chain(marks).collect()
    }
}
