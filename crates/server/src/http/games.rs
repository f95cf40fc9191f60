//! The routes of games.

use axum::{Json, extract::State, http::StatusCode};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    admission::Limit,
    extract::{Body, Caller},
    game_socket, seat_cookie,
    state::AppState,
};
use crate::{
    api_error::ApiError,
    identity::{GameId, TokenHash},
    protocol::{
        Action, Challenges, ErrorBody, GameView, Join, Joined, MoveRequest, NewGame, Pairing,
        Seated,
    },
};

pub fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(create))
        .routes(routes!(game))
        .routes(routes!(join))
        .routes(routes!(play))
        .routes(routes!(act))
        .routes(routes!(pdn))
        .routes(routes!(game_socket::open))
        .routes(routes!(pair))
        .routes(routes!(challenges))
        .routes(routes!(accept))
        .routes(routes!(seat_cookie::get_seats, seat_cookie::put_seats))
}

/// Create a game, and take a seat in it
#[utoipa::path(
    post, path = "/api/games", request_body = Option<NewGame>,
    params(("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same seat")),
    responses(
        (status = 201, description = "The seat", body = Seated),
        (status = "default", description = "400, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn create(
    State(app): State<AppState>,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Seated>), ApiError> {
    app.admission.allow(Limit::Games, caller.address)?;
    let seed = caller.seed(&app, "create", &request)?;
    Ok((StatusCode::CREATED, Json(app.games.create(request, seed).await?)))
}

/// Play anyone: join a visitor who waits for the same variant and clock, or else wait for one
#[utoipa::path(
    post, path = "/api/pairings", request_body = Option<Pairing>,
    params(("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same seat")),
    responses(
        (status = 200, description = "The seat. Keep a socket open on it while the game waits", body = Seated),
        (status = "default", description = "400, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn pair(
    State(app): State<AppState>,
    caller: Caller,
    Body(request): Body<Pairing>,
) -> Result<Json<Seated>, ApiError> {
    app.admission.allow(Limit::Games, caller.address)?;
    let seed = caller.seed(&app, "pair", &request)?;
    app.games.pair(request, seed).await.map(Json)
}

/// List the games that wait for anyone to join
#[utoipa::path(
    get, path = "/api/challenges",
    responses(
        (status = 200, description = "The latest first", body = Challenges),
        (status = "default", description = "503", body = ErrorBody),
    )
)]
async fn challenges(State(app): State<AppState>) -> Result<Json<Challenges>, ApiError> {
    app.games.challenges().await.map(Json)
}

/// Accept an open challenge
#[utoipa::path(
    post, path = "/api/challenges/{id}", request_body = Option<Join>,
    params(
        ("id" = String, Path),
        ("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same seat"),
    ),
    responses(
        (status = 200, description = "The seat", body = Seated),
        (status = 409, description = "Somebody else was first, or the challenger has left", body = ErrorBody),
        (status = "default", description = "400, 404, 413, 422 or 503", body = ErrorBody),
    )
)]
async fn accept(
    State(app): State<AppState>,
    id: GameId,
    caller: Caller,
    Body(request): Body<Join>,
) -> Result<Json<Seated>, ApiError> {
    // The same seed as for joining, so that either route recovers a seat whose response was lost.
    let seed = caller.seed(&app, "join", &id)?;
    app.games.accept(id, request.name, seed).await.map(Json)
}

/// Take the free seat
#[utoipa::path(
    post, path = "/api/games/{id}/join", request_body = Option<Join>,
    params(
        ("id" = String, Path),
        ("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same seat"),
    ),
    responses(
        (status = 200, description = "The seat", body = Joined),
        (status = 409, description = "Both seats are taken, or the game is over", body = ErrorBody),
        (status = "default", description = "400, 404, 413, 422 or 503", body = ErrorBody),
    )
)]
async fn join(
    State(app): State<AppState>,
    id: GameId,
    caller: Caller,
    Body(request): Body<Join>,
) -> Result<Json<Joined>, ApiError> {
    let seed = caller.seed(&app, "join", &id)?;
    app.games.join(id, request.name, seed).await.map(Json)
}

/// Get a game
#[utoipa::path(
    get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The game", body = GameView),
        (status = "default", description = "404 or 503", body = ErrorBody),
    )
)]
async fn game(State(app): State<AppState>, id: GameId) -> Result<Json<GameView>, ApiError> {
    app.games.view(id).await.map(Json)
}

/// Play a move
#[utoipa::path(
    post, path = "/api/games/{id}/moves", request_body = MoveRequest,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 200, description = "The game, once the move is stored. A repeat gets this too", body = GameView),
        (status = 409, description = "Another ply, the other side's turn, or a game not in play", body = ErrorBody),
        (status = 422, description = "An illegal move", body = ErrorBody),
        (status = "default", description = "400, 401, 403, 404, 413 or 503", body = ErrorBody),
    )
)]
async fn play(
    State(app): State<AppState>,
    id: GameId,
    seat: TokenHash,
    Body(request): Body<MoveRequest>,
) -> Result<Json<GameView>, ApiError> {
    app.games.act(id, seat, Action::Move(request)).await.map(Json)
}

/// Resign, abort, claim the win, make or answer an offer, or say a phrase
#[utoipa::path(
    post, path = "/api/games/{id}/actions", request_body = Action,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 200, description = "The game, once the action is stored", body = GameView),
        (status = 409, description = "The game does not allow that now", body = ErrorBody),
        (status = "default", description = "400, 401, 403, 404, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn act(
    State(app): State<AppState>,
    id: GameId,
    seat: TokenHash,
    caller: Caller,
    Body(action): Body<Action>,
) -> Result<Json<GameView>, ApiError> {
    app.admission.allow_action(caller.address, &action)?;
    app.games.act(id, seat, action).await.map(Json)
}

/// Get a game as PDN
#[utoipa::path(
    get, path = "/api/games/{id}/pdn", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The game", body = String, content_type = "text/plain"),
        (status = "default", description = "404 or 503", body = ErrorBody),
    )
)]
async fn pdn(State(app): State<AppState>, id: GameId) -> Result<String, ApiError> {
    app.games.pdn(id).await
}
