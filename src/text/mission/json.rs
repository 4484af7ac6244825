//! The squad's knowledge, as bots get it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::spell;
use crate::{
    controller::{Scoring, Session},
    grid::Pos,
    mission::*,
};

pub fn state(session: &Session) -> Value {
    let Some(mission) = session.games.mission() else {
        return json!({ "game": "menu", "outcome": null, "pending": null, "legal": [] });
    };
    let (view, debrief) = (mission.view(), mission.debrief());
    let known = view.known;

    let own = view
        .units()
        .filter(|it| it.place == Place::OnSite)
        .map(|unit| own_unit(unit, mission.holding.contains(unit.id)));
    let others = view.in_view().map(|contact| stranger(&view, contact));
    let remembered = known.contacts.iter().filter(|it| it.trace == Trace::LastSeen);
    let items = known.items.iter().flat_map(|(at, pile)| {
        pile.iter().map(move |item| json!({ "item": item.kind, "x": at.x, "y": at.y }))
    });
    let (telegraphs, marks): (Vec<_>, Vec<_>) =
        view.marks().partition(|(_, kind)| kind.is_telegraph());
    let held = view.active().filter(|unit| unit.is(Status::Held));
    let holds = held.map(|unit| json!({ "kind": "hold", "x": unit.pos.x, "y": unit.pos.y }));
    let commands = view.legal();
    let mut legal: Vec<_> = commands.iter().map(|&command| spell(&view, command)).collect();
    legal.extend(mission.can_undo().then(|| "undo".into()));
    let mut state = json!({
        "game": "mission",
        "turn": view.clock.turn,
        "outcome": view.progress.verdict.map(|it| if it == Verdict::Won { "won" } else { "lost" }),
        "score": debrief.map(|it| it.score.total()),
        "alarm": view.progress.alarm.is_raised(),
        "objectives": list(view.objectives().iter().map(objective)),
        "map": view.map_rows(),
        "visible": list(known.visible.iter()),
        "air": list(known.air.iter().map(|(at, air)| json!({ "kind": air, "x": at.x, "y": at.y }))),
        "units": list(own.chain(others)),
        "last_seen": list(remembered.map(last_seen)),
        "items": list(items),
        "leads": known.leads,
        "marks": list(marks.into_iter().filter_map(|(at, kind)| mark(&view, at, kind))),
        "telegraphs": list(telegraphs.into_iter().filter_map(|(at, kind)| mark(&view, at, kind)).chain(holds)),
        "security": view.progress.gauge().map(security),
        "next_wave": if let Alarm::Raised { next_wave } = view.progress.alarm { next_wave } else { None },
        "pending": view.question.map(|question| pending(&view, question)),
        "attacks": list(commands.iter().filter_map(|&command| attack(&view, command))),
        "legal": legal,
    });
    describe_brief(&view, &mut state);
    state["seed"] = json!(session.shown_seed());
    if let Scoring::Daily(day) = mission.scoring {
        state["daily"] = json!({ "date": day.to_string(), "streak": session.archive.record().streak(session.today()) });
    }
    state
}

fn describe_brief(view: &View, state: &mut Value) {
    let brief = view.brief;
    state["name"] = json!(brief.name);
    state["type"] = json!(brief.kind);
    state["difficulty"] = json!(brief.difficulty);
    state["briefing"] = json!(brief.story);
    state["site"] = json!(brief.site);
    state["foe"] = json!(brief.foe);
    state["twist"] = json!(brief.twist);
    state["bonus"] =
        json!(brief.bonus.map(|goal| json!({ "kind": goal.kind, "state": view.progress.bonus })));
    state["command"] = json!(brief.recipe);
}

fn list<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect()
}

fn figure(label: Label, figure: &Figure) -> Value {
    let side = match figure.role {
        Role::Trooper => "squad",
        Role::Hostage => "hostage",
        Role::Enemy | Role::Target | Role::Reinforcement | Role::Fixture => "enemy",
    };
    json!({
        "id": label.to_string(),
        "side": side,
        "x": figure.pos.x,
        "y": figure.pos.y,
        "class": figure.class,
        "health": figure.health.now(),
        "max_health": figure.health.max(),
        "state": figure.life.to_string(),
        "statuses": list(figure.statuses().map(|it| it.to_string())),
        "weapon": figure.weapon,
        "awareness": (figure.role.side() == Side::Enemy).then_some(figure.awareness),
        "target": figure.role == Role::Target,
        "reinforcement": figure.role == Role::Reinforcement,
        "facing": figure.facing.or(figure.front),
    })
}

