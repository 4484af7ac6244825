//! The commands of text play are listed in [`table`]. This file has the means to look them up.

use strum::{Display, VariantArray};

/// Makes an enum from the rows of a table, and implements [`TextCommand`] for it.
macro_rules! commands {
    (
        $(#[$doc:meta])*
        pub enum $name:ident: $help_type:ty {
            $($variant:ident $(| $alias:literal)* => $help:expr,)+
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum $name {
            $($variant,)+
        }

        impl super::TextCommand for $name {
            type Help = $help_type;

            fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($alias),*],)+
                }
            }

            fn help(self) -> $help_type {
                match self {
                    $(Self::$variant => $help,)+
                }
            }
        }
    };
}

mod table;

pub use table::{
    ArenaQuestion, ArenaVerb, MenuCommand, MissionQuestion, MissionVerb, TourQuestion, TourVerb,
};

pub trait TextCommand: Copy + VariantArray + Into<&'static str> {
    type Help;

    fn aliases(self) -> &'static [&'static str];
    fn help(self) -> Self::Help;

    fn name(self) -> &'static str {
        self.into()
    }

    /// Finds the command that has this word, in lower case, as its name or as an alias.
    fn named(word: &str) -> Option<Self> {
        let mut commands = Self::VARIANTS.iter().copied();
        commands.find(|command| command.name() == word || command.aliases().contains(&word))
    }

    /// Says whether a line is this command with nothing after it.
    fn is_all_of(self, line: &str) -> bool {
        line.trim().eq_ignore_ascii_case(self.name())
    }
}

/// The headings under which help lists a game's commands.
#[derive(Clone, Copy, PartialEq, Eq, Display)]
pub enum Section {
    Questions,
    #[strum(to_string = "The site")]
    Site,
    Moving,
    Things,
    Fighting,
    Friends,
    More,
    Turns,
    #[strum(to_string = "In a co-op mission")]
    Together,
    Orders,
    #[strum(to_string = "Orders for the unit whose turn it is")]
    UnitOrders,
    /// A command in this section is understood, but help does not mention it.
    Unlisted,
}

/// What help says about one of a game's commands.
pub struct Help {
    pub section: Section,
    /// This shows how the command is typed.
    pub usage: &'static str,
    /// This says what the command does.
    pub about: &'static str,
}

fn help(section: Section, usage: &'static str, about: &'static str) -> Help {
    Help { section, usage, about }
}

/// Returns the name and the help of each command of a table that help mentions.
pub fn listed<C: TextCommand<Help = Help>>() -> impl Iterator<Item = (&'static str, Help)> {
    let rows = C::VARIANTS.iter().map(|command| (command.name(), command.help()));
    rows.filter(|(_, help)| help.section != Section::Unlisted)
}
