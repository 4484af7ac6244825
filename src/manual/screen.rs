//! The words on a mission's screen, and the statuses that a unit can have.

use strum::VariantArray;

use super::table;
use crate::{mission::Status, plain::capitalised};

pub fn text() -> String {
    format!(
        "# Words on the screen\n\
         Coach|It gives one instruction at a time, in any mission. {{coach}} calls it, or sends it away.\n\
         Hint|A hint explains something the first time that you meet it. Options can turn hints off.\n\
         Briefing, objective|The briefing says what you must do. A ticked objective is done.\n\
         Bonus objective, bonus|You can win without it, but it adds to your score.\n\
         Log|This lists what has happened. {{log}} shows all of it.\n\
         Turn, enemy turn|All your troopers act, in any order, and then all the enemies do.\n\
         Trooper, squad|The squad is the troopers whom you command. Each has a number.\n\
         Enemy, guard|Each enemy has a letter, which it is given when you first see it.\n\
         Target|This is the enemy whom you must kill or knock out in an Assassination.\n\
         Health, wounds|At 0 health, a unit dies. Bad wounds also cost action points.\n\
         Low morale|A frightened trooper has fewer action points. Resting or being rallied raises morale.\n\
         Action points (AP)|They pay for steps and attacks, and come back each turn. A full circle is a point \
         that is left, and an empty one has been spent.\n\
         Limit (1 to 5)|Whatever is added or taken away, a trooper starts a turn with 1 to 5 action points.\n\
         Has attacked this turn|The trooper cannot choose to attack again until the next turn.\n\
         Reacts|This is the trooper's standing order, which says what they do in the enemy's turn. \
         {{order}} changes it.\n\
         Steps left|This is how far the trooper can still walk this turn, if they do nothing else. \
         A diagonal step, a door or rough ground uses up more than one.\n\
         Diagonal keys, yubn|{{north_west}}, {{north_east}}, {{south_west}} and {{south_east}} step diagonally, and so \
         do the letters on the bottom line.\n\
         Shaded squares, red floor|While a trooper sneaks, the squares where a guard would notice them are \
         shaded. {{vision}} shows them at any time.\n\
         Twist|This is one thing about a mission that is unusual, such as darkness. The briefing names it.\n\
         Pack, worn, load|An item in the pack does nothing until it is equipped. Armour is worn. Load is the \
         weight of everything that a trooper carries.\n\
         Rank|A trooper of higher rank has better skills.\n\
         In sight, to hit, no shot|This lists the enemies that anyone in the squad can see, with the selected \
         trooper's chance to hit each from where they stand.\n\
         Last seen|An enemy was here when it went out of view. It may have moved since.\n\
         Down, unconscious, knocked out|The unit can do nothing until a medikit wakes it.\n\
         Dead|The unit has no health left, and cannot be woken.\n\
         Carried|A friend is carrying this unconscious trooper.\n\
         Left|The unit has gone out by the exit, and cannot come back.\n\
         Watch|The trooper is on overwatch, ready to shoot first in the enemy's turn.\n\
         Hold, waits|The unit stays where it is when you move the whole squad, until an enemy appears.\n\
         March, move squad|{{march}} moves everyone toward one square, and ends turns on the way. It stops \
         as soon as anything happens.\n\
         Undo|{{undo}} takes back a step, unless that step revealed something new.\n\
         All clear|On a tour, the job is done and no enemy is left, so you can finish the mission at once.\n\
         # The key to the map\n\
         Key|This names the signs that are on the map now. The Map page of help shows all of them.\n\
         Go and attack, can reach|The trooper can walk to any shaded square this turn. On the brighter \
         ones, they will still have an action point to attack with.\n\
         Type to pick|Type this letter to put the cursor on its square.\n\
         Route|The trooper will walk this way.\n\
         Coach points|The coach's instruction is about this square.\n\
         Enemy sees, you are seen|An enemy would notice you on this square.\n\
         Enemy will see|An enemy would notice you on this square in its own turn.\n\
         Line of fire|The shot passes through these squares.\n\
         In range|The trooper can throw this far.\n\
         Will be hit|An attack or a blast is about to land on this square.\n\
         Guard goes here|The guard will stand here after its turn, and face the way of the arrow.\n\
         Guard heard, hostage heard|A trooper who listened at a door has heard someone here.\n\
         A noise|A sound came from near this square.\n\
         On scanner|A scanner has found someone on this square.\n\
         Enemy nearby|Command reports an enemy near this square.\n\
         Enemies coming|Enemies will come through this door in their next turn.\n\
         Enemies enter|Reinforcements will enter here in the enemy's next turn.\n\
         Objective near|The hostage or the target is near this square.\n\
         May hold card|A data card may be in this cabinet. Step into it to search it.\n\
         Work here|A trooper has to work on this square. Step into it.\n\
         Your mine|You have set a mine on this square.\n\
         Weapon, armour, item|Something is lying here. Stand on it, and pick it up with {{take}}.\n\
         On a body|Someone who is dead or unconscious lies under this unit.\n\
         # Statuses\n\
         {statuses}",
        statuses =
            table(Status::VARIANTS, |status| (capitalised(&status.to_string()), status.about())),
    )
}
