//! What only a SQLite database needs: its files kept safe while a server runs, and backups.

mod backup;
mod guard;
mod lock;
mod snapshot;

pub use backup::{Restored, backup, restore};
pub use guard::FileGuard;
pub use lock::Lock;
