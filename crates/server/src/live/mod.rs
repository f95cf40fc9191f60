//! The games that this node has in memory. Each is a task, its room, which does one thing at a time.

mod audience;
mod ledger;
mod roll;
mod room;
mod seating;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

pub use audience::{Outbox, SocketId, encode};
use parking_lot::Mutex;
pub use room::Request;
use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::timeout,
};
use tokio_util::task::AbortOnDropHandle;

use self::room::{Reply, Room};
use crate::{
    Config, StartError,
    game::Millis,
    identity::{GameId, TokenHash},
    metrics::Metrics,
    problem::Problem,
    protocol::{Action, GameView},
    store::{Notice, Store},
};

const INBOX: usize = 64;
/// How long a request may wait for its room.
const PATIENCE: Duration = Duration::from_secs(8);

/// The way into a room. While one is held, the room stays open.
#[derive(Clone)]
pub struct Door {
    inbox: mpsc::Sender<Request>,
    /// Rung when the database may have news. Unlike the inbox, it is never full.
    bell: Arc<Notify>,
}

impl Door {
    pub async fn send(&self, request: Request) {
        let _ = self.inbox.send(request).await;
    }

    pub async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        let exchange = async {
            self.send(request(reply)).await;
            answer.await.ok()
        };
        timeout(PATIENCE, exchange).await.ok().flatten().unwrap_or(Err(Problem::Unavailable))
    }
}

pub struct Games {
    pub store: Store,
    pub metrics: Arc<Metrics>,
    rooms: Mutex<HashMap<GameId, Door>>,
    /// Pairings take turns here, so that only those of different nodes can race.
    pairing: tokio::sync::Mutex<()>,
    expire_after: Millis,
    claim_after: Millis,
    next_socket: AtomicU64,
    stopping: AtomicBool,
}

impl Games {
    /// The task that comes with them passes on the store's notices until it is dropped.
    pub async fn open(config: &Config) -> Result<(Arc<Self>, AbortOnDropHandle<()>), StartError> {
        let metrics = Arc::new(Metrics::new());
        let (sender, mut notices) = mpsc::unbounded_channel();
        let notify = move |notice| _ = sender.send(notice);
        let millis = |time: Duration| time.as_millis().min(1 << 50) as Millis;
        let games = Arc::new(Self {
            store: Store::open(
                &config.database,
                config.keep_for.map(millis),
                metrics.clone(),
                notify,
            )
            .await?,
            metrics,
            rooms: Mutex::default(),
            pairing: tokio::sync::Mutex::default(),
            expire_after: millis(config.expire_after),
            claim_after: millis(config.claim_after),
            next_socket: AtomicU64::new(0),
            stopping: AtomicBool::new(false),
        });
        let listener = games.clone();
        let task = tokio::spawn(async move {
            while let Some(notice) = notices.recv().await {
                listener.heed(notice);
            }
        });
        Ok((games, AbortOnDropHandle::new(task)))
    }

    fn heed(self: &Arc<Self>, notice: Notice) {
        match notice {
            Notice::Changed(id) => {
                self.rooms.lock().get(&id).iter().for_each(|it| it.bell.notify_one())
            }
            Notice::AnyChanged => self.rooms.lock().values().for_each(|it| it.bell.notify_one()),
            // If the inbox is full, the game is found overdue again.
            Notice::Overdue(id) => _ = self.door(id).inbox.try_send(Request::Overdue),
            Notice::Resumed => {
                self.rooms.lock().values().for_each(|it| _ = it.inbox.try_send(Request::Resumed));
            }
            // Their players would hear nothing while their clocks ran. Another node can serve them.
            Notice::CutOff => {
                let games = self.clone();
                tokio::spawn(async move { games.dismiss().await });
            }
        }
    }

    pub fn door(self: &Arc<Self>, id: GameId) -> Door {
        let mut rooms = self.rooms.lock();
        let door = rooms.entry(id).or_insert_with(|| {
            let (inbox, requests) = mpsc::channel(INBOX);
            let bell = Arc::new(Notify::new());
            self.metrics.games_open.inc();
            tokio::spawn(Room::new(self.clone(), id).run(requests, bell.clone()));
            Door { inbox, bell }
        });
        door.clone()
    }

    /// Forgets a room, unless somebody holds its door or has left a request.
    fn try_close(&self, id: GameId, requests: &mpsc::Receiver<Request>) -> bool {
        let mut rooms = self.rooms.lock();
        let unused = requests.sender_strong_count() == 1 && requests.is_empty();
        if unused {
            rooms.remove(&id);
            self.metrics.games_open.dec();
        }
        unused
    }

    pub fn new_socket(&self) -> SocketId {
        SocketId(self.next_socket.fetch_add(1, Ordering::Relaxed))
    }

    pub async fn view(self: &Arc<Self>, id: GameId) -> Result<GameView, Problem> {
        self.door(id).ask(Request::View).await
    }

    pub async fn pdn(self: &Arc<Self>, id: GameId) -> Result<String, Problem> {
        self.door(id).ask(Request::Pdn).await
    }

    pub async fn act(
        self: &Arc<Self>,
        id: GameId,
        seat: TokenHash,
        action: Action,
    ) -> Result<GameView, Problem> {
        self.door(id).ask(|reply| Request::Act { seat, action, reply }).await
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    /// Closes every socket, and admits no more.
    pub async fn stop(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        self.dismiss().await;
    }

    /// Has every socket closed, after the answers to what it has asked so far.
    async fn dismiss(&self) {
        let mut doors: Vec<Door> = self.rooms.lock().values().cloned().collect();
        // A room with a full inbox must not hold up the others.
        doors.retain(|door| door.inbox.try_send(Request::Dismiss).is_err());
        for door in doors {
            door.send(Request::Dismiss).await;
        }
    }
}
