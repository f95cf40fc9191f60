//! A tournament's state, and how each event and each game's result changes it.

use std::collections::HashMap;

use super::event::{BoardNumber, Decider, Entry, Event, NewBoard, Settings};
use crate::{
    game::{GameEnding, Millis},
    identity::{GameId, TokenHash, TournamentId},
    protocol::{Attendance, Outcome, PlayerNumber, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub seq: u32,
    pub settings: Settings,
    pub organiser: TokenHash,
    players: Vec<Player>,
    boards: Vec<Board>,
    /// The games whose results have not arrived.
    pub running: HashMap<GameId, BoardNumber>,
    pub round: u32,
    pub start: Option<Start>,
    pub reserved: Vec<[PlayerNumber; 2]>,
    pub entry_open: bool,
    /// When the organiser last changed the break between rounds.
    pub break_set: Millis,
    pub finished: bool,
}

/// When the first round started, and who was present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Millis,
    pub field: Vec<PlayerNumber>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub hash: TokenHash,
    pub attendance: Attendance,
    /// How often their attendance has been set.
    pub attendance_changes: u32,
    /// The latest board when their attendance was last set. A no-show up to it no longer pauses
    /// them, so the state is the same whether that result is read before the event or after it.
    attendance_set_after: BoardNumber,
    /// The latest board when their name or token was last changed.
    pub reseated_after: BoardNumber,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub number: BoardNumber,
    pub round: u32,
    pub white: PlayerNumber,
    pub black: Option<PlayerNumber>,
    pub decider: Decider,
    pub return_of: Option<BoardNumber>,
    /// The second game of this pairing has yet to be made.
    pub awaits_return: bool,
    /// This was a bye, and its player has since been paired by hand.
    pub cancelled: bool,
    pub played: Option<GameEnding>,
    /// The organiser's result, and when it was first set.
    pub ruling: Option<(Outcome, Millis)>,
    began: Millis,
}

impl Board {
    pub fn game(&self) -> Option<GameId> {
        match self.decider {
            Decider::Game(id) => Some(id),
            Decider::Unplayed(_) => None,
        }
    }

    /// The result, and when the board first had one.
    pub fn ending(&self) -> Option<(Outcome, Millis)> {
        let own = match self.decider {
            Decider::Game(_) => self.played.map(|result| (result.outcome, result.ended)),
            Decider::Unplayed(outcome) => Some((outcome, self.began)),
        };
        let ruled = self.ruling.map(|(outcome, at)| (outcome, own.map_or(at, |own| own.1.min(at))));
        ruled.or(own)
    }

    pub fn result(&self) -> Option<Outcome> {
        self.ending().map(|(outcome, _)| outcome)
    }

    /// Whether its players must wait before they can be paired again.
    pub fn is_in_play(&self) -> bool {
        self.result().is_none() || self.awaits_return
    }

    /// Each player, with their side and their opponent.
    pub fn seats(
        &self,
    ) -> impl Iterator<Item = (PlayerNumber, Side, Option<PlayerNumber>)> + use<> {
        let black = self.black.map(|black| (black, Side::Black, Some(self.white)));
        [(self.white, Side::White, self.black)].into_iter().chain(black)
    }

    pub fn side_of(&self, player: PlayerNumber) -> Option<Side> {
        self.seats().find(|seat| seat.0 == player).map(|seat| seat.1)
    }
}

impl Tournament {
    /// Starts a tournament from its first event.
    pub fn new(id: TournamentId, first: &Entry) -> Option<Self> {
        let (1, Event::Created(settings, organiser)) = (first.seq, &first.event) else {
            return None;
        };
        Some(Self {
            id,
            seq: 1,
            settings: (**settings).clone(),
            organiser: organiser.clone(),
            players: Vec::new(),
            boards: Vec::new(),
            running: HashMap::new(),
            round: 0,
            start: None,
            reserved: Vec::new(),
            entry_open: true,
            break_set: first.at,
            finished: false,
        })
    }

