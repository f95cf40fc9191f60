//! The command line as a whole.

use crate::commands::{Command, serve};

/// Learn and play checkers and draughts. With no command, serves the website.
#[derive(clap::Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Examples:\n  naname\n  naname moves --variant russian --play \"c3-d4 f6-e5\""
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten, next_help_heading = "Options of serve")]
    serve: serve::Args,
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        self.command.unwrap_or(Command::Serve(self.serve)).run()
    }
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::Cli;

    #[test]
    fn every_help_has_an_example_of_its_command_that_parses() {
        let mut commands = vec![(vec!["naname".to_owned()], Cli::command())];
        while let Some((path, command)) = commands.pop() {
            let below = |name: &str| [&path[..], &[name.to_owned()]].concat();
            for flag in ["-h", "--help"] {
                let help = Cli::try_parse_from(below(flag)).err().unwrap().to_string();
                let section = help.split_once("\nExample").map_or("", |(_, section)| section);
                let calls: Vec<_> = section.lines().skip(1).map(call_in).collect();
                assert!(calls.iter().any(|call| call.starts_with(&path)), "{path:?} {flag}");
                for call in calls {
                    Cli::try_parse_from(&call).unwrap_or_else(|error| panic!("{call:?}: {error}"));
                }
            }
            commands.extend(command.get_subcommands().map(|it| (below(it.get_name()), it.clone())));
        }
    }

    /// The words that a line for the shell passes to Naname.
    fn call_in(line: &str) -> Vec<String> {
        let call = line[line.find("naname").unwrap()..].split(['>', '|', ')']).next().unwrap();
        shlex::split(call).unwrap()
    }
}
