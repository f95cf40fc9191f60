//! The engine's side of a conversation.

use std::io::{self, Read, Write};

use naname_rules::{Game, Position};

use crate::{
    Message,
    allowance::Allowance,
    inbox::{Event, Inbox},
    notation::{parse_game, parse_position},
    params::{self, Player},
    report,
    search::Link,
};

/// Plays as an engine until `quit` or the end of `input`. A damaged endgame table is told of on
/// standard error.
///
/// # Errors
///
/// Only a failure to read or write. Bad input is answered, and the session goes on.
pub fn run(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let player = Player::new();
    let mut session = Session {
        link: Link { inbox: Inbox::open(input)?, output, closing: None },
        game: Some(Game::new(Position::start(player.variant))),
        player,
        allowance: Allowance::one_second(),
        unspent: Allowance::default(),
    };
    while let Some(event) = session.link.inbox.next(None) {
        match event {
            Event::Command(message) if message.command() == "quit" => break,
            Event::Command(message) => session.obey(&message)?,
            Event::Overlong(error) => {
                // Only a `pos` line has a reason to be long.
                session.game = None;
                session.link.send(&report::error(error))?;
            }
            Event::Closed(outcome) => return outcome,
            Event::Progress(_) | Event::Finished => {}
        }
    }
    Ok(())
}

struct Session<W> {
    link: Link<W>,
    player: Player,
    /// `None` after a bad `pos`: a move for the position before it would only mislead.
    game: Option<Game>,
    allowance: Allowance,
    /// The limits given since the last `go`, to which another `level` adds.
    unspent: Allowance,
}

impl<W: Write> Session<W> {
    fn obey(&mut self, message: &Message) -> io::Result<()> {
        let outcome = match message.command() {
            "hub" => return self.introduce(),
            "init" => {
                self.player.open_tables();
                return self.link.send(&Message::new("ready"));
            }
            "ping" => return self.link.send(&Message::new("pong")),
            "go" => return self.go(message),
            "set-param" => self.set_param(message),
            "pos" => self.set_position(message),
            "level" => self.set_level(message),
            "new-game" => {
                self.player.engine.clear();
                Ok(())
            }
            _ => Ok(()),
        };
        outcome.or_else(|reason| self.link.send(&report::error(reason)))
    }

    fn introduce(&mut self) -> io::Result<()> {
        let id = Message::new("id").with("name", "Naname");
        self.link.send(&id.with("version", env!("CARGO_PKG_VERSION")))?;
        params::declarations().try_for_each(|param| self.link.send(&param))?;
        self.link.send(&Message::new("wait"))
    }

    fn set_param(&mut self, message: &Message) -> Result<(), String> {
        let name = message.get("name").ok_or("set-param needs a name and a value")?;
        let variant = self.player.variant;
        self.player.set(name, message.get("value"))?;
        if self.player.variant != variant {
            self.player.engine.clear();
            self.game = Some(Game::new(Position::start(self.player.variant)));
        }
        Ok(())
    }

    fn set_position(&mut self, message: &Message) -> Result<(), String> {
        self.game = None;
        let variant = self.player.variant;
        let start = message.get("pos").map(|text| parse_position(variant, text));
        let game = start
            .unwrap_or(Ok(Position::start(variant)))
            .and_then(|start| parse_game(start, message.get("moves").unwrap_or_default()));
        self.game = Some(game.map_err(|error| error.to_string())?);
        Ok(())
    }

    fn set_level(&mut self, message: &Message) -> Result<(), String> {
        if let Some(allowance) = self.unspent.and(message)? {
            (self.allowance, self.unspent) = (allowance, allowance);
        }
        Ok(())
    }

    fn go(&mut self, message: &Message) -> io::Result<()> {
        self.unspent = Allowance::default();
        let game = self.game.as_ref().ok_or_else(|| "there is no position to search".to_owned());
        let game = match self.player.check_ready().and(game) {
            Ok(game) => game,
            Err(reason) => {
                self.link.send(&report::error(reason))?;
                return self.link.send(&Message::new("done"));
            }
        };
        self.player.open_tables();
        self.link.go(&mut self.player, game, self.allowance, message)
    }
}
