//! The `naname` command: the website, and the tools around it.

// The standard ones panic once their reader, such as `head`, has left.
#[macro_use(eprint, eprintln)]
extern crate anstream;

mod cli;
mod commands;
mod database_args;
mod pdn_args;
mod pdn_tally;
mod position_args;
mod proven;
mod site;
mod table_store;

use std::{io, process::ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
