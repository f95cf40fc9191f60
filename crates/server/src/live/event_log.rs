//! A room's copy of its game. Every change is stored first, then applied to the copy and broadcast.

use std::sync::Arc;

use super::{context::Context, subscribers::Subscribers, watchers::Watchers};
use crate::{
    api_error::ApiError,
    game::{CorruptEvent, Decision, Entry, Event, Millis, OnlineGame},
    identity::GameId,
    protocol::{Push, Side},
    store::{Change, Now, TOUCH_INTERVAL},
};

/// How many times a request is tried when other nodes append first.
const MAX_ATTEMPTS: usize = 8;

pub struct EventLog {
    pub context: Arc<Context>,
    pub id: GameId,
    /// Only stored events are ever applied to this, though another node may have stored more.
    pub game: Option<OnlineGame>,
    pub subscribers: Subscribers,
    pub watchers: Watchers,
    /// A read or write failed, so the copy may be behind the database and must be reloaded.
    pub needs_refresh: bool,
    /// The Unix time at which this room last marked the game as in use.
    touched: Millis,
}

impl EventLog {
    pub fn new(context: Arc<Context>, id: GameId) -> Self {
        Self {
            context,
            id,
            game: None,
            subscribers: Subscribers::default(),
            watchers: Watchers::default(),
            needs_refresh: false,
            touched: 0,
        }
    }

    /// The latest known time by the game's own clock, for display only.
    pub fn now(&self) -> Millis {
        let Now { played, wall } = self.context.store.latest();
        self.game.as_ref().map_or(played, |game| game.setup().time(played, wall))
    }

    pub fn game(&self) -> Result<&OnlineGame, ApiError> {
        self.game.as_ref().ok_or(ApiError::NoSuchGame)
    }

    /// Loads and broadcasts the events that this copy lacks.
    pub async fn refresh(&mut self) -> Result<&OnlineGame, ApiError> {
        self.needs_refresh = true;
        let known = self.game.as_ref().map_or(0, OnlineGame::seq);
        // If retention may have deleted the game, read its latest event again to see that it still
        // exists.
        let reread = self.may_be_deleted(self.context.store.latest());
        let mut updates = self.context.store.read_since(self.id, known - u32::from(reread)).await?;
        self.needs_refresh = false;
        if reread && updates.entries.is_empty() {
            self.game = None;
            self.subscribers.close_all();
        }
        updates.entries.retain(|entry| entry.seq > known);
        self.subscribers.on_other_nodes = updates.on_other_nodes;
        self.apply_stored(updates.entries)?;
        self.game()
    }

    /// Stores the event that `decide` returns, if any, and returns it.
    ///
    /// This is optimistic concurrency: an insert succeeds only if our copy is current, so a move
    /// needs no read. Any other decision could come from a stale copy, so we reload before
    /// refusing.
    pub async fn execute(
        &mut self,
        decide: impl Fn(&OnlineGame, &Subscribers, Now) -> Decision,
    ) -> Decision {
        for attempt in 0..MAX_ATTEMPTS {
            let fresh = attempt > 0 || self.game.is_none();
            if fresh {
                self.refresh().await?;
            }
            let now = self.context.store.now().await?;
            match decide(self.game()?, &self.subscribers, now) {
                Ok(Some(_)) if self.may_be_deleted(now) => self.touch(now).await?,
                Ok(Some(event)) if self.append(event.clone(), now).await? => {
                    return Ok(Some(event));
                }
                Ok(Some(_)) => {}
                decision if fresh => return decision,
                _ => {}
            }
        }
        Err(ApiError::Unavailable)
    }

    fn may_be_deleted(&self, now: Now) -> bool {
        let touched = self.game.as_ref().map(|game| game.setup().created.max(self.touched));
        touched.is_some_and(|touched| now.wall - touched > TOUCH_INTERVAL)
    }

    /// Updates `touched` and then reloads, so that retention cannot delete the game before we
    /// append.
    async fn touch(&mut self, now: Now) -> Result<(), ApiError> {
        self.context.store.write(self.id, Change::Touch).await?;
        self.refresh().await?;
        self.touched = now.wall;
        Ok(())
    }

    /// Returns false if another node has appended an event first.
    async fn append(&mut self, event: Event, now: Now) -> Result<bool, ApiError> {
        let game = self.game()?;
        if let Event::Rematched(next) = event {
            // Create the new game first, so that it exists when clients learn its id.
            self.context.create_game(next, game.rematch_setup(now.wall), now).await?;
        }
        let is_move = matches!(event, Event::Moved(..) | Event::Opened(_));
        let at = game.setup().time(now.played, now.wall);
        let entry = Entry { seq: game.seq() + 1, at, event };
        let mut next = game.clone();
        let push =
            next.apply_with_push(entry.clone(), at).map_err(|it| self.report_corrupt(&it))?;
        let notifications = Side::BOTH
            .map(|side| next.notification_for(side, &entry, self.subscribers.is_connected(side)));
        let index_row =
            (next.phase() != game.phase()).then(|| next.index_row(now.played, now.wall));
        let reseats = matches!(entry.event, Event::Reseated(..));
        let stored = self.context.store.write(self.id, Change::Append(entry, index_row)).await;
        self.needs_refresh |= stored.is_err();
        if !stored? {
            return Ok(false);
        }
        self.context.metrics.moves.inc_by(is_move.into());
        self.context.notifier.send(notifications.into_iter().flatten());
        self.game = Some(next);
        self.broadcast(push);
        self.close_sockets_if(reseats);
        Ok(true)
    }

    fn apply_stored(&mut self, entries: Vec<Entry>) -> Result<(), ApiError> {
        let (count, now) = (entries.len(), self.now());
        let reseats = entries.iter().any(|entry| matches!(entry.event, Event::Reseated(..)));
        let mut push = None;
        for entry in entries {
            let applied = match &mut self.game {
                Some(game) => game.apply_with_push(entry, now).map(|short| push = short),
                None => OnlineGame::new(self.id, &entry).map(|game| self.game = Some(game)),
            };
            applied.map_err(|corrupt| self.report_corrupt(&corrupt))?;
        }
        if count > 0 {
            self.broadcast(push.filter(|_| count == 1));
        }
        self.close_sockets_if(reseats);
        Ok(())
    }

    /// Once a token has been replaced, each socket must show its own again.
    fn close_sockets_if(&mut self, reseats: bool) {
        if reseats {
            self.subscribers.close_all();
        }
    }

    pub fn broadcast_clocks(&mut self) {
        if self.game.as_ref().is_some_and(OnlineGame::clock_runs) {
            self.broadcast(None);
        }
    }

    /// Sends the short message if there is one, and otherwise the whole game.
    fn broadcast(&mut self, short: Option<Push>) {
        if let Some(game) = self.game.as_ref().filter(|_| !self.watchers.is_empty()) {
            self.watchers.publish(game.board_view(self.now()));
        }
        if let Some(game) = self.game.as_ref().filter(|_| !self.subscribers.is_empty()) {
            let push = short.unwrap_or_else(|| game.full_push(self.now()));
            self.subscribers.broadcast(&push);
        }
    }

    fn report_corrupt(&self, corrupt: &CorruptEvent) -> ApiError {
        tracing::error!(game = self.id.as_str(), %corrupt, "a stored game is damaged");
        ApiError::Unavailable
    }
}
