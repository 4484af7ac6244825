//! Classes, statistics and items.

use strum::VariantArray;

use super::table;
use crate::{
    mission::{Class, Inventory, ItemKind, Skill, TUNING},
    plain::capitalised,
};

pub fn text() -> String {
    let body = &TUNING.body;
    let gadgets = &TUNING.gadgets;
    format!(
        "# Classes\n\
         {classes}\
         Civilian (Civ), hostage|Someone whom you must rescue. They carry nothing, and do not fight.\n\
         # Statistics\n\
         Strength|It adds to health, to the load that a trooper can carry, and to damage with bare hands.\n\
         Agility|It adds to Speed and to damage with a blade. At {agile} or more, counting armour, a trooper of \
         rank 2 or higher is Agile, and gets an extra action point.\n\
         Endurance|It adds to health. Every {absorb} points of it absorb 1 damage from each hit.\n\
         Speed|Each action point buys about this many steps.\n\
         # Skills\n\
         {skills}\
         # Items\n\
         Inventory|A unit has two hands, a head, a body and {slots} places in its pack. An item works only when \
         it is held or worn. Picking something up needs a free hand, unless it is worn. A load above {load} plus \
         Strength costs an action point.\n\
         A scanner reaches {scan} squares. A stimulant costs {strain} sanity, and {risk}% of the time it also costs \
         {harm} health. {{throw}} throws a grenade, and {{place}} sets a mine, a charge or a wedge. A trooper who holds \
         a dart gun and another gun fires darts until the alarm, and the other gun after it.\n\
         {items}\
         # Built-in weapons\n\
         {built_in}",
        classes = table(Class::fighting(), |class| (
            format!("{class} ({})", class.spec().tag),
            &class.spec().about
        )),
        skills = table(Skill::VARIANTS, |skill| (format!("{skill} (skill)"), skill.about())),
        agile = body.agile_from,
        absorb = body.endurance_per_absorb,
        slots = Inventory::PACK_SLOTS,
        load = body.load_base,
        scan = gadgets.scanner_radius,
        strain = gadgets.stimulant_sanity,
        risk = gadgets.stimulant_risk,
        harm = gadgets.stimulant_damage,
        items = table(ItemKind::portable(), item_row),
        built_in = table(
            ItemKind::all().filter(|&item| ItemKind::portable().all(|other| other != item)),
            item_row
        ),
    )
}

fn item_row(item: ItemKind) -> (String, String) {
    (capitalised(item.name()), format!("{} ({})", item.spec().about, item.describe_numbers()))
}
