//! The JSON protocol as the manual gives it, played through the real program.
//!
//! Every reply must fit the published schema, and every documented command must be taken and tell of
//! the right kind of event. How things turn out is left to the rules.

use std::fs;

use serde_json::{Value, json};

use crate::{
    player::{Conversation, Player},
    schema::assert_fits,
};

struct Bot(Conversation);

impl Bot {
    #[track_caller]
    fn start(player: &Player, arguments: &str) -> Self {
        let conversation = player.converse(arguments);
        assert_fits("JsonReply", &conversation.reply);
        Self(conversation)
    }

    /// Starts a mission file from `tests/missions`.
    #[track_caller]
    fn on_mission(player: &Player, name: &str) -> Self {
        let file = format!("{}/tests/missions/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        fs::copy(file, player.data_dir().join("mission.toml")).unwrap();
        Self::start(player, "new --mission mission.toml")
    }

    fn reply(&self) -> &Value {
        &self.0.reply
    }

    #[track_caller]
    fn say(&mut self, line: &str) -> &Value {
        let reply = self.0.say(line);
        assert_fits("JsonReply", reply);
        assert_eq!(reply["ok"], true, "{line}: {}", reply["error"]);
        reply
    }

    /// Says each line of a list that is separated by commas. Each must bring an event of this kind.
    #[track_caller]
    fn expect(&mut self, kind: &str, lines: &str) {
        for line in lines.split(", ") {
            assert!(has_event(self.say(line), kind), "{line} tells of no {kind}");
        }
    }

    #[track_caller]
    fn is_refused(&mut self, line: &str) {
        let legal = self.0.legal();
        let reply = self.0.say(line);
        assert_fits("JsonReply", reply);
        assert!(reply["ok"] == false && reply["error"].is_string(), "{line} is taken");
        assert_eq!(self.0.legal(), legal);
    }

    fn first_legal(&self, verb: &str) -> Option<String> {
        self.0.legal().into_iter().find(|line| line.split(' ').next() == Some(verb))
    }
}

fn has_event(reply: &Value, kind: &str) -> bool {
    reply["events"].as_array().unwrap().iter().any(|event| event["kind"] == kind)
}

#[track_caller]
fn report(player: &Player, arguments: &str, definition: &str) -> Value {
    let report = serde_json::from_str(&player.prints(&format!("{arguments} --json"), "")).unwrap();
    assert_fits(definition, &report);
    report
}

#[test]
fn a_mission_is_walked_to_its_end_and_then_reported() {
    let player = Player::new();
    let mut bot = Bot::on_mission(&player, "moving");
    bot.expect("status_began", "crouch 1");
    bot.expect("status_ended", "stand 1");
    bot.expect("status_began", "sneak 1");
    bot.expect("status_ended", "run 1");
    bot.expect("status_began", "sneak all");
    bot.expect("status_ended", "run all");
    bot.expect("holding", "hold 1, hold 1");
    bot.expect("stepped", "step 1 e");
    bot.expect("undone", "undo");
    bot.expect("stepped", "go 1 2 1");
    bot.expect("door_opened", "open 1 e");
    bot.expect("door_closed", "close 1 3 1");
    bot.expect("stepped", "step 2 east");
    bot.expect("searched", "search 2 e");
    bot.expect("took", "take 2 medikit e, equip 2 helmet e");
    bot.expect("dropped", "put 2 medikit e");
    bot.expect("stowed", "stow 1 blade");
    bot.expect("readied", "ready 1 blade");
    bot.expect("dropped", "drop 1 blade");
    bot.expect("ordered", "order 1 hold, order 1 aimed, order 1 snap, order 1 melee, order 1 ask");
    bot.expect("turn_began", "end");
    bot.expect("door_opened", "go 1 5 1");
    bot.expect("took", "take 1 card");
    bot.expect("turn_began", "end");
    bot.expect("ended", "go 1 0 1");
    assert_eq!(bot.reply()["outcome"], "won");
    bot.is_refused("step 2 n");

    let scores = report(&player, "scores", "ScoresReport");
    assert_eq!(scores["missions"][0]["score"], bot.reply()["score"]);
    // A mission file counts in the totals, but as in the table, not under its type.
    assert_eq!([&scores["won"], &scores["files"]["won"]], [1, 1]);
    assert_eq!(scores["by_type"]["retrieval"]["played"], 0);

    let mut files = fs::read_dir(player.file("replays")).unwrap().map(|file| file.unwrap().path());
    let replay = files.find(|path| path.extension().unwrap() == "replay").unwrap();
    fs::copy(replay, player.data_dir().join("won.replay")).unwrap();
    assert!(has_event(&report(&player, "replay won.replay", "ReplayReport"), "ended"));
}

#[test]
fn every_kind_of_attack_is_taken() {
    let player = Player::new();
    let mut bot = Bot::on_mission(&player, "fighting");
    assert!(bot.0.legal().contains(&bot.reply()["attacks"][0]["command"].as_str().unwrap().into()));
    bot.expect("attacked", "attack 1 a melee, attack 2 b aimed");
    bot.expect("reloaded", "reload 2");
    bot.expect("attacked", "attack 3 b snap, attack 4 b dread, attack 5 b shock, attack 7 b");
    bot.expect("threw", "throw 6 grenade 8 1, throw 6 stun_grenade 8 1");
}

#[test]
fn every_order_of_support_is_taken() {
    let player = Player::new();
    let mut bot = Bot::on_mission(&player, "support");
    bot.expect("healed", "heal 1 2, heal 1");
    bot.expect("rallied", "rally 2 6");
    bot.expect("scanned", "scan 3");
    bot.expect("hacked", "hack 3 s");
    bot.expect("status_began", "transform 4");
    bot.expect("recovered", "recover 5");
    bot.expect("rested", "rest 6");
    bot.expect("injected", "inject 6");
    bot.expect("status_began", "overwatch 7");
    bot.expect("untied", "untie 8 H1");
    bot.expect("status_began", "carry 8 9");
    bot.expect("status_ended", "setdown 8");
}

#[test]
fn a_reaction_is_asked_about_and_takes_each_answer() {
    for (answer, kind) in [
        ("react attack", "attacked"),
        ("react attack 1", "attacked"),
        ("react wait", "stepped"),
        ("react hold", "stepped"),
    ] {
        let player = Player::new();
        let mut bot = Bot::on_mission(&player, "reacting");
        assert_eq!(bot.say("end")["pending"]["target"], "a");
        assert!(bot.0.legal().iter().all(|line| line.starts_with("react ")));
        bot.is_refused("step 1 e");
        bot.expect(kind, answer);
    }
}

#[test]
fn a_question_is_answered_in_events_and_nonsense_is_refused() {
    let player = Player::new();
    let mut bot = Bot::on_mission(&player, "questions");
    bot.expect("answer", "status, briefing, look, look a, look 1, look 3 1, log, help, ?");
    bot.expect("answer", "around 1, targets 1, watched 1, actions 1");
    bot.expect("answer", "rooms, doors, places 1, route 1 3 1, map");
    for line in ["dance", "", "step 9 n", "new", "resume arena"] {
        bot.is_refused(line);
    }
    bot.say("resume mission");
    bot.expect("status_began", "watch");

    let player = Player::new();
    let mut bot = Bot::on_mission(&player, "moving");
    bot.expect("stepped", "march 4 1");
}

#[test]
fn a_match_is_played_to_its_end_and_then_reported() {
    let player = Player::new();
    let seats = "--seats human,human --sides 1,2 --teams Paladins,Archmages";
    let mut bot = Bot::start(&player, &format!("arena --seed 1 --size 8 {seats} --goal captain"));
    assert_eq!(bot.reply()["game"], "arena");
    bot.expect("answer", "status, order, talents, moves, targets, threats, look 3 3, map, heights");
    bot.is_refused("resume mission");
    bot.expect("moved", &bot.first_legal("move").unwrap());
    bot.expect("undone", "undo");
    bot.expect("holding", "hold");
    bot.expect("turn_began", "end");
    while bot.first_legal("use").is_none() {
        bot.say("advance");
    }
    let attack = bot.reply()["attacks"][0]["command"].as_str().unwrap().to_string();
    bot.expect("answer", &attack.replacen("use", "preview", 1));
    bot.expect("fought", &attack);
    while bot.reply()["outcome"].is_null() {
        bot.say("advance");
    }
    assert!(bot.reply()["summary"].is_array());
    bot.expect("answer", "summary, log");
    let scores = report(&player, "scores", "ScoresReport");
    assert_eq!(scores["arena"]["matches"][0]["rounds"], bot.reply()["turn"]);
}

#[test]
fn a_tour_takes_orders_at_base_and_is_told_of_in_its_missions() {
    let player = Player::new();
    let mut bot = Bot::start(&player, "tour --seed 1");
    assert_eq!(
        [&bot.reply()["game"], &bot.reply()["tour"]["mission"]],
        [&json!("tour"), &json!(1)]
    );
    bot.expect("answer", "status, offers, squad, roster, file 1, store, briefing");
    bot.expect("tour", "rename 1 Ada");
    bot.expect("tour", &bot.first_legal("purchase").unwrap());
    let reply = bot.say("launch");
    assert_eq!([&reply["game"], &reply["tour"]["roster"][0]["name"]], ["mission", "Ada"]);
    assert_eq!(bot.say("abandon tour")["game"], "menu");
    assert_eq!(report(&player, "scores", "ScoresReport")["tours"][0]["outcome"], "abandoned");
}

#[test]
fn a_daily_has_its_date_and_is_recorded_under_it() {
    let player = Player::new();
    let mut bot = Bot::start(&player, "daily");
    let date = bot.reply()["daily"]["date"].clone();
    assert!(date.is_string());
    bot.say("abandon");
    assert_eq!(report(&player, "scores", "ScoresReport")["dailies"][0]["date"], date);
    let boards = report(&player, "scores --club", "Leaderboards");
    assert_eq!(boards["recent"][0]["rows"][0]["member"], "default");
}

#[test]
fn a_member_is_listed_watched_and_challenged() {
    let club = Player::new();
    let mut host = Bot::on_mission(&club, "moving");
    assert_eq!(report(&club, "who", "WhoReport")["on"][0]["game"], "mission");

    let mut guest = Bot::start(&club, "arena --profile bob --seed 1 --size 8");
    let reply = guest.say("watch default");
    assert_eq!([&reply["game"], &reply["member"]], ["watch", "default"]);
    assert_eq!(reply["map"], host.reply()["map"]);
    host.say("step 1 e");
    while !has_event(guest.0.hear(), "stepped") {}
    assert_fits("JsonReply", guest.reply());
    assert_eq!(guest.reply()["units"][0]["x"], 2);

    let reply = host.say("arena seats human, @bob seed 1");
    assert_eq!(reply["club"]["matches"][0]["number"], 1);
}

/// Asserts that a report has a number at each of some paths, which are separated by spaces.
#[track_caller]
fn assert_has_figures(report: &Value, paths: &str) {
    for path in paths.split(' ') {
        let figure = report.pointer(&format!("/{path}"));
        assert!(figure.is_some_and(Value::is_number), "{path} is {figure:?}");
    }
}

fn simulated(arguments: &str) -> Value {
    let printed = Player::new().prints(&format!("sim --json --seed 1 {arguments}"), "");
    serde_json::from_str(&printed).unwrap()
}

#[test]
fn the_simulator_keeps_its_bots_and_its_figures_for_missions() {
    for bot in ["tactical", "rush", "random", "sprint", "camp"] {
        let report = simulated(&format!("--missions 1 --type rescue --bot {bot}"));
        for results in [&report, &report["by_type"]["rescue"]] {
            assert_has_figures(results, "missions won lost stalled won_without_alarm median_turns");
        }
        assert_has_figures(&report, "refused_commands missions_per_second cores enemy_turn_ms_p99");
        assert!(report["uses"]["actions"].is_object() && report["uses"]["items"].is_object());
    }
}

#[test]
fn the_simulator_keeps_its_figures_for_the_arena() {
    let report = simulated("--arena --matches 1");
    assert_has_figures(&report, "matches median_rounds unit_turn_ms_p99 best_with_token/Sword");
    assert_has_figures(&report, "first_seat_wins_mirrors computer_beats_random");
    let team = &report["teams"][0];
    assert_has_figures(team, "against_field against_teams/1 against_shapes/10x2");
    assert!(team["name"].is_string() && team["shape"].is_string());
}
