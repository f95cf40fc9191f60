//! How other tasks send requests to a room.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::timeout,
};

use super::{
    subscribers::{Outbox, SocketId},
    watchers::BoardFeed,
};
use crate::{
    api_error::ApiError,
    game::{Millis, Seat},
    identity::TokenHash,
    protocol::{Action, Challenge, GameView, Outcome, Side},
};

/// How long a request may wait for its room.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);

pub type Reply<T> = oneshot::Sender<Result<T, ApiError>>;

pub enum RoomRequest {
    Exists(Reply<()>),
    View(Reply<GameView>),
    Pdn(Reply<String>),
    /// Finds the side that a token plays.
    SideOf(TokenHash, Reply<Side>),
    Join(Seat, Reply<Side>),
    /// Joins a game from the pairing queue, if its creator is connected. Returns `None` while the
    /// creator may still reconnect, and expires the game after that.
    Pair(Seat, Reply<Option<Side>>),
    /// Describes the game, if anyone can join it now.
    Challenge(Reply<Option<Challenge>>),
    /// Ends the game with this result, unless it is over.
    Adjudicate(Outcome, Reply<()>),
    /// Replaces a side's name and token, unless the game is over.
    Reseat(Side, Seat, Reply<()>),
    /// Follows the board, for a wall of boards.
    Watch(Reply<BoardFeed>),
    /// An action that came by HTTP.
    Act {
        seat: TokenHash,
        action: Action,
        reply: Reply<GameView>,
    },
    Subscribe(SocketId, Outbox),
    TakeSeat(SocketId, TokenHash),
    SocketAction {
        socket: SocketId,
        action: Action,
        lag: Millis,
    },
    Unsubscribe(SocketId),
    /// Time may have run out.
    Overdue,
    /// An outage has ended, so the sockets need the clock times again.
    Resumed,
    CloseSockets,
}

/// The room stays open while anyone holds a handle.
#[derive(Clone)]
pub struct RoomHandle {
    pub(super) inbox: mpsc::Sender<RoomRequest>,
    /// Signals that the database may have new events. Unlike the inbox, it is never full.
    pub(super) wakeup: Arc<Notify>,
}

impl RoomHandle {
    pub async fn send(&self, request: RoomRequest) {
        let _ = self.inbox.send(request).await;
    }

    /// Sends a request and waits for its reply.
    pub async fn call<T>(
        &self,
        request: impl FnOnce(Reply<T>) -> RoomRequest,
    ) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        let exchange = async {
            self.send(request(reply)).await;
            answer.await.ok()
        };
        timeout(REQUEST_TIMEOUT, exchange)
            .await
            .ok()
            .flatten()
            .unwrap_or(Err(ApiError::Unavailable))
    }
}
