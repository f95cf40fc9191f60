//! One game's task: it takes requests in turn, and keeps its sockets informed.

use std::{pin::pin, sync::Arc, time::Duration};

use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::{Instant, sleep},
};

use super::{Games, Outbox, SocketId, audience::Audience, ledger::Ledger, roll::Roll};
use crate::{
    game::{Circumstances, Event, Millis, OnlineGame, Seat},
    identity::{GameId, TokenHash},
    problem::Problem,
    protocol::{Action, GameView, Push, Side, Status},
    store::{Change, Now},
};

/// A room that nobody has used for this long closes.
const LINGER: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_millis(500);
/// How long somebody who asked for "Play anyone" may be without a socket and keep their place.
const SEEKER_GRACE: Millis = 5000;

pub type Reply<T> = oneshot::Sender<Result<T, Problem>>;

pub enum Request {
    Exists(Reply<()>),
    View(Reply<GameView>),
    Pdn(Reply<String>),
    /// The side of a seat.
    Identify(TokenHash, Reply<Side>),
    Join(Seat, Reply<Side>),
    /// Joins only a creator who is there. Gives nothing while they may yet come back, and after
    /// that expires the game.
    Pair(Seat, Reply<Option<Side>>),
    Act {
        seat: TokenHash,
        action: Action,
        reply: Reply<GameView>,
    },
    Watch(SocketId, Outbox),
    Sit(SocketId, TokenHash),
    Play {
        socket: SocketId,
        action: Action,
        lag: Millis,
    },
    Leave(SocketId),
    Overdue,
    Resumed,
    Dismiss,
}

pub struct Room {
    ledger: Ledger,
    roll: Roll,
    /// When a player last closed a socket here.
    latest_departure: Option<Millis>,
}

impl Room {
    pub fn new(games: Arc<Games>, id: GameId) -> Self {
        let roll = Roll::new(games.store.enrolment());
        Self { ledger: Ledger::new(games, id), roll, latest_departure: None }
    }

    pub async fn run(mut self, mut requests: mpsc::Receiver<Request>, bell: Arc<Notify>) {
        let mut timer = pin!(sleep(LINGER));
        let mut used = false;
        loop {
            tokio::select! {
                Some(request) = requests.recv() => {
                    used = true;
                    self.handle(request).await;
                }
                () = bell.notified() => self.catch_up().await,
                () = &mut timer => {
                    if self.ledger.in_doubt {
                        self.catch_up().await;
                    }
                    let idle = !(used && self.ledger.game.is_some()) && self.is_recorded();
                    if idle && self.ledger.games.try_close(self.ledger.id, &requests) {
                        return;
                    }
                    used = false;
                    timer.as_mut().reset(Instant::now() + LINGER);
                }
            }
            self.roll.call(&mut self.ledger).await;
            // Requests for games that do not exist must not fill the memory.
            let unsettled =
                self.ledger.game.is_none() || self.ledger.in_doubt || !self.is_recorded();
            if unsettled && timer.deadline() > Instant::now() + RETRY {
                timer.as_mut().reset(Instant::now() + RETRY);
            }
        }
    }

    async fn catch_up(&mut self) {
        if self.ledger.audience.is_empty() {
            // With nobody to tell, the next request finds out.
            self.ledger.in_doubt = false;
        } else {
            let _ = self.ledger.refresh().await;
        }
    }

    async fn handle(&mut self, request: Request) {
        match request {
            Request::Exists(reply) if self.ledger.game.is_some() => _ = reply.send(Ok(())),
            Request::Exists(reply) => {
                answer(reply, async { self.ledger.refresh().await.map(drop) }).await
            }
            Request::View(reply) => answer(reply, self.view()).await,
            Request::Pdn(reply) => {
                answer(reply, async { Ok(self.ledger.refresh().await?.pdn()) }).await
            }
            Request::Identify(seat, reply) => answer(reply, self.identify(&seat)).await,
            Request::Join(seat, reply) => answer(reply, self.join(&seat)).await,
            Request::Pair(seat, reply) => answer(reply, self.pair(&seat)).await,
            Request::Act { seat, action, reply } => {
                let acting = async {
                    let side = self.identify(&seat).await?;
                    self.act(side, &action, 0).await?;
                    Ok(self.ledger.game()?.view(self.ledger.now()))
                };
                answer(reply, acting).await;
            }
            Request::Watch(socket, outbox) => self.watch(socket, outbox).await,
            Request::Sit(socket, seat) => match self.identify(&seat).await {
                Ok(side) => {
                    self.ledger.audience.seat(socket, side);
                    self.ledger.audience.tell(socket, &Push::Seat { side });
                }
                Err(problem) => self.refuse(socket, "seat", &problem),
            },
            Request::Play { socket, action, lag } => {
                if let Err(problem) = self.play(socket, &action, lag).await {
                    self.refuse(socket, action.name(), &problem);
                }
            }
            Request::Leave(socket) => {
                if self.ledger.audience.side_of(socket).is_some() {
                    self.latest_departure = Some(self.ledger.games.store.latest().wall);
                }
                self.ledger.audience.remove(socket);
            }
            // After a failure the game is found overdue again.
            Request::Overdue => _ = self.look_at_clock().await,
            Request::Resumed => self.ledger.announce_clocks(),
            Request::Dismiss => self.ledger.audience.dismiss(),
        }
    }

