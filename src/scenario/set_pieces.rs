//! Small rooms that are drawn in `assets/set-pieces.toml`, and turned or mirrored to fit.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    reach::can_block,
    sites::{RoomKind, Site},
};
use crate::{
    asset::asset,
    dice::Dice,
    grid::{Grid, Packed, Pos},
    mission::{Item, ItemKind, SiteKind, Terrain},
};

asset!(PIECES: BTreeMap<String, SetPiece> = "set-pieces.toml");

const ROOMS_PER_SET_PIECE: usize = 4;
const FEWEST_SET_PIECES: usize = 2;
/// A drawing can be mirrored left to right, top to bottom and across its diagonal, in any combination.
const ORIENTATIONS: u8 = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPiece {
    sites: Vec<SiteKind>,
    rows: Vec<String>,
    /// Each of its cabinets has one of these.
    #[serde(default)]
    loot: Vec<ItemKind>,
    /// Its doors are locked, if nothing else lies beyond them.
    #[serde(default)]
    locked: bool,
}

impl SetPiece {
    /// Returns its squares as offsets from one corner. Each bit of `orientation` is one mirroring.
    fn layout(&self, orientation: u8) -> Vec<(Pos, Terrain)> {
        let sign = |bit: u8| if orientation & bit == 0 { 1 } else { -1 };
        let is_transposed = orientation & 4 != 0;
        let mut layout = Vec::new();
        for (row, symbols) in (0..).zip(&self.rows) {
            for (column, symbol) in (0..).zip(symbols.bytes()) {
                let (x, y) = if is_transposed { (row, column) } else { (column, row) };
                if let Some(ground) = Terrain::unpack(symbol) {
                    layout.push((Pos::new(x * sign(1), y * sign(2)), ground));
                }
            }
        }
        layout
    }
}

/// Returns the set pieces that a site can have, with their names.
pub fn of_site(kind: SiteKind) -> impl Iterator<Item = (&'static String, &'static SetPiece)> {
    PIECES.iter().filter(move |(_, piece)| piece.sites.contains(&kind))
}

/// What the set pieces of a site hold, and which of their rooms should be locked.
#[derive(Default)]
pub struct SetPieceContents {
    pub loot: BTreeMap<Pos, Vec<Item>>,
    pub strongrooms: Vec<usize>,
}

impl Site {
    /// Makes set pieces of some of the ordinary rooms that are not `taken`.
    pub fn add_set_pieces(&mut self, taken: &[usize], dice: &mut Dice) -> SetPieceContents {
        let mut contents = SetPieceContents::default();
        let mut pieces: Vec<_> = of_site(self.kind).collect();
        if pieces.is_empty() {
            return contents;
        }
        let mut free_rooms: Vec<usize> = (0..self.rooms.len())
            .filter(|room| self.rooms[*room].kind == RoomKind::Ordinary && !taken.contains(room))
            .collect();
        dice.shuffle(&mut pieces);
        dice.shuffle(&mut free_rooms);

        let mut still_wanted = (self.rooms.len() / ROOMS_PER_SET_PIECE).max(FEWEST_SET_PIECES);
        for (name, piece) in pieces {
            let Some(index) =
                free_rooms.iter().position(|&room| self.try_fitting(piece, room, dice))
            else {
                continue;
            };
            let room = free_rooms.swap_remove(index);
            self.rooms[room].kind = RoomKind::SetPiece;
            self.rooms[room].name = Some(name.clone());
            for &pos in &self.rooms[room].squares {
                if self.terrain[pos] == Terrain::CABINET
                    && let Some(&kind) = dice.pick(&piece.loot)
                {
                    contents.loot.insert(pos, vec![kind.into()]);
                }
            }
            if piece.locked {
                contents.strongrooms.push(room);
            }
            still_wanted -= 1;
            if still_wanted == 0 {
                break;
            }
        }
        contents
    }

    /// Puts the piece in the room if it goes in whole, and says whether it did.
    fn try_fitting(&mut self, piece: &SetPiece, room: usize, dice: &mut Dice) -> bool {
        let first = dice.between(0, i32::from(ORIENTATIONS) - 1) as u8;
        let floor = &self.rooms[room].squares;
        for turn in 0..ORIENTATIONS {
            let layout = piece.layout((first + turn) % ORIENTATIONS);
            for &corner in floor {
                if let Some(terrain) = stamped(&self.terrain, &layout, corner, floor) {
                    self.terrain = terrain;
                    return true;
                }
            }
        }
        false
    }
}

/// Returns the terrain with a layout added at `corner`, unless that would leave the `floor` of the
/// room or cut anything off.
fn stamped(
    terrain: &Grid<Terrain>,
    layout: &[(Pos, Terrain)],
    corner: Pos,
    floor: &[Pos],
) -> Option<Grid<Terrain>> {
    let square_at = |offset: Pos| Pos::new(corner.x + offset.x, corner.y + offset.y);
    if !layout.iter().all(|&(offset, _)| floor.contains(&square_at(offset))) {
        return None;
    }
    let mut terrain = terrain.clone();
    for &(offset, ground) in layout {
        let pos = square_at(offset);
        if !ground.is_walkable() && !can_block(&terrain, pos) {
            return None;
        }
        terrain[pos] = ground;
    }
    Some(terrain)
}

#[test]
fn each_real_site_has_six_set_pieces_drawn_in_the_legend() {
    assert!(SiteKind::real().all(|kind| of_site(kind).count() >= 6));
    for (name, piece) in PIECES.iter() {
        assert_eq!(piece.layout(0).len(), piece.rows.concat().len(), "{name}");
    }
}
