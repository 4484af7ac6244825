//! A match, as bots get it.

use serde::Serialize;

use super::{questions::COMING_TURNS, rows, spell};
use crate::{
    arena::{Command, Condition, Deeds, Fighter, FighterId, Kit, Match, Odds, Outcome, SeatId},
    controller::{ArenaOrder, Challenge, Session},
    grid::Pos,
    text::json_terms::{Allegiance, Coordinates, GameOutcome},
};

/// The whole of a match, since nothing in it is hidden.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MatchState {
    /// The seed of the board and the dice.
    seed: u64,
    /// The round, counted from 1.
    turn: u32,
    /// How the match has ended for the first human seat.
    outcome: Option<GameOutcome>,
    /// This is always null, since a match has no score.
    score: (),
    /// This is always null, since a match has no reactions.
    pending: (),
    /// The rows of the board, with a symbol for each square's feature.
    map: Vec<String>,
    /// The rows of the board, with a digit for each square's height.
    heights: Vec<String>,
    /// Every square of the board.
    visible: Vec<Pos>,
    /// The seats, in the order of their letters.
    seats: Vec<MatchSeat>,
    /// The units that are still standing.
    units: Vec<MatchUnit>,
    /// The id of the unit whose turn it is, until the match is over.
    active: Option<String>,
    /// A forecast of whose turns come next, as ids.
    order: Vec<String>,
    /// The orders that are accepted now, as typed. On another member's move it is `["wait"]`.
    legal: Vec<String>,
    /// The odds of each `use` in `legal`.
    attacks: Vec<MatchAttack>,
    /// The squares that the active unit's opponents could strike next.
    threatened: Vec<Pos>,
    /// What each unit did, once the match is over.
    summary: Option<Vec<UnitSummary>>,
    /// In a shared match with a clock, the seconds that the player who is to move has left.
    seconds_left: Option<u64>,
}

impl MatchState {
    pub fn of(game: &Match, session: &Session) -> Self {
        let mut commands = if session.games.is_waiting() { Vec::new() } else { game.legal() };
        if let Some(step) = session.games.arena_drill() {
            commands.retain(|&command| step.allows(ArenaOrder::Command(command)));
        }
        let threatened = match game.active() {
            Some(unit) => game.threats(game.opponents(unit)).strikes.iter().collect(),
            None => Vec::new(),
        };
        Self {
            seed: game.seed,
            turn: game.clock().round,
            outcome: if session.games.is_out_of_the_match() {
                Some(GameOutcome::Lost)
            } else {
                outcome(game)
            },
            score: (),
            pending: (),
            map: rows(game, |square| square.feature.symbol()),
            heights: rows(game, |square| char::from(b'0' + square.height)),
            visible: game.board().size().squares().collect(),
            seats: game.seat_ids().map(|seat| MatchSeat::of(game, seat)).collect(),
            units: game.fighters().iter().map(|unit| MatchUnit::of(game, unit)).collect(),
            active: game.active().map(|unit| unit.id.to_string()),
            order: game.coming_order(COMING_TURNS).iter().map(FighterId::to_string).collect(),
            legal: legal_lines(game, &commands, session),
            attacks: commands
                .iter()
                .filter_map(|&command| MatchAttack::of(game, command))
                .collect(),
            threatened,
            summary: game.outcome().is_some().then(|| summary(game)),
            seconds_left: session
                .time_for_the_move()
                .map(|time| time.as_millis().div_ceil(1000) as u64),
        }
    }
}

/// A challenge that this player has sent or accepted. It shows no team.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChallengeState {
    /// The stakes, the goal, the board and the clock, in words.
    terms: String,
    /// The member who has declined it or withdrawn from it, if any.
    called_off_by: Option<String>,
    /// This is always null.
    outcome: (),
    /// This is always null.
    pending: (),
    /// It is `["wait"]` until the match begins, and empty once it has been called off.
    legal: Vec<String>,
}

impl ChallengeState {
    pub fn of(challenge: &Challenge) -> Self {
        let called_off_by = challenge.called_off_by.clone();
        let legal = if called_off_by.is_some() { Vec::new() } else { vec!["wait".into()] };
        Self { terms: challenge.describe_terms(), called_off_by, outcome: (), pending: (), legal }
    }
}

fn outcome(game: &Match) -> Option<GameOutcome> {
    Some(match game.outcome()? {
        Outcome::Draw => GameOutcome::Draw,
        Outcome::Won(side) if side == game.home_side() => GameOutcome::Won,
        Outcome::Won(_) => GameOutcome::Lost,
    })
}

