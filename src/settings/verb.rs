//! Everything that a key can mean, with its default keys and its line of help.

use enum_map::Enum;
use strum::{Display, EnumString, VariantArray};

use crate::{grid::Dir, terminal::Key};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Enum, EnumString, VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Verb {
    North,
    South,
    West,
    East,
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
    Next,
    Previous,
    Go,
    March,
    Attack,
    Actions,
    Look,
    Crouch,
    Sneak,
    Interact,
    Inventory,
    Take,
    Drop,
    Throw,
    Heal,
    Reload,
    Rest,
    Rally,
    Scan,
    Stimulant,
    Transform,
    Order,
    Overwatch,
    Vision,
    Exit,
    Undo,
    EndTurn,
    WatchAndEnd,
    Log,
    Briefing,
    Help,
    Confirm,
    Switch,
    Back,
    Quit,
    Hold,
    TakeAll,
    Overview,
    Place,
    Shoot,
    Finish,
    ZoomIn,
    ZoomOut,
    Unit1,
    Unit2,
    Unit3,
    Unit4,
    Unit5,
    Unit6,
    Unit7,
    Unit8,
    Unit9,
}

impl Verb {
    /// Returns the names of its default keys, with spaces between, and its line of help. The capitals
    /// that no verb has are used to jump to a square, so a new default should not be one of those.
    fn keys_and_help(self) -> (&'static str, &'static str) {
        match self {
            Self::North => ("Up k", "step north"),
            Self::South => ("Down j", "step south"),
            Self::West => ("Left h", "step west"),
            Self::East => ("Right l", "step east"),
            Self::NorthWest => ("Home y", "step north-west"),
            Self::NorthEast => ("PgUp u", "step north-east"),
            Self::SouthWest => ("End b", "step south-west"),
            Self::SouthEast => ("PgDn n", "step south-east"),
            Self::Next => ("Tab", "next unit, target or landmark"),
            Self::Previous => ("Shift-Tab", "the one before"),
            Self::Go => ("g", "go to a square: the letters shown jump to the likely ones"),
            Self::March => ("G", "lead the whole squad somewhere, or fall back with it"),
            Self::Attack => ("f", "attack, from here or from the best square in reach"),
            Self::Actions => ("a", "all that this unit can do, its cost, and why not"),
            Self::Look => ("x", "look at any square or unit"),
            Self::Crouch => ("c", "crouch or stand"),
            Self::Sneak => ("s", "sneak or run"),
            Self::Interact => {
                ("o", "use a door, cabinet, terminal or switch; untie or carry someone")
            }
            Self::Inventory => ("i", "inventory, and what is within reach"),
            Self::Take => (",", "pick up"),
            Self::Drop => ("d Del", "in a list: drop or delete"),
            Self::Throw => ("t", "throw a grenade, a flare or a decoy"),
            Self::Heal => ("H", "use a medikit"),
            Self::Reload => ("r", "reload"),
            Self::Rest => ("R", "rest, or recover from a stun"),
            Self::Rally => ("C", "call out to rally a friend"),
            Self::Scan => ("S", "use a scanner"),
            Self::Stimulant => ("I", "inject a stimulant"),
            Self::Transform => ("T", "lock a Juggernaut down as a turret, or unlock it"),
            Self::Order => ("p", "set the standing order for reactions"),
            Self::Overwatch => ("w", "overwatch"),
            Self::Vision => ("v", "shade where you would be noticed: now, then in their turn"),
            Self::Exit => (">", "lead the squad to the exit"),
            Self::Undo => ("z", "undo a step that showed nothing new"),
            Self::EndTurn => ("e", "end the turn"),
            Self::WatchAndEnd => ("E", "overwatch with all who can, and end the turn"),
            Self::Log => ("m Ctrl-P", "the whole log"),
            Self::Briefing => ("B", "the whole briefing"),
            Self::Help => ("? F1", "help"),
            Self::Confirm => ("Enter", "confirm"),
            Self::Switch => ("Space", "the other choice: kind of shot, fast cursor, wait, pause"),
            Self::Back => ("Esc", "back; from the map, the menu"),
            Self::Quit => ("Q", "save and quit (so does Ctrl-C)"),
            Self::Hold => (".", "hold until contact: ending the turn stops asking about this unit"),
            Self::TakeAll => (";", "take up all that is underfoot, as after being woken"),
            Self::Overview => ("O", "the whole site at a glance"),
            Self::Place => ("P", "set a mine, a breaching charge or a wedge"),
            Self::Shoot => ("X", "shoot a canister, glass or a relay"),
            Self::Finish => ("F", "on a tour, end a mission that is all clear"),
            Self::ZoomIn => ("+ =", "draw the map larger"),
            Self::ZoomOut => ("-", "draw the map smaller"),
            // The keys of Unit1 to Unit9 depend on the preset.
            _ => ("", "select that unit"),
        }
    }

    /// Returns the keys that it has in every preset.
    pub(super) fn default_keys(self) -> impl Iterator<Item = Key> {
        self.keys_and_help().0.split(' ').filter_map(|name| name.parse().ok())
    }

    /// Whether no menu can be worked without it, not even the one that would give it a key again.
    pub(super) fn is_essential(self) -> bool {
        matches!(self, Self::Confirm | Self::Back)
    }

    pub fn about(self) -> &'static str {
        self.keys_and_help().1
    }

    pub fn dir(self) -> Option<Dir> {
        Some(match self {
            Self::North => Dir::North,
            Self::South => Dir::South,
            Self::West => Dir::West,
            Self::East => Dir::East,
            Self::NorthWest => Dir::NorthWest,
            Self::NorthEast => Dir::NorthEast,
            Self::SouthWest => Dir::SouthWest,
            Self::SouthEast => Dir::SouthEast,
            _ => return None,
        })
    }

    pub fn unit_number(self) -> Option<u8> {
        (self as u8).checked_sub(Self::Unit1 as u8).map(|index| index + 1)
    }

    /// Returns which way it moves through a ring of choices.
    pub fn turn(self) -> Option<isize> {
        match self {
            Self::Next | Self::East | Self::South => Some(1),
            Self::Previous | Self::West | Self::North => Some(-1),
            _ => None,
        }
    }
}
