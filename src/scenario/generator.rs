//! The steps from a [`Spec`] to a mission. Each step rolls on a stream of its own, so the same spec
//! always gives the same mission, and a change to one step leaves the others as they were.

use strum::VariantArray;

use super::{
    CampaignSpec, Preference, SiteSize, Spec, acts, bonuses, briefing, locks, muster,
    placement::{self, Positions},
    places::PLACES,
    sites::Site,
    tables::SITES,
    twists,
};
use crate::{
    dice::Dice,
    grid::Size,
    mission::{
        BonusKind, Brief, Foe, MissionType, NamedRooms, Script, Security, Setup, SiteKind, Twist,
        Waves,
    },
};

/// Generates a single mission, with the command that makes it again in its brief.
pub fn generate(spec: &Spec) -> Setup {
    let spec = with_a_type_that_suits(spec);
    let mut setup = generate_for_campaign(&spec, &CampaignSpec::default());
    setup.brief.recipe = Some(spec.command(&setup.brief));
    setup
}

/// Builds missions until one has room for its second act, which is usually the first.
pub fn generate_for_campaign(spec: &Spec, campaign: &CampaignSpec) -> Setup {
    let site_dice = &mut Dice::new(spec.seed, "site");
    loop {
        let mut setup = first_act(spec, campaign, site_dice);
        if setup.brief.second_act.is_none_or(|act| acts::add(&mut setup, act).is_some()) {
            return setup;
        }
    }
}

fn first_act(spec: &Spec, campaign: &CampaignSpec, site_dice: &mut Dice) -> Setup {
    let mut brief = outline(spec, campaign);
    let (site, positions) = build_site(spec, &brief, site_dice);
    let units = muster::all_units(spec, campaign, &brief, &site, &positions);
    briefing::write(&mut brief, spec.seed, &site, &positions, &units);
    brief.leads = positions.leads;
    brief.prizes = positions.objectives.len();
    brief.rooms = site.named_rooms();

    // A big site would take too long to search. Cards need no tip-off, as their cabinets are marked.
    let needs_tip_offs = spec.size != SiteSize::Standard && !brief.kind.has_cards();
    let mut setup = Setup {
        security: Some(security_gauge(spec, campaign, brief.kind)),
        brief,
        alarm: false,
        tip_offs: if needs_tip_offs { positions.objectives } else { Vec::new() },
        terrain: site.terrain,
        dark: site.dark,
        fires: Vec::new(),
        items: positions.items,
        units,
        script: Script::default(),
    };
    if let Some(twist) = setup.brief.twist {
        twists::apply(&mut setup, twist);
    }
    if let Some(bonus) = choose_bonus(spec, setup.brief.twist) {
        bonuses::add(&mut setup, bonus);
    }
    locks::hand_out_keycards(&mut setup);
    setup
}

/// Refuses a twist, a bonus or a second act that was asked for by name, and could only be left out.
pub fn check(spec: &Spec) -> Result<(), String> {
    let brief = outline(&with_a_type_that_suits(spec), &CampaignSpec::default());
    if let Preference::Exactly(Some(act)) = spec.second_act
        && let Some(why) = acts::why_inapplicable(act, &brief)
    {
        return Err(format!("the second act {act} cannot apply: {why}"));
    }
    let Preference::Exactly(Some(twist)) = spec.twist else { return Ok(()) };
    if let Some(why) = twists::why_inapplicable(twist, &brief) {
        return Err(format!("the twist {} cannot apply: {why}", twist.id()));
    }
    if let Preference::Exactly(Some(bonus)) = spec.bonus
        && !bonus.suits(Some(twist))
    {
        let twist = twist.id();
        return Err(format!("the bonus {bonus} cannot be met: the twist {twist} raises the alarm"));
    }
    Ok(())
}

