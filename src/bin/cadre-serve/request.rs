//! What a client asks for on its channel. Only its terminal and its locale reach the game.

use std::collections::BTreeMap;

use russh::{Channel, ChannelMsg, server::Msg};

use crate::terminal::{self, Terminal};

const VARIABLES: [&str; 5] = ["TERM", "COLORTERM", "LANG", "LC_ALL", "LC_CTYPE"];
const MAX_VALUE_LENGTH: usize = 64;

pub struct Request {
    /// This is `None` if the client asked for something other than the game.
    pub front_end: Option<FrontEnd>,
    pub terminal: Option<Terminal>,
    pub variables: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub enum FrontEnd {
    Screen,
    Text,
    Json,
}

impl FrontEnd {
    fn named(command: &[u8]) -> Option<Self> {
        match command.trim_ascii() {
            b"text" => Some(Self::Text),
            b"json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// Says whether a client may set a variable in the game's environment. A value that could be a path is
/// refused, since the game looks some of them up as files.
pub fn is_allowed_variable(name: &str, value: &str) -> bool {
    VARIABLES.contains(&name)
        && value.chars().all(|letter| letter.is_ascii_alphanumeric() || "._+-@".contains(letter))
        && value.starts_with(char::is_alphanumeric)
        && value.len() <= MAX_VALUE_LENGTH
}

impl Request {
    /// Returns `None` if the client leaves before it has asked for anything to be run.
    pub async fn read(channel: &mut Channel<Msg>) -> Option<Self> {
        let mut request = Self { front_end: None, terminal: None, variables: BTreeMap::new() };
        request.front_end = loop {
            match channel.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, terminal_modes, .. } => {
                    let size = terminal::size(col_width, row_height);
                    request.terminal = Some(Terminal { size, modes: terminal_modes });
                    request.set("TERM".into(), term);
                }
                ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                    request.set(variable_name, variable_value)
                }
                ChannelMsg::RequestShell { .. } if request.terminal.is_some() => {
                    break Some(FrontEnd::Screen);
                }
                ChannelMsg::RequestShell { .. } => break Some(FrontEnd::Text),
                ChannelMsg::Exec { command, .. } => break FrontEnd::named(&command),
                ChannelMsg::RequestSubsystem { .. } => break None,
                _ => {}
            }
        };
        Some(request)
    }

    fn set(&mut self, name: String, value: String) {
        if is_allowed_variable(&name, &value) {
            self.variables.insert(name, value);
        }
    }
}
