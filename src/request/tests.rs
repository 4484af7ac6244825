use tempfile::tempdir;

use super::*;
use crate::{
    arena::{Talent, Team, TeamError},
    controller::Game,
    testing::session_in,
    tour::Terms,
};

#[test]
fn a_tour_in_progress_is_given_up_only_by_a_request_to_replace_it() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let terms = |seed| Terms { seed, ..Terms::default() };
    GameRequest::NewTour(terms(1)).submit(&mut session).unwrap();

    let refusal = GameRequest::NewTour(terms(2)).submit(&mut session);
    assert!(matches!(refusal, Err(GameRefusal::TourInProgress)));
    GameRequest::AnyTour.submit(&mut session).unwrap();
    assert_eq!(session.games.tour().unwrap().terms().seed, 1);

    GameRequest::ReplaceTour(terms(2)).submit(&mut session).unwrap();
    assert_eq!(session.games.tour().unwrap().terms().seed, 2);
}

#[test]
fn only_a_game_in_progress_can_be_resumed_or_abandoned() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    GameRequest::AnyMatch.submit(&mut session).unwrap();
    GameRequest::Resume(Game::Arena).submit(&mut session).unwrap();
    assert_eq!(abandon(&mut session, Game::Arena).unwrap(), GivenUp::Abandoned);

    assert!(matches!(abandon(&mut session, Game::Arena), Err(GameRefusal::NothingToAbandon)));
    for request in [GameRequest::Resume(Game::Arena), GameRequest::ResumeMatch] {
        assert!(matches!(request.submit(&mut session), Err(GameRefusal::NothingToResume)));
    }
}

#[test]
fn an_edit_that_makes_no_sense_for_a_unit_is_refused() {
    let swing: Talent = "swing".parse().unwrap();
    let arrow: Talent = "arrow".parse().unwrap();
    let limits = TeamLimits::usual();
    let team = TeamEdit::Buy(swing).apply(&Team::blank(), 0, limits).unwrap();
    let refusal = |edit: TeamEdit, unit| edit.apply(&team, unit, limits).unwrap_err();

    assert_eq!(refusal(TeamEdit::Buy(swing), 0), TeamRefusal::AlreadyHas(swing));
    assert_eq!(refusal(TeamEdit::Sell(arrow), 0), TeamRefusal::DoesNotHave(arrow));
    for edit in [TeamEdit::Copy, TeamEdit::Remove, TeamEdit::Rename("Ada".into())] {
        assert_eq!(refusal(edit, 1), TeamRefusal::NoSuchUnit);
    }
}

#[test]
fn a_copy_of_a_unit_has_to_be_paid_for() {
    let full_team = &Team::ready_made()[0];
    let refusal = TeamEdit::Copy.apply(full_team, 0, TeamLimits::usual());
    assert!(matches!(refusal, Err(TeamRefusal::Illegal(TeamError::Overspent { .. }))));
    let copied = TeamEdit::Copy.apply(full_team, 0, TeamLimits::widest()).unwrap();
    assert_eq!(copied.units.last(), full_team.units.first());
}
