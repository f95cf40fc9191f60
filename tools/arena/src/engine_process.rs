//! Runs an engine as a child process, and talks to it as a Hub client.

use std::{
    io::{BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use naname_hub::unstable::{Message, line_text, parse_move, position_text, variant_name};
use naname_rules::{Game, Move, Variant};

/// Waits are counted in slices of at most this length, so that suspending the match does not make
/// an engine seem to hang.
const SLICE: Duration = Duration::from_millis(250);
/// The shortest timeout for starting up, which may include loading endgame tables.
const MIN_START_TIMEOUT: Duration = Duration::from_secs(60);

/// How to start an engine, and what to ask of it.
pub struct EngineConfig {
    pub command: Vec<String>,
    pub variant: Variant,
    pub params: Vec<(String, String)>,
    pub level: Message,
    /// The longest that an answer may take.
    pub timeout: Duration,
}

/// Why an engine forfeits a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForfeitCause {
    /// An illegal move, with the line that the engine sent.
    Illegal(String),
    Crash,
    Hang,
}

impl ForfeitCause {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Illegal(_) => "illegal move",
            Self::Crash => "crash",
            Self::Hang => "hang",
        }
    }
}

impl std::fmt::Display for ForfeitCause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Illegal(answer) => write!(f, "{} ({answer})", self.name()),
            _ => f.write_str(self.name()),
        }
    }
}

impl std::error::Error for ForfeitCause {}

/// A move, and the last figures that the engine reported for its search.
#[derive(Clone, Copy)]
pub struct Reply {
    pub mv: Move,
    /// By our clock, from `pos` to `done`.
    pub time: Duration,
    /// In seconds, by the engine's clock.
    pub own_time: Option<f64>,
    /// In men, for the side that moved.
    pub score: Option<f64>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

pub struct EngineProcess<'a> {
    config: &'a EngineConfig,
    pub name: String,
    child: Child,
    /// Written on a thread of its own, as an engine that has hung may never empty its pipe.
    input: mpsc::Sender<String>,
    output: Receiver<(Message, Instant)>,
}

impl<'a> EngineProcess<'a> {
    /// Starts the engine, sets its parameters and waits until it is ready.
    pub fn start(config: &'a EngineConfig) -> Result<Self> {
        let started =
            Self::spawn(config).and_then(|mut process| process.handshake().map(|()| process));
        started.with_context(|| format!("cannot start `{}`", config.command.join(" ")))
    }

    /// Sends `new-game` and waits until it is handled, so that clearing the hash table is not timed
    /// as part of the first move.
    pub fn new_game(&mut self) -> Result<(), ForfeitCause> {
        self.send(&[Message::new("new-game"), Message::new("ping")]);
        self.read_until("pong", self.config.timeout).map(drop)
    }

    pub fn think(&mut self, game: &Game) -> Result<Reply, ForfeitCause> {
        let mut pos = Message::new("pos").with("pos", position_text(game.start()));
        if game.ply() > 0 {
            let moves = game.history().map(|(_, mv)| mv);
            pos = pos.with("moves", line_text(self.config.variant, moves));
        }
        let asked = Instant::now();
        self.send(&[pos, self.config.level.clone(), Message::new("go").with_flag("think")]);
        let (lines, done, answered) = self.read_until("done", self.config.timeout)?;
        let mv = parse_move(game.position(), done.get("move").unwrap_or_default());
        let reported = |name| {
            lines.iter().rev().filter(|line| line.command() == "info").find_map(|l| l.get(name))
        };
        Ok(Reply {
            mv: mv.map_err(|_| ForfeitCause::Illegal(done.to_string()))?,
            time: answered.saturating_duration_since(asked),
            own_time: reported("time").and_then(|text| text.parse().ok()),
            score: reported("score").and_then(|text| text.parse().ok()),
            depth: reported("depth").and_then(|text| text.parse().ok()),
            nodes: reported("nodes").and_then(|text| text.parse().ok()),
        })
    }

    fn spawn(config: &'a EngineConfig) -> Result<Self> {
        let (program, arguments) = config.command.split_first().context("no program is named")?;
        let mut command = Command::new(program);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let ((input, commands), (answers, output)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || write_commands(stdin, &commands));
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(line)) = Message::read(&mut stdout)
                && answers.send((line, Instant::now())).is_ok()
            {}
        });
        Ok(Self { config, name: program.clone(), child, input, output })
    }

    fn handshake(&mut self) -> Result<()> {
        let timeout = self.config.timeout.max(MIN_START_TIMEOUT);
        self.send(&[Message::new("hub")]);
        let (lines, ..) = self.read_until("wait", timeout)?;
        if let Some(id) = lines.iter().find(|line| line.command() == "id") {
            self.name = ["name", "version"].map(|key| id.get(key).unwrap_or_default()).join(" ");
        }
        let declared = |name: &str| {
            lines.iter().find(|line| line.command() == "param" && line.get("name") == Some(name))
        };
        let set = |name: &str, value: &str| {
            self.send(&[Message::new("set-param").with("name", name).with("value", value)]);
        };

        let variant = variant_name(self.config.variant);
        let variants = declared("variant").and_then(|param| param.get("values"));
        let plays = variants.unwrap_or("normal").split_whitespace().any(|name| name == variant);
        ensure!(plays, "it does not play {} draughts", self.config.variant);
        if variants.is_some() {
            set("variant", variant);
        }
        for (name, value) in &self.config.params {
            // The engine would skip it, and the match would measure something else.
            ensure!(declared(name).is_some(), "it has no parameter `{name}`");
            set(name, value);
        }
        self.send(&[Message::new("init")]);
        let (lines, ..) = self.read_until("ready", timeout)?;
        if let Some(error) = lines.iter().find(|line| line.command() == "error") {
            bail!("{}", error.get("message").unwrap_or("it reports an error"));
        }
        Ok(())
    }

    /// Errors are ignored here. A crash is detected when the answer is read.
    fn send(&self, lines: &[Message]) {
        self.input.send(lines.iter().map(|line| format!("{line}\n")).collect()).ok();
    }

    /// Returns the lines before the first `command`, that line, and when it arrived.
    fn read_until(
        &self,
        command: &str,
        timeout: Duration,
    ) -> Result<(Vec<Message>, Message, Instant), ForfeitCause> {
        let (mut lines, mut waited) = (Vec::new(), Duration::ZERO);
        while waited < timeout {
            let since = Instant::now();
            match self.output.recv_timeout(SLICE) {
                Ok((line, at)) if line.command() == command => return Ok((lines, line, at)),
                Ok((line, _)) => lines.push(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(ForfeitCause::Crash),
            }
            waited += since.elapsed().min(SLICE);
        }
        Err(ForfeitCause::Hang)
    }
}

fn write_commands(mut stdin: ChildStdin, commands: &Receiver<String>) {
    commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes())).ok();
}

impl Drop for EngineProcess<'_> {
    fn drop(&mut self) {
        self.send(&[Message::new("quit")]);
        // No line has an empty command, so this waits for the engine to close its output.
        self.read_until("", 2 * SLICE).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
