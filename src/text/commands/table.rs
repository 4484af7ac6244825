//! This is the table of every command in text play. Parsing, routing, help and the menu all read it.
//!
//! A row gives a variant, whose name in lower case is the word that is typed. Any aliases follow, and
//! then the help, which is listed in the order of the rows. To add a command, add its row, and the
//! compiler will ask for the match arm that carries it out.

use super::{
    Help,
    Section::{
        Fighting, Friends, More, Moving, Orders, Questions, Site, Things, Turns, UnitOrders,
        Unlisted,
    },
    help,
};
use crate::request::MenuItem;

commands! {
    /// These are understood in every game. Each is listed under the items of the main menu that it
    /// stands for.
    pub enum MenuCommand: &'static [(MenuItem, &'static str)] {
        Resume => &[(MenuItem::Resume, "resume mission, arena, tour or daily")],
        New => &[
            (MenuItem::RandomMission, "new"),
            (MenuItem::CustomMission, "new with any of type, difficulty, size, squad, site, foe, twist, bonus, act, kit and seed"),
        ],
        Drills => &[(MenuItem::Drills, "drills")],
        Drill => &[(MenuItem::Drills, "drill NUMBER")],
        Tour => &[(MenuItem::Tour, "tour alone, or with any of tier, detachment, difficulty and seed")],
        Daily => &[(MenuItem::Daily, "daily")],

        Who | "club" => &[(MenuItem::Club, "who")],
        Watch => &[(MenuItem::Club, "watch NAME")],
        Boards => &[(MenuItem::Club, "boards alone, or dailies, tours, arena, recent or deaths")],
        Arena => &[
            (MenuItem::Arena, "arena with any of seats, sides, teams, size, tokens, goal and seed"),
            (MenuItem::Club, "arena seats human, @NAME"),
        ],
        Matches => &[(MenuItem::Club, "matches")],
        Join => &[(MenuItem::Club, "join NUMBER")],
        Resign => &[(MenuItem::Club, "resign")],

        Teams => &[(MenuItem::Arena, "teams")],
        Build => &[(MenuItem::Arena, "build NAME, or NAME from TEAM")],
        Buy => &[(MenuItem::Arena, "buy UNIT TALENT")],
        Sell => &[(MenuItem::Arena, "sell UNIT TALENT")],
        Copy => &[(MenuItem::Arena, "copy UNIT")],
        Remove => &[(MenuItem::Arena, "remove UNIT")],
        Name => &[(MenuItem::Arena, "name UNIT NAME")],

        Save => &[(MenuItem::Save, "save NAME")],
        Saves => &[(MenuItem::Load, "saves")],
        Load => &[(MenuItem::Load, "load NAME")],
        Replays => &[(MenuItem::Replays, "replays")],
        Replay => &[(MenuItem::Replays, "replay NAME")],
        Delete => &[
            (MenuItem::Arena, "delete team NAME"),
            (MenuItem::Load, "delete save NAME"),
            (MenuItem::Replays, "delete replay NAME"),
        ],
        Scores | "record" => &[(MenuItem::Record, "scores")],
        Memorial => &[(MenuItem::Memorial, "memorial")],

        Options | "option" | "set" => &[
            (MenuItem::Options, "options"),
            (MenuItem::Options, "options NAME VALUE"),
            (MenuItem::Options, "options keys VERB"),
            (MenuItem::Options, "options keys VERB KEY, or VERB default"),
        ],
        Help | "?" => &[(MenuItem::Help, "help"), (MenuItem::Help, "help TOPIC, or COMMAND")],
        Menu => &[(MenuItem::Help, "menu")],
        Abandon => &[(MenuItem::Abandon, "abandon"), (MenuItem::Abandon, "abandon tour")],
        Quit => &[(MenuItem::Quit, "quit")],
    }
}

commands! {
    /// These ask about a mission, and change nothing.
    pub enum MissionQuestion: Help {
        Status => help(Questions, "status", "the alarm, the squad, and who is in view"),
        Briefing => help(Questions, "briefing", "the story, the objectives and the exit"),
        Look => help(Questions, "look UNIT, or X Y", "all that is known of a unit or a square"),
        Around => help(Questions, "around UNIT", "what it can see, nearest first"),
        Watched => help(Questions, "watched UNIT", "where near it a guard would notice it"),
        Targets => help(Questions, "targets UNIT", "its attacks and their odds, from here or after a move"),
        Actions => help(Questions, "actions UNIT", "all that it can do now, as typed, and the cost"),
        Log => help(Questions, "log", "everything that has happened"),

        Rooms => help(Site, "rooms", "each room, what is in it, and its ways out"),
        Doors => help(Site, "doors", "each door, nearest first"),
        Places => help(Site, "places UNIT", "the squares that it is likely to want"),
        Route => help(Site, "route UNIT PLACE", "the way, its doors, its cost and its dangers"),
        Map => help(Site, "map", "the site as rows of symbols"),
    }
}

