//! A mission's orders are read from lines here, and spelt as lines.

use super::names::{anyone, goal, goal_of_a_march, item, own_unit};
use crate::{
    controller::Order,
    grid::{Dir, Pos},
    mission::{Action, Command, Gait, ItemKind, Posture, Reaction, Unit, UnitId, View},
    text::{
        commands::{MissionVerb, TextCommand},
        words::{Words, unknown},
    },
};

/// Reads a whole line as an order.
#[cfg(test)]
pub fn parse(view: &View, line: &str) -> Result<Order, String> {
    let (word, words) = Words::of(line)?;
    read_order(view, &word, words)
}

/// Reads an order from the first word of a line and the rest.
pub fn read_order(view: &View, word: &str, words: Words) -> Result<Order, String> {
    let verb = MissionVerb::named(word).ok_or_else(|| unknown(word))?;
    let mut line = Line { view, words };
    let order = line.order(verb)?;
    line.words.finish(order)
}

/// The rest of a line, with the view in which its names are looked up.
struct Line<'view, 'text> {
    view: &'view View<'view>,
    words: Words<'text>,
}

impl<'view> Line<'view, '_> {
    fn order(&mut self, verb: MissionVerb) -> Result<Order, String> {
        match verb {
            MissionVerb::Undo => Ok(Order::Undo),
            MissionVerb::End => Ok(Order::Command(Command::EndTurn)),
            MissionVerb::Finish => Ok(Order::Command(Command::Finish)),
            MissionVerb::Watch => Ok(Order::WatchAndEnd),
            MissionVerb::React => Ok(Order::Command(Command::React(self.reaction()?))),
            MissionVerb::Coach => self.words.take("on or off", on_or_off).map(Order::Coach),
            MissionVerb::March => self.march(),
            MissionVerb::Hold => Ok(Order::Hold(self.own_unit()?.id)),
            MissionVerb::Sneak => self.pace(Gait::Sneaking, |unit| unit.gait.other()),
            MissionVerb::Run => self.pace(Gait::Running, |_| Gait::Running),
            MissionVerb::Take => self.take(),
            // In a co-op mission, these are dealt with before the line gets here.
            MissionVerb::Mark
            | MissionVerb::Hand
            | MissionVerb::TakeOver
            | MissionVerb::Rejoin
            | MissionVerb::Wait => {
                Err("there is nobody to wait for; to pass the turn, type end".into())
            }

            MissionVerb::Step => self.act(|line, unit| line.direction(unit).map(Action::Step)),
            MissionVerb::Go => self.act(|line, _| goal(line.view, &mut line.words).map(Action::Go)),
            MissionVerb::Crouch => self.act(|_, unit| Ok(Action::SetPosture(unit.posture.other()))),
            MissionVerb::Order => self.act(|line, _| line.words.variant().map(Action::SetOrder)),
            MissionVerb::Attack => self.act(Self::attack),
            MissionVerb::Heal => self.act(Self::heal),
            MissionVerb::Equip => self.act(|line, unit| line.loot(unit, Action::Equip)),
            MissionVerb::Put => {
                self.act(|line, unit| Ok(Action::Put(line.item()?, line.place(unit)?)))
            }
            MissionVerb::Place => {
                self.act(|line, unit| Ok(Action::Place(line.item()?, line.place(unit)?)))
            }
            MissionVerb::Throw => {
                self.act(|line, _| Ok(Action::Throw(line.item()?, line.words.square()?)))
            }

            MissionVerb::Open => self.act_on_square(Action::Open),
            MissionVerb::Close => self.act_on_square(Action::Close),
            MissionVerb::Search => self.act_on_square(Action::Search),
            MissionVerb::Hack => self.act_on_square(Action::Hack),
            MissionVerb::Shoot => self.act_on_square(Action::Shoot),
            MissionVerb::Work => self.act_on_square(Action::Operate),
            MissionVerb::Invoke => self.act_on_square(Action::UsePower),

            MissionVerb::Untie => self.act_on_unit(Action::Untie),
            MissionVerb::Rally => self.act_on_unit(Action::Rally),
            MissionVerb::Carry => self.act_on_unit(Action::Carry),

            MissionVerb::Ready => self.act_on_item(Action::Ready),
            MissionVerb::Stow => self.act_on_item(Action::Stow),
            MissionVerb::Drop => self.act_on_item(Action::Drop),

            MissionVerb::Stand => self.act_alone(Action::SetPosture(Posture::Standing)),
            MissionVerb::Scan => self.act_alone(Action::Scan),
            MissionVerb::Inject => self.act_alone(Action::Inject),
            MissionVerb::Reload => self.act_alone(Action::Reload),
            MissionVerb::Overwatch => self.act_alone(Action::Overwatch),
            MissionVerb::Rest => self.act_alone(Action::Rest),
            MissionVerb::Transform => self.act_alone(Action::Transform),
            MissionVerb::SetDown => self.act_alone(Action::SetDown),
            MissionVerb::Recover => self.act_alone(Action::Recover),
        }
    }

    /// Reads the unit that is to act, and then lets `read_action` read what it is to do.
    fn act(
        &mut self,
        read_action: impl FnOnce(&mut Self, &Unit) -> Result<Action, String>,
    ) -> Result<Order, String> {
        let unit = self.own_unit()?;
        let action = read_action(self, unit)?;
        Ok(Order::Command(Command::Act(unit.id, action)))
    }

    fn act_alone(&mut self, action: Action) -> Result<Order, String> {
        self.act(|_, _| Ok(action))
    }

    fn act_on_square(&mut self, action: fn(Pos) -> Action) -> Result<Order, String> {
        self.act(|line, unit| line.place(unit).map(action))
    }

    fn act_on_unit(&mut self, action: fn(UnitId) -> Action) -> Result<Order, String> {
        self.act(|line, _| line.anyone().map(action))
    }

    fn act_on_item(&mut self, action: fn(ItemKind) -> Action) -> Result<Order, String> {
        self.act(|line, _| line.item().map(action))
    }

    fn march(&mut self) -> Result<Order, String> {
        let goal = goal_of_a_march(self.view, &mut self.words)?;
        let leader = if self.words.is_empty() { None } else { Some(self.own_unit()?.id) };
        Ok(Order::March { goal, leader })
    }

    /// Reads a change of gait for the whole squad, or for one unit.
    fn pace(&mut self, for_all: Gait, for_one: fn(&Unit) -> Gait) -> Result<Order, String> {
        // If more follows "all", then it starts the name of a unit.
        if self.words.remaining() == 1 && self.words.skip("all") {
            return Ok(Order::Pace(for_all));
        }
        self.act(|_, unit| Ok(Action::SetGait(for_one(unit))))
    }

    fn take(&mut self) -> Result<Order, String> {
        let unit = self.own_unit()?;
        if self.words.skip("all") {
            return Ok(Order::TakeAll(unit.id));
        }
        Ok(Order::Command(Command::Act(unit.id, self.loot(unit, Action::Take)?)))
    }

    fn reaction(&mut self) -> Result<Reaction, String> {
        let reaction = self.words.take("attack, wait or hold", reaction_named)?;
        if reaction == Reaction::Attack && !self.words.is_empty() {
            return Ok(Reaction::AttackWith(self.own_unit()?.id));
        }
        Ok(reaction)
    }

    fn attack(&mut self, unit: &Unit) -> Result<Action, String> {
        let target = self.anyone()?;
        let attack = if self.words.is_empty() {
            self.view.usual_attack(unit, target)
        } else {
            self.words.variant()?
        };
        Ok(Action::Attack(target, attack))
    }

    fn heal(&mut self, unit: &Unit) -> Result<Action, String> {
        let patient = if self.words.is_empty() { unit.id } else { self.anyone()? };
        Ok(Action::Heal(patient))
    }

    /// Reads an item and where it lies. If no place is given, one within reach is found.
    fn loot(&mut self, unit: &Unit, action: fn(ItemKind, Pos) -> Action) -> Result<Action, String> {
        let wanted = self.item()?;
        if self.words.is_empty()
            && let Some((_, pos)) =
                self.view.loot(unit).into_iter().find(|&(kind, _)| kind == wanted)
        {
            return Ok(action(wanted, pos));
        }
        Ok(action(wanted, self.place(unit)?))
    }

    /// Reads a square. One alongside can be given as a direction, and the one underfoot left out.
    fn place(&mut self, unit: &Unit) -> Result<Pos, String> {
        match self.words.remaining() {
            0 => Ok(unit.pos),
            1 => Ok(unit.pos + self.words.variant::<Dir>()?),
            _ => self.words.square(),
        }
    }

    /// Reads a direction, which can also be given as a square alongside.
    fn direction(&mut self, unit: &Unit) -> Result<Dir, String> {
        if !self.words.starts_with_a_number() {
            return self.words.variant();
        }
        let square = self.words.square()?;
        match unit.pos.bearing(square) {
            Some(dir) if unit.pos.is_next_to(square) => Ok(dir),
            _ => Err(format!(
                "{square} is not alongside {}, who is at {}. For a longer walk, type go",
                unit.name, unit.pos
            )),
        }
    }

    fn own_unit(&mut self) -> Result<&'view Unit, String> {
        own_unit(self.view, &mut self.words)
    }

    fn anyone(&mut self) -> Result<UnitId, String> {
        anyone(self.view, &mut self.words)
    }

    fn item(&mut self) -> Result<ItemKind, String> {
        item(&mut self.words)
    }
}

