//! Web Push: tells a player of their move or their game while no page is open.

mod endpoint;
mod message;
mod service;

pub use message::{Kind, Notification, Subscription};
pub use service::{Notifier, PushService};
