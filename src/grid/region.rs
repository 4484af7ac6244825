//! Sets of squares.

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Pos, Size};

/// A set of squares. Those off the grid are never in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Size, ByteBuf)", try_from = "(Size, ByteBuf)")]
pub struct Region {
    size: Size,
    bits: FixedBitSet,
}

impl Region {
    pub fn empty(size: Size) -> Self {
        Self { size, bits: FixedBitSet::with_capacity(size.area()) }
    }

    pub fn everything(size: Size) -> Self {
        let mut region = Self::empty(size);
        region.bits.insert_range(..);
        region
    }

    pub fn of(size: Size, squares: impl IntoIterator<Item = Pos>) -> Self {
        let mut region = Self::empty(size);
        for pos in squares {
            region.insert(pos);
        }
        region
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.size.index(pos).is_some_and(|index| self.bits.contains(index))
    }

    pub fn insert(&mut self, pos: Pos) {
        if let Some(index) = self.size.index(pos) {
            self.bits.insert(index);
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        if let Some(index) = self.size.index(pos) {
            self.bits.remove(index);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bits.is_clear()
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.bits.is_superset(&other.bits)
    }

    pub fn unite(&mut self, other: &Self) {
        self.bits.union_with(&other.bits);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.bits.difference_with(&other.bits);
    }

    /// Returns the squares in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.bits.ones().map(|index| self.size.pos(index))
    }
}

impl From<Region> for (Size, ByteBuf) {
    fn from(region: Region) -> Self {
        let bytes = region.bits.as_slice().iter().flat_map(|block| block.to_le_bytes());
        let bytes: Vec<u8> = bytes.take(region.size.area().div_ceil(8)).collect();
        (region.size, bytes.into())
    }
}

impl TryFrom<(Size, ByteBuf)> for Region {
    type Error = &'static str;

    fn try_from((size, bytes): (Size, ByteBuf)) -> Result<Self, Self::Error> {
        if bytes.len() != size.area().div_ceil(8) {
            return Err("a set of squares does not match its map");
        }
        let mut region = Self::empty(size);
        let is_set = |index: &usize| bytes[index / 8] & (1 << (index % 8)) != 0;
        region.bits.extend((0..size.area()).filter(is_set));
        Ok(region)
    }
}
