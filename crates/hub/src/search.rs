//! Runs one `go` command. The engine searches on another thread, while this one keeps reading
//! commands.

use std::{
    io::{self, Write},
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread,
    time::{Duration, Instant},
};

use naname_engine::{Analysis, Limits};
use naname_rules::Game;

use crate::{
    Message,
    event_queue::{Event, EventQueue},
    level::LevelLimits,
    params::ConfiguredEngine,
    report,
};

/// Iterations that finish sooner than this are not reported, since the output would only slow a
/// fast game.
const MIN_REPORT_TIME: Duration = Duration::from_millis(50);
/// How long limited searches go on once the input has closed, so that a piped script is answered.
const CLOSE_GRACE: Duration = Duration::from_secs(1);
/// The depth for a forced move: enough to report a score and a reply to ponder on.
const FORCED_MOVE_DEPTH: u8 = 4;

/// The input and the output of a session.
pub(crate) struct Connection<W> {
    pub(crate) events: EventQueue,
    pub(crate) output: W,
    /// When searches must stop. It is set once a search finds that the input has closed.
    pub(crate) close_deadline: Option<Instant>,
}

/// What a search waits for before it answers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StopCondition {
    Limit,
    Stop,
    PonderHit,
}

/// Sends [`Event::Finished`] when it is dropped, so the session is told even if the search panics.
struct FinishGuard(Sender<Event>);

impl Drop for FinishGuard {
    fn drop(&mut self) {
        self.0.send(Event::Finished).ok();
    }
}

impl<W: Write> Connection<W> {
    pub(crate) fn send(&mut self, message: &Message) -> io::Result<()> {
        message.write(&mut self.output)
    }

    pub(crate) fn go(
        &mut self,
        configured: &mut ConfiguredEngine,
        game: &Game,
        level_limits: LevelLimits,
        go: &Message,
    ) -> io::Result<()> {
        let choices = game.position().legal_moves().len();
        let mut limits = level_limits.to_engine_limits();
        if choices == 1 && level_limits.is_timed() && go.get("analyze").is_none() {
            limits = limits.depth(FORCED_MOVE_DEPTH);
        }
        let (mut analysis, mut our_turn) = (None, true);
        if go.get("ponder").is_some() {
            (analysis, our_turn) =
                self.search(configured, game, Limits::new(), StopCondition::PonderHit)?;
        }
        let endless = level_limits.is_infinite() && choices > 0;
        if our_turn
            && !endless
            && go.get("analyze").is_none()
            && let Some((score, line)) = configured.books.choose(game.position())
        {
            self.send(&report::book_info(configured.variant, score, &line))?;
            return self.send(&report::done(configured.variant, &line));
        }
        if our_turn {
            // After pondering, the transposition table lets this search regain its depth quickly.
            let until = if endless { StopCondition::Stop } else { StopCondition::Limit };
            let (found, _) = self.search(configured, game, limits, until)?;
            analysis = [analysis, found].into_iter().flatten().max_by_key(Analysis::depth);
        }
        if let Some(analysis) = &analysis {
            self.send(&report::info(configured.variant, analysis))?;
        }
        let line = analysis.as_ref().map_or(&[][..], |analysis| analysis.best().moves());
        self.send(&report::done(configured.variant, line))
    }

    /// Returns the analysis, and whether `ponder-hit` ended the search.
    fn search(
        &mut self,
        configured: &mut ConfiguredEngine,
        game: &Game,
        limits: Limits,
        until: StopCondition,
    ) -> io::Result<(Option<Analysis>, bool)> {
        let stop = Arc::new(AtomicBool::new(false));
        let limits = limits.stop_flag(stop.clone());
        let guard = FinishGuard(self.events.sender());
        thread::scope(|scope| {
            let run_search = move || run_search(configured, game, &limits, &guard);
            // As much stack as a main thread has.
            let builder = thread::Builder::new().stack_size(8 << 20);
            let search = match builder.spawn_scoped(scope, run_search) {
                Ok(search) => search,
                Err(cause) => {
                    // The hash table may have taken the last of the memory.
                    self.send(&report::error(format!("the search could not start: {cause}")))?;
                    // The dropped guard has sent `Finished`, which must not end a later search.
                    stop.store(true, Relaxed);
                    return Ok((None, self.listen(&stop, until)?));
                }
            };
            let hit = self.listen(&stop, until);
            stop.store(true, Relaxed);
            Ok((search.join().unwrap_or_else(|panic| resume_unwind(panic)), hit?))
        })
    }

    /// Handles events until the search is over. It acts on `ping`, `stop`, `quit` and `ponder-hit`
    /// at once, and queues other commands for later. Returns whether `ponder-hit` came.
    fn listen(&mut self, stop: &AtomicBool, until: StopCondition) -> io::Result<bool> {
        let (mut deferred, mut finished, mut hit) = (Vec::new(), false, false);
        while !(finished && (until == StopCondition::Limit || stop.load(Relaxed))) {
            let running = !stop.load(Relaxed);
            let Some(event) = self.events.next(self.close_deadline.filter(|_| running)) else {
                stop.store(true, Relaxed);
                continue;
            };
            match &event {
                Event::Progress(info) => self.send(info)?,
                Event::Finished => finished = true,
                Event::Closed(_) => {
                    self.close_deadline.get_or_insert(Instant::now() + CLOSE_GRACE);
                    stop.fetch_or(until != StopCondition::Limit, Relaxed);
                    deferred.push(event);
                }
                Event::Command(message) if running => match message.command() {
                    "ping" => self.send(&Message::new("pong"))?,
                    "ponder-hit" if until == StopCondition::PonderHit => {
                        hit = true;
                        stop.store(true, Relaxed);
                    }
                    command => {
                        // `stop` and `quit` are also queued, so that they end any `go` that is
                        // waiting behind this one.
                        stop.fetch_or(matches!(command, "stop" | "quit"), Relaxed);
                        deferred.push(event);
                    }
                },
                _ => deferred.push(event),
            }
        }
        self.events.put_back(deferred);
        Ok(hit)
    }
}

fn run_search(
    configured: &mut ConfiguredEngine,
    game: &Game,
    limits: &Limits,
    guard: &FinishGuard,
) -> Option<Analysis> {
    let variant = configured.variant;
    configured.engine.search_with_progress(game, limits, |analysis| {
        if analysis.elapsed() >= MIN_REPORT_TIME {
            guard.0.send(Event::Progress(report::info(variant, analysis))).ok();
        }
    })
}
