//! A bot against the garrison.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use serde::Serialize;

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
    site: SiteKind,
    foe: Foe,
    twist: Option<Twist>,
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
    /// By each kind of enemy: its power, or for one with none an attack.
    kinds: BTreeMap<&'static str, usize>,
    ground: BTreeMap<&'static str, usize>,
}

pub fn play(setup: Setup, bot: Bot) -> Played {
    let Brief { kind, seed, site, foe, twist, .. } = setup.brief;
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
        for Report { event, .. } in &reports {
            teamwork.note(event, &mission.view(Side::Squad));
            uses.note_the_unordered(event, &mission.view(Side::Enemy));
        }
    }
    let View { progress, clock, .. } = mission.view(Side::Squad);
    let (verdict, alarm) = (progress.verdict, progress.alarm.is_raised());
    Played {
        kind,
        site,
        foe,
        twist,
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
                let borne = view.unit(id).into_iter().flat_map(|it| {
                    it.kit.worn().chain(it.kit.held().filter(|item| item.kind.spec().shield))
                });
                let worn = borne.map(|it| it.kind);
                worn.chain(strike.and_then(|it| it.weapon)).collect()
            }
            Action::Throw(kind, _)
            | Action::Place(kind, _)
            | Action::Take(kind @ ItemKind::CARD, _) => vec![kind],
            Action::Heal(_) => vec![ItemKind::MEDIKIT],
            Action::Scan => vec![ItemKind::SCANNER],
            Action::Inject => vec![ItemKind::STIMULANT],
            _ => Vec::new(),
        };
        view.unit(id).into_iter().for_each(|unit| self.note_the_world(view, unit, action));
        items.into_iter().for_each(|kind| *self.items.entry(kind.name()).or_default() += 1);
    }

    fn note_the_world(&mut self, view: &View, unit: &Unit, action: Action) {
        let is_its_way = matches!(action, Action::Invoke(_) | Action::Place(..))
            || action.is_hostile()
                && unit.class.power().is_none_or(|power| matches!(power, Power::Drive { .. }));
        if is_its_way && unit.class.is_exotic() {
            *self.kinds.entry(unit.class.id()).or_default() += 1;
        }
        let squares = match view.intent(unit, action) {
            Action::Shoot(at) | Action::Work(at) | Action::Open(at) => vec![at],
            Action::Go(goal) if view.brief.site != SiteKind::Mockup => {
                view.route(unit, goal).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        for ground in
            squares.into_iter().map(|pos| view.terrain(pos)).filter(|&it| it != Terrain::FLOOR)
        {
            *self.ground.entry(ground.id()).or_default() += 1;
            if ground == Terrain::LOCKED_DOOR
                && unit.side() == Side::Squad
                && unit.kit.has(ItemKind::KEYCARD)
            {
                *self.items.entry(ItemKind::KEYCARD.name()).or_default() += 1;
            }
        }
    }

    /// Sentry guns and cameras act with no order.
    fn note_the_unordered(&mut self, event: &Event, view: &View) {
        let class = match *event {
            Event::Attacked(blow) => view.unit(blow.attacker).map(|unit| unit.class),
            Event::Observed { by, .. } => Some(by),
            _ => None,
        };
        if let Some(class) = class.filter(|class| class.is(Nature::Fixed)) {
            *self.kinds.entry(class.id()).or_default() += 1;
        }
    }

    fn merged(mut self, other: &Self) -> Self {
        let totals = [&mut self.actions, &mut self.items, &mut self.kinds, &mut self.ground];
        for (total, part) in
            totals.into_iter().zip([&other.actions, &other.items, &other.kinds, &other.ground])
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
    by_site: BTreeMap<SiteKind, Results>,
    by_foe: BTreeMap<Foe, Results>,
    by_twist: BTreeMap<&'static str, Results>,
    /// As "site/foe".
    by_pairing: BTreeMap<String, Results>,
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
    Figures {
        all: Results::of(games.iter()),
        by_type: grouped(&games, |it| it.kind),
        by_site: grouped(&games, |it| it.site),
        by_foe: grouped(&games, |it| it.foe),
        by_twist: grouped(&games, |it| it.twist.map_or("none", Twist::id)),
        by_pairing: grouped(&games, |it| format!("{}/{}", it.site, it.foe).to_lowercase()),
        refused_commands: games.iter().map(|it| it.refused).sum(),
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
