//! What a mission file leaves to chance: which doors there are, which posts are manned, and the loot.

use std::collections::BTreeMap;

use super::{
    map::Drawing,
    schema::{Document, fault_at},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Difficulty, Duty, Item, Label, Place, Terrain, Unit},
    plain::LineError,
    scenario::{
        LeaderPresence, foes::FoeRoster, garrison, places::PLACES, reach::steps_from, tables::SITES,
    },
};

/// Makes a door of one wall from each of the file's lists.
pub fn cut_doors(
    text: &str,
    document: &Document,
    drawing: &mut Drawing,
    seed: u64,
) -> Result<(), LineError> {
    let size = drawing.terrain.size();
    for wall in document.doors.iter().flatten() {
        let pos = *wall.get_ref();
        if drawing.terrain.get(pos) != Some(Terrain::WALL) || size.is_border(pos) {
            return Err(fault_at(text, wall, format!("square {pos} is not an inner wall")));
        }
    }
    let dice = &mut Dice::new(seed, "doors");
    for walls in &document.doors {
        if let Some(wall) = dice.pick(walls) {
            drawing.terrain[*wall.get_ref()] = Terrain::CLOSED_DOOR;
        }
    }
    Ok(())
}

/// Gives each empty cabinet its chance of an item.
pub fn add_loot(
    document: &Document,
    drawing: &Drawing,
    piles: &mut BTreeMap<Pos, Vec<Item>>,
    seed: u64,
) {
    let Some(chance) = document.loot else { return };
    let dice = &mut Dice::new(seed, "loot");
    for cabinet in drawing.terrain.squares_where(|ground| ground == Terrain::CABINET) {
        if !piles.contains_key(&cabinet) && dice.percent(chance.0) {
            piles.insert(cabinet, vec![PLACES.loot.draw(dice).into()]);
        }
    }
}

/// The enemies of a file with `guards` that have no sheet, and so are rolled as a generated mission's are.
#[derive(Default)]
pub struct Posts {
    manned: Vec<Label>,
    empty: Vec<Pos>,
}

impl Posts {
    /// Chooses who is posted, and rubs the others out of the drawing. `extra` is in percent.
    pub fn draw_lots(document: &Document, drawing: &mut Drawing, extra: i32, seed: u64) -> Self {
        let Some(guards) = document.guards else { return Self::default() };
        let is_open = |label: Label| {
            matches!(label, Label::Enemy(_))
                && !document.is_the_target(label)
                && !document.units.keys().any(|key| key.get_ref().parse() == Ok(label))
        };
        let is_scripted =
            |label| document.triggers.iter().any(|trigger| trigger.get_ref().mentions(label));
        let open = drawing.people.iter().map(|&(label, _)| label).filter(|&label| is_open(label));
        let (mut manned, mut optional): (Vec<Label>, Vec<Label>) =
            open.partition(|&label| is_scripted(label));

        let dice = &mut Dice::new(seed, "posts");
        dice.shuffle(&mut optional);
        // The fraction of a guard is the chance of one more.
        let count = (guards.0 * (100 + extra) + dice.between(0, 99)) / 100;
        let unmanned = optional.split_off((count.max(0) as usize).min(optional.len()));
        manned.extend(optional);
        let empty = drawing.squares_of(|label| unmanned.contains(&label));
        drawing.people.retain(|(label, _)| !unmanned.contains(label));
        Self { manned, empty }
    }

    /// Puts one of the foe's guards on each manned post. Every second one patrols to an empty post.
    pub fn man(
        mut self,
        units: &mut [Unit],
        document: &Document,
        drawing: &Drawing,
        (seed, difficulty): (u64, Difficulty),
    ) {
        let dice = &mut Dice::new(seed, "guards");
        let mut holders: Vec<&mut Unit> =
            units.iter_mut().filter(|unit| self.manned.contains(&unit.label)).collect();
        let mut guards = Vec::new();
        for holder in &holders {
            let mut guard = garrison::roll_enemy(&SITES.forces[difficulty], holder.pos, dice);
            if document.triggers.iter().any(|trigger| trigger.get_ref().brings(holder.label)) {
                guard.place = Place::Reserve;
            } else if guards.len().is_multiple_of(2)
                && let Some(end) = self.take_a_patrol_end(holder.pos, drawing)
            {
                guard.duty = Duty::Patrol(holder.pos, end);
            }
            guards.push(guard);
        }
        if let Some(roster) = FoeRoster::roll(document.foe(), &drawing.terrain, seed) {
            roster.replace_enemies(&mut guards, &drawing.terrain, LeaderPresence::Absent);
        }
        for (holder, guard) in holders.iter_mut().zip(guards) {
            **holder = Unit {
                label: holder.label,
                vigilance: holder.vigilance,
                watch: holder.watch.clone(),
                place: Place::OnSite,
                ..guard
            };
        }
    }

    fn take_a_patrol_end(&mut self, start: Pos, drawing: &Drawing) -> Option<Pos> {
        let paths = steps_from(&drawing.terrain, [start]);
        let is_in_range = |&end: &Pos| {
            paths.cost(end).is_some_and(|steps| garrison::PATROL_STEPS.contains(&steps))
        };
        let index = self.empty.iter().position(is_in_range)?;
        Some(self.empty.remove(index))
    }
}
