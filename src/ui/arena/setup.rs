//! This form sets a match up.

use strum::VariantArray;

use super::builder::Builder;
use crate::{
    arena::{BoardSize, Goal, MoveClock, Player, Seat, SeatId, Setup, Side},
    controller::{Game, Stakes},
    dice::fresh_seed,
    plain::counted,
    request::GameRequest,
    ui::{
        App, Flow,
        keys::cycle,
        widgets::{Choice, Form, Menu},
    },
};

const PREFACE: &str = "The Arena is the Cadre's holographic sparring hall. Teams of holograms fight \
                       here, and nobody gets hurt.";

pub struct SetupForm;

/// A line of the form. Those that belong to a seat have its index.
#[derive(Clone, Copy)]
pub enum MatchField {
    Start,
    Seats,
    Player(usize),
    Side(usize),
    Team(usize),
    Size,
    Bank,
    Goal,
    Clock,
}

impl SetupForm {
    pub fn new(app: &mut App) -> Self {
        app.draft();
        Self
    }

    /// Puts a member of the club in the second seat.
    pub fn against(app: &mut App, member: String, clock: MoveClock) -> Self {
        let setup = app.draft();
        setup.seats[0].player = Player::Human;
        setup.seats[0].member = None;
        setup.seats[1].player = Player::Remote;
        setup.seats[1].member = Some(member);
        setup.clock = clock;
        Self
    }
}

impl Form for SetupForm {
    type Field = MatchField;

    const GAME: Option<Game> = Some(Game::Arena);

    fn menu(&self, app: &App) -> Menu<MatchField> {
        let Some(setup) = &app.draft else { return Menu::new("Arena", []) };
        let start = if setup.is_shared() { "Send the challenge" } else { "Start the match" };
        let mut choices = vec![
            Choice::new(start, MatchField::Start).about(readiness(setup)),
            Choice::new("Players", MatchField::Seats).setting(setup.seats.len()),
        ];
        for ((index, seat), letter) in setup.seats.iter().enumerate().zip(SeatId::all()) {
            choices.extend(seat_choices(app, index, letter, seat));
        }
        choices.extend([
            Choice::new("Board", MatchField::Size).setting(setup.size).about(format!(
                "The size of the board, in squares. A team can have up to {} units on it.",
                setup.room()
            )),
            Choice::new("Tokens", MatchField::Bank).setting(setup.bank).about(
                "This is the strength of each team. One token pays for one talent, which is an ability of a unit.",
            ),
            Choice::new("To win", MatchField::Goal).setting(setup.goal).about(setup.goal.about()),
        ]);
        if setup.is_shared() {
            let about = "A player who takes longer than this over a move can be made to forfeit.";
            choices.push(Choice::new("Clock", MatchField::Clock).setting(setup.clock).about(about));
        }
        Menu::new("Arena", choices).preface(PREFACE)
    }

    fn adjust(&mut self, app: &mut App, field: MatchField, by: isize) {
        let setup = app.draft();
        match field {
            MatchField::Start => {}
            MatchField::Team(seat) if setup.seats[seat].player == Player::Remote => {}
            MatchField::Clock => setup.clock = cycle(&MoveClock::USUAL, setup.clock, by),
            MatchField::Seats => change_seat_count(setup, by),
            MatchField::Player(seat) => change_player(app, seat, by),
            MatchField::Team(seat) => change_team(app, seat, by),
            MatchField::Side(seat) => {
                setup.seats[seat].side = cycle(&Side::ALL, setup.seats[seat].side, by);
            }
            MatchField::Size => setup.size = BoardSize::square(setup.size.get().width + by as i16),
            MatchField::Bank => {
                let bank = setup.bank.saturating_add_signed(by);
                setup.bank = bank.clamp(*Setup::BANKS.start(), *Setup::BANKS.end());
            }
            MatchField::Goal => setup.goal = cycle(Goal::VARIANTS, setup.goal, by),
        }
    }