fn legal_lines(game: &Match, commands: &[Command], session: &Session) -> Vec<String> {
    let mut lines: Vec<_> = commands.iter().copied().map(spell).collect();
    if game.active().is_some() {
        lines.push(if session.games.is_waiting() { "wait" } else { "advance" }.into());
    }
    if session.games.can_undo_move() {
        lines.push("undo".into());
    }
    lines
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MatchSeat {
    /// The seat's letter, which begins the id of each of its units.
    seat: char,
    /// Who plays the seat: `human`, `computer`, or `remote` for another member.
    player: String,
    /// The member who has the seat in a shared match.
    member: Option<String>,
    /// The number of the seat's side. Seats with the same number are allies.
    side: u8,
}

impl MatchSeat {
    fn of(game: &Match, id: SeatId) -> Self {
        let seat = &game.seats[id.index()];
        Self {
            seat: id.letter(),
            player: seat.player.to_string(),
            member: seat.member.clone(),
            side: seat.side.0,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MatchUnit {
    /// The unit's label, such as `B2`.
    id: String,
    /// The unit's name, if it has one.
    name: Option<String>,
    /// What the unit's talents make it, such as `striker` or `helper`.
    role: String,
    /// This is `squad` for the side of the first human seat, and `enemy` for any other.
    side: Allegiance,
    /// The letter of the unit's seat.
    seat: char,
    #[serde(flatten)]
    at: Coordinates,
    /// The HP that the unit has left.
    health: i32,
    /// The HP that the unit began with.
    max_health: i32,
    /// The unit's inertia, from 0 to 10.
    inertia: i32,
    /// How far the unit can move in a turn.
    #[serde(rename = "move")]
    movement: i32,
    /// The unit's pace, which decides when its turn comes.
    pace: i32,
    /// What the unit is afflicted with, if anything.
    condition: Option<Condition>,
    /// The unit's talents.
    talents: Kit,
}

impl MatchUnit {
    fn of(game: &Match, unit: &Fighter) -> Self {
        let is_ours = game.side(unit.id) == game.home_side();
        Self {
            id: unit.id.to_string(),
            name: game.name(unit.id),
            role: unit.kit.role().to_string(),
            side: if is_ours { Allegiance::Squad } else { Allegiance::Enemy },
            seat: unit.id.seat.letter(),
            at: unit.pos.into(),
            health: unit.hp,
            max_health: unit.max_hp,
            inertia: unit.inertia,
            movement: game.movement(unit),
            pace: unit.pace(),
            condition: unit.condition,
            talents: unit.kit.clone(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MatchAttack {
    /// The line that makes this attack.
    command: String,
    /// The odds for each unit that the attack would touch.
    touches: Vec<Touch>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Touch {
    /// The id of the unit that is touched.
    target: String,
    /// The chance to hit, in percent.
    chance: i32,
    /// The least and the most damage of a hit. Healing is below 0.
    damage: [i32; 2],
    /// The chance that the target falls, in percent.
    fatal: i32,
    /// The most HP that the attacker could lose in return.
    backlash: i32,
}

impl MatchAttack {
    fn of(game: &Match, command: Command) -> Option<Self> {
        let Command::Use(talent, at) = command else { return None };
        let attacker = game.active()?;
        let odds = game.odds(attacker, attacker.usable_action(talent).ok()?, at).ok()?;
        let touch = |Odds { unit, chance, damage, fatal, backlash, .. }| Touch {
            target: unit.to_string(),
            chance,
            damage: [damage.low, damage.high],
            fatal,
            backlash,
        };
        Some(Self { command: spell(command), touches: odds.into_iter().map(touch).collect() })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct UnitSummary {
    /// The unit's label.
    id: String,
    /// The damage that the unit dealt.
    dealt: u16,
    /// The damage that the unit took.
    taken: u16,
    /// The HP that the unit restored.
    healed: u16,
    /// How many opponents the unit felled.
    felled: u16,
    /// The round in which the unit fell, if it did.
    fell: Option<u32>,
}

fn summary(game: &Match) -> Vec<UnitSummary> {
    let mut units = Vec::new();
    for seat in game.seat_ids() {
        for (id, Deeds { dealt, taken, healed, felled, fell }) in game.ranked_deeds(seat) {
            units.push(UnitSummary { id: id.to_string(), dealt, taken, healed, felled, fell });
        }
    }
    units
}
