//! Turning what a mission file says about its triggers into a script, or into the line that is at fault.

use std::collections::BTreeMap;

use toml::Spanned;

use super::{
    map::Drawing,
    schema::fault_at,
    trigger_sheet::{GroundChange, Name, Square, TriggerSheet, When},
};
use crate::{
    grid::Pos,
    mission::{
        Cue, Effect, Floorplan, Instruction, Label, Nature, Place, Role, Script, Side, Terrain,
        Trigger, TriggerId, Unit, UnitId,
    },
    plain::{LineError, Named, printable},
};

const MOST_TRIGGERS: usize = 100;
const LONGEST_LINE: usize = 300;
const LONGEST_INSTRUCTION: usize = 220;
const LONGEST_OBJECTIVE: usize = 60;
const LONGEST_COUNTDOWN: usize = 24;

/// Reads the triggers, and holds back the enemies whom they bring in.
pub fn read(
    text: &str,
    sheets: &[Spanned<TriggerSheet>],
    drawing: &Drawing,
    units: &mut [Unit],
) -> Result<Script, LineError> {
    if let Some(extra) = sheets.get(MOST_TRIGGERS) {
        return Err(fault_at(
            text,
            extra,
            format!("a file may have {MOST_TRIGGERS} triggers at most"),
        ));
    }
    let reader = Reader { text, drawing, units, ids: ids_by_name(text, sheets)? };
    let mut triggers = Vec::new();
    for sheet in sheets {
        triggers.push(reader.trigger(sheet)?);
    }
    check_for_circles(text, sheets, &triggers)?;

    let mut script = Script::default();
    for trigger in triggers {
        script.add(trigger);
    }
    for (index, unit) in units.iter_mut().enumerate() {
        if script.brings(UnitId::of_nth(index)) {
            unit.place = Place::Reserve;
        }
    }
    Ok(script)
}

fn ids_by_name(
    text: &str,
    sheets: &[Spanned<TriggerSheet>],
) -> Result<BTreeMap<String, TriggerId>, LineError> {
    let mut ids = BTreeMap::new();
    for (index, sheet) in sheets.iter().enumerate() {
        if let Some(name) = &sheet.get_ref().name
            && ids.insert(name.get_ref().to_lowercase(), TriggerId(index)).is_some()
        {
            return Err(fault_at(
                text,
                name,
                format!("two triggers are named {:?}", name.get_ref()),
            ));
        }
    }
    Ok(ids)
}

