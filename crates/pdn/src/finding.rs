//! The faults and warnings that the reader reports for a game.

use std::fmt;

use naname_rules::{FenError, FenWarning, MoveError, Variant};

use crate::{game_type, limits};

/// A fault or a warning, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The game, counted from 1.
    pub game: u64,
    /// The line of the file, counted from 1.
    pub line: u64,
    /// The move's number, with its text if the move is at fault: `62... 32-28`.
    pub at: Option<String>,
    /// What went wrong.
    pub cause: Cause,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}", self.game, self.line)?;
        if let Some(at) = &self.at {
            write!(f, ", move {at}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for Finding {}

/// What a [`Finding`] is about. Those from [`Cause::FenRepaired`] on are warnings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move is malformed, illegal or ambiguous.
    #[error(transparent)]
    Move(MoveError),
    /// A position cannot be read.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// The tags name a game that is none of the variants.
    #[error("the tags say that this is {0}, which is not a supported variant")]
    OtherGame(&'static str),
    /// `GameType` has a value that the standard does not know.
    #[error("GameType `{0}` is unknown: write {numbers}, or name a variant", numbers = game_type::known_numbers())]
    UnknownGameType(String),
    /// Words stand between moves, so that what follows may be the game or a remark.
    #[error("`{0}` stands between moves: put it in braces if it is a comment")]
    Prose(String),
    /// A `{` has no `}`.
    #[error("a comment is opened with `{{` and never closed")]
    UnclosedComment,
    /// A `}` has no `{`.
    #[error("`}}` closes no comment; comments do not nest")]
    UnopenedComment,
    /// A `(` has no `)`.
    #[error("a variation is opened with `(` and never closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("`)` closes no variation")]
    UnopenedVariation,
    /// A line has a variation and no move of its own.
    #[error("this variation has no move to be an alternative to")]
    LoneVariation,
    /// Past [`limits::GAME_BYTES`].
    #[error("the game is longer than {} MiB", limits::GAME_BYTES >> 20)]
    GameTooLong,
    /// Past [`limits::COMMENT_BYTES`].
    #[error("a comment is longer than {} KiB", limits::COMMENT_BYTES >> 10)]
    CommentTooLong,
    /// Past [`limits::NESTING`].
    #[error("variations are nested more than {} deep", limits::NESTING)]
    TooDeep,
    /// Past [`limits::TAGS`].
    #[error("the game has more than {} tags", limits::TAGS)]
    TooManyTags,

    /// Something in a FEN was corrected.
    #[error("{0}")]
    FenRepaired(FenWarning),
    /// The FEN has `?` for the side to move, and the moves do not show which it is.
    #[error("the FEN does not say whose turn it is, so the side that opens a game was taken")]
    UnknownTurn,
    /// Text between games was left out.
    #[error("`{0}` belongs to no game, and was left out")]
    Skipped(String),
    /// Words with no move after them were kept as a comment.
    #[error("`{0}` is not in braces, and was read as a comment")]
    ProseKept(String),
    /// A comment holds a `{`, so one before it may lack its `}`.
    #[error("a comment holds a `{{`: if a `}}` is missing before it, moves were read as comment")]
    BraceInComment,
    /// A tag is given twice, with two values.
    #[error("the tag {0} is given twice, and the first was kept")]
    RepeatedTag(String),
    /// The result after the moves is not the one in the tag.
    #[error("the moves end with {0}, and the Result tag, which was kept, says otherwise")]
    ResultsDiffer(String),
    /// Moves follow the result, and were read as part of the game.
    #[error("moves follow the result {0}, and were read as part of this game")]
    MovesAfterResult(String),
    /// The move numbers jump to this one, further than the moves between them account for.
    #[error("the move numbers jump to {0}, so moves may be missing")]
    NumbersJump(u16),
    /// The game is also legal in this variant, and goes differently there.
    #[error("with no GameType, the moves also fit {0} draughts, and give another position there")]
    AlsoFits(Variant),
    /// The moves fit only this variant, which is not usually written that way.
    #[error("with no GameType, it was read as {0} draughts, which names its squares otherwise")]
    UnusualNotation(Variant),
    /// The game was read in this variant, and no other takes it further.
    #[error(
        "with no GameType, it was read as {0} draughts; it fits no variant, so it may be another game"
    )]
    FitsNone(Variant),
    /// The game has a fault as it was read, and none in this variant. A typo could also explain that.
    #[error("with no GameType, it may be {0} draughts, where all of its moves are legal")]
    FitsInstead(Variant),
}

impl Cause {
    /// A stable name for programs and translations. A [`Cause::Move`] has its error's own.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Move(error) => error.code(),
            Self::Fen(_) => "bad_fen",
            Self::OtherGame(_) => "other_game",
            Self::UnknownGameType(_) => "unknown_game_type",
            Self::Prose(_) => "prose",
            Self::UnclosedComment => "unclosed_comment",
            Self::UnopenedComment => "unopened_comment",
            Self::UnclosedVariation => "unclosed_variation",
            Self::UnopenedVariation => "unopened_variation",
            Self::LoneVariation => "lone_variation",
            Self::GameTooLong => "game_too_long",
            Self::CommentTooLong => "comment_too_long",
            Self::TooDeep => "too_deep",
            Self::TooManyTags => "too_many_tags",
            Self::FenRepaired(_) => "crowned",
            Self::UnknownTurn => "unknown_turn",
            Self::Skipped(_) => "skipped",
            Self::ProseKept(_) => "prose_kept",
            Self::BraceInComment => "brace_in_comment",
            Self::RepeatedTag(_) => "repeated_tag",
            Self::ResultsDiffer(_) => "results_differ",
            Self::MovesAfterResult(_) => "moves_after_result",
            Self::NumbersJump(_) => "numbers_jump",
            Self::AlsoFits(_) => "also_fits",
            Self::UnusualNotation(_) => "unusual_notation",
            Self::FitsNone(_) => "fits_none",
            Self::FitsInstead(_) => "fits_instead",
        }
    }

    /// What a translation of the message needs: the text, name or limit concerned, or nothing.
    pub fn subject(&self) -> String {
        match self {
            Self::Move(MoveError::Ambiguous(moves)) => moves.join(" / "),
            Self::Fen(error) => error.subject().to_owned(),
            Self::OtherGame(name) => (*name).to_owned(),
            Self::UnknownGameType(text)
            | Self::Prose(text)
            | Self::FenRepaired(FenWarning::Crowned(text))
            | Self::Skipped(text)
            | Self::ProseKept(text)
            | Self::RepeatedTag(text)
            | Self::ResultsDiffer(text)
            | Self::MovesAfterResult(text) => text.clone(),
            Self::NumbersJump(number) => number.to_string(),
            Self::GameTooLong => (limits::GAME_BYTES >> 20).to_string(),
            Self::CommentTooLong => (limits::COMMENT_BYTES >> 10).to_string(),
            Self::TooDeep => limits::NESTING.to_string(),
            Self::TooManyTags => limits::TAGS.to_string(),
            Self::AlsoFits(variant)
            | Self::UnusualNotation(variant)
            | Self::FitsNone(variant)
            | Self::FitsInstead(variant) => variant.to_string(),
            _ => String::new(),
        }
    }
}

/// The start of `text`, short and printable enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    naname_rules::unstable::excerpt(text.trim())
}
