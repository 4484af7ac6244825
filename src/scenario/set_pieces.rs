//! Small rooms that are drawn in `assets/set-pieces.toml`, and turned or mirrored to fit.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::sites::{Site, Use, can_block};
use crate::{
    asset::asset,
    dice::Dice,
    grid::{Grid, Packed, Pos},
    mission::{Item, ItemKind, SiteKind, Terrain},
};

asset!(PIECES: BTreeMap<String, SetPiece> = "set-pieces.toml");

/// How many ordinary rooms a site has for each set piece.
const ROOMS_EACH: usize = 4;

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
    /// What it puts where, in one of its eight orientations.
    fn furniture(&self, orientation: u8) -> Vec<(Pos, Terrain)> {
        let squares = (0..)
            .zip(&self.rows)
            .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, byte)| (x, y, byte)));
        let flip = |at: i16, bit: u8| if orientation & bit == 0 { at } else { -at };
        let placed = |(x, y, byte)| {
            let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
            Some((Pos::new(flip(x, 1), flip(y, 2)), Terrain::unpack(byte)?))
        };
        squares.filter_map(placed).collect()
    }
}

pub fn of_site(kind: SiteKind) -> impl Iterator<Item = (&'static String, &'static SetPiece)> {
    PIECES.iter().filter(move |(_, piece)| piece.sites.contains(&kind))
}

/// What the set pieces of a site hold, and which of their rooms would be locked.
#[derive(Default)]
pub struct Staged {
    pub loot: BTreeMap<Pos, Vec<Item>>,
    pub strongrooms: Vec<usize>,
}

impl Site {
    /// Makes set pieces of some rooms that are not `taken`.
    pub fn stage(&mut self, taken: &[usize], dice: &mut Dice) -> Staged {
        let is_spare =
            |room: &usize| self.rooms[*room].used_as == Use::Ordinary && !taken.contains(room);
        let (mut spare, mut staged) =
            (Vec::from_iter((0..self.rooms.len()).filter(is_spare)), Staged::default());
        let mut pieces = Vec::from_iter(of_site(self.kind));
        dice.shuffle(&mut pieces);
        dice.shuffle(&mut spare);
        let mut wanted = (self.rooms.len() / ROOMS_EACH).max(2);
        for (name, piece) in pieces {
            let fitted = (0..spare.len())
                .find_map(|index| Some((index, self.fit(piece, spare[index], dice)?)));
            let Some((index, terrain)) = fitted else { continue };
            let room = spare.swap_remove(index);
            (self.terrain, self.rooms[room].used_as, self.rooms[room].name) =
                (terrain, Use::SetPiece, Some(name.clone()));
            for &pos in self.rooms[room]
                .squares
                .iter()
                .filter(|&&pos| self.terrain[pos] == Terrain::CABINET)
            {
                staged.loot.extend(dice.pick(&piece.loot).map(|&kind| (pos, vec![kind.into()])));
            }
            staged.strongrooms.extend(piece.locked.then_some(room));
            wanted -= 1;
            if wanted == 0 {
                break;
            }
        }
        staged
    }

    /// The site's ground with the piece in a room, if it goes in whole.
    fn fit(&self, piece: &SetPiece, room: usize, dice: &mut Dice) -> Option<Grid<Terrain>> {
        let (squares, first) = (&self.rooms[room].squares, dice.between(0, 7) as u8);
        let stamp = |furniture: &[(Pos, Terrain)], corner: Pos| {
            let placed = furniture
                .iter()
                .map(|&(at, ground)| (Pos::new(corner.x + at.x, corner.y + at.y), ground));
            placed.clone().all(|(pos, _)| squares.contains(&pos)).then_some(())?;
            let mut terrain = self.terrain.clone();
            for (pos, ground) in placed {
                (ground.is_walkable() || can_block(&terrain, pos)).then_some(())?;
                terrain[pos] = ground;
            }
            Some(terrain)
        };
        (0..8).find_map(|turn| {
            let furniture = piece.furniture((first + turn) % 8);
            squares.iter().find_map(|&corner| stamp(&furniture, corner))
        })
    }
}

#[test]
fn each_new_site_has_six_set_pieces_drawn_in_the_legend() {
    assert!(SiteKind::real().all(|kind| of_site(kind).count() >= 6));
    for (name, piece) in PIECES.iter() {
        assert_eq!(piece.furniture(0).len(), piece.rows.concat().len(), "{name}");
    }
}
