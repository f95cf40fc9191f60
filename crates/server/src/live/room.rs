//! One game's task. It handles requests one at a time, and keeps the game's sockets up to date.

use std::{pin::pin, sync::Arc, time::Duration};

use tokio::{
    sync::{Notify, mpsc},
    time::{Instant, sleep},
};

use super::{
    context::Context,
    event_log::EventLog,
    handle::{Reply, RoomRequest},
    presence::PresenceTracker,
    subscribers::{Outbox, SocketId, Subscribers},
    watchers::BoardFeed,
};
use crate::{
    api_error::ApiError,
    game::{ActionContext, Event, Millis, OnlineGame, Seat},
    identity::{GameId, TokenHash},
    protocol::{Action, Challenge, GameView, Push, Side, Status},
    store::{Change, Now},
};

/// A room that nobody has used for this long closes.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// How long a player who waits in "Play anyone" may have no socket and still keep their place.
const PAIRING_GRACE: Millis = 5000;

pub struct Room {
    log: EventLog,
    presence: PresenceTracker,
    /// When a player last closed a socket here.
    latest_departure: Option<Millis>,
}

impl Room {
    pub fn new(context: Arc<Context>, id: GameId) -> Self {
        let presence = PresenceTracker::new(context.store.registrations());
        Self { log: EventLog::new(context, id), presence, latest_departure: None }
    }

    /// Handles requests until the room is idle and `try_close` has unregistered it.
    pub async fn run(
        mut self,
        mut requests: mpsc::Receiver<RoomRequest>,
        wakeup: Arc<Notify>,
        try_close: impl Fn(&mpsc::Receiver<RoomRequest>) -> bool,
    ) {
        let mut timer = pin!(sleep(IDLE_TIMEOUT));
        let mut used = false;
        loop {
            tokio::select! {
                Some(request) = requests.recv() => {
                    used = true;
                    self.handle(request).await;
                }
                () = wakeup.notified() => self.catch_up().await,
                () = &mut timer => {
                    if self.log.needs_refresh {
                        self.catch_up().await;
                    }
                    let idle = !(used && self.log.game.is_some()) && self.is_recorded();
                    if idle && try_close(&requests) {
                        return;
                    }
                    used = false;
                    timer.as_mut().reset(Instant::now() + IDLE_TIMEOUT);
                }
            }
            self.presence.update(&mut self.log).await;
            // Wake soon to retry after a failure, or to close the room of a game that does not
            // exist, since such rooms could fill the memory.
            let needs_retry =
                self.log.game.is_none() || self.log.needs_refresh || !self.is_recorded();
            if needs_retry && timer.deadline() > Instant::now() + RETRY_INTERVAL {
                timer.as_mut().reset(Instant::now() + RETRY_INTERVAL);
            }
        }
    }

    async fn catch_up(&mut self) {
        if self.log.subscribers.is_empty() && self.log.watchers.is_empty() {
            // No socket needs the update, and the next request will reload the game if need be.
            self.log.needs_refresh = false;
        } else {
            let _ = self.log.refresh().await;
        }
    }