    fn activate(&mut self, app: &mut App, field: MatchField) -> Option<Flow> {
        match field {
            MatchField::Team(seat) if app.draft().seats[seat].player != Player::Remote => {
                Some(Flow::push(Builder::new(seat, &app.draft().seats[seat].team)))
            }
            MatchField::Start => {
                let setup = Setup { seed: fresh_seed(), ..app.draft().clone() };
                let outcome = GameRequest::NewMatch(setup).submit(&mut app.session);
                Some(app.proceed(outcome, Flow::Home))
            }
            _ => None,
        }
    }
}

fn seat_choices(app: &App, index: usize, letter: SeatId, seat: &Seat) -> [Choice<MatchField>; 3] {
    let team = &seat.team;
    let how_to_build = app.keys.fill("{confirm} opens the team builder.");
    let about_team = match team.about() {
        Some(about) => format!("{about} {how_to_build}"),
        None => how_to_build,
    };
    let team_choice = Choice::new("  team", MatchField::Team(index));
    [
        Choice::new(format!("Player {letter}"), MatchField::Player(index)).setting(seat.occupant()),
        if seat.player == Player::Remote {
            team_choice
                .detail("their own choice")
                .about("Nobody sees a team until everyone has chosen.")
        } else {
            team_choice
                .setting(format!("{}, {}", team.name, counted(team.units.len(), "unit")))
                .about(about_team)
        },
        Choice::new("  side", MatchField::Side(index))
            .setting(seat.side)
            .about("Players on the same side are allies, and start in the same corner."),
    ]
}

fn change_seat_count(setup: &mut Setup, by: isize) {
    let count = setup.seats.len();
    if by > 0 && count < *Setup::SEATS.end() {
        setup.seat(Player::Computer);
    } else if by < 0 && count > *Setup::SEATS.start() {
        setup.seats.pop();
    }
}

/// Goes round a human at this keyboard, the computer, and each other member of the club.
fn change_player(app: &mut App, seat: usize, by: isize) {
    let others = app.session.club.iter().flat_map(|club| club.other_members());
    let members: Vec<_> = others.map(|name| name.to_string()).collect();
    let mut sitters = vec![(Player::Human, None), (Player::Computer, None)];
    sitters.extend(members.iter().map(|name| (Player::Remote, Some(name.as_str()))));

    let seat = &mut app.draft().seats[seat];
    let current = (seat.player, seat.member.as_deref());
    let index = sitters.iter().position(|&sitter| sitter == current).unwrap_or(0);
    let (player, member) = cycle(&sitters, sitters[index], by);
    seat.player = player;
    seat.member = member.map(String::from);
}

fn change_team(app: &mut App, seat: usize, by: isize) {
    let teams = app.session.archive.teams();
    let setup = app.draft();
    if !teams.contains(&setup.seats[seat].team) {
        app.message = Some(
            "This team is not saved. Open the team builder to save it or to load another.".into(),
        );
        return;
    }
    let teams: Vec<_> = teams.iter().collect();
    setup.seats[seat].team = cycle(&teams, &setup.seats[seat].team, by).clone();
}

/// Says whether the match can start, and anything that the player should know first.
fn readiness(setup: &Setup) -> String {
    // A member's seat has a team in the draft, but it is not the one that they will play with.
    let mut setup = setup.clone();
    for index in 0..setup.seats.len() {
        if setup.seats[index].player == Player::Remote {
            setup.seats[index].team = setup.secret_team();
        }
    }
    if let Err(fault) = setup.check() {
        return format!("The match cannot start: {fault}.");
    }
    for (seat, letter) in setup.seats.iter().zip(SeatId::all()) {
        let unspent = setup.bank.saturating_sub(seat.team.spent());
        if unspent > 0 {
            return format!(
                "Ready, but player {letter} has {} left to spend.",
                counted(unspent, "token")
            );
        }
    }
    if !setup.is_shared() {
        return "Ready to start.".into();
    }
    let verdict = match Stakes::of(&setup.seats, true) {
        Stakes::Ranked => "Ready for a ranked match. It counts on the leaderboards.",
        Stakes::Friendly => {
            "Ready for a friendly match. A ranked match needs equal sides, \
             and only club members as players."
        }
    };
    verdict.into()
}
