//! The `naname` command: the website, and the tools around it.

// The standard library's macros panic if the reader of a pipe, such as `head`, has exited.
#[macro_use(eprint, eprintln)]
extern crate anstream;

mod args;
mod cli;
mod commands;
mod output;
mod site;

use std::{io, process::ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The program that reads our output has exited, which is no fault of ours.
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
