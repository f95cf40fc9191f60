//! The routes' entry point to games. It starts a room for each game in use, and passes the store's
//! notices on to the rooms.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};

use super::{
    challenges::CachedChallenges,
    context::Context,
    handle::{RoomHandle, RoomRequest},
    room::Room,
    subscribers::SocketId,
};
use crate::{
    api_error::ApiError,
    config::Config,
    game::Millis,
    identity::{GameId, TokenHash},
    metrics::Metrics,
    protocol::{Action, GameView},
    store::{Notice, Store},
    time::millis,
};

const INBOX_CAPACITY: usize = 64;

pub struct GameService {
    pub(super) context: Arc<Context>,
    rooms: Mutex<HashMap<GameId, RoomHandle>>,
    /// Serialises this node's pairings, so that only those of different nodes can race.
    pub(super) pairing: tokio::sync::Mutex<()>,
    pub(super) challenges: tokio::sync::Mutex<Option<CachedChallenges>>,
    pub(super) expire_after: Millis,
    next_socket: AtomicU64,
}

impl GameService {
    pub fn new(context: Arc<Context>, config: &Config) -> Self {
        Self {
            context,
            rooms: Mutex::default(),
            pairing: tokio::sync::Mutex::default(),
            challenges: tokio::sync::Mutex::default(),
            expire_after: millis(config.expire_after),
            next_socket: AtomicU64::new(0),
        }
    }

    pub fn store(&self) -> &Store {
        &self.context.store
    }

    pub fn metrics(&self) -> &Metrics {
        &self.context.metrics
    }

    pub fn handle_notice(self: &Arc<Self>, notice: Notice) {
        match notice {
            Notice::Changed(id) => {
                self.rooms.lock().get(&id).iter().for_each(|it| it.wakeup.notify_one())
            }
            Notice::AllChanged => self.rooms.lock().values().for_each(|it| it.wakeup.notify_one()),
            // If the inbox is full, a later heartbeat reports the game again.
            Notice::Overdue(id) => _ = self.room(id).inbox.try_send(RoomRequest::Overdue),
            Notice::Resumed => {
                self.rooms
                    .lock()
                    .values()
                    .for_each(|it| _ = it.inbox.try_send(RoomRequest::Resumed));
            }
            Notice::TournamentChanged(_) | Notice::TournamentDue(_) => {}
            // Players here would get no updates while their clocks ran. Closing their sockets lets
            // them reconnect to another node.
            Notice::Disconnected => {
                let games = self.clone();
                tokio::spawn(async move { games.close_sockets().await });
            }
        }
    }

    /// The game's room, which is started if need be.
    pub fn room(self: &Arc<Self>, id: GameId) -> RoomHandle {
        let mut rooms = self.rooms.lock();
        let room = rooms.entry(id).or_insert_with(|| {
            let (inbox, requests) = mpsc::channel(INBOX_CAPACITY);
            let wakeup = Arc::new(Notify::new());
            self.metrics().games_open.inc();
            let service = self.clone();
            let try_close = move |requests: &mpsc::Receiver<_>| service.try_close(id, requests);
            tokio::spawn(Room::new(self.context.clone(), id).run(
                requests,
                wakeup.clone(),
                try_close,
            ));
            RoomHandle { inbox, wakeup }
        });
        room.clone()
    }

    /// Unregisters a room, unless another task holds a handle or a request is waiting.
    fn try_close(&self, id: GameId, requests: &mpsc::Receiver<RoomRequest>) -> bool {
        let mut rooms = self.rooms.lock();
        let unused = requests.sender_strong_count() == 1 && requests.is_empty();
        if unused {
            rooms.remove(&id);
            self.metrics().games_open.dec();
        }
        unused
    }

    pub fn new_socket_id(&self) -> SocketId {
        SocketId(self.next_socket.fetch_add(1, Ordering::Relaxed))
    }

    pub async fn view(self: &Arc<Self>, id: GameId) -> Result<GameView, ApiError> {
        self.room(id).call(RoomRequest::View).await
    }

    pub async fn pdn(self: &Arc<Self>, id: GameId) -> Result<String, ApiError> {
        self.room(id).call(RoomRequest::Pdn).await
    }

    pub async fn act(
        self: &Arc<Self>,
        id: GameId,
        seat: TokenHash,
        action: Action,
    ) -> Result<GameView, ApiError> {
        self.room(id).call(|reply| RoomRequest::Act { seat, action, reply }).await
    }

    pub fn is_stopping(&self) -> bool {
        self.context.is_stopping()
    }

    /// Closes every socket, after its pending requests have been answered.
    pub async fn close_sockets(&self) {
        let mut rooms: Vec<RoomHandle> = self.rooms.lock().values().cloned().collect();
        // A room with a full inbox must not hold up the others.
        rooms.retain(|room| room.inbox.try_send(RoomRequest::CloseSockets).is_err());
        for room in rooms {
            room.send(RoomRequest::CloseSockets).await;
        }
    }
}
