//! Link previews that depend on a game, a tournament or a query. The server finds the first two
//! and limits the work; the site's [`Previews`] writes the words and draws the picture.

use std::{sync::Arc, time::Duration};

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use naname_rules::{Color, Position, Variant};
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use super::site::File;
use crate::{
    identity::TournamentId,
    protocol::{GameView, Player, Status, TournamentSummary},
    services::Services,
};

/// The path of the picture of a position, within the site.
pub const BOARD_PICTURE: &str = "previews/board.png";

/// Players load these pages too, so a slow database must not hold it up for long.
const READ_TIMEOUT: Duration = Duration::from_secs(1);
/// More requests for pictures than this at once are refused.
const MAX_PENDING_PICTURES: usize = 64;

/// What a site says and shows of a link.
pub trait Previews: Send + Sync {
    /// The page `html`, from the file `path`, with a preview of what `query` names, if anything.
    fn page(&self, path: &str, html: &str, query: &str) -> Option<String>;

    /// The page `html` of a game or a tournament, from the file `path`, with a preview of it.
    fn live_page(&self, path: &str, html: &str, query: &str, summary: &Summary) -> Option<String>;

    /// A PNG file of the position in `query`, or why there is none.
    fn board_picture(&self, query: &str) -> Result<Vec<u8>, String>;
}

/// What an address names, by its id.
pub(crate) enum Subject {
    Game(String),
    Tournament(String),
}

/// What a preview may tell of a game or a tournament.
pub enum Summary {
    /// An online game.
    Game(GameSummary),
    /// A tournament.
    Tournament {
        /// Its id.
        id: String,
        /// Its name.
        name: String,
        /// Its rules.
        variant: Variant,
        /// Whether players can still join.
        entry_open: bool,
    },
}

impl Summary {
    /// Reads the subject as a spectator does.
    pub(super) async fn find(services: &Services, subject: Subject) -> Option<Self> {
        let finding = async {
            match subject {
                Subject::Game(id) => {
                    GameSummary::of(services.games.view(id.parse().ok()?).await.ok()?)
                        .map(Self::Game)
                }
                Subject::Tournament(id) => {
                    let view = services.tournaments.view(TournamentId(id.parse().ok()?)).await;
                    let TournamentSummary { name, variant, entry_open, .. } = view.ok()?.summary;
                    Some(Self::Tournament { id, name, variant, entry_open })
                }
            }
        };
        timeout(READ_TIMEOUT, finding).await.ok()?
    }
}

/// What a preview may tell of an online game. Any spectator sees as much.
pub struct GameSummary {
    /// The game's id.
    pub id: String,
    /// The position now.
    pub position: Position,
    /// How far the game has come.
    pub stage: Stage,
    /// White's nickname.
    pub white: Option<String>,
    /// Black's nickname.
    pub black: Option<String>,
    /// The seconds that each side starts with, and those added after each move.
    pub clock: Option<(u32, u32)>,
    /// The days allowed for each move.
    pub days: Option<u32>,
}

/// How far an online game has come.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The seat of this side is free.
    Waiting(Color),
    /// Both seats are taken.
    Playing,
    /// With this winner, or drawn.
    Finished(Option<Color>),
    /// It was called off, or nobody joined in time.
    Aborted,
}

impl GameSummary {
    fn of(view: GameView) -> Option<Self> {
        let stage = match view.status {
            Status::Waiting if view.white.is_none() => Stage::Waiting(Color::White),
            Status::Waiting => Stage::Waiting(Color::Black),
            Status::Playing => Stage::Playing,
            Status::White => Stage::Finished(Some(Color::White)),
            Status::Black => Stage::Finished(Some(Color::Black)),
            Status::Draw => Stage::Finished(None),
            Status::Aborted => Stage::Aborted,
        };
        let name = |player: Option<Player>| player?.name;
        Some(Self {
            id: view.id.as_str().to_owned(),
            position: Position::from_fen(view.variant, &view.fen).ok()?,
            stage,
            white: name(view.white),
            black: name(view.black),
            clock: view.clock.map(|clock| (clock.base, clock.increment)),
            days: view.days,
        })
    }
}

/// Draws one picture at a time, off the threads that serve games.
pub(super) struct PictureQueue {
    places: Semaphore,
    turn: Arc<Semaphore>,
}

impl PictureQueue {
    pub fn new() -> Self {
        Self { places: Semaphore::new(MAX_PENDING_PICTURES), turn: Arc::new(Semaphore::new(1)) }
    }

    pub async fn respond(
        &self,
        previews: Arc<dyn Previews>,
        query: String,
        request: &HeaderMap,
    ) -> Response {
        match self.run(move || previews.board_picture(&query).map(File::computed)).await {
            Some(Ok(file)) => file.respond(BOARD_PICTURE, None, StatusCode::OK, request),
            Some(Err(cause)) => (StatusCode::BAD_REQUEST, format!("{cause}\n")).into_response(),
            None => {
                let retry = [(header::RETRY_AFTER, "1")];
                (StatusCode::SERVICE_UNAVAILABLE, retry, "Too many pictures are being drawn.\n")
                    .into_response()
            }
        }
    }

    /// Returns `None` if the queue is full.
    async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let _place = self.places.try_acquire().ok()?;
        let turn = self.turn.clone().acquire_owned().await.ok()?;
        // The job keeps the turn, since it runs on even if its client goes away.
        spawn_blocking(move || (job(), turn).0).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_then_recovers() {
        let queue = Arc::new(PictureQueue::new());
        let busy = queue.turn.clone().acquire_owned().await.unwrap();
        let mut waiting = JoinSet::new();
        for _ in 0..MAX_PENDING_PICTURES {
            let queue = queue.clone();
            waiting.spawn(async move { queue.run(|| 1).await });
        }
        while queue.places.available_permits() > 0 {
            yield_now().await;
        }
        assert_eq!(queue.run(|| 1).await, None);
        drop(busy);
        assert_eq!(waiting.join_all().await, [Some(1); MAX_PENDING_PICTURES]);
        assert_eq!(queue.run(|| 1).await, Some(1));
    }
}
