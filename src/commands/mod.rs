//! One file for each subcommand.

mod backup;
mod bench;
mod best;
mod book;
mod completions;
mod hub;
mod moves;
mod pdn;
mod perft;
mod probe;
mod restore;
mod review;
pub mod serve;
mod site;
mod tables;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Site(site::Args),
    Moves(moves::Args),
    Perft(perft::Args),
    Best(best::Args),
    Book(book::Args),
    Probe(probe::Args),
    Tables(tables::Args),
    Bench(bench::Args),
    Pdn(pdn::Args),
    Review(review::Args),
    Hub(hub::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => serve::run(&args),
            Self::Backup(args) => backup::run(&args),
            Self::Restore(args) => restore::run(&args),
            Self::Site(args) => site::run(&args),
            Self::Moves(args) => moves::run(&args),
            Self::Perft(args) => perft::run(&args),
            Self::Best(args) => best::run(&args),
            Self::Book(args) => book::run(&args),
            Self::Probe(args) => probe::run(&args),
            Self::Tables(args) => tables::run(&args),
            Self::Bench(args) => bench::run(&args),
            Self::Pdn(args) => pdn::run(&args),
            Self::Review(args) => review::run(&args),
            Self::Hub(args) => hub::run(&args),
            Self::Completions(args) => completions::run(&args),
        }
    }
}
