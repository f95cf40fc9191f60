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
    time::{Instant, sleep, timeout},
};

use super::{
    App,
    extract::{Caller, MESSAGE_BYTES, parse},
};
use crate::{
    game::Millis,
    identity::{GameId, TokenHash},
    live::{Door, Request, SocketId, encode},
    problem::Problem,
    protocol::{ErrorBody, Push, SocketRequest},
};

/// A hundred messages at once, or in any 20 seconds for good.
const MESSAGES: Quota =
    Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
/// How many messages may wait for a reader before it is dropped.
const BACKLOG: usize = 128;
const SEND_TIME: Duration = Duration::from_secs(10);
/// How long a pong waits for a database that has fallen behind.
const PULSE_TIME: Duration = Duration::from_millis(500);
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
    State(app): State<App>,
    game: GameId,
    caller: Caller,
    seat: Result<TokenHash, Problem>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    app.gate.check_origin(&headers)?;
    let upgrade =
        upgrade.map_err(|why| Problem::BadRequest(format!("this route is a WebSocket: {why}")))?;
    let address = caller.address;
    let pass = app.gate.allow_socket(address)?;
    let (door, seat) = (app.games.door(game), seat.ok());
    match seat.clone() {
        Some(seat) => drop(door.ask(|reply| Request::Identify(seat, reply)).await?),
        None => door.ask(Request::Exists).await?,
    }
    let running = app.sockets.token();
    // The library's buffers are of 128 KiB each, and the messages here are of about 60 bytes.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0).max_write_buffer_size(1 << 20);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let id = app.games.new_socket();
        let limiter = RateLimiter::direct(MESSAGES);
        let mut session =
            Session { app, socket, address, door, id, limiter, pinged: None, lag: None };
        session.run(seat).await;
        drop((pass, running));
    }))
}

struct Session {
    app: App,
    socket: WebSocket,
    address: IpAddr,
    door: Door,
    id: SocketId,
    limiter: DefaultDirectRateLimiter,
    /// When the ping went out that has not been answered yet.
    pinged: Option<Instant>,
    lag: Option<Duration>,
}

/// Why a session ends.
enum End {
    Gone,
    Close(u16, &'static str),
}

impl Session {
    async fn run(&mut self, seat: Option<TokenHash>) {
        self.app.games.metrics.sockets.inc();
        let Err(end) = self.converse(seat).await;
        self.door.send(Request::Leave(self.id)).await;
        if let End::Close(code, reason) = end {
            let _ =
                self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
        }
        self.app.games.metrics.sockets.dec();
    }

    async fn converse(&mut self, seat: Option<TokenHash>) -> Result<std::convert::Infallible, End> {
        let (outbox, mut pushes) = mpsc::channel(BACKLOG);
        self.door.send(Request::Watch(self.id, outbox)).await;
        if let Some(seat) = seat {
            self.door.send(Request::Sit(self.id, seat)).await;
        }
        // The first ping follows the first message closely, so that the first move's lag is known.
        let mut ping = pin!(sleep(Duration::from_millis(100)));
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
                        self.refuse(None, &Problem::TooLarge(MESSAGE_BYTES)).await?;
                        return Err(End::Close(close_code::SIZE, "message too large"));
                    }
                    _ => return Err(End::Gone),
                },
                () = &mut ping => {
                    if self.pinged.replace(Instant::now()).is_some() {
                        return Err(End::Gone);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    ping.as_mut().reset(Instant::now() + PING_INTERVAL);
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        if self.limiter.check().is_err() {
            self.refuse(None, &Problem::Limited("a socket may send 100 messages in 20 seconds"))
                .await?;
            return Err(End::Close(close_code::POLICY, "too many messages"));
        }
        match message {
            Message::Text(text) => match self.read(text.as_bytes()) {
                Ok(Some(request)) => self.pass_on(request).await?,
                Ok(None) => self.pong().await?,
                Err(problem) => self.refuse(None, &problem).await?,
            },
            Message::Binary(_) => {
                self.refuse(None, &Problem::BadRequest("expected text".into())).await?
            }
            Message::Pong(_) => {
                if let Some(trip) = self.pinged.take().map(|sent| sent.elapsed()) {
                    self.lag = Some(self.lag.map_or(trip, |lag| (lag + trip) / 2));
                }
            }
            // The library answers these.
            Message::Ping(_) | Message::Close(_) => {}
        }
        Ok(())
    }

    /// A node that cannot write cannot announce it either, so pages learn of stopped clocks here.
    async fn pong(&mut self) -> Result<(), End> {
        let paused = !matches!(timeout(PULSE_TIME, self.app.games.store.now()).await, Ok(Ok(_)));
        self.send(Message::Text(encode(&Push::Pong { paused }))).await
    }

    async fn pass_on(&mut self, request: Request) -> Result<(), End> {
        if let Request::Play { action, .. } = &request
            && let Err(problem) = self.app.gate.allow_action(self.address, action)
        {
            return self.refuse(Some(action.name()), &problem).await;
        }
        self.door.send(request).await;
        Ok(())
    }

    /// The request that a message makes of the room. A ping makes none.
    fn read(&self, json: &[u8]) -> Result<Option<Request>, Problem> {
        #[derive(Deserialize)]
        struct Tagged {
            r#type: String,
        }
        match parse(json) {
            Ok(action) => {
                let lag = self.lag.map_or(0, |lag| lag.as_millis() as Millis);
                Ok(Some(Request::Play { socket: self.id, action, lag }))
            }
            Err(problem) => match parse::<Tagged>(json)?.r#type.as_str() {
                "seat" | "ping" => Ok(match parse(json)? {
                    SocketRequest::Seat { token } => {
                        Some(Request::Sit(self.id, TokenHash::of(&token)))
                    }
                    SocketRequest::Ping => None,
                }),
                _ => Err(problem),
            },
        }
    }

    async fn refuse(
        &mut self,
        request: Option<&'static str>,
        problem: &Problem,
    ) -> Result<(), End> {
        self.app.games.metrics.refused(problem);
        self.send(Message::Text(encode(&Push::Error { request, error: problem.detail() }))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(SEND_TIME, self.socket.send(message)).await;
        self.app.games.metrics.slow_readers.inc_by(sent.is_err().into());
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
