//! How players get their seats: by creating a game, by joining one, or by being paired.

use std::{sync::Arc, time::Duration};

use naname_rules::{Game, Position, Variant};

use super::{Games, Request};
use crate::{
    game::{Seat, Setup, clean_name, pool_label},
    identity::{GameId, Seed, TokenHash},
    problem::Problem,
    protocol::{Joined, NewGame, Pairing, Seated, Side, SideChoice, TimeControl},
    store::Now,
};

const LONGEST_NAME: usize = 40;
/// How often a pairing may lose a race with other nodes.
const ATTEMPTS: usize = 16;
/// How often a visitor looks whether the one who was waiting has come back.
const RECHECK: Duration = Duration::from_millis(200);

impl Games {
    /// The same seed gives the same game and seat again.
    pub async fn create(&self, request: NewGame, seed: Seed) -> Result<Seated, Problem> {
        let mut setup = setup(request, seed)?;
        let (id, side) = (seed.game_id(), setup.side);
        let now = self.date(&mut setup).await?;
        self.found(id, setup, now).await?;
        Ok(Seated { id, side, token: seed.token() })
    }

    pub async fn join(
        self: &Arc<Self>,
        id: GameId,
        name: Option<String>,
        seed: Seed,
    ) -> Result<Joined, Problem> {
        let seat = seat(name, seed)?;
        let side = self.door(id).ask(|reply| Request::Join(seat, reply)).await?;
        Ok(Joined { side, token: seed.token() })
    }

    /// Joins the game that waits for this variant and clock, or else becomes it. The database's
    /// unique labels see to it that two never wait for the same.
    pub async fn pair(self: &Arc<Self>, request: Pairing, seed: Seed) -> Result<Seated, Problem> {
        let Pairing { variant, clock, name } = request;
        let request = NewGame { variant, clock, name, ..NewGame::default() };
        let setup = Setup { paired: true, strangers: true, ..setup(request, seed)? };
        let deadline = tokio::time::Instant::now() + super::PATIENCE;
        while tokio::time::Instant::now() < deadline {
            if let Some(seated) = self.try_pair(setup.clone(), seed).await? {
                return Ok(seated);
            }
            tokio::time::sleep(RECHECK).await;
        }
        Err(Problem::Unavailable)
    }

    /// Gives nothing while the visitor who waits has just left, and may only be reloading.
    async fn try_pair(
        self: &Arc<Self>,
        mut setup: Setup,
        seed: Seed,
    ) -> Result<Option<Seated>, Problem> {
        let seated = |id, side| Ok(Some(Seated { id, side, token: seed.token() }));
        let turn = tokio::time::timeout(super::PATIENCE, self.pairing.lock()).await;
        let _turn = turn.map_err(|_| Problem::Unavailable)?;
        for _ in 0..ATTEMPTS {
            let hash = setup.host.hash.clone();
            let joined_before = self.store.labelled(hash.as_str().into()).await?;
            let earlier = joined_before.unwrap_or(seed.game_id());
            match self.door(earlier).ask(|reply| Request::Identify(hash, reply)).await {
                Err(Problem::NoSuchGame) => {}
                side => return seated(earlier, side?),
            }
            if let Some(id) = self.store.labelled(pool_label(setup.variant, setup.clock)).await? {
                let seat = setup.host.clone();
                match self.door(id).ask(|reply| Request::Pair(seat, reply)).await {
                    Err(Problem::GameFull | Problem::GameOver) => {}
                    side => return side?.map_or(Ok(None), |side| seated(id, side)),
                }
            } else {
                let now = self.date(&mut setup).await?;
                if self.found(seed.game_id(), setup.clone(), now).await? {
                    return seated(seed.game_id(), setup.side);
                }
            }
        }
        Err(Problem::Unavailable)
    }

    async fn date(&self, setup: &mut Setup) -> Result<Now, Problem> {
        let now = self.store.now().await?;
        (setup.created, setup.expiry) = (now.wall, now.wall + self.expire_after);
        Ok(now)
    }
}

/// Checks a request. The dates are left to fill in.
fn setup(request: NewGame, seed: Seed) -> Result<Setup, Problem> {
    let variant = request.variant.map_or(Ok(Variant::default()), |name| name.parse());
    let variant = variant.map_err(|error| Problem::invalid("unknown_variant", error))?;
    Ok(Setup {
        variant,
        fen: request.fen.map(|fen| playable_fen(variant, &fen)).transpose()?,
        clock: request.clock.map(sensible_clock).transpose()?,
        created: 0,
        expiry: 0,
        paired: false,
        strangers: false,
        side: match request.side {
            Some(SideChoice::White) => Side::White,
            Some(SideChoice::Black) => Side::Black,
            Some(SideChoice::Random) | None => Side::BOTH[usize::from(seed.coin())],
        },
        host: seat(request.name, seed)?,
        guest: None,
    })
}

fn playable_fen(variant: Variant, fen: &str) -> Result<String, Problem> {
    let refuse = |why: String| Problem::invalid("bad_fen", why);
    let position = Position::from_fen(variant, fen).map_err(|error| refuse(error.to_string()))?;
    if let Some(outcome) = Game::new(position).outcome() {
        Err(refuse(format!("the game is over in that position: {outcome}")))
    } else if position.pieces(!position.turn()).is_empty() {
        Err(refuse(format!("{} has no pieces in that position", !position.turn())))
    } else {
        Ok(position.fen())
    }
}

fn sensible_clock(clock: TimeControl) -> Result<TimeControl, Problem> {
    if (1..=86_400).contains(&clock.base) && clock.increment <= 3600 {
        return Ok(clock);
    }
    let why = "a clock's base is 1 to 86400 seconds, and its increment 0 to 3600";
    Err(Problem::invalid("bad_clock", why))
}

fn seat(name: Option<String>, seed: Seed) -> Result<Seat, Problem> {
    let name = name.as_deref().and_then(clean_name);
    if name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
        let why = format!("a name may have {LONGEST_NAME} characters at most");
        return Err(Problem::invalid("bad_name", why));
    }
    Ok(Seat { hash: TokenHash::of(&seed.token()), name })
}
