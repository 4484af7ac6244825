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
    Search,
    Coach,
    Mark,
    Crew,
    /// Only the Arena has this, so its keys can be those of another verb in a mission.
    Auto,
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
    /// Returns the names of its default keys, with spaces between, and its line of help.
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
            Self::Next => ("Tab", "choose the next trooper, target or place"),
            Self::Previous => ("Shift-Tab", "choose the previous one"),
            Self::Go => {
                ("g", "go to a square. Type a letter that is shown on the map to pick that square")
            }
            Self::March => ("G", "move the whole squad to a square"),
            Self::Attack => ("f", "attack, walking to a better square first if need be"),
            Self::Actions => ("a", "list every action, with its cost"),
            Self::Look => ("x", "look at any square or unit"),
            Self::Crouch => ("c", "crouch, or stand up"),
            Self::Sneak => ("s", "start or stop sneaking"),
            Self::Interact => {
                ("o", "use a door, cabinet, terminal or switch; untie or carry someone")
            }
            Self::Inventory => ("i", "open the inventory, which also lists items within reach"),
            Self::Take => (",", "pick up an item"),
            Self::Drop => ("d Del", "in a list, drop or delete the chosen thing"),
            Self::Throw => ("t", "throw a grenade, a flare or a decoy"),
            Self::Heal => ("H", "use a medikit"),
            Self::Reload => ("r", "reload a shotgun"),
            Self::Rest => ("R", "rest to regain morale, or recover from being stunned"),
            Self::Rally => ("C", "rally a friend, to raise their morale"),
            Self::Scan => ("S", "use a scanner"),
            Self::Stimulant => ("I", "inject a stimulant"),
            Self::Transform => ("T", "lock a Juggernaut down as a turret, or unlock it"),
            Self::Order => ("p", "choose how this trooper reacts in the enemy's turn"),
            Self::Overwatch => {
                ("w", "go on overwatch: end this trooper's turn, ready to shoot first")
            }
            Self::Vision => (
                "v",
                "show where the enemy would notice you. Press it again for the enemy's next turn",
            ),
            Self::Exit => (">", "lead the squad to the exit"),
            Self::Undo => ("z", "undo a step, if it revealed nothing new"),
            Self::EndTurn => ("e", "end the turn"),
            Self::WatchAndEnd => ("E", "put everyone on overwatch, and end the turn"),
            Self::Log => ("m Ctrl-P", "read the whole log"),
            Self::Briefing => ("B", "read the whole briefing"),
            Self::Help => ("? F1", "open help, at the entry for whatever is under the cursor"),
            Self::Confirm => ("Enter", "confirm"),
            Self::Switch => (
                "Space",
                "switch to the other choice, such as another kind of attack or a faster cursor",
            ),
            Self::Back => ("Esc", "go back. On the map, it opens the menu"),
            Self::Quit => ("Q", "save and quit. Ctrl-C does the same"),
            Self::Hold => (".", "hold: this unit waits where it is until an enemy appears"),
            Self::TakeAll => (";", "pick up everything on this square"),
            Self::Overview => ("O", "show the whole site at once"),
            Self::Place => ("P", "set a mine, a breaching charge or a wedge"),
            Self::Shoot => ("X", "shoot a canister, glass or a relay"),
            Self::Finish => {
                ("F", "on a tour, finish the mission once the job is done and no enemy is left")
            }
            Self::ZoomIn => ("+ =", "draw the map larger"),
            Self::ZoomOut => ("-", "draw the map smaller"),
            Self::Search => ("/", "search all of help"),
            Self::Coach => ("Backspace", "send the coach away, or call it"),
            Self::Mark => ("M", "in a co-op mission, mark a square for the others"),
            Self::Crew => {
                ("W", "in a co-op mission, see who is playing, and hand over or take over troopers")
            }
            Self::Auto => ("A", "in the Arena, let the computer play this unit's turn"),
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

    /// Returns the verb that selects the unit with this number, if there is one.
    pub fn selecting(number: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|verb| verb.unit_number() == Some(number))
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
