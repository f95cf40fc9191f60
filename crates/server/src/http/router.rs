//! Joins the API and the site, and adds the headers that all responses have.

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware,
    response::Response,
};

use super::{api, site::Site, state::AppState};
use crate::api_error::ApiError;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data: blob:; font-src 'self'; media-src 'self'; \
    connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

pub fn router(app: AppState, site: Site) -> Router {
    api::routes()
        .layer(middleware::map_response_with_state(app.clone(), finish_api_response))
        .fallback(async move |request: Request| site.respond(&request))
        .layer(middleware::map_response(add_security_headers))
        .with_state(app)
}

/// Counts a refusal, and forbids caching.
async fn finish_api_response(State(app): State<AppState>, mut response: Response) -> Response {
    if let Some(error) = response.extensions().get::<ApiError>() {
        app.games.metrics().refused(error.code());
        tracing::debug!(code = error.code(), "request refused");
    }
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A game's address is all that a spectator needs, so other sites must not learn it.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
