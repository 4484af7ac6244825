//! Mission events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    controller::{
        Entry, EventKind, Facts, Flash, Frame, GamePicture, Tone, Weight, Who, history::StoredFrame,
    },
    grid::Pos,
    mission::{
        Alteration, Attack, AttackLook, AttackResult, Awareness, Event, HarmSource, ItemKind,
        Label, Life, RecallReason, Report, Scene, SecurityCause, Side, Status, UnitEvent, UnitId,
        Verdict, View,
    },
};

/// Makes the frame of an event, unless the rules were asked for no pictures.
pub fn frame_of(Report { event, scenes }: Report, view: &View) -> Option<StoredFrame> {
    let scenes = scenes?;
    let entry = Entry {
        tone: tone(&event, view),
        weight: weight(&event),
        facts: facts(&event, view, &scenes.seen),
        ..Entry::new(EventKind::from(&event), event.narrate(view), view.clock.turn)
    };
    let flash = flash(&event, view, &scenes.seen);
    Some(Frame { entry, flash, picture: GamePicture::Mission(scenes) })
}

fn facts(event: &Event, view: &View, scene: &Scene) -> Facts {
    let label = |id: &UnitId| match view.label(*id) {
        Label::Unsighted => None,
        label => Some(Who::Unit(label)),
    };
    let place = |by: Option<&UnitId>, at: &Pos| Facts {
        actor: by.and_then(label),
        at: Some(*at),
        ..Facts::default()
    };
    match event {
        Event::Unit(id, UnitEvent::Stepped(to)) => place(Some(id), to),
        Event::Unit(id, deed) => {
            let own = Facts {
                actor: label(id),
                at: scene.piece(*id).map(|piece| piece.pos),
                ..Facts::default()
            };
            match deed {
                UnitEvent::Hurt { harm, .. } => {
                    Facts { target: own.actor, damage: Some(*harm), ..own }
                }
                UnitEvent::Healed { patient: other, .. }
                | UnitEvent::Untied(other)
                | UnitEvent::Rallied(other) => Facts { target: label(other), ..own },
                _ => own,
            }
        }
        Event::Attacked(blow) => Facts {
            target: label(&blow.target),
            chance: Some(blow.chance),
            damage: Some(blow.harm.unwrap_or(0)),
            ..place(Some(&blow.attacker), &blow.to)
        },
        Event::DoorOpened { at, by }
        | Event::DoorClosed { at, by }
        | Event::Called { near: at, by, .. } => place(by.as_ref(), at),
        Event::Listened { by, door, .. } => place(Some(by), door),
        Event::Observed { whom, .. } => Facts { target: label(whom), ..Facts::default() },
        Event::Blast { squares, .. } => {
            Facts { at: squares.get(squares.len() / 2).copied(), ..Facts::default() }
        }
        Event::Heard { near: at, .. }
        | Event::Bearing { near: at }
        | Event::CardSeen(at)
        | Event::Altered { at, .. }
        | Event::Threatened { at, .. }
        | Event::WaveMarked { at, .. } => place(None, at),
        _ => Facts::default(),
    }
}

fn flash(event: &Event, view: &View, scene: &Scene) -> Option<Flash> {
    match event {
        Event::Unit(id, UnitEvent::Stepped(_) | UnitEvent::Spotted)
            if view.clock.side == Side::Enemy =>
        {
            scene.piece(*id).map(|piece| Flash::Stir(piece.pos))
        }
        Event::DoorOpened { at, by: None } => Some(Flash::Stir(*at)),
        Event::Attacked(blow) => {
            let hit = blow.harm.is_some();
            Some(Flash::Bolt { from: blow.from, to: blow.to, hit, look: look_of(blow) })
        }
        Event::Blast { cause: HarmSource::Item(kind), squares }
            if kind.spec().blast.as_ref().is_some_and(|blast| blast.damage.is_none()) =>
        {
            Some(Flash::Cloud(squares.clone()))
        }
        Event::Blast { squares, .. } => Some(Flash::Blast(squares.clone())),
        Event::Unit(id, UnitEvent::Hurt { .. }) => Some(Flash::Harm(scene.piece(*id)?.pos)),
        Event::Unit(id, UnitEvent::Fell(life)) => {
            Some(Flash::Fall { at: scene.piece(*id)?.pos, is_dead: *life == Life::Dead })
        }
        Event::AlarmRaised => Some(Flash::Alarm),
        Event::TurnBegan(clock) if clock.side == Side::Enemy => Some(Flash::EnemyTurn),
        _ => None,
    }
}

