//! Four ready slots and a pack. Each way of moving an item returns its cost in move points.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::mission::{Item, ItemKind, MissionRefusal, MovePoints, TUNING};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Slot {
    Head,
    Body,
    Right,
    Left,
}

impl Slot {
    const HANDS: [Self; 2] = [Self::Right, Self::Left];

    /// Returns where an item is worn, if it is armour.
    pub fn worn_on(kind: ItemKind) -> Option<Self> {
        let armour = kind.spec().armour.as_ref()?;
        Some(if armour.on_the_head { Self::Head } else { Self::Body })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    ready: [Option<Item>; 4],
    pack: Vec<Item>,
}

/// The move points that some handling of items takes, or why it cannot be done.
pub type HandlingCost = Result<MovePoints, MissionRefusal>;

impl Inventory {
    pub const PACK_SLOTS: usize = 6;

    /// Kits a unit out, readying what it can in the order given. Fails on the first item that
    /// does not fit.
    pub fn issue(kinds: impl IntoIterator<Item = ItemKind>) -> Result<Self, ItemKind> {
        let mut kit = Self::default();
        for kind in kinds {
            if let Some(slot) = kit.free_slot_for(kind) {
                kit.ready[slot as usize] = Some(kind.into());
            } else {
                kit.pack(kind.into()).map_err(|_| kind)?;
            }
        }
        Ok(kit)
    }