    /// Applies the next event. Returns `None` if it does not fit, as in a damaged database.
    pub fn apply(&mut self, Entry { seq, at, event }: &Entry) -> Option<()> {
        let (at, latest_board) = (*at, self.boards.len());
        if *seq != self.seq + 1 {
            return None;
        }
        match *event {
            Event::Created(..) => return None,
            Event::Joined(ref name, ref hash) => self.players.push(Player {
                name: name.clone(),
                hash: hash.clone(),
                attendance: Attendance::Present,
                attendance_changes: 0,
                attendance_set_after: 0,
                reseated_after: 0,
            }),
            Event::RoundStarted(ref boards) => {
                self.round += 1;
                self.start = self
                    .start
                    .take()
                    .or_else(|| Some(Start { at, field: self.present().collect() }));
                self.reserved.clear();
                boards.iter().try_for_each(|board| self.add_board(board, at))?;
            }
            Event::Paired(ref boards) => {
                for board in boards {
                    self.cancel_byes(board);
                    self.add_board(board, at)?;
                }
            }
            Event::Reserved(pair) => {
                self.reserved.retain(|other| !other.iter().any(|player| pair.contains(player)));
                self.reserved.push(pair);
            }
            Event::Unreserved(player) => self.reserved.retain(|pair| !pair.contains(&player)),
            Event::ResultSet(number, outcome) => {
                let board = self.board_mut(number)?;
                board.ruling = Some((outcome, board.ruling.map_or(at, |ruling| ruling.1)));
            }
            Event::Renamed(number, ref name) => {
                let player = self.player_mut(number)?;
                (player.name, player.reseated_after) = (name.clone(), latest_board);
            }
            Event::TokenReplaced(number, ref hash) => {
                let player = self.player_mut(number)?;
                (player.hash, player.reseated_after) = (hash.clone(), latest_board);
            }
            Event::AttendanceSet(number, attendance) => {
                let player = self.player_mut(number)?;
                (player.attendance, player.attendance_set_after) = (attendance, latest_board);
                player.attendance_changes += 1;
                self.reserved.retain(|pair| !pair.contains(&number));
            }
            Event::EntrySet(open) => self.entry_open = open,
            Event::RoundBreakSet(seconds) => {
                (self.settings.round_break, self.break_set) = (seconds, at)
            }
            Event::Finished => self.finished = true,
        }
        self.seq = *seq;
        Some(())
    }

    /// A player who did not come is paused, so that they cost no later opponent a wait.
    pub fn record_result(&mut self, game: GameId, result: GameEnding) -> Option<()> {
        let number = self.running.remove(&game)?;
        let board = self.board_mut(number)?;
        board.played = Some(result);
        let mut absent =
            board.seats().filter(|seat| result.no_show && result.outcome.half_points(seat.1) == 0);
        if let Some((absent, ..)) = absent.next() {
            let player = self.player_mut(absent)?;
            if player.attendance == Attendance::Present && player.attendance_set_after < number {
                player.attendance = Attendance::Paused;
            }
        }
        Some(())
    }

    fn add_board(&mut self, new: &NewBoard, at: Millis) -> Option<()> {
        let NewBoard { white, black, decider, return_of } = *new;
        let number = self.boards.len() + 1;
        self.player(white).and(self.player(black.unwrap_or(white)))?;
        if let Some(first) = return_of {
            self.board_mut(first)?.awaits_return = false;
        }
        if let Decider::Game(game) = decider {
            self.running.insert(game, number);
        }
        self.boards.push(Board {
            number,
            round: self.round,
            white,
            black,
            decider,
            return_of,
            awaits_return: self.settings.double && black.is_some() && return_of.is_none(),
            cancelled: false,
            played: None,
            ruling: None,
            began: at,
        });
        Some(())
    }

    fn cancel_byes(&mut self, new: &NewBoard) {
        let this_round = self.boards.iter_mut().rev().take_while(|board| board.round == self.round);
        for bye in this_round.filter(|board| board.black.is_none()) {
            bye.cancelled |= bye.white == new.white || Some(bye.white) == new.black;
        }
    }

    pub fn player(&self, number: PlayerNumber) -> Option<&Player> {
        self.players.get(number.checked_sub(1)?)
    }

    fn player_mut(&mut self, number: PlayerNumber) -> Option<&mut Player> {
        self.players.get_mut(number.checked_sub(1)?)
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerNumber, &Player)> {
        (1..).zip(&self.players)
    }

    /// How many have ever joined, which is the highest player's number.
    pub fn joined(&self) -> usize {
        self.players.len()
    }

    pub fn player_with(&self, hash: &TokenHash) -> Option<PlayerNumber> {
        self.players().find(|(_, player)| player.hash == *hash).map(|(number, _)| number)
    }

    pub fn is_present(&self, number: PlayerNumber) -> bool {
        self.player(number).is_some_and(|player| player.attendance == Attendance::Present)
    }

    pub fn present(&self) -> impl Iterator<Item = PlayerNumber> {
        (1..=self.joined()).filter(|&number| self.is_present(number))
    }

    /// Those who are present, or may come back.
    pub fn entered(&self) -> impl Iterator<Item = PlayerNumber> {
        self.players().filter(|it| it.1.attendance != Attendance::Removed).map(|(number, _)| number)
    }

    pub fn board(&self, number: BoardNumber) -> Option<&Board> {
        self.boards.get(number.checked_sub(1)?).filter(|board| !board.cancelled)
    }

    fn board_mut(&mut self, number: BoardNumber) -> Option<&mut Board> {
        self.boards.get_mut(number.checked_sub(1)?)
    }

    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.boards.iter().filter(|board| !board.cancelled)
    }

    pub fn next_board_number(&self) -> BoardNumber {
        self.boards.len() + 1
    }

    /// The boards of the present round, latest first.
    pub fn this_round(&self) -> impl Iterator<Item = &Board> {
        self.boards().rev().take_while(|board| board.round == self.round)
    }

    pub fn round_in_play(&self) -> bool {
        !self.finished && self.this_round().any(Board::is_in_play)
    }

    pub fn board_in_play(&self, player: PlayerNumber) -> Option<&Board> {
        self.this_round().find(|board| board.is_in_play() && board.side_of(player).is_some())
    }
}
