//! A copy of a browser's seats, in a cookie.
//!
//! The cookie is sent to this route alone, and only from the site's own pages. No other route
//! takes it in place of a token, so another site cannot act through it.

use axum::{
    Json,
    extract::State,
    http::HeaderMap,
    response::{AppendHeaders, IntoResponse},
};

use super::{
    cookies::{Cookie, is_token},
    extract::Body,
    state::AppState,
};
use crate::{
    api_error::ApiError,
    protocol::{ErrorBody, Seated, Seats, Side},
};

const SEATS: Cookie = Cookie { name: "seats", path: "api/seats", is_readable: false };
/// The page sets this cookie when the player erases their data. It cannot delete the `HttpOnly`
/// cookie itself, and may be offline and unable to ask the server.
const FORGET: Cookie = Cookie { name: "forget_seats", ..SEATS };
/// This many seats fit in a cookie's 4,096 bytes.
const MAX_SEATS: usize = 50;

/// Get the seats in this browser's cookie
#[utoipa::path(
    get, path = "/api/seats",
    responses(
        (status = 200, description = "The seats, as they were put", body = Seats),
        (status = "default", description = "403", body = ErrorBody),
    )
)]
pub async fn get_seats(
    State(app): State<AppState>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    app.admission.check_origin(&headers)?;
    let erased = FORGET.get(&headers).is_some();
    let value = SEATS.get(&headers).filter(|_| !erased).unwrap_or_default();
    let seats = value.split('|').filter_map(decode).collect();
    let removals = [SEATS, FORGET].map(|cookie| cookie.set(&app, &headers, ""));
    Ok((erased.then_some(AppendHeaders(removals)), Json(Seats { seats })))
}

/// Replace the seats in this browser's cookie
#[utoipa::path(
    put, path = "/api/seats", request_body = Seats,
    responses(
        (status = 200, description = "The seats, with the cookie", body = Seats),
        (status = "default", description = "400, 403 or 413", body = ErrorBody),
    )
)]
pub async fn put_seats(
    State(app): State<AppState>,
    headers: HeaderMap,
    Body(request): Body<Seats>,
) -> Result<impl IntoResponse, ApiError> {
    app.admission.check_origin(&headers)?;
    if request.seats.len() > MAX_SEATS {
        return Err(ApiError::BadRequest(format!("the cookie holds {MAX_SEATS} seats at most")));
    }
    if !request.seats.iter().all(|seat| is_token(&seat.token)) {
        return Err(ApiError::BadRequest("a token is 40 hexadecimal digits".into()));
    }
    let value = request.seats.iter().map(encode).collect::<Vec<_>>().join("|");
    Ok(([SEATS.set(&app, &headers, &value)], Json(request)))
}

fn encode(Seated { id, side, token }: &Seated) -> String {
    format!("{}.{}.{token}", id.as_str(), side.name())
}

fn decode(text: &str) -> Option<Seated> {
    let (id, rest) = text.split_once('.')?;
    let (side, token) = rest.split_once('.').filter(|(_, token)| is_token(token))?;
    let side = Side::BOTH.into_iter().find(|known| known.name() == side)?;
    Some(Seated { id: id.parse().ok()?, side, token: token.to_owned() })
}
