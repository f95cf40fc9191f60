//! The walls of boards that show a game. Each gets the latest position, and may miss those between.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::subscribers::encode;
use crate::protocol::{BoardView, TournamentPush};

/// A game's `board` messages, each encoded once for all watchers.
pub struct BoardFeed {
    pub first: Utf8Bytes,
    pub later: watch::Receiver<Utf8Bytes>,
}

/// Most games are never watched, so the channel is made on first use.
#[derive(Default)]
pub struct Watchers(Option<watch::Sender<Utf8Bytes>>);

impl Watchers {
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().is_none_or(watch::Sender::is_closed)
    }

    pub fn add(&mut self, board: BoardView) -> BoardFeed {
        let later = self.0.get_or_insert_default().subscribe();
        BoardFeed { first: encode(&TournamentPush::Board { board }), later }
    }

    pub fn publish(&self, board: BoardView) {
        if let Some(sender) = &self.0 {
            sender.send_replace(encode(&TournamentPush::Board { board }));
        }
    }
}
