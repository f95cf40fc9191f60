//! Reads and writes the copies of players' data.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{
    handle::{Store, Unavailable},
    statement::statement,
    transaction::Rows,
};
use crate::{game::Millis, identity::TokenHash};

/// Even an empty copy counts as this many bytes, which bounds the number of copies.
const MIN_SIZE: i64 = 10_000;
/// Moves wait while copies are deleted, so each batch is small.
const DELETE_BATCH: i64 = 10;

const CREATE: &str = "INSERT INTO copies (holder, version, size, touched, body) \
    VALUES ($1, $2, $3, $4, '') ON CONFLICT DO NOTHING";
const REPLACE: &str = "UPDATE copies SET version = $3, size = $4, touched = $5, body = $6 \
    WHERE holder = $1 AND version = $2 RETURNING size";
const DELETE_OLD: &str = "DELETE FROM copies WHERE holder IN \
    (SELECT holder FROM copies WHERE touched < $1 LIMIT $2) RETURNING size";

/// What is known of a copy without reading its body.
pub struct CopyHeader {
    pub version: String,
    pub size: i64,
    pub touched: Millis,
}

/// The space that a body of this many bytes takes in the database.
pub fn stored_size(bytes: usize) -> i64 {
    i64::try_from(bytes.div_ceil(3) * 4).unwrap_or(i64::MAX).max(MIN_SIZE)
}

impl Store {
    /// Makes an empty copy, unless this holder has one.
    pub async fn create_copy(&self, holder: &TokenHash, version: &str) -> Result<(), Unavailable> {
        let wall = self.now().await?.wall;
        let create = statement!(CREATE, holder.as_str(), version, MIN_SIZE, wall);
        self.execute(vec![create]).await
    }

    pub async fn copy_header(&self, holder: &TokenHash) -> Result<Option<CopyHeader>, Unavailable> {
        let sql = "SELECT version, size, touched FROM copies WHERE holder = $1";
        let mut rows = self.read(statement!(sql, holder.as_str())).await?;
        Ok(rows.pop().map(|(version, size, touched)| CopyHeader { version, size, touched }))
    }

    /// The version and the body.
    pub async fn read_copy(
        &self,
        holder: &TokenHash,
    ) -> Result<Option<(String, Vec<u8>)>, Unavailable> {
        let sql = "SELECT version, body FROM copies WHERE holder = $1";
        let mut rows: Vec<(String, String)> = self.read(statement!(sql, holder.as_str())).await?;
        let Some((version, body)) = rows.pop() else { return Ok(None) };
        Ok(Some((version, BASE64_STANDARD.decode(body).map_err(|_| Unavailable)?)))
    }

    /// Returns false, with nothing changed, unless the copy is still at the version `expected`.
    pub async fn replace_copy(
        &self,
        holder: &TokenHash,
        expected: &str,
        version: &str,
        body: &[u8],
    ) -> Result<bool, Unavailable> {
        let (size, wall) = (stored_size(body.len()), self.now().await?.wall);
        let body = BASE64_STANDARD.encode(body);
        let replace = statement!(REPLACE, holder.as_str(), expected, version, size, wall, body);
        Ok(self.transact(vec![replace]).await?.is_some_and(|results| row_count(&results) > 0))
    }

    pub async fn touch_copy(&self, holder: &TokenHash, wall: Millis) -> Result<(), Unavailable> {
        let sql = "UPDATE copies SET touched = $2 WHERE holder = $1";
        self.transact(vec![statement!(sql, holder.as_str(), wall)]).await.map(drop)
    }

    pub async fn delete_copy(&self, holder: &TokenHash) -> Result<(), Unavailable> {
        let delete = statement!("DELETE FROM copies WHERE holder = $1", holder.as_str());
        self.execute(vec![delete]).await
    }

    pub async fn space_of_copies(&self) -> Result<i64, Unavailable> {
        let sql = "SELECT CAST(COALESCE(sum(size), 0) AS BIGINT) FROM copies";
        Ok(self.read::<(i64,)>(statement!(sql)).await?.pop().map_or(0, |row| row.0))
    }

    pub async fn delete_copies_before(&self, cutoff: Millis) -> Result<(), Unavailable> {
        let batch =
            async || self.transact(vec![statement!(DELETE_OLD, cutoff, DELETE_BATCH)]).await;
        while batch().await?.is_some_and(|results| row_count(&results) > 0) {}
        Ok(())
    }
}

fn row_count(results: &[Rows]) -> usize {
    results.iter().map(Rows::len).sum()
}
