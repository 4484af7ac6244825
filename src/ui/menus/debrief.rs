//! The debriefing tells how a mission went, and sets it among the earlier ones.

use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    macros::line,
    text::Text,
    widgets::Paragraph,
};

use super::record::RecentScores;
use crate::{
    coach,
    controller::{Entry, Leaderboard, RecordedMission, RunningMission, Scoring},
    mission::{Brief, Debrief, Life, MissionType, Unit, Verdict, View},
    plain::{counted, listed, listed_with_and},
    ui::{
        App, Flow, Hotspots, Press, Screen, club,
        keys::{Hint, Verb},
        pictures::{Card, Cards, Scenery},
        style::{Ink, Row, abridged, fitted, hanging, inked, wrapped},
        tour::NewTour,
        widgets::{Form, Reader, TopBar, cut_top, stage, turning_points, whole_log},
    },
};

const WIDEST: u16 = 124;
const MOST_SQUAD_ROWS: usize = 7;
/// Portraits must leave this many rows for the chart, which is never taller than the second.
const CHART_HEIGHTS: [u16; 2] = [5, 10];

const INVITATION: &str = "Ready for the campaign? Press {switch} to start a tour of ten missions.";

/// A daily's debriefing names this many from the top of the club's board.
const LEADERS_NAMED: usize = 5;

pub struct Debriefing {
    /// How the club did in this daily, if the mission was one and others have played it.
    club_results: Option<Leaderboard>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        Self { club_results: app.session.results_of_the_daily() }
    }

    /// Names the leaders, and this player wherever they stand.
    fn describe_club_results(&self, app: &App) -> Option<String> {
        let rows = self.club_results.as_ref()?.rows.iter().enumerate();
        let shown = rows.filter(|(index, row)| {
            *index < LEADERS_NAMED || row.member == app.session.profile.name().as_str()
        });
        let places = shown.filter_map(|(_, row)| {
            Some(format!("{}. {} {}", row.place?, abridged(&row.member, 16), row.score?))
        });
        Some(format!("In the club: {}.", listed(places)?))
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let Some(mission) = app.session.games.mission() else { return };
        let Some(debrief) = mission.debrief() else { return };
        let view = mission.view();
        let (bar, rest) = cut_top(stage(frame), 1);
        let details = vec![inked(view.brief.name.clone(), Ink::Text)];
        frame.render_widget(
            TopBar { title: "Debriefing".into(), details, state: Default::default() },
            bar,
        );
        let (picture, rest) = cut_top(rest, Scenery::height_above(rest.height));
        frame.render_widget(scenery(&view, &debrief, app), picture);

        let area = rest.centered_horizontally(Constraint::Length((rest.width - 2).min(WIDEST)));
        let area = draw_centred(heading(&view, &debrief, area.width), frame, area);
        let mut outcome = outcome(app, mission, &debrief, area.width);
        if let Some(results) = self.describe_club_results(app) {
            outcome.extend(wrapped(&results, Ink::Strong, area.width));
        }
        let has_a_chart = matches!(mission.scoring, Scoring::Recorded | Scoring::File);
        let below = outcome.len() as u16 + if has_a_chart { CHART_HEIGHTS[0] } else { 0 };
        let area = draw_squad(mission, app, area.height.saturating_sub(below), frame, area);
        let area = draw_centred(outcome, frame, area);
        if has_a_chart {
            let (chart, _) = cut_top(area, CHART_HEIGHTS[1]);
            frame.render_widget(RecentScores(app.session.archive.record()), chart);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let game = app.session.games.mission_game();
        match press.verb {
            Some(Verb::Confirm | Verb::Back) => Flow::Menu,
            Some(Verb::Switch) if self.club_results.is_some() => {
                Flow::push(club::replays_of(&self.club_results))
            }
            Some(Verb::Switch) if invites_to_a_tour(app) => Flow::push(NewTour::default().screen()),
            Some(Verb::Next) => details(app).map_or(Flow::Stay, Flow::push),
            Some(Verb::Log) => Flow::push(whole_log(app, game)),
            Some(Verb::Vision) => app.session.replay_name(game).map_or(Flow::Stay, Flow::Watch),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let mut hints = vec![(Verb::Confirm, "menu")];
        if self.club_results.is_some() {
            hints.push((Verb::Switch, "club's replays"));
        } else if invites_to_a_tour(app) {
            hints.push((Verb::Switch, "start a tour"));
        }
        hints.extend([
            (Verb::Next, "details"),
            (Verb::Vision, "replay"),
            (Verb::Log, "log"),
            (Verb::Quit, "quit"),
        ]);
        hints
    }
}

/// A single mission ends with an invitation, until the player has tried a tour.
fn invites_to_a_tour(app: &App) -> bool {
    let games = &app.session.games;
    let is_single = games
        .mission()
        .is_some_and(|mission| mission.scoring == Scoring::Recorded && mission.crew.is_none());
    is_single && games.tour().is_none() && app.session.archive.record().tours.is_empty()
}

fn footnote(app: &App) -> Option<String> {
    if invites_to_a_tour(app) {
        Some(app.keys.fill(INVITATION))
    } else {
        app.session.describe_daily()
    }
}

/// Returns the area that is left under the rows.
fn draw_centred(rows: Vec<Row>, frame: &mut Frame, area: Rect) -> Rect {
    let (place, rest) = cut_top(area, rows.len() as u16);
    frame.render_widget(Text::from_iter(rows).centered(), place);
    rest
}

fn heading(view: &View, debrief: &Debrief, width: u16) -> Vec<Row> {
    let Brief { kind, prizes, .. } = view.brief;
    let Debrief { verdict, turns, enemies_out, .. } = debrief;
    let mut summary = format!("It took {}.", counted(*turns as usize, "turn"));
    match enemies_out {
        0 => {}
        1 => summary += " You defeated 1 enemy.",
        _ => summary += &format!(" You defeated {enemies_out} enemies."),
    }
    match kind {
        MissionType::Rescue => {
            summary += &format!(" Hostages rescued: {} of {prizes}.", view.progress.hostages_out)
        }
        MissionType::Heist => {
            summary += &format!(" Data cards taken: {} of {prizes}.", view.progress.cards_out)
        }
        _ => {}
    }
    let verdict_ink = if *verdict == Verdict::Won { Ink::Good } else { Ink::Bad };
    let mut rows = wrapped(&verdict.to_string().to_uppercase(), verdict_ink, width);
    rows.extend(wrapped(&summary, Ink::Text, width));
    rows
}

/// Gives the score among earlier ones, or after a defeat what would have helped, and then what to do next.
fn outcome(app: &App, mission: &RunningMission, debrief: &Debrief, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(score) = describe_score(app, mission.scoring, debrief) {
        rows.extend(wrapped(&score, Ink::Strong, width));
    }
    for advice in coach::advice_after_defeat(mission) {
        rows.extend(wrapped(&app.keys.fill(&advice), Ink::Warning, width));
    }
    rows.extend(footnote(app).iter().flat_map(|note| wrapped(note, Ink::Accent, width)));
    rows
}

fn describe_score(app: &App, scoring: Scoring, debrief: &Debrief) -> Option<String> {
    let score = debrief.score.total();
    match app.session.as_recorded() {
        Some(RecordedMission { score: first, turns, ending, .. })
            if *first != score || *turns != debrief.turns =>
        {
            Some(format!(
                "Only a mission's first ending counts, so your record shows it as {ending}."
            ))
        }
        _ if debrief.verdict != Verdict::Won || scoring == Scoring::Drill => None,
        Some(RecordedMission { partners: Some(partners), .. }) if !partners.is_empty() => {
            Some(format!("Score {score}, together with {}.", listed_with_and(partners)?))
        }
        Some(recorded) => {
            Some(format!("Score {score}. {}", app.session.archive.record().standing_of(recorded)))
        }
        None => Some(format!("Score {score}.")),
    }
}

/// Makes a page of the score's parts, the turning points, and how to play the mission again.
fn details(app: &App) -> Option<Reader> {
    let games = &app.session.games;
    let mission = games.mission()?;
    let debrief = mission.debrief()?;
    let brief = mission.view().brief;
    let title = |text: String| Row::from(inked(text, Ink::Strong));
    let about = match mission.scoring {
        Scoring::Daily(day) => format!("{}, the daily mission of {day}", brief.kind),
        _ => brief.particulars(),
    };
    let mut rows = wrapped(&about, Ink::Faint, Reader::WIDTH);
    if let Some(recipe) = &brief.recipe {
        rows.extend(wrapped(&format!("To play it again: {recipe}"), Ink::Faint, Reader::WIDTH));
    }
    rows.extend([Row::default(), title(format!("Score {}", debrief.score.total()))]);
    if debrief.verdict != Verdict::Won {
        rows.push(inked("Only a win scores.", Ink::Text).into());
    }
    for (factor, points) in debrief.score.lines() {
        let ink = if points < 0 { Ink::Bad } else { Ink::Good };
        rows.push(line![
            inked(format!("{factor:22}"), Ink::Text),
            inked(format!("{points:+6}"), ink)
        ]);
    }
    let mut log = games.whole_log(games.mission_game());
    log.retain(Entry::is_a_turning_point);
    rows.extend([Row::default(), title("Key moments".into())]);
    rows.extend(turning_points(&log, Reader::WIDTH, usize::MAX));
    Some(Reader::of("Details", rows))
}

fn scenery<'a>(view: &View, debrief: &Debrief, app: &'a App) -> Scenery<'a> {
    let dead = view.units().filter(|unit| unit.life == Life::Dead).count();
    let living = view.units().count() - dead;
    Scenery::of_an_ending(debrief.verdict == Verdict::Won, living, dead, &app.theme)
}

