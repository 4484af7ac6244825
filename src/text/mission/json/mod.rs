//! The squad's knowledge, as bots get it.

mod choices;
mod crew;
mod squares;
mod units;

use serde::Serialize;

use self::{
    choices::{AttackOdds, ReactionQuestion, RiskyCommand},
    squares::{AirOnSquare, ItemOnSquare, MarkedSquare, Telegraph, WorkOnSquare},
    units::{RememberedUnit, UnitOnSite},
};
use super::{coaching, spell};
use crate::{
    coach,
    controller::{RunningMission, Scoring, Session},
    grid::Pos,
    mission::{
        Alarm, BonusKind, Countdown, Difficulty, Foe, GoalStatus, MissionType, Objective,
        SecondAct, Security, SecurityStage, SiteKind, Tally, Twist, Verdict, View,
    },
    text::{json_terms::GameOutcome, spoken::with_commands},
};

/// What the squad knows of a mission, and nothing more.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MissionState {
    #[serde(flatten)]
    setting: Setting,
    /// The mission's seed. It is null while it is a secret.
    seed: Option<u64>,
    /// This is present only in a daily.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Daily>,
    /// The turn, counted from 1.
    turn: u32,
    /// How the mission has ended.
    outcome: Option<GameOutcome>,
    /// The mission's score, once it is over.
    score: Option<i32>,
    /// The briefing's list of what is to be done.
    objectives: Vec<ObjectiveState>,
    /// Whether the alarm has sounded.
    alarm: bool,
    /// The gauge that rises towards the alarm, until the alarm sounds.
    security: Option<SecurityGauge>,
    /// The turns until the next wave of reinforcements, if one is coming.
    next_wave: Option<u8>,
    /// What else is going to happen, with the soonest first.
    countdowns: Vec<CountdownState>,
    /// The squares that are waiting for a trooper's `work`.
    work: Vec<WorkOnSquare>,
    /// The rows of the terrain, in the symbols of mission files, with a space for an unknown square.
    map: Vec<String>,
    /// The squares in view.
    visible: Vec<Pos>,
    /// The squares that are known to be dark, brightly lit, smoky or on fire.
    air: Vec<AirOnSquare>,
    /// The squad's units that are on the site, and then the others that it can see.
    units: Vec<UnitOnSite>,
    /// The units that have gone out of view, as they were last seen.
    last_seen: Vec<RememberedUnit>,
    /// The items that are known to lie on the site.
    items: Vec<ItemOnSquare>,
    /// The marked cabinets, which may hold the objective.
    leads: Vec<Pos>,
    /// What the squad has heard, sensed or been told of.
    marks: Vec<MarkedSquare>,
    /// The squares where something is about to happen.
    telegraphs: Vec<Telegraph>,
    /// A reaction that the player is being asked about. Only `react` is legal until it is answered.
    pending: Option<ReactionQuestion>,
    /// The orders that are accepted now, as typed. It leaves out `go`, `hold`, throws at empty squares,
    /// and the orders that stand for several, such as `march`. In a co-op mission it has only this player's
    /// orders. It is `["wait"]` while they wait for the others, and `["rejoin"]` if they have been taken over.
    legal: Vec<String>,
    /// The odds of each attack in `legal`.
    attacks: Vec<AttackOdds>,
    /// The other commands in `legal` that may draw an attack from an enemy in view.
    risks: Vec<RiskyCommand>,
    /// What the coach asks for next. It is present only while there is an instruction.
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<CoachState>,
    /// The players, with the host first. It is present only in a co-op mission.
    #[serde(skip_serializing_if = "Option::is_none")]
    crew: Option<Vec<crew::CrewMember>>,
}

