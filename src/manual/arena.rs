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
        "The Arena is the Cadre's holographic sparring hall. Two to four players each lead a team of \
         holograms, and everyone can see the whole board. Nothing here affects your troopers.\n\
         # Turns\n\
         Units take turns one at a time. On its turn, a unit can move once and use one action, in either order.\n\
         {{go}}|put the cursor on a good square to move to, and then move there\n\
         {{confirm}}|move to the cursor, or aim at the unit under it\n\
         {{actions}}|list everything that the unit can do\n\
         {{attack}}, {{unit1}} to {{unit5}}|aim an action; you see its chances and effects before you confirm\n\
         {{vision}}|show where opponents can move and attack\n\
         {{look}}|show the details of the unit under the cursor\n\
         {{briefing}}|show what each unit has done so far\n\
         {{auto}}|let the computer play this unit's turn\n\
         {{hold}}|wait, and skip turns until an opponent is within {threat} squares\n\
         {{undo}}|undo a move, if the unit has not acted yet\n\
         {{end_turn}}|end the turn\n\
         # Winning\n\
         {goals}\
         Round|As many turns as there are units. If the units lose no HP overall for {quiet} rounds, the \
         board starts to shrink each round.\n\
         # Teams\n\
         Player|A person or the computer, who leads one team. Players have the letters A to D, so B2 is \
         player B's second unit.\n\
         Side|Players on the same side are allies, and win together.\n\
         Token|What you spend to build a team. One token buys one talent.\n\
         Talent|An action, an upgrade or an automatic ability. A unit has 1 to {tokens} talents.\n\
         Tree|A family of talents, such as Sword or Fire. To buy a talent, a unit needs the one that it \
         branches from.\n\
         Upgrade|A talent that improves an action which the unit already has.\n\
         Role|A word that sums up a unit's talents, such as striker or helper.\n",
        threat = ARENA.threat_range,
        quiet = ARENA.quiet_rounds,
        tokens = MAX_TOKENS,
    )
}

fn inertia() -> String {
    let band = |band: Band| {
        format!(
            "Inertia {}|{band}: {:+} to hit, {:+} defence\n",
            band.span(),
            ARENA.aim[band],
            ARENA.defence[band]
        )
    };
    format!(
        "# A unit's numbers\n\
         HP|Health points. A unit has {hp}, and talents can raise that to {most}. At 0 it is defeated.\n\
         Move|How many squares a unit can move in a turn: {moves}, unless talents change it.\n\
         Defence|It is subtracted from an attacker's chance to hit.\n\
         Pace|How soon a unit's next turn comes. It is {pace} plus the unit's inertia, multiplied by {tempo} \
         for a unit with 1 to 5 talents.\n\
         Inertia|A number from 0 to {most_inertia}. Moving, acting and being attacked raise it. A turn without \
         moving lowers it by {decay}. With high inertia a unit gets its turns sooner and moves 1 square \
         further, but it misses more often and cannot use many spells. At 0, it moves less far and gets its \
         turns later.\n\
         {bands}\
         # Conditions\n\
         Condition|A harmful state that lasts until the end of the unit's next turn.\n\
         Hampered|The unit can move, but cannot act.\n\
         Incapacitated|The unit loses its turn.\n",
        most_inertia = Band::Maximum.span().high,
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
         Effect, best case|The change that one talent makes to a unit's HP and inertia. The preview shows it as a pair, for an attack that does all that it can: \
         (-2, +1) means 2 less HP and 1 more inertia. The effects of the attacker's and the target's talents \
         are added up and applied together. Pushes, conditions and changes to the ground come next.\n\
         Shot|An attack that hits the first unit in its path. It has more range when fired downhill.\n\
         Thrown attack|An attack that lands on the chosen square, over any units in between.\n\
         Push|A unit takes damage if it is pushed off a ledge or into something.\n\
         # The board\n\
         Height|The digit on a square. A square with no digit has height {usual}. In one step, a unit can \
         climb {climb} or drop {drop}. High ground blocks shots.\n\
         Wind|Some Air talents change how far nearby units can move. Only the strongest wind from a friend \
         and the strongest from an opponent count.\n\
         Void|What is left of the edges when the board shrinks. It damages units every round.\n",
        drop = ARENA.base_climb + 1,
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
                talent.parent().map_or_else(String::new, |parent| format!(" Buy {parent} first."));
            text += &format!("{talent}|{}{needs}\n", talent.about());
        }
    }
    text
}
