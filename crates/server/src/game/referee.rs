//! Decides which event, if any, a request leads to.

use super::{Event, Millis, OnlineGame, Seat};
use crate::{
    identity::Seed,
    problem::Problem,
    protocol::{Action, Allowed, MoveRequest, OfferKind, Permission, Side, Status},
};

/// With the draw rules, these bound the length of a game's record.
const OFFERS_EACH: u16 = 200;
const PHRASES_EACH: u16 = 50;

/// The event to store, or `None` if what was asked for is so already.
pub type Ruling = Result<Option<Event>, Problem>;

/// What the referee needs to know that is not in the game.
pub struct Circumstances {
    pub now: Millis,
    /// The round trip to the player, as the server measured it.
    pub lag: Millis,
    pub opponent_forfeits: bool,
    pub secret: Seed,
}

impl OnlineGame {
    pub fn rule_on_join(&self, seat: &Seat) -> Ruling {
        match &self.setup.guest {
            Some(guest) if guest.hash == seat.hash => Ok(None),
            Some(_) => Err(Problem::GameFull),
            None if self.status == Status::Waiting => Ok(Some(Event::Joined(seat.clone()))),
            None => Err(Problem::GameOver),
        }
    }

    /// What the passing of time alone has brought about.
    pub fn overdue(&self, now: Millis, wall: Millis) -> Option<Event> {
        if self.status == Status::Waiting {
            (wall >= self.setup.expiry).then_some(Event::Expired)
        } else {
            self.clock.as_ref()?.has_fallen(now).then_some(Event::Flagged)
        }
    }

    /// When the opponent of a player who left at `left` may claim the win.
    pub fn forfeit_time(&self, side: Side, left: Millis, patience: Millis) -> Option<Millis> {
        self.can_be_forfeited().then(|| left.max(self.conduct[side].seen) + patience)
    }

    /// [`Event::Flagged`] means that the action came too late.
    pub fn rule_on(&self, side: Side, action: &Action, given: &Circumstances) -> Ruling {
        let is_movers_move = side == self.turn() && matches!(action, Action::Move(_));
        if !is_movers_move && self.clock.as_ref().is_some_and(|clock| clock.has_fallen(given.now)) {
            return Ok(Some(Event::Flagged));
        }
        let event = match *action {
            Action::Move(ref request) => return self.rule_on_move(side, request, given),
            Action::Resign => self.in_play().map(|()| Event::Resigned(side))?,
            Action::Abort if self.status == Status::Aborted => return Ok(None),
            Action::Abort => self.may_abort().map(|()| Event::Aborted)?,
            Action::Claim => {
                self.in_play()?;
                let why = "a win can be claimed only while a clock runs, or from a stranger";
                allow(self.can_be_forfeited(), why)?;
                allow(given.opponent_forfeits, "your opponent has not been gone for long enough")?;
                Event::Abandoned(!side)
            }
            Action::Offer { kind, seq } => match self.offerer(kind) {
                Some(offerer) if offerer == side => return Ok(None),
                _ if self.offer_ended_since(kind, seq) => return Err(Problem::Outdated),
                // The opponent's move would have ended the offer, had that come at once.
                _ if seq.is_some_and(|seq| seq < self.conduct[!side].latest_move) => {
                    return Err(Problem::Outdated);
                }
                // Both want a draw or a rematch. Two takebacks are of different moves.
                Some(_) if kind != OfferKind::Takeback => self.agreement(!side, kind, given),
                Some(_) => return Err(Problem::NotAllowed("answer your opponent's request first")),
                None => self.may_offer(side, kind).map(|()| Event::Offered(side, kind))?,
            },
            Action::Accept { kind, seq } if self.offer_ended_since(kind, seq) => {
                return Err(Problem::Outdated);
            }
            Action::Accept { kind, .. } => {
                allow(self.offerer(kind) == Some(!side), "there is no such offer to accept")?;
                self.agreement(!side, kind, given)
            }
            Action::Decline { kind, seq } => match self.offerer(kind) {
                None => return Ok(None),
                Some(_) if self.offer_ended_since(kind, seq) => return Ok(None),
                Some(offerer) if offerer == side => Event::Declined(kind),
                Some(_) => Event::Rejected(kind),
            },
            Action::Say { phrase } => self.may_say(side).map(|()| Event::Said(side, phrase))?,
        };
        Ok(Some(event))
    }

