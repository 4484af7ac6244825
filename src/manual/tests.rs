//! Searching the manual.

use strum::VariantArray;

use super::*;
use crate::{
    arena::Talent,
    mission::{
        AimFactor, ApFactor, Attack, Awareness, Class, Foe, ItemKind, MissionType, Perk, SecondAct,
        Side, SiteKind, Skill, Status, Terrain, Trait, Twist,
    },
};

fn terms_found(query: &str) -> Vec<String> {
    match search(&articles(), query) {
        Found::Articles(found) => found.iter().map(|article| article.term.clone()).collect(),
        Found::Nothing(_) => Vec::new(),
    }
}

fn names<T: ToString>(things: impl IntoIterator<Item = T>) -> Vec<String> {
    things.into_iter().map(|thing| thing.to_string()).collect()
}

#[test]
fn every_item_enemy_perk_and_talent_has_an_entry_that_comes_first() {
    let articles = articles();
    let subjects = [
        names(ItemKind::all().map(ItemKind::name)),
        names(Class::all()),
        names(Class::all().map(|class| class.name_on(Side::Enemy))),
        names(Class::all().map(|class| class.tag_on(Side::Enemy))),
        names(Perk::all()),
        names(Talent::all()),
        names(Status::VARIANTS),
        names([Awareness::Calm, Awareness::Suspicious, Awareness::Alerted]),
        names(Skill::VARIANTS),
        names(Attack::PHYSICAL.map(Attack::name)),
        names(Terrain::all().filter(|ground| ground.about().is_some())),
        names(MissionType::VARIANTS),
        names(SiteKind::VARIANTS),
        names(Foe::VARIANTS),
        names(Twist::all()),
        names(SecondAct::VARIANTS.iter().map(|act| act.name())),
    ];
    for subject in subjects.concat() {
        let Found::Articles(found) = search(&articles, &subject) else { panic!("{subject}") };
        assert!(found[0].is_about(&subject), "{subject}: {:?}", found[0]);
    }
}

#[test]
fn every_part_of_a_sum_is_found() {
    let articles = articles();
    let counted = ApFactor::VARIANTS.iter().filter(|&&factor| factor != ApFactor::Limit);
    for term in [names(AimFactor::VARIANTS), names(counted), names(Trait::VARIANTS)].concat() {
        assert!(matches!(search(&articles, &term), Found::Articles(_)), "{term}");
    }
}

#[test]
fn a_word_finds_its_entry_in_any_case_or_number_and_from_its_start() {
    assert!(terms_found("security")[0].starts_with("Security level"));
    assert_eq!(terms_found("SURPRISE")[0], "Surprise");
    assert_eq!(terms_found("medikits")[0], "Medikit");
    assert!(terms_found("overw").contains(&"Overwatch".to_string()));
    assert!(terms_found("ap")[0].starts_with("Action points"));
}

#[test]
fn a_search_that_finds_nothing_suggests_the_nearest_words() {
    for (typed, meant) in
        [("medkit", "medikit"), ("overwtach", "overwatch"), ("moral support", "morale")]
    {
        let articles = articles();
        let Found::Nothing(nearest) = search(&articles, typed) else { panic!("{typed}") };
        assert_eq!(nearest[0], meant);
    }
}
