//! Runs a tournament in memory, in place of the server, and checks what must always hold.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use serde_json::{Value, json};

use super::opponents_of;
use crate::{
    game::{GameEnding, Millis},
    identity::{GameId, Seed, TokenHash, TournamentId},
    protocol::{Outcome, TournamentView},
    tournament::{
        arbiter::Decision,
        event::{Entry, Event, Settings},
        games::Intervention,
        state::Tournament,
    },
};

pub const RESULTS: [Outcome; 3] = [Outcome::White, Outcome::Black, Outcome::Draw];

pub struct Evening {
    pub tournament: Tournament,
    pub entries: Vec<Entry>,
    pub results: Vec<(GameId, GameEnding)>,
    pub now: Millis,
    pub secret: Seed,
    pub rng: Rng,
}

pub fn organiser() -> TokenHash {
    TokenHash::of("organiser")
}

impl Evening {
    pub fn new(mut settings: Value, players: usize, seed: u64) -> Self {
        settings["name"] = json!("Club night");
        let settings = Settings::check(serde_json::from_value(settings).unwrap()).unwrap();
        let (now, secret) = (1 << 40, Seed::from_secret(&seed.to_string()));
        let first =
            Entry { seq: 1, at: now, event: Event::Created(Box::new(settings), organiser()) };
        let tournament = Tournament::new(TournamentId(secret.game_id()), &first).unwrap();
        let (entries, rng) = (vec![first], Rng::with_seed(seed));
        let mut evening = Self { tournament, entries, results: Vec::new(), now, secret, rng };
        for number in 1..=players {
            assert_eq!(evening.join(&format!("Player {number}")), "stored");
        }
        evening
    }

