//! The players of a co-op mission, as bots get them.

use serde::Serialize;

use crate::{
    controller::{PartnerState, Phrase, RunningMission, Session},
    text::json_terms::Coordinates,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CrewMember {
    /// The member's name, which is the `owner` of their units.
    name: String,
    /// Whether this is the player who gets this reply.
    you: bool,
    /// What the member is doing. The turn or the reaction goes on when nobody is left to wait for.
    state: PartnerState,
    /// Whether the turn or the reaction is waiting for this member.
    awaited: bool,
    /// Whether `takeover` with this name would be accepted now.
    can_take_over: bool,
    /// The square that the member has marked for the others, if any.
    mark: Option<CrewMark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CrewMark {
    #[serde(flatten)]
    at: Coordinates,
    /// What the mark says.
    phrase: Phrase,
}

pub fn members(mission: &RunningMission, session: &Session) -> Option<Vec<CrewMember>> {
    let crew = mission.crew.as_ref()?;
    let (view, occasion) = (mission.view(), session.occasion());
    let awaited = crew.awaited(&view);
    let members = crew.partners().map(|(id, partner)| CrewMember {
        name: partner.name.clone(),
        you: id == crew.own,
        state: crew.state_of(id, &view, &occasion),
        awaited: awaited.contains(&id),
        can_take_over: crew.can_take_over(id, &view, &occasion),
        mark: partner.mark.map(|mark| CrewMark { at: mark.at.into(), phrase: mark.phrase }),
    });
    Some(members.collect())
}
