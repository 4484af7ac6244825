//! A disk that is really full: files can be overwritten, but nothing new can be written.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    os::unix::fs::symlink,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use crate::{
    player::{Conversation, Player},
    support::{PAIR_IN_A_VAULT, VAULT},
};

/// A small file system that holds a player's profiles. It is mounted in a namespace of its own, so
/// it goes when the process that keeps it does.
struct SmallDisk {
    keeper: Child,
    filler: PathBuf,
}

impl SmallDisk {
    fn under(player: &Player) -> Self {
        let mount_point = player.data_dir().join("disk");
        fs::create_dir(&mount_point).unwrap();
        let mut keeper = Command::new("unshare")
            .args(["--map-root-user", "--mount", "sh", "-c"])
            .arg("mount -t tmpfs -o size=2m tmpfs \"$0\" && echo mounted && exec cat")
            .arg(&mount_point)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let said = BufReader::new(keeper.stdout.as_mut().unwrap()).lines().next();
        assert_eq!(said.unwrap().unwrap(), "mounted");
        let disk = PathBuf::from(format!("/proc/{}/root{}", keeper.id(), mount_point.display()));
        for folder in ["profiles", "club"] {
            fs::create_dir(disk.join(folder)).unwrap();
            symlink(disk.join(folder), player.data_dir().join(folder)).unwrap();
        }
        Self { keeper, filler: disk.join("filler") }
    }

    fn fill(&self) {
        let mut filler = File::options().create(true).append(true).open(&self.filler).unwrap();
        let stopped = io::copy(&mut io::repeat(0), &mut filler).unwrap_err();
        assert_eq!(stopped.kind(), io::ErrorKind::StorageFull);
    }

    fn make_room(&self) {
        fs::remove_file(&self.filler).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        _ = self.keeper.wait();
    }
}

fn count_files(player: &Player, folder: &str, extension: &str) -> usize {
    player.names_in(folder).iter().filter(|name| name.ends_with(extension)).count()
}

fn start_in_the_vault(player: &Player) -> Conversation {
    player.write_file("vault.toml", VAULT);
    player.after("new --mission vault.toml --seed 1", "step 1 e\n");
    player.converse("")
}

#[test]
#[ignore = "it needs user namespaces, to mount a disk; .ci/run runs it"]
fn a_win_on_a_full_disk_survives_the_next_game_and_a_quit() {
    let player = Player::new();
    let disk = SmallDisk::under(&player);
    let mut game = start_in_the_vault(&player);
    disk.fill();
    game.say("take 1 card");
    assert_eq!(game.say("go 1 0 1")["outcome"], "won");
    assert!(game.say("new seed 1")["warning"].as_str().unwrap().starts_with("NOT SAVING"));
    game.say("end");
    let (status, said) = game.end();
    assert!(!status.success() && said.contains("not everything was saved"), "{said}");

    disk.make_room();
    assert_eq!(player.state()["outcome"], "won");
    assert_eq!(player.scores()["won"], 1);
    let report = player.prints("replay --text", "");
    assert!(report.contains("takes the data card") && report.contains("accomplished"), "{report}");
    assert_eq!(count_files(&player, "replays", ".txt"), 1);
}

