//! This is the table of every command in text play. Parsing, routing, help and the menu all read it.
//!
//! A row gives a variant, whose name in lower case is the word that is typed. Any aliases follow, and
//! then the help, which is listed in the order of the rows. To add a command, add its row, and the
//! compiler will ask for the match arm that carries it out.

use super::{
    Help,
    Section::{
        Fighting, Friends, More, Moving, Orders, Questions, Site, Things, Together, Turns,
        UnitOrders, Unlisted,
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
            (MenuItem::CustomMission, "new, and then any of type, difficulty, size, squad, site, foe, twist, bonus, act, kit and seed"),
            (MenuItem::Club, "new with NAME, NAME"),
        ],
        Drills => &[(MenuItem::Drills, "drills")],
        Drill => &[(MenuItem::Drills, "drill NUMBER")],
        Tour => &[(MenuItem::Tour, "tour alone, or with any of tier, detachment, difficulty and seed")],
        Daily => &[(MenuItem::Daily, "daily")],

        Who | "club" => &[(MenuItem::Club, "who")],
        Watch => &[(MenuItem::Club, "watch NAME")],
        Boards => &[(MenuItem::Club, "boards alone, or dailies, tours, arena, recent or deaths")],
        Arena => &[
            (MenuItem::Arena, "arena, and then any of seats, sides, teams, size, tokens, goal, clock and seed"),
            (MenuItem::Club, "arena seats human, @NAME"),
        ],
        Matches => &[(MenuItem::Club, "matches")],
        Join => &[(MenuItem::Club, "join NUMBER"), (MenuItem::Club, "join NUMBER team NAME")],
        Decline => &[(MenuItem::Club, "decline NUMBER")],
        Claim => &[(MenuItem::Club, "claim NUMBER")],
        Rematch => &[(MenuItem::Club, "rematch alone, or with team NAME")],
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
        Replay => &[(MenuItem::Replays, "replay NAME"), (MenuItem::Club, "replay @NAME, or @NAME DATE")],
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
        Help | "?" => &[(MenuItem::Help, "help"), (MenuItem::Help, "help WORD")],
        Menu => &[(MenuItem::Help, "menu")],
        Abandon => &[(MenuItem::Abandon, "abandon"), (MenuItem::Abandon, "abandon tour")],
        Quit => &[(MenuItem::Quit, "quit")],
    }
}

commands! {
    /// These ask about a mission, and change nothing.
    pub enum MissionQuestion: Help {
        Status => help(Questions, "status", "tells you about the alarm, the squad, and who is in view"),
        Briefing => help(Questions, "briefing", "gives the story, the objectives and the exit"),
        Look => help(Questions, "look UNIT, or X Y", "tells all that you know about a unit or a square"),
        Around => help(Questions, "around UNIT", "lists what it can see, nearest first"),
        Watched => help(Questions, "watched UNIT", "lists the nearby squares where a guard would notice it"),
        Targets => help(Questions, "targets UNIT", "lists its attacks and their chances, from here or after moving"),
        Actions => help(Questions, "actions UNIT", "lists the commands that it can carry out now, with their costs"),
        Log => help(Questions, "log", "lists everything that has happened"),

        Crew => help(Together, "crew", "says who is playing, which troopers each has, and what they have marked"),

        Rooms => help(Site, "rooms", "lists each room, with what is in it and its doors"),
        Doors => help(Site, "doors", "lists the doors, nearest first"),
        Places => help(Site, "places UNIT", "suggests squares for it to go to"),
        Route => help(Site, "route UNIT PLACE", "describes the route there, with its doors, cost and dangers"),
        Map => help(Site, "map", "shows the site as rows of symbols"),
    }
}

