//! No name that can be chosen loses a file, or changes what a command means.

use std::fs;

use tempfile::tempdir;

use super::{answers, told};
use crate::{
    arena::Team,
    controller::{Order, Session},
    store::Folder,
    testing::{Trial, session_in, setup},
    text::mission::parse,
};

fn files(session: &Session, folder: Folder) -> Vec<String> {
    let mut names: Vec<_> = session.archive.names(folder).iter().map(ToString::to_string).collect();
    names.sort();
    names
}

fn copy_file(session: &Session, folder: Folder, from: &str, to: &str) {
    let path = |name: &str| session.profile.path(folder, &name.parse().unwrap());
    fs::copy(path(from), path(to)).unwrap();
}

fn team(session: &Session, name: &str) -> Team {
    session.archive.teams().into_iter().find(|team| team.name == name).unwrap()
}

/// Returns the name of the second seat's team, in the match that a line starts.
#[track_caller]
fn second_team(session: &mut Session, line: &str) -> String {
    let reply = answers(session, line).remove(0);
    assert_eq!(reply["ok"], true, "{line}: {}", reply["error"]);
    session.games.arena().unwrap().seats[1].team.name.clone()
}

#[test]
fn a_save_is_replaced_only_when_it_is_named_exactly() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let said = told(&mut session, "drill 1\nsave Été\nend\nsave été\nsave E\u{301}te\u{301}");
    assert!(said.contains("Saved as été 2, since there is a save called Été."), "{said}");
    assert_eq!(files(&session, Folder::Saves), ["E\u{301}te\u{301} 3", "Été", "été 2"]);
    assert_eq!(answers(&mut session, "load ÉTÉ")[0]["turn"], 1);
    assert_eq!(answers(&mut session, "end\nsave Été\nload Été")[2]["turn"], 2);
}

#[cfg(target_os = "linux")]
#[test]
fn older_files_that_differ_only_in_case_both_open_and_neither_is_deleted_by_a_guess() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "drill 1\nsave Alpha\nend\nsave Later");
    copy_file(&session, Folder::Saves, "Later", "alpha");
    let replies = answers(&mut session, "load Alpha\nload alpha\ndelete save ALPHA");
    assert_eq!([&replies[0]["turn"], &replies[1]["turn"]], [1, 2]);
    assert!(replies[2]["error"].as_str().unwrap().contains("type one of them exactly"));

    told(&mut session, "build Mine\nbuy 1 swing");
    copy_file(&session, Folder::Teams, "Mine", "mine");
    told(&mut session, "build mine\ncopy 1");
    assert_eq!(team(&session, "Mine").units.len(), 1);
    assert_eq!(team(&session, "mine").units.len(), 2);
    assert_eq!(second_team(&mut session, "arena teams mine, Mine"), "Mine");
    assert_eq!(second_team(&mut session, "arena teams Mine, mine"), "mine");
}

#[test]
fn a_change_to_a_ready_made_team_goes_to_a_copy() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let legion = team(&session, "Legion");
    told(&mut session, "build legion");
    assert!(files(&session, Folder::Teams).is_empty(), "looking saves nothing");
    let said = told(&mut session, "build Legion\nremove 1\nremove 1");
    assert_eq!(said.matches("Saved as Legion 2. Legion has not changed.").count(), 1, "{said}");
    assert_eq!(Team::named("Legion", &session.archive.teams()), Some(&legion));
    assert_eq!(team(&session, "Legion 2").units, legion.units[2..]);
}

#[test]
fn a_copy_or_a_new_team_never_takes_the_place_of_another() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "build Mine\nbuy 1 swing");
    let unreadable = session.profile.path(Folder::Teams, &"Torn".parse().unwrap());
    fs::write(&unreadable, "torn").unwrap();
    let said = told(
        &mut session,
        "build Mine from Horde\nbuild MINE from Coven\nbuild Horde from Mine\n\
         build random from Mine\nbuild Torn\nbuy 1 swing",
    );
    assert!(said.contains("The name Mine is taken, so this team is called Mine 2."), "{said}");
    assert_eq!(
        files(&session, Folder::Teams),
        ["Horde 2", "MINE 3", "Mine", "Mine 2", "Torn", "Torn 2", "random 2"]
    );
    assert_eq!(team(&session, "Mine").spent(), 1);
    assert_eq!(fs::read(unreadable).unwrap(), b"torn");
}

#[test]
fn a_team_that_an_older_version_saved_under_a_reserved_name_can_still_be_used() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "build Mine\nbuy 1 swing");
    for name in ["Legion", "random"] {
        copy_file(&session, Folder::Teams, "Mine", name);
        let listed = format!("{name} (saved)");
        assert!(told(&mut session, "teams").contains(&format!("{listed}: 1 unit")));
        assert_ne!(second_team(&mut session, &format!("arena teams Horde, {name}")), listed);
        assert_eq!(second_team(&mut session, &format!("arena teams Horde, {listed}")), listed);
        told(&mut session, &format!("build {listed}\ncopy 1"));
        assert_eq!(team(&session, &listed).units.len(), 2);
        told(&mut session, &format!("delete team {listed}"));
        assert_eq!(files(&session, Folder::Teams), ["Mine"]);
    }
}

