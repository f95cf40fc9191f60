//! A room's copy of its game, and the one way in which it changes: store first, and then tell.

use std::sync::Arc;

use super::{Games, audience::Audience};
use crate::{
    game::{Damaged, Entry, Event, Millis, OnlineGame, Ruling, Setup},
    identity::GameId,
    problem::Problem,
    protocol::Push,
    store::{Change, Now, TOUCH_INTERVAL},
};

/// How often one request may lose a race with other nodes.
const ATTEMPTS: usize = 8;

pub struct Ledger {
    pub games: Arc<Games>,
    pub id: GameId,
    /// Only stored events are ever applied to this, though another node may have stored more.
    pub game: Option<OnlineGame>,
    pub audience: Audience,
    /// The database failed, and must be asked again what it holds.
    pub in_doubt: bool,
    /// The Unix time at which this room last marked the game as in use.
    touched: Millis,
}

impl Ledger {
    pub fn new(games: Arc<Games>, id: GameId) -> Self {
        Self { games, id, game: None, audience: Audience::default(), in_doubt: false, touched: 0 }
    }

    /// The playing time as far as it is known, to show.
    pub fn now(&self) -> Millis {
        self.games.store.latest().played
    }

    pub fn game(&self) -> Result<&OnlineGame, Problem> {
        self.game.as_ref().ok_or(Problem::NoSuchGame)
    }

    /// Catches up with the database.
    pub async fn refresh(&mut self) -> Result<&OnlineGame, Problem> {
        self.in_doubt = true;
        let known = self.game.as_ref().map_or(0, OnlineGame::seq);
        // If its latest event is still there, so is the game.
        let reread = self.may_be_deleted(self.games.store.latest());
        let mut news = self.games.store.news(self.id, known - u32::from(reread)).await?;
        self.in_doubt = false;
        if reread && news.entries.is_empty() {
            self.game = None;
            self.audience.dismiss();
        }
        news.entries.retain(|entry| entry.seq > known);
        self.audience.elsewhere = news.elsewhere;
        self.take_in(news.entries)?;
        self.game()
    }

    /// Stores the event that `rule` gives, if any, and gives it back.
    ///
    /// A stored event proves that the copy was up to date, so a move costs no read. Any other
    /// ruling stands only if it is made on a copy that was refreshed after the request came.
    pub async fn decide(&mut self, rule: impl Fn(&OnlineGame, &Audience, Now) -> Ruling) -> Ruling {
        for attempt in 0..ATTEMPTS {
            let fresh = attempt > 0 || self.game.is_none();
            if fresh {
                self.refresh().await?;
            }
            let now = self.games.store.now().await?;
            match rule(self.game()?, &self.audience, now) {
                Ok(Some(_)) if self.may_be_deleted(now) => self.touch(now).await?,
                Ok(Some(event)) if self.append(event.clone(), now).await? => {
                    return Ok(Some(event));
                }
                Ok(Some(_)) => {}
                ruling if fresh => return ruling,
                _ => {}
            }
        }
        Err(Problem::Unavailable)
    }

    fn may_be_deleted(&self, now: Now) -> bool {
        let touched = self.game.as_ref().map(|game| game.setup().created.max(self.touched));
        touched.is_some_and(|touched| now.wall - touched > TOUCH_INTERVAL)
    }

    /// A game that is found after it was touched cannot be deleted from under its next event.
    async fn touch(&mut self, now: Now) -> Result<(), Problem> {
        self.games.store.write(self.id, Change::Touch).await?;
        self.refresh().await?;
        self.touched = now.wall;
        Ok(())
    }

    async fn append(&mut self, event: Event, now: Now) -> Result<bool, Problem> {
        let game = self.game()?;
        if let Event::Rematched(next) = event {
            // The new game comes first, so that whoever hears of it finds it.
            self.games.found(next, game.rematch_setup(now.wall), now).await?;
        }
        let is_move = matches!(event, Event::Moved(..) | Event::Opened(_));
        let entry = Entry { seq: game.seq() + 1, at: now.played, event };
        let mut next = game.clone();
        let push = next.advance(entry.clone(), now.played).map_err(|it| self.damaged(&it))?;
        let listing = (next.phase() != game.phase()).then(|| next.listing(now.played));
        let stored = self.games.store.write(self.id, Change::Append(entry, listing)).await;
        self.in_doubt |= stored.is_err();
        if !stored? {
            return Ok(false);
        }
        self.games.metrics.moves.inc_by(is_move.into());
        self.game = Some(next);
        self.announce(push);
        Ok(true)
    }

    fn take_in(&mut self, entries: Vec<Entry>) -> Result<(), Problem> {
        let (count, now) = (entries.len(), self.now());
        let mut push = None;
        for entry in entries {
            let applied = match &mut self.game {
                Some(game) => game.advance(entry, now).map(|short| push = short),
                None => OnlineGame::begin(self.id, &entry).map(|game| self.game = Some(game)),
            };
            applied.map_err(|damage| self.damaged(&damage))?;
        }
        if count > 0 {
            self.announce(push.filter(|_| count == 1));
        }
        Ok(())
    }

    pub fn announce_clocks(&mut self) {
        if self.game.as_ref().is_some_and(OnlineGame::clock_runs) {
            self.announce(None);
        }
    }

    /// Sends the short message if there is one, and otherwise the whole game.
    fn announce(&mut self, short: Option<Push>) {
        if let Some(game) = self.game.as_ref().filter(|_| !self.audience.is_empty()) {
            let push = short.unwrap_or_else(|| game.snapshot(self.now()));
            self.audience.tell_all(&push);
        }
    }

    fn damaged(&self, damage: &Damaged) -> Problem {
        tracing::error!(game = self.id.as_str(), %damage, "a stored game is damaged");
        Problem::Unavailable
    }
}

impl Games {
    /// Stores a new game. Gives false if its id or its label is taken.
    pub(super) async fn found(&self, id: GameId, setup: Setup, now: Now) -> Result<bool, Problem> {
        let entry = Entry { seq: 1, at: now.played, event: Event::Created(Box::new(setup)) };
        let game = OnlineGame::begin(id, &entry).map_err(|_| Problem::Unavailable)?;
        let change = Change::Append(entry, Some(game.listing(now.played)));
        let stored = self.store.write(id, change).await?;
        if stored {
            self.metrics.games_created.inc();
            tracing::debug!(game = id.as_str(), "game created");
        }
        Ok(stored)
    }
}
