//! Each behaviour looks at one unit and suggests its next action, or nothing. A suggestion that
//! the rules would refuse counts as nothing, so behaviours need not repeat the checks.

mod care;
mod fight;
mod garrison;
mod kit;
mod shelter;
mod squad;

pub use care::*;
pub use fight::*;
pub use garrison::*;
pub use kit::*;
pub use shelter::*;
pub use squad::*;

/// A behaviour's precondition, to be followed by `?`.
fn only_if(condition: bool) -> Option<()> {
    condition.then_some(())
}
