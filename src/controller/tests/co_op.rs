//! Several members with one squad.

use std::{sync::Arc, time::Duration};

use super::{
    club::{first_listed, join, member_with, members_with_a_clock},
    *,
};
use crate::{clock::ManualClock, grid::Pos, mission::Label, text::mission::parse};

/// The guard is shut in a room, and looks at its door.
const HALL: &str = "########### >1......+a# #2......### #3......### #4......### ###########";
const RANGE: &str = "########### #1.......a# #2........# ###########";
const DRY_RUN: &str = "alarm = true\nunits.a = { class = 'hound', max_health = 99 }\nunits.1.max_health = 99\nunits.2.max_health = 99";

struct Table<const N: usize> {
    members: [Session; N],
    clock: Arc<ManualClock>,
    folder: TempDir,
}

/// The first member invites the rest, and nobody has answered yet.
fn invited<const N: usize>(names: [&str; N], map: &str, more: &str) -> Table<N> {
    let folder = tempdir().unwrap();
    let (mut members, clock) = members_with_a_clock(&folder, names);
    let friends: Vec<_> = names[1..].iter().map(|name| name.to_string()).collect();
    members[0]
        .start_co_op(setup("annihilation", map, more, 1), Scoring::Recorded, &friends)
        .unwrap();
    Table { members, clock, folder }
}

fn together<const N: usize>(names: [&str; N], map: &str, more: &str) -> Table<N> {
    let mut table = invited(names, map, more);
    table.members[1..].iter_mut().for_each(join);
    table.members.iter_mut().for_each(look);
    table
}

fn look(session: &mut Session) {
    session.mission_news().unwrap();
}

fn mission(session: &Session) -> &RunningMission {
    session.games.mission().unwrap()
}

fn attempt(session: &mut Session, line: &str) -> Result<(), String> {
    let order = parse(&mission(session).view(), line)?;
    session.order(order).map(drop).map_err(|why| why.to_string())
}

#[track_caller]
fn refuses(session: &mut Session, line: &str, why: &str) {
    let refusal = attempt(session, line).unwrap_err();
    assert!(refusal.contains(why), "{refusal}");
}

fn crew_order(session: &mut Session, order: impl FnOnce(&Crew) -> CrewOrder) -> Result<(), String> {
    let order = order(mission(session).crew.as_ref().unwrap());
    session.order(Order::Crew(order)).map(drop).map_err(|why| why.to_string())
}

fn take_over(session: &mut Session, name: &str) -> Result<(), String> {
    crew_order(session, |crew| CrewOrder::TakeOver(crew.named(name).unwrap()))
}

/// Returns the labels of the units that take a member's orders, once they have looked.
fn troopers(session: &mut Session) -> String {
    look(session);
    mission(session).own_units().map(|unit| unit.label.to_string()).collect()
}

fn turn(session: &mut Session) -> u32 {
    look(session);
    mission(session).view().clock.turn
}

fn place(session: &Session, number: u8) -> Pos {
    let view = mission(session).view();
    view.unit(view.labelled(Label::Trooper(number)).unwrap()).unwrap().pos
}

#[test]
fn troopers_are_shared_out_and_the_turn_ends_when_everyone_has_ended_it() {
    let mut table = together(["ada", "bo", "cy"], HALL, "");
    assert_eq!(table.members.each_mut().map(troopers), ["12", "3", "4"]);
    let [ada, bo, cy] = &mut table.members;
    give_orders(ada, "end");
    refuses(ada, "end", "already");
    give_orders(bo, "end; step 3 e");
    give_orders(cy, "watch");
    assert_eq!(turn(ada), 1);
    let crew = mission(ada).crew.as_ref().unwrap();
    assert_eq!(
        crew.describe_waiting(&mission(ada).view(), &ada.occasion()).unwrap(),
        "Waiting for bo to end the turn."
    );
    assert_eq!(mission(ada).view().active().filter(|unit| unit.round.overwatch).count(), 1);
    give_orders(bo, "end");
    assert_eq!(table.members.each_mut().map(turn), [2; 3]);
    assert!(table.members.iter().all(|session| session.time_to_next_look().is_none()));
}

#[test]
fn orders_for_the_whole_squad_move_only_ones_own_and_never_end_the_turn() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, bo] = &mut table.members;
    give_orders(ada, "sneak all; march 7 4");
    assert!(turn(bo) == 1 && place(bo, 1).x > 1 && [place(bo, 3).x, place(bo, 4).x] == [1, 1]);
    assert!(mission(bo).own_units().all(|unit| !unit.is_stealthy()));
    refuses(ada, "march 5 1 3", "only from bo");
}

#[test]
fn nobody_can_move_a_friends_trooper_even_by_changing_places() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, _] = &mut table.members;
    for line in ["step 3 e", "hold 4", "take 3 all", "order 3 hold", "step 2 s"] {
        refuses(ada, line, "only from bo");
    }
    give_orders(ada, "step 2 n");
    assert_eq!([place(ada, 1).y, place(ada, 3).y], [2, 3]);
}