/// Tells what became of each of the squad, with portraits if `room` rows allow. Returns the area left.
fn draw_squad(
    mission: &RunningMission,
    app: &App,
    room: u16,
    frame: &mut Frame,
    area: Rect,
) -> Rect {
    let view = mission.view();
    let deeds = |unit: &Unit| mission.chronicle.describe(unit.id).unwrap_or_default();
    let card = |unit: &Unit| Card {
        name: unit.name.clone(),
        class: unit.class,
        is_lost: unit.life == Life::Dead,
        lines: vec![
            (format!("{}, {}", unit.class, unit.describe_fate()), fate_ink(unit)),
            (deeds(unit), Ink::Faint),
        ],
    };
    if let Some(cards) =
        Cards::within(view.units().map(card).collect(), area.width, room, &app.theme)
    {
        let (place, rest) = cut_top(area, cards.height());
        frame.render_widget(cards, place);
        return rest;
    }
    let mut rows = Vec::new();
    for unit in view.units() {
        let who = format!("{} {:11}", fitted(&unit.name, 16), unit.class);
        let told = [unit.describe_fate(), deeds(unit)].join("; ");
        let text = told.trim_end_matches([';', ' ']);
        rows.extend(hanging(inked(who, Ink::Text), text, fate_ink(unit), area.width));
    }
    let (place, rest) = cut_top(area, rows.len().min(MOST_SQUAD_ROWS) as u16);
    frame.render_widget(Paragraph::new(rows), place);
    rest
}

fn fate_ink(unit: &Unit) -> Ink {
    match unit.life {
        Life::Conscious if unit.health.missing() == 0 => Ink::Good,
        Life::Dead => Ink::Bad,
        _ => Ink::Warning,
    }
}