/// Changes a mission type that was left to the seed, if it would rule out a twist or a second act that
/// was asked for.
fn with_a_type_that_suits(spec: &Spec) -> Spec {
    let keeps_both = |spec: &Spec| {
        let brief = outline(spec, &CampaignSpec::default());
        (brief.twist.is_some() || !spec.twist.names_one())
            && (brief.second_act.is_some() || !spec.second_act.names_one())
    };
    if spec.kind.is_some() || keeps_both(spec) {
        return *spec;
    }
    let suitable: Vec<Spec> = MissionType::GENERATED
        .iter()
        .map(|&kind| Spec { kind: Some(kind), ..*spec })
        .filter(keeps_both)
        .collect();
    *Dice::new(spec.seed, "type for the twist").pick(&suitable).unwrap_or(spec)
}

/// Fills in as much of the brief as can be settled before there is a site.
fn outline(spec: &Spec, campaign: &CampaignSpec) -> Brief {
    let stream = |name| Dice::new(spec.seed, name);
    let drawn_kind = stream("type").pick(MissionType::GENERATED).copied();
    let turns_between_waves = campaign.turns_between_waves(SITES.scales[spec.size].wave_every);
    let mut brief = Brief {
        name: String::new(),
        kind: spec.kind.or(drawn_kind).unwrap_or(MissionType::Annihilation),
        difficulty: spec.difficulty,
        seed: spec.seed.into(),
        story: String::new(),
        leads: Vec::new(),
        prizes: 0,
        waves: Waves::Growing { every: turns_between_waves },
        site: spec.site.resolve(SiteKind::VARIANTS, &mut stream("which site")),
        foe: spec.foe.resolve(Foe::VARIANTS, &mut stream("which foe")),
        twist: None,
        second_act: None,
        bonus: None,
        rules: campaign.rules,
        rooms: NamedRooms::default(),
        recipe: None,
        is_secret: false,
    };
    brief.twist = choose_twist(spec, &brief);
    brief.second_act = acts::choose(spec, &brief);
    brief
}

fn choose_twist(spec: &Spec, brief: &Brief) -> Option<Twist> {
    let all: Vec<Twist> = Twist::all().collect();
    let twist = spec.twist.resolve_or_none(&all, &mut Dice::new(spec.seed, "which twist"))?;
    // A bonus or a second act that was asked for outranks a twist that was left to the seed.
    let spoils_bonus = spec.twist == Preference::Random
        && matches!(spec.bonus, Preference::Exactly(Some(bonus)) if !bonus.suits(Some(twist)));
    let spoils_act = spec.twist == Preference::Random
        && spec.second_act.names_one()
        && acts::choose(spec, &Brief { twist: Some(twist), ..brief.clone() }).is_none();
    if spoils_bonus || spoils_act || twists::why_inapplicable(twist, brief).is_some() {
        return None;
    }
    Some(twist)
}

fn choose_bonus(spec: &Spec, twist: Option<Twist>) -> Option<BonusKind> {
    let mut possible = BonusKind::VARIANTS.to_vec();
    possible.retain(|bonus| bonus.suits(twist));
    let bonus = spec.bonus.resolve_or_none(&possible, &mut Dice::new(spec.seed, "which bonus"));
    bonus.filter(|bonus| possible.contains(bonus))
}

/// Lays out sites until one has room for the objectives, which is usually the first.
fn build_site(spec: &Spec, brief: &Brief, dice: &mut Dice) -> (Site, Positions) {
    let shapes = &PLACES.site(brief.site).shapes[spec.size];
    loop {
        let &(width, height) = dice.pick(shapes).expect("a site has a shape of each size");
        if let Some(mut site) = Site::lay_out(brief.site, Size::new(width, height), dice)
            && let Some(mut positions) = placement::place(&mut site, brief, dice)
        {
            site.dress(&mut positions, dice);
            return (site, positions);
        }
    }
}

fn security_gauge(spec: &Spec, campaign: &CampaignSpec, kind: MissionType) -> Security {
    let usual = u16::from(SITES.gauge[&kind]) * SITES.scales[spec.size].gauge / 100;
    campaign.security(usual.into())
}
