//! Request extractors that reject bad input with the API's own JSON errors.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request},
    http::{HeaderValue, header, request::Parts},
};
use http_body_util::BodyExt;
use serde::{Serialize, de::DeserializeOwned};
use tokio::time::timeout;

use super::state::AppState;
use crate::{
    api_error::ApiError,
    identity::{GameId, Seed, TokenHash, TournamentId},
};

/// The most that a body or a socket's message may hold.
pub const MAX_MESSAGE_BYTES: usize = 8 * 1024;
/// An oversized body is read and discarded up to this size, because a client that is cut off while
/// sending never reads the error.
const MAX_DISCARDED_BYTES: usize = 16 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// A route that takes a large body allows more time, at this rate.
const SLOWEST_BYTES_A_SECOND: usize = 40_000;
/// Two clients could pick the same shorter `Idempotency-Key`, so such a key is scoped to one
/// address.
const UNGUESSABLE_KEY_LENGTH: usize = 16;

/// A JSON object, whatever the `Content-Type`. No body is an empty object.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<AppState> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &AppState) -> Result<Self, ApiError> {
        let bytes = read_body(request.into_body(), MAX_MESSAGE_BYTES).await?;
        parse(if bytes.trim_ascii().is_empty() { b"{}" } else { &bytes }).map(Self)
    }
}

pub async fn read_body(body: axum::body::Body, limit: usize) -> Result<Vec<u8>, ApiError> {
    let time = BODY_TIMEOUT + Duration::from_secs((limit / SLOWEST_BYTES_A_SECOND) as u64);
    timeout(time, read(body, limit)).await.map_err(|_| ApiError::TooSlow)?
}

async fn read(mut body: axum::body::Body, limit: usize) -> Result<Vec<u8>, ApiError> {
    let (mut bytes, mut length) = (Vec::new(), 0);
    while length <= MAX_DISCARDED_BYTES
        && let Some(frame) = body.frame().await
    {
        let frame = frame.map_err(|_| ApiError::BadRequest("the body is cut short".into()))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= limit {
            bytes.extend_from_slice(&data);
        }
    }
    if length <= limit { Ok(bytes) } else { Err(ApiError::TooLarge(limit)) }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, ApiError> {
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(ApiError::BadRequest("expected a JSON object".into()));
    }
    serde_json::from_slice(json).map_err(|error| ApiError::BadRequest(format!("bad JSON: {error}")))
}

impl FromRequestParts<AppState> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let path = Path::<Self>::from_request_parts(parts, app).await;
        path.map(|path| path.0).map_err(|_| ApiError::NoSuchGame)
    }
}

impl FromRequestParts<AppState> for TournamentId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let id = GameId::from_request_parts(parts, app).await;
        id.map(Self).map_err(|_| ApiError::NoSuchTournament)
    }
}

impl FromRequestParts<AppState> for TokenHash {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &AppState) -> Result<Self, ApiError> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self::of(token.trim()))
            }
            _ => Err(ApiError::NoToken),
        }
    }
}

pub struct Caller {
    pub address: IpAddr,
    idempotency_key: Option<HeaderValue>,
}

impl FromRequestParts<AppState> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(ApiError::Unavailable)?;
        Ok(Self {
            address: app.admission.address(peer.0, &parts.headers),
            idempotency_key: parts
                .headers
                .get("idempotency-key")
                .filter(|key| !key.is_empty())
                .cloned(),
        })
    }
}

impl Caller {
    /// A random seed or, with an `Idempotency-Key`, one derived from the key and the request. A
    /// repeat then gets the same token on any node, although no token is stored.
    pub fn seed(
        &self,
        app: &AppState,
        route: &str,
        request: &impl Serialize,
    ) -> Result<Seed, ApiError> {
        let Some(key) = &self.idempotency_key else {
            return Seed::random().map_err(|_| ApiError::Unavailable);
        };
        let scope = (key.len() < UNGUESSABLE_KEY_LENGTH).then_some(self.address);
        let request = serde_json::to_vec(&(scope, request)).map_err(|_| ApiError::Unavailable)?;
        Ok(app.games.store().secret().derive(route).derive(key).derive(request))
    }
}
