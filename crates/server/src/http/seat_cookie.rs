//! A copy of a browser's seats, in a cookie. Safari clears a site's script storage after a week
//! without a visit, but keeps a cookie that the server set.
//!
//! The cookie is sent to this route alone, and only from the site's own pages. No other route
//! takes it in place of a token, so another site cannot act through it.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, HeaderName, header},
    response::{AppendHeaders, IntoResponse},
};

use super::{extract::Body, headers::items, state::AppState};
use crate::{
    api_error::ApiError,
    protocol::{ErrorBody, Seated, Seats, Side},
};

const SEATS: &str = "seats";
/// The page sets this cookie when the player erases their data. It cannot delete the `HttpOnly`
/// cookie itself, and may be offline and unable to ask the server.
const FORGET: &str = "forget_seats";
/// This many seats fit in a cookie's 4,096 bytes.
const MAX_SEATS: usize = 50;
const TOKEN_LENGTH: usize = 40;
/// The longest lifetime that browsers allow.
const MAX_AGE_SECONDS: u32 = 400 * 24 * 3600;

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
    let erased = cookie(&headers, FORGET).is_some();
    let value = cookie(&headers, SEATS).filter(|_| !erased).unwrap_or_default();
    let seats = value.split('|').filter_map(decode).collect();
    let removals = [SEATS, FORGET].map(|name| set_cookie(&app, &headers, name, ""));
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
    Ok(([set_cookie(&app, &headers, SEATS, &value)], Json(request)))
}

fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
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

fn cookie<'a>(request: &'a HeaderMap, name: &str) -> Option<&'a str> {
    items(request, header::COOKIE, ';').find_map(|item| item.strip_prefix(name)?.strip_prefix('='))
}

/// An empty value removes the cookie.
fn set_cookie(
    app: &AppState,
    request: &HeaderMap,
    name: &str,
    value: &str,
) -> (HeaderName, String) {
    let max_age = if value.is_empty() { 0 } else { MAX_AGE_SECONDS };
    // Behind a TLS proxy, only `Origin` shows that the page uses HTTPS. Browsers refuse a `Secure`
    // cookie over plain HTTP.
    let origin = request.get(header::ORIGIN);
    let is_https = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https://"));
    let secure = if is_https { "; Secure" } else { "" };
    let folder = &app.folder;
    let attributes =
        format!("Path={folder}api/seats; Max-Age={max_age}; HttpOnly; SameSite=Strict{secure}");
    (header::SET_COOKIE, format!("{name}={value}; {attributes}"))
}
