//! A game as its players and spectators see it.

use std::time::Duration;

use jiff::{Timestamp, tz::Offset};
use naname_pdn::Record;

use super::{
    event::{DAY, Entry, Event, Millis, Seat},
    state::{CorruptEvent, OnlineGame},
};
use crate::protocol::{BoardView, GameView, InTournament, Outcome, Player, Push, Score, Side};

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
            days: self.setup.days,
            score: self.setup.score.map(|_| {
                let [host, guest] = self.score().map(|half| f64::from(half) / 2.0);
                let (white, black) =
                    if self.setup.side == Side::White { (host, guest) } else { (guest, host) };
                Score { white, black }
            }),
            tournament: (self.setup.tournament.as_ref()).map(|tag| InTournament {
                id: tag.id,
                name: tag.name.clone(),
                round: tag.round,
            }),
            no_show: self.time_to_no_show(now),
        }
    }

    pub fn board_view(&self, now: Millis) -> BoardView {
        BoardView {
            game: self.id,
            ply: self.board.ply(),
            fen: self.board.position().fen(),
            last_move: self.board.history().last().map(|(position, mv)| position.move_text(mv)),
            status: self.status,
            times: self.clock.as_ref().map(|clock| clock.times(now)),
        }
    }

    fn time_to_no_show(&self, now: Millis) -> Option<Millis> {
        self.no_show_time().map(|time| (time - now).max(0))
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
                let no_show = self.time_to_no_show(now);
                Some(Push::Move { seq: entry.seq, ply, text, times, allowed, no_show })
            }
            _ => None,
        })
    }

    pub fn record(&self) -> Record {
        let mut record = Record::from_game(&self.board);
        let tournament = self.setup.tournament.as_ref();
        record.tags.set("Event", tournament.map_or("Online game", |tag| &tag.name));
        record.tags.set("Site", "Naname");
        if let Ok(created) = Timestamp::from_millisecond(self.setup.created) {
            let day = Offset::UTC.to_datetime(created);
            record.tags.set("Date", &format!("{}.{:02}.{:02}", day.year(), day.month(), day.day()));
        }
        if let Some(tag) = tournament {
            record.tags.set("Round", &tag.round.to_string());
        }
        for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
            let name = self.seat(side).and_then(Seat::shown_name);
            record.tags.set(tag, name.unwrap_or("?"));
        }
        if let Some(clock) = self.setup.clock {
            record.tags.set("TimeControl", &format!("{}+{}", clock.base, clock.increment));
        }
        if let Some(days) = self.setup.days {
            record.tags.set("TimeControl", &format!("1/{}", Millis::from(days) * DAY / 1000));
        }
        if let Some(reason) = self.reason {
            record.tags.set("Termination", reason);
        }
        record.result = self.outcome().and_then(Outcome::for_pdn);
        for (node, left) in record.line.nodes.iter_mut().zip(&self.time_left_by_move) {
            node.comment.set_clock(Duration::from_millis(left.unsigned_abs()));
        }
        record
    }
}