    async fn handle(&mut self, request: RoomRequest) {
        match request {
            RoomRequest::Exists(reply) if self.log.game.is_some() => _ = reply.send(Ok(())),
            RoomRequest::Exists(reply) => {
                respond(reply, async { self.log.refresh().await.map(drop) }).await
            }
            RoomRequest::View(reply) => respond(reply, self.view()).await,
            RoomRequest::Pdn(reply) => {
                respond(reply, async { Ok(self.log.refresh().await?.record().to_string()) }).await
            }
            RoomRequest::SideOf(seat, reply) => respond(reply, self.side_of(&seat)).await,
            RoomRequest::Join(seat, reply) => respond(reply, self.join(&seat)).await,
            RoomRequest::Pair(seat, reply) => respond(reply, self.pair(&seat)).await,
            RoomRequest::Challenge(reply) => respond(reply, self.challenge()).await,
            RoomRequest::Adjudicate(outcome, reply) => {
                let deciding = self.log.execute(|game, _, _| Ok(game.decide_adjudication(outcome)));
                let _ = reply.send(deciding.await.map(drop));
            }
            RoomRequest::Reseat(side, seat, reply) => {
                let deciding =
                    self.log.execute(|game, _, _| Ok(game.decide_reseating(side, &seat)));
                let _ = reply.send(deciding.await.map(drop));
            }
            RoomRequest::Watch(reply) => respond(reply, self.watch()).await,
            RoomRequest::Act { seat, action, reply } => {
                let acting = async {
                    let side = self.side_of(&seat).await?;
                    self.act(side, &action, 0).await?;
                    Ok(self.log.game()?.view(self.log.now()))
                };
                respond(reply, acting).await;
            }
            RoomRequest::Subscribe(socket, outbox) => self.subscribe(socket, outbox).await,
            RoomRequest::TakeSeat(socket, seat) => match self.side_of(&seat).await {
                Ok(side) => {
                    self.log.subscribers.set_side(socket, side);
                    self.log.subscribers.send(socket, &Push::Seat { side });
                }
                Err(error) => self.refuse(socket, "seat", &error),
            },
            RoomRequest::SocketAction { socket, action, lag } => {
                if let Err(error) = self.socket_action(socket, &action, lag).await {
                    self.refuse(socket, action.name(), &error);
                }
            }
            RoomRequest::Unsubscribe(socket) => {
                if self.log.subscribers.side_of(socket).is_some() {
                    self.latest_departure = Some(self.log.context.store.latest().wall);
                }
                self.log.subscribers.remove(socket);
            }
            // If this fails, a later heartbeat reports the game as overdue again.
            RoomRequest::Overdue => _ = self.check_deadline().await,
            RoomRequest::Resumed => self.log.broadcast_clocks(),
            RoomRequest::CloseSockets => self.log.subscribers.close_all(),
        }
    }

    async fn view(&mut self) -> Result<GameView, ApiError> {
        self.log.refresh().await?;
        Ok(self.log.game()?.view(self.log.now()))
    }

    async fn side_of(&mut self, seat: &TokenHash) -> Result<Side, ApiError> {
        // In a tournament, another node may have replaced the token.
        let known = self.log.game.as_ref().filter(|game| game.setup().tournament.is_none());
        match known.and_then(|game| game.side_of(seat)) {
            Some(side) => Ok(side),
            None => self.log.refresh().await?.side_of(seat).ok_or(ApiError::WrongToken),
        }
    }

    async fn join(&mut self, seat: &Seat) -> Result<Side, ApiError> {
        self.log.execute(|game, _, _| game.decide_join(seat)).await?;
        self.log.game()?.side_of(&seat.hash).ok_or(ApiError::GameOver)
    }

    async fn pair(&mut self, seat: &Seat) -> Result<Option<Side>, ApiError> {
        if !self.log.refresh().await?.setup().paired {
            return Err(ApiError::NoSuchGame);
        }
        let departure = self.latest_departure;
        let decide = |game: &OnlineGame, subscribers: &Subscribers, now: Now| {
            if game.status() != Status::Waiting || host_is_ready(game, subscribers) {
                return game.decide_join(seat);
            }
            if now.wall - departure.unwrap_or(game.setup().created) > PAIRING_GRACE {
                Ok(Some(Event::Expired))
            } else if departure.is_some() {
                Ok(None)
            } else {
                // The creator has only just asked, and is still opening a socket.
                game.decide_join(seat)
            }
        };
        self.log.execute(decide).await?;
        let game = self.log.game()?;
        match game.side_of(&seat.hash) {
            None if game.status() != Status::Waiting => Err(ApiError::GameOver),
            side => Ok(side),
        }
    }

    async fn challenge(&mut self) -> Result<Option<Challenge>, ApiError> {
        self.log.refresh().await?;
        let (game, wall) = (self.log.game()?, self.log.context.store.latest().wall);
        let setup = game.setup();
        let last_seen = self.latest_departure.unwrap_or(setup.created);
        let is_open = game.status() == Status::Waiting
            && (host_is_ready(game, &self.log.subscribers) || wall - last_seen <= PAIRING_GRACE);
        Ok(is_open.then(|| Challenge {
            id: self.log.id,
            variant: setup.variant,
            clock: setup.clock,
            days: setup.days,
            name: setup.host.shown_name().map(str::to_owned),
        }))
    }

