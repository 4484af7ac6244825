//! Where missions come from: the generator, and mission files.

mod briefing;
mod dressing;
mod drills;
pub mod file;
mod foes;
mod furnish;
mod garrison;
mod muster;
mod placement;
mod posting;
mod set_pieces;
mod sites;
mod spec;
mod squad;
mod tables;
mod upsets;

#[cfg(test)]
mod tests;

use strum::VariantArray;

pub use drills::drills;
pub use posting::{Leader, Posting};
pub use spec::{Disposition, Kit, Preference, SiteSize, Spec, Squad};
pub use tables::Edge;

use self::{placement::Posts, sites::Site, tables::SITES};
use crate::{
    dice::Dice,
    grid::{Grid, Paths, Pos, Region},
    mission::{
        BonusKind, Brief, Difficulty, Floorplan, Foe, MissionType, NamedRooms, Room, Security,
        Setup, SiteKind, Terrain, Twist, Waves,
    },
};

/// How often in a hundred a random twist or side objective is none.
const PLAIN: i32 = 35;
/// The most rows of a map that needs no scrolling.
const TALLEST_FIRST: i16 = 16;

/// The same spec always gives the same mission. Each choice rolls on a stream of its own.
pub fn generate(spec: &Spec) -> Setup {
    let spec = with_a_type_for_its_twist(spec);
    let mut setup = generate_for(&spec, &Posting::default());
    setup.brief.recipe = Some(spec.recipe(&setup.brief));
    setup
}

/// Refuses a twist or a side objective that was asked for by name, and could only be left out.
pub fn check(spec: &Spec) -> Result<(), String> {
    let Preference::Exactly(twist) = spec.twist else { return Ok(()) };
    let brief = outline(&with_a_type_for_its_twist(spec), &Posting::default());
    if let Some(why) = upsets::why_pointless(twist, &brief) {
        return Err(format!("the twist {} cannot apply: {why}", twist.id()));
    }
    match spec.bonus {
        Preference::Exactly(bonus) if !bonus.suits(Some(twist)) => Err(format!(
            "the bonus {bonus} cannot be met: the twist {} raises the alarm",
            twist.id()
        )),
        _ => Ok(()),
    }
}

/// A twist that was asked for outranks a type that was left to the seed.
fn with_a_type_for_its_twist(spec: &Spec) -> Spec {
    let keeps_its_twist = |spec: &Spec| outline(spec, &Posting::default()).twist.is_some();
    if spec.kind.is_some() || !matches!(spec.twist, Preference::Exactly(_)) || keeps_its_twist(spec)
    {
        return *spec;
    }
    let of_each_type = MissionType::VARIANTS.iter().map(|&kind| Spec { kind: Some(kind), ..*spec });
    let suited: Vec<_> = of_each_type.filter(keeps_its_twist).collect();
    *Dice::new(spec.seed, "type for the twist").pick(&suited).unwrap_or(spec)
}

pub fn generate_for(spec: &Spec, posting: &Posting) -> Setup {
    let mut brief = outline(spec, posting);
    let (site, posts) = build(spec, &brief);
    let units =
        muster::muster(spec, posting, &brief, &site, &posts, &mut briefing::Names::new(spec.seed));
    (brief.name, brief.story) = briefing::write(&brief, &site, &posts, &units);
    (brief.leads, brief.prizes) = (posts.leads, posts.objectives.len());
    let named = |room: sites::Room| {
        Some(Room { name: room.name?, squares: Region::of(site.terrain.size(), room.squares) })
    };
    brief.rooms = site.rooms.into_iter().filter_map(named).collect();

    let gauge = u16::from(SITES.gauge[brief.kind]) * SITES.scales[spec.size].gauge / 100;
    let gauge = i32::from(gauge) * (100 + posting.gauge) / 100;
    let is_tipped_off = spec.size != SiteSize::Standard && !brief.kind.has_cards();
    let mut setup = Setup {
        brief,
        alarm: false,
        security: Some(Security::up_to(gauge as u8)),
        tip_offs: if is_tipped_off { posts.objectives } else { Vec::new() },
        terrain: site.terrain,
        dark: site.dark,
        fires: Vec::new(),
        items: posts.items,
        units,
    };
    complicate(spec, &mut setup);
    setup
}

