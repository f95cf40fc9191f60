//! Reads and writes the subscriptions to push notifications.

use super::{
    connection::json_rows,
    handle::{Store, Unavailable, from_json, to_json},
    statement::statement,
};
use crate::{game::Millis, identity::TokenHash, push::Subscription};

/// The most browsers that are notified for one token. A further one replaces the oldest.
const MAX_BROWSERS: i64 = 5;

const ADD: &str = "INSERT INTO subscriptions (holder, endpoint, touched, body) \
    VALUES ($1, $2, $3, $4) ON CONFLICT (holder, endpoint) \
    DO UPDATE SET touched = excluded.touched, body = excluded.body";
const TRIM: &str = "DELETE FROM subscriptions WHERE holder = $1 AND endpoint NOT IN \
    (SELECT endpoint FROM subscriptions WHERE holder = $1 ORDER BY touched DESC LIMIT $2)";
const READ: &str =
    "SELECT holder, body FROM subscriptions WHERE holder IN (SELECT value->>0 FROM {rows})";
const DELETE_OLD: &str = "DELETE FROM subscriptions WHERE touched < $1";

impl Store {
    pub async fn subscribe(
        &self,
        holder: &TokenHash,
        subscription: &Subscription,
    ) -> Result<(), Unavailable> {
        let (endpoint, wall) = (subscription.endpoint.as_str(), self.now().await?.wall);
        let add = statement!(ADD, holder.as_str(), endpoint, wall, to_json(subscription)?);
        let trim = statement!(TRIM, holder.as_str(), MAX_BROWSERS);
        self.execute(vec![add, trim]).await
    }

    /// Deletes every subscription of one browser.
    pub async fn unsubscribe(&self, endpoint: &str) -> Result<(), Unavailable> {
        let delete = statement!("DELETE FROM subscriptions WHERE endpoint = $1", endpoint);
        self.execute(vec![delete]).await
    }

    /// The browsers of these players, each after its player's hash.
    pub async fn subscriptions(
        &self,
        holders: &[TokenHash],
    ) -> Result<Vec<(String, Subscription)>, Unavailable> {
        let holders = json_rows(&holders.iter().map(|holder| (holder,)).collect::<Vec<_>>())?;
        let rows: Vec<(String, String)> = self.read(statement!(READ, holders)).await?;
        rows.into_iter().map(|(holder, body)| Ok((holder, from_json(&body)?))).collect()
    }

    pub async fn delete_subscriptions_before(&self, cutoff: Millis) -> Result<(), Unavailable> {
        self.execute(vec![statement!(DELETE_OLD, cutoff)]).await
    }
}
