//! Leaderboards, watching and shared matches.

pub const TEXT: &str = "\
    Choose Club in the menu to see the other players, compare scores, or challenge someone.\n\
    Club|Everyone who plays on this server or computer.\n\
    Member|One player in the club.\n\
    Profile|One player's saves, results and settings. Each profile in the data folder is a member.\n\
    # Leaderboards\n\
    Leaderboard|A list of the members' best results. A game counts only if you could not reload it or \
    practise it first.\n\
    Dailies|Only your first try of each day counts.\n\
    Tours|Each difficulty tier has its own leaderboard. A tour does not count if it is Easy, or if you chose its seed.\n\
    Arena wins|A ranked match counts once every member has given an order and a unit has been hurt.\n\
    # Watching\n\
    Watcher|A member who is watching someone else play. A watcher sees what the player sees, from the moment \
    of joining.\n\
    You cannot watch a daily until you have finished your own. The bottom line of the screen shows how many \
    people are watching you. You can turn watchers off in Options.\n\
    # Shared matches\n\
    Shared match|An Arena match between members. It is kept when you disconnect, so you can play live or \
    take your turns whenever you like. The game tells you when it is your move. You cannot undo an order.\n\
    Challenge|An invitation to a shared match. The challenger chooses the board and the teams. To decline \
    or resign, open the match and abandon it.\n\
    Ranked match|A shared match with equal sides, the same team for everyone, and only members as players.\n\
    Friendly match|Any other shared match. It does not count on the leaderboards.";