/// A newcomer's first mission: the four basic classes, on a mock-up that needs no scrolling.
pub fn first_mission(seed: u64, difficulty: Difficulty) -> Setup {
    let squad = Some(Squad::Preset(Disposition::Balanced));
    let specs = (seed..).map(|seed| Spec { seed, squad, difficulty, ..Spec::default() });
    let is_likely = |spec: &Spec| {
        spec.pick_shape(SiteKind::Mockup, &mut Dice::new(spec.seed, "site")).height <= TALLEST_FIRST
    };
    let mut missions = specs.filter(is_likely).map(|spec| generate(&spec));
    missions
        .find(|setup| setup.terrain.size().height <= TALLEST_FIRST)
        .expect("the seeds never run out")
}

/// What is settled before there is a site.
fn outline(spec: &Spec, posting: &Posting) -> Brief {
    let stream = |name| Dice::new(spec.seed, name);
    let drawn = stream("type").pick(MissionType::VARIANTS).copied();
    let mut brief = Brief {
        name: String::new(),
        kind: spec.kind.or(drawn).unwrap_or(MissionType::Annihilation),
        difficulty: spec.difficulty,
        seed: spec.seed,
        story: String::new(),
        leads: Vec::new(),
        prizes: 0,
        waves: Waves::Growing {
            every: SITES.scales[spec.size]
                .wave_every
                .saturating_add_signed(posting.waves as i8)
                .max(2),
        },
        site: spec.site.resolve(SiteKind::VARIANTS, 0, stream("which site")).unwrap_or_default(),
        foe: spec.foe.resolve(Foe::VARIANTS, 0, stream("which foe")).unwrap_or_default(),
        twist: None,
        bonus: None,
        rules: posting.rules,
        rooms: NamedRooms::default(),
        recipe: None,
        is_secret: false,
    };
    if spec.twist != Preference::Plain {
        let twist = spec.twist.resolve(&Vec::from_iter(Twist::all()), PLAIN, stream("which twist"));
        // What was asked for outranks what was left to chance.
        let spoils_the_errand = |twist| {
            spec.twist == Preference::Random
                && matches!(spec.bonus, Preference::Exactly(bonus) if !bonus.suits(Some(twist)))
        };
        brief.twist = twist.filter(|&twist| {
            upsets::why_pointless(twist, &brief).is_none() && !spoils_the_errand(twist)
        });
    }
    brief
}

/// Now and then a layout has no room for the objectives, and another is tried.
fn build(spec: &Spec, brief: &Brief) -> (Site, Posts) {
    let dice = &mut Dice::new(spec.seed, "site");
    loop {
        if let Some(mut site) = Site::lay_out(brief.site, spec.pick_shape(brief.site, dice), dice)
            && let Some(mut posts) = placement::place(&mut site, brief, dice)
        {
            if brief.site != SiteKind::Mockup {
                site.dress(&mut posts, dice);
            }
            return (site, posts);
        }
    }
}

fn complicate(spec: &Spec, setup: &mut Setup) {
    if let Some(twist) = setup.brief.twist {
        upsets::twist(setup, twist);
    }
    let mut bonuses = BonusKind::VARIANTS.to_vec();
    bonuses.retain(|bonus| bonus.suits(setup.brief.twist));
    let bonus = spec.bonus.resolve(&bonuses, PLAIN, Dice::new(spec.seed, "which errand"));
    if let Some(bonus) = bonus.filter(|bonus| bonuses.contains(bonus)) {
        upsets::set_errand(setup, bonus);
    }
    upsets::hand_out_keys(setup);
}

/// How many steps each square is from the nearest of `starts`, by the movement rules.
fn steps_from(terrain: &Grid<Terrain>, starts: impl IntoIterator<Item = Pos>) -> Paths {
    Paths::flood(terrain.size(), starts, |from, dir| terrain.allows_step(from, dir).then_some(1))
}