fn on_or_off(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}

fn reaction_named(word: &str) -> Option<Reaction> {
    match word.to_lowercase().as_str() {
        "attack" => Some(Reaction::Attack),
        "wait" => Some(Reaction::Wait),
        "hold" => Some(Reaction::Hold),
        _ => None,
    }
}

/// Returns the line that is read as this command.
pub fn spell(view: &View, command: Command) -> String {
    let react = MissionVerb::React;
    match command {
        Command::Act(id, action) => spell_action(view, id, action),
        Command::EndTurn => MissionVerb::End.to_string(),
        Command::Finish => MissionVerb::Finish.to_string(),
        // The game works out which units are the player's own, so they are never typed.
        Command::ReactFor(_, reaction) => spell(view, Command::React(reaction)),
        Command::React(Reaction::Attack) => format!("{react} attack"),
        Command::React(Reaction::AttackWith(id)) => format!("{react} attack {}", view.label(id)),
        Command::React(Reaction::Wait) => format!("{react} wait"),
        Command::React(Reaction::Hold) => format!("{react} hold"),
    }
}

fn spell_action(view: &View, id: UnitId, action: Action) -> String {
    let label = |id| view.label(id).to_string();
    let (verb, arguments) = match action {
        Action::Step(dir) => (MissionVerb::Step, dir.to_string()),
        Action::Go(at) => (MissionVerb::Go, at.to_string()),
        Action::SetPosture(Posture::Crouching) => (MissionVerb::Crouch, String::new()),
        Action::SetPosture(Posture::Standing) => (MissionVerb::Stand, String::new()),
        Action::SetGait(Gait::Sneaking) => (MissionVerb::Sneak, String::new()),
        Action::SetGait(Gait::Running) => (MissionVerb::Run, String::new()),
        Action::Open(at) => (MissionVerb::Open, at.to_string()),
        Action::Close(at) => (MissionVerb::Close, at.to_string()),
        Action::Search(at) => (MissionVerb::Search, at.to_string()),
        Action::Hack(at) => (MissionVerb::Hack, at.to_string()),
        Action::Untie(other) => (MissionVerb::Untie, label(other)),
        Action::Heal(other) => (MissionVerb::Heal, label(other)),
        Action::Rally(other) => (MissionVerb::Rally, label(other)),
        Action::Carry(other) => (MissionVerb::Carry, label(other)),
        Action::Take(item, at) => (MissionVerb::Take, format!("{item} {at}")),
        Action::Equip(item, at) => (MissionVerb::Equip, format!("{item} {at}")),
        Action::Put(item, at) => (MissionVerb::Put, format!("{item} {at}")),
        Action::Throw(item, at) => (MissionVerb::Throw, format!("{item} {at}")),
        Action::Shoot(at) => (MissionVerb::Shoot, at.to_string()),
        Action::Place(item, at) => (MissionVerb::Place, format!("{item} {at}")),
        Action::Operate(at) => (MissionVerb::Work, at.to_string()),
        Action::UsePower(at) => (MissionVerb::Invoke, at.to_string()),
        Action::Ready(item) => (MissionVerb::Ready, item.to_string()),
        Action::Stow(item) => (MissionVerb::Stow, item.to_string()),
        Action::Drop(item) => (MissionVerb::Drop, item.to_string()),
        Action::Attack(target, attack) => {
            (MissionVerb::Attack, format!("{} {attack}", label(target)))
        }
        Action::SetOrder(order) => (MissionVerb::Order, order.to_string()),
        Action::Scan => (MissionVerb::Scan, String::new()),
        Action::Inject => (MissionVerb::Inject, String::new()),
        Action::Reload => (MissionVerb::Reload, String::new()),
        Action::Overwatch => (MissionVerb::Overwatch, String::new()),
        Action::Rest => (MissionVerb::Rest, String::new()),
        Action::Transform => (MissionVerb::Transform, String::new()),
        Action::SetDown => (MissionVerb::SetDown, String::new()),
        Action::Recover => (MissionVerb::Recover, String::new()),
        // These belong to the enemy alone, and cannot be typed.
        Action::Call(call) => return format!("call {} {call}", label(id)),
        Action::GiveUp => return format!("give up {}", label(id)),
    };
    format!("{verb} {} {arguments}", label(id)).trim_end().into()
}