commands! {
    /// These give orders in a mission.
    pub enum MissionVerb: Help {
        Step => help(Moving, "step UNIT DIRECTION, or X Y", "one square. Into a door, cabinet or hostage, it opens, searches or unties"),
        Go => help(Moving, "go UNIT PLACE", "walks by the careful way, until its AP run out or something happens"),
        March => help(Moving, "march PLACE, or X Y LEADER", "moves the whole squad, ending turns as needed, until contact. With an enemy in sight all run for the place, which may draw attacks"),
        Hold => help(Moving, "hold UNIT", "leaves it out of marches until contact"),
        Crouch => help(Moving, "crouch UNIT", "hides it behind furniture and steadies its aim, but slows it"),
        Stand => help(Moving, "stand UNIT", "ends a crouch"),
        Sneak => help(Moving, "sneak UNIT, or all", "makes it silent and hard to notice, but slower"),
        Run => help(Moving, "run UNIT, or all", "ends sneaking"),
        Undo => help(Moving, "undo", "takes back a move that showed nothing new"),

        Open => help(Things, "open UNIT DIRECTION", "opens a door"),
        Close => help(Things, "close UNIT DIRECTION", "shuts a door"),
        Search => help(Things, "search UNIT DIRECTION", "opens a cabinet"),
        Hack => help(Things, "hack UNIT DIRECTION", "at a terminal, shows a Technician every enemy and objective. It also shuts down a machine, or turns a sentry gun"),
        Work => help(Things, "work UNIT DIRECTION", "works a console or a square that is marked for work, flips a light switch, disables an alarm panel, opens a safe or wrecks a relay"),
        Place => help(Things, "place UNIT ITEM DIRECTION", "sets a charge on a wall or a wedge under a door. With no direction, a mine underfoot"),
        Take => help(Things, "take UNIT ITEM, or all", "packs what is underfoot or in an open cabinet"),
        Equip => help(Things, "equip UNIT ITEM", "takes it, and wears or wields it"),
        Ready => help(Things, "ready UNIT ITEM", "wears or wields something from the pack"),
        Stow => help(Things, "stow UNIT ITEM", "puts it in the pack"),
        Drop => help(Things, "drop UNIT ITEM", "leaves it on the floor"),
        Put => help(Things, "put UNIT ITEM DIRECTION", "leaves it in an open cabinet"),

        Attack => help(Fighting, "attack UNIT TARGET aimed, snap, melee, dread or shock", "one attack a turn. With no kind named, it is a takedown or a cut if there is one"),
        Throw => help(Fighting, "throw UNIT ITEM X Y", "throws a grenade, a flare or a decoy. A blast takes in friends too"),
        Shoot => help(Fighting, "shoot UNIT X Y", "a sure, loud shot at a canister, glass or a relay"),
        Order => help(Fighting, "order UNIT ask, aimed, snap, melee or hold", "what it does with an opportunity attack"),

        Heal => help(Friends, "heal UNIT OTHER", "uses a medikit on a neighbour, and wakes the unconscious. With no other named, it treats itself"),
        Rally => help(Friends, "rally UNIT OTHER", "raises the morale of a friend in sight"),
        Carry => help(Friends, "carry UNIT OTHER", "shoulders an unconscious friend"),
        SetDown => help(Friends, "setdown UNIT", "puts that friend down"),
        Untie => help(Friends, "untie UNIT OTHER", "frees a hostage alongside"),

        Overwatch => help(More, "overwatch UNIT", "ends its turn, for a good reaction in the enemy's"),
        Reload => help(More, "reload UNIT", "refills a shotgun"),
        Rest => help(More, "rest UNIT", "raises its morale"),
        Recover => help(More, "recover UNIT", "spends its turn ending a stun"),
        Scan => help(More, "scan UNIT", "marks those nearby through walls, with a scanner"),
        Inject => help(More, "inject UNIT", "takes a stimulant, for one more AP"),
        Transform => help(More, "transform UNIT", "locks a Juggernaut down as a turret, or unlocks it"),

        End => help(Turns, "end", "ends the turn. AP left over pay for opportunity attacks"),
        Finish => help(Turns, "finish", "on a tour, ends a mission once the job is done and no enemy is left. The fallen come home"),
        Watch => help(Turns, "watch", "puts all who can on overwatch, and ends the turn"),
        React => help(Turns, "react attack, wait or hold", "in the enemy's turn, attacks now, waits for better odds, or holds fire for the turn. A unit after attack does it alone"),

        Invoke => help(Unlisted, "invoke UNIT X Y", "uses a power, which only an enemy can have"),
    }
}

