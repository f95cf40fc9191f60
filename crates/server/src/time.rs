//! Where a server reads the time. Tests move it forward instead of waiting.

use std::time::Duration;

use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};

/// In milliseconds, and small enough to add to a date.
pub fn millis(time: Duration) -> i64 {
    time.as_millis().min(1 << 50) as i64
}

/// The system's clock, plus whatever a [`TestClock`] has skipped.
#[derive(Clone, Default)]
pub struct TimeSource(Option<watch::Receiver<Duration>>);

impl TimeSource {
    /// How far this is ahead of the system's clock. It is zero outside tests.
    pub fn offset(&self) -> Duration {
        self.0.as_ref().map_or(Duration::ZERO, |offset| *offset.borrow())
    }

    pub fn now(&self) -> Instant {
        Instant::now() + self.offset()
    }

    pub async fn sleep_until(&self, deadline: Instant) {
        let Some(mut offset) = self.0.clone() else { return sleep_until(deadline).await };
        // Boxed, because every socket holds this future and only tests get here.
        Box::pin(async move {
            loop {
                tokio::select! {
                    () = sleep(deadline.saturating_duration_since(self.now())) => return,
                    Ok(()) = offset.changed() => {}
                }
            }
        })
        .await;
    }
}

/// Lets a test move a server's time forward.
#[derive(Default)]
pub struct TestClock(watch::Sender<Duration>);

impl TestClock {
    /// Skips ahead, on the server's clock and on its database's. To the server, this looks as if
    /// its process had been frozen for so long.
    pub fn advance(&self, time: Duration) {
        self.0.send_modify(|offset| *offset += time);
    }

    pub(crate) fn source(&self) -> TimeSource {
        TimeSource(Some(self.0.subscribe()))
    }
}
