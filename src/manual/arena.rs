//! The rules of the arena. Key names go in double braces, and come from the key map.

use strum::VariantArray;

use super::table;
use crate::arena::{ARENA, Band, Goal, MAX_TOKENS, Square, Tree};

pub fn rules() -> String {
    [turns(), inertia(), fights()].concat()
}

fn turns() -> String {
    let goals = table(Goal::VARIANTS, |goal| (goal, goal.about()));
    format!(
        "# Turns\n\
         Units go one at a time: a move and an action, in either order.\n\
         {{confirm}}|move to the cursor, which shows any unit under it, or aim at whoever is there\n\
         {{attack}}, {{unit1}} to {{unit5}}|aim an action, with its odds and transforms shown first\n\
         {{vision}}|show where opponents can move and strike\n\
         {{look}}|all about the unit under the cursor\n\
         {{briefing}}|what each unit has done so far\n\
         {{go}}|auto: advance and attack, as the computer would\n\
         {{overwatch}}|hold, and pass turns until an opponent is within {threat}\n\
         {{undo}}|take a move back, before acting\n\
         {{end_turn}}|end the turn\n\
         # Winning\n\
         {goals}\
         After {quiet} rounds with no net loss of HP, the board shrinks each round.\n\
         # Teams\n\
         A unit holds 1 to {tokens} of its seat's tokens. Each buys a talent, and a talent needs its parent. \
         One that improves its parent changes that action, and adds none.\n",
        threat = ARENA.threat_range,
        quiet = ARENA.quiet_rounds,
        tokens = MAX_TOKENS,
    )
}

fn inertia() -> String {
    let band = |band: Band| {
        format!(
            "{band}, {}|{:+} aim, {:+} defence\n",
            band.span(),
            ARENA.aim[band],
            ARENA.defence[band]
        )
    };
    format!(
        "# HP and inertia\n\
         A unit has {hp} HP and moves {moves}, unless talents add to that, up to {most} HP. Moving, acting and being \
         attacked raise inertia, and a turn without moving lowers it by {decay}. Inertia and a base of \
         {pace} make its pace, which is how quickly its turns come. For a unit of 1 to 5 tokens that counts \
         {tempo}. From high up inertia adds 1 to a move, but many spells fail; at 0, moves are \
         shorter and turns later.\n\
         {bands}\
         A hampered unit may move but not act, and an incapacitated one loses its turn.\n",
        hp = ARENA.base_hp,
        most = ARENA.hp_cap,
        tempo = ARENA.tempo.map(|percent| format!("{percent}%")).join(", "),
        moves = ARENA.base_move,
        pace = ARENA.base_pace,
        decay = ARENA.inertia_decay,
        bands = [Band::Low, Band::Moderate, Band::High, Band::Maximum].map(band).concat(),
    )
}

fn fights() -> String {
    format!(
        "# Fights\n\
         Every talent on both sides adds a transform of (HP, inertia). They are summed, and clamped \
         once. Pushes, conditions and changes to the ground follow.\n\
         # The board\n\
         The digit on a square is its height, and none means {usual}. A unit climbs {climb} and \
         drops one more. Height blocks \
         shots, and lengthens a projectile's range downhill. Being pushed off a ledge or into \
         something hurts. Air talents blow on the moves of units nearby: the strongest wind from \
         friends counts, and the strongest from opponents.\n",
        usual = Square::USUAL_HEIGHT,
        climb = ARENA.base_climb,
    )
}

pub fn talents() -> String {
    let mut text = String::new();
    for tree in Tree::VARIANTS {
        text += &format!("# {tree}\n");
        for talent in tree.talents() {
            let needs =
                talent.parent().map_or_else(String::new, |parent| format!(" Needs {parent}."));
            text += &format!("{talent}|{}{needs}\n", talent.about());
        }
    }
    text
}