fn look_of(blow: &AttackResult) -> AttackLook {
    match blow.attack {
        Attack::Melee => AttackLook::Blow,
        Attack::Dread | Attack::Shock => AttackLook::Mind,
        Attack::Aimed | Attack::Snap => {
            blow.weapon.and_then(ItemKind::weapon).map_or(AttackLook::Bolt, |weapon| weapon.look)
        }
    }
}

fn weight(event: &Event) -> Weight {
    match event {
        Event::Unit(_, UnitEvent::Stepped(_)) => Weight::Trivial,
        Event::SecurityRose(SecurityCause::Time, _)
        | Event::Unit(
            _,
            UnitEvent::Turned(_) | UnitEvent::StatusEnded(Status::Winded) | UnitEvent::Vanished,
        )
        | Event::TurnBegan(_) => Weight::Routine,
        Event::Unit(
            _,
            UnitEvent::MoraleChanged { by: 1.., .. }
            | UnitEvent::StatusBegan(Status::Overwatch)
            | UnitEvent::StatusEnded(Status::Overwatch | Status::Surprised | Status::Suppressed),
        ) => Weight::Detail,
        Event::Unit(
            _,
            UnitEvent::Fell(_)
            | UnitEvent::GaveUp
            | UnitEvent::Woke
            | UnitEvent::Left
            | UnitEvent::Untied(_)
            | UnitEvent::Took(ItemKind::CARD),
        )
        | Event::AlarmRaised
        | Event::WaveArrived
        | Event::TargetDown
        | Event::Announced(_)
        | Event::Recalled(_)
        | Event::Ended(_) => Weight::TurningPoint,
        _ => Weight::Normal,
    }
}

fn tone(event: &Event, view: &View) -> Tone {
    let suffered_by = |id| if view.is_friend(id) { Tone::Bad } else { Tone::Good };
    match event {
        Event::Attacked(blow) if blow.harm.is_some() => suffered_by(blow.target),
        Event::Attacked(blow) if view.is_friend(blow.target) => Tone::Warning,
        Event::Unit(
            id,
            UnitEvent::Hurt { .. } | UnitEvent::Fell(_) | UnitEvent::Unnerved { .. },
        ) => suffered_by(*id),
        Event::Unit(
            id,
            UnitEvent::StatusBegan(
                Status::Panicked
                | Status::Held
                | Status::Marked
                | Status::Stunned
                | Status::Suppressed
                | Status::Surprised,
            ),
        ) => suffered_by(*id),
        Event::Unit(_, UnitEvent::Stirred(Awareness::Calm, _))
        | Event::SecurityRose(SecurityCause::Time, _) => Tone::Plain,
        Event::Listened { guards, .. } if guards.is_empty() => Tone::Plain,
        Event::Listened { .. }
        | Event::Threatened { .. }
        | Event::Observed { .. }
        | Event::Altered {
            change: Alteration::PanelSounded | Alteration::Forced | Alteration::Locked,
            ..
        }
        | Event::Unit(
            _,
            UnitEvent::Invoked(_)
            | UnitEvent::Prepared(_)
            | UnitEvent::Compelled
            | UnitEvent::Swapped(_),
        )
        | Event::Called { .. }
        | Event::SecurityRose(..)
        | Event::SecurityTightened(_)
        | Event::WaveMarked { .. }
        | Event::Announced(_)
        | Event::Unit(_, UnitEvent::Spotted | UnitEvent::Stirred(..) | UnitEvent::FoundBody)
        | Event::Heard { .. }
        | Event::Bearing { .. } => Tone::Warning,
        Event::Unit(
            _,
            UnitEvent::GaveUp
            | UnitEvent::Woke
            | UnitEvent::Left
            | UnitEvent::Untied(_)
            | UnitEvent::Took(ItemKind::CARD),
        )
        | Event::CardSeen(_)
        | Event::Unit(_, UnitEvent::UsedPerk(_))
        | Event::Recalled(RecallReason::AllClear | RecallReason::GarrisonOut)
        | Event::TargetDown
        | Event::Ended(Verdict::Won) => Tone::Good,
        Event::AlarmRaised | Event::WaveArrived | Event::Ended(_) => Tone::Bad,
        _ => Tone::Plain,
    }
}
