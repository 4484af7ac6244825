use super::*;
use crate::{scenario::Spec, sim, testing::any_mission};

#[test]
fn no_bot_is_ever_refused_and_tactics_beat_rushing() {
    let wins = |bot| {
        let games: Vec<_> =
            (0..48).map(|seed| sim::missions::play(any_mission(seed), bot)).collect();
        assert!(games.iter().all(|it| !it.was_refused));
        games.iter().filter(|it| it.verdict == Some(Verdict::Won)).count()
    };
    let tactical = wins(Bot::Tactical);
    assert!([Bot::Rush, Bot::Sprint].into_iter().all(|bot| wins(bot) < tactical));
}

#[test]
fn the_simulator_gives_the_same_results_on_any_number_of_cores() {
    let results = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let figures = serde_json::json!(pool.install(|| sim::missions::run(
            Spec::default(),
            Bot::Tactical,
            24
        )));
        [figures["by_type"].clone(), figures["uses"].clone()]
    };
    assert_eq!(results(1), results(3));
}
