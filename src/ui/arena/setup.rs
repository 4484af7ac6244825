//! The form that sets a match up. What is chosen lives in [`App::draft`], so going back loses
//! nothing.

use strum::VariantArray;

use super::builder::Builder;
use crate::{
    arena::{BoardSize, Goal, Player, Seat, SeatId, Setup, Side},
    controller::{Game, Stakes},
    dice::fresh_seed,
    plain::counted,
    ui::{
        App, Flow,
        keys::cycle,
        widgets::{Choice, Form, Menu},
    },
};

pub struct SetupForm;

#[derive(Clone, Copy)]
pub enum Field {
    Start,
    Seats,
    Player(usize),
    Side(usize),
    Team(usize),
    Size,
    Bank,
    Goal,
}

impl App {
    /// The match being set up.
    pub(super) fn draft(&mut self) -> &mut Setup {
        self.draft.get_or_insert_with(|| {
            let mut setup = Setup::new(fresh_seed());
            setup.seat(Player::Human);
            setup.seat(Player::Computer);
            setup
        })
    }
}

impl SetupForm {
    pub fn new(app: &mut App) -> Self {
        app.draft();
        Self
    }

    /// With a member of the club in the second seat, and the same team, so that it is ranked.
    pub fn against(app: &mut App, member: String) -> Self {
        let seats = &mut app.draft().seats;
        (seats[0].player, seats[0].member) = (Player::Human, None);
        (seats[1].player, seats[1].member) = (Player::Remote, Some(member));
        app.draft().mirror();
        Self
    }
}

impl Form for SetupForm {
    type Field = Field;

    const GAME: Option<Game> = Some(Game::Arena);

    fn menu(&self, app: &App) -> Menu<Field> {
        let Some(setup) = &app.draft else { return Menu::new("Arena", []) };
        let mut choices = vec![
            Choice::new("Start the match", Field::Start).about(readiness(setup)),
            Choice::new("Seats", Field::Seats).setting(setup.seats.len()),
        ];
        for ((index, seat), letter) in setup.seats.iter().enumerate().zip(SeatId::all()) {
            choices.extend([
                Choice::new(format!("{letter} player"), Field::Player(index))
                    .setting(seat.occupant()),
                Choice::new("  team", Field::Team(index))
                    .setting(format!(
                        "{}, {}",
                        seat.team.name,
                        counted(seat.team.units.len(), "unit")
                    ))
                    .about(
                        format!(
                            "{} {}",
                            seat.team.about().unwrap_or_default(),
                            app.keys.fill("{confirm} opens the team builder.")
                        )
                        .trim_start(),
                    ),
                Choice::new("  side", Field::Side(index))
                    .setting(seat.side)
                    .about("Seats of one side start and play together."),
            ]);
        }
        choices.extend([
            Choice::new("Board", Field::Size)
                .setting(setup.size)
                .about(format!("A start area holds {} units.", setup.room())),
            Choice::new("Tokens", Field::Bank).setting(setup.bank),
            Choice::new("To win", Field::Goal).setting(setup.goal).about(setup.goal.about()),
        ]);
        Menu::new("Arena", choices)
    }

    fn adjust(&mut self, app: &mut App, field: Field, by: isize) {
        let teams = app.session.archive.teams();
        let others = app.session.club.iter().flat_map(|club| club.other_members());
        let members: Vec<_> = others.map(|name| name.to_string()).collect();
        let setup = app.draft();
        match field {
            Field::Start => {}
            Field::Seats if by > 0 && setup.seats.len() < *Setup::SEATS.end() => {
                setup.seat(Player::Computer)
            }
            Field::Seats => setup
                .seats
                .truncate(setup.seats.len().saturating_add_signed(by).max(*Setup::SEATS.start())),
            Field::Player(seat) => {
                let local = [(Player::Human, None), (Player::Computer, None)];
                let sitters = Vec::from_iter(
                    local
                        .into_iter()
                        .chain(members.iter().map(|name| (Player::Remote, Some(name.as_str())))),
                );
                let seat = &mut setup.seats[seat];
                let now = sitters
                    .iter()
                    .position(|&it| it == (seat.player, seat.member.as_deref()))
                    .unwrap_or(0);
                let (player, member) =
                    sitters[(now as isize + by).rem_euclid(sitters.len() as isize) as usize];
                (seat.player, seat.member) = (player, member.map(String::from));
            }
            Field::Side(seat) => {
                setup.seats[seat].side = cycle(&Side::ALL, setup.seats[seat].side, by)
            }
            Field::Team(seat) if teams.contains(&setup.seats[seat].team) => {
                let teams: Vec<_> = teams.iter().collect();
                let stays_ranked = seat == 0 && Stakes::of(&setup.seats) == Stakes::Ranked;
                setup.seats[seat].team = cycle(&teams, &setup.seats[seat].team, by).clone();
                if stays_ranked {
                    setup.mirror();
                }
            }
            Field::Team(_) => {
                app.message =
                    Some("This team is not saved. Save or replace it in the builder.".into())
            }
            Field::Size => setup.size = BoardSize::square(setup.size.get().width + by as i16),
            Field::Bank => {
                setup.bank = setup
                    .bank
                    .saturating_add_signed(by)
                    .clamp(*Setup::BANKS.start(), *Setup::BANKS.end())
            }
            Field::Goal => setup.goal = cycle(Goal::VARIANTS, setup.goal, by),
        }
    }

    fn activate(&mut self, app: &mut App, field: Field) -> Option<Flow> {
        match field {
            Field::Team(seat) => {
                Some(Flow::push(Builder::new(seat, &app.draft().seats[seat].team)))
            }
            Field::Start => {
                let setup = Setup { seed: fresh_seed(), ..app.draft().clone() };
                let started = app.session.start_match(setup);
                Some(app.proceed(started, Flow::Home))
            }
            _ => None,
        }
    }
}

fn readiness(setup: &Setup) -> String {
    let unspent = |seat: &Seat| setup.bank.saturating_sub(seat.team.spent());
    let thrifty = setup.seats.iter().zip(SeatId::all()).find(|(seat, _)| unspent(seat) > 0);
    match (setup.check(), thrifty) {
        (Err(fault), _) => format!("Not yet: {fault}."),
        (_, Some((seat, letter))) => {
            format!("Ready, but {letter} has {} unspent.", counted(unspent(seat), "token"))
        }
        _ if !setup.is_shared() => "All is ready.".into(),
_ => match Stakes::of(&setup.seats) {
Stakes::Ranked => "All is ready, for a ranked match.".into(),
Stakes::Friendly => "All is ready, for a friendly. A ranked match has one team, even sides and a member in each seat.".into(),
},
    }
}