commands! {
    /// These give orders in a match.
    pub enum ArenaVerb: Help {
        Move => help(UnitOrders, "move X Y", "its one move of the turn"),
        Use => help(UnitOrders, "use TALENT UNIT, or TALENT X Y", "its one action of the turn"),
        Advance | "auto" => help(UnitOrders, "advance", "lets the computer play this turn: it moves, attacks and ends it"),
        Hold => help(UnitOrders, "hold", "passes its turns until it is threatened"),
        End => help(UnitOrders, "end", "ends its turn"),
        Wait => help(UnitOrders, "wait", "in a shared match, answers when it is your move, or after half a minute"),
        Undo => help(UnitOrders, "undo", "takes back its move, if it has not acted"),
    }
}

commands! {
    /// These ask about a match, and change nothing.
    pub enum ArenaQuestion: Help {
        Status => help(Questions, "status", "every unit's place, HP and talents"),
        Order => help(Questions, "order", "who plays next"),
        Talents => help(Questions, "talents, or talents UNIT", "what a unit's talents do"),
        Moves => help(Questions, "moves", "where it can move to, row by row"),
        Targets => help(Questions, "targets", "what it can use on whom from here, and the odds"),
        Threats => help(Questions, "threats", "who could strike it, and where it could move out of reach"),
        Preview => help(Questions, "preview TALENT UNIT, or TALENT X Y", "the range, damage and chances of an action, and its transforms"),
        Look => help(Questions, "look UNIT, or X Y", "a unit, and the ground of a square"),
        Summary => help(Questions, "summary", "what each unit has dealt, taken and healed"),
        Map => help(Questions, "map", "the ground as rows of symbols: . open, \" brush, T tree, ~ water, # rock, ^ fire, x void"),
        Heights => help(Questions, "heights", "the same rows, with each square's height"),
        Log => help(Questions, "log", "everything that has happened"),
    }
}

commands! {
    /// These give orders between a tour's missions.
    pub enum TourVerb: Help {
        Promote => help(Orders, "promote TROOPER PERK", "takes one of the three perks that a promotion offers"),
        Offer => help(Orders, "offer NUMBER", "chooses the next mission. It can be changed until the launch"),
        Swap => help(Orders, "swap TROOPER TROOPER", "sends one who is waiting in place of one of the squad"),
        Give => help(Orders, "give TROOPER ITEM", "draws something from the store, besides the class's kit"),
        Return => help(Orders, "return TROOPER ITEM", "puts it back"),
        Purchase => help(Orders, "purchase ITEM", "from the quartermaster. It goes to whoever it would help, or else to the store"),
        Buy => help(Orders, "buy ITEM, or TROOPER ITEM", "the same, or buys one for that trooper"),
        Hire => help(Orders, "hire", "takes on the quartermaster's recruit"),
        Rename => help(Orders, "rename TROOPER NAME", "gives a trooper another name"),
        Launch => help(Orders, "launch", "starts the mission. There is no going back"),
    }
}

commands! {
    /// These ask about a tour, and change nothing.
    pub enum TourQuestion: Help {
        Status => help(Questions, "status", "how the tour stands, and what is to be done next"),
        Offers => help(Questions, "offers", "the missions to choose from"),
        Squad => help(Questions, "squad", "who is going, and with what"),
        Roster => help(Questions, "roster", "everyone who has served"),
        File | "look" => help(Questions, "file TROOPER", "a trooper's past, training, kit and perks"),
        Store => help(Questions, "store", "what you have, and what is for sale"),
        Quartermaster => help(Questions, "quartermaster", "the same"),
        Debriefing => help(Questions, "debriefing", "how the last mission went"),
        Briefing => help(Questions, "briefing", "the story of this front"),
        Report => help(Questions, "report", "the whole tour, to share"),
        Log => help(Questions, "log", "everything that happened in the last mission"),
    }
}
