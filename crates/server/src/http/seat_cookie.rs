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

use super::{App, extract::Body, language::items};
use crate::{
    problem::Problem,
    protocol::{ErrorBody, Seated, Seats, Side},
};

const SEATS: &str = "seats";
/// The page sets this one when its data is erased, since it may be offline and cannot reach ours.
const FORGET: &str = "forget_seats";
/// So many fit in the 4,096 bytes that a cookie may have.
const MOST_SEATS: usize = 50;
const TOKEN_LENGTH: usize = 40;
/// The longest life that browsers allow.
const LIFE_SECONDS: u32 = 400 * 24 * 3600;

/// Get the seats in this browser's cookie
#[utoipa::path(
    get, path = "/api/seats",
    responses(
        (status = 200, description = "The seats, as they were put", body = Seats),
        (status = "default", description = "403", body = ErrorBody),
    )
)]
pub async fn get_seats(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    app.gate.check_origin(&headers)?;
    let erased = cookie(&headers, FORGET).is_some();
    let value = cookie(&headers, SEATS).filter(|_| !erased).unwrap_or_default();
    let seats = value.split('|').filter_map(decode).collect();
    let removals = [SEATS, FORGET].map(|name| set_cookie(&headers, name, ""));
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
    State(app): State<App>,
    headers: HeaderMap,
    Body(request): Body<Seats>,
) -> Result<impl IntoResponse, Problem> {
    app.gate.check_origin(&headers)?;
    if request.seats.len() > MOST_SEATS {
        return Err(Problem::BadRequest(format!("the cookie holds {MOST_SEATS} seats at most")));
    }
    if !request.seats.iter().all(|seat| is_token(&seat.token)) {
        return Err(Problem::BadRequest("a token is 40 hexadecimal digits".into()));
    }
    let value = request.seats.iter().map(encode).collect::<Vec<_>>().join("|");
    Ok(([set_cookie(&headers, SEATS, &value)], Json(request)))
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
fn set_cookie(request: &HeaderMap, name: &str, value: &str) -> (HeaderName, String) {
    let life = if value.is_empty() { 0 } else { LIFE_SECONDS };
    // Behind a TLS proxy only the origin tells of HTTPS. Browsers refuse `Secure` on plain HTTP.
    let origin = request.get(header::ORIGIN);
    let is_https = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https://"));
    let secure = if is_https { "; Secure" } else { "" };
    let attributes = format!("Path=/api/seats; Max-Age={life}; HttpOnly; SameSite=Strict{secure}");
    (header::SET_COOKIE, format!("{name}={value}; {attributes}"))
}
