//! The sockets of one game, and who is present.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use crate::{
    game::Millis,
    protocol::{Push, Side},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// The bounded queue of a socket. To drop it closes the socket.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

pub fn encode(push: &Push) -> Utf8Bytes {
    serde_json::to_string(push).unwrap_or_default().into()
}

struct Watcher {
    id: SocketId,
    side: Option<Side>,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Audience {
    watchers: Vec<Watcher>,
    /// The sides that have a socket on another node.
    pub elsewhere: [bool; 2],
    /// Since when each side is known to have had no socket.
    gone_since: [Option<Millis>; 2],
}

impl Audience {
    pub fn admit(&mut self, id: SocketId, outbox: Outbox) {
        self.watchers.push(Watcher { id, side: None, outbox });
    }

    pub fn seat(&mut self, id: SocketId, side: Side) {
        self.watchers.iter_mut().filter(|it| it.id == id).for_each(|it| it.side = Some(side));
    }

    pub fn remove(&mut self, id: SocketId) {
        self.watchers.retain(|watcher| watcher.id != id);
    }

    pub fn dismiss(&mut self) {
        self.watchers.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    pub fn side_of(&self, id: SocketId) -> Option<Side> {
        self.watchers.iter().find(|watcher| watcher.id == id)?.side
    }

    pub fn is_here(&self, side: Side) -> bool {
        self.watchers.iter().any(|watcher| watcher.side == Some(side))
    }

    pub fn gone_since(&self, side: Side) -> Option<Millis> {
        self.gone_since[side]
    }

    /// Notes who has come or gone, and tells whether anybody has.
    pub fn count(&mut self, now: Millis) -> bool {
        let before = self.gone_since;
        self.gone_since = Side::BOTH.map(|side| {
            let present = self.elsewhere[side] || self.is_here(side);
            (!present).then(|| before[side].unwrap_or(now))
        });
        self.gone_since != before
    }

    /// A socket whose queue is full is dropped. It gets the whole game when it comes back.
    pub fn tell_all(&mut self, push: &Push) {
        if !self.is_empty() {
            let text = encode(push);
            self.watchers.retain(|watcher| watcher.outbox.try_send(text.clone()).is_ok());
        }
    }

    pub fn tell(&mut self, id: SocketId, push: &Push) {
        self.watchers.retain(|it| it.id != id || it.outbox.try_send(encode(push)).is_ok());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_who_falls_behind_is_dropped_and_holds_up_nobody() {
        let mut audience = Audience::default();
        let ((slow, unread), (quick, mut read)) = (mpsc::channel(4), mpsc::channel(4));
        audience.admit(SocketId(0), slow);
        audience.admit(SocketId(1), quick);
        for _ in 0..100 {
            audience.tell_all(&Push::Pong { paused: false });
            read.try_recv().unwrap();
        }
        assert_eq!((unread.len(), unread.is_closed(), read.is_closed()), (4, true, false));
    }
}
