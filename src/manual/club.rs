//! Boards, watching and shared matches.

pub const TEXT: &str = "\
    The profiles that share a data folder, as on a server, are a club. It is in the menu.\n\
    # Boards\n\
    Only what cannot be reloaded or rehearsed is ranked.\n\
    Dailies|Your first try of each day.\n\
    Tours|By tier. Not an Easy one, nor one whose seed you chose.\n\
    Arena wins|Shared matches with even sides and one team for all, in which every member gave an order and someone was hurt.\n\
    # Watching\n\
    You see what the player sees, from the moment of joining. Nobody can watch a daily before finishing \
    their own. The bottom line counts your watchers, and Options turns them away.\n\
    # Shared matches\n\
    Challenge a member, and pick the board and the teams. The match outlives every connection, so it \
    can be played live or a move a day, and you are told when it is your move. An order cannot be taken \
    back. To decline or resign, open the match and abandon it.";
