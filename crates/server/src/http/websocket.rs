//! What every kind of WebSocket shares: admission, the rate limit, pings, errors and closing.

use std::{convert::Infallible, net::IpAddr, num::NonZeroU32, time::Duration};

use axum::{
    extract::{
        FromRequestParts,
        ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code},
    },
    http::request::Parts,
    response::Response,
};
use futures_util::future::BoxFuture;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, timeout};

use super::{
    connection_limiter::Permit,
    extract::{Caller, MAX_MESSAGE_BYTES},
    state::AppState,
};
use crate::{api_error::ApiError, game::Millis, live::encode, protocol::Push};

/// A burst of 100 messages, refilled at 5 a second.
const MESSAGE_QUOTA: Quota =
    Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to wait for the database before a pong reports that the clocks are paused.
const PONG_DATABASE_TIMEOUT: Duration = Duration::from_millis(500);
/// The first ping goes out early, so that the lag is known by the first move.
const FIRST_PING: Duration = Duration::from_millis(100);
/// A socket that has not answered one ping by the next is dead.
const PING_INTERVAL: Duration = Duration::from_secs(15);

/// A request for a socket, from an allowed origin and within the limits on sockets.
pub struct Upgrade {
    app: AppState,
    address: IpAddr,
    permit: Permit,
    upgrade: WebSocketUpgrade,
}

impl FromRequestParts<AppState> for Upgrade {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let address = Caller::from_request_parts(parts, app).await?.address;
        app.admission.check_origin(&parts.headers)?;
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade
            .map_err(|why| ApiError::BadRequest(format!("this route is a WebSocket: {why}")))?;
        Ok(Self {
            app: app.clone(),
            address,
            permit: app.admission.allow_socket(address)?,
            upgrade,
        })
    }
}

impl Upgrade {
    pub fn accept<Session: Future<Output = ()> + Send>(
        self,
        run: impl FnOnce(Peer) -> Session + Send + 'static,
    ) -> Response {
        let Self { app, address, permit, upgrade } = self;
        let running = app.sockets.token();
        // The library's buffers are of 128 KiB each, and most messages here are of about 60 bytes.
        let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
        let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
        upgrade.on_upgrade(move |socket| async move {
            let (sockets, limiter) =
                (app.games.metrics().sockets.clone(), RateLimiter::direct(MESSAGE_QUOTA));
            let next_ping = timer(&app, FIRST_PING);
            sockets.inc();
            run(Peer { app, address, socket, limiter, next_ping, ping_sent: None, lag: None })
                .await;
            sockets.dec();
            drop((permit, running));
        })
    }
}

/// The client at the other end of an open socket.
pub struct Peer {
    pub app: AppState,
    pub address: IpAddr,
    socket: WebSocket,
    limiter: DefaultDirectRateLimiter,
    next_ping: BoxFuture<'static, ()>,
    /// When the ping went out that has not been answered yet.
    ping_sent: Option<Instant>,
    lag: Option<Duration>,
}

pub enum Activity {
    Received(Option<Result<Message, axum::Error>>),
    PingIsDue,
}

/// Why a session ends.
pub enum End {
    Gone,
    Close(u16, &'static str),
}

impl Peer {
    /// Loses nothing if it is cancelled, so it can be a branch of `select!`.
    pub async fn activity(&mut self) -> Activity {
        tokio::select! {
            biased;
            received = self.socket.recv() => Activity::Received(received),
            () = &mut self.next_ping => Activity::PingIsDue,
        }
    }

    /// Deals with everything but a text message, which it returns.
    pub async fn handle(&mut self, activity: Activity) -> Result<Option<Utf8Bytes>, End> {
        match activity {
            Activity::Received(Some(Ok(message))) => self.receive(message).await,
            Activity::Received(Some(Err(error))) if is_too_large(&error) => {
                self.refuse(None, &ApiError::TooLarge(MAX_MESSAGE_BYTES)).await?;
                Err(End::Close(close_code::SIZE, "message too large"))
            }
            Activity::Received(_) => Err(End::Gone),
            Activity::PingIsDue => {
                if self.ping_sent.replace(self.app.time.now()).is_some() {
                    return Err(End::Gone);
                }
                self.send_frame(Message::Ping(Default::default())).await?;
                self.next_ping = timer(&self.app, PING_INTERVAL);
                Ok(None)
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<Option<Utf8Bytes>, End> {
        if self.limiter.check().is_err() {
            let refusal = ApiError::RateLimited("a socket may send 100 messages in 20 seconds");
            self.refuse(None, &refusal).await?;
            return Err(End::Close(close_code::POLICY, "too many messages"));
        }
        match message {
            Message::Text(text) => return Ok(Some(text)),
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
        Ok(None)
    }

    /// The round trip, as measured by pings.
    pub fn lag(&self) -> Millis {
        self.lag.map_or(0, |lag| lag.as_millis() as Millis)
    }

    /// The end for a socket that should connect again, here or to another node.
    pub fn reconnect(&self) -> End {
        if self.app.games.is_stopping() {
            End::Close(close_code::RESTART, "the server is stopping")
        } else {
            End::Close(close_code::AGAIN, "connect again")
        }
    }

    /// A node that cannot write stores no event to broadcast, so the pong is how a page learns that
    /// the clocks have stopped.
    pub async fn pong(&mut self) -> Result<(), End> {
        let now = timeout(PONG_DATABASE_TIMEOUT, self.app.games.store().now()).await;
        self.send(encode(&Push::Pong { paused: !matches!(now, Ok(Ok(_))) })).await
    }

    pub async fn refuse(
        &mut self,
        request: Option<&'static str>,
        error: &ApiError,
    ) -> Result<(), End> {
        self.app.games.metrics().refused(error.code());
        self.send(encode(&Push::Error { request, error: error.detail() })).await
    }

    pub async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.send_frame(Message::Text(text)).await
    }

    pub async fn close(&mut self, Err(end): Result<Infallible, End>) {
        if let End::Close(code, reason) = end {
            let _ = self
                .send_frame(Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                .await;
        }
    }

    /// Each send waits until it is written, so at most one message is ever buffered.
    async fn send_frame(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(SEND_TIMEOUT, self.socket.send(message)).await;
        self.app.games.metrics().slow_readers.inc_by(sent.is_err().into());
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

fn timer(app: &AppState, delay: Duration) -> BoxFuture<'static, ()> {
    let (time, deadline) = (app.time.clone(), app.time.now() + delay);
    Box::pin(async move { time.sleep_until(deadline).await })
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
