use super::*;
use crate::{
    scenario::Spec,
    sim,
    testing::{Trial, any_mission, setup},
};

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

/// The column that `tactical` gets its trooper to before it fires, with a guard behind it.
fn where_it_first_fires(items: &str) -> i16 {
    let map = "######################## >..................1..a# ########################";
    let more = format!("alarm = true\nunits.1.items = {items}\nunits.a.items = ['blade']");
    let mut trial = Trial::of(setup("retrieval", &map.replacen("..", ".$", 1), &more, 1));
    let mut bot = BotPlayer::new(Bot::Tactical, 1);
    loop {
        match bot.decide(&trial.view()) {
            Command::Act(_, Action::Attack(..)) | Command::EndTurn => return trial.pos("1").0,
            command => _ = trial.mission.execute(command, Pictures::Off).unwrap(),
        }
    }
}

#[test]
fn whoever_has_the_card_makes_for_the_exit_rather_than_fight() {
    assert!(where_it_first_fires("['pistol']") >= 17);
    assert!(where_it_first_fires("['pistol', 'card']") < 10);
}
