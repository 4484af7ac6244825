//! A rectangle of squares, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_bytes::ByteBuf;

use super::Pos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: i16,
    pub height: i16,
}

impl Size {
    pub const fn new(width: i16, height: i16) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    pub fn contains(self, pos: Pos) -> bool {
        0 <= pos.x && pos.x < self.width && 0 <= pos.y && pos.y < self.height
    }

    pub fn is_border(self, pos: Pos) -> bool {
        pos.x == 0 || pos.y == 0 || pos.x == self.width - 1 || pos.y == self.height - 1
    }

    /// Returns the square of the grid that is nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.width - 1).max(0), pos.y.min(self.height - 1).max(0))
    }

    /// Returns every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    pub(super) fn index(self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some(pos.y as usize * self.width as usize + pos.x as usize)
        } else {
            None
        }
    }

    pub(super) fn pos(self, index: usize) -> Pos {
        let width = self.width as usize;
        Pos::new((index % width) as i16, (index / width) as i16)
    }
}

/// A value for every square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.squares().map(value).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        Some(self.cells[self.size.index(pos)?])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.size.squares().zip(self.cells.iter().copied())
    }

    /// Returns the squares whose value passes a test, in reading order.
    pub fn squares_where(&self, holds: impl Fn(T) -> bool) -> impl Iterator<Item = Pos> {
        let found = self.cells.iter().enumerate().filter(move |&(_, &cell)| holds(cell));
        found.map(|(index, _)| self.size.pos(index))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1) as usize)
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos).expect("the square is on the grid")]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos).expect("the square is on the grid")]
    }
}

/// A cell that is stored as one stable byte, since a name for every square would swamp a save.
pub trait Packed: Copy {
    fn pack(self) -> u8;
    fn unpack(byte: u8) -> Option<Self>;
}

impl<T: Packed> Packed for Option<T> {
    fn pack(self) -> u8 {
        self.map_or(b' ', T::pack)
    }

    fn unpack(byte: u8) -> Option<Self> {
        if byte == b' ' { Some(None) } else { T::unpack(byte).map(Some) }
    }
}

impl<T: Packed> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = self.cells.iter().map(|cell| cell.pack()).collect();
        (self.size, ByteBuf::from(bytes)).serialize(serializer)
    }
}

impl<'de, T: Packed> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, bytes) = <(Size, ByteBuf)>::deserialize(deserializer)?;
        if bytes.is_empty() || bytes.len() != size.area() {
            return Err(D::Error::custom("a map is malformed"));
        }
        let unknown = |byte: u8| D::Error::unknown_variant(&byte.to_string(), &[]);
        let cells = bytes.iter().map(|&byte| T::unpack(byte).ok_or_else(|| unknown(byte)));
        Ok(Self { size, cells: cells.collect::<Result<_, _>>()? })
    }
}
