use std::{
    net::{Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use crate::time::{TestClock, TimeSource};

/// A server's settings.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 takes any free port.
    pub listen: SocketAddr,
    /// The path of a SQLite file, which is created if need be, or a `postgres://` URL.
    /// A SQLite file is for one server at a time.
    pub database: String,
    /// How many proxies in front of the server add to `X-Forwarded-For`. With 0 it is ignored.
    pub trusted_proxies: usize,
    /// Sites other than this one whose pages may open sockets, as in `https://example.org`.
    pub origins: Vec<String>,
    /// The most WebSockets at once. The system's limit on open files may lower it.
    pub max_sockets: usize,
    /// The most WebSockets from one address.
    pub sockets_per_address: usize,
    /// The most new games in a minute from one address.
    pub games_per_minute: NonZeroU32,
    /// How long a game waits for its second player.
    pub expire_after: Duration,
    /// How long a player may be gone from a timed game, or one against a stranger, before the opponent may claim it.
    pub claim_after: Duration,
    /// How long a game is kept after its latest event. With `None` no game is ever deleted.
    pub keep_for: Option<Duration>,
    /// Whether players may ask for notifications, which the server posts to their browsers' push services.
    pub push: bool,
    /// The most bytes that the copies of players' data may take in all. With 0 no copy is accepted.
    pub copy_space: u64,
    /// How long a copy is kept after it was last used.
    pub keep_copies_for: Duration,
    pub(crate) time: TimeSource,
    pub(crate) push_stand_in: Option<SocketAddr>,
}

impl Config {
    /// The default settings, with games kept in `database`.
    pub fn new(database: impl Into<String>) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 8080).into(),
            database: database.into(),
            trusted_proxies: 0,
            origins: Vec::new(),
            max_sockets: 50_000,
            sockets_per_address: 2000,
            games_per_minute: const { NonZeroU32::new(600).unwrap() },
            expire_after: Duration::from_hours(7 * 24),
            claim_after: Duration::from_secs(120),
            keep_for: None,
            push: true,
            copy_space: 1_000_000_000,
            keep_copies_for: Duration::from_hours(400 * 24),
            time: TimeSource::default(),
            push_stand_in: None,
        }
    }

    /// Sends every notification to this address, by plain HTTP, instead of to its push service.
    #[doc(hidden)]
    pub fn use_push_stand_in(&mut self, address: SocketAddr) {
        self.push_stand_in = Some(address);
    }

    /// Makes the server follow `clock`.
    #[doc(hidden)]
    pub fn use_test_clock(&mut self, clock: &TestClock) {
        self.time = clock.source();
    }
}
