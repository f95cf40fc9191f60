//! How players get their seats: by creating a game, by joining one, or by being paired.

use std::{sync::Arc, time::Duration};

use naname_rules::{Game, Position, Variant};

use super::{
    handle::{REQUEST_TIMEOUT, RoomRequest},
    service::GameService,
};
use crate::{
    api_error::ApiError,
    game::{Seat, Setup, clean_name, pool_label},
    identity::{GameId, Seed, TokenHash},
    protocol::{Joined, NewGame, Pairing, Seated, Side, SideChoice, TimeControl},
    store::Now,
};

const MAX_NAME_CHARS: usize = 40;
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
        let Pairing { variant, clock, name } = request;
        let request = NewGame { variant, clock, name, ..NewGame::default() };
        let setup = Setup { paired: true, strangers: true, ..setup(request, seed)? };
        let deadline = tokio::time::Instant::now() + REQUEST_TIMEOUT;
        while tokio::time::Instant::now() < deadline {
            if let Some(seated) = self.try_pair(setup.clone(), seed).await? {
                return Ok(seated);
            }
            tokio::time::sleep(RECHECK_INTERVAL).await;
        }
        Err(ApiError::Unavailable)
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
            if let Some(id) =
                self.store().find_by_label(pool_label(setup.variant, setup.clock)).await?
            {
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

/// Checks a request. The dates are left to fill in.
fn setup(request: NewGame, seed: Seed) -> Result<Setup, ApiError> {
    let variant = request.variant.map_or(Ok(Variant::default()), |name| name.parse());
    let variant = variant.map_err(|error| ApiError::invalid("unknown_variant", error))?;
    Ok(Setup {
        variant,
        fen: request.fen.map(|fen| check_fen(variant, &fen)).transpose()?,
        clock: request.clock.map(check_clock).transpose()?,
        created: 0,
        expiry: 0,
        paired: false,
        strangers: false,
        side: match request.side {
            Some(SideChoice::White) => Side::White,
            Some(SideChoice::Black) => Side::Black,
            Some(SideChoice::Random) | None => Side::BOTH[usize::from(seed.coin_flip())],
        },
        host: seat(request.name, seed)?,
        guest: None,
    })
}

fn check_fen(variant: Variant, fen: &str) -> Result<String, ApiError> {
    let refuse = |why: String| ApiError::invalid("bad_fen", why);
    let position = Position::from_fen(variant, fen).map_err(|error| refuse(error.to_string()))?;
    if let Some(outcome) = Game::new(position).outcome() {
        Err(refuse(format!("the game is over in that position: {outcome}")))
    } else if position.pieces(!position.turn()).is_empty() {
        Err(refuse(format!("{} has no pieces in that position", !position.turn())))
    } else {
        Ok(position.fen())
    }
}

fn check_clock(clock: TimeControl) -> Result<TimeControl, ApiError> {
    if (1..=86_400).contains(&clock.base) && clock.increment <= 3600 {
        return Ok(clock);
    }
    let why = "a clock's base is 1 to 86400 seconds, and its increment 0 to 3600";
    Err(ApiError::invalid("bad_clock", why))
}

fn seat(name: Option<String>, seed: Seed) -> Result<Seat, ApiError> {
    let name = name.as_deref().and_then(clean_name);
    if name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_CHARS) {
        let why = format!("a name may have {MAX_NAME_CHARS} characters at most");
        return Err(ApiError::invalid("bad_name", why));
    }
    Ok(Seat { hash: TokenHash::of(&seed.token()), name })
}
