//! Why a request is refused, with the HTTP status and the error code of each cause.

use axum::{
    Extension, Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use naname_rules::MoveError;

use crate::protocol::{ErrorBody, ErrorDetail};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    BadRequest(String),
    #[error("this needs a token: send `Authorization: Bearer TOKEN`")]
    NoToken,
    #[error("that token does not allow this")]
    WrongToken,
    #[error("pages of that origin may not open sockets here; the host may allow it with --origin")]
    WrongOrigin,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("there is no such tournament")]
    NoSuchTournament,
    #[error("the tournament has no such player")]
    NoSuchPlayer,
    #[error("there is no such copy: it was erased, or was not used for too long")]
    NoSuchCopy,
    #[error("the host has turned this off")]
    TurnedOff,
    #[error("the server has no room for more copies")]
    NoRoom,
    #[error("{message}")]
    Conflict { code: &'static str, message: String },
    #[error("there is no such route; /api/openapi.json lists them")]
    NoSuchRoute,
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("the body did not arrive in time")]
    TooSlow,
    #[error("both seats are taken")]
    GameFull,
    #[error("nobody has joined the game yet")]
    NotStarted,
    #[error("the game is over")]
    GameOver,
    #[error("the game is at ply {0}")]
    WrongPly(usize),
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("a move was taken back after this one was chosen")]
    TakenBack,
    #[error("the game has moved on since this action was chosen")]
    Outdated,
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("a body or a message may have {0} bytes at most")]
    TooLarge(usize),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("{message}")]
    Invalid { code: &'static str, message: String },
    #[error("{0}")]
    RateLimited(&'static str),
    #[error("the server has as many sockets as it can take; try again shortly")]
    ServerFull,
    #[error("the database cannot be used just now; send the same request again shortly")]
    Unavailable,
}

impl ApiError {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as S;
        match self {
            Self::BadRequest(_) => (S::BAD_REQUEST, "bad_request"),
            Self::NoToken => (S::UNAUTHORIZED, "no_token"),
            Self::WrongToken => (S::FORBIDDEN, "wrong_token"),
            Self::WrongOrigin => (S::FORBIDDEN, "wrong_origin"),
            Self::NoSuchGame => (S::NOT_FOUND, "no_such_game"),
            Self::NoSuchTournament => (S::NOT_FOUND, "no_such_tournament"),
            Self::NoSuchPlayer => (S::NOT_FOUND, "no_such_player"),
            Self::NoSuchCopy => (S::NOT_FOUND, "no_such_copy"),
            Self::TurnedOff => (S::FORBIDDEN, "turned_off"),
            Self::NoRoom => (S::INSUFFICIENT_STORAGE, "no_room"),
            Self::Conflict { code, .. } => (S::CONFLICT, code),
            Self::NoSuchRoute => (S::NOT_FOUND, "no_such_route"),
            Self::WrongMethod => (S::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::TooSlow => (S::REQUEST_TIMEOUT, "too_slow"),
            Self::GameFull => (S::CONFLICT, "game_full"),
            Self::NotStarted => (S::CONFLICT, "not_started"),
            Self::GameOver => (S::CONFLICT, "game_over"),
            Self::WrongPly(_) => (S::CONFLICT, "wrong_ply"),
            Self::NotYourTurn => (S::CONFLICT, "not_your_turn"),
            Self::TakenBack => (S::CONFLICT, "taken_back"),
            Self::Outdated => (S::CONFLICT, "outdated"),
            Self::NotAllowed(_) => (S::CONFLICT, "not_allowed"),
            Self::TooLarge(_) => (S::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Move(error) => (S::UNPROCESSABLE_ENTITY, error.code()),
            Self::Invalid { code, .. } => (S::UNPROCESSABLE_ENTITY, code),
            Self::RateLimited(_) => (S::TOO_MANY_REQUESTS, "rate_limited"),
            Self::ServerFull => (S::SERVICE_UNAVAILABLE, "server_full"),
            Self::Unavailable => (S::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }

    pub fn code(&self) -> &'static str {
        self.status_and_code().1
    }

    pub fn detail(&self) -> ErrorDetail {
        ErrorDetail { code: self.code(), message: self.to_string() }
    }

    pub fn conflict(code: &'static str, message: impl ToString) -> Self {
        Self::Conflict { code, message: message.to_string() }
    }

    pub fn invalid(code: &'static str, message: impl ToString) -> Self {
        Self::Invalid { code, message: message.to_string() }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status_and_code().0;
        let body = Json(ErrorBody { error: self.detail() });
        let mut response = (status, Extension(self.clone()), body).into_response();
        let (name, value) = match self {
            Self::NoToken => (header::WWW_AUTHENTICATE, "Bearer"),
            Self::RateLimited(_) | Self::ServerFull | Self::Unavailable => {
                (header::RETRY_AFTER, "1")
            }
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