commands! {
    /// These give orders in a mission.
    pub enum MissionVerb: Help {
        Step => help(Moving, "step UNIT DIRECTION, or X Y", "moves one square. A step into a door opens it, into a cabinet searches it, and into a hostage unties them"),
        Go => help(Moving, "go UNIT PLACE", "walks there by the safest route, until its action points run out or something happens"),
        March => help(Moving, "march PLACE, or X Y LEADER", "moves the whole squad, ending turns on the way, until something happens. With an enemy in sight, everyone goes as far as they can this turn, and may be attacked"),
        Hold => help(Moving, "hold UNIT", "makes it stay behind on a march, until an enemy appears"),
        Crouch => help(Moving, "crouch UNIT", "hides it behind furniture and steadies its aim, but slows it"),
        Stand => help(Moving, "stand UNIT", "stands up again"),
        Sneak => help(Moving, "sneak UNIT, or all", "makes it silent and hard to notice, but slower"),
        Run => help(Moving, "run UNIT, or all", "stops sneaking"),
        Undo => help(Moving, "undo", "takes back a move, if it revealed nothing new"),

        Open => help(Things, "open UNIT DIRECTION", "opens a door"),
        Close => help(Things, "close UNIT DIRECTION", "shuts a door"),
        Search => help(Things, "search UNIT DIRECTION", "opens a cabinet"),
        Hack => help(Things, "hack UNIT DIRECTION", "has a Technician hack a terminal, which shows every enemy and objective. It can also shut down a machine, or make a sentry gun fire on its owners"),
        Work => help(Things, "work UNIT DIRECTION", "uses a console or a light switch, works on a marked square, disables an alarm panel, opens a safe or destroys a relay"),
        Place => help(Things, "place UNIT ITEM DIRECTION", "sets a charge on a wall or a wedge under a door. With no direction, it sets a mine on its own square"),
        Take => help(Things, "take UNIT ITEM, or all", "picks up an item from its square or from an open cabinet, and puts it in the pack"),
        Equip => help(Things, "equip UNIT ITEM", "picks up an item, and holds or wears it"),
        Ready => help(Things, "ready UNIT ITEM", "holds or wears an item from the pack"),
        Stow => help(Things, "stow UNIT ITEM", "puts it in the pack"),
        Drop => help(Things, "drop UNIT ITEM", "leaves it on the floor"),
        Put => help(Things, "put UNIT ITEM DIRECTION", "leaves it in an open cabinet"),

        Attack => help(Fighting, "attack UNIT TARGET aimed, snap, melee, dread or shock", "attacks, once a turn. If you name no kind, it uses melee if it can, and otherwise shoots"),
        Throw => help(Fighting, "throw UNIT ITEM X Y", "throws a grenade, a flare or a decoy. A blast hurts friends too, and look X Y says which"),
        Shoot => help(Fighting, "shoot UNIT X Y", "shoots a canister, glass or a relay. It is loud, and cannot miss"),
        Order => help(Fighting, "order UNIT ask, aimed, snap, melee or hold", "sets how it reacts in the enemy's turn"),

        Heal => help(Friends, "heal UNIT OTHER", "uses a medikit on someone on the next square, and wakes them if they are unconscious. If you name nobody, it treats itself"),
        Rally => help(Friends, "rally UNIT OTHER", "raises the morale of a friend in sight"),
        Carry => help(Friends, "carry UNIT OTHER", "picks up an unconscious friend"),
        SetDown => help(Friends, "setdown UNIT", "puts that friend down"),
        Untie => help(Friends, "untie UNIT OTHER", "frees a hostage on the next square"),

        Overwatch => help(More, "overwatch UNIT", "ends its turn, and gives it a free, accurate attack in the enemy's turn"),
        Reload => help(More, "reload UNIT", "refills a shotgun"),
        Rest => help(More, "rest UNIT", "raises its morale"),
        Recover => help(More, "recover UNIT", "spends its turn ending a stun"),
        Scan => help(More, "scan UNIT", "uses a scanner, which shows everyone nearby, even through walls"),
        Inject => help(More, "inject UNIT", "takes a stimulant, for one more action point"),
        Transform => help(More, "transform UNIT", "locks a Juggernaut down as a turret, or unlocks it"),

        End => help(Turns, "end", "ends the turn. Anyone with action points left can still attack in the enemy's turn"),
        Finish => help(Turns, "finish", "on a tour, ends a mission once the job is done and no enemy is left. The unconscious come home too"),
        Watch => help(Turns, "watch", "puts all who can on overwatch, and ends the turn"),
        React => help(Turns, "react attack, wait or hold", "in the enemy's turn, attacks now, waits for a better shot, or does not fire this turn. Name a unit after attack, and only that one attacks"),

        Coach => help(Turns, "coach on, or off", "calls the coach, who gives one instruction at a time, or sends it away"),

        Mark => help(Together, "mark PHRASE PLACE", "marks a square for the others. The phrases are wait, go, cover, coming, come, enemy and help"),
        Hand => help(Together, "hand UNIT NAME", "gives one of your troopers to a friend"),
        TakeOver => help(Together, "takeover NAME", "takes the troopers of a friend who is away, or has kept you waiting for two minutes"),
        Rejoin => help(Together, "rejoin", "gets your troopers back from a friend who took them over"),
        Wait => help(Together, "wait", "answers when you have something to do, or after half a minute"),

        Invoke => help(Unlisted, "invoke UNIT X Y", "uses a power, which only an enemy can have"),
    }
}

