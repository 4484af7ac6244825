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
         Bonus objective|You can win without it, but it adds to your score.\n\
         Log|This lists what has happened. {{log}} shows all of it.\n\
         Turn|All your troopers act, in any order, and then all the enemies do.\n\
         Trooper, squad|The squad is the troopers whom you command. Each has a number.\n\
         Enemy, guard|Each enemy has a letter, which it is given when you first see it.\n\
         Target|This is the enemy whom you must kill or knock out in an Assassination.\n\
         Health|At 0 health, a unit dies. Bad wounds also cost action points.\n\
         Action points (AP)|They pay for steps and attacks, and come back each turn. A full circle is a point \
         that is left, and an empty one has been spent.\n\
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
         Hold, waits|The unit stays where it is when you move the whole squad, until an enemy appears.\n\
         March, move squad|{{march}} moves everyone toward one square, and ends turns on the way. It stops \
         as soon as anything happens.\n\
         Undo|{{undo}} takes back a step, unless that step revealed something new.\n\
         All clear|On a tour, the job is done and no enemy is left, so you can finish the mission at once.\n\
         # Statuses\n\
         {statuses}",
        statuses =
            table(Status::VARIANTS, |status| (capitalised(&status.to_string()), status.about())),
    )
}
