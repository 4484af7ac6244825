//! The draft is the match that is being set up. It lives in the [`App`], so that going back from the
//! form or the builder loses nothing.

use crate::{
    arena::{Setup, TeamError},
    request::{TeamEdit, TeamLimits, TeamRefusal, usual_match},
    ui::App,
};

impl App {
    pub(super) fn draft(&mut self) -> &mut Setup {
        self.draft.get_or_insert_with(usual_match)
    }
}

/// Edits a unit of one seat's team, or says why that cannot be done.
pub fn edit_team(
    setup: &mut Setup,
    seat: usize,
    unit: usize,
    edit: &TeamEdit,
) -> Result<(), String> {
    let edited = edit.apply(&setup.seats[seat].team, unit, TeamLimits::of(setup));
    setup.seats[seat].team = edited.map_err(|refusal| explain(edit, refusal))?;
    Ok(())
}

fn explain(edit: &TeamEdit, refusal: TeamRefusal) -> String {
    match (edit, refusal) {
        (TeamEdit::Buy(talent), TeamRefusal::Illegal(TeamError::Orphan(_, _, parent))) => {
            format!("{talent} needs {parent}. Buy that first.")
        }
        (TeamEdit::Buy(talent), TeamRefusal::Illegal(fault)) => {
            format!("You cannot buy {talent}. With it, {fault}.")
        }
        // Buying and copying are the only edits that can make a team illegal.
        (_, TeamRefusal::Illegal(fault)) => {
            format!("You cannot copy this unit. With the copy, {fault}.")
        }
        (_, TeamRefusal::NoSuchUnit) => "Buy a talent for this unit first.".into(),
        (_, TeamRefusal::AlreadyHas(talent)) => format!("This unit already has {talent}."),
        (_, TeamRefusal::DoesNotHave(talent)) => format!("This unit does not have {talent}."),
        (_, TeamRefusal::BadName(why)) => why,
    }
}
