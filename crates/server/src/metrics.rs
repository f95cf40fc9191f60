//! What `/metrics` reports.

use std::{sync::atomic::AtomicU64, time::Duration};

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

pub struct Metrics {
    registry: Registry,
    pub games_open: Gauge,
    pub tournaments_open: Gauge,
    pub sockets: Gauge,
    pub games_created: Counter,
    pub games_deleted: Counter,
    pub moves: Counter,
    pub notifications_sent: Counter,
    pub notifications_failed: Counter,
    pub slow_readers: Counter,
    pub database_up: Gauge,
    pub database_errors: Counter,
    pub database_round_trip: Gauge<f64, AtomicU64>,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    commit_seconds: Histogram,
    commit_changes: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("naname");
        let r = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let changes = Histogram::new(exponential_buckets(1.0, 2.0, 10));
        Self {
            games_open: add(r, "games_open", "Games in this node's memory", Gauge::default()),
            tournaments_open: add(
                r,
                "tournaments_open",
                "Tournaments in this node's memory",
                Gauge::default(),
            ),
            sockets: add(r, "sockets", "Open WebSockets", Gauge::default()),
            games_created: add(r, "games_created", "Games created", Counter::default()),
            games_deleted: add(r, "games_deleted", "Old games deleted", Counter::default()),
            moves: add(r, "moves", "Moves stored", Counter::default()),
            notifications_sent: add(
                r,
                "notifications_sent",
                "Notifications that a push service took",
                Counter::default(),
            ),
            notifications_failed: add(
                r,
                "notifications_failed",
                "Notifications that were not delivered",
                Counter::default(),
            ),
            slow_readers: add(
                r,
                "slow_readers",
                "Sockets closed for not reading",
                Counter::default(),
            ),
            database_up: add(r, "database_up", "1 while it can be written", Gauge::default()),
            database_errors: add(
                r,
                "database_errors",
                "Failed reads and writes",
                Counter::default(),
            ),
            database_round_trip: add(
                r,
                "database_round_trip_seconds",
                "Time taken by the latest heartbeat",
                Gauge::default(),
            ),
            refusals: add(r, "refusals", "Refused requests and messages", Family::default()),
            commit_seconds: add(r, "commit_seconds", "Time taken by a transaction", seconds),
            commit_changes: add(r, "commit_changes", "Changes in a transaction", changes),
            registry,
        }
    }

    pub fn committed(&self, changes: usize, time: Duration) {
        self.commit_changes.observe(changes as f64);
        self.commit_seconds.observe(time.as_secs_f64());
    }

    pub fn refused(&self, code: &'static str) {
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    pub fn text(&self) -> String {
        let mut out = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut out, &self.registry);
        out
    }
}
