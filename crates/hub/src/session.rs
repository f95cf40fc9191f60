//! Reads the client's commands and dispatches them.

use std::io::{self, Read, Write};

use naname_rules::{Game, Position};

use crate::{
    Message,
    event_queue::{Event, EventQueue},
    level::LevelLimits,
    notation::{parse_game, parse_position},
    params::{self, ConfiguredEngine},
    report,
    search::Connection,
};

/// Runs the engine until `quit` or the end of `input`. A damaged endgame table is reported on
/// standard error.
///
/// # Errors
///
/// Only if reading or writing fails. Bad input gets an `error` line, and the session goes on.
pub fn run(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let configured = ConfiguredEngine::new();
    let mut session = Session {
        connection: Connection { events: EventQueue::open(input)?, output, close_deadline: None },
        game: Some(Game::new(Position::start(configured.variant))),
        configured,
        level_limits: LevelLimits::one_second(),
        pending_limits: LevelLimits::default(),
    };
    while let Some(event) = session.connection.events.next(None) {
        match event {
            Event::Command(message) if message.command() == "quit" => break,
            Event::Command(message) => session.handle(&message)?,
            Event::LineTooLong(error) => {
                // Only a `pos` line can be this long, so the current position is out of date.
                session.game = None;
                session.connection.send(&report::error(error))?;
            }
            Event::Closed(outcome) => return outcome,
            Event::Progress(_) | Event::Finished => {}
        }
    }
    Ok(())
}

struct Session<W> {
    connection: Connection<W>,
    configured: ConfiguredEngine,
    /// `None` after a bad `pos`, so that `go` does not answer with a move for the previous
    /// position.
    game: Option<Game>,
    level_limits: LevelLimits,
    /// The limits given since the last `go`. Further `level` lines add to these.
    pending_limits: LevelLimits,
}

impl<W: Write> Session<W> {
    fn handle(&mut self, message: &Message) -> io::Result<()> {
        let outcome = match message.command() {
            "hub" => return self.send_id_and_params(),
            "init" => {
                self.configured.open_files();
                return self.connection.send(&Message::new("ready"));
            }
            "ping" => return self.connection.send(&Message::new("pong")),
            "go" => return self.go(message),
            "set-param" => self.set_param(message),
            "pos" => self.set_position(message),
            "level" => self.set_level(message),
            "new-game" => {
                self.configured.engine.clear();
                Ok(())
            }
            _ => Ok(()),
        };
        outcome.or_else(|reason| self.connection.send(&report::error(reason)))
    }

    fn send_id_and_params(&mut self) -> io::Result<()> {
        let id = Message::new("id").with("name", "Naname");
        self.connection.send(&id.with("version", env!("CARGO_PKG_VERSION")))?;
        params::declarations().try_for_each(|param| self.connection.send(&param))?;
        self.connection.send(&Message::new("wait"))
    }

    fn set_param(&mut self, message: &Message) -> Result<(), String> {
        let name = message.get("name").ok_or("set-param needs a name and a value")?;
        let variant = self.configured.variant;
        self.configured.set(name, message.get("value"))?;
        if self.configured.variant != variant {
            self.configured.engine.clear();
            self.game = Some(Game::new(Position::start(self.configured.variant)));
        }
        Ok(())
    }

    fn set_position(&mut self, message: &Message) -> Result<(), String> {
        self.game = None;
        let variant = self.configured.variant;
        let start = message.get("pos").map(|text| parse_position(variant, text));
        let game = start
            .unwrap_or(Ok(Position::start(variant)))
            .and_then(|start| parse_game(start, message.get("moves").unwrap_or_default()));
        self.game = Some(game.map_err(|error| error.to_string())?);
        Ok(())
    }

    fn set_level(&mut self, message: &Message) -> Result<(), String> {
        if let Some(level_limits) = self.pending_limits.updated_by(message)? {
            (self.level_limits, self.pending_limits) = (level_limits, level_limits);
        }
        Ok(())
    }

    fn go(&mut self, message: &Message) -> io::Result<()> {
        self.pending_limits = LevelLimits::default();
        let game = self.game.as_ref().ok_or_else(|| "there is no position to search".to_owned());
        let game = match self.configured.make_ready().and(game) {
            Ok(game) => game,
            Err(reason) => {
                self.connection.send(&report::error(reason))?;
                return self.connection.send(&Message::new("done"));
            }
        };
        self.configured.open_files();
        self.connection.go(&mut self.configured, game, self.level_limits, message)
    }
}
