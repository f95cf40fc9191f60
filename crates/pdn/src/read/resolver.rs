//! Resolves the tokens of one line of play into legal moves. That can need lookahead: a capture may
//! be written hop by hop, a reply may be in parentheses, and an ambiguous capture may be decided by
//! the moves that follow it.

use naname_rules::{Move, MoveError, Position, Refusal};

use super::{
    lex::{Kind, RawMove, Token},
    notation::{MatchingMoves, Notation, top_level_tokens},
};

/// How many tokens are searched for the next move. A variation counts as one.
const LOOKAHEAD: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct MoveResolver<'a> {
    notation: Notation<'a>,
    /// How many of the next written moves are further hops of the capture that was just read.
    hops_left: usize,
    /// Whether the line has had a reply in parentheses, which makes further ones likely.
    has_replies: bool,
}

impl<'a> MoveResolver<'a> {
    pub fn new(notation: Notation<'a>) -> Self {
        Self { notation, hops_left: 0, has_replies: false }
    }

    /// Takes the next token of the line itself from `tokens`. Variations are skipped, and for a reply
    /// in parentheses only its move is returned.
    pub fn advance(&mut self, position: &Position, tokens: &mut &[Token]) -> Option<Token> {
        loop {
            let &token = tokens.first()?;
            let length = if let Kind::Open { length } = token.kind { length as usize } else { 0 };
            let reply = self.reply(position, tokens);
            *tokens = tokens.get(length + 1..).unwrap_or_default();
            if length == 0 || reply.is_some() {
                return reply.or(Some(token));
            }
        }
    }

    /// The move that `token` makes, or `None` if it is a further hop of the move before.
    #[inline(always)]
    pub fn read(
        &mut self,
        position: &Position,
        raw: RawMove,
        token: Token,
        later: &[Token],
    ) -> Result<Option<Move>, MoveError> {
        match self.matching_moves(position, raw, token, later)? {
            None => Ok(None),
            Some(MatchingMoves::One(mv)) => Ok(Some(mv)),
            Some(MatchingMoves::Several(moves)) => {
                self.disambiguate(position, &moves, later).map(Some).ok_or_else(|| {
                    let in_full =
                        |&mv: &Move| Some(position.route(mv)?.text(position.variant()).to_string());
                    MoveError::Ambiguous(moves.iter().filter_map(in_full).collect())
                })
            }
        }
    }

    /// Whether `token` could be read in `position`.
    pub fn fits(
        mut self,
        position: &Position,
        raw: RawMove,
        token: Token,
        later: &[Token],
    ) -> bool {
        self.matching_moves(position, raw, token, later).is_ok()
    }

    #[inline(always)]
    fn matching_moves(
        &mut self,
        position: &Position,
        raw: RawMove,
        token: Token,
        later: &[Token],
    ) -> Result<Option<MatchingMoves>, MoveError> {
        if self.hops_left > 0 {
            self.hops_left -= 1;
            return Ok(None);
        }
        let alone = self.notation.matching_moves(position, raw, token);
        let is_step = matches!(alone, Ok(MatchingMoves::One(mv)) if !mv.is_capture());
        if is_step || next_hop(token, later).is_none() {
            return alone.map(Some);
        }
        self.join_hops(position, token, later, alone).map(Some)
    }

    /// Reads `first` with as many further hops as make a legal capture.
    #[cold]
    fn join_hops(
        &mut self,
        position: &Position,
        first: Token,
        mut later: &[Token],
        alone: Result<MatchingMoves, MoveError>,
    ) -> Result<MatchingMoves, MoveError> {
        let (mut hops, mut best) = (vec![first], alone);
        while let Some((token, rest)) = hops.last().and_then(|&last| next_hop(last, later))
            && hops.len() <= position.pieces(!position.turn()).count() as usize
        {
            hops.push(token);
            later = rest;
            let joined = self.notation.by_route(position, &hops);
            let is_unfinished = matches!(best, Err(MoveError::Illegal(Refusal::MustContinue)));
            if joined.is_ok() || is_unfinished {
                (best, self.hops_left) = (joined, hops.len() - 1);
            }
        }
        best
    }

