//! Plays a match between two Hub engines: each opening twice, with the colours swapped.

mod adjudication;
mod args;
mod openings;
mod player;
mod referee;
mod statistics;
mod tally;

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
use naname_rules::Game;

use crate::{
    adjudication::Adjudication,
    args::Args,
    openings::Openings,
    player::{Entrant, Player},
    referee::{Ending, Played},
    tally::Tally,
};

const PROGRESS_EVERY: Duration = Duration::from_secs(10);

/// A board's pair of games, with the board's number.
type Outcome = (usize, Result<[Played; 2]>);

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
    let entrants = args.entrants()?;
    let mut openings = match &args.openings {
        Some(path) => Openings::from_file(args.variant, path, args.seed)?,
        None => Openings::random(args.variant, args.opening_plies, args.opening_lead(), args.seed),
    };
    let pairs = args.games.div_ceil(2);
    let boards = (0..args.concurrency.min(pairs)).map(|_| seat(&entrants));
    let boards = boards.collect::<Result<Vec<_>>>()?;
    let names =
        [(0, 'A'), (1, 'B')].map(|(i, side)| format!("{} ({side})", boards[0][i].name.trim()));
    let create = |path| File::create(path).with_context(|| format!("cannot write {path:?}"));
    let mut pdn = args.pdn.as_ref().map(create).transpose()?;
    let mut tally = Tally::new(args.sprt);

    thread::scope(|scope| {
        let (finished, outcomes) = mpsc::channel();
        let mut dealers = Vec::new();
        for (number, players) in boards.into_iter().enumerate() {
            let (dealer, dealt) = mpsc::channel();
            dealer.send(openings.deal()?)?;
            dealers.push(Some(dealer));
            let board = Board { number, players, entrants: &entrants, early: args.adjudication() };
            let finished = finished.clone();
            scope.spawn(move || board.serve(&dealt, &finished));
        }
        drop(finished);

        let (mut dealt, mut shown) = (dealers.len() as u32, Instant::now());
        for ((board, pair), round) in outcomes.iter().zip(1..) {
            let pair = pair?;
            tally.add(&pair);
            for (played, leg) in pair.iter().zip(1..) {
                let round = format!("{round}.{leg}");
                if let Ending::Forfeit(side, fault) = &played.ending {
                    eprintln!("game {round}: {} forfeits: {fault}", names[played.engine(*side)]);
                }
                if let Some(file) = &mut pdn {
                    file.write_all(format!("{}\n", played.record(&names, &round)).as_bytes())?;
                }
            }
            if shown.elapsed() >= PROGRESS_EVERY {
                eprintln!("{}", tally.standing());
                shown = Instant::now();
            }
            match &dealers[board] {
                Some(dealer) if dealt < pairs && !tally.is_decided() => {
                    dealer.send(openings.deal()?)?;
                    dealt += 1;
                }
                _ => dealers[board] = None,
            }
        }
        anyhow::Ok(())
    })?;
    Ok(writeln!(io::stdout(), "{}", tally.report(&names, openings.used()))?)
}

fn seat([a, b]: &[Entrant; 2]) -> Result<[Player<'_>; 2]> {
    Ok([Player::start(a)?, Player::start(b)?])
}

/// A process of each engine, which play one game at a time.
struct Board<'a> {
    number: usize,
    players: [Player<'a>; 2],
    entrants: &'a [Entrant; 2],
    early: Adjudication,
}

impl Board<'_> {
    fn serve(mut self, openings: &Receiver<Game>, finished: &Sender<Outcome>) {
        for opening in openings {
            finished.send((self.number, self.play_pair(&opening))).ok();
        }
    }

    fn play_pair(&mut self, opening: &Game) -> Result<[Played; 2]> {
        let mut play = |a| {
            let played = Played::play(opening, &mut self.players, a, self.early);
            if let Ending::Forfeit(side, _) = played.ending {
                let engine = played.engine(side);
                self.players[engine] = Player::start(&self.entrants[engine])?;
            }
            anyhow::Ok(played)
        };
        let first = opening.position().variant().first_mover();
        Ok([play(first)?, play(!first)?])
    }
}