commands! {
    /// These give orders in a match.
    pub enum ArenaVerb: Help {
        Move => help(UnitOrders, "move X Y", "moves it. It can move once a turn"),
        Use => help(UnitOrders, "use TALENT UNIT, or TALENT X Y", "uses one of its talents. It can act once a turn"),
        Advance | "auto" => help(UnitOrders, "advance", "lets the computer play this turn: it moves, attacks and ends it"),
        Hold => help(UnitOrders, "hold", "skips its turns until an opponent comes near enough to attack it"),
        End => help(UnitOrders, "end", "ends its turn"),
        Wait => help(UnitOrders, "wait", "in a shared match, answers when it is your move, or after half a minute"),
        Undo => help(UnitOrders, "undo", "takes back its move, if it has not acted"),
    }
}

commands! {
    /// These ask about a match, and change nothing.
    pub enum ArenaQuestion: Help {
        Status => help(Questions, "status", "gives every unit's square, health and talents"),
        Order => help(Questions, "order", "says who plays next"),
        Talents => help(Questions, "talents, or talents UNIT", "says what a unit's talents do"),
        Moves => help(Questions, "moves", "lists where it can move to, row by row"),
        Targets => help(Questions, "targets", "lists the actions that it can use from here, with their targets and chances"),
        Threats => help(Questions, "threats", "says who could attack it, and where it could move to be safe"),
        Preview => help(Questions, "preview TALENT UNIT, or TALENT X Y", "gives the range, damage, chances and effects of an action"),
        Look => help(Questions, "look UNIT, or X Y", "describes a unit, or the ground on a square"),
        Summary => help(Questions, "summary", "says how much damage each unit has dealt, taken and healed"),
        Map => help(Questions, "map", "shows the ground as rows of symbols: . open, \" brush, T tree, ~ water, # rock, ^ fire, x void"),
        Heights => help(Questions, "heights", "shows the same rows, with each square's height"),
        Log => help(Questions, "log", "lists everything that has happened"),
    }
}

commands! {
    /// These give orders between a tour's missions.
    pub enum TourVerb: Help {
        Promote => help(Orders, "promote TROOPER PERK", "takes one of the three perks that a promotion offers"),
        Offer => help(Orders, "offer NUMBER", "chooses the next mission. It can be changed until the launch"),
        Swap => help(Orders, "swap TROOPER TROOPER", "sends one who is waiting in place of one of the squad"),
        Give => help(Orders, "give TROOPER ITEM", "gives a trooper an item from storage"),
        Return => help(Orders, "return TROOPER ITEM", "puts that item back in storage"),
        Purchase => help(Orders, "purchase ITEM", "buys an item from the quartermaster. It goes to a trooper who can use it, or else into storage"),
        Buy => help(Orders, "buy ITEM, or TROOPER ITEM", "does the same as purchase, or buys an item for one trooper"),
        Hire => help(Orders, "hire", "hires the recruit who is on offer"),
        Rename => help(Orders, "rename TROOPER NAME", "gives a trooper another name"),
        Launch => help(Orders, "launch", "starts the mission, or the next stage of a stronghold. There is no going back"),
        Withdraw => help(Orders, "withdraw", "gives a stronghold up between two of its stages, which fails the mission"),
    }
}

commands! {
    /// These ask about a tour, and change nothing.
    pub enum TourQuestion: Help {
        Status => help(Questions, "status", "says how the tour stands, and what to do next"),
        Offers => help(Questions, "offers", "lists the missions that you can choose from"),
        Squad => help(Questions, "squad", "lists who is going, and what they carry"),
        Roster => help(Questions, "roster", "lists everyone who has served"),
        File | "look" => help(Questions, "file TROOPER", "gives a trooper's history, skills, items and perks"),
        Store => help(Questions, "store", "lists what you have, and what is for sale"),
        Quartermaster => help(Questions, "quartermaster", "does the same as store"),
        Debriefing => help(Questions, "debriefing", "says how the last mission went"),
        Briefing => help(Questions, "briefing", "gives the story of this part of the tour"),
        Report => help(Questions, "report", "tells the story of the whole tour, for you to share"),
        Log => help(Questions, "log", "lists everything that happened in the last mission"),
    }
}
