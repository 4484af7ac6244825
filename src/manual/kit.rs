//! Classes, statistics and items.

use super::table;
use crate::mission::{Class, Inventory, ItemKind, TUNING};

pub fn text() -> String {
    let body = &TUNING.body;
    let gadgets = &TUNING.gadgets;
    format!(
        "# Classes\n\
         {classes}\
         # Statistics\n\
         Strength|health, load and bare-handed damage\n\
         Agility|Speed and blade damage; from {agile}, with armour on and at rank 2 or more, the Agile trait\n\
         Endurance|health, and 1 absorbed from each hit for every {absorb}\n\
         # Items\n\
         A unit has two hands, a head, a body and {slots} pack slots, and only what is ready works. \
         Taking something needs a free hand, unless it is worn. A load above {load} plus Strength \
         costs an AP. A scanner reaches {scan} squares. A stimulant costs {strain} sanity, and \
         {risk}% of the time {harm} health. {{throw}} throws, and {{place}} sets a mine, a charge or a wedge. \
         With two guns in hand, a dart gun fires until the alarm, and the other after it.\n\
         {items}",
        classes = table(Class::fighting(), |class| (class, &class.spec().about)),
        agile = body.agile_from,
        absorb = body.endurance_per_absorb,
        slots = Inventory::PACK_SLOTS,
        load = body.load_base,
        scan = gadgets.scanner_radius,
        strain = gadgets.stimulant_sanity,
        risk = gadgets.stimulant_risk,
        harm = gadgets.stimulant_damage,
        items = table(ItemKind::portable(), |item| (
            item.name(),
            format!("{} ({})", item.spec().about, item.describe_numbers())
        )),
    )
}
