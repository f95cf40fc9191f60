//! How players get their seats: by creating a game, by joining one, or by being paired.

use std::{sync::Arc, time::Duration};

use super::{
    handle::{REQUEST_TIMEOUT, RoomRequest},
    service::GameService,
};
use crate::{
    api_error::ApiError,
    game::{Seat, Setup, Terms, check_name, pool_label},
    identity::{GameId, Seed, TokenHash},
    protocol::{Joined, NewGame, Pairing, Seated, Side, SideChoice},
    store::Now,
};

/// How many times a pairing is tried when other nodes win the race.
const MAX_ATTEMPTS: usize = 16;
/// How often to check whether the waiting player has reconnected.
const RECHECK_INTERVAL: Duration = Duration::from_millis(200);

impl GameService {
    /// The same seed gives the same game and seat again.
    pub async fn create(&self, request: NewGame, seed: Seed) -> Result<Seated, ApiError> {
        let mut setup = setup(request, seed)?;
        let (id, side) = (seed.game_id(), setup.side);
        let now = self.set_dates(&mut setup).await?;
        self.context.create_game(id, setup, now).await?;
        Ok(Seated { id, side, token: seed.token() })
    }

    pub async fn join(
        self: &Arc<Self>,
        id: GameId,
        name: Option<String>,
        seed: Seed,
    ) -> Result<Joined, ApiError> {
        let seat = seat(name, seed)?;
        let side = self.room(id).call(|reply| RoomRequest::Join(seat, reply)).await?;
        Ok(Joined { side, token: seed.token() })
    }

    /// Joins the game that waits for this variant and clock, or else creates it. The unique index
    /// on labels ensures that only one such game waits.
    pub async fn pair(self: &Arc<Self>, request: Pairing, seed: Seed) -> Result<Seated, ApiError> {
        let Pairing { variant, clock, days, name } = request;
        let request = NewGame { variant, clock, days, name, ..NewGame::default() };
        let setup = Setup { paired: true, strangers: true, ..setup(request, seed)? };
        retry(|| self.try_pair(setup.clone(), seed)).await
    }

    /// Joins an open challenge, unless its host has left.
    pub async fn accept(
        self: &Arc<Self>,
        id: GameId,
        name: Option<String>,
        seed: Seed,
    ) -> Result<Seated, ApiError> {
        let (seat, room) = (seat(name, seed)?, self.room(id));
        let side = retry(|| room.call(|reply| RoomRequest::Pair(seat.clone(), reply))).await?;
        Ok(Seated { id, side, token: seed.token() })
    }

    /// Returns `None` if the waiting player has just disconnected, and may only be reloading the
    /// page.
    async fn try_pair(
        self: &Arc<Self>,
        mut setup: Setup,
        seed: Seed,
    ) -> Result<Option<Seated>, ApiError> {
        let seated = |id, side| Ok(Some(Seated { id, side, token: seed.token() }));
        let lock = tokio::time::timeout(REQUEST_TIMEOUT, self.pairing.lock()).await;
        let _guard = lock.map_err(|_| ApiError::Unavailable)?;
        for _ in 0..MAX_ATTEMPTS {
            // A repeated request gets the seat that it was given before, as guest or as host.
            let hash = setup.host.hash.clone();
            let joined_before = self.store().find_by_label(hash.as_str().into()).await?;
            let earlier = joined_before.unwrap_or(seed.game_id());
            match self.room(earlier).call(|reply| RoomRequest::SideOf(hash, reply)).await {
                Err(ApiError::NoSuchGame) => {}
                side => return seated(earlier, side?),
            }
            if let Some(id) = self.store().find_by_label(pool_label(&setup)).await? {
                let seat = setup.host.clone();
                match self.room(id).call(|reply| RoomRequest::Pair(seat, reply)).await {
                    Err(ApiError::GameFull | ApiError::GameOver) => {}
                    side => return side?.map_or(Ok(None), |side| seated(id, side)),
                }
            } else {
                let now = self.set_dates(&mut setup).await?;
                if self.context.create_game(seed.game_id(), setup.clone(), now).await? {
                    return seated(seed.game_id(), setup.side);
                }
            }
        }
        Err(ApiError::Unavailable)
    }

    async fn set_dates(&self, setup: &mut Setup) -> Result<Now, ApiError> {
        let now = self.store().now().await?;
        (setup.created, setup.expiry) = (now.wall, now.wall + self.expire_after);
        Ok(now)
    }
}

/// Repeats an attempt for as long as it waits for a player to reconnect.
async fn retry<T, Attempt: Future<Output = Result<Option<T>, ApiError>>>(
    attempt: impl Fn() -> Attempt,
) -> Result<T, ApiError> {
    let deadline = tokio::time::Instant::now() + REQUEST_TIMEOUT;
    while tokio::time::Instant::now() < deadline {
        if let Some(result) = attempt().await? {
            return Ok(result);
        }
        tokio::time::sleep(RECHECK_INTERVAL).await;
    }
    Err(ApiError::Unavailable)
}

/// Checks a request. The dates are left to fill in.
fn setup(request: NewGame, seed: Seed) -> Result<Setup, ApiError> {
    let terms = Terms::check(request.variant.as_deref(), request.clock, request.days)?;
    let fen = request.fen.map(|fen| terms.check_fen(&fen)).transpose()?;
    let side = match request.side {
        Some(SideChoice::White) => Side::White,
        Some(SideChoice::Black) => Side::Black,
        Some(SideChoice::Random) | None => Side::BOTH[usize::from(seed.coin_flip())],
    };
    Ok(Setup { fen, ..terms.setup(side, seat(request.name, seed)?) })
}

fn seat(name: Option<String>, seed: Seed) -> Result<Seat, ApiError> {
    Ok(Seat { hash: TokenHash::of(&seed.token()), name: check_name(name.as_deref())? })
}
