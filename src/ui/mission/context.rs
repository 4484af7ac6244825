//! What the modes and the panes are given.

use crate::{
    coach::Task,
    controller::RunningMission,
    grid::Pos,
    mission::{Unit, View},
    ui::App,
};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub app: &'a App,
    pub mission: &'a RunningMission,
    pub view: View<'a>,
    /// The unit that is selected.
    pub unit: &'a Unit,
    /// Where the squad was last sent, so that a march can be taken up again.
    pub marching_to: Option<Pos>,
    /// This is what the coach is asking for, if anything.
    pub task: Option<Task>,
}
