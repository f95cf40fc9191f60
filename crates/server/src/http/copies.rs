//! The routes of the copy of a player's data.

use axum::{
    Json,
    body::HttpBody,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    admission::Limit,
    cookies::{Cookie, is_token},
    extract::{Body, Caller, read_body},
    state::AppState,
};
use crate::{
    api_error::ApiError,
    copies::MAX_COPY_BYTES,
    identity::TokenHash,
    protocol::{CopyVersion, ErrorBody, Token},
};

/// No route takes it in place of `Authorization`, so another site cannot act through it.
const TOKEN: Cookie = Cookie { name: "copy", path: "api/copy/cookie", is_readable: false };
/// Tells a page that has lost its storage to ask for the token. Other pages then need no request.
const MARKER: Cookie = Cookie { name: "has_copy", path: "", is_readable: true };

pub fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(create_copy, read_copy, replace_copy, delete_copy))
        .routes(routes!(get_copy_cookie, put_copy_cookie, delete_copy_cookie))
}

/// Make an empty copy
#[utoipa::path(
    post, path = "/api/copy",
    params(("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same token")),
    responses(
        (status = 201, description = "The copy's token", body = Token),
        (status = "default", description = "403, 429, 503 or 507", body = ErrorBody),
    )
)]
async fn create_copy(
    State(app): State<AppState>,
    caller: Caller,
) -> Result<(StatusCode, Json<Token>), ApiError> {
    app.admission.allow(Limit::NewCopies, caller.address)?;
    let token = caller.seed(&app, "create copy", &())?.token();
    app.copies.create(&TokenHash::of(&token)).await?;
    Ok((StatusCode::CREATED, Json(Token { token })))
}

/// Get the copy
#[utoipa::path(
    get, path = "/api/copy", security(("seat" = [])),
    params(("If-None-Match" = Option<String>, Header, description = "The `ETag` that the client has")),
    responses(
        (status = 200, description = "The bytes that were put, with an `ETag`", content_type = "application/octet-stream"),
        (status = 304, description = "It has not changed"),
        (status = "default", description = "401, 404, 429 or 503", body = ErrorBody),
    )
)]
async fn read_copy(
    State(app): State<AppState>,
    holder: TokenHash,
    caller: Caller,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    if Some(&*app.copies.version(&holder).await?) == version_in(&headers, header::IF_NONE_MATCH) {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    app.admission.allow(Limit::CopyTransfers, caller.address)?;
    let (version, body) = app.copies.read(&holder).await?;
    Ok(([(header::ETAG, format!("\"{version}\""))], body).into_response())
}

/// Replace the copy
#[utoipa::path(
    put, path = "/api/copy", security(("seat" = [])), request_body(content_type = "application/octet-stream"),
    params(("If-Match" = String, Header, description = "The `ETag` of the copy that this replaces")),
    responses(
        (status = 200, description = "It is stored", body = CopyVersion),
        (status = 409, description = "The copy has changed since", body = ErrorBody),
        (status = "default", description = "400, 401, 403, 404, 408, 413, 429, 503 or 507", body = ErrorBody),
    )
)]
async fn replace_copy(
    State(app): State<AppState>,
    holder: TokenHash,
    caller: Caller,
    request: Request,
) -> Result<Json<CopyVersion>, ApiError> {
    let (parts, body) = request.into_parts();
    let expected = version_in(&parts.headers, header::IF_MATCH);
    let expected =
        expected.ok_or_else(|| ApiError::BadRequest("send the copy's ETag as If-Match".into()))?;
    app.admission.allow(Limit::CopyTransfers, caller.address)?;
    let size = body.size_hint().upper().unwrap_or(u64::MAX).min(MAX_COPY_BYTES as u64);
    let _transfer = app.admission.allow_transfer(caller.address, size)?;
    let body = read_body(body, MAX_COPY_BYTES).await?;
    Ok(Json(CopyVersion { version: app.copies.replace(&holder, expected, &body).await? }))
}

/// Delete the copy
#[utoipa::path(
    delete, path = "/api/copy", security(("seat" = [])),
    responses(
        (status = 204, description = "There is no such copy any more"),
        (status = "default", description = "401 or 503", body = ErrorBody),
    )
)]
async fn delete_copy(
    State(app): State<AppState>,
    holder: TokenHash,
) -> Result<StatusCode, ApiError> {
    app.copies.delete(&holder).await.map(|()| StatusCode::NO_CONTENT)
}

/// Get the token in this browser's cookie
#[utoipa::path(
    get, path = "/api/copy/cookie",
    responses(
        (status = 200, description = "The token", body = Token),
        (status = "default", description = "403 or 404", body = ErrorBody),
    )
)]
async fn get_copy_cookie(
    State(app): State<AppState>,
    headers: HeaderMap,
) -> Result<Json<Token>, ApiError> {
    app.admission.check_origin(&headers)?;
    let token = TOKEN.get(&headers).filter(|token| is_token(token)).ok_or(ApiError::NoSuchCopy)?;
    Ok(Json(Token { token: token.to_owned() }))
}

/// Keep a copy's token in this browser's cookie
#[utoipa::path(
    put, path = "/api/copy/cookie", request_body = Token,
    responses(
        (status = 204, description = "The cookie is set"),
        (status = "default", description = "400, 403 or 413", body = ErrorBody),
    )
)]
async fn put_copy_cookie(
    State(app): State<AppState>,
    headers: HeaderMap,
    Body(Token { token }): Body<Token>,
) -> Result<Response, ApiError> {
    if !is_token(&token) {
        return Err(ApiError::BadRequest("a token is 40 hexadecimal digits".into()));
    }
    set_cookies(&app, &headers, &token, "1")
}

/// Remove this browser's cookie
#[utoipa::path(
    delete, path = "/api/copy/cookie",
    responses(
        (status = 204, description = "The cookie is removed"),
        (status = "default", description = "403", body = ErrorBody),
    )
)]
async fn delete_copy_cookie(
    State(app): State<AppState>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    set_cookies(&app, &headers, "", "")
}

fn set_cookies(
    app: &AppState,
    request: &HeaderMap,
    token: &str,
    marker: &str,
) -> Result<Response, ApiError> {
    app.admission.check_origin(request)?;
    let cookies = [TOKEN.set(app, request, token), MARKER.set(app, request, marker)];
    Ok((StatusCode::NO_CONTENT, AppendHeaders(cookies)).into_response())
}

/// A proxy that compresses a response marks its `ETag` as weak.
fn version_in(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    Some(headers.get(name)?.to_str().ok()?.trim_start_matches("W/").trim_matches('"'))
}
