//! A tour in progress. It is saved as one whole with its mission, so that no kill can part a result
//! from what comes of it.

use serde::{Deserialize, Serialize};

use super::{Order, OrderError, RunningMission};
use crate::{
    controller::history::StoredFrame,
    mission::MissionRefusal,
    tour::{Tour, TourStage},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct RunningTour {
    pub tour: Tour,
    /// A mission that is over stays until the next is launched.
    pub mission: Option<RunningMission>,
}

impl RunningTour {
    pub(super) fn is_sound(&self) -> bool {
        let is_fighting = self.mission.as_ref().is_some_and(|mission| !mission.is_over());
        self.tour.is_sound()
            && self.mission.as_ref().is_none_or(RunningMission::is_sound)
            && is_fighting == (self.tour.stage() == TourStage::Deployed)
    }

    /// The tour as it would be if it were given up now, with the dead of the mission under way.
    pub fn as_it_stands(&self) -> Tour {
        match &self.mission {
            Some(mission) => {
                self.tour.cut_short(&mission.view(), |id| mission.chronicle.combat_record(id))
            }
            None => self.tour.clone(),
        }
    }

    pub(super) fn obey(&mut self, order: Order) -> Result<Vec<StoredFrame>, OrderError> {
        let mission = self.mission.as_mut().ok_or(MissionRefusal::MissionOver)?;
        let frames = mission.obey(order)?;
        self.tour.conclude(&mission.view(), |id| mission.chronicle.combat_record(id));
        Ok(frames)
    }
}