/// Triggers that wait for each other in a circle would never fire, which cannot be what was meant.
fn check_for_circles(
    text: &str,
    sheets: &[Spanned<TriggerSheet>],
    triggers: &[Trigger],
) -> Result<(), LineError> {
    for (index, sheet) in sheets.iter().enumerate() {
        let earlier = std::iter::successors(triggers[index].after, |id| triggers[id.0].after);
        if let Some(after) = &sheet.get_ref().after
            && earlier.take(triggers.len()).any(|id| id == TriggerId(index))
        {
            let cause = "this trigger comes after itself, by way of `after`, so it can never fire";
            return Err(fault_at(text, after, cause));
        }
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    drawing: &'a Drawing,
    units: &'a [Unit],
    ids: BTreeMap<String, TriggerId>,
}

impl Reader<'_> {
    fn trigger(&self, spanned: &Spanned<TriggerSheet>) -> Result<Trigger, LineError> {
        let sheet = spanned.get_ref();
        let trigger = Trigger {
            after: sheet.after.as_ref().map(|name| self.other_trigger(name)).transpose()?,
            unless: sheet
                .unless
                .iter()
                .map(|name| self.other_trigger(name))
                .collect::<Result<_, _>>()?,
            cues: sheet.when.as_ref().map(|when| self.cues(when)).transpose()?.unwrap_or_default(),
            effects: self.effects(sheet)?,
            objective: self.words(&sheet.objective, LONGEST_OBJECTIVE)?,
            countdown: self.words(&sheet.countdown, LONGEST_COUNTDOWN)?,
            instruction: self.instruction(sheet)?,
            is_required: sheet.required,
        };
        let is_timed = trigger.cues.iter().any(|cue| matches!(cue, Cue::Turn(_) | Cue::Wait(_)));
        if let Some(countdown) = &sheet.countdown
            && !is_timed
        {
            return Err(self.fault(countdown, "a countdown needs a `turn` or a `wait` to count to"));
        }
        if let Some(when) = &sheet.when
            && trigger.is_required
            && trigger.cues.contains(&Cue::Done)
        {
            return Err(self.fault(when, "a required trigger cannot wait for `done`"));
        }
        if let Some(after) = &sheet.after
            && trigger.after.is_some_and(|id| trigger.unless.contains(&id))
        {
            return Err(self.fault(after, "the trigger that this comes after also calls it off"));
        }
        if let Some(instruction) = &sheet.instruction
            && trigger.cues.is_empty()
            && (trigger.is_required || !trigger.effects.is_empty())
        {
            return Err(self.fault(
                instruction,
                "an instruction with no `when` is never finished, so this trigger cannot fire",
            ));
        }
        let asks_for_something =
            trigger.objective.is_some() || trigger.instruction.is_some() || trigger.is_required;
        if trigger.effects.is_empty() && !asks_for_something && sheet.name.is_none() {
            return Err(
                self.fault(spanned, "this trigger does nothing, and has no name to come after")
            );
        }
        Ok(trigger)
    }

    fn instruction(&self, sheet: &TriggerSheet) -> Result<Option<Instruction>, LineError> {
        match (self.words(&sheet.instruction, LONGEST_INSTRUCTION)?, &sheet.point) {
            (Some(text), point) => {
                let point = point.as_ref().map(|at| self.square(at)).transpose()?;
                Ok(Some(Instruction { text, point }))
            }
            (None, Some(point)) => Err(self.fault(point, "`point` needs an `instruction`")),
            (None, None) => Ok(None),
        }
    }

    fn words(
        &self,
        field: &Option<Spanned<String>>,
        longest: usize,
    ) -> Result<Option<String>, LineError> {
        let Some(field) = field else { return Ok(None) };
        let words = printable(field.get_ref(), longest);
        if words.is_empty() {
            Err(self.fault(field, "this has no words in it"))
        } else {
            Ok(Some(words))
        }
    }

    fn cues(&self, spanned: &Spanned<When>) -> Result<Vec<Cue>, LineError> {
        let when = spanned.get_ref();
        self.check_qualifiers(when)?;
        let mut cues = Vec::new();
        cues.extend(when.turn.map(|turn| Cue::Turn(turn.0 as u32)));
        cues.extend(when.wait.map(|turns| Cue::Wait(turns.0 as u32)));
        cues.extend(when.alarm.then_some(Cue::Alarm));
        cues.extend(when.did.map(|Named(deed)| Cue::Did(deed)));
        cues.extend(when.prize.then_some(Cue::Prize));
        cues.extend(when.clear.then_some(Cue::Clear));
        cues.extend(when.done.then_some(Cue::Done));
        if let Some(out) = &when.out {
            let count = out.get_ref().0 as usize;
            if count
                > self
                    .units
                    .iter()
                    .filter(|unit| matches!(unit.role, Role::Enemy | Role::Target))
                    .count()
            {
                return Err(self.fault(out, "the map does not have that many enemies"));
            }
            cues.push(Cue::Thinned(count));
        }
        if !when.reach.is_empty() {
            let who = when.by.as_ref().map(|label| Ok(self.unit(label)?.0)).transpose()?;
            let squares = when.reach.iter().map(|at| self.square(at)).collect::<Result<_, _>>()?;
            cues.push(Cue::Reach { who, squares });
        }
        if let Some(at) = &when.found {
            cues.push(Cue::Found(self.square(at)?));
        }
        if let Some(label) = &when.hurt {
            let (who, unit) = self.unit(label)?;
            let health =
                when.health.as_ref().map_or(unit.health.now() - 1, |given| given.get_ref().0);
            cues.push(Cue::Hurt { who, health });
        }
        if let Some(label) = &when.half {
            let (who, unit) = self.unit(label)?;
            cues.push(Cue::Hurt { who, health: unit.health.max() / 2 });
        }
        if let Some(label) = &when.falls {
            cues.push(Cue::Falls(self.unit(label)?.0));
        }
        if let Some(at) = &when.work {
            let turns = when.turns.as_ref().map_or(1, |given| given.get_ref().0 as u8);
            cues.push(Cue::Work { at: self.square_in_reach(at)?, turns });
        }
        if cues.is_empty() {
            return Err(
                self.fault(spanned, "this `when` waits for nothing. To fire at once, leave it out")
            );
        }
        Ok(cues)
    }

    /// Some fields only say more about another, and mean nothing without it.
    fn check_qualifiers(&self, when: &When) -> Result<(), LineError> {
        if let Some(by) = &when.by
            && when.reach.is_empty()
        {
            Err(self.fault(by, "`by` needs the squares to `reach`"))
        } else if let Some(health) = &when.health
            && when.hurt.is_none()
        {
            Err(self.fault(health, "`health` needs the unit that is `hurt`"))
        } else if let Some(turns) = &when.turns
            && when.work.is_none()
        {
            Err(self
                .fault(turns, "`turns` needs a square to `work` on. To let time pass, use `wait`"))
        } else {
            Ok(())
        }
    }

    fn effects(&self, sheet: &TriggerSheet) -> Result<Vec<Effect>, LineError> {
        let mut effects = Vec::new();
        effects.extend(self.words(&sheet.say, LONGEST_LINE)?.map(Effect::Say));
        for at in &sheet.seal {
            effects.push(self.change_way(at, Terrain::SEALED_EXIT, Terrain::SEALED_DOOR)?);
        }
        for at in &sheet.open {
            effects.push(self.change_way(at, Terrain::EXIT, Terrain::OPEN_DOOR)?);
        }
        for GroundChange { at, to: Named(ground) } in &sheet.ground {
            let pos = self.square(at)?;
            if self.drawing.terrain.size().is_border(pos) && !ground.can_be_in_the_outer_wall() {
                return Err(self.fault(
                    at,
                    format!("square {pos} is in the border, which cannot be {ground}"),
                ));
            }
            effects.push(Effect::Ground(pos, *ground));
        }
        for label in &sheet.wave {
            let (id, unit) = self.enemy(label)?;
            if unit.role != Role::Enemy || !unit.is_active() {
                return Err(self
                    .fault(label, "a wave cannot bring the target, a camera or the unconscious"));
            }
            effects.push(Effect::Enter(id, unit.pos));
        }
        for (label, to) in &sheet.send {
            if !self.drawing.terrain.terrain(self.square(to)?).is_walkable() {
                return Err(self.fault(to, format!("nobody can stand on {}", to.get_ref())));
            }
            effects.push(Effect::Send(self.enemy(label)?.0, *to.get_ref()));
        }
        for label in &sheet.withdraw {
            effects.push(Effect::Withdraw(self.enemy(label)?.0));
        }
        for at in &sheet.burn {
            effects.push(Effect::Burn(self.room(at)?));
        }
        for label in &sheet.hack {
            effects.push(Effect::HandOver(self.sentry_gun(label)?, Side::Squad));
        }
        for label in &sheet.reclaim {
            effects.push(Effect::HandOver(self.sentry_gun(label)?, Side::Enemy));
        }
        for label in &sheet.protect {
            effects.push(Effect::Protect(self.enemy(label)?.0));
        }
        for label in &sheet.expose {
            effects.push(Effect::Expose(self.enemy(label)?.0));
        }
        effects.extend(sheet.alarm.then_some(Effect::Alarm));
        Ok(effects)
    }

    /// A way in the border, or one that is drawn as an exit, is an exit. Any other is a door.
    fn change_way(&self, at: &Square, exit: Terrain, door: Terrain) -> Result<Effect, LineError> {
        let pos = self.square_in_reach(at)?;
        let ground = self.drawing.terrain[pos];
        if ground.on_floor_plan().is_none() {
            return Err(self.fault(at, format!("square {pos} is no wall, door or exit")));
        }
        let is_an_exit = ground.is_an_exit() || self.drawing.terrain.size().is_border(pos);
        Ok(Effect::Ground(pos, if is_an_exit { exit } else { door }))
    }

    fn other_trigger(&self, name: &Name) -> Result<TriggerId, LineError> {
        let id = self.ids.get(&name.get_ref().to_lowercase()).copied();
        id.ok_or_else(|| self.fault(name, format!("no trigger is named {:?}", name.get_ref())))
    }

    fn unit(&self, label: &Name) -> Result<(UnitId, &Unit), LineError> {
        let wanted: Option<Label> = label.get_ref().parse().ok();
        match self.units.iter().position(|unit| Some(unit.label) == wanted) {
            Some(index) => Ok((UnitId::of_nth(index), &self.units[index])),
            None => {
                Err(self.fault(label, format!("there is no unit {:?} on the map", label.get_ref())))
            }
        }
    }

    fn enemy(&self, label: &Name) -> Result<(UnitId, &Unit), LineError> {
        let (id, unit) = self.unit(label)?;
        if unit.side() != Side::Enemy {
            return Err(self.fault(label, format!("unit {} is no enemy", unit.label)));
        }
        Ok((id, unit))
    }

    fn sentry_gun(&self, label: &Name) -> Result<UnitId, LineError> {
        let (id, unit) = self.enemy(label)?;
        if !unit.class.is(Nature::Vigilant) {
            return Err(self.fault(label, format!("unit {} is no sentry gun", unit.label)));
        }
        Ok(id)
    }

    /// Returns the squares of the room that a square is in, without its doorways.
    fn room(&self, at: &Square) -> Result<Vec<Pos>, LineError> {
        let pos = self.square(at)?;
        let terrain = &self.drawing.terrain;
        if terrain[pos].on_floor_plan().is_some() {
            return Err(self.fault(at, format!("square {pos} is not in any room")));
        }
        let room = terrain.room_around([pos], u16::MAX);
        Ok(room.iter().filter(|&pos| terrain[pos].on_floor_plan().is_none()).collect())
    }

    fn square(&self, at: &Square) -> Result<Pos, LineError> {
        let pos = *at.get_ref();
        if !self.drawing.terrain.size().contains(pos) {
            return Err(self.fault(at, format!("square {pos} is off the map")));
        }
        Ok(pos)
    }

    /// Refuses a square that has nothing but wall on its four sides, such as a corner.
    fn square_in_reach(&self, at: &Square) -> Result<Pos, LineError> {
        let pos = self.square(at)?;
        if pos.sides().all(|side| self.drawing.terrain.terrain(side) == Terrain::WALL) {
            return Err(self.fault(at, format!("square {pos} has nothing but wall around it")));
        }
        Ok(pos)
    }

    fn fault<T>(&self, value: &Spanned<T>, cause: impl Into<String>) -> LineError {
        fault_at(self.text, value, cause)
    }
}
