//! What the top bar says of a mission: its name, the turn, and the state of the alarm.

use ratatui::text::Span;

use crate::{
    controller::{Crew, Occasion},
    mission::{Alarm, Alertness, Foe, Scene, SecurityStage, Side, View},
    plain::{counted, listed},
    ui::{
        style::{Ink, Row, abridged, inked, label},
        widgets::TopBar,
    },
};

const LONGEST_NAMES: usize = 14;

/// `turn` and `scene` are those on screen, which lag behind the view's during an animation.
pub fn top_bar(view: &View, scene: &Scene, turn: u32, awaited: Option<Span<'static>>) -> TopBar {
    let brief = view.brief;
    let is_the_enemys = view.clock.side == Side::Enemy || turn < view.clock.turn;
    let whose_turn = if is_the_enemys {
        inked(format!(" enemy turn {turn} "), Ink::Warning.plate())
    } else {
        inked(format!("turn {turn}"), Ink::Text)
    };
    let mut details = vec![whose_turn, label(brief.kind.to_string())];
    details.extend(brief.twist.map(|twist| inked(twist.to_string(), Ink::Warning)));
    details.extend(brief.second_act.map(|act| inked(act.name(), Ink::Warning)));
    if brief.foe != Foe::Mutineers {
        details.push(label(brief.foe.to_string()));
    }
    let countdown = view
        .countdowns()
        .first()
        .map(|countdown| inked(format!(" {countdown} "), Ink::Warning.plate()));
    // In a co-op mission, whom the turn is waiting for matters more than anything else here.
    let state = match awaited.or(countdown) {
        Some(pressing) => Row::from(vec![pressing, label(" "), short_alertness(view, scene)]),
        None => alertness(view, scene).into(),
    };
    TopBar { title: brief.name.clone(), details, state }
}

/// Says whom a co-op mission is waiting for, or which friends are not there.
pub fn who_is_awaited(crew: &Crew, view: &View, occasion: &Occasion) -> Option<Span<'static>> {
    let awaited = crew.awaited(view);
    if awaited == [crew.own] && crew.others().any(|(_, partner)| partner.has_ended_turn()) {
        return Some(inked(" waiting for you ", Ink::Warning.plate()));
    }
    if crew.is_waiting(view) {
        let names = listed(awaited.iter().map(|&id| &crew.partner(id).name))?;
        return Some(inked(
            format!(" waiting for {} ", abridged(&names, LONGEST_NAMES)),
            Ink::Accent.plate(),
        ));
    }
    let (id, partner) = crew
        .others()
        .find(|(id, partner)| occasion.away.contains(id) && partner.stand_in.is_none())?;
    let name = abridged(&partner.name, LONGEST_NAMES);
    Some(inked(format!("{name}: {}.", crew.state_of(id, view, occasion)), Ink::Warning))
}

/// Says less than [`alertness`], to leave room for a countdown.
fn short_alertness(view: &View, scene: &Scene) -> Span<'static> {
    match view.progress.alarm {
        Alarm::Raised { next_wave: Some(turns) } if scene.is_alarm_raised => {
            inked(format!(" ALARM · next wave in {turns} "), Ink::Bad.plate())
        }
        _ => alarm(scene),
    }
}

fn alertness(view: &View, scene: &Scene) -> Span<'static> {
    match view.progress.alertness() {
        Alertness::Alarm(Alarm::Raised { next_wave: Some(turns) }) if scene.is_alarm_raised => {
            let wait = counted(turns.into(), "turn");
            inked(format!(" ALARM · reinforcements in {wait} "), Ink::Bad.plate())
        }
        Alertness::Alarm(_) => alarm(scene),
        Alertness::Security(gauge) => {
            let (_, turns_to_next_stage) = gauge.next();
            let is_pressing = gauge.has_reached(SecurityStage::Patrol) || turns_to_next_stage <= 2;
            let ink = if is_pressing { Ink::Warning } else { Ink::Good };
            inked(format!("{} ", gauge.outlook()), ink)
        }
    }
}

/// Says all that a scene knows of the alarm.
pub fn alarm(scene: &Scene) -> Span<'static> {
    if scene.is_alarm_raised {
        inked(" ALARM ", Ink::Bad.plate())
    } else {
        inked("No alarm ", Ink::Good)
    }
}
