//! There is a single manual page, which has the options of every command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn render(cadre: Command, output: &mut impl Write) -> io::Result<()> {
    let page = Man::new(cadre.clone());
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_options_section(output)?;
    writeln!(output, ".SH COMMANDS")?;
    for command in cadre.get_subcommands() {
        render_command(command, output)?;
    }
    page.render_extra_section(output)?;
    page.render_version_section(output)
}

fn render_command(command: &Command, output: &mut impl Write) -> io::Result<()> {
    let about = command.get_about().unwrap_or_default();
    writeln!(output, ".SS \"cadre {}\"\n{about}.", command.get_name())?;
    let page = Man::new(command.clone().disable_help_flag(true).hide_possible_values(true));
    let mut options = Vec::new();
    page.render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines() {
        // The heading of the options would end the section of commands.
        if !line.starts_with(".SH") {
            writeln!(output, "{line}")?;
        }
    }
    Ok(())
}
