//! Saves under Load, replays and the host's quota.

use std::fs;

use super::*;
use crate::store::{FileName, testing::record_of};

fn name(text: impl ToString) -> FileName {
    text.to_string().parse().unwrap()
}

fn hosted(folder: &TempDir, mebibytes: &str) -> Session {
    open_session(profile_in(folder), Access::Hosted(mebibytes.parse().unwrap())).unwrap()
}

fn dawdle(session: &mut Session, orders: usize) {
    (0..orders / 2).for_each(|_| give_orders(session, "sneak 1; run 1"));
}

#[test]
fn each_way_of_playing_a_save_keeps_its_own_replay() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    session.save_as(&name("early")).unwrap();
    play_out(&mut session);
    session.load(&name("early")).unwrap();
    give_orders(&mut session, "step 1 w; step 2 w");
    let report =
        |name| Replay::read(&session.profile.path(Folder::Replays, name)).unwrap().report();
    let replays = session.archive.names(Folder::Replays);
    let reports: Vec<_> = replays.iter().map(report).collect();
    assert!(
        ["accomplished", "failed"]
            .iter()
            .all(|end| reports.iter().any(|report| report.contains(end)))
    );
}

#[test]
fn automatic_saves_never_bury_a_named_one() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    session.save_as(&name("mine")).unwrap();
    for seed in 0..201 {
        session.start_mission(setup("retrieval", VAULT, "", seed), Scoring::Recorded).unwrap();
    }
    let saves = session.archive.saves();
    assert_eq!((saves.len(), &saves[0].name), (202, &name("mine")));
}

#[test]
fn on_a_host_automatic_saves_make_room_and_named_ones_are_counted() {
    let folder = tempdir().unwrap();
    let mut session = hosted(&folder, "64");
    for number in 0..25 {
        session.start_mission(any_mission(number), Scoring::Recorded).unwrap();
        let saved = session.save_as(&name(number));
        assert_eq!(
            matches!(saved, Err(SessionError::Archive(ArchiveError::TooManyFiles))),
            number >= 20
        );
    }
    assert_eq!(session.archive.saves().len(), 40);
    assert_eq!(
        session.notices.iter().filter(|notice| notice.contains("removed from Load")).count(),
        4
    );
    session.save_as(&name(3)).unwrap();
    session.load(&name(0)).unwrap();
    let oldest = session.archive.saves().pop().unwrap().name;
    session.load(&oldest).unwrap();
    assert_eq!(session.archive.saves().len(), 40);
}

#[test]
fn a_hosted_profile_stays_within_its_bytes_and_says_when_its_log_is_full() {
    let folder = tempdir().unwrap();
    let mut session = hosted(&folder, "2");
    let mut refused = 0;
    for round in 0..6 {
        session.start_mission(setup("retrieval", VAULT, "", round), Scoring::Recorded).unwrap();
        while session.warning().is_none() {
            dawdle(&mut session, 100);
        }
        assert!(session.warning().unwrap().starts_with("LOG FULL"));
        refused += usize::from(matches!(
            session.save_as(&name(round)),
            Err(SessionError::Archive(ArchiveError::TooManyBytes(_)))
        ));
        session.save_as(&name(0)).unwrap();
        if round % 2 == 0 {
            play_out(&mut session);
            assert!(session.games.whole_log(Game::Mission).iter().any(Entry::ends_the_game));
        }
        assert!(session.profile.bytes() <= 2 << 20);
    }
    assert_eq!((refused, session.archive.record().tally(|_| true).won), (3, 3));
}

#[test]
fn a_damaged_save_is_refused_and_never_overwritten() {
    let spoilers: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes[40] ^= 1,
        |bytes| *bytes.last_mut().unwrap() ^= 1,
        |bytes| _ = bytes.pop(),
        |bytes| bytes.resize(9 << 20, 0),
    ];
    for spoil in spoilers {
        let (_folder, mut session) = started("retrieval", VAULT, "");
        session.save_as(&name("it")).unwrap();
        let path = session.profile.path(Folder::Saves, &name("it"));
        let mut bytes = fs::read(&path).unwrap();
        spoil(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        assert!(session.load(&name("it")).unwrap_err().to_string().contains("it.save is damaged"));
        assert_eq!(session.archive.saves()[0].about, "damaged");
        session.save_as(&name("it")).unwrap();
        assert!(fs::read(path.with_extension("save.damaged-1")).unwrap() == bytes);
    }
}

#[test]
fn a_replay_says_why_it_stops_early() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    let opening =
        fs::read(session.games.autosave(Game::Mission).journal().unwrap().path()).unwrap();
    play_out(&mut session);
    let path = session.profile.path(Folder::Replays, &session.replay_name(Game::Mission).unwrap());
    assert_eq!(Replay::read(&path).unwrap().cut_short, None);
    let mut later = bytes(&Entry::new(EventKind::Unknown("later".into()), "", 1));
    later[bytes(&("later", "")).len()] = 99;
    for (rest, why) in [
        (Vec::new(), "not in the file"),
        (vec![0; 40], "damaged"),
        (record_of(vec![250; 3]), "damaged"),
        (record_of(later), "newer version"),
    ] {
        fs::write(&path, [&opening[..], &rest].concat()).unwrap();
        assert!(Replay::read(&path).unwrap().report().contains(why), "{why}");
    }
    let no_picture = record_of(bytes(&Entry::new(EventKind::Ended, "", 1)));
    fs::write(&path, [opening, no_picture].concat()).unwrap();
    let mut playhead = Playhead::new(Replay::read(&path).unwrap()).unwrap();
    let last = playhead.last();
    playhead.seek(last);
    assert!(playhead.at() == last - 1 && playhead.replay().report().contains("damaged"));
}

#[test]
fn a_playhead_finds_any_frame_from_any_other() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    for _ in 0..9 {
        dawdle(&mut session, 50);
        give_orders(&mut session, "end");
    }
    play_out(&mut session);
    let mut replay = session.archive.replay(&session.replay_name(Game::Mission).unwrap()).unwrap();
    let entries: Vec<_> = replay.entries().unwrap().collect();
    let mut playhead = Playhead::new(replay).unwrap();
    let mut dice = crate::dice::Dice::new(1, "");
    for _ in 0..300 {
        let reach = *dice.pick(&[2, 40, 600]).unwrap();
        let to = playhead.at().saturating_add_signed(dice.between(-reach, reach) as isize);
        playhead.seek(to);
        let so_far = &entries[..=to.min(entries.len() - 1)];
        assert_eq!(
            (playhead.at(), &playhead.frame().entry),
            (so_far.len() - 1, &so_far[so_far.len() - 1])
        );
        assert!(playhead.log().eq(so_far.iter().rev().filter(|entry| entry.is_logged())));
        let next_turn = entries.iter().position(|entry| entry.turn > playhead.frame().entry.turn);
        assert_eq!(playhead.start_of_turn(1), next_turn.unwrap_or(playhead.last()));
    }
}

#[test]
fn what_a_kill_leaves_behind_is_cleared_away() {
    let (folder, session) = started("retrieval", VAULT, "");
    let litter = [session.profile.journal(7), session.profile.folder().join("mission.draft")];
    let log = session.games.whole_log(Game::Mission);
    drop(session);
    litter.iter().for_each(|path| fs::write(path, "left").unwrap());
    session_in(&folder).close().unwrap();
    assert!(litter.iter().all(|path| !path.exists()));
    let session = session_in(&folder);
    assert!(session.notices.is_empty() && session.games.whole_log(Game::Mission) == log);
}
