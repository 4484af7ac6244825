//! What the commands are, for help.

/// A heading, and its commands: how each is typed, and what it does.
pub type Section = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
pub const MISSION: &[Section] = &[
    ("Questions", &[
        ("status", "the alarm, the squad, and who is in view"),
        ("briefing", "the story, the objectives and the exit"),
        ("look UNIT, or X Y", "all that is known of a unit or a square"),
        ("around UNIT", "what it can see, nearest first"),
        ("watched UNIT", "where near it a guard would notice it"),
        ("targets UNIT", "its attacks and their odds, from here or after a move"),
        ("actions UNIT", "all that it can do now, as typed, and the cost"),
        ("log", "everything that has happened"),
    ]),
    ("The site", &[
        ("rooms", "each room, what is in it, and its ways out"),
        ("doors", "each door, nearest first"),
        ("places UNIT", "the squares that it is likely to want"),
        ("route UNIT PLACE", "the way, its doors, its cost and its dangers"),
        ("map", "the site as rows of symbols"),
    ]),
    ("Moving", &[
        ("step UNIT DIRECTION, or X Y", "one square. Into a door, cabinet or hostage, it opens, searches or unties"),
        ("go UNIT PLACE", "walks by the careful way, until its AP run out or something happens"),
        ("march PLACE, or X Y LEADER", "moves the whole squad, ending turns as needed, until contact. With an enemy in sight all run for the place, which may draw attacks"),
        ("hold UNIT", "leaves it out of marches until contact"),
        ("crouch UNIT", "hides it behind furniture and steadies its aim, but slows it"),
        ("stand UNIT", "ends a crouch"),
        ("sneak UNIT, or all", "makes it silent and hard to notice, but slower"),
        ("run UNIT, or all", "ends sneaking"),
        ("undo", "takes back a move that showed nothing new"),
    ]),
    ("Things", &[
        ("open UNIT DIRECTION", "opens a door"),
        ("close UNIT DIRECTION", "shuts a door"),
        ("search UNIT DIRECTION", "opens a cabinet"),
        ("hack UNIT DIRECTION", "at a terminal, shows a Technician every enemy and objective. It also shuts down a machine, or turns a sentry gun"),
        ("work UNIT DIRECTION", "flips a light switch, disables an alarm panel, opens a safe or wrecks a relay"),
        ("place UNIT ITEM DIRECTION", "sets a charge on a wall or a wedge under a door. With no direction, a mine underfoot"),
        ("take UNIT ITEM, or all", "packs what is underfoot or in an open cabinet"),
        ("equip UNIT ITEM", "takes it, and wears or wields it"),
        ("ready UNIT ITEM", "wears or wields something from the pack"),
        ("stow UNIT ITEM", "puts it in the pack"),
        ("drop UNIT ITEM", "leaves it on the floor"),
        ("put UNIT ITEM DIRECTION", "leaves it in an open cabinet"),
    ]),
    ("Fighting", &[
        ("attack UNIT TARGET aimed, snap, melee, dread or shock", "one attack a turn. With no kind named, it is a takedown or a cut if there is one"),
        ("throw UNIT ITEM X Y", "throws a grenade, a flare or a decoy. A blast takes in friends too"),
        ("shoot UNIT X Y", "a sure, loud shot at a canister, glass or a relay"),
        ("order UNIT ask, aimed, snap, melee or hold", "what it does with an opportunity attack"),
    ]),
    ("Friends", &[
        ("heal UNIT OTHER", "uses a medikit on a neighbour, and wakes the unconscious. With no other named, it treats itself"),
        ("rally UNIT OTHER", "raises the morale of a friend in sight"),
        ("carry UNIT OTHER", "shoulders an unconscious friend"),
        ("setdown UNIT", "puts that friend down"),
        ("untie UNIT OTHER", "frees a hostage alongside"),
    ]),
    ("More", &[
        ("overwatch UNIT", "ends its turn, for a good reaction in the enemy's"),
        ("reload UNIT", "refills a shotgun"),
        ("rest UNIT", "raises its morale"),
        ("recover UNIT", "spends its turn ending a stun"),
        ("scan UNIT", "marks those nearby through walls, with a scanner"),
        ("inject UNIT", "takes a stimulant, for one more AP"),
        ("transform UNIT", "locks a Juggernaut down as a turret, or unlocks it"),
    ]),
    ("Turns", &[
        ("end", "ends the turn. AP left over pay for opportunity attacks"),
        ("finish", "on a tour, ends a mission once the job is done and no enemy is left. The fallen come home"),
        ("watch", "puts all who can on overwatch, and ends the turn"),
        ("react attack, wait or hold", "in the enemy's turn, attacks now, waits for better odds, or holds fire for the turn. A unit after attack does it alone"),
    ]),
];

