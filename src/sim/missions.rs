//! A bot against the garrison.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    contest::Contest,
    in_bulk, p99_in_ms, percent, percentile,
    teamwork::{Observer, TeamworkTally},
    uses::Uses,
};
use crate::{
    ai::Bot,
    mission::*,
    scenario::{self, Spec},
};

/// A mission that is undecided after this many turns has stalled.
const MOST_TURNS: u32 = 100;

pub struct Played {
    pub kind: MissionType,
    site: SiteKind,
    foe: Foe,
    twist: Option<Twist>,
    pub verdict: Option<Verdict>,
    pub turns: u32,
    pub alarm: bool,
    pub was_refused: bool,
    enemy_turns: Vec<Duration>,
    teamwork: TeamworkTally,
    uses: Uses,
}

pub fn play(setup: Setup, bot: Bot) -> Played {
    let Brief { kind, site, foe, twist, .. } = setup.brief;
    let mut contest = Contest::new(setup, bot, MOST_TURNS);
    let (mut uses, mut enemy_turns, mut was_refused) = (Uses::default(), Vec::new(), false);
    let (mut enemy_turn_began, mut teamwork) = (None, Observer::default());
    while let Some(played) = contest.step(|view, command| uses.note(view, command)) {
        let Ok(reports) = played else {
            was_refused = true;
            break;
        };
        let [squad, enemy] = Side::BOTH.map(|side| contest.mission.view(side));
        match squad.clock.side {
            Side::Enemy => _ = enemy_turn_began.get_or_insert_with(Instant::now),
            Side::Squad => enemy_turns.extend(enemy_turn_began.take().map(|began| began.elapsed())),
        }
        for Report { event, .. } in &reports {
            teamwork.note(event, &squad);
            uses.note_the_unordered(event, &enemy);
        }
    }
    let View { progress, clock, .. } = contest.mission.view(Side::Squad);
    let (verdict, alarm) = (progress.verdict, progress.alarm.is_raised());
    Played {
        kind,
        site,
        foe,
        twist,
        verdict,
        turns: clock.turn.min(MOST_TURNS),
        alarm,
        was_refused,
        enemy_turns,
        uses,
        teamwork: teamwork.tally,
    }
}

#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    all: Results,
    by_type: BTreeMap<MissionType, Results>,
    by_site: BTreeMap<SiteKind, Results>,
    by_foe: BTreeMap<Foe, Results>,
    by_twist: BTreeMap<&'static str, Results>,
    /// As "site/foe".
    by_pairing: BTreeMap<String, Results>,
    refused_commands: usize,
    missions_per_second: f64,
    cores: usize,
    enemy_turn_ms_p99: f64,
    enemy: TeamworkTally,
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
            stalled: count(|it| it.verdict.is_none() && !it.was_refused),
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
    Figures {
        all: Results::of(games.iter()),
        by_type: grouped(&games, |it| it.kind),
        by_site: grouped(&games, |it| it.site),
        by_foe: grouped(&games, |it| it.foe),
        by_twist: grouped(&games, |it| it.twist.map_or("none", Twist::id)),
        by_pairing: grouped(&games, |it| format!("{}/{}", it.site, it.foe).to_lowercase()),
        refused_commands: games.iter().filter(|it| it.was_refused).count(),
        missions_per_second: (count as f64 / seconds).round(),
        cores: rayon::current_num_threads(),
        enemy_turn_ms_p99: p99_in_ms(games.iter().flat_map(|it| &it.enemy_turns).copied()),
        enemy: games.iter().map(|it| it.teamwork).sum(),
        uses: games.iter().fold(Uses::default(), |all, it| all.merged(&it.uses)),
    }
}

fn grouped<K: Ord>(games: &[Played], key: impl Fn(&Played) -> K) -> BTreeMap<K, Results> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    games.iter().for_each(|game| groups.entry(key(game)).or_default().push(game));
    groups.into_iter().map(|(key, games)| (key, Results::of(games.into_iter()))).collect()
}

/// None for a way of grouping that makes only one group.
fn rows<K: fmt::Display>(
    groups: &BTreeMap<K, Results>,
) -> impl Iterator<Item = (String, &Results)> {
    groups.iter().filter(|_| groups.len() > 1).map(|(key, results)| (key.to_string(), results))
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:14}Missions     Won    Lost  Stalled  No alarm  Median turns", "")?;
        let types = self.by_type.iter().map(|(kind, results)| (kind.to_string(), results));
        let rows =
            types.chain(rows(&self.by_site)).chain(rows(&self.by_foe)).chain(rows(&self.by_twist));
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