fn own_unit(unit: &Unit, is_holding: bool) -> Value {
    let mut value = figure(unit.label, &unit.own_figure());
    value["name"] = json!(unit.name);
    value["skills"] = json!(unit.known_skills().collect::<BTreeMap<_, _>>());
    let traits = unit.traits.iter().map(|it| json!(it));
    value["perks"] = traits.chain(unit.perks.iter().map(|it| json!(it))).collect();
    value["attacked"] = json!(unit.round.attacked);
    value["reacted"] = json!(unit.round.reacted);
    value["holding"] = json!(is_holding);
    value["ap"] = json!(unit.budget.ap);
    value["move_points"] = json!(unit.budget.points);
    value["speed"] = json!(unit.speed());
    value["morale"] = json!(unit.morale);
    value["sanity"] = json!(unit.sanity);
    value["order"] = json!(unit.order.to_string());
    value["ready"] = json!(list(unit.kit.worn().chain(unit.kit.held()).map(|it| it.kind)));
    value["pack"] = json!(list(unit.kit.packed().iter().map(|it| it.kind)));
    value
}

fn stranger(view: &View, contact: &Contact) -> Value {
    let mut value = figure(contact.label, &contact.figure);
    value["next"] = next_move(view, contact.figure.pos);
    value
}

/// Where the guard on a square will stand and face after its turn, if that is known.
fn next_move(view: &View, at: Pos) -> Value {
    let next = view.lookouts().find(|guard| guard.gaze.from == at).and_then(|guard| guard.next());
    json!(next.map(|(pos, facing)| json!({ "x": pos.x, "y": pos.y, "facing": facing })))
}

fn last_seen(contact: &Contact) -> Value {
    let mut value = figure(contact.label, &contact.figure);
    value["turn"] = json!(contact.seen.turn);
    value
}

fn objective(objective @ Objective { done, tally, .. }: &Objective) -> Value {
    let (text, by_the_exit) = (objective.to_string(), objective.is_by_the_exit());
    let Tally { count, of } = tally.unwrap_or(Tally { count: usize::from(*done), of: Some(1) });
    json!({ "text": text, "done": done, "count": count, "of": of, "by_the_exit": by_the_exit })
}

fn attack(view: &View, command: Command) -> Option<Value> {
    let Command::Act(id, Action::Attack(target, attack)) = command else { return None };
    let strike = view.strike(view.unit(id)?, target, attack, Timing::Chosen).ok()?;
    let damage = strike.damage(&view.known.contact(target)?.figure);
    Some(json!({
        "command": spell(view, command),
        "actor": view.label(id).to_string(),
        "target": view.label(target).to_string(),
        "attack": attack.to_string(),
        "chance": strike.odds.total(),
        "blocked": strike.block.map(|block| block.to_string()),
        "ap": strike.ap,
        "blows": strike.blows,
        "damage": [damage.low, damage.high],
        "takedown": strike.is_takedown(),
        "loud": strike.is_loud(),
    }))
}

fn security(gauge: Security) -> Value {
    let (stage, turns) = gauge.next();
    json!({ "level": gauge.level, "limit": gauge.limit, "next": stage, "turns": turns })
}

fn mark(view: &View, at: Pos, kind: MarkKind) -> Option<Value> {
    let name = match kind {
        MarkKind::Noise(_) => "noise",
        MarkKind::Blip => "blip",
        MarkKind::Lead => "lead",
        MarkKind::Bearing => "bearing",
        MarkKind::Overheard(_) => "guard",
        MarkKind::Captive => "hostage",
        MarkKind::Wave => "wave",
        MarkKind::Breach => "breach",
        MarkKind::Peril(Peril::Flame) => "flame",
        MarkKind::Peril(Peril::Shot) => "shot",
        MarkKind::Peril(Peril::Blast) => "blast",
        MarkKind::Mine => "mine",
        MarkKind::Ambush => return None,
    };
    let mut value = json!({ "kind": name, "x": at.x, "y": at.y });
    if let MarkKind::Overheard(facing) = kind {
        (value["facing"], value["next"]) = (json!(facing), next_move(view, at));
        value["class"] = json!(
            view.lookouts()
                .find(|guard| guard.gaze.from == at)
                .map(|it| it.class)
                .filter(|it| it.is_exotic())
        );
    }
    Some(value)
}

fn pending(view: &View, question: ReactionTrigger) -> Value {
    let offers = view.offers().into_iter().map(|Opportunity { unit, strike }| {
        json!({ "id": view.label(unit).to_string(), "attack": strike.attack.to_string(), "chance": strike.chance() })
    });
    json!({ "target": view.label(question.by).to_string(), "trigger": question.trigger.to_string(), "offers": list(offers) })
}
