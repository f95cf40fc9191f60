use std::{ops::Deref, sync::Arc};

use tokio_util::task::TaskTracker;

use super::admission::Admission;
use crate::{services::Services, time::TimeSource};

/// The state that every route shares.
#[derive(Clone)]
pub struct AppState {
    pub services: Services,
    pub admission: Arc<Admission>,
    /// The open WebSockets, for a shutdown to wait on.
    pub sockets: TaskTracker,
    pub time: TimeSource,
    /// The path under which browsers see the site, with a slash at each end.
    pub folder: Arc<str>,
}

impl Deref for AppState {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}
