//! Events in words.

use crate::{
    grid::{Dir, Pos},
    mission::{
        Alteration, Attack, AttackResult, Awareness, Block, Class, Event, Label, Life, Nature,
        SecurityCause, SecurityStage, Side, Sound, Status, Terrain, Timing, UnitEvent, UnitId,
        View,
    },
    plain::{counted, with_article},
};

impl Event {
    pub fn narrate(&self, view: &View) -> String {
        match self {
            Self::TurnBegan(clock) if clock.side == Side::Squad => format!("Turn {}.", clock.turn),
            Self::TurnBegan(_) => "The enemy's turn.".into(),
            Self::Unit(unit, deed) => {
                format!("{} {}.", view.name(*unit), deed.predicate(view, *unit))
            }
            Self::DoorOpened { by, .. } => narrate_door(view, *by, "opens"),
            Self::DoorClosed { by, .. } => narrate_door(view, *by, "closes"),
            Self::Attacked(attack) => attack.narrate(view),
            Self::Blast { cause, .. } => format!("The {cause} goes off."),
            Self::Altered { at, change } => change.narrate(&whereabouts(view, *at)),
            Self::Threatened { peril, at } => {
                format!("A {peril} will land on the marked squares {}.", whereabouts(view, *at))
            }
            Self::Observed { by, whom } => narrate_observation(*by, &view.name(*whom)),
            Self::Heard { sound, near } => {
                let omen =
                    if *sound == Sound::Whisper { " A Shade will attack next turn." } else { "" };
                format!("You hear {sound} {}.{omen}", whereabouts(view, *near))
            }
            Self::CardSeen(at) => format!("There is a data card {}.", whereabouts(view, *at)),
            Self::Listened { by, door, guards, hostages } => {
                let way = view.unit(*by).and_then(|unit| unit.pos.bearing(*door));
                format!(
                    "{} listens at the {} door, and hears {}.",
                    view.name(*by),
                    way.map_or("near", Dir::name),
                    overheard(guards, *hostages)
                )
            }
            Self::Called { call, by: Some(unit), .. } => {
                format!("{} shouts: \"{call}\"", view.name(*unit))
            }
            Self::Called { call, near, .. } => {
                format!("A shout {}: \"{call}\"", whereabouts(view, *near))
            }
            Self::SecurityRose(SecurityCause::Time, gauge) => gauge.outlook(),
            Self::SecurityRose(cause, _) => {
                format!("{} That brings the alarm nearer.", cause.narrate())
            }
            Self::SecurityTightened(stage) => stage.narrate().into(),
            Self::WaveMarked { at, count } => {
                let enemies =
                    if *count == 1 { "One enemy".into() } else { format!("{count} enemies") };
                format!("{enemies} will enter {} after your turn.", whereabouts(view, *at))
            }
            Self::AlarmRaised => "The alarm sounds!".into(),
            Self::WaveArrived => "Enemy reinforcements enter the site.".into(),
            Self::Bearing { near } => {
                format!("Command reports an enemy {}.", whereabouts(view, *near))
            }
            Self::TargetDown => "Command confirms that the target is down. Get to the exit.".into(),
            Self::Announced(line) => line.clone(),
            Self::Recalled(why) => format!("Command: \"{why}\""),
            Self::Ended(verdict) => verdict.to_string(),
        }
    }
}

fn narrate_door(view: &View, by: Option<UnitId>, verb: &str) -> String {
    match by {
        Some(unit) => format!("{} {verb} the door.", view.name(unit)),
        None => format!("A door {verb}."),
    }
}

fn narrate_observation(observer: Class, name: &str) -> String {
    let someone = with_article(observer.name());
    if observer.is(Nature::Watcher) {
        format!("A camera has seen {name}.")
    } else if observer.spec().senses.smell > 0 {
        format!("You hear a growl: {someone} has smelled {name}.")
    } else {
        format!("{name} feels watched: {someone} has sensed them.")
    }
}

