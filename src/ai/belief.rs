//! Where unseen opponents may be: it starts from clues, spreads with time, and is cleared by
//! looking.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Paths, Pos, Region},
    mission::{Floorplan, MarkKind, MissionType, Role, Side, Trace, View},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Belief {
    maybe: Region,
    clues: Vec<Pos>,
}

impl Belief {
    /// By the steps that an opponent may have taken in a turn.
    pub fn spread(&mut self, view: &View, drift: u16) {
        self.maybe = around(view, self.maybe.iter(), drift);
    }

    /// The source of a new clue may be `slack` steps from it.
    pub fn revise(&mut self, view: &View, slack: u16) {
        let clues = clues(view);
        if clues.iter().any(|clue| !self.clues.contains(clue)) {
            self.maybe = around(view, clues.iter().copied(), slack);
        }
        self.clues = clues;
        self.maybe.subtract(&view.known.swept);
    }

    /// The squares worth a look. With no clue left, that is wherever has not been looked at: ever,
    /// or failing that, this turn.
    pub fn squares(&self, view: &View) -> Vec<Pos> {
        let open = |pos: &Pos| view.terrain(*pos).is_walkable() && !view.extent().is_border(*pos);
        let outside = |seen: &Region| {
            view.extent().squares().filter(|&it| !seen.contains(it)).filter(open).collect()
        };
        let mut squares: Vec<_> = self.maybe.iter().filter(open).collect();
        for looked_at in [&view.known.seen, &view.known.swept] {
            if squares.is_empty() {
                squares = outside(looked_at);
            }
        }
        squares
    }

    pub fn has_lead(&self) -> bool {
        !self.maybe.is_empty()
    }
}

fn clues(view: &View) -> Vec<Pos> {
    let one_man = view.side == Side::Squad && view.brief.kind == MissionType::Assassination;
    let contacts =
        view.known.contacts.iter().filter(|it| it.is_threat() && it.trace != Trace::Lost);
    let sightings = contacts
        .map(|contact| contact.figure)
        .filter(|figure| !one_man || figure.role == Role::Target);
    let marks = view.known.marks.iter().filter(|mark| match mark.kind {
        MarkKind::Noise(_) | MarkKind::Blip => !one_man,
        MarkKind::Bearing => true,
        _ => false,
    });
    // A mark is only near its source.
    let near_marks = marks.flat_map(|mark| mark.pos.neighbours());
    sightings
        .map(|it| it.pos)
        .chain(near_marks.filter(|&pos| view.terrain(pos).is_walkable()))
        .collect()
}

fn around(view: &View, starts: impl Iterator<Item = Pos>, steps: u16) -> Region {
    let step = |from, dir| view.allows_step(from, dir).then_some(1);
    let paths = Paths::search(view.extent(), starts, step, |_, cost| cost > steps);
    Region::of(view.extent(), paths.reached().map(|(pos, _)| pos))
}
