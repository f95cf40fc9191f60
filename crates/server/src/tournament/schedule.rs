//! Starts rounds, and decides what a tournament does by itself: return games, an arena's pairings,
//! rounds after a break, and its end.

use super::{
    event::{BoardNumber, Decider, Event, NewBoard},
    pairing::{History, Pair, Round, arena, round_robin, swiss},
    settings::{MAX_BOARDS, MAX_ROUNDS},
    state::{Board, Tournament},
};
use crate::{
    game::Millis,
    identity::Seed,
    protocol::{Outcome, PlayerNumber, System},
};

impl Tournament {
    /// The event that is due without anybody asking. `secret` is the server's.
    pub fn next_step(&self, now: Millis, secret: Seed) -> Option<Event> {
        if self.finished || self.round == 0 {
            return None;
        }
        let returns = self.this_round().filter(|it| it.awaits_return && it.result().is_some());
        let returns: Vec<_> =
            returns.filter_map(|it| Some(([it.black?, it.white], Some(it.number)))).collect();
        if !returns.is_empty() {
            Some(Event::Paired(self.new_boards(returns, secret)))
        } else if !self.round_in_play() && self.is_complete(now) {
            let forfeits = self.first_games(self.forfeits_owed(), secret);
            Some(if forfeits.is_empty() { Event::Finished } else { Event::Paired(forfeits) })
        } else if self.settings.system == System::Arena {
            let pairs = self.pair_arena(&self.present().collect::<Vec<_>>(), now, secret);
            (!pairs.is_empty()).then(|| Event::Paired(self.first_games(pairs, secret)))
        } else {
            self.next_round_at()
                .filter(|&time| time <= now)
                .and_then(|_| self.next_round(now, secret))
        }
    }

