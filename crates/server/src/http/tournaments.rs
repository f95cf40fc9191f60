//! The routes of tournaments.

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    admission::Limit,
    extract::{Body, Caller},
    state::AppState,
    tournament_socket,
};
use crate::{
    api_error::ApiError,
    identity::{TokenHash, TournamentId},
    protocol::{
        Entered, ErrorBody, NewPlayer, NewRound, NewTournament, Place, PlayerNumber, Token,
        TournamentAction, TournamentCreated, TournamentView,
    },
};

pub fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(create_tournament))
        .routes(routes!(tournament))
        .routes(routes!(enter))
        .routes(routes!(replace_token))
        .routes(routes!(start_round))
        .routes(routes!(act_on_tournament))
        .routes(routes!(place))
        .routes(routes!(tournament_pdn))
        .routes(routes!(tournament_socket::open))
}

/// Create a tournament, and become its organiser
#[utoipa::path(
    post, path = "/api/tournaments", request_body = NewTournament,
    params(("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same tournament")),
    responses(
        (status = 201, description = "Its id, and the organiser's token", body = TournamentCreated),
        (status = "default", description = "400, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn create_tournament(
    State(app): State<AppState>,
    caller: Caller,
    Body(request): Body<NewTournament>,
) -> Result<(StatusCode, Json<TournamentCreated>), ApiError> {
    app.admission.allow(Limit::Tournaments, caller.address)?;
    let seed = caller.seed(&app, "create tournament", &request)?;
    Ok((StatusCode::CREATED, Json(app.tournaments.create(request, seed).await?)))
}

/// Get a tournament
#[utoipa::path(
    get, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The tournament", body = TournamentView),
        (status = "default", description = "404 or 503", body = ErrorBody),
    )
)]
async fn tournament(
    State(app): State<AppState>,
    id: TournamentId,
) -> Result<Json<TournamentView>, ApiError> {
    app.tournaments.view(id).await.map(Json)
}

/// Join a tournament
#[utoipa::path(
    post, path = "/api/tournaments/{id}/players", request_body = NewPlayer,
    params(
        ("id" = String, Path),
        ("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same player"),
    ),
    responses(
        (status = 201, description = "The player, and their token", body = Entered),
        (status = 409, description = "Entry is closed, or the tournament is full or over", body = ErrorBody),
        (status = "default", description = "400, 404, 413, 422, 429 or 503", body = ErrorBody),
    )
)]
async fn enter(
    State(app): State<AppState>,
    id: TournamentId,
    caller: Caller,
    Body(NewPlayer { name }): Body<NewPlayer>,
) -> Result<(StatusCode, Json<Entered>), ApiError> {
    app.admission.allow(Limit::Entries, caller.address)?;
    let seed = caller.seed(&app, "enter", &(id, &name))?;
    Ok((StatusCode::CREATED, Json(app.tournaments.join(id, name, seed).await?)))
}

/// As the organiser, give a player a new token. Their old one stops working, also in a game in progress
#[utoipa::path(
    post, path = "/api/tournaments/{id}/players/{player}/token", security(("seat" = [])),
    params(
        ("id" = String, Path), ("player" = usize, Path),
        ("Idempotency-Key" = Option<String>, Header, description = "Random text; a repeat gets the same token"),
    ),
    responses(
        (status = 200, description = "The new token", body = Token),
        (status = "default", description = "401, 403, 404, 409 or 503", body = ErrorBody),
    )
)]
async fn replace_token(
    State(app): State<AppState>,
    path: Result<Path<(TournamentId, PlayerNumber)>, PathRejection>,
    organiser: TokenHash,
    caller: Caller,
) -> Result<Json<Token>, ApiError> {
    let Path((id, player)) = path.map_err(|_| ApiError::NoSuchPlayer)?;
    let seed = caller.seed(&app, "replace token", &(id, player))?;
    app.tournaments.replace_token(id, organiser, player, seed).await.map(Json)
}

/// As the organiser, start a round
#[utoipa::path(
    post, path = "/api/tournaments/{id}/rounds", request_body = NewRound,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 200, description = "The tournament, once the round's games exist. A repeat gets this too", body = TournamentView),
        (status = 409, description = "An earlier round is being played, or this one cannot be paired", body = ErrorBody),
        (status = "default", description = "400, 401, 403, 404, 413, 422 or 503", body = ErrorBody),
    )
)]
async fn start_round(
    State(app): State<AppState>,
    id: TournamentId,
    organiser: TokenHash,
    Body(NewRound { round }): Body<NewRound>,
) -> Result<Json<TournamentView>, ApiError> {
    app.tournaments.start_round(id, organiser, round).await.map(Json)
}

/// As the organiser, change a pairing, a result, a player or a setting. As a player, pause or resume
#[utoipa::path(
    post, path = "/api/tournaments/{id}/actions", request_body = TournamentAction,
    params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 200, description = "The tournament, once the action is stored", body = TournamentView),
        (status = 409, description = "The tournament does not allow that now", body = ErrorBody),
        (status = "default", description = "400, 401, 403, 404, 413, 422 or 503", body = ErrorBody),
    )
)]
async fn act_on_tournament(
    State(app): State<AppState>,
    id: TournamentId,
    caller: TokenHash,
    Body(action): Body<TournamentAction>,
) -> Result<Json<TournamentView>, ApiError> {
    app.tournaments.act(id, caller, action).await.map(Json)
}

/// Find whose a token is, and the game that they are in
#[utoipa::path(
    get, path = "/api/tournaments/{id}/place", params(("id" = String, Path)), security(("seat" = [])),
    responses(
        (status = 200, description = "The token's place", body = Place),
        (status = "default", description = "401, 403, 404 or 503", body = ErrorBody),
    )
)]
async fn place(
    State(app): State<AppState>,
    id: TournamentId,
    caller: TokenHash,
) -> Result<Json<Place>, ApiError> {
    app.tournaments.place(id, &caller).await.map(Json)
}

/// Get every game of a tournament as PDN
#[utoipa::path(
    get, path = "/api/tournaments/{id}/pdn", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The games", body = String, content_type = "text/plain"),
        (status = "default", description = "404 or 503", body = ErrorBody),
    )
)]
async fn tournament_pdn(State(app): State<AppState>, id: TournamentId) -> Result<String, ApiError> {
    app.tournaments.pdn(id).await
}
