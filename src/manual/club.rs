//! Leaderboards, watching and shared games.

pub const TEXT: &str = "\
    Choose Club in the menu to see the other players, compare scores, or play with someone.\n\
    Club|Everyone who plays on this server or computer.\n\
    Member|One player in the club.\n\
    Profile|One player's saves, results and settings. Each profile in the data folder is a member.\n\
    # Leaderboards\n\
    Leaderboard|A list of the members' best results. A game counts only if you could not reload it or \
    practise it first.\n\
    Dailies|Only your first try of each day counts.\n\
    Tours|Each difficulty tier has its own leaderboard. A tour does not count if it is Easy, or if you chose its seed.\n\
    Arena wins|A ranked match counts from the moment that everyone has accepted it.\n\
    # Watching\n\
    Watcher|A member who is watching someone else play. A watcher sees what the player sees, from the moment \
    of joining.\n\
    You cannot watch a daily until you have finished your own. The bottom line of the screen shows who \
    is watching you. You can turn watchers off in Options.\n\
    # Playing together\n\
    Invitation, decline|A co-op mission or a challenge waits in the Club until you accept or decline it. \
    Declining is neither a win nor a loss.\n\
    Co-op mission|Two to four members share one squad, and all move at the same time. The turn ends when \
    everyone has ended it. If a friend reveals a danger just before your order, the order is not carried out.\n\
    Mark a square|In a co-op mission, you can pin a set phrase such as Wait or Go now to a square, for the \
    others to see.\n\
    Hand over, take over|You can give a trooper to a friend. You can take over the troopers of a friend who is \
    away, or has kept you waiting for two minutes. They go back when their owner returns.\n\
    Shared match, challenge|An Arena match between members. The challenger chooses the board and the clock. Each \
    player brings a team, and sees the others only when everyone has chosen.\n\
    Clock, claim|The time for each unit's turn in a shared match: two minutes if it is live, or some days. When it \
    runs out, an opponent can claim the win.\n\
    Rematch|Another match between the same players, on the same terms and a new board.\n\
    Ranked match|A shared match with equal sides, and only members as players.\n\
    Friendly match|Any other shared match. It does not count on the leaderboards.";
