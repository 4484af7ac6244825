//! Four ready slots and a pack. Each way of moving an item returns its cost in move points.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::MovePoints;
use crate::mission::{Item, ItemKind, MissionRefusal, TUNING};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Slot {
    Head,
    Body,
    Right,
    Left,
}

impl Slot {
    const HANDS: [Self; 2] = [Self::Right, Self::Left];

    /// Where an item is worn, if it is.
    pub fn worn_on(kind: ItemKind) -> Option<Self> {
        let armour = kind.spec().armour.as_ref()?;
        Some(if armour.on_the_head { Self::Head } else { Self::Body })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Inventory {
    ready: [Option<Item>; 4],
    pack: Vec<Item>,
}

type Moved = Result<MovePoints, MissionRefusal>;

impl Inventory {
    pub const PACK_SLOTS: usize = 6;

    /// Kits a unit out, readying what it can in the order given. Fails on the first item that
    /// does not fit.
    pub fn issue(kinds: impl IntoIterator<Item = ItemKind>) -> Result<Self, ItemKind> {
        let mut kit = Self::default();
        for kind in kinds {
            let spoils_rifle = kit.held().any(|item| item.kind.is_two_handed())
                || (kind.is_two_handed() && kit.held().next().is_some());
            let slot = match Slot::worn_on(kind) {
                Some(slot) => Some(slot).filter(|&slot| kit.slot(slot).is_none()),
                None => kit.free_hand().filter(|_| !spoils_rifle),
            };
            match slot {
                Some(slot) => kit.ready[slot as usize] = Some(kind.into()),
                None => _ = kit.pack(kind.into()).map_err(|_| kind)?,
            }
        }
        Ok(kit)
    }

    pub fn slot(&self, slot: Slot) -> Option<Item> {
        self.ready[slot as usize]
    }

    pub fn packed(&self) -> &[Item] {
        &self.pack
    }

    pub fn worn(&self) -> impl Iterator<Item = Item> {
        [Slot::Head, Slot::Body].into_iter().filter_map(|slot| self.slot(slot))
    }

    pub fn held(&self) -> impl Iterator<Item = Item> {
        Slot::HANDS.into_iter().filter_map(|slot| self.slot(slot))
    }

    pub fn held_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.ready[Slot::Right as usize..].iter_mut().flatten()
    }

    pub fn all(&self) -> impl Iterator<Item = Item> {
        self.ready.iter().flatten().chain(&self.pack).copied()
    }

    pub fn holds(&self, kind: ItemKind) -> bool {
        self.held().any(|item| item.kind == kind)
    }

    pub fn holds_a_gun(&self) -> bool {
        self.held().any(|item| item.kind.is_gun())
    }

    pub fn has(&self, kind: ItemKind) -> bool {
        self.all().any(|item| item.kind == kind)
    }

    pub fn blade(&self) -> Option<ItemKind> {
        self.held().map(|item| item.kind).find(|kind| kind.is_blade())
    }

    /// A loud gun that can be fired as it is held.
    pub fn has_a_gun_ready(&self) -> bool {
        let works = |kind: ItemKind| !kind.is_two_handed() || self.free_hand().is_some();
        self.held()
            .map(|item| item.kind)
            .any(|kind| kind.is_gun() && !kind.is_dart_gun() && works(kind))
    }

    /// Each kind that it has, once, in the order of the catalogue.
    pub fn kinds(&self) -> Vec<ItemKind> {
        let mut kinds: Vec<_> = self.all().map(|item| item.kind).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }

    pub fn is_bulky(&self) -> bool {
        self.worn().any(|item| item.kind.spec().armour.as_ref().is_some_and(|it| it.bulky))
    }

    /// The kinds that it has to throw.
    pub fn grenades(&self) -> Vec<ItemKind> {
        self.kinds().into_iter().filter(|kind| kind.thrown().is_some()).collect()
    }

    /// Gives up all but what is built in.
    pub fn shed(&mut self) -> Vec<Item> {
        let loose = self
            .ready
            .iter_mut()
            .filter_map(|slot| slot.take_if(|item| !item.kind.spec().built_in));
        loose.chain(self.pack.drain(..)).collect()
    }

    pub fn weight(&self) -> i32 {
        self.all().map(|item| item.kind.spec().weight).sum()
    }

    pub fn free_hand(&self) -> Option<Slot> {
        Slot::HANDS.into_iter().find(|&hand| self.slot(hand).is_none())
    }

    /// Takes an item in and stows it, or keeps it in hand if the pack is full.
    pub fn take(&mut self, item: Item) -> Moved {
        if Slot::worn_on(item.kind).is_some() && self.pack.len() < Self::PACK_SLOTS {
            return self.pack(item).map(|_| MovePoints::NONE);
        }
        let (hand, freeing) = self.empty_a_hand()?;
        let stowing = self.pack(item).or_else(|_| self.replace(hand, Some(item)))?;
        Ok(freeing + stowing)
    }

    /// Takes an item in and readies it.
    pub fn equip(&mut self, item: Item) -> Moved {
        let freeing = match Slot::worn_on(item.kind) {
            Some(_) => MovePoints::NONE,
            None => self.empty_a_hand()?.1,
        };
        Ok(freeing + self.install(item)?)
    }

    /// Brings an item that the unit already has to where it works.
    pub fn ready(&mut self, kind: ItemKind) -> Moved {
        let wearable = Slot::worn_on(kind).is_some();
        let item = match self.unpack(kind) {
            Some(item) => item,
            None if self.holds(kind) && wearable => self.unready(kind, &Slot::HANDS)?,
            // Readying a rifle that is in hand means emptying the other one.
            None if self.holds(kind) && kind.is_two_handed() && self.free_hand().is_none() => {
                return self.unready(kind, &Slot::HANDS).and_then(|rifle| self.install(rifle));
            }
            None if self.has(kind) => return Err(MissionRefusal::NoChange),
            None => return Err(MissionRefusal::Lacks(kind)),
        };
        Ok(TUNING.points.shift + self.install(item)?)
    }

    /// Gets an item into a hand for immediate use, disturbing as little as it can.
    pub fn draw(&mut self, kind: ItemKind) -> Moved {
        if self.holds(kind) {
            return Ok(MovePoints::NONE);
        }
        let item = self.unpack(kind).ok_or(MissionRefusal::Lacks(kind))?;
        let hand = self.free_hand().unwrap_or_else(|| self.spare_hand(kind));
        Ok(TUNING.points.shift + self.replace(hand, Some(item))?)
    }

    pub fn stow(&mut self, kind: ItemKind) -> Moved {
        let item = self.unready(kind, Slot::VARIANTS)?;
        self.pack(item)
    }

    /// Gives an item up, to the floor or a cabinet. A spare goes before one that is in use.
    pub fn release(&mut self, kind: ItemKind) -> Result<(Item, MovePoints), MissionRefusal> {
        let is_worn = Slot::worn_on(kind).is_some();
        let packed = self.pack.iter().any(|item| item.kind == kind);
        let no_hand = !is_worn && self.free_hand().is_none();
        if !packed || (no_hand && self.holds(kind)) {
            return Ok((self.unready(kind, Slot::VARIANTS)?, MovePoints::NONE));
        }
        let item = self.unpack(kind).ok_or(MissionRefusal::Lacks(kind))?;
        let handling =
            if is_worn { MovePoints::NONE } else { self.empty_a_hand()?.1 + TUNING.points.shift };
        Ok((item, handling))
    }

    /// Uses up an item that is in hand.
    pub fn consume(&mut self, kind: ItemKind) {
        _ = self.unready(kind, &Slot::HANDS).ok().or_else(|| self.unpack(kind));
    }

    /// A free hand. If both are full one is emptied into the pack, and a weapon is the last to go.
    fn empty_a_hand(&mut self) -> Result<(Slot, MovePoints), MissionRefusal> {
        let worth = |&hand: &Slot| {
            self.slot(hand).map(|item| (item.kind.is_gun(), item.kind.spec().weapon.is_some()))
        };
        let hand = Slot::HANDS.into_iter().min_by_key(worth).unwrap_or(Slot::Left);
        Ok((hand, self.replace(hand, None).map_err(|_| MissionRefusal::HandsFull)?))
    }

    fn install(&mut self, item: Item) -> Moved {
        if let Some(slot) = Slot::worn_on(item.kind) {
            return self.replace(slot, Some(item));
        }
        if item.kind.is_two_handed() {
            return Ok(self.replace(Slot::Left, None)? + self.replace(Slot::Right, Some(item))?);
        }
        let is_rifle = |hand: &Slot| self.slot(*hand).is_some_and(|it| it.kind.is_two_handed());
        let swap_rifle =
            Slot::HANDS.into_iter().find(is_rifle).filter(|_| item.kind.spec().weapon.is_some());
        let hand = swap_rifle.or(self.free_hand()).unwrap_or_else(|| self.spare_hand(item.kind));
        self.replace(hand, Some(item))
    }

    /// With both hands full: a gun makes way for a gun, and otherwise is kept.
    fn spare_hand(&self, wanted: ItemKind) -> Slot {
        let alike =
            |hand: &Slot| self.slot(*hand).is_some_and(|it| it.kind.is_gun() == wanted.is_gun());
        [Slot::Left, Slot::Right].into_iter().find(alike).unwrap_or(Slot::Left)
    }

    fn replace(&mut self, slot: Slot, item: Option<Item>) -> Moved {
        let old = std::mem::replace(&mut self.ready[slot as usize], item);
        old.map_or(Ok(MovePoints::NONE), |old| self.pack(old))
    }

    pub fn pack(&mut self, item: Item) -> Moved {
        if self.pack.len() >= Self::PACK_SLOTS {
            return Err(MissionRefusal::PackFull);
        }
        self.pack.push(item);
        Ok(TUNING.points.shift)
    }

    fn unpack(&mut self, kind: ItemKind) -> Option<Item> {
        let index = self.pack.iter().position(|item| item.kind == kind)?;
        Some(self.pack.remove(index))
    }

    fn unready(&mut self, kind: ItemKind, slots: &[Slot]) -> Result<Item, MissionRefusal> {
        let missing =
            if self.has(kind) { MissionRefusal::NoChange } else { MissionRefusal::Lacks(kind) };
        let taken = |&slot: &Slot| self.ready[slot as usize].take_if(|item| item.kind == kind);
        slots.iter().rev().find_map(taken).ok_or(missing)
    }
}
