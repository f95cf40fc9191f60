//! Joins the routes, makes the OpenAPI document from them, and adds those about the server itself.

use axum::{
    Json, Router,
    extract::State,
    http::header,
    response::IntoResponse,
    routing::{any, get},
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{copies, games, push, state::AppState, tournaments};
use crate::{
    api_error::ApiError,
    protocol::{ErrorBody, Features, Push, SocketRequest, TournamentPush, TournamentRequest},
};

#[derive(OpenApi)]
#[openapi(
    info(title = "Naname", description = "Online games and tournaments of checkers and draughts."),
    components(schemas(Push, SocketRequest, TournamentPush, TournamentRequest))
)]
struct Document;

pub fn routes() -> Router<AppState> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .merge(games::routes())
        .merge(tournaments::routes())
        .merge(push::routes())
        .merge(copies::routes())
        .routes(routes!(features))
        .routes(routes!(health))
        .routes(routes!(metrics))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("seat", bearer);
    let document = axum::body::Bytes::from(document.to_json().unwrap_or_default());
    router
        .route("/api/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], document)))
        .route("/api/{*rest}", any(ApiError::NoSuchRoute))
        .method_not_allowed_fallback(ApiError::WrongMethod)
}

/// Tell what this server offers
#[utoipa::path(
    get, path = "/api/features",
    responses((status = 200, description = "The features", body = Features))
)]
async fn features(State(app): State<AppState>) -> Json<Features> {
    Json(Features { push_key: app.push.public_key(), copies: app.copies.limits() })
}

/// Tell whether games can be stored
#[utoipa::path(
    get, path = "/healthz",
    responses(
        (status = 200, description = "They can", body = String, content_type = "text/plain"),
        (status = 503, description = "The database cannot be written, or is too slow to keep the clocks", body = ErrorBody),
    )
)]
async fn health(State(app): State<AppState>) -> Result<&'static str, ApiError> {
    app.games.store().now().await?;
    Ok("ok\n")
}

/// Get this node's figures, for Prometheus
#[utoipa::path(
    get, path = "/metrics",
    responses((status = 200, description = "The figures", body = String, content_type = "application/openmetrics-text"))
)]
async fn metrics(State(app): State<AppState>) -> impl IntoResponse {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], app.games.metrics().text())
}
