//! A bot against the garrison, in single missions.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    bulk::{Batch, median, p99_in_ms, percent, play_in_bulk},
    contest::Contest,
    pacing::{PacingObserver, PacingTally},
    teamwork::{TeamworkObserver, TeamworkTally},
    uses::Uses,
};
use crate::{
    ai::Bot,
    mission::{
        Brief, Foe, MissionType, Pictures, Report, SecondAct, Setup, Side, SiteKind, Twist,
        Verdict, View,
    },
    scenario::{self, Spec},
};

/// A mission that is undecided after this many turns has stalled.
const MOST_TURNS: u32 = 100;

pub struct PlayedMission {
    kind: MissionType,
    site: SiteKind,
    foe: Foe,
    twist: Option<Twist>,
    second_act: Option<SecondAct>,
    pub verdict: Option<Verdict>,
    turns: u32,
    was_alarm_raised: bool,
    /// The rules refused a command, which is a fault in the AI and ends the mission.
    pub was_refused: bool,
    enemy_turn_times: Vec<Duration>,
    teamwork: TeamworkTally,
    pacing: PacingTally,
    uses: Uses,
}

pub fn play(setup: Setup, bot: Bot) -> PlayedMission {
    let Brief { kind, site, foe, twist, second_act, .. } = setup.brief;
    let mut contest = Contest::new(setup, bot, MOST_TURNS);
    let mut uses = Uses::default();
    let mut teamwork = TeamworkObserver::default();
    let mut pacing = PacingObserver::default();
    let mut timer = EnemyTurnTimer::default();
    let mut was_refused = false;
    while let Some((command, view)) = contest.next_command() {
        uses.note_command(&view, command);
        pacing.note_command(&view, command);
        let Ok(reports) = contest.mission.execute(command, Pictures::Off) else {
            was_refused = true;
            break;
        };
        let squad_view = contest.mission.view(Side::Squad);
        let enemy_view = contest.mission.view(Side::Enemy);
        timer.note_whose_turn(squad_view.clock.side);
        for Report { event, .. } in &reports {
            teamwork.note(event, &squad_view);
            uses.note_event(event, &enemy_view);
            pacing.note_event(event, &enemy_view);
        }
    }
    let View { progress, clock, .. } = contest.mission.view(Side::Squad);
    PlayedMission {
        kind,
        site,
        foe,
        twist,
        second_act,
        verdict: progress.verdict,
        turns: clock.turn.min(MOST_TURNS),
        was_alarm_raised: progress.alarm.is_raised(),
        was_refused,
        enemy_turn_times: timer.times,
        teamwork: teamwork.tally,
        pacing: pacing.finish(&contest.mission.scenes().unveiled),
        uses,
    }
}

#[derive(Default)]
struct EnemyTurnTimer {
    started: Option<Instant>,
    times: Vec<Duration>,
}

impl EnemyTurnTimer {
    fn note_whose_turn(&mut self, side: Side) {
        match (side, self.started) {
            (Side::Enemy, None) => self.started = Some(Instant::now()),
            (Side::Squad, Some(started)) => {
                self.times.push(started.elapsed());
                self.started = None;
            }
            _ => {}
        }
    }
}

#[derive(Serialize)]
pub struct MissionStats {
    #[serde(flatten)]
    all: Outcomes,
    by_type: BTreeMap<MissionType, Outcomes>,
    by_site: BTreeMap<SiteKind, Outcomes>,
    by_foe: BTreeMap<Foe, Outcomes>,
    by_twist: BTreeMap<&'static str, Outcomes>,
    by_act: BTreeMap<String, Outcomes>,
    /// Each key is a site and a foe, such as "ship/raiders".
    by_pairing: BTreeMap<String, Outcomes>,
    refused_commands: usize,
    missions_per_second: f64,
    cores: usize,
    enemy_turn_ms_p99: f64,
    enemy: TeamworkTally,
    pacing: PacingTally,
    uses: Uses,
}

/// How a group of missions ended.
#[derive(Serialize)]
struct Outcomes {
    missions: usize,
    won: usize,
    lost: usize,
    stalled: usize,
    won_without_alarm: usize,
    won_by_turn_3: usize,
    median_turns: u32,
    median_turns_of_a_win: u32,
}

