//! A game's WebSocket, of a player or a spectator.

use std::convert::Infallible;

use axum::{extract::State, response::Response};
use serde::Deserialize;
use tokio::sync::mpsc;

use super::{
    extract::parse,
    state::AppState,
    websocket::{End, Peer, Upgrade},
};
use crate::{
    api_error::ApiError,
    identity::{GameId, TokenHash},
    live::{RoomHandle, RoomRequest, SocketId},
    protocol::{ErrorBody, SocketRequest},
};

/// How many messages may queue for a client before it is disconnected.
const OUTBOX_CAPACITY: usize = 128;

/// Open a WebSocket, as a player or a spectator
///
/// It takes `SocketRequest` and `Action`, and sends `Push`, each as JSON text.
#[utoipa::path(
    get, path = "/api/games/{id}/socket", params(("id" = String, Path)), security((), ("seat" = [])),
    responses(
        (status = 101, description = "The socket is open"),
        (status = "default", description = "400, 403, 404, 429 or 503", body = ErrorBody),
    )
)]
pub async fn open(
    State(app): State<AppState>,
    game: GameId,
    seat: Result<TokenHash, ApiError>,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let (room, seat) = (app.games.room(game), seat.ok());
    match seat.clone() {
        Some(seat) => drop(room.call(|reply| RoomRequest::SideOf(seat, reply)).await?),
        None => room.call(RoomRequest::Exists).await?,
    }
    let id = app.games.new_socket_id();
    Ok(upgrade.accept(move |peer| Session { peer, room, id }.run(seat)))
}

struct Session {
    peer: Peer,
    room: RoomHandle,
    id: SocketId,
}

impl Session {
    async fn run(mut self, seat: Option<TokenHash>) {
        let end = self.exchange_messages(seat).await;
        self.room.send(RoomRequest::Unsubscribe(self.id)).await;
        self.peer.close(end).await;
    }

    async fn exchange_messages(&mut self, seat: Option<TokenHash>) -> Result<Infallible, End> {
        let (outbox, mut pushes) = mpsc::channel(OUTBOX_CAPACITY);
        self.room.send(RoomRequest::Subscribe(self.id, outbox)).await;
        if let Some(seat) = seat {
            self.room.send(RoomRequest::TakeSeat(self.id, seat)).await;
        }
        loop {
            tokio::select! {
                biased;
                push = pushes.recv() => {
                    let text = push.ok_or_else(|| self.peer.reconnect())?;
                    self.peer.send(text).await?;
                }
                activity = self.peer.activity() => {
                    if let Some(text) = self.peer.handle(activity).await? {
                        self.receive(text.as_bytes()).await?;
                    }
                }
            }
        }
    }

    async fn receive(&mut self, json: &[u8]) -> Result<(), End> {
        let request = match self.parse_request(json) {
            Ok(Some(request)) => request,
            Ok(None) => return self.peer.pong().await,
            Err(error) => return self.peer.refuse(None, &error).await,
        };
        if let RoomRequest::SocketAction { action, .. } = &request
            && let Err(error) = self.peer.app.admission.allow_action(self.peer.address, action)
        {
            return self.peer.refuse(Some(action.name()), &error).await;
        }
        self.room.send(request).await;
        Ok(())
    }

    /// Turns a message into a request for the room, or `None` for a ping.
    fn parse_request(&self, json: &[u8]) -> Result<Option<RoomRequest>, ApiError> {
        #[derive(Deserialize)]
        struct Tagged {
            r#type: String,
        }
        match parse(json) {
            Ok(action) => Ok(Some(RoomRequest::SocketAction {
                socket: self.id,
                action,
                lag: self.peer.lag(),
            })),
            Err(error) => match parse::<Tagged>(json)?.r#type.as_str() {
                "seat" | "ping" => Ok(match parse(json)? {
                    SocketRequest::Seat { token } => {
                        Some(RoomRequest::TakeSeat(self.id, TokenHash::of(&token)))
                    }
                    SocketRequest::Ping => None,
                }),
                _ => Err(error),
            },
        }
    }
}