    async fn view(&mut self) -> Result<GameView, Problem> {
        self.ledger.refresh().await?;
        Ok(self.ledger.game()?.view(self.ledger.now()))
    }

    async fn identify(&mut self, seat: &TokenHash) -> Result<Side, Problem> {
        match self.ledger.game.as_ref().and_then(|game| game.side_of(seat)) {
            Some(side) => Ok(side),
            None => self.ledger.refresh().await?.side_of(seat).ok_or(Problem::WrongToken),
        }
    }

    async fn join(&mut self, seat: &Seat) -> Result<Side, Problem> {
        self.ledger.decide(|game, _, _| game.rule_on_join(seat)).await?;
        self.ledger.game()?.side_of(&seat.hash).ok_or(Problem::GameOver)
    }

    async fn pair(&mut self, seat: &Seat) -> Result<Option<Side>, Problem> {
        self.ledger.refresh().await?;
        let departure = self.latest_departure;
        let rule = |game: &OnlineGame, audience: &Audience, now: Now| {
            let host = game.setup().side;
            if game.status() != Status::Waiting
                || audience.elsewhere[host]
                || audience.is_here(host)
            {
                return game.rule_on_join(seat);
            }
            if now.wall - departure.unwrap_or(game.setup().created) > SEEKER_GRACE {
                Ok(Some(Event::Expired))
            } else if departure.is_some() {
                Ok(None)
            } else {
                // The creator has only just asked, and is still opening a socket.
                game.rule_on_join(seat)
            }
        };
        self.ledger.decide(rule).await?;
        let game = self.ledger.game()?;
        match game.side_of(&seat.hash) {
            None if game.status() != Status::Waiting => Err(Problem::GameOver),
            side => Ok(side),
        }
    }

    async fn watch(&mut self, socket: SocketId, outbox: Outbox) {
        // Dropping the outbox closes the socket, and the page tries again.
        if self.ledger.games.is_stopping() {
            return;
        }
        let Ok(game) = self.view().await else { return };
        self.roll.call(&mut self.ledger).await;
        self.ledger.audience.admit(socket, outbox);
        self.ledger.audience.tell(socket, &Push::Game { game: Box::new(game) });
        self.ledger.audience.tell(socket, &self.roll.presence(&self.ledger));
    }

    async fn play(
        &mut self,
        socket: SocketId,
        action: &Action,
        lag: Millis,
    ) -> Result<(), Problem> {
        let side = self.ledger.audience.side_of(socket).ok_or(Problem::NoToken)?;
        // A change is acknowledged by its own broadcast. A repeat gets the game as it stands.
        if !self.act(side, action, lag).await? {
            let snapshot = self.ledger.game()?.snapshot(self.ledger.now());
            self.ledger.audience.tell(socket, &snapshot);
        }
        Ok(())
    }

    /// Tells whether the action changed anything.
    async fn act(&mut self, side: Side, action: &Action, lag: Millis) -> Result<bool, Problem> {
        if matches!(action, Action::Claim) {
            // The opponent may have come back by another node.
            self.ledger.refresh().await?;
            self.roll.call(&mut self.ledger).await;
        }
        let (secret, patience) = (self.ledger.games.store.secret(), self.ledger.games.claim_after);
        let deciding = self.ledger.decide(|game, audience, now| {
            let left = audience.gone_since(!side);
            let forfeit = left.and_then(|left| game.forfeit_time(!side, left, patience));
            let opponent_forfeits = forfeit.is_some_and(|time| time <= now.played);
            game.rule_on(
                side,
                action,
                &Circumstances { now: now.played, lag, opponent_forfeits, secret },
            )
        });
        match deciding.await? {
            Some(Event::Flagged) => Err(Problem::GameOver),
            stored => Ok(stored.is_some()),
        }
    }

    async fn look_at_clock(&mut self) -> Result<(), Problem> {
        self.ledger.decide(|game, _, now| Ok(game.overdue(now.played, now.wall))).await?;
        if let Some(deadline) = self.ledger.game()?.listing(self.ledger.now()).deadline {
            self.ledger.games.store.write(self.ledger.id, Change::Postpone(deadline)).await?;
        }
        Ok(())
    }

    fn refuse(&mut self, socket: SocketId, request: &'static str, problem: &Problem) {
        self.ledger.games.metrics.refused(problem);
        let push = Push::Error { request: Some(request), error: problem.detail() };
        self.ledger.audience.tell(socket, &push);
    }

    fn is_recorded(&self) -> bool {
        self.roll.is_recorded(&self.ledger.audience)
    }
}

/// Does the work, unless whoever asked has given up waiting.
async fn answer<T>(reply: Reply<T>, work: impl Future<Output = Result<T, Problem>>) {
    if !reply.is_closed() {
        let _ = reply.send(work.await);
    }
}
