//! The sockets of one game, and who is present.

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use tokio::sync::mpsc;

use crate::{
    game::Millis,
    protocol::{Push, Side},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// A socket's bounded queue of outgoing messages. Dropping it closes the socket.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

pub fn encode(push: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(push).unwrap_or_default().into()
}

struct Subscriber {
    id: SocketId,
    side: Option<Side>,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Subscribers {
    sockets: Vec<Subscriber>,
    /// The sides that have a socket on another node.
    pub on_other_nodes: [bool; 2],
    /// Since when each side is known to have had no socket.
    gone_since: [Option<Millis>; 2],
}

impl Subscribers {
    pub fn add(&mut self, id: SocketId, outbox: Outbox) {
        self.sockets.push(Subscriber { id, side: None, outbox });
    }

    pub fn set_side(&mut self, id: SocketId, side: Side) {
        self.sockets.iter_mut().filter(|it| it.id == id).for_each(|it| it.side = Some(side));
    }

    pub fn remove(&mut self, id: SocketId) {
        self.sockets.retain(|socket| socket.id != id);
    }

    pub fn close_all(&mut self) {
        self.sockets.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub fn side_of(&self, id: SocketId) -> Option<Side> {
        self.sockets.iter().find(|socket| socket.id == id)?.side
    }

    pub fn is_on_this_node(&self, side: Side) -> bool {
        self.sockets.iter().any(|socket| socket.side == Some(side))
    }

    pub fn is_connected(&self, side: Side) -> bool {
        self.on_other_nodes[side] || self.is_on_this_node(side)
    }

    pub fn gone_since(&self, side: Side) -> Option<Millis> {
        self.gone_since[side]
    }

    /// Updates `gone_since`, and returns whether a player has come or gone.
    pub fn update_presence(&mut self, now: Millis) -> bool {
        let before = self.gone_since;
        self.gone_since =
            Side::BOTH.map(|side| (!self.is_connected(side)).then(|| before[side].unwrap_or(now)));
        self.gone_since != before
    }

    /// A socket whose queue is full is closed. Its client gets the full game when it reconnects.
    pub fn broadcast(&mut self, push: &Push) {
        if !self.is_empty() {
            let text = encode(push);
            self.sockets.retain(|socket| socket.outbox.try_send(text.clone()).is_ok());
        }
    }

    pub fn send(&mut self, id: SocketId, push: &Push) {
        self.sockets.retain(|it| it.id != id || it.outbox.try_send(encode(push)).is_ok());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reader_is_dropped_and_does_not_delay_the_others() {
        let mut subscribers = Subscribers::default();
        let ((slow, unread), (quick, mut read)) = (mpsc::channel(4), mpsc::channel(4));
        subscribers.add(SocketId(0), slow);
        subscribers.add(SocketId(1), quick);
        for _ in 0..100 {
            subscribers.broadcast(&Push::Pong { paused: false });
            read.try_recv().unwrap();
        }
        assert_eq!((unread.len(), unread.is_closed(), read.is_closed()), (4, true, false));
    }
}
