use clap::Parser;
use serde_json::{Value, json};

use super::args::{Cli, CliCommand};
use crate::{
    mission::{Item, Role, Setup, Stats, Unit},
    scenario::generate,
};

#[test]
fn a_seed_with_the_options_of_release_1_keeps_its_site_and_squad() {
    let pinned = include_str!("../../tests/release-1/seeds.jsonl");
    assert_eq!(pinned.lines().count(), 60);
    for line in pinned.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let options = then["options"].as_str().unwrap();
        let cli = Cli::parse_from(["cadre", "new"].into_iter().chain(options.split(' ')));
        let Some(CliCommand::New { options: parsed, .. }) = cli.command else { unreachable!() };
        assert_eq!(describe(options, &generate(&parsed.spec(0).unwrap())), then);
    }
}

fn describe(options: &str, Setup { brief, terrain, items, units, .. }: &Setup) -> Value {
    let kinds = |pile: &[Item]| pile.iter().map(|item| item.kind).collect::<Vec<_>>();
    let trooper = |unit: &Unit| {
        let Stats { strength, agility, endurance, .. } = unit.stats;
        json!({
            "name": unit.name, "class": unit.class, "rank": unit.rank, "at": unit.pos,
            "strength": strength, "agility": agility, "endurance": endurance, "skills": unit.skills,
            "kit": kinds(&unit.kit.all().collect::<Vec<_>>()),
        })
    };
    let map: Vec<String> =
        terrain.rows().map(|row| row.iter().map(|it| it.symbol()).collect()).collect();
    let piles: Vec<_> = items.iter().map(|(at, pile)| (at, kinds(pile))).collect();
    let squad: Vec<_> = units.iter().filter(|it| it.role == Role::Trooper).map(trooper).collect();
    json!({
        "options": options, "name": brief.name, "type": brief.kind, "leads": brief.leads,
        "map": map, "piles": piles, "squad": squad,
    })
}
