//! The ids of games and tournaments, and secret tokens.

use std::{fmt, io, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// Letters and digits, without those that look alike.
const ALPHABET: &[u8; 58] = b"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// Twelve characters, and so 70 bits: too many to guess.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId([u8; 12]);

#[derive(Debug, thiserror::Error)]
#[error("not a game id")]
pub struct InvalidGameId;

impl GameId {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for GameId {
    type Err = InvalidGameId;

    fn from_str(text: &str) -> Result<Self, InvalidGameId> {
        let bytes: [u8; 12] = text.as_bytes().try_into().map_err(|_| InvalidGameId)?;
        bytes.iter().all(u8::is_ascii_alphanumeric).then_some(Self(bytes)).ok_or(InvalidGameId)
    }
}

impl TryFrom<String> for GameId {
    type Error = InvalidGameId;

    fn try_from(text: String) -> Result<Self, InvalidGameId> {
        text.parse()
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// It has the form of a game's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub GameId);

impl TournamentId {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

/// The hash of a token, which is all that is stored of it. Tokens are random, so a fast hash
/// is enough, and comparing hashes needs no constant-time code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(Box<str>);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The source of a request's random values: game id, token and side. A repeat with the same
/// `Idempotency-Key` has the same seed, and so gets the same values.
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn random() -> io::Result<Self> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(bytes))
    }

    pub fn from_secret(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    /// Derives a seed for one purpose, by HMAC. The result reveals nothing about this seed.
    pub fn derive(&self, purpose: impl AsRef<[u8]>) -> Self {
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.0);
        Self(Hmac::<Sha256>::new(&key.into()).chain_update(purpose).finalize().into_bytes().into())
    }

    pub fn game_id(&self) -> GameId {
        let bytes = self.derive("id").0;
        let mut number = bytes.iter().take(16).fold(0, |sum, &byte| sum << 8 | u128::from(byte));
        GameId(std::array::from_fn(|_| {
            let digit = number % 58;
            number /= 58;
            ALPHABET[digit as usize]
        }))
    }

    /// 160 bits, as text.
    pub fn token(&self) -> String {
        hex::encode(&self.derive("token").0[..20])
    }

    pub fn bytes(&self) -> [u8; 32] {
        self.0
    }

    /// A generator for choices that need not be secret, such as the order of equal players.
    pub fn rng(&self) -> fastrand::Rng {
        let bytes = self.derive("rng").0;
        fastrand::Rng::with_seed(
            bytes.iter().take(8).fold(0, |sum, &byte| sum << 8 | u64::from(byte)),
        )
    }

    pub fn coin_flip(&self) -> bool {
        self.derive("coin").0[0] & 1 == 1
    }
}
