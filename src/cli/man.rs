//! The manual page: one page, with the options of every command.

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
        let command = command.clone().disable_help_flag(true).hide_possible_values(true);
        let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
        writeln!(output, ".SS \"cadre {name}\"\n{about}.")?;
        let mut options = Vec::new();
        Man::new(command).render_options_section(&mut options)?;
        // Its own heading would end the section.
        for line in
            String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH"))
        {
            writeln!(output, "{line}")?;
        }
    }
    page.render_extra_section(output)?;
    page.render_version_section(output)
}
