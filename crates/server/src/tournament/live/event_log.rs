//! A node's copy of one tournament. Every change is stored first, and then read back.
//!
//! This is optimistic concurrency, as for a game: an event is stored only under the next number, so
//! a decision made on a stale copy is refused and made again.

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::task::spawn_blocking;

use crate::{
    api_error::ApiError,
    game::Millis,
    identity::{GameId, Seed, TournamentId},
    live::{Context, GameService, RoomRequest, new_game_change},
    tournament::{
        arbiter::Decision,
        event::{Entry, Event},
        games::Intervention,
        state::Tournament,
    },
};

/// How many times a request is tried when other nodes append first.
const MAX_ATTEMPTS: usize = 64;

pub struct EventLog {
    context: Arc<Context>,
    games: Arc<GameService>,
    id: TournamentId,
    /// Shared with the thread that pairs, since pairing a large round would stall other tasks.
    copy: Option<Arc<Tournament>>,
    /// The database's revision, as of the latest complete read.
    revision: Option<i64>,
    /// The revision at which nothing was left to do, and the time until which that holds.
    settled: Option<(i64, Option<Millis>)>,
}

impl EventLog {
    pub fn new(context: Arc<Context>, games: Arc<GameService>, id: TournamentId) -> Self {
        Self { context, games, id, copy: None, revision: None, settled: None }
    }

    pub fn tournament(&self) -> Result<&Arc<Tournament>, ApiError> {
        self.copy.as_ref().ok_or(ApiError::NoSuchTournament)
    }

    /// Loads the events and results that this copy lacks.
    pub async fn refresh(&mut self) -> Result<(), ApiError> {
        let store = &self.context.store;
        let known = self.copy.as_ref().map_or(0, |copy| copy.seq);
        let Some(updates) = store.read_tournament(self.id, known).await? else {
            (self.copy, self.revision) = (None, None);
            return Err(ApiError::NoSuchTournament);
        };
        if self.revision == Some(updates.revision) {
            return Ok(());
        }
        self.revision = None;
        for entry in &updates.entries {
            self.copy = match self.copy.take() {
                Some(mut copy) => Arc::make_mut(&mut copy).apply(entry).map(|()| copy),
                None => Tournament::new(self.id, entry).map(Arc::new),
            };
            if self.copy.is_none() {
                tracing::error!(
                    tournament = self.id.as_str(),
                    entry.seq,
                    "a stored tournament is damaged"
                );
                return Err(ApiError::Unavailable);
            }
        }
        let copy = self.copy.as_mut().ok_or(ApiError::NoSuchTournament)?;
        if !copy.running.is_empty() {
            let running: Vec<GameId> = copy.running.keys().copied().collect();
            for (game, result) in store.read_results(&running).await? {
                Arc::make_mut(copy).record_result(game, result);
            }
        }
        self.revision = Some(updates.revision);
        Ok(())
    }

    /// Brings the copy up to date, and does all that is due. Returns the revision that this holds
    /// for, and when something will next be due.
    pub async fn run_due_steps(&mut self) -> Result<(i64, Option<Millis>), ApiError> {
        for _ in 0..MAX_ATTEMPTS {
            self.refresh().await?;
            let revision = self.revision.ok_or(ApiError::Unavailable)?;
            let now = self.context.store.now().await?.wall;
            if let Some((settled, due)) = self.settled
                && settled == revision
                && due.is_none_or(|due| now < due)
            {
                return Ok((revision, due));
            }
            self.intervene().await?;
            match self.decide(now, |copy, now, secret| Ok(copy.next_step(now, secret))).await? {
                Some(event) => _ = self.append(event).await?,
                None => self.settled = Some((revision, self.tournament()?.due(now))),
            }
        }
        Err(ApiError::Unavailable)
    }

    /// Stores the event that `decide` returns, if any, and does all that follows from it.
    pub async fn execute(
        &mut self,
        decide: impl Fn(&Tournament, Millis, Seed) -> Decision + Clone + Send + 'static,
    ) -> Result<(), ApiError> {
        for _ in 0..MAX_ATTEMPTS {
            self.run_due_steps().await?;
            let now = self.context.store.now().await?.wall;
            let Some(event) = self.decide(now, decide.clone()).await? else { return Ok(()) };
            if self.append(event).await? {
                return self.run_due_steps().await.map(drop);
            }
        }
        Err(ApiError::Unavailable)
    }

    async fn decide(
        &self,
        now: Millis,
        decide: impl FnOnce(&Tournament, Millis, Seed) -> Decision + Send + 'static,
    ) -> Decision {
        let (copy, secret) = (self.tournament()?.clone(), self.context.store.secret());
        spawn_blocking(move || decide(&copy, now, secret))
            .await
            .map_err(|_| ApiError::Unavailable)?
    }

    /// Stores an event with the games that it starts. Returns false if another node was first.
    async fn append(&self, event: Event) -> Result<bool, ApiError> {
        let (before, now) = (self.tournament()?, self.context.store.now().await?);
        let entry = Entry { seq: before.seq + 1, at: now.wall, event };
        let mut after = Tournament::clone(before);
        after.apply(&entry).ok_or(ApiError::Unavailable)?;
        let (mut changes, mut notifications) = (Vec::new(), Vec::new());
        for board in after.boards().filter(|board| board.number >= before.next_board_number()) {
            if let Some((id, setup)) = after.game_setup(board, now.wall) {
                let (change, of_game) = new_game_change(id, setup, now)?;
                changes.push((id, change));
                notifications.push((id, of_game));
            }
        }
        let stored = self.context.store.append_to_tournament(self.id, &entry, &changes).await?;
        if stored {
            notifications
                .into_iter()
                .for_each(|(id, of_game)| self.context.game_was_created(id, of_game));
        }
        Ok(stored)
    }

    /// Makes the games in progress follow what the organiser has decided.
    async fn intervene(&self) -> Result<(), ApiError> {
        let calls = self.tournament()?.interventions().into_iter().map(|(game, intervention)| {
            let room = self.games.room(game);
            async move {
                room.call(|reply| match intervention {
                    Intervention::Adjudicate(outcome) => RoomRequest::Adjudicate(outcome, reply),
                    Intervention::Reseat(side, seat) => RoomRequest::Reseat(side, seat, reply),
                })
                .await
            }
        });
        join_all(calls.collect::<Vec<_>>()).await.into_iter().collect()
    }
}