impl Alteration {
    fn narrate(self, place: &str) -> String {
        match self {
            Self::Broken(ground) => format!("The {ground} {place} is smashed."),
            Self::LightsOn => format!("The lights come on {place}."),
            Self::LightsOff => format!("The lights go out {place}."),
            Self::PanelDisabled => "The alarm panel is disabled.".into(),
            Self::PanelSounded => {
                format!("An alarm panel sounds {place}: reinforcements are coming at once.")
            }
            Self::SafeOpened => "The safe is open.".into(),
            Self::Locked => format!("A door locks itself {place}."),
            Self::Forced => format!("A wedge gives way {place}."),
            Self::FireSpread => format!("The fire spreads {place}."),
            Self::Became { before: Terrain::EXIT, now: Terrain::SEALED_EXIT } => {
                format!("The exit {place} is sealed.")
            }
            Self::Became { now: Terrain::EXIT, .. } => format!("The exit {place} is open."),
            Self::Became { before: Terrain::EXIT, .. } => {
                format!("The exit {place} is closed for good.")
            }
            Self::Became { now: Terrain::SEALED_EXIT, .. } => {
                format!("An exit is marked {place}. It is not open yet.")
            }
            Self::Became { now: Terrain::OPEN_DOOR, .. } => format!("The door {place} opens."),
            Self::Became { now: Terrain::SEALED_DOOR, .. } => {
                format!("The door {place} is sealed.")
            }
            Self::Became { before: Terrain::SEALED_DOOR, now: Terrain::CLOSED_DOOR } => {
                format!("The door {place} is no longer sealed.")
            }
            Self::Became { before, now } => format!("The {before} {place} turns to {now}."),
        }
    }
}

impl SecurityCause {
    fn narrate(self) -> &'static str {
        match self {
            Self::Time => "Time passes.",
            Self::Body => "The guards have found a body.",
            Self::MissedCheck => "The guards notice that one of them is not answering the radio.",
            Self::Observed => "The guards have been warned of an intruder.",
            Self::PrizeGone => "The guards have found out what you took.",
        }
    }
}

impl SecurityStage {
    fn narrate(self) -> &'static str {
        match self {
            Self::Patrol => "The guards are uneasy, and send a patrol to look around.",
            Self::Pairs => "The guards pair up, and go to watch your objective.",
            Self::Alarm => "The guards are now sure that there are intruders.",
        }
    }
}

/// Says who is behind a door. Guards are only counted, unless their kind has a sound of its own.
fn overheard(guards: &[Class], hostages: usize) -> String {
    let counted = |count, noun: &str| match count {
        0 => None,
        1 => Some(format!("one {noun}")),
        _ => Some(format!("{count} {noun}s")),
    };
    let plain_guards = guards.iter().filter(|class| class.spec().sound.is_none()).count();
    let mut heard = Vec::new();
    heard.extend(counted(plain_guards, "guard"));
    for class in Class::all() {
        let count = guards.iter().filter(|&&guard| guard == class).count();
        if let Some(sound) = &class.spec().sound
            && let Some(kind) = counted(count, class.name())
        {
            heard.push(format!("{kind} ({sound})"));
        }
    }
    heard.extend(counted(hostages, "hostage"));
    if heard.is_empty() { "nobody".into() } else { heard.join(" and ") }
}

/// Says where a place is, as seen from the nearest of the squad.
fn whereabouts(view: &View, place: Pos) -> String {
    let nearest = view.active().min_by_key(|unit| unit.pos.distance(place));
    let way = match nearest.and_then(|unit| Some((unit.pos.bearing(place)?, &unit.name))) {
        Some((dir, name)) => format!("{} of {name}", dir.name()),
        None => "close by".into(),
    };
    match view.room_at(place) {
        Some(room) => format!("in the {room}, {way}"),
        None => way,
    }
}

