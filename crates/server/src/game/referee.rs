//! Decides which event, if any, a request leads to.

use super::{
    event::{Event, Millis, Seat},
    state::OnlineGame,
};
use crate::{
    api_error::ApiError,
    identity::Seed,
    protocol::{Action, Allowed, MoveRequest, OfferKind, Outcome, Permission, Side, Status},
};

/// With the draw rules, these bound the length of a game's record.
const MAX_OFFERS_PER_PLAYER: u16 = 200;
const MAX_PHRASES_PER_PLAYER: u16 = 50;

/// The event to store, or `None` if the request is already in effect.
pub type Decision = Result<Option<Event>, ApiError>;

/// What the referee needs to know that is not in the game.
pub struct ActionContext {
    pub now: Millis,
    /// The round trip to the player, as the server measured it.
    pub lag: Millis,
    pub opponent_forfeits: bool,
    pub secret: Seed,
}

impl OnlineGame {
    pub fn decide_join(&self, seat: &Seat) -> Decision {
        match &self.setup.guest {
            Some(guest) if guest.hash == seat.hash => Ok(None),
            Some(_) => Err(ApiError::GameFull),
            None if self.status == Status::Waiting => Ok(Some(Event::Joined(seat.clone()))),
            None => Err(ApiError::GameOver),
        }
    }

    pub fn decide_adjudication(&self, outcome: Outcome) -> Option<Event> {
        self.reason.is_none().then_some(Event::Adjudicated(outcome))
    }

    pub fn decide_reseating(&self, side: Side, seat: &Seat) -> Option<Event> {
        let is_needed = self.reason.is_none() && self.seat(side) != Some(seat);
        is_needed.then(|| Event::Reseated(side, seat.clone()))
    }

    /// When the opponent of a player who left at `left` may claim the win.
    pub fn forfeit_time(&self, side: Side, left: Millis, claim_after: Millis) -> Option<Millis> {
        self.can_be_forfeited().then(|| left.max(self.activity[side].last_seen) + claim_after)
    }

