//! A game as its players and spectators see it.

use std::time::Duration;

use jiff::{Timestamp, tz::Offset};
use naname_pdn::{GameResult, Record};
use naname_rules::Color;

use super::{
    event::{Entry, Event, Millis, Seat},
    state::{CorruptEvent, OnlineGame},
};
use crate::protocol::{GameView, Player, Push, Side, Status};

impl OnlineGame {
    pub fn view(&self, now: Millis) -> GameView {
        let player = |side| {
            self.seat(side).map(|seat| Player { name: seat.shown_name().map(str::to_owned) })
        };
        GameView {
            id: self.id,
            seq: self.seq,
            variant: self.setup.variant,
            start: self.board.start().fen(),
            fen: self.board.position().fen(),
            moves: self.board.history().map(|(position, mv)| position.move_text(mv)).collect(),
            status: self.status,
            reason: self.reason,
            white: player(Side::White),
            black: player(Side::Black),
            clock: self.setup.clock,
            times: self.clock.as_ref().map(|clock| clock.times(now)),
            offers: self.offers.clone(),
            answer: self.answer,
            allowed: self.allowed(),
            said: self.said,
            rematch: self.rematch,
            paired: self.setup.paired,
        }
    }

    pub fn full_push(&self, now: Millis) -> Push {
        Push::Game { game: Box::new(self.view(now)) }
    }

    /// Applies an event. Returns the short `move` message if that describes the whole change, and
    /// `None` if clients need the full game.
    pub fn apply_with_push(
        &mut self,
        entry: Entry,
        now: Millis,
    ) -> Result<Option<Push>, CorruptEvent> {
        let (ply, offers, before) = (self.board.ply(), self.offers.len(), self.allowed());
        self.apply(&entry)?;
        Ok(match entry.event {
            Event::Moved(text, _) | Event::Opened(text)
                if self.reason.is_none() && self.offers.len() == offers =>
            {
                let times = self.clock.as_ref().map(|clock| clock.times(now));
                let allowed = Some(self.allowed()).filter(|allowed| *allowed != before);
                Some(Push::Move { seq: entry.seq, ply, text, times, allowed })
            }
            _ => None,
        })
    }

    pub fn pdn(&self) -> String {
        let mut record = Record::from_game(&self.board);
        record.tags.set("Event", "Online game");
        record.tags.set("Site", "Naname");
        if let Ok(created) = Timestamp::from_millisecond(self.setup.created) {
            let day = Offset::UTC.to_datetime(created);
            record.tags.set("Date", &format!("{}.{:02}.{:02}", day.year(), day.month(), day.day()));
        }
        for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
            let name = self.seat(side).and_then(Seat::shown_name);
            record.tags.set(tag, name.unwrap_or("?"));
        }
        if let Some(clock) = self.setup.clock {
            record.tags.set("TimeControl", &format!("{}+{}", clock.base, clock.increment));
        }
        if let Some(reason) = self.reason {
            record.tags.set("Termination", reason);
        }
        record.result = match self.status {
            Status::White => Some(GameResult::Win(Color::White)),
            Status::Black => Some(GameResult::Win(Color::Black)),
            Status::Draw => Some(GameResult::from_winner(None)),
            Status::Waiting | Status::Playing | Status::Aborted => None,
        };
        for (node, left) in record.line.nodes.iter_mut().zip(&self.time_left_by_move) {
            node.comment.set_clock(Duration::from_millis(left.unsigned_abs()));
        }
        record.to_string()
    }
}