    /// Returns the move in the parentheses that `tokens` begins with, if it is the line's next move,
    /// as in the Dutch `33-29 (19-23) 35-30`. If the line can continue without it, it is a variation.
    #[inline]
    pub fn reply(&mut self, position: &Position, tokens: &[Token]) -> Option<Token> {
        let Kind::Open { length } = tokens.first()?.kind else { return None };
        let (inside, later) = (tokens.get(1..length as usize)?, &tokens[length as usize + 1..]);
        let mut content = inside.iter().filter(|token| !matches!(token.kind, Kind::Number { .. }));
        let &token = content.next()?;
        let raw = token.raw_move()?;
        let is_annotation = |token: &Token| {
            use Kind::{Comment, Mark, Nag, Symbol, Word};
            matches!(token.kind, Comment | Mark | Nag(_) | Symbol | Word | Kind::Result)
        };
        content.all(is_annotation).then_some(())?;
        let replies = self.notation.matching_moves(position, raw, token).ok()?;
        let is_reply = next_move(later).map_or(self.has_replies, |(raw, token, later)| {
            let fits = |position: &Position| self.fits(position, raw, token, later);
            let follows = replies.moves().iter().any(|&mv| fits(&position.play_unchecked(mv)));
            if self.has_replies { follows || !fits(position) } else { follows && !fits(position) }
        });
        self.has_replies |= is_reply;
        is_reply.then_some(token)
    }

    /// Plays the `later` tokens after each of `moves`, until they are legal after only one of them.
    #[cold]
    fn disambiguate(self, position: &Position, moves: &[Move], later: &[Token]) -> Option<Move> {
        // These bound the time spent on a game that is full of ambiguous moves.
        const MAX_CANDIDATES: usize = 64;
        const MAX_TOKENS: usize = 600;

        let mut candidates: Vec<_> =
            moves.iter().map(|&mv| (mv, position.play_unchecked(mv), self, later)).collect();
        for _ in 0..MAX_TOKENS {
            let mut next = Vec::new();
            for (first, position, mut resolver, mut later) in candidates {
                let token = resolver.advance(&position, &mut later)?;
                let matching_moves = match token.kind {
                    Kind::Move(raw) => resolver.matching_moves(&position, raw, token, later),
                    Kind::Setup | Kind::Word | Kind::Malformed | Kind::Error(_) => return None,
                    _ => Ok(None),
                };
                match matching_moves {
                    Ok(Some(matching_moves)) => {
                        let after =
                            |&mv: &Move| (first, position.play_unchecked(mv), resolver, later);
                        next.extend(matching_moves.moves().iter().map(after));
                    }
                    Ok(None) => next.push((first, position, resolver, later)),
                    Err(_) => {}
                }
            }
            let &(first, ..) = next.first().filter(|_| next.len() <= MAX_CANDIDATES)?;
            if next.iter().all(|&(other, ..)| other == first) {
                return Some(first);
            }
            candidates = next;
        }
        None
    }
}

/// The next move outside parentheses, and the tokens after it, unless something else ends the line first.
#[inline]
fn next_move(tokens: &[Token]) -> Option<(RawMove, Token, &[Token])> {
    let ends_search = |(_, token): &(usize, Token)| {
        use Kind::{Error, Malformed, Move, Setup, Word};
        matches!(token.kind, Move(_) | Setup | Word | Malformed | Error(_))
    };
    let (index, token) = top_level_tokens(tokens).take(LOOKAHEAD).find(ends_search)?;
    Some((token.raw_move()?, token, &tokens[index + 1..]))
}

/// The next move, if it starts where `last` ends. The other side can never move from there, so it is a
/// further hop, unless the other side's reply stands between them in parentheses.
#[inline]
fn next_hop(last: Token, later: &[Token]) -> Option<(Token, &[Token])> {
    let (raw, token, rest) = next_move(later)?;
    let mut between = later[..later.len() - rest.len()].iter();
    let continues = last.raw_move()?.to == raw.from
        && !between.any(|token| matches!(token.kind, Kind::Open { .. }));
    continues.then_some((token, rest))
}
