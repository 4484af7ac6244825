use super::*;
use crate::{
    mission::{Action, Pictures, Verdict},
    sim,
    testing::{Trial, any_mission, setup},
};

#[test]
fn no_bot_is_ever_refused_and_tactics_beat_rushing() {
    let wins = |bot| {
        let games: Vec<_> =
            (0..48).map(|seed| sim::missions::play(any_mission(seed), bot)).collect();
        assert!(games.iter().all(|game| !game.was_refused));
        games.iter().filter(|game| game.verdict == Some(Verdict::Won)).count()
    };
    let tactical = wins(Bot::Tactical);
    assert!(wins(Bot::Rush) < tactical);
    assert!(wins(Bot::Sprint) < tactical);
}

/// Returns the column that `tactical` gets its trooper to before it fires, with a guard behind it.
fn where_it_first_fires(items: &str) -> i16 {
    let map = "######################## >.$................1..a# ########################";
    let more = format!("alarm = true\nunits.1.items = {items}\nunits.a.items = ['blade']");
    let mut trial = Trial::of(setup("retrieval", map, &more, 1));
    let mut bot = BotPlayer::new(Bot::Tactical, 1);
    loop {
        let command = bot.decide(&trial.view());
        if matches!(command, Command::Act(_, Action::Attack(..)) | Command::EndTurn) {
            return trial.pos("1").0;
        }
        trial.mission.execute(command, Pictures::Off).unwrap();
    }
}

#[test]
fn whoever_has_the_card_makes_for_the_exit_rather_than_fight() {
    assert!(where_it_first_fires("['pistol']") >= 17);
    assert!(where_it_first_fires("['pistol', 'card']") < 10);
}
