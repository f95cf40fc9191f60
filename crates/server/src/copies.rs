//! Keeps a copy of a player's data, which their browsers share. The server does not look inside
//! it: a browser merges, and replaces the copy only if nobody else has since it was read.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::{
    api_error::ApiError,
    config::Config,
    game::{DAY, Millis},
    identity::TokenHash,
    live::Context,
    protocol::CopyLimits,
    store::stored_size,
    time::millis,
};

/// Compressed, that is more than a browser's whole local storage.
pub const MAX_COPY_BYTES: usize = 2_000_000;

pub struct CopyService {
    context: Arc<Context>,
    space: i64,
    keep_for: Millis,
    /// One copy is read or written at a time, so that moves never queue behind many.
    database_turn: Mutex<()>,
}

impl CopyService {
    pub fn new(context: Arc<Context>, config: &Config) -> Self {
        Self {
            context,
            space: config.copy_space.try_into().unwrap_or(i64::MAX),
            keep_for: millis(config.keep_copies_for),
            database_turn: Mutex::default(),
        }
    }

    /// `None` if the host has turned copies off.
    pub fn limits(&self) -> Option<CopyLimits> {
        (self.space > 0)
            .then_some(CopyLimits { max_bytes: MAX_COPY_BYTES, keep_days: self.keep_for / DAY })
    }

    pub async fn create(&self, holder: &TokenHash) -> Result<(), ApiError> {
        let _turn = self.database_turn.lock().await;
        // The last tenth of the space is kept for existing copies to grow into.
        self.check_room(stored_size(0) + self.space / 10).await?;
        Ok(self.context.store.create_copy(holder, &version_of(&[])).await?)
    }

    /// The copy's version. Asking for it counts as a use.
    pub async fn version(&self, holder: &TokenHash) -> Result<String, ApiError> {
        let store = &self.context.store;
        let header = store.copy_header(holder).await?.ok_or(ApiError::NoSuchCopy)?;
        let wall = store.now().await?.wall;
        if wall - header.touched > DAY {
            store.touch_copy(holder, wall).await?;
        }
        Ok(header.version)
    }

    /// The version and the body.
    pub async fn read(&self, holder: &TokenHash) -> Result<(String, Vec<u8>), ApiError> {
        let _turn = self.database_turn.lock().await;
        self.context.store.read_copy(holder).await?.ok_or(ApiError::NoSuchCopy)
    }

    /// Replaces the version `expected`, and returns the new one.
    pub async fn replace(
        &self,
        holder: &TokenHash,
        expected: &str,
        body: &[u8],
    ) -> Result<String, ApiError> {
        let _turn = self.database_turn.lock().await;
        let (store, version) = (&self.context.store, version_of(body));
        let header = store.copy_header(holder).await?.ok_or(ApiError::NoSuchCopy)?;
        // A repeated request finds its own body stored.
        if header.version == version {
            return Ok(version);
        }
        self.check_room(stored_size(body.len()) - header.size).await?;
        if store.replace_copy(holder, expected, &version, body).await? {
            Ok(version)
        } else {
            Err(ApiError::conflict("outdated", "the copy has changed: read it and merge again"))
        }
    }

    pub async fn delete(&self, holder: &TokenHash) -> Result<(), ApiError> {
        let _turn = self.database_turn.lock().await;
        Ok(self.context.store.delete_copy(holder).await?)
    }

    pub async fn delete_old(&self) -> Result<(), ApiError> {
        let store = &self.context.store;
        // A use is recorded up to a day late.
        Ok(store.delete_copies_before(store.now().await?.wall - self.keep_for - DAY).await?)
    }

    async fn check_room(&self, growth: i64) -> Result<(), ApiError> {
        if self.space == 0 {
            Err(ApiError::TurnedOff)
        } else if growth > 0 && self.context.store.space_of_copies().await? > self.space - growth {
            Err(ApiError::NoRoom)
        } else {
            Ok(())
        }
    }
}

/// A hash rather than a counter, so that a restored backup never gives an old number a new meaning.
fn version_of(body: &[u8]) -> String {
    hex::encode(&Sha256::digest(body)[..16])
}