impl MissionState {
    pub fn of(mission: &RunningMission, session: &Session) -> Self {
        let view = &mission.view();
        let commands = mission.legal();
        let mut legal: Vec<_> = commands.iter().map(|&command| spell(view, command)).collect();
        if mission.is_waiting() {
            let is_taken_over =
                mission.crew.as_ref().is_some_and(|crew| crew.own_partner().stand_in.is_some());
            legal.push(if is_taken_over { "rejoin" } else { "wait" }.into());
        } else if mission.can_undo() {
            legal.push("undo".into());
        }
        let next_wave = match view.progress.alarm {
            Alarm::Raised { next_wave } => next_wave,
            _ => None,
        };
        Self {
            setting: Setting::of(view),
            seed: session.shown_seed(),
            daily: Daily::of(mission, session),
            turn: view.clock.turn,
            outcome: view.progress.verdict.map(outcome),
            score: mission.debrief().map(|debrief| debrief.score.total()),
            objectives: view.objectives().iter().map(ObjectiveState::of).collect(),
            alarm: view.progress.alarm.is_raised(),
            security: view.progress.gauge().map(SecurityGauge::of),
            next_wave,
            countdowns: view.countdowns().into_iter().map(CountdownState::of).collect(),
            work: squares::work(view),
            map: view.map_rows(),
            visible: view.known.visible.iter().collect(),
            air: squares::air(view),
            units: units::on_site(mission),
            last_seen: units::remembered(view),
            items: squares::items(view),
            leads: view.known.leads.clone(),
            marks: squares::marks(view),
            telegraphs: squares::telegraphs(view),
            pending: ReactionQuestion::of(mission),
            risks: commands.iter().filter_map(|&command| RiskyCommand::of(view, command)).collect(),
            coach: CoachState::of(mission),
            crew: crew::members(mission, session),
            legal,
            attacks: commands.iter().filter_map(|&command| AttackOdds::of(view, command)).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CoachState {
    /// The instruction, in sentences.
    text: String,
    /// The command that carries it out. It is null in a drill.
    command: Option<String>,
    /// The square that the coach points at.
    at: Option<Pos>,
}

impl CoachState {
    fn of(mission: &RunningMission) -> Option<Self> {
        let guidance = coach::guidance(mission)?;
        Some(Self {
            text: with_commands(&guidance.advice),
            command: coaching::command_for(&mission.view(), &guidance),
            at: guidance.point,
        })
    }
}

fn outcome(verdict: Verdict) -> GameOutcome {
    if verdict == Verdict::Won { GameOutcome::Won } else { GameOutcome::Lost }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Setting {
    /// The mission's name.
    name: String,
    /// The type of mission.
    #[serde(rename = "type")]
    kind: MissionType,
    /// The mission's difficulty.
    difficulty: Difficulty,
    /// The story that the briefing tells.
    briefing: String,
    /// The kind of site.
    site: SiteKind,
    /// Who holds the site.
    foe: Foe,
    /// The mission's twist, if it has one.
    twist: Option<Twist>,
    /// What the briefing says is going to go wrong, if anything.
    second_act: Option<SecondAct>,
    /// The mission's bonus objective, if it has one.
    bonus: Option<BonusState>,
    /// The command that makes this mission again, if there is one.
    command: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct BonusState {
    /// What the bonus objective asks for.
    kind: BonusKind,
    /// Whether it has been met or missed yet.
    state: GoalStatus,
}

impl Setting {
    fn of(view: &View) -> Self {
        let brief = view.brief;
        Self {
            name: brief.name.clone(),
            kind: brief.kind,
            difficulty: brief.difficulty,
            briefing: brief.story.clone(),
            site: brief.site,
            foe: brief.foe,
            twist: brief.twist,
            second_act: brief.second_act,
            bonus: brief
                .bonus
                .map(|bonus| BonusState { kind: bonus.kind, state: view.progress.bonus }),
            command: brief.recipe.clone(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Daily {
    /// The day whose mission this is, as `2026-09-22`.
    date: String,
    /// How many dailies in a row the player has won.
    streak: usize,
}

impl Daily {
    fn of(mission: &RunningMission, session: &Session) -> Option<Self> {
        let Scoring::Daily(day) = mission.scoring else { return None };
        Some(Self {
            date: day.to_string(),
            streak: session.archive.record().streak(session.today()),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ObjectiveState {
    /// The objective in words.
    text: String,
    /// Whether the objective has been met.
    done: bool,
    /// How much of it has been done. An objective that is not counted has 0 or 1.
    count: usize,
    /// What `count` has to reach, if the squad knows.
    of: Option<usize>,
    /// Whether the objective is met by leaving through the exit.
    by_the_exit: bool,
}

impl ObjectiveState {
    fn of(objective: &Objective) -> Self {
        let all_or_nothing = Tally { count: usize::from(objective.done), of: Some(1) };
        let Tally { count, of } = objective.tally.unwrap_or(all_or_nothing);
        Self {
            text: objective.to_string(),
            done: objective.done,
            count,
            of,
            by_the_exit: objective.is_by_the_exit(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SecurityGauge {
    /// How high the gauge has risen.
    level: u8,
    /// The level at which the alarm sounds.
    limit: u8,
    /// The next stage of security: `patrol`, `pairs` or `alarm`.
    #[cfg_attr(test, schemars(with = "String"))]
    next: SecurityStage,
    /// The turns until that stage, if nothing hastens it.
    turns: u8,
}

impl SecurityGauge {
    fn of(gauge: Security) -> Self {
        let (next, turns) = gauge.next();
        Self { level: gauge.level, limit: gauge.limit, next, turns }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CountdownState {
    /// What is going to happen, in words.
    text: String,
    /// It happens as the squad's turn begins, this many turns from now.
    turns: u32,
}

impl CountdownState {
    fn of(countdown: Countdown) -> Self {
        Self { text: countdown.what.into(), turns: countdown.turns }
    }
}
