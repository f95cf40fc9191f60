//! The JSON of what a player may ask the server for: notifications, and a copy of their data.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What this server offers.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Features {
    /// The `applicationServerKey` for a push subscription, in Base64url. Null if push is turned off.
    pub push_key: Option<String>,
    /// Null if copies are turned off.
    pub copies: Option<CopyLimits>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyLimits {
    pub max_bytes: usize,
    /// A copy that is not used for this many days is deleted.
    pub keep_days: i64,
}

/// A secret.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token {
    pub token: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyVersion {
    /// The copy's `ETag`, without its quotes.
    pub version: String,
}

/// A browser's `PushSubscription`, as JSON.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewSubscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
    /// A language code, which comes back in each notification.
    pub language: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unsubscription {
    pub endpoint: String,
}