#[test]
#[ignore = "it needs user namespaces, to mount a disk; .ci/run runs it"]
fn a_full_disk_refuses_a_co_op_order_cleanly_and_each_member_has_the_result_once() {
    let club = Player::new();
    let disk = SmallDisk::under(&club);
    club.write_file("vault.toml", PAIR_IN_A_VAULT);
    let mut bo = club.converse("--profile bo");
    let mut ada = club.converse("new --mission vault.toml --seed 1 --with bo --profile ada");
    bo.say("join");
    disk.fill();
    // The log's last page may have room for an order or two.
    let refused = ["sneak 1", "run 1"]
        .into_iter()
        .cycle()
        .take(10)
        .find(|line| ada.say(line)["ok"] == false)
        .unwrap();
    assert!(ada.reply["error"].as_str().unwrap().contains("No space left"), "{}", ada.reply);
    assert!(ada.legal().contains(&refused.into()));
    assert_eq!(bo.say("status")["units"], ada.reply["units"]);

    disk.make_room();
    for line in [refused, "step 1 e", "take 1 card", "go 1 0 1"] {
        assert_eq!(ada.say(line)["ok"], true, "{line}");
    }
    // Bo learns of the win while his own record cannot be written.
    assert_eq!(ada.reply["outcome"], "won");
    disk.fill();
    assert_eq!(bo.say("status")["outcome"], "won");
    bo.child.kill().unwrap();
    drop((ada, bo));
    disk.make_room();
    for name in ["ada", "bo", "ada", "bo"] {
        club.after(&format!("--profile {name}"), "matches\n");
        let record: serde_json::Value =
            serde_json::from_str(&club.prints(&format!("scores --json --profile {name}"), ""))
                .unwrap();
        assert_eq!((&record["co_op"]["played"], &record["co_op"]["won"]), (&1.into(), &1.into()));
        let replays =
            fs::read_dir(club.data_dir().join(format!("profiles/{name}/replays"))).unwrap();
        assert_eq!(replays.count(), 2, "a replay and its report");
    }
}

/// Returns the order that walks the squad out by the exit, or else one that moves the tour on.
fn towards_defeat(game: &Conversation) -> String {
    if game.reply["game"] == "tour" {
        let legal = game.legal();
        return if legal.contains(&"launch".into()) { "launch".into() } else { legal[0].clone() };
    }
    let rows = game.reply["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let (x, y) = rows.zip(0..).find_map(|(row, y)| Some((row.find('>')?, y))).unwrap();
    format!("march {x} {y}")
}

#[test]
#[ignore = "it needs user namespaces, to mount a disk; .ci/run runs it"]
fn a_tour_that_ends_on_a_full_disk_keeps_its_result_report_and_replays() {
    let twin = Player::new();
    let mut rehearsal = twin.converse("tour --seed 1");
    let mut orders = Vec::new();
    while rehearsal.reply["tour"]["outcome"].is_null() {
        let wanted = [towards_defeat(&rehearsal), "end".into(), "react hold".into()];
        orders.push(wanted.into_iter().find(|line| rehearsal.say(line)["ok"] == true).unwrap());
    }
    drop(rehearsal);
    let last_order = orders.pop().unwrap();

    let player = Player::new();
    let disk = SmallDisk::under(&player);
    player.after("tour --seed 1", &(orders.join("\n") + "\n"));
    let mut game = player.converse("");
    disk.fill();
    assert_eq!(game.say(&last_order)["tour"]["outcome"], "lost");
    assert_eq!(game.say("tour seed 2")["tour"]["seed"], 2);
    assert!(!game.end().0.success());

    disk.make_room();
    player.state();
    assert_eq!(player.scores()["tours"], twin.scores()["tours"]);
    assert_eq!(count_files(&player, "tours", ".txt"), 1);
    assert_eq!(
        count_files(&player, "replays", ".replay"),
        count_files(&twin, "replays", ".replay")
    );
    assert!(player.prints("replay --text", "").contains("failed"));
}

#[test]
#[ignore = "it needs user namespaces, to mount a disk; .ci/run runs it"]
fn room_is_noticed_without_a_key() {
    let player = Player::new();
    let disk = SmallDisk::under(&player);
    start_in_the_vault(&player).say("take 1 card");
    let mut screen = player.open_screen("");
    disk.fill();
    screen.press("h").listen(std::time::Duration::from_millis(200));
    screen.press("h\r").sees("NOT SAVING");
    disk.make_room();
    screen.wait_until("the warning go", |screen| !screen.text().contains("NOT SAVING"));
    assert_eq!(player.scores()["won"], 1);
}
