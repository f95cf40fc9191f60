//! Goes through one line of play, and tells which of its tokens make which moves. That can depend on
//! the tokens that follow: a capture may be written hop by hop, a reply may stand in parentheses,
//! and later moves may settle a capture that fits two.

use naname_rules::{Move, MoveError, Position, Refusal};

use super::{
    fit::{Fitting, Notation, own_tokens},
    lex::{Kind, Token, Written},
};

/// How far the next move is looked for, past comments and variations.
const LOOKAHEAD: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    notation: Notation<'a>,
    /// How many of the next written moves are further hops of the capture that was just read.
    hops_left: usize,
    /// Set once a reply has stood in parentheses.
    has_replies: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(notation: Notation<'a>) -> Self {
        Self { notation, hops_left: 0, has_replies: false }
    }

    /// Takes from `tokens` the next one that belongs to the line itself. Variations are passed over,
    /// and a reply in parentheses gives only its move.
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
        written: Written,
        token: Token,
        later: &[Token],
    ) -> Result<Option<Move>, MoveError> {
        match self.fitting(position, written, token, later)? {
            None => Ok(None),
            Some(Fitting::One(mv)) => Ok(Some(mv)),
            Some(Fitting::Several(moves)) => {
                self.settle(position, &moves, later).map(Some).ok_or_else(|| {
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
        written: Written,
        token: Token,
        later: &[Token],
    ) -> bool {
        self.fitting(position, written, token, later).is_ok()
    }

    #[inline(always)]
    fn fitting(
        &mut self,
        position: &Position,
        written: Written,
        token: Token,
        later: &[Token],
    ) -> Result<Option<Fitting>, MoveError> {
        if self.hops_left > 0 {
            self.hops_left -= 1;
            return Ok(None);
        }
        let alone = self.notation.fitting(position, written, token);
        let is_step = matches!(alone, Ok(Fitting::One(mv)) if !mv.is_capture());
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
        alone: Result<Fitting, MoveError>,
    ) -> Result<Fitting, MoveError> {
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

    /// If `tokens` begins with parentheses that hold the line's next move, as in the Dutch
    /// `33-29 (19-23) 35-30`, that move. They are a variation if the line can go on without them.
    #[inline]
    pub fn reply(&mut self, position: &Position, tokens: &[Token]) -> Option<Token> {
        let Kind::Open { length } = tokens.first()?.kind else { return None };
        let (inside, later) = (tokens.get(1..length as usize)?, &tokens[length as usize + 1..]);
        let mut content = inside.iter().filter(|token| !matches!(token.kind, Kind::Number { .. }));
        let &token = content.next()?;
        let written = token.written()?;
        let is_annotation = |token: &Token| {
            use Kind::{Comment, Mark, Nag, Symbol, Word};
            matches!(token.kind, Comment | Mark | Nag(_) | Symbol | Word | Kind::Result)
        };
        content.all(is_annotation).then_some(())?;
        let replies = self.notation.fitting(position, written, token).ok()?;
        let is_reply = next_move(later).map_or(self.has_replies, |(written, token, later)| {
            let fits = |position: &Position| self.fits(position, written, token, later);
            let follows = replies.moves().iter().any(|&mv| fits(&position.play_unchecked(mv)));
            if self.has_replies { follows || !fits(position) } else { follows && !fits(position) }
        });
        self.has_replies |= is_reply;
        is_reply.then_some(token)
    }

    /// The only one of `moves` that the `later` tokens allow, if they rule out the others.
    #[cold]
    fn settle(self, position: &Position, moves: &[Move], later: &[Token]) -> Option<Move> {
        // Both keep a game that is full of ambiguous moves from taking long.
        const MOST_READINGS: usize = 64;
        const MOST_TOKENS: usize = 600;

        let mut readings: Vec<_> =
            moves.iter().map(|&mv| (mv, position.play_unchecked(mv), self, later)).collect();
        for _ in 0..MOST_TOKENS {
            let mut next = Vec::new();
            for (first, position, mut cursor, mut later) in readings {
                let token = cursor.advance(&position, &mut later)?;
                let fitting = match token.kind {
                    Kind::Move(written) => cursor.fitting(&position, written, token, later),
                    Kind::Setup | Kind::Word | Kind::Malformed | Kind::Broken(_) => return None,
                    _ => Ok(None),
                };
                match fitting {
                    Ok(Some(fitting)) => {
                        let after =
                            |&mv: &Move| (first, position.play_unchecked(mv), cursor, later);
                        next.extend(fitting.moves().iter().map(after));
                    }
                    Ok(None) => next.push((first, position, cursor, later)),
                    Err(_) => {}
                }
            }
            let &(first, ..) = next.first().filter(|_| next.len() <= MOST_READINGS)?;
            if next.iter().all(|&(other, ..)| other == first) {
                return Some(first);
            }
            readings = next;
        }
        None
    }
}

/// The next move outside parentheses, with the tokens after it, unless the line is broken off first.
#[inline]
fn next_move(tokens: &[Token]) -> Option<(Written, Token, &[Token])> {
    let ends_search = |(_, token): &(usize, Token)| {
        use Kind::{Broken, Malformed, Move, Setup, Word};
        matches!(token.kind, Move(_) | Setup | Word | Malformed | Broken(_))
    };
    let (index, token) = own_tokens(tokens).take(LOOKAHEAD).find(ends_search)?;
    Some((token.written()?, token, &tokens[index + 1..]))
}

/// The next move, if it starts where `last` ends. The other side can never move from there, so it is a
/// further hop, unless the other side's reply stands between them in parentheses.
#[inline]
fn next_hop(last: Token, later: &[Token]) -> Option<(Token, &[Token])> {
    let (written, token, rest) = next_move(later)?;
    let mut between = later[..later.len() - rest.len()].iter();
    let goes_on = last.written()?.to == written.from
        && !between.any(|token| matches!(token.kind, Kind::Open { .. }));
    goes_on.then_some((token, rest))
}