    /// Finds where an item could be readied without moving another, or spoiling the hold on a rifle.
    fn free_slot_for(&self, kind: ItemKind) -> Option<Slot> {
        if let Some(slot) = Slot::worn_on(kind) {
            return self.slot(slot).is_none().then_some(slot);
        }
        let spoils_a_rifle =
            self.held().any(|held| held.kind.is_two_handed() || kind.is_two_handed());
        if spoils_a_rifle || kind.is_gear() { None } else { self.free_hand() }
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

    /// Whether it holds a loud gun that can be fired as it is held.
    pub fn has_a_gun_ready(&self) -> bool {
        let works = |kind: ItemKind| !kind.is_two_handed() || self.free_hand().is_some();
        self.held().map(|item| item.kind).any(|kind| kind.is_loud_gun() && works(kind))
    }

    /// Lists each kind that it has once, in the order of the catalogue.
    pub fn kinds(&self) -> Vec<ItemKind> {
        let mut kinds: Vec<_> = self.all().map(|item| item.kind).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }

    pub fn is_bulky(&self) -> bool {
        self.worn().filter_map(|item| item.kind.spec().armour.as_ref()).any(|armour| armour.bulky)
    }

    /// Lists the kinds that it could throw.
    pub fn grenades(&self) -> Vec<ItemKind> {
        self.kinds().into_iter().filter(|kind| kind.thrown().is_some()).collect()
    }

    /// Gives up all but what is built in, and what `stays`.
    pub fn shed(&mut self, stays: impl Fn(ItemKind) -> bool) -> Vec<Item> {
        let is_loose = |item: &mut Item| !item.kind.spec().built_in && !stays(item.kind);
        let readied = self.ready.iter_mut().filter_map(|slot| slot.take_if(is_loose));
        readied.chain(self.pack.extract_if(.., is_loose)).collect()
    }

    pub fn weight(&self) -> i32 {
        self.all().map(|item| item.kind.spec().weight).sum()
    }

    pub fn free_hand(&self) -> Option<Slot> {
        Slot::HANDS.into_iter().find(|&hand| self.slot(hand).is_none())
    }

    /// Takes an item in and stows it, or keeps it in hand if the pack is full.
    pub fn take(&mut self, item: Item) -> HandlingCost {
        if Slot::worn_on(item.kind).is_some() && self.pack.len() < Self::PACK_SLOTS {
            self.pack(item)?;
            return Ok(MovePoints::NONE);
        }
        let (hand, freeing) = self.empty_a_hand()?;
        let stowing = self.pack(item).or_else(|_| self.replace(hand, Some(item)))?;
        Ok(freeing + stowing)
    }

    /// Takes an item in and readies it.
    pub fn equip(&mut self, item: Item) -> HandlingCost {
        let freeing = match Slot::worn_on(item.kind) {
            Some(_) => MovePoints::NONE,
            None => self.empty_a_hand()?.1,
        };
        Ok(freeing + self.install(item)?)
    }

    /// Brings an item that the unit already has to where it works.
    pub fn ready(&mut self, kind: ItemKind) -> HandlingCost {
        if let Some(item) = self.unpack(kind) {
            return Ok(TUNING.points.shift + self.install(item)?);
        }
        if !self.holds(kind) {
            return Err(self.why_not_found(kind));
        }
        if Slot::worn_on(kind).is_some() {
            let armour = self.unready(kind, &Slot::HANDS)?;
            Ok(TUNING.points.shift + self.install(armour)?)
        } else if kind.is_two_handed() && self.free_hand().is_none() {
            // Readying a rifle that is in hand means emptying the other hand.
            let rifle = self.unready(kind, &Slot::HANDS)?;
            self.install(rifle)
        } else {
            Err(MissionRefusal::NoChange)
        }
    }

    /// Gets an item into a hand for immediate use, disturbing as little as it can.
    pub fn draw(&mut self, kind: ItemKind) -> HandlingCost {
        if self.holds(kind) {
            return Ok(MovePoints::NONE);
        }
        let item = self.unpack(kind).ok_or(MissionRefusal::Lacks(kind))?;
        let hand = self.hand_for(kind);
        Ok(TUNING.points.shift + self.replace(hand, Some(item))?)
    }

    pub fn stow(&mut self, kind: ItemKind) -> HandlingCost {
        let item = self.unready(kind, Slot::VARIANTS)?;
        self.pack(item)
    }

    /// Gives an item up, to the floor or a cabinet. A spare goes before one that is in use.
    pub fn release(&mut self, kind: ItemKind) -> Result<(Item, MovePoints), MissionRefusal> {
        let is_worn = Slot::worn_on(kind).is_some();
        let is_packed = self.pack.iter().any(|item| item.kind == kind);
        let lacks_a_hand = !is_worn && self.free_hand().is_none();
        if !is_packed || (lacks_a_hand && self.holds(kind)) {
            return Ok((self.unready(kind, Slot::VARIANTS)?, MovePoints::NONE));
        }
        let item = self.unpack(kind).ok_or(MissionRefusal::Lacks(kind))?;
        let handling =
            if is_worn { MovePoints::NONE } else { self.empty_a_hand()?.1 + TUNING.points.shift };
        Ok((item, handling))
    }

    /// Uses up an item, from a hand if it is in one and otherwise from the pack.
    pub fn consume(&mut self, kind: ItemKind) {
        if self.unready(kind, &Slot::HANDS).is_err() {
            self.unpack(kind);
        }
    }

    /// Finds a free hand, and the cost of freeing it. If both are full one is emptied into the
    /// pack, and a weapon is the last to go.
    fn empty_a_hand(&mut self) -> Result<(Slot, MovePoints), MissionRefusal> {
        let worth = |&hand: &Slot| {
            self.slot(hand).map(|item| (item.kind.is_gun(), item.kind.spec().weapon.is_some()))
        };
        let hand = Slot::HANDS.into_iter().min_by_key(worth).unwrap_or(Slot::Left);
        let cost = self.replace(hand, None).map_err(|_| MissionRefusal::HandsFull)?;
        Ok((hand, cost))
    }

    fn install(&mut self, item: Item) -> HandlingCost {
        if let Some(slot) = Slot::worn_on(item.kind) {
            return self.replace(slot, Some(item));
        }
        if item.kind.is_two_handed() {
            return Ok(self.replace(Slot::Left, None)? + self.replace(Slot::Right, Some(item))?);
        }
        let holds_a_rifle =
            |hand: &Slot| self.slot(*hand).is_some_and(|held| held.kind.is_two_handed());
        // Another weapon takes the place of a rifle, which could not be fired beside it.
        let hand = match Slot::HANDS.into_iter().find(holds_a_rifle) {
            Some(hand) if item.kind.weapon().is_some() => hand,
            _ => self.hand_for(item.kind),
        };
        self.replace(hand, Some(item))
    }

    /// Chooses a free hand. If both are full, a gun makes way only for another gun.
    fn hand_for(&self, wanted: ItemKind) -> Slot {
        if let Some(hand) = self.free_hand() {
            return hand;
        }
        let holds_its_like = |hand: &Slot| {
            self.slot(*hand).is_some_and(|held| held.kind.is_gun() == wanted.is_gun())
        };
        [Slot::Left, Slot::Right].into_iter().find(holds_its_like).unwrap_or(Slot::Left)
    }

    /// Fills or empties a slot, and packs whatever was in it.
    fn replace(&mut self, slot: Slot, item: Option<Item>) -> HandlingCost {
        match std::mem::replace(&mut self.ready[slot as usize], item) {
            Some(old) => self.pack(old),
            None => Ok(MovePoints::NONE),
        }
    }

    pub fn pack(&mut self, item: Item) -> HandlingCost {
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

    /// Takes an item out of the last of some slots that has one.
    fn unready(&mut self, kind: ItemKind, slots: &[Slot]) -> Result<Item, MissionRefusal> {
        for &slot in slots.iter().rev() {
            if let Some(item) = self.ready[slot as usize].take_if(|item| item.kind == kind) {
                return Ok(item);
            }
        }
        Err(self.why_not_found(kind))
    }

    /// An item that is not where it was looked for is either missing, or already where it was to go.
    fn why_not_found(&self, kind: ItemKind) -> MissionRefusal {
        if self.has(kind) { MissionRefusal::NoChange } else { MissionRefusal::Lacks(kind) }
    }
}