#[rustfmt::skip]
pub const ARENA: &[Section] = &[
    ("Orders for the unit whose turn it is", &[
        ("move X Y", "its one move of the turn"),
        ("use TALENT UNIT, or TALENT X Y", "its one action of the turn"),
        ("advance", "lets the computer play this turn: it moves, attacks and ends it"),
        ("hold", "passes its turns until it is threatened"),
        ("end", "ends its turn"),
        ("wait", "in a shared match, answers when it is your move, or after half a minute"),
        ("undo", "takes back its move, if it has not acted"),
    ]),
    ("Questions", &[
        ("status", "every unit's place, HP and talents"),
        ("order", "who plays next"),
        ("talents, or talents UNIT", "what a unit's talents do"),
        ("moves", "where it can move to, row by row"),
        ("targets", "what it can use on whom from here, and the odds"),
        ("threats", "who could strike it, and where it could move out of reach"),
        ("preview TALENT UNIT, or TALENT X Y", "the range, damage and chances of an action, and its transforms"),
        ("look UNIT, or X Y", "a unit, and the ground of a square"),
        ("summary", "what each unit has dealt, taken and healed"),
        ("map", "the ground as rows of symbols: . open, \" brush, T tree, ~ water, # rock, ^ fire, x void"),
        ("heights", "the same rows, with each square's height"),
        ("log", "everything that has happened"),
    ]),
];

#[rustfmt::skip]
pub const TOUR: &[Section] = &[
    ("Orders", &[
        ("promote TROOPER PERK", "takes one of the three perks that a promotion offers"),
        ("offer NUMBER", "chooses the next mission. It can be changed until the launch"),
        ("swap TROOPER TROOPER", "sends one who is waiting in place of one of the squad"),
        ("give TROOPER ITEM", "draws something from the store, besides the class's kit"),
        ("return TROOPER ITEM", "puts it back"),
        ("purchase ITEM", "from the quartermaster. It goes to whoever it would help, or else to the store"),
        ("buy ITEM, or TROOPER ITEM", "the same, or buys one for that trooper"),
        ("hire", "takes on the quartermaster's recruit"),
        ("rename TROOPER NAME", "gives a trooper another name"),
        ("launch", "starts the mission. There is no going back"),
    ]),
    ("Questions", &[
        ("status", "how the tour stands, and what is to be done next"),
        ("offers", "the missions to choose from"),
        ("squad", "who is going, and with what"),
        ("roster", "everyone who has served"),
        ("file TROOPER", "a trooper's past, training, kit and perks"),
        ("store", "what you have, and what is for sale"),
        ("quartermaster", "the same"),
        ("debriefing", "how the last mission went"),
        ("briefing", "the story of this front"),
        ("report", "the whole tour, to share"),
        ("log", "everything that happened in the last mission"),
    ]),
];

/// A line for each section.
pub fn outline(sections: &[Section]) -> impl Iterator<Item = String> {
    sections.iter().map(|(heading, commands)| {
        let typed: Vec<_> = commands.iter().map(|&(typed, _)| typed).collect();
        format!("{heading}: {}.", typed.join("; "))
    })
}

/// How the command that starts with this word is typed, and what it does.
pub fn explain(sections: &[Section], word: &str) -> Option<String> {
    let mut commands = sections.iter().flat_map(|(_, commands)| *commands);
    let (typed, does) = commands.find(|(typed, _)| typed.split([' ', ',']).next() == Some(word))?;
    Some(format!("{typed}: {does}."))
}
