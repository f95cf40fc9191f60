//! Everything that speaks HTTP.

mod api;
mod extract;
pub mod gate;
mod language;
pub mod listen;
mod seat_cookie;
pub mod site;
mod socket;
mod tally;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware,
    response::Response,
};

use tokio_util::task::TaskTracker;

use self::gate::Gate;
use crate::{Site, live::Games, problem::Problem};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data: blob:; font-src 'self'; media-src 'self'; \
    connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

/// What every route is given.
#[derive(Clone)]
pub struct App {
    pub games: Arc<Games>,
    pub gate: Arc<Gate>,
    pub sockets: TaskTracker,
}

pub fn router(app: App, site: Site) -> Router {
    api::routes()
        .layer(middleware::map_response_with_state(app.clone(), account))
        .fallback(async move |request: Request| site.respond(&request))
        .layer(middleware::map_response(secure))
        .with_state(app)
}

async fn account(State(app): State<App>, mut response: Response) -> Response {
    if let Some(problem) = response.extensions().get::<Problem>() {
        app.games.metrics.refused(problem);
        tracing::debug!(code = problem.code(), "request refused");
    }
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn secure(mut response: Response) -> Response {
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