    /// What each side may do now, by the same checks as `rule_on` makes.
    pub fn allowed(&self) -> Allowed {
        let [white, black] = Side::BOTH.map(|side| {
            let may_offer =
                |kind| self.offerer(kind).is_none() && self.may_offer(side, kind).is_ok();
            let checks = [
                (Permission::Abort, self.may_abort().is_ok()),
                (Permission::Resign, self.in_play().is_ok()),
                (Permission::OfferDraw, may_offer(OfferKind::Draw)),
                (Permission::OfferTakeback, may_offer(OfferKind::Takeback)),
                (Permission::OfferRematch, may_offer(OfferKind::Rematch)),
                (Permission::Say, self.may_say(side).is_ok()),
            ];
            checks.into_iter().filter_map(|(permission, may)| may.then_some(permission)).collect()
        });
        Allowed { white, black }
    }

    fn rule_on_move(&self, side: Side, request: &MoveRequest, given: &Circumstances) -> Ruling {
        if request.seq.is_some_and(|seq| seq < self.latest_takeback) {
            return Err(Problem::TakenBack);
        }
        if request.ply < self.board.ply()
            && let Some((before, played)) = self.board.history().nth(request.ply)
            && before.turn() == side.into()
            && before.parse_move(&request.text) == Ok(played)
        {
            return Ok(None);
        }
        self.in_play()?;
        if request.ply != self.board.ply() {
            return Err(Problem::WrongPly(self.board.ply()));
        }
        if side != self.turn() {
            return Err(Problem::NotYourTurn);
        }
        let position = self.board.position();
        let text = position.move_text(position.parse_move(&request.text)?);
        Ok(Some(match &self.clock {
            Some(clock) if clock.is_late(given.now, given.lag) => Event::Flagged,
            Some(clock) if !clock.is_running() && self.conduct[!side].latest_move == 0 => {
                Event::Opened(text)
            }
            Some(_) => Event::Moved(text, given.lag),
            None => Event::Moved(text, 0),
        }))
    }

    fn in_play(&self) -> Result<(), Problem> {
        match self.status {
            Status::Playing => Ok(()),
            Status::Waiting => Err(Problem::NotStarted),
            _ => Err(Problem::GameOver),
        }
    }

    /// If so, an action chosen at `seq` was about an earlier offer than any that stands now.
    fn offer_ended_since(&self, kind: OfferKind, seq: Option<u32>) -> bool {
        seq.is_some_and(|seq| seq < self.offer_ended[kind as usize])
    }

    fn may_abort(&self) -> Result<(), Problem> {
        if self.reason.is_some() {
            return Err(Problem::GameOver);
        }
        allow(!self.has_begun(), "both sides have moved: resign instead")
    }

    fn may_say(&self, side: Side) -> Result<(), Problem> {
        allow(self.conduct[side].phrases < PHRASES_EACH, "you have no phrases left")
    }

    fn may_offer(&self, side: Side, kind: OfferKind) -> Result<(), Problem> {
        allow(self.conduct[side].offers < OFFERS_EACH, "you have no offers left")?;
        match kind {
            OfferKind::Draw => self.in_play(),
            OfferKind::Takeback => {
                self.in_play()?;
                let has_move = self.board.ply() >= self.plies_to_take_back(side);
                allow(has_move, "you have no move to take back")
            }
            OfferKind::Rematch => {
                allow(self.reason.is_some(), "the game is not over")?;
                allow(self.setup.guest.is_some(), "nobody joined this game")?;
                allow(self.rematch.is_none(), "the rematch has begun already")
            }
        }
    }

    fn agreement(&self, offerer: Side, kind: OfferKind, given: &Circumstances) -> Event {
        match kind {
            OfferKind::Draw => Event::Drawn,
            OfferKind::Takeback => Event::TookBack(offerer),
            // Every node derives the same id, so a race cannot make two rematches.
            OfferKind::Rematch => {
                Event::Rematched(given.secret.derive("rematch").derive(self.id.as_str()).game_id())
            }
        }
    }
}

fn allow(allowed: bool, otherwise: &'static str) -> Result<(), Problem> {
    if allowed { Ok(()) } else { Err(Problem::NotAllowed(otherwise)) }
}