    /// An event that [is a timeout](Event::is_timeout) means that the action came too late.
    pub fn decide_action(&self, side: Side, action: &Action, context: &ActionContext) -> Decision {
        let is_movers_move = side == self.turn() && matches!(action, Action::Move(_));
        if !is_movers_move
            && self.clock.as_ref().is_some_and(|clock| clock.has_flagged(context.now))
        {
            return Ok(Some(self.timeout()));
        }
        let event = match *action {
            Action::Move(ref request) => return self.decide_move(side, request, context),
            Action::Resign => self.require_playing().map(|()| Event::Resigned(side))?,
            Action::Abort if self.status == Status::Aborted => return Ok(None),
            Action::Abort => self.may_abort().map(|()| Event::Aborted)?,
            Action::Claim => {
                self.require_playing()?;
                let why = "a win can be claimed only while a clock runs, or from a stranger";
                require(self.can_be_forfeited(), why)?;
                require(
                    context.opponent_forfeits,
                    "your opponent has not been gone for long enough",
                )?;
                Event::Abandoned(!side)
            }
            Action::Offer { kind, seq } => match self.offerer(kind) {
                Some(offerer) if offerer == side => return Ok(None),
                _ if self.offer_ended_since(kind, seq) => return Err(ApiError::Outdated),
                // The opponent has moved since, which would have ended the offer had it arrived in
                // time.
                _ if seq.is_some_and(|seq| seq < self.activity[!side].latest_move) => {
                    return Err(ApiError::Outdated);
                }
                // Two offers of a draw or a rematch are an agreement. Two takeback requests are
                // not, because they are about different moves.
                Some(_) if kind != OfferKind::Takeback => self.agreement(!side, kind, context),
                Some(_) => {
                    return Err(ApiError::NotAllowed("answer your opponent's request first"));
                }
                None => self.may_offer(side, kind).map(|()| Event::Offered(side, kind))?,
            },
            Action::Accept { kind, seq } if self.offer_ended_since(kind, seq) => {
                return Err(ApiError::Outdated);
            }
            Action::Accept { kind, .. } => {
                require(self.offerer(kind) == Some(!side), "there is no such offer to accept")?;
                self.agreement(!side, kind, context)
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

    /// What each side may do now, by the same checks as `decide_action` makes.
    pub fn allowed(&self) -> Allowed {
        let [white, black] = Side::BOTH.map(|side| {
            let may_offer =
                |kind| self.offerer(kind).is_none() && self.may_offer(side, kind).is_ok();
            let checks = [
                (Permission::Abort, self.may_abort().is_ok()),
                (Permission::Resign, self.require_playing().is_ok()),
                (Permission::OfferDraw, may_offer(OfferKind::Draw)),
                (Permission::OfferTakeback, may_offer(OfferKind::Takeback)),
                (Permission::OfferRematch, may_offer(OfferKind::Rematch)),
                (Permission::Say, self.may_say(side).is_ok()),
            ];
            checks.into_iter().filter_map(|(permission, may)| may.then_some(permission)).collect()
        });
        Allowed { white, black }
    }

    fn decide_move(&self, side: Side, request: &MoveRequest, context: &ActionContext) -> Decision {
        if request.seq.is_some_and(|seq| seq < self.latest_takeback) {
            return Err(ApiError::TakenBack);
        }
        if request.ply < self.board.ply()
            && let Some((before, played)) = self.board.history().nth(request.ply)
            && before.turn() == side.into()
            && before.parse_move(&request.text) == Ok(played)
        {
            return Ok(None);
        }
        self.require_playing()?;
        if request.ply != self.board.ply() {
            return Err(ApiError::WrongPly(self.board.ply()));
        }
        if side != self.turn() {
            return Err(ApiError::NotYourTurn);
        }
        let position = self.board.position();
        let text = position.move_text(position.parse_move(&request.text)?);
        Ok(Some(match &self.clock {
            Some(clock) if clock.is_late(context.now, context.lag) => self.timeout(),
            Some(clock) if !clock.is_running() && self.activity[!side].latest_move == 0 => {
                Event::Opened(text)
            }
            Some(_) => Event::Moved(text, context.lag),
            None => Event::Moved(text, 0),
        }))
    }

    fn require_playing(&self) -> Result<(), ApiError> {
        match self.status {
            Status::Playing => Ok(()),
            Status::Waiting => Err(ApiError::NotStarted),
            _ => Err(ApiError::GameOver),
        }
    }

    /// Whether an offer of this kind has ended since event `seq`. An action chosen at `seq` was
    /// then about that offer, not about one that is open now.
    fn offer_ended_since(&self, kind: OfferKind, seq: Option<u32>) -> bool {
        seq.is_some_and(|seq| seq < self.offer_ended[kind as usize])
    }

    fn may_abort(&self) -> Result<(), ApiError> {
        if self.reason.is_some() {
            return Err(ApiError::GameOver);
        }
        require(self.setup.tournament.is_none(), "a tournament's game cannot be called off")?;
        require(!self.both_have_moved(), "both sides have moved: resign instead")
    }

    fn may_say(&self, side: Side) -> Result<(), ApiError> {
        require(self.activity[side].phrases < MAX_PHRASES_PER_PLAYER, "you have no phrases left")
    }

    fn may_offer(&self, side: Side, kind: OfferKind) -> Result<(), ApiError> {
        require(self.activity[side].offers < MAX_OFFERS_PER_PLAYER, "you have no offers left")?;
        match kind {
            OfferKind::Draw => self.require_playing(),
            _ if self.setup.tournament.is_some() => {
                Err(ApiError::NotAllowed("a tournament has no takebacks or rematches"))
            }
            OfferKind::Takeback => {
                self.require_playing()?;
                let has_move = self.board.ply() >= self.plies_to_take_back(side);
                require(has_move, "you have no move to take back")
            }
            OfferKind::Rematch => {
                require(self.reason.is_some(), "the game is not over")?;
                require(self.setup.guest.is_some(), "nobody joined this game")?;
                require(self.rematch.is_none(), "the rematch has begun already")
            }
        }
    }

    fn agreement(&self, offerer: Side, kind: OfferKind, context: &ActionContext) -> Event {
        match kind {
            OfferKind::Draw => Event::Drawn,
            OfferKind::Takeback => Event::TookBack(offerer),
            // Every node derives the same id, so a race cannot make two rematches.
            OfferKind::Rematch => Event::Rematched(
                context.secret.derive("rematch").derive(self.id.as_str()).game_id(),
            ),
        }
    }
}

fn require(allowed: bool, otherwise: &'static str) -> Result<(), ApiError> {
    if allowed { Ok(()) } else { Err(ApiError::NotAllowed(otherwise)) }
}
