//! Exporting a profile, and importing it again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::player::Player;

fn files_below(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_below(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

/// Changes an export, and then gives it the right checksum again.
fn resealed(export: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let mut bytes = export.to_vec();
    let start = bytes.windows(from.len()).position(|window| window == from).unwrap();
    bytes[start..start + to.len()].copy_from_slice(to);
    let checksum = crc32fast::hash(&[&bytes[..20], &bytes[24..]].concat());
    bytes[20..24].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

#[test]
fn an_import_has_everything_and_leaves_the_profile_that_is_there_alone() {
    let player = Player::with_settings("hints = false # mine");
    player.after("arena --seats computer,computer --seed 1", "");
    player.after("new --seed 1", "crouch 1\nsave Before the door\n");
    player.after("tour --seed 5", "launch\nend\n");
    assert_eq!(player.state()["turn"], 2);
    player.prints("export mine.cadre", "");
    player.assert_refused("export mine.cadre", "exists already");
    let own_folder = player.data_dir().join("profiles/default");
    let before = files_below(&own_folder);

    assert!(player.prints("import mine.cadre", "").contains("--profile \"default 2\""));
    assert!(player.prints("import mine.cadre --profile laptop", "").contains("tour in progress"));
    assert_eq!(files_below(&own_folder), before);
    for lines in
        ["log\n", "scores\n", "options\n", "replays\n", "end\n", "load Before the door\nlog\n"]
    {
        assert_eq!(player.after("--profile laptop", lines), player.after("", lines), "{lines}");
    }
    assert_eq!(
        player.prints("replay --text --profile laptop", ""),
        player.prints("replay --text", "")
    );
}

#[test]
fn a_bad_import_names_its_cause_and_writes_nothing_anywhere() {
    let player = Player::new();
    player.assert_refused("export good", "there is no profile called");
    player.after("new --seed 1", "save abcdefghijklmno\n");
    player.prints("export good", "");
    let good = fs::read(player.data_dir().join("good")).unwrap();
    player.write_file("cut", &good[..good.len() / 2]);
    player.write_file("text", "This is a letter, and no export at all.");
    player.write_file("newer", resealed(&good, b"CADRE\0", b"CADRE\0\x63"));
    player.write_file("spoilt", resealed(&good, b"cadre new", b"CADRE NEW"));
    player.write_file("climbing", resealed(&good, b"abcdefghijklmno", b"../../../escape"));
    fs::File::create(player.data_dir().join("huge")).unwrap().set_len(65 << 20).unwrap();
    let before = files_below(&player.data_dir().join("profiles"));
    for (arguments, why) in [
        ("import cut", "cut short"),
        ("import text", "not a profile that Cadre exported"),
        ("import newer", "newer version"),
        ("import spoilt", "a part of it cannot be read"),
        ("import climbing", "name is not allowed"),
        ("import huge", "limit of 64 MiB"),
        ("import absent", "absent"),
        ("import good --hosted", "cannot give a file path"),
        ("export other --hosted", "cannot give a file path"),
    ] {
        player.assert_refused(arguments, why);
    }
    assert_eq!(files_below(&player.data_dir().join("profiles")), before);
    assert!(!player.data_dir().join("escape.save").exists());
}

#[test]
fn a_shared_game_stays_in_its_club() {
    let player = Player::new();
    player.after("new --seed 1 --profile bob", "");
    player.after("new --seed 2 --with bob", "");
    assert!(player.prints("export out", "").contains("The shared mission stays in the club"));
    assert!(player.prints("import out --profile away", "").contains("0 missions played"));
}