#[test]
fn undo_takes_back_ones_own_order_until_a_friend_has_moved() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, bo] = &mut table.members;
    give_orders(ada, "step 1 e");
    refuses(bo, "undo", "only your own");
    give_orders(ada, "undo; step 1 e");
    give_orders(bo, "step 4 e");
    refuses(ada, "undo", "only your own");
    give_orders(bo, "undo");
    refuses(bo, "undo", "only your own");
    assert_eq!([place(bo, 1).x, place(bo, 4).x], [2, 1]);
    give_orders(ada, "end; undo");
    assert!(!ada.games.is_waiting());
}

#[test]
fn an_order_is_stopped_by_a_danger_that_a_friend_has_revealed_and_not_by_a_harmless_move() {
    let mut table = together(["ada", "bo"], HALL, "units.a.facing = 'e'");
    let [ada, bo] = &mut table.members;
    give_orders(ada, "go 1 7 1");
    give_orders(bo, "step 3 e");
    give_orders(ada, "open 1 e");
    refuses(bo, "step 3 e", "a friend moved first");
    assert!(bo.mission_news().unwrap().danger.unwrap().contains("is at 9 1"));
    give_orders(bo, "step 3 e");
    assert_eq!(place(bo, 3).x, 3);
}

#[test]
fn a_throw_is_stopped_if_a_friend_has_walked_into_its_blast() {
    let mut table = together(["ada", "bo"], HALL, "units.1.items = ['grenade']");
    let [ada, bo] = &mut table.members;
    give_orders(bo, "go 3 5 3");
    refuses(ada, "throw 1 grenade 5 2", "The blast will reach");
}

#[test]
fn an_order_given_before_the_turn_changed_is_not_carried_out_in_the_next() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, bo] = &mut table.members;
    give_orders(ada, "end");
    give_orders(bo, "end");
    refuses(ada, "end", "The turn has changed");
    assert!(turn(ada) == 2 && !ada.games.is_waiting());
}

/// Both troopers are being asked whether to fire at an enemy who is coming for them.
fn asked_to_react() -> Table<2> {
    let mut table = together(["ada", "bo"], RANGE, DRY_RUN);
    table.members.iter_mut().for_each(|session| give_orders(session, "end"));
    table.members.iter_mut().for_each(look);
    assert!(table.members.iter().all(|session| mission(session).own_offers().len() == 1));
    table
}

fn shots_by(session: &mut Session, number: u8) -> usize {
    look(session);
    let is_theirs = |entry: &&Entry| {
        entry.kind == EventKind::Attacked
            && entry.facts.actor == Some(Who::Unit(Label::Trooper(number)))
    };
    session.games.whole_log(Game::Mission).iter().filter(is_theirs).count()
}

#[test]
fn each_owner_answers_a_reaction_for_their_own_trooper() {
    for answer in ["react hold", "react wait"] {
        let mut table = asked_to_react();
        let [ada, bo] = &mut table.members;
        refuses(ada, "react attack 2", "only from bo");
        give_orders(ada, answer);
        assert!(ada.games.is_waiting() && mission(ada).legal().is_empty());
        refuses(ada, "react attack", "a friend is deciding");
        give_orders(bo, "react attack");
        assert!(shots_by(ada, 1) == 0 && shots_by(ada, 2) > 0);
    }
}

#[test]
fn the_best_shot_is_taken_for_an_owner_who_is_slow_or_has_gone() {
    let mut table = asked_to_react();
    let [ada, _] = &mut table.members;
    give_orders(ada, "react hold");
    assert_eq!(ada.time_to_next_look(), Some(TIME_TO_REACT));
    table.clock.advance(TIME_TO_REACT - Duration::from_millis(1));
    assert_eq!(shots_by(ada, 2), 0);
    table.clock.advance(Duration::from_millis(1));
    assert!(shots_by(ada, 2) > 0 && turn(ada) == 2);

    let Table { members: [mut ada, bo], folder: _folder, .. } = asked_to_react();
    drop(bo);
    assert!(shots_by(&mut ada, 2) > 0 && shots_by(&mut ada, 1) == 0);
}

#[test]
fn a_friend_who_is_there_can_be_taken_over_only_after_two_minutes_of_waiting() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, bo] = &mut table.members;
    table.clock.advance(Duration::from_secs(600));
    assert!(take_over(ada, "bo").is_err());
    give_orders(ada, "end");
    table.clock.advance(Duration::from_millis(119_999));
    // Fidgeting does not put the moment off.
    give_orders(bo, "sneak 3");
    assert!(take_over(ada, "bo").unwrap_err().contains("two minutes"));
    table.clock.advance(Duration::from_millis(1));
    take_over(ada, "bo").unwrap();
    assert_eq!([troopers(ada), troopers(bo)], ["1234", ""]);
    refuses(bo, "step 3 e", "ada has taken over");
    give_orders(ada, "step 3 e; end");
    assert_eq!(turn(bo), 2);
    crew_order(bo, |_| CrewOrder::Join).unwrap();
    assert_eq!([troopers(ada), troopers(bo)], ["12", "34"]);
}