    async fn watch(&mut self) -> Result<BoardFeed, ApiError> {
        // While there are watchers, the copy is kept up to date.
        if self.log.watchers.is_empty() {
            self.log.refresh().await?;
        }
        let board = self.log.game()?.board_view(self.log.now());
        Ok(self.log.watchers.add(board))
    }

    async fn subscribe(&mut self, socket: SocketId, outbox: Outbox) {
        // Dropping the outbox closes the socket, and the page tries again.
        if self.log.context.is_stopping() {
            return;
        }
        let Ok(game) = self.view().await else { return };
        self.presence.update(&mut self.log).await;
        self.log.subscribers.add(socket, outbox);
        self.log.subscribers.send(socket, &Push::Game { game: Box::new(game) });
        self.log.subscribers.send(socket, &self.presence.message(&self.log));
    }

    async fn socket_action(
        &mut self,
        socket: SocketId,
        action: &Action,
        lag: Millis,
    ) -> Result<(), ApiError> {
        let side = self.log.subscribers.side_of(socket).ok_or(ApiError::NoToken)?;
        // The broadcast of a change is its acknowledgement. A repeat changes nothing, so it is
        // answered with the full game.
        if !self.act(side, action, lag).await? {
            let full_push = self.log.game()?.full_push(self.log.now());
            self.log.subscribers.send(socket, &full_push);
        }
        Ok(())
    }

    /// Returns whether the action changed anything.
    async fn act(&mut self, side: Side, action: &Action, lag: Millis) -> Result<bool, ApiError> {
        if matches!(action, Action::Claim) {
            // The opponent may have reconnected to another node.
            self.log.refresh().await?;
            self.presence.update(&mut self.log).await;
        }
        let (secret, claim_after) = (self.log.context.store.secret(), self.log.context.claim_after);
        let deciding = self.log.execute(|game, subscribers, now| {
            let now = game.setup().time(now.played, now.wall);
            let left = subscribers.gone_since(!side);
            let forfeit = left.and_then(|left| game.forfeit_time(!side, left, claim_after));
            let opponent_forfeits = forfeit.is_some_and(|time| time <= now);
            game.decide_action(side, action, &ActionContext { now, lag, opponent_forfeits, secret })
        });
        match deciding.await? {
            Some(event) if event.is_timeout() => Err(ApiError::GameOver),
            stored => Ok(stored.is_some()),
        }
    }

    async fn check_deadline(&mut self) -> Result<(), ApiError> {
        self.log.execute(|game, _, now| Ok(game.overdue(now.played, now.wall))).await?;
        let store = &self.log.context.store;
        let Now { played, wall } = store.latest();
        let row = self.log.game()?.index_row(played, wall);
        if let Some(change) =
            row.deadline.map(Change::SetDeadline).or(row.expiry.map(Change::SetExpiry))
        {
            store.write(self.log.id, change).await?;
        }
        Ok(())
    }

    fn refuse(&mut self, socket: SocketId, request: &'static str, error: &ApiError) {
        self.log.context.metrics.refused(error.code());
        let push = Push::Error { request: Some(request), error: error.detail() };
        self.log.subscribers.send(socket, &push);
    }

    fn is_recorded(&self) -> bool {
        self.presence.is_recorded(&self.log.subscribers)
    }
}

/// A game of days can begin while its host is away.
fn host_is_ready(game: &OnlineGame, subscribers: &Subscribers) -> bool {
    game.setup().days.is_some() || subscribers.is_connected(game.setup().side)
}

/// Runs `work` and replies, unless the caller has already timed out.
async fn respond<T>(reply: Reply<T>, work: impl Future<Output = Result<T, ApiError>>) {
    if !reply.is_closed() {
        let _ = reply.send(work.await);
    }
}
