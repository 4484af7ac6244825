//! A tour in progress. It is saved as one whole with its mission, so that no kill can part a result
//! from what comes of it.

use serde::{Deserialize, Serialize};

use super::{Order, RunningMission, history::StoredFrame, mission::OrderError};
use crate::{
    mission::Refusal,
    tour::{Tour, TourStage},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct RunningTour {
    pub tour: Tour,
    /// It stays, once it is over, until the next is launched.
    pub mission: Option<RunningMission>,
}

impl RunningTour {
    pub(super) fn is_sound(&self) -> bool {
        let is_fighting = self.mission.as_ref().is_some_and(|mission| !mission.is_over());
        self.tour.is_sound()
            && self.mission.as_ref().is_none_or(RunningMission::is_sound)
            && is_fighting == (self.tour.stage() == TourStage::Deployed)
    }

    pub(super) fn as_it_stands(&self) -> Tour {
        let so_far =
            |it: &RunningMission| self.tour.cut_short(&it.view(), |id| it.chronicle.account(id));
        self.mission.as_ref().map_or_else(|| self.tour.clone(), so_far)
    }

    pub(super) fn obey(&mut self, order: Order) -> Result<Vec<StoredFrame>, OrderError> {
        let mission = self.mission.as_mut().ok_or(Refusal::MissionOver)?;
        let frames = mission.obey(order)?;
        self.tour.conclude(&mission.view(), |id| mission.chronicle.account(id));
        Ok(frames)
    }
}