impl UnitEvent {
    /// Words the part of a sentence that follows the name of `doer`.
    fn predicate(&self, view: &View, doer: UnitId) -> String {
        let is_a_machine = || {
            view.known.contact(doer).is_some_and(|contact| contact.figure.class.is(Nature::Machine))
        };
        let whom = |id: &UnitId| {
            if view.label(*id) == Label::Unsighted { "someone".into() } else { view.name(*id) }
        };
        match self {
            Self::Stepped(to) => format!("steps to {to}"),
            Self::Turned(facing) => format!("turns to face {facing}"),
            Self::GaveUp => "surrenders".into(),
            Self::Fled => "flees the site".into(),
            Self::FoundBody => "sees a body".into(),
            Self::Bumped => "runs into someone".into(),
            Self::Left => "leaves by the exit".into(),
            Self::Spotted => "comes into view".into(),
            Self::Vanished => "goes out of view".into(),
            Self::Stirred(Awareness::Calm, _) => "is calm again".into(),
            Self::Stirred(Awareness::Suspicious, _) => "grows suspicious".into(),
            Self::Stirred(Awareness::Alerted, Some(whom)) => {
                format!("has noticed {}", view.name(*whom))
            }
            Self::Stirred(Awareness::Alerted, None) => "is alerted".into(),
            Self::Searched(found) if found.is_empty() => "finds nothing in the cabinet".into(),
            Self::Searched(found) => {
                let names: Vec<_> = found.iter().map(|kind| kind.name()).collect();
                format!("searches the cabinet, and finds: {}", names.join(", "))
            }
            Self::Untied(hostage) => format!("unties {}", view.name(*hostage)),
            Self::Took(kind) => format!("takes the {}", kind.name()),
            Self::Readied(kind) => format!("equips the {}", kind.name()),
            Self::Stowed(kind) => format!("puts the {} in their pack", kind.name()),
            Self::Dropped(kind) => format!("drops the {}", kind.name()),
            Self::Threw(kind) => format!("throws a {}", kind.name()),
            Self::Shot(ground) => format!("shoots the {ground}"),
            Self::Placed(kind) => format!("sets a {}", kind.name()),
            Self::Invoked(class) => class.power().map_or("", |power| power.gesture()).into(),
            Self::Foiled => "is interrupted, and its attack is cancelled".into(),
            Self::Spared(Block::Pane(_)) => "is saved by the glass".into(),
            Self::Spared(block) => format!("is unharmed: {block}"),
            Self::Swapped(other) => format!("trades places with {}", whom(other)),
            Self::UsedPerk(edge) => format!("uses {edge}"),
            Self::Prepared(gesture) => format!("{gesture}. Leave the marked squares"),
            Self::Regained(health) => format!("regains {health} health"),
            Self::Compelled => "is forced to walk toward the Puppeteer, and loses the turn".into(),
            Self::Healed { patient, amount } if *patient == doer => {
                format!("uses the medikit, and regains {amount} health")
            }
            Self::Healed { patient, amount } => {
                format!("treats {}, who regains {amount} health", whom(patient))
            }
            Self::Woke => "wakes up".into(),
            Self::Scanned { blips } => format!("detects {blips} nearby, even through walls"),
            Self::Injected => "takes a stimulant, and gains an action point".into(),
            Self::Reloaded => "reloads".into(),
            Self::Rested => "rests, and gains 1 morale".into(),
            Self::Recovered => "spends the turn recovering".into(),
            Self::Rallied(friend) => format!("rallies {}, who gains 2 morale", whom(friend)),
            Self::Hacked => "hacks in".into(),
            Self::Worked { turns_left: 0 } => "finishes the work".into(),
            Self::Worked { turns_left } => {
                format!("works, and has {} of it left", counted(usize::from(*turns_left), "turn"))
            }
            Self::Ordered(order) => format!("has a new standing order: {order}"),
            Self::Hurt { harm, cause, left } => {
                format!("takes {harm} damage from the {cause} ({left} health left)")
            }
            Self::Unnerved { morale: 0, sanity, cause } => format!("loses {sanity} sanity {cause}"),
            Self::MoraleChanged { by, cause } if *by < 0 => format!("loses {} morale {cause}", -by),
            Self::MoraleChanged { by, cause } => format!("gains {by} morale {cause}"),
            Self::Unnerved { morale, sanity, cause } => {
                format!("loses {morale} morale and {sanity} sanity {cause}")
            }
            Self::Haunted(sanity) => format!("loses {sanity} sanity from seeing a death so close"),
            Self::Fell(_) if is_a_machine() => "is destroyed".into(),
            Self::Fell(Life::Dead) => "is killed".into(),
            Self::Fell(_) => "is knocked out".into(),
            Self::StatusBegan(status) => status_phrases(*status).0.into(),
            Self::StatusEnded(status) => status_phrases(*status).1.into(),
        }
    }
}

