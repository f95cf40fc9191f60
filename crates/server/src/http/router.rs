//! Joins the API and the site, and adds the headers that all responses have.

use std::sync::Arc;

use axum::{
    Router,
    body::{Bytes, HttpBody, to_bytes},
    extract::{Request, State},
    http::{HeaderValue, header, request::Parts},
    middleware,
    response::Response,
};

use super::{
    api,
    connection_limiter::Permit,
    extract::Caller,
    preview::Summary,
    site::{Embeddable, Site},
    state::AppState,
};
use crate::api_error::ApiError;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data: blob:; font-src 'self'; media-src 'self'; \
    connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";
/// Any site may frame the embedded board. In return, it can reach neither the API nor a worker.
const EMBED_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; worker-src 'none'; base-uri 'none'; form-action 'none'";
/// A script's policy applies only when it runs as a worker, which has no document to protect.
const WORKER_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

pub fn router(app: AppState, site: Site) -> Router {
    let (folder, services) = (app.folder.clone(), app.services.clone());
    let serve_site = async move |request: Parts| {
        site.respond(&request, |subject| async move { Summary::find(&services, subject).await })
            .await
    };
    let router = api::routes()
        .layer(middleware::map_response_with_state(app.clone(), count_large_response))
        .layer(middleware::map_response_with_state(app.clone(), finish_api_response))
        .fallback(serve_site)
        .layer(middleware::map_response(add_security_headers))
        .with_state(app);
    if &*folder == "/" {
        return router;
    }
    // A layer runs after its own router has chosen a route, so the path is changed in an outer one.
    Router::new()
        .fallback_service(router)
        .layer(middleware::map_request_with_state(folder, strip_folder))
}

/// A path outside the folder stays as it is, so that `/healthz` answers wherever the site lives.
async fn strip_folder(State(folder): State<Arc<str>>, mut request: Request) -> Request {
    let address = request.uri().path_and_query().map_or("", |address| address.as_str());
    if let Some(rest) = address.strip_prefix(folder.trim_end_matches('/'))
        && (rest.is_empty() || rest.starts_with(['/', '?']))
        && let Ok(inner) = format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse()
    {
        *request.uri_mut() = inner;
    }
    request
}

/// A response's body, which counts against the limit on transfers until its last byte is sent.
struct CountedBody {
    bytes: Bytes,
    _permit: Permit,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

async fn count_large_response(
    State(app): State<AppState>,
    caller: Caller,
    response: Response,
) -> Result<Response, ApiError> {
    let size = response.body().size_hint().lower();
    let Some(_permit) = app.admission.allow_transfer(caller.address, size)? else {
        return Ok(response);
    };
    let (head, body) = response.into_parts();
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| ApiError::Unavailable)?;
    Ok(Response::from_parts(head, Bytes::from_owner(CountedBody { bytes, _permit }).into()))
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
    // Each file gets only the policy that can apply to it, since the bytes add up in a first visit.
    let policy = match response.headers().get(header::CONTENT_TYPE).map(HeaderValue::as_bytes) {
        _ if response.extensions().get::<Embeddable>().is_some() => Some(EMBED_POLICY),
        Some(b"text/css; charset=utf-8" | b"application/wasm") => None,
        Some(b"text/javascript; charset=utf-8") => Some(WORKER_POLICY),
        _ => Some(CONTENT_SECURITY_POLICY),
    };
    if let Some(policy) = policy.map(HeaderValue::from_static) {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A game's address is all that a spectator needs, so other sites must not learn it.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