#[test]
fn a_team_may_be_named_with_the_words_of_a_command() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    for name in ["from", "size", "Own goal", "Top seed 12", "Men from Mars", "12", "human"] {
        told(&mut session, &format!("build \"{name}\"\nbuy 1 swing"));
        told(&mut session, &format!("build {name}\ncopy 1\nbuild Copy of {name} from {name}"));
        assert_eq!(team(&session, &format!("Copy of {name}")).units.len(), 2);
        assert_eq!(second_team(&mut session, &format!("arena teams {name}, {name}")), name);
        assert_eq!(second_team(&mut session, &format!("arena teams Legion, {name} size 12")), name);
        assert_eq!(session.games.arena().unwrap().board().size().width, 12);
    }

    told(&mut session, "build \"Horde size 14\" from size\nbuild \"Ours from Horde\" from size");
    assert_eq!(second_team(&mut session, "arena teams Legion, Horde size 14"), "Horde");
    assert_eq!(second_team(&mut session, "arena teams Legion, \"Horde size 14\""), "Horde size 14");
    told(&mut session, "build Ours from Horde");
    assert_eq!(team(&session, "Ours").units, team(&session, "Horde").units);

    for reply in answers(&mut session, "build One, Two\nbuild from Legion\nbuild \"Open") {
        assert_eq!(reply["ok"], false);
    }
}

#[test]
fn a_label_in_the_arena_is_never_taken_for_a_name_and_a_shared_name_is_not_guessed_at() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(
        &mut session,
        "build Ours\nbuy 1 swing\ncopy 1\ncopy 1\ncopy 1\n\
         name 1 B1\nname 2 7 Dwarfs\nname 3 Zoë\nname 4 Twin\n\
         build Theirs\nbuy 1 swing\nname 1 Twin\narena seats human,human teams Ours,Theirs seed 1",
    );
    for (name, label) in [("b1", "B1"), ("7 dwarfs", "A2"), ("ZOË", "A3"), ("B1 Twin", "B1")] {
        let reply = answers(&mut session, &format!("look {name}")).remove(0);
        assert!(reply["events"][0]["text"].as_str().unwrap().starts_with(label), "{name}");
    }
    assert_eq!(
        answers(&mut session, "look twin")[0]["error"],
        "more than one unit has that name; try A4 or B1"
    );
}

const HALL: &str = "########## >12.$..O.# #3..a....# ##########";

fn order(toml: &str, line: &str) -> Result<Order, String> {
    parse(&Trial::of(setup("retrieval", HALL, toml, 1)).view(), line)
}

#[test]
fn no_name_of_a_trooper_or_a_room_changes_a_line_that_uses_none() {
    for line in [
        "step 1 e",
        "step 2 3 1",
        "attack 1 a snap",
        "attack 1 auxiliary a",
        "heal 1 2",
        "go 1 card",
        "go 1 data card",
        "go 1 the exit",
        "go 1 a",
        "go 1 room 1",
        "go 1 canister",
        "march 5 1",
        "march exit 2",
        "march 5 1 2",
        "sneak all",
        "take 1 all",
    ] {
        let meaning = order("", line);
        assert!(meaning.is_ok(), "{line}: {meaning:?}");
        let words: Vec<_> = line.split(' ').collect();
        for start in 1..words.len() {
            for end in start..words.len() {
                let name = words[start..=end].join(" ");
                let toml = format!(
                    "units.3.name = '{name}'\nrooms = [{{ at = [1, 1], name = '{name}' }}]"
                );
                assert_eq!(order(&toml, line), meaning, "{line}, with something called {name}");
            }
        }
    }
}

#[test]
fn a_trooper_or_a_room_answers_to_its_name_even_if_that_starts_with_a_word_of_the_game() {
    for name in ["Émile", "West", "Medic", "All Star", "A Smith", "The Kid", "Exit Wound", "Ada"] {
        let toml = format!("units.2.name = 'Ada Osei'\nunits.3.name = '{name}'");
        for line in ["step 3 e", "sneak 3", "heal 1 3", "go 1 3", "march 5 1 3"] {
            let by_name = line.replace('3', &name.to_uppercase());
            assert_eq!(order(&toml, &by_name), Ok(order(&toml, line).unwrap()), "{by_name}");
        }
    }
    for name in ["the pit", "exit hall", "room 101", "B wing", "3 east", "canister store", "mine"] {
        let toml = format!("rooms = [{{ at = [1, 1], name = '{name}' }}]");
        assert_eq!(order(&toml, &format!("go 1 {name}")), Ok(order("", "go 1 room 1").unwrap()));
    }
}

#[test]
fn a_trooper_on_a_tour_is_found_in_any_letter_case() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let replies = answers(
        &mut session,
        "tour seed 1\nrename 1 Émile\nfile émile\nfile e\u{301}MILE\nrename 2 e\u{301}mile",
    );
    for reply in &replies[2..4] {
        assert!(reply["events"][0]["text"].as_str().unwrap().contains("Émile"), "{reply}");
    }
    assert_eq!(replies[4]["error"], "someone on this tour already has that name");
}