    /// Returns `stored`, `unchanged` or the code of the refusal.
    pub fn store(&mut self, decision: Decision) -> &'static str {
        match decision {
            Ok(Some(event)) => {
                let entry = Entry { seq: self.tournament.seq + 1, at: self.now, event };
                self.tournament.apply(&entry).unwrap();
                self.entries.push(entry);
                self.wait(0);
                "stored"
            }
            Ok(None) => "unchanged",
            Err(error) => error.code(),
        }
    }

    /// Lets time pass, and does what the server would.
    pub fn wait(&mut self, time: Millis) {
        self.now += time;
        for (game, intervention) in self.tournament.interventions() {
            if let Intervention::Adjudicate(outcome) = intervention {
                self.record(game, outcome, false);
            }
        }
        self.store(Ok(self.tournament.next_step(self.now, self.secret)));
    }

    pub fn record(&mut self, game: GameId, outcome: Outcome, no_show: bool) {
        let result = GameEnding { outcome, no_show, ended: self.now };
        self.tournament.record_result(game, result).unwrap();
        self.results.push((game, result));
    }

    pub fn finish(&mut self, board: usize, outcome: Outcome, no_show: bool) {
        self.record(self.tournament.board(board).unwrap().game().unwrap(), outcome, no_show);
        self.wait(0);
    }

    pub fn join(&mut self, name: &str) -> &'static str {
        let hash = TokenHash::of(&(self.tournament.joined() + 1).to_string());
        self.store(self.tournament.decide_join(name, &hash))
    }

    pub fn act_as(&mut self, caller: &TokenHash, action: Value) -> &'static str {
        let action = serde_json::from_value(action).unwrap();
        self.store(self.tournament.decide_action(caller, &action, self.secret))
    }

    pub fn act(&mut self, action: Value) -> &'static str {
        self.act_as(&organiser(), action)
    }

    pub fn start_round(&mut self) -> &'static str {
        let round = self.tournament.round + 1;
        self.store(self.tournament.decide_round(&organiser(), round, self.now, self.secret))
    }

    pub fn running(&self) -> Vec<usize> {
        let mut boards: Vec<_> = self.tournament.running.values().copied().collect();
        boards.sort_unstable();
        boards
    }

    pub fn finish_games(&mut self) {
        while let Some(&board) = self.running().first() {
            let outcome = self.rng.choice(RESULTS).unwrap();
            self.finish(board, outcome, false);
        }
    }

    /// Plays a round that has these pairs, and gives every game the same result.
    pub fn play_round(&mut self, pairs: &[[usize; 2]], outcome: Outcome) {
        for [white, black] in pairs {
            self.act(json!({"type": "pair", "white": white, "black": black}));
        }
        assert_eq!(self.start_round(), "stored");
        for board in self.running() {
            self.finish(board, outcome, false);
        }
    }

    pub fn play_out(&mut self) -> TournamentView {
        while !self.tournament.finished {
            self.finish_games();
            assert!(self.tournament.finished || self.start_round() == "stored");
        }
        self.check()
    }

    /// What must hold at every moment.
    pub fn check(&self) -> TournamentView {
        let (view, mut busy) = (self.tournament.view(), HashSet::new());
        let mut points = HashMap::<usize, f64>::new();
        for pairing in view.rounds.iter().flatten() {
            let games = if pairing.black.is_none() && view.summary.double { 2.0 } else { 1.0 };
            let [white, black] = match pairing.result {
                Some(Outcome::White) => [games, 0.0],
                Some(Outcome::Black) => [0.0, 1.0],
                Some(Outcome::Draw) => [0.5, 0.5],
                Some(Outcome::Void) => [0.0, 0.0],
                None => {
                    assert!(busy.insert(pairing.white) && busy.insert(pairing.black.unwrap()));
                    continue;
                }
            };
            *points.entry(pairing.white).or_default() += white;
            *points.entry(pairing.black.unwrap_or(0)).or_default() += black;
        }
        for row in &view.standings {
            assert_eq!(row.points, points.get(&row.player).copied().unwrap_or(0.0));
        }
        let ranked = view.standings.iter().filter(|row| row.rank.is_some());
        assert!(ranked.is_sorted_by(|a, b| a.points >= b.points && a.rank <= b.rank));

        // A node that starts now reads all the events first, and then all the results.
        let mut reloaded = Tournament::new(self.tournament.id, &self.entries[0]).unwrap();
        for entry in &self.entries[1..] {
            let event =
                serde_json::from_str(&serde_json::to_string(&entry.event).unwrap()).unwrap();
            reloaded.apply(&Entry { event, ..*entry }).unwrap();
        }
        for &(game, result) in &self.results {
            reloaded.record_result(game, result).unwrap();
        }
        assert_eq!(reloaded, self.tournament);
        view
    }

    pub fn do_something_untidy(&mut self, pairs_by_hand: bool) {
        let [player, other] = [(); 2].map(|()| self.rng.usize(1..=self.tournament.joined()));
        let board = self.rng.usize(1..=self.tournament.next_board_number());
        let result = self.rng.choice(["white", "black", "draw", "none"]).unwrap();
        match (self.rng.u8(..16), self.rng.choice(self.running())) {
            (0, _) if self.tournament.joined() < 14 => _ = self.join("Yuki"),
            (1, _) => _ = self.act(json!({"type": "pause", "player": player})),
            (2 | 3, _) => _ = self.act(json!({"type": "resume", "player": player})),
            (4, _) if self.rng.bool() => _ = self.act(json!({"type": "remove", "player": player})),
            (5, _) => _ = self.act(json!({"type": "set_result", "board": board, "result": result})),
            (6, _) if pairs_by_hand => {
                _ = self.act(json!({"type": "pair", "white": player, "black": other}))
            }
            (7, Some(board)) => self.finish(board, Outcome::White, true),
            (_, Some(board)) => {
                let outcome = self.rng.choice(RESULTS).unwrap();
                self.finish(board, outcome, false);
            }
            (_, None) => {
                let (view, present) = (self.check(), Vec::from_iter(self.tournament.present()));
                let has_opponent = |&one: &usize| {
                    let met = opponents_of(&view, one);
                    present.iter().any(|other| *other != one && !met.contains(other))
                };
                let can_be_paired = present.iter().any(has_opponent);
                assert!(self.start_round() != "too_few_players" || !can_be_paired);
            }
        }
        self.wait(5000);
    }
}