/// Returns the words for a status starting, and those for it ending.
fn status_phrases(status: Status) -> (&'static str, &'static str) {
    match status {
        Status::Bound => ("is tied up", "is free, and can move next turn"),
        Status::Turned => {
            ("is hacked, and will fire on its owners", "is back under the enemy's control")
        }
        Status::Asleep => ("falls asleep", "wakes up"),
        Status::Held => {
            ("is held by a Puppeteer. Hurt it, or block its sight", "is free of the Puppeteer")
        }
        Status::Poised => ("is poised", "is no longer poised"),
        Status::Warded => ("is warded, and cannot be harmed", "is no longer warded"),
        Status::Resolute => ("is in its first phase", "is no longer in its first phase"),
        Status::Untouchable => (
            "falls to half health, and cannot be hurt until after its next turn",
            "has had its turn at half health",
        ),
        Status::Enraged => ("is enraged, and begins its second phase", "is no longer enraged"),
        Status::Hunted => {
            ("is hunted: the boss will shoot them next turn if it can", "is no longer hunted")
        }
        Status::Protected => ("is protected from the next hit", "is no longer protected"),
        Status::Marked => ("is marked, and easier to hit", "is no longer marked"),
        Status::Shielding => ("raises a shield", "lowers a shield"),
        Status::Panicked => ("panics", "stops panicking"),
        Status::Stunned => ("is stunned", "is no longer stunned"),
        Status::StunProof => ("cannot be stunned again for a turn", "can be stunned again"),
        Status::Surprised => ("is surprised, and cannot react", "is no longer surprised"),
        Status::Suppressed => ("is suppressed, and cannot shoot", "is no longer suppressed"),
        Status::Overwatch => ("goes on overwatch", "comes off overwatch"),
        Status::Overloaded => ("is overloaded", "is no longer overloaded"),
        Status::Shaken => ("is badly shaken", "is steady again"),
        Status::Turret => ("locks down as a turret", "is no longer a turret"),
        Status::Carrying => ("picks up a friend", "puts the friend down"),
        Status::Crouching => ("crouches", "stands up"),
        Status::Winded => ("has run, and cannot hide until next turn", "can hide again"),
        Status::Sneaking => ("starts sneaking", "stops sneaking"),
    }
}

impl AttackResult {
    fn narrate(&self, view: &View) -> String {
        let attacker = view.name(self.attacker);
        let target = view.name(self.target);
        // A takedown that knocks its target out does no damage.
        if self.takedown && self.harm.is_some_and(|harm| harm == 0 || self.left == 0) {
            return format!("{attacker} takes {target} down.");
        }
        let verb = match self.attack {
            Attack::Melee if self.takedown => "tries to take down",
            Attack::Aimed => "shoots at",
            Attack::Snap => "fires a snap shot at",
            Attack::Melee => "strikes at",
            Attack::Dread | Attack::Shock => "attacks the mind of",
        };
        let reacts = if self.timing == Timing::Reaction { "reacts, " } else { "" };
        let result = match self.harm {
            None => "misses".into(),
            Some(0) => "hits".into(),
            Some(harm) => format!("hits for {harm} ({} health left)", self.left),
        };
        format!("{attacker} {reacts}{verb} {target} ({}%) and {result}.", self.chance)
    }
}
