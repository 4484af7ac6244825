//! What the partners of a co-op mission do among themselves: come, go, pass troopers and mark squares.

use super::{
    Attendance, CrewOrder, CrewRefusal, Occasion, OrderError, PartnerId, RunningMission,
    SquareMark, running::Aftermath,
};
use crate::{
    controller::{Entry, EventKind, Facts, Frame},
    mission::{Command, Floorplan, MissionRefusal, Reaction, UnitId, UnitSet},
    plain::paragraph,
};

/// A turn cannot end without the others, so this keeps marks from being used to flood them.
const MOST_MARKS_IN_A_TURN: u8 = 6;

impl RunningMission {
    pub(super) fn obey_crew_order(
        &mut self,
        order: CrewOrder,
        occasion: &Occasion,
        aftermath: &mut Aftermath,
    ) -> Result<(), OrderError> {
        let news = match order {
            CrewOrder::Mark(mark) => return self.mark(mark, aftermath),
            CrewOrder::Hurry => return self.hurry(occasion, aftermath),
            CrewOrder::HandOver(unit, to) => self.hand_over(unit, to)?,
            CrewOrder::TakeOver(from) => self.take_over(from, occasion)?,
            CrewOrder::Join => self.join()?,
            CrewOrder::Leave => self.leave()?,
        };
        // An undo could now move a trooper who has become another's.
        self.forget_undo();
        self.remark(EventKind::CrewChanged, news, aftermath);
        Ok(())
    }

    fn mark(&mut self, mark: SquareMark, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        if !self.view().extent().contains(mark.at) {
            return Err(CrewRefusal::OffTheSite.into());
        }
        let crew = self.crew_mut()?;
        let own = crew.partner_mut(crew.own);
        if own.marks_this_turn >= MOST_MARKS_IN_A_TURN {
            return Err(CrewRefusal::TooManyMarks(MOST_MARKS_IN_A_TURN).into());
        }
        own.marks_this_turn += 1;
        own.mark = Some(mark);
        let text = format!("{} marks a square: \"{}\".", own.name, mark.phrase.in_full());
        let entry = Entry {
            facts: Facts { at: Some(mark.at), ..Facts::default() },
            ..Entry::new(EventKind::SquareMarked, text, self.view().clock.turn)
        };
        aftermath.frames.push(Frame { entry, flash: None, picture: self.picture() });
        Ok(())
    }

    fn hurry(&mut self, occasion: &Occasion, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        let units = self.unanswered(occasion);
        if units.is_empty() {
            return Err(MissionRefusal::NothingToReactTo.into());
        }
        self.answer_for(units, Reaction::Attack, occasion, aftermath)
    }

    fn hand_over(&mut self, unit: UnitId, to: PartnerId) -> Result<String, OrderError> {
        let trooper = self.view().name(unit);
        let crew = self.crew_mut()?;
        let friend = crew.partner(to);
        if to == crew.own {
            return Err(CrewRefusal::TheirsAlready.into());
        }
        if friend.attendance != Attendance::Playing || friend.stand_in.is_some() {
            return Err(CrewRefusal::NotPlaying(friend.name.clone()).into());
        }
        if !crew.own_partner().troopers.contains(unit) {
            return Err(CrewRefusal::Borrowed.into());
        }
        crew.partner_mut(crew.own).troopers.remove(unit);
        let friend = crew.partner_mut(to);
        friend.troopers.insert(unit);
        let had_ended_turn = friend.ended_turn_at.take().is_some();
        let sequel = if had_ended_turn { ", who must end their turn again" } else { "" };
        let (giver, taker) = (&crew.own_partner().name, &crew.partner(to).name);
        Ok(format!("{giver} hands {trooper} to {taker}{sequel}."))
    }

    fn take_over(&mut self, from: PartnerId, occasion: &Occasion) -> Result<String, OrderError> {
        let (view, crew) = (self.view(), self.crew()?);
        view.check(Command::EndTurn)?;
        let name = crew.partner(from).name.clone();
        if !crew.can_take_over(from, &view, occasion) {
            let has_troopers =
                self.others_units().intersection(crew.units_of(from)) != UnitSet::default();
            let why = if has_troopers {
                CrewRefusal::NotLate(name)
            } else {
                CrewRefusal::NobodyToTake(name)
            };
            return Err(why.into());
        }
        let crew = self.crew_mut()?;
        let own = crew.own;
        crew.replace_stand_in(from, Some(own));
        crew.partner_mut(from).stand_in = Some(own);
        crew.partner_mut(own).ended_turn_at = None;
        Ok(format!(
            "{} takes over {name}'s troopers until {name} is back.",
            crew.own_partner().name
        ))
    }

    fn join(&mut self) -> Result<String, OrderError> {
        let crew = self.crew_mut()?;
        if crew.is_disbanded() {
            return Err(CrewRefusal::Gone.into());
        }
        let own = crew.partner_mut(crew.own);
        let was_taken_over = own.stand_in.take().is_some();
        if own.attendance == Attendance::Invited {
            own.attendance = Attendance::Playing;
            Ok(format!("{} has joined.", own.name))
        } else if was_taken_over {
            own.ended_turn_at = None;
            Ok(format!("{} is back, and has their troopers again.", own.name))
        } else {
            Err(CrewRefusal::AlreadyIn.into())
        }
    }

    fn leave(&mut self) -> Result<String, OrderError> {
        let units: Vec<_> = self.view().units().map(|unit| (unit.id, unit.name.clone())).collect();
        let crew = self.crew_mut()?;
        crew.replace_stand_in(crew.own, None);
        let own = crew.partner_mut(crew.own);
        let (attendance, deed) = match own.attendance {
            Attendance::Invited => (Attendance::Declined, "declined the invitation"),
            _ => (Attendance::Left, "left the mission"),
        };
        own.attendance = attendance;
        own.stand_in = None;
        own.mark = None;
        let troopers = std::mem::take(&mut own.troopers);
        let mut news = vec![format!("{} has {deed}.", own.name)];
        for (unit, name) in units.into_iter().filter(|&(unit, _)| troopers.contains(unit)) {
            let Some(heir) = crew.heir() else { break };
            let heir = crew.partner_mut(heir);
            heir.troopers.insert(unit);
            heir.ended_turn_at = None;
            news.push(format!("{name} goes to {}.", heir.name));
        }
        Ok(paragraph(news).unwrap_or_default())
    }
}
