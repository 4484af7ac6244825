//! A bot against the garrison.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use serde::Serialize;
use strum::VariantArray;

use super::{
    in_bulk, p99_in_ms, percent, percentile,
    teamwork::{Observer, Teamwork},
};
use crate::{
    ai::{Bot, Commander, Tactician},
    mission::*,
    scenario::{self, Spec},
};

/// A mission that is undecided after this many turns has stalled.
const MOST_TURNS: u32 = 100;

pub struct Played {
    pub kind: MissionType,
    pub verdict: Option<Verdict>,
    pub turns: u32,
    pub alarm: bool,
    pub refused: usize,
    enemy_turns: Vec<Duration>,
    teamwork: Teamwork,
    uses: Uses,
}

/// How often each action was taken, and each item put to its use.
#[derive(Clone, Default, Serialize)]
struct Uses {
    actions: BTreeMap<&'static str, usize>,
    items: BTreeMap<&'static str, usize>,
}

pub fn play(setup: Setup, bot: Bot) -> Played {
    let (kind, seed) = (setup.brief.kind, setup.brief.seed);
    let mut squad = Commander::new(bot, seed);
    let mut garrison = Tactician::default();
    let (mut mission, _) = Mission::begin(setup, Pictures::Off);
    let (mut uses, mut enemy_turns, mut refused) = (Uses::default(), Vec::new(), 0);
    let (mut enemy_turn_began, mut teamwork) = (None, Observer::default());
    while let Some(side) = mission.to_move() {
        let view = mission.view(side);
        match view.clock.side {
            Side::Enemy => _ = enemy_turn_began.get_or_insert_with(Instant::now),
            Side::Squad => enemy_turns.extend(enemy_turn_began.take().map(|began| began.elapsed())),
        }
        if view.clock.turn > MOST_TURNS {
            break;
        }
        let command =
            if side == Side::Squad { squad.decide(&view) } else { garrison.decide(&view) };
        uses.note(&view, command);
        let Ok(reports) = mission.execute(command, Pictures::Off) else {
            refused += 1;
            break;
        };
        reports.iter().for_each(|report| teamwork.note(&report.event, &mission.view(Side::Squad)));
    }
    let View { progress, clock, .. } = mission.view(Side::Squad);
    let (verdict, alarm) = (progress.verdict, progress.alarm.is_raised());
    Played {
        kind,
        verdict,
        turns: clock.turn.min(MOST_TURNS),
        alarm,
        refused,
        enemy_turns,
        uses,
        teamwork: teamwork.tally,
    }
}

impl Uses {
    fn note(&mut self, view: &View, command: Command) {
        let Command::Act(id, action) = command else { return };
        let name = match action {
            Action::Attack(_, attack) => attack.name(),
            _ => action.into(),
        };
        *self.actions.entry(name).or_default() += 1;
        let items: Vec<_> = match action {
            Action::Attack(target, attack) => {
                let strike = view
                    .unit(id)
                    .and_then(|it| view.strike(it, target, attack, Timing::Chosen).ok());
                let worn = view.unit(id).into_iter().flat_map(|it| it.kit.worn()).map(|it| it.kind);
                worn.chain(strike.and_then(|it| it.weapon)).collect()
            }
            Action::Throw(kind, _) | Action::Take(kind @ ItemKind::Card, _) => vec![kind],
            Action::Heal(_) => vec![ItemKind::Medikit],
            Action::Scan => vec![ItemKind::Scanner],
            Action::Inject => vec![ItemKind::Stimulant],
            _ => Vec::new(),
        };
        items.into_iter().for_each(|kind| *self.items.entry(kind.name()).or_default() += 1);
    }

    fn merged(mut self, other: &Self) -> Self {
        for (total, part) in [(&mut self.actions, &other.actions), (&mut self.items, &other.items)]
        {
            part.iter().for_each(|(name, count)| *total.entry(name).or_default() += count);
        }
        self
    }
}

#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    all: Results,
    by_type: BTreeMap<MissionType, Results>,
    refused_commands: usize,
    missions_per_second: f64,
    cores: usize,
    enemy_turn_ms_p99: f64,
    enemy: Teamwork,
    uses: Uses,
}

#[derive(Serialize)]
struct Results {
    missions: usize,
    won: usize,
    lost: usize,
    stalled: usize,
    won_without_alarm: usize,
    median_turns: u32,
}

impl Results {
    fn of<'a>(games: impl Iterator<Item = &'a Played> + Clone) -> Self {
        let count = |test: fn(&&Played) -> bool| games.clone().filter(test).count();
        Self {
            missions: games.clone().count(),
            won: count(|it| it.verdict == Some(Verdict::Won)),
            lost: count(|it| matches!(it.verdict, Some(Verdict::Lost(_)))),
            stalled: count(|it| it.verdict.is_none()),
            won_without_alarm: count(|it| it.verdict == Some(Verdict::Won) && !it.alarm),
            median_turns: percentile(games.clone().map(|it| it.turns), 50),
        }
    }
}

/// Plays `count` missions, on the seeds from `spec.seed` up.
pub fn run(spec: Spec, bot: Bot, count: u64) -> Figures {
    let (games, seconds) = in_bulk(count, |index| {
        play(scenario::generate(&Spec { seed: spec.seed.wrapping_add(index), ..spec }), bot)
    });
    let of_type =
        |&kind: &MissionType| (kind, Results::of(games.iter().filter(|it| it.kind == kind)));
    Figures {
        all: Results::of(games.iter()),
        by_type: MissionType::VARIANTS
            .iter()
            .map(of_type)
            .filter(|(_, it)| it.missions > 0)
            .collect(),
        refused_commands: games.iter().map(|it| it.refused).sum(),
        missions_per_second: (count as f64 / seconds).round(),
        cores: rayon::current_num_threads(),
        enemy_turn_ms_p99: p99_in_ms(games.iter().flat_map(|it| &it.enemy_turns).copied()),
        enemy: games.iter().map(|it| it.teamwork).sum(),
        uses: games.iter().fold(Uses::default(), |all, it| all.merged(&it.uses)),
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:14}Missions     Won    Lost  Stalled  No alarm  Median turns", "")?;
        let rows = self.by_type.iter().map(|(kind, results)| (kind.to_string(), results));
        for (name, it) in rows.chain([("All".into(), &self.all)]) {
            let [won, lost, stalled, quiet] = [it.won, it.lost, it.stalled, it.won_without_alarm]
                .map(|part| percent(part, it.missions));
            let (missions, turns) = (it.missions, it.median_turns);
            writeln!(
                f,
                "{name:14}{missions:8}{won:7.1}%{lost:7.1}%{stalled:8.1}%{quiet:9.1}%{turns:14}"
            )?;
        }
        writeln!(f, "\n{}", self.enemy)?;
        write!(
            f,
            "{} missions a second on {} cores; enemy turn p99 {} ms; {} commands refused",
            self.missions_per_second, self.cores, self.enemy_turn_ms_p99, self.refused_commands
        )
    }
}
