//! One WebSocket, of a player or a spectator.

use std::{net::IpAddr, num::NonZeroU32, pin::pin, time::Duration};

use axum::{
    extract::{
        State,
        ws::{
            CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code,
            rejection::WebSocketUpgradeRejection,
        },
    },
    http::HeaderMap,
    response::Response,
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use tokio::{
    sync::mpsc,
    time::{Instant, timeout},
};

use super::{
    extract::{Caller, MAX_MESSAGE_BYTES, parse},
    state::AppState,
};
use crate::{
    api_error::ApiError,
    game::Millis,
    identity::{GameId, TokenHash},
    live::{RoomHandle, RoomRequest, SocketId, encode},
    protocol::{ErrorBody, Push, SocketRequest},
};

/// A burst of 100 messages, refilled at 5 a second.
const MESSAGE_QUOTA: Quota =
    Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
/// How many messages may queue for a client before it is disconnected.
const OUTBOX_CAPACITY: usize = 128;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to wait for the database before a pong reports that the clocks are paused.
const PONG_DATABASE_TIMEOUT: Duration = Duration::from_millis(500);
/// A socket that has not answered one ping by the next is dead.
const PING_INTERVAL: Duration = Duration::from_secs(15);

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
    caller: Caller,
    seat: Result<TokenHash, ApiError>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    app.admission.check_origin(&headers)?;
    let upgrade =
        upgrade.map_err(|why| ApiError::BadRequest(format!("this route is a WebSocket: {why}")))?;
    let address = caller.address;
    let permit = app.admission.allow_socket(address)?;
    let (room, seat) = (app.games.room(game), seat.ok());
    match seat.clone() {
        Some(seat) => drop(room.call(|reply| RoomRequest::SideOf(seat, reply)).await?),
        None => room.call(RoomRequest::Exists).await?,
    }
    let running = app.sockets.token();
    // The library's buffers are of 128 KiB each, and the messages here are of about 60 bytes.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0).max_write_buffer_size(1 << 20);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let id = app.games.new_socket_id();
        let limiter = RateLimiter::direct(MESSAGE_QUOTA);
        let mut session =
            Session { app, socket, address, room, id, limiter, ping_sent: None, lag: None };
        session.run(seat).await;
        drop((permit, running));
    }))
}

struct Session {
    app: AppState,
    socket: WebSocket,
    address: IpAddr,
    room: RoomHandle,
    id: SocketId,
    limiter: DefaultDirectRateLimiter,
    /// When the ping went out that has not been answered yet.
    ping_sent: Option<Instant>,
    lag: Option<Duration>,
}

/// Why a session ends.
enum End {
    Gone,
    Close(u16, &'static str),
}

impl Session {
    async fn run(&mut self, seat: Option<TokenHash>) {
        self.app.games.metrics().sockets.inc();
        let Err(end) = self.exchange_messages(seat).await;
        self.room.send(RoomRequest::Unsubscribe(self.id)).await;
        if let End::Close(code, reason) = end {
            let _ =
                self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
        }
        self.app.games.metrics().sockets.dec();
    }

    async fn exchange_messages(
        &mut self,
        seat: Option<TokenHash>,
    ) -> Result<std::convert::Infallible, End> {
        let (outbox, mut pushes) = mpsc::channel(OUTBOX_CAPACITY);
        self.room.send(RoomRequest::Subscribe(self.id, outbox)).await;
        if let Some(seat) = seat {
            self.room.send(RoomRequest::TakeSeat(self.id, seat)).await;
        }
        // The first ping goes out early, so that the lag is known by the first move.
        let time = self.app.time.clone();
        let mut ping = pin!(time.sleep_until(time.now() + Duration::from_millis(100)));
        loop {
            tokio::select! {
                biased;
                push = pushes.recv() => match push {
                    Some(text) => self.send(Message::Text(text)).await?,
                    None if self.app.games.is_stopping() => {
                        return Err(End::Close(close_code::RESTART, "the server is stopping"));
                    }
                    None => return Err(End::Close(close_code::AGAIN, "connect again")),
                },
                received = self.socket.recv() => match received {
                    Some(Ok(message)) => self.receive(message).await?,
                    Some(Err(error)) if is_too_large(&error) => {
                        self.refuse(None, &ApiError::TooLarge(MAX_MESSAGE_BYTES)).await?;
                        return Err(End::Close(close_code::SIZE, "message too large"));
                    }
                    _ => return Err(End::Gone),
                },
                () = &mut ping => {
                    if self.ping_sent.replace(time.now()).is_some() {
                        return Err(End::Gone);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    ping.set(time.sleep_until(time.now() + PING_INTERVAL));
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        if self.limiter.check().is_err() {
            self.refuse(
                None,
                &ApiError::RateLimited("a socket may send 100 messages in 20 seconds"),
            )
            .await?;
            return Err(End::Close(close_code::POLICY, "too many messages"));
        }
        match message {
            Message::Text(text) => match self.parse_request(text.as_bytes()) {
                Ok(Some(request)) => self.forward(request).await?,
                Ok(None) => self.pong().await?,
                Err(error) => self.refuse(None, &error).await?,
            },
            Message::Binary(_) => {
                self.refuse(None, &ApiError::BadRequest("expected text".into())).await?
            }
            Message::Pong(_) => {
                if let Some(round_trip) =
                    self.ping_sent.take().map(|sent| self.app.time.now() - sent)
                {
                    self.lag = Some(self.lag.map_or(round_trip, |lag| (lag + round_trip) / 2));
                }
            }
            // The library answers these.
            Message::Ping(_) | Message::Close(_) => {}
        }
        Ok(())
    }

    /// A node that cannot write stores no event to broadcast, so the pong is how a page learns that
    /// the clocks have stopped.
    async fn pong(&mut self) -> Result<(), End> {
        let paused = !matches!(
            timeout(PONG_DATABASE_TIMEOUT, self.app.games.store().now()).await,
            Ok(Ok(_))
        );
        self.send(Message::Text(encode(&Push::Pong { paused }))).await
    }

    async fn forward(&mut self, request: RoomRequest) -> Result<(), End> {
        if let RoomRequest::SocketAction { action, .. } = &request
            && let Err(error) = self.app.admission.allow_action(self.address, action)
        {
            return self.refuse(Some(action.name()), &error).await;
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
            Ok(action) => {
                let lag = self.lag.map_or(0, |lag| lag.as_millis() as Millis);
                Ok(Some(RoomRequest::SocketAction { socket: self.id, action, lag }))
            }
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

    async fn refuse(&mut self, request: Option<&'static str>, error: &ApiError) -> Result<(), End> {
        self.app.games.metrics().refused(error.code());
        self.send(Message::Text(encode(&Push::Error { request, error: error.detail() }))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(SEND_TIMEOUT, self.socket.send(message)).await;
        self.app.games.metrics().slow_readers.inc_by(sent.is_err().into());
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
