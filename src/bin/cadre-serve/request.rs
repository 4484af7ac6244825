//! What a client asks for on its channel. Only its terminal and its locale cross over.

use std::collections::BTreeMap;

use russh::{Channel, ChannelMsg, server::Msg};

use crate::terminal::{self, Terminal};

const VARIABLES: [&str; 5] = ["TERM", "COLORTERM", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST_VALUE: usize = 64;

pub struct Request {
    /// This is `None` if the client asked for something other than the game.
    pub front: Option<Front>,
    pub terminal: Option<Terminal>,
    pub variables: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub enum Front {
    Screen,
    Text,
    Json,
}

/// A value that could be a path may not cross, since the game looks some of them up as files.
pub fn may_cross(name: &str, value: &str) -> bool {
    VARIABLES.contains(&name)
        && value.chars().all(|letter| letter.is_ascii_alphanumeric() || "._+-@".contains(letter))
        && value.starts_with(char::is_alphanumeric)
        && value.len() <= LONGEST_VALUE
}

impl Request {
    /// Returns `None` if the client leaves before it has asked for anything to be run.
    pub async fn hear(channel: &mut Channel<Msg>) -> Option<Self> {
        let mut request = Self { front: None, terminal: None, variables: BTreeMap::new() };
        loop {
            request.front = match channel.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, terminal_modes, .. } => {
                    let size = terminal::size(col_width, row_height);
                    request.terminal = Some(Terminal { size, modes: terminal_modes });
                    request.set("TERM".into(), term);
                    continue;
                }
                ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                    request.set(variable_name, variable_value);
                    continue;
                }
                ChannelMsg::RequestShell { .. } if request.terminal.is_some() => {
                    Some(Front::Screen)
                }
                ChannelMsg::RequestShell { .. } => Some(Front::Text),
                ChannelMsg::Exec { command, .. } => match command.trim_ascii() {
                    b"text" => Some(Front::Text),
                    b"json" => Some(Front::Json),
                    _ => None,
                },
                ChannelMsg::RequestSubsystem { .. } => None,
                _ => continue,
            };
            return Some(request);
        }
    }

    fn set(&mut self, name: String, value: String) {
        if may_cross(&name, &value) {
            self.variables.insert(name, value);
        }
    }
}