#[test]
fn the_troopers_of_a_friend_who_has_dropped_go_back_when_they_return() {
    let Table { members: [mut ada, bo, mut cy], clock, folder } =
        together(["ada", "bo", "cy"], HALL, "");
    drop(bo);
    take_over(&mut cy, "bo").unwrap();
    cy.take_up_daily().unwrap();
    take_over(&mut ada, "cy").unwrap();
    assert_eq!(troopers(&mut ada), "1234");
    assert_eq!(troopers(&mut member_with(&folder, "bo", &clock)), "3");
    cy.turn_to(Game::Mission);
    assert_eq!([troopers(&mut cy), troopers(&mut ada)], ["4", "12"]);
}

#[test]
fn a_trooper_can_be_handed_over_and_a_hostage_goes_to_whoever_freed_them() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bo], _) = members_with_a_clock(&folder, ["ada", "bo"]);
    let site = setup("hostage", "######### >1....+a# #2H...### #########", "", 1);
    ada.start_co_op(site, Scoring::Recorded, &["bo".into()]).unwrap();
    let first = mission(&ada).own_units().next().unwrap().id;
    let hand_over = |crew: &Crew| CrewOrder::HandOver(first, crew.named("bo").unwrap());
    assert!(crew_order(&mut ada, hand_over).unwrap_err().contains("bo is not playing"));
    join(&mut bo);
    give_orders(&mut bo, "step 2 e");
    assert!(crew_order(&mut bo, hand_over).unwrap_err().contains("only from ada"));
    crew_order(&mut ada, hand_over).unwrap();
    assert_eq!([troopers(&mut ada), troopers(&mut bo)], ["", "12H1"]);
    give_orders(&mut bo, "end");
    assert_eq!(turn(&mut ada), 2);
}

#[test]
fn whoever_declines_or_leaves_passes_their_troopers_on_and_only_leaving_is_recorded() {
    let mut table = invited(["ada", "bo", "cy"], HALL, "");
    let [ada, bo, cy] = &mut table.members;
    join(bo);
    let invitation = first_listed(cy);
    cy.decline(&invitation).unwrap();
    assert!(cy.join(&invitation, None).is_err() && cy.archive.record().is_empty());
    assert_eq!([troopers(ada), troopers(bo)], ["12", "34"]);
    give_orders(bo, "end");
    ada.abandon(Game::Mission).unwrap();
    assert_eq!(ada.archive.record().missions[0].ending, Ending::Abandoned);
    assert!(troopers(bo) == "1234" && turn(bo) == 1 && ada.shared_games().next().is_none());
    play_out(bo);
    assert_eq!(bo.archive.record().missions[0].partners, Some(vec!["ada".into()]));
}

#[test]
fn a_mark_is_seen_by_all_lasts_into_the_next_turn_and_cannot_be_made_without_end() {
    let mut table = together(["ada", "bo"], HALL, "");
    let [ada, bo] = &mut table.members;
    let mark = SquareMark { at: Pos::new(8, 1), phrase: Phrase::Cover };
    let off_the_site = SquareMark { at: Pos::new(80, 1), ..mark };
    assert!(crew_order(ada, |_| CrewOrder::Mark(off_the_site)).is_err());
    let made = (0..50).filter(|_| crew_order(ada, |_| CrewOrder::Mark(mark)).is_ok()).count();
    let news = bo.mission_news().unwrap();
    assert!(made == 6 && news.frames.len() == 6 && news.danger.is_none());
    for expected in [Some(mark), Some(mark), None] {
        look(ada);
        assert_eq!(mission(bo).crew.as_ref().unwrap().host().mark, expected);
        give_orders(ada, "end");
        give_orders(bo, "end");
    }
}

#[test]
fn a_mission_is_refused_unless_each_player_is_a_different_member_with_a_trooper() {
    let folder = tempdir().unwrap();
    let ([mut ada, _bo, _cy], _) = members_with_a_clock(&folder, ["ada", "bo", "cy"]);
    for (friends, why) in [
        ("ada", "already"),
        ("bo,BO", "already"),
        ("dee", "no member"),
        ("bo,cy", "too few"),
        ("a,b,c,d", "1 to 3"),
    ] {
        let friends: Vec<_> = friends.split(',').map(String::from).collect();
        let refusal = ada
            .start_co_op(setup("annihilation", RANGE, "", 1), Scoring::Recorded, &friends)
            .unwrap_err();
        assert!(refusal.to_string().contains(why), "{refusal}");
    }
    assert!(ada.games.mission().is_none());
}
