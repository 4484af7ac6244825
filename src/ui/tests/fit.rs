//! Nothing that a tour has to tell is cut off, on a small terminal or a large one.

use std::collections::BTreeSet;

use super::*;
use crate::{
    tour::{Offer, Terms, Tour},
    ui::Flow,
};

const SIZES: [(u16, u16); 4] = [(80, 23), (80, 24), (100, 30), (160, 48)];

/// Gives the texts that a screen must show whole.
type Facts = fn(&Tour) -> Vec<String>;

/// Each screen is known by some words of its own.
const SCREENS: [(&str, Facts); 7] = [
    ("[Offers]", facts_of_offers),
    ("[Squad]", facts_of_squad),
    ("Debriefing", facts_of_debriefing),
    ("is promoted to", facts_of_promotion),
    ("The squad is through", facts_of_interlude),
    ("Epilogue", |_| Vec::new()),
    ("The end of the tour", facts_of_ending),
];

#[test]
fn every_screen_of_a_whole_tour_is_reached_by_enter_alone_and_fits_any_terminal() {
    let mut sitting = Sitting::office();
    sitting.interface.app.session.start_tour(Terms { seed: 3, ..Terms::default() }).unwrap();
    sitting.interface.follow(Flow::Home);
    let mut reached = BTreeSet::new();
    let mut everything_shown = String::new();
    loop {
        let screen = sitting.screen();
        if screen.contains("C A D R E") {
            break;
        }
        let known = SCREENS.iter().find(|(sign, _)| screen.contains(sign));
        let (sign, facts) = known.unwrap_or_else(|| panic!("an unknown screen:\n{screen}"));
        let facts = facts(sitting.interface.app.session.games.tour().unwrap());
        assert_fits(&mut sitting, &facts);
        // How much a page of the epilogue holds depends on the size that it was last drawn at.
        let screen = sitting.screen();
        if *sign == "[Offers]" {
            check_the_particulars_of_each_offer(&mut sitting);
        }
        if *sign == "[Squad]" {
            check_the_details_of_the_first_trooper(&mut sitting);
        }
        reached.insert(sign);
        everything_shown += &screen;
        sitting.keys("Enter");
        if sitting.interface.app.session.games.is_mid_mission() {
            play_out(&mut sitting.interface.app.session);
            sitting.keys("Space");
        }
    }
    assert_eq!(reached.len(), SCREENS.len(), "only {reached:?}");
    for (_, story) in sitting.interface.app.session.games.tour().unwrap().epilogue() {
        assert_shows_whole(&everything_shown, &[story]);
    }
    assert!(everything_shown.contains("safer") && everything_shown.contains("riskier"));
}

/// Points at each offer in turn, and comes round to the first again.
fn check_the_particulars_of_each_offer(sitting: &mut Sitting) {
    let tour = sitting.interface.app.session.games.tour().unwrap();
    let particulars: Vec<_> =
        tour.offers().iter().map(|offer| particulars_of(tour, offer)).collect();
    for facts in particulars {
        assert_fits(sitting, &facts);
        sitting.keys("Down");
    }
}

/// Points at the first trooper, and goes back to the launch.
fn check_the_details_of_the_first_trooper(sitting: &mut Sitting) {
    let tour = sitting.interface.app.session.games.tour().unwrap();
    let (id, trooper) = tour.ready().next().unwrap();
    let mut facts = vec![trooper.background.clone(), trooper.describe_service()];
    facts.extend(trooper.perks.iter().map(ToString::to_string));
    facts.extend(tour.kitted_out(id).kit.all().map(|item| item.kind.name().to_string()));
    assert_fits(sitting.keys("Down"), &facts);
    sitting.keys("Up");
}

fn assert_fits(sitting: &mut Sitting, facts: &[String]) {
    for (width, height) in SIZES {
        assert_shows_whole(&text_of(&sitting.picture(width, height)), facts);
    }
}

/// Texts are wrapped, and stand side by side, so their words are looked for in order but not together.
fn assert_shows_whole(screen: &str, facts: &[String]) {
    for fact in facts {
        let mut shown = words(screen);
        let missing = words(fact).find(|word| !shown.any(|shown| shown == *word));
        assert_eq!(missing, None, "\"{fact}\" is cut short in\n{screen}");
    }
    let corners = ['┌', '┐', '└', '┘'].map(|corner| screen.matches(corner).count());
    assert_eq!(corners, [corners[0]; 4], "a box is cut in\n{screen}");
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn facts_of_offers(tour: &Tour) -> Vec<String> {
    let mut facts = Vec::from_iter(tour.opens_a_front().then(|| tour.story().to_string()));
    facts.extend(tour.describe_stakes());
    facts.extend(tour.influences().iter().map(|influence| influence.modifier().name.clone()));
    for offer in tour.offers() {
        facts.push(format!("{} {} {} supply", tour.describe_kind(offer), offer.site, offer.pay));
        facts.extend(tour.describe_prize(offer));
    }
    facts.extend(tour.describe_stronghold());
    facts
}

fn facts_of_interlude(tour: &Tour) -> Vec<String> {
    let squad = tour.survivals().map(|(id, survival)| tour.describe_survival(id, survival));
    squad.chain(tour.describe_next_stage()).collect()
}

fn particulars_of(tour: &Tour, offer: &Offer) -> Vec<String> {
    let mut facts = vec![match &tour.foe_of(tour.mission()).leader().spec().boss {
        Some(boss) if Tour::is_stronghold(tour.mission()) => boss.describe(),
        _ => offer.site.about().to_string(),
    }];
    facts.extend(offer.gear().map(|gear| gear.describe()));
    facts.extend(offer.twist.map(|twist| twist.spec().about.to_string()));
    facts.extend(offer.bonus.map(|bonus| bonus.about().to_string()));
    facts
}

fn facts_of_squad(tour: &Tour) -> Vec<String> {
    let mut facts: Vec<String> = tour.ready().map(|(_, trooper)| trooper.name.clone()).collect();
    facts.push(tour.foe_of(tour.mission()).about().to_string());
    facts.push("Storage".into());
    facts
}

fn facts_of_debriefing(tour: &Tour) -> Vec<String> {
    let mut facts = tour.describe_aftermath();
    for homecoming in &tour.past_missions().last().unwrap().squad {
        facts.push(tour.describe_fate(homecoming));
        facts.push(homecoming.deeds.clone());
    }
    facts.extend(tour.closing().map(String::from));
    facts
}

fn facts_of_promotion(tour: &Tour) -> Vec<String> {
    let id = tour.awaiting_promotion().unwrap();
    let trooper = tour.trooper(id);
    let mut facts = vec![trooper.background.clone(), trooper.describe_service()];
    for perk in tour.perks_on_offer(id) {
        facts.push(format!("{perk} {}", perk.about()));
    }
    facts
}

fn facts_of_ending(tour: &Tour) -> Vec<String> {
    let mut facts = vec![tour.story().to_string()];
    facts.extend(tour.score().lines().map(|(what, points)| format!("{what} {points}")));
    facts.extend(tour.feats().into_iter().map(|feat| format!("Unlocked: {feat}")));
    facts
}
