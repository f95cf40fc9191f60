//! The routes by which a browser asks for notifications, and ends them.

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, header},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    admission::Limit,
    extract::{Body, Caller},
    state::AppState,
};
use crate::{
    api_error::ApiError,
    identity::{GameId, TokenHash, TournamentId},
    live::RoomRequest,
    protocol::{ErrorBody, NewSubscription, Unsubscription},
    push::Subscription,
};

/// For a subscription that names no site. Browsers always do.
const NO_CONTACT: &str = "mailto:naname@localhost";

pub fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(subscribe_to_game))
        .routes(routes!(subscribe_to_tournament))
        .routes(routes!(unsubscribe))
}

/// Ask to be notified of a seat's game, and of its rematches
#[utoipa::path(
    post, path = "/api/games/{id}/push", request_body = NewSubscription,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 204, description = "The subscription is stored"),
        (status = "default", description = "400, 401, 403, 404, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn subscribe_to_game(
    State(app): State<AppState>,
    id: GameId,
    seat: TokenHash,
    caller: Caller,
    headers: HeaderMap,
    Body(request): Body<NewSubscription>,
) -> Result<StatusCode, ApiError> {
    let subscription = check(&app, &caller, &headers, request)?;
    app.games.room(id).call(|reply| RoomRequest::SideOf(seat.clone(), reply)).await?;
    app.push.subscribe(&seat, &subscription).await.map(|()| StatusCode::NO_CONTENT)
}

/// Ask to be notified of a player's games in a tournament
#[utoipa::path(
    post, path = "/api/tournaments/{id}/push", request_body = NewSubscription,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 204, description = "The subscription is stored"),
        (status = "default", description = "400, 401, 403, 404, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn subscribe_to_tournament(
    State(app): State<AppState>,
    id: TournamentId,
    player: TokenHash,
    caller: Caller,
    headers: HeaderMap,
    Body(request): Body<NewSubscription>,
) -> Result<StatusCode, ApiError> {
    let subscription = check(&app, &caller, &headers, request)?;
    app.tournaments.place(id, &player).await?;
    app.push.subscribe(&player, &subscription).await.map(|()| StatusCode::NO_CONTENT)
}

/// End every subscription of one browser
#[utoipa::path(
    delete, path = "/api/push", request_body = Unsubscription,
    responses(
        (status = 204, description = "None is left"),
        (status = "default", description = "400, 413, 429 or 503", body = ErrorBody),
    )
)]
async fn unsubscribe(
    State(app): State<AppState>,
    caller: Caller,
    Body(request): Body<Unsubscription>,
) -> Result<StatusCode, ApiError> {
    app.admission.allow(Limit::Subscriptions, caller.address)?;
    app.push.unsubscribe(&request.endpoint).await.map(|()| StatusCode::NO_CONTENT)
}

fn check(
    app: &AppState,
    caller: &Caller,
    headers: &HeaderMap,
    request: NewSubscription,
) -> Result<Subscription, ApiError> {
    app.admission.allow(Limit::Subscriptions, caller.address)?;
    let origin = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
    let contact = origin
        .filter(|it| it.starts_with("https://") && app.admission.check_origin(headers).is_ok());
    Subscription::check(request, contact.unwrap_or(NO_CONTACT).to_owned())
}
