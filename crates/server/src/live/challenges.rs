//! The list of open challenges.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::Instant;

use super::{handle::RoomRequest, service::GameService};
use crate::{
    api_error::ApiError,
    protocol::{Challenge, Challenges},
};

const MAX_LISTED: i64 = 100;
/// However many pages ask, the database is read at most this often.
const CACHE_TIME: Duration = Duration::from_millis(500);

pub struct CachedChallenges {
    read_at: Instant,
    challenges: Vec<Challenge>,
}

impl GameService {
    pub async fn challenges(self: &Arc<Self>) -> Result<Challenges, ApiError> {
        let mut cache = self.challenges.lock().await;
        let cached = match cache.take().filter(|it| it.read_at.elapsed() < CACHE_TIME) {
            Some(fresh) => fresh,
            None => {
                let ids = self.store().challenges(MAX_LISTED).await?;
                let rooms: Vec<_> = ids.into_iter().map(|id| self.room(id)).collect();
                let answers =
                    join_all(rooms.iter().map(|it| it.call(RoomRequest::Challenge))).await;
                let challenges = answers.into_iter().flatten().flatten().collect();
                CachedChallenges { read_at: Instant::now(), challenges }
            }
        };
        let challenges = cache.insert(cached).challenges.clone();
        Ok(Challenges { challenges, online: self.store().sockets() })
    }
}