impl Outcomes {
    fn of<'a>(games: impl Iterator<Item = &'a PlayedMission> + Clone) -> Self {
        let count = |test: fn(&&PlayedMission) -> bool| games.clone().filter(test).count();
        let wins = games.clone().filter(|game| game.verdict == Some(Verdict::Won));
        Self {
            missions: games.clone().count(),
            won: wins.clone().count(),
            lost: count(|game| matches!(game.verdict, Some(Verdict::Lost(_)))),
            stalled: count(|game| game.verdict.is_none() && !game.was_refused),
            won_without_alarm: wins.clone().filter(|game| !game.was_alarm_raised).count(),
            won_by_turn_3: wins.clone().filter(|game| game.turns <= 3).count(),
            median_turns_of_a_win: median(wins.map(|game| game.turns)),
            median_turns: median(games.clone().map(|game| game.turns)),
        }
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, name: &str) -> fmt::Result {
        let Self { missions, median_turns, median_turns_of_a_win, .. } = *self;
        let won = percent(self.won, missions);
        let lost = percent(self.lost, missions);
        let stalled = percent(self.stalled, missions);
        let quiet = percent(self.won_without_alarm, missions);
        let quick = percent(self.won_by_turn_3, missions);
        writeln!(
            f,
            "{name:14}{missions:8}{won:7.1}%{lost:7.1}%{stalled:8.1}%{quiet:9.1}%{quick:10.1}%{median_turns:7}{median_turns_of_a_win:8}"
        )
    }
}

/// Plays `count` missions, on the seeds from `spec.seed` up.
pub fn run(spec: Spec, bot: Bot, count: u64) -> MissionStats {
    let Batch { results: games, games_per_second } = play_in_bulk(count, |index| {
        play(scenario::generate(&Spec { seed: spec.seed.wrapping_add(index), ..spec }), bot)
    });
    MissionStats {
        all: Outcomes::of(games.iter()),
        by_type: grouped(&games, |game| game.kind),
        by_site: grouped(&games, |game| game.site),
        by_foe: grouped(&games, |game| game.foe),
        by_twist: grouped(&games, |game| game.twist.map_or("none", Twist::id)),
        by_act: grouped(&games, |game| {
            game.second_act.map_or("none".into(), |act| act.to_string())
        }),
        by_pairing: grouped(&games, |game| format!("{}/{}", game.site, game.foe).to_lowercase()),
        refused_commands: games.iter().filter(|game| game.was_refused).count(),
        missions_per_second: games_per_second.round(),
        cores: rayon::current_num_threads(),
        enemy_turn_ms_p99: p99_in_ms(games.iter().flat_map(|game| &game.enemy_turn_times).copied()),
        enemy: games.iter().map(|game| game.teamwork).sum(),
        pacing: games.iter().map(|game| &game.pacing).sum(),
        uses: games.iter().map(|game| &game.uses).sum(),
    }
}

fn grouped<K: Ord>(
    games: &[PlayedMission],
    key: impl Fn(&PlayedMission) -> K,
) -> BTreeMap<K, Outcomes> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for game in games {
        groups.entry(key(game)).or_default().push(game);
    }
    groups.into_iter().map(|(key, games)| (key, Outcomes::of(games.into_iter()))).collect()
}

/// Writes a row for each group, unless there is only one, which would repeat the total.
fn write_breakdown(
    f: &mut fmt::Formatter<'_>,
    groups: &BTreeMap<impl fmt::Display, Outcomes>,
) -> fmt::Result {
    if groups.len() > 1 {
        for (key, outcomes) in groups {
            outcomes.write_row(f, &key.to_string())?;
        }
    }
    Ok(())
}

impl fmt::Display for MissionStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{:14}Missions     Won    Lost  Stalled  No alarm  By turn 3  Turns  To win",
            ""
        )?;
        for (kind, outcomes) in &self.by_type {
            outcomes.write_row(f, &kind.to_string())?;
        }
        write_breakdown(f, &self.by_site)?;
        write_breakdown(f, &self.by_foe)?;
        write_breakdown(f, &self.by_twist)?;
        write_breakdown(f, &self.by_act)?;
        self.all.write_row(f, "All")?;
        writeln!(
            f,
            "\nTurns are medians: of every mission, and of the wins.\n{}\n{}",
            self.pacing, self.enemy
        )?;
        write!(
            f,
            "{} missions a second on {} cores; enemy turn p99 {} ms; {} commands refused",
            self.missions_per_second, self.cores, self.enemy_turn_ms_p99, self.refused_commands
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_are_the_same_on_any_number_of_cores() {
        let results_on = |cores| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
            let stats = pool.install(|| run(Spec::training(0), Bot::Tactical, 6));
            serde_json::to_string(&(stats.by_type, stats.uses)).unwrap()
        };
        assert_eq!(results_on(1), results_on(3));
    }
}
