//! Plays a match between two Hub engines: each opening twice, with the colours swapped.

mod args;
mod engine_process;
mod referee;
mod scoreboard;

use std::{
    fs::File,
    io::{self, Write},
    process::ExitCode,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Parser;
use naname_arena::{adjudication::Adjudication, openings::Openings};
use naname_rules::Game;

use crate::{
    args::Args,
    engine_process::{EngineConfig, EngineProcess},
    referee::{PlayedGame, Termination},
    scoreboard::Scoreboard,
};

const PROGRESS_EVERY: Duration = Duration::from_secs(10);

/// A worker's number, and the pair of games that it played.
type PairResult = (usize, Result<[PlayedGame; 2]>);

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let configs = args.configs()?;
    let mut openings = match &args.openings {
        Some(path) => Openings::from_file(args.variant, path, args.seed)?,
        None => Openings::random(args.variant, args.opening_plies, args.opening_lead(), args.seed),
    };
    let pairs = args.games.div_ceil(2);
    let workers = (0..args.concurrency.min(pairs)).map(|_| start_engines(&configs));
    let workers = workers.collect::<Result<Vec<_>>>()?;
    let names =
        [(0, 'A'), (1, 'B')].map(|(i, side)| format!("{} ({side})", workers[0][i].name.trim()));
    let create = |path| File::create(path).with_context(|| format!("cannot write {path:?}"));
    let mut pdn = args.pdn.as_ref().map(create).transpose()?;
    let mut scoreboard = Scoreboard::new(args.sprt);

    thread::scope(|scope| {
        let (finished, results) = mpsc::channel();
        let mut opening_senders = Vec::new();
        for (number, engines) in workers.into_iter().enumerate() {
            let (opening_sender, queue) = mpsc::channel();
            opening_sender.send(openings.next_opening()?)?;
            opening_senders.push(Some(opening_sender));
            let worker =
                Worker { number, engines, configs: &configs, adjudication: args.adjudication() };
            let finished = finished.clone();
            scope.spawn(move || worker.run(&queue, &finished));
        }
        drop(finished);

        let (mut pairs_started, mut last_progress) = (opening_senders.len() as u32, Instant::now());
        for ((worker, pair), round) in results.iter().zip(1..) {
            let pair = pair?;
            scoreboard.add(&pair);
            for (played, game_in_pair) in pair.iter().zip(1..) {
                let round = format!("{round}.{game_in_pair}");
                if let Termination::Forfeit(side, fault) = &played.termination {
                    eprintln!("game {round}: {} forfeits: {fault}", names[played.engine(*side)]);
                }
                if let Some(file) = &mut pdn {
                    file.write_all(format!("{}\n", played.record(&names, &round)).as_bytes())?;
                }
            }
            if last_progress.elapsed() >= PROGRESS_EVERY {
                eprintln!("{}", scoreboard.summary());
                last_progress = Instant::now();
            }
            match &opening_senders[worker] {
                Some(opening_sender) if pairs_started < pairs && !scoreboard.is_decided() => {
                    opening_sender.send(openings.next_opening()?)?;
                    pairs_started += 1;
                }
                _ => opening_senders[worker] = None,
            }
        }
        anyhow::Ok(())
    })?;
    Ok(writeln!(io::stdout(), "{}", scoreboard.report(&names, openings.used()))?)
}

fn start_engines([a, b]: &[EngineConfig; 2]) -> Result<[EngineProcess<'_>; 2]> {
    Ok([EngineProcess::start(a)?, EngineProcess::start(b)?])
}

/// A thread with one process of each engine. It plays one game at a time.
struct Worker<'a> {
    number: usize,
    engines: [EngineProcess<'a>; 2],
    configs: &'a [EngineConfig; 2],
    adjudication: Adjudication,
}

impl Worker<'_> {
    fn run(mut self, openings: &Receiver<Game>, finished: &Sender<PairResult>) {
        for opening in openings {
            finished.send((self.number, self.play_pair(&opening))).ok();
        }
    }

    fn play_pair(&mut self, opening: &Game) -> Result<[PlayedGame; 2]> {
        let mut play = |a| {
            let played = PlayedGame::play(opening, &mut self.engines, a, self.adjudication);
            if let Termination::Forfeit(side, _) = played.termination {
                let engine = played.engine(side);
                self.engines[engine] = EngineProcess::start(&self.configs[engine])?;
            }
            anyhow::Ok(played)
        };
        let first = opening.position().variant().first_mover();
        Ok([play(first)?, play(!first)?])
    }
}