    /// The next time after `now` at which [`Self::next_step`] may change with nothing else changing.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let time = match self.ends_at().filter(|_| !self.finished) {
            Some(end) => {
                let present: Vec<_> = self.present().collect();
                Some(arena::next_chance(&History::of(self), &present, now).unwrap_or(end).min(end))
            }
            None => self.next_round_at(),
        };
        time.filter(|&time| time > now)
    }

    /// When an arena stops pairing.
    pub fn ends_at(&self) -> Option<Millis> {
        Some(self.start.as_ref()?.at + Millis::from(self.settings.minutes?) * 60_000)
    }

    pub fn next_round_at(&self) -> Option<Millis> {
        let is_between_rounds = self.round > 0 && !self.finished && !self.round_in_play();
        let seconds = self
            .settings
            .round_break
            .filter(|_| is_between_rounds && self.settings.minutes.is_none())?;
        let endings = self.this_round().filter_map(Board::ending).map(|(_, at)| at);
        Some(endings.fold(self.break_set, Millis::max) + Millis::from(seconds) * 1000)
    }

    /// How many rounds there will be, unless players come or go.
    pub fn planned_rounds(&self) -> u32 {
        let entered = self.entered().count();
        let field = self.start.as_ref().map_or(entered, |start| start.field.len());
        let rounds = match self.settings.system {
            System::Arena => 1,
            System::Swiss => {
                let wanted =
                    self.settings.rounds.unwrap_or(swiss::usual_rounds(field.max(entered)));
                match round_robin::rounds_for(entered) {
                    enough if enough >= wanted => wanted,
                    fewer => fewer.max(self.rounds_to_meet_all()).min(wanted),
                }
            }
            System::RoundRobin => round_robin::rounds_for(field)
                .max(self.rounds_to_meet_all())
                .min(self.settings.rounds.unwrap_or(MAX_ROUNDS)),
        };
        if self.finished { self.round } else { rounds.max(self.round) }
    }

    /// The earliest round by which all who are present can have met. Once players have come and
    /// gone, that may be later than their number suggests.
    fn rounds_to_meet_all(&self) -> u32 {
        let (history, present) = (History::of(self), self.present().collect::<Vec<_>>());
        let unmet = present.iter().map(|&player| history.unmet(player, &present)).max();
        self.round + unmet.unwrap_or(0) as u32
    }

    /// The games that players who have left a round robin still owe at its end. Without these
    /// forfeits, only those who happened to meet such a player could score against them.
    fn forfeits_owed(&self) -> Vec<Pair> {
        let is_cut_short = self.round >= self.settings.rounds.unwrap_or(MAX_ROUNDS);
        if self.settings.system != System::RoundRobin || is_cut_short {
            return Vec::new();
        }
        let history = History::of(self);
        let has_left =
            |&it: &PlayerNumber| !self.is_present(it) && !history[it].opponents.is_empty();
        let pairs: Vec<_> = (1..=self.joined())
            .filter(has_left)
            .flat_map(|away| self.present().map(move |player| [player, away]))
            .filter(|&pair| !history.have_met(pair))
            .collect();
        if self.has_room_for(2 * pairs.len()) { pairs } else { Vec::new() }
    }

    /// Whether nothing is left to pair.
    fn is_complete(&self, now: Millis) -> bool {
        if !self.has_room_for(self.entered().count()) {
            return true;
        }
        if let Some(end) = self.ends_at() {
            return now >= end;
        }
        let (history, entered) = (History::of(self), self.entered().collect::<Vec<_>>());
        self.round >= self.planned_rounds()
            || entered.iter().all(|&player| history.unmet(player, &entered) == 0)
    }

    pub fn has_room_for(&self, boards: usize) -> bool {
        self.next_board_number() + boards <= MAX_BOARDS
    }

    /// Pairs the next round, or returns `None` if too few players are present for one.
    pub fn next_round(&self, now: Millis, secret: Seed) -> Option<Event> {
        let mut fixed = self.reserved.clone();
        fixed.retain(|pair| pair.iter().all(|&player| self.is_present(player)));
        let present: Vec<_> = self.present().collect();
        let mut free = present.clone();
        free.retain(|player| !fixed.as_flattened().contains(player));
        let (history, number) = (History::of(self), self.round + 1);
        let (Round { pairs, byes }, bye) = match self.settings.system {
            System::Swiss => {
                let rounds_after = self.planned_rounds().saturating_sub(number);
                let mut rng = self.seed(secret).rng();
                (swiss::pair(&history, free, &fixed, rounds_after, &mut rng), Outcome::White)
            }
            System::RoundRobin => {
                let field = self.start.as_ref().map_or(&present, |start| &start.field);
                (round_robin::pair(&history, field, number, free, &fixed), Outcome::Void)
            }
            System::Arena => (
                Round { pairs: self.pair_arena(&free, now, secret), byes: Vec::new() },
                Outcome::Void,
            ),
        };
        let mut boards = self.first_games([fixed, pairs].concat(), secret);
        // A round robin's table must go on, even through a round in which all its pairs have met.
        if present.len() < 2 || (boards.is_empty() && self.settings.system != System::RoundRobin) {
            return None;
        }
        let decider = Decider::Unplayed(bye);
        boards.extend(byes.into_iter().map(|white| NewBoard {
            white,
            black: None,
            decider,
            return_of: None,
        }));
        Some(Event::RoundStarted(boards))
    }

    fn pair_arena(&self, players: &[PlayerNumber], now: Millis, secret: Seed) -> Vec<Pair> {
        if self.ends_at().is_some_and(|end| now >= end) || !self.has_room_for(players.len()) {
            return Vec::new();
        }
        arena::pair(&History::of(self), players, now, &mut self.seed(secret).rng())
    }

    pub fn first_games(&self, pairs: Vec<Pair>, secret: Seed) -> Vec<NewBoard> {
        self.new_boards(pairs.into_iter().map(|pair| (pair, None)).collect(), secret)
    }

    /// A player who is not present forfeits at once, so that nobody waits for them.
    fn new_boards(&self, pairs: Vec<(Pair, Option<BoardNumber>)>, secret: Seed) -> Vec<NewBoard> {
        let seed = secret.derive("tournament game").derive(self.id.as_str());
        let new_board = |(number, ([white, black], return_of)): (BoardNumber, (Pair, _))| {
            let decider = match [white, black].map(|player| self.is_present(player)) {
                [true, true] => Decider::Game(seed.derive(number.to_string()).game_id()),
                [true, false] => Decider::Unplayed(Outcome::White),
                [false, true] => Decider::Unplayed(Outcome::Black),
                [false, false] => Decider::Unplayed(Outcome::Void),
            };
            NewBoard { white, black: Some(black), decider, return_of }
        };
        (self.next_board_number()..).zip(pairs).map(new_board).collect()
    }

    fn seed(&self, secret: Seed) -> Seed {
        secret.derive("pairing").derive(self.id.as_str()).derive(self.seq.to_string())
    }
}
