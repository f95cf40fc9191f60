//! Positional weaknesses. Each is a fact about a position that the rules can check.

use naname_rules::{Bitboard, Color, Position, Square, Variant, unstable::KnownVariant};

use crate::{
    exchange::{SafeMoves, is_quiet, material_lead},
    geometry::{Regions, filter},
};

/// Something that tends to lose games, short of losing material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Weakness {
    /// The endgame tables prove that the move turns a win into a draw or a loss.
    WinThrown,
    /// The endgame tables prove that the move turns a draw into a loss.
    DrawThrown,
    /// The player is behind, and pieces are exchanged.
    ExchangeWhenBehind,
    /// A king has no move that does not lose a piece.
    TrappedKing,
    /// In an ending, an opposing king holds the long diagonal, and no king of the player's stands on it.
    LongDiagonal,
    /// With a few men each, it is the player who must give way when they meet.
    TheMove,
    /// Most of the back row is empty, and either an opposing man is near it, or the opponent has
    /// several men and a better guarded back row.
    OpenBackRow,
    /// A man in the opponent's half has no safe step, and at least two more pieces can come to attack
    /// it than to support it.
    StrandedMan,
    /// The player has far fewer moves that do not lose a piece than the opponent has.
    FewSafeMoves,
    /// The player has at least four more men on one wing than on the other, where they are outnumbered.
    WeakWing,
    /// With half the pieces gone, the player has two more on the edge than the opponent, and fewer
    /// in the centre.
    Centre,
    /// A third of the player's pieces are men on the edge whose only step loses them.
    HeldMan,
}

impl Weakness {
    /// Every weakness, the most specific first.
    pub const ALL: &[Self] = &[
        Self::WinThrown,
        Self::DrawThrown,
        Self::ExchangeWhenBehind,
        Self::TrappedKing,
        Self::LongDiagonal,
        Self::TheMove,
        Self::OpenBackRow,
        Self::StrandedMan,
        Self::FewSafeMoves,
        Self::WeakWing,
        Self::Centre,
        Self::HeldMan,
    ];

    /// A stable name in snake case, such as `open_back_row`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::WinThrown => "win_thrown",
            Self::DrawThrown => "draw_thrown",
            Self::ExchangeWhenBehind => "exchange_when_behind",
            Self::TrappedKing => "trapped_king",
            Self::LongDiagonal => "long_diagonal",
            Self::TheMove => "the_move",
            Self::OpenBackRow => "open_back_row",
            Self::StrandedMan => "stranded_man",
            Self::FewSafeMoves => "few_safe_moves",
            Self::WeakWing => "weak_wing",
            Self::Centre => "centre",
            Self::HeldMan => "held_man",
        }
    }

    /// Whether the coach names it in `variant`. It does only where self-play shows that it goes with
    /// losing, as `lab weaknesses` measures.
    pub fn applies_to(self, variant: Variant) -> bool {
        let not_shown: &[Self] = match variant.known() {
            KnownVariant::English => &[Self::LongDiagonal],
            KnownVariant::Russian | KnownVariant::Brazilian => &[Self::TrappedKing, Self::TheMove],
            KnownVariant::International => &[
                Self::TrappedKing,
                Self::TheMove,
                Self::LongDiagonal,
                Self::WeakWing,
                Self::Centre,
            ],
            KnownVariant::Pool => &[Self::TrappedKing, Self::TheMove, Self::StrandedMan],
            KnownVariant::Italian => &[Self::LongDiagonal, Self::TheMove],
            KnownVariant::Spanish => &[Self::TrappedKing, Self::TheMove, Self::ExchangeWhenBehind],
            KnownVariant::Czech => {
                &[Self::TrappedKing, Self::TheMove, Self::ExchangeWhenBehind, Self::Centre]
            }
        };
        !not_shown.contains(&self)
    }

    /// The squares that show this weakness of `side`, if it has it.
    ///
    /// A position in which either side could capture has none. The first three weaknesses are
    /// facts about a move, so no position has them either.
    pub fn squares(self, position: &Position, side: Color) -> Option<Bitboard> {
        if !is_quiet(position) {
            return None;
        }
        let regions = Regions { variant: position.variant(), side };
        let squares = match self {
            Self::WinThrown | Self::DrawThrown | Self::ExchangeWhenBehind => return None,
            Self::TrappedKing => trapped_kings(position, regions),
            Self::LongDiagonal => long_diagonal(position, side),
            Self::TheMove => the_move(position, side),
            Self::OpenBackRow => open_back_row(position, regions),
            Self::StrandedMan => stranded_men(position, regions),
            Self::FewSafeMoves => few_safe_moves(position, regions),
            Self::WeakWing => weak_wing(position, regions),
            Self::Centre => centre(position, regions),
            Self::HeldMan => held_men(position, regions),
        };
        squares.any().then_some(squares)
    }
}

/// A king that only its own men block is not trapped.
fn trapped_kings(position: &Position, regions: Regions) -> Bitboard {
    let (kings, opponents) = (position.kings(regions.side), position.pieces(!regions.side));
    if kings.is_empty() {
        return kings;
    }
    let safe = SafeMoves::of(position, regions.side);
    let is_held = |king| safe.pinned.contains(king) || (regions.around(king, 1) & opponents).any();
    filter(kings & !safe.movers, is_held)
}

/// The diagonal matters in endings, where a king on it stops men from crossing and is hard to catch.
fn long_diagonal(position: &Position, side: Color) -> Bitboard {
    const MOST_PIECES: u32 = 5;
    let diagonal = position.variant().long_diagonal();
    let is_lost =
        (position.kings(!side) & diagonal).any() && (position.kings(side) & diagonal).is_empty();
    let is_ending = position.occupied().count() <= MOST_PIECES && position.variant().kings_fly();
    if is_lost && is_ending { diagonal } else { Bitboard::EMPTY }
}

/// Every step changes the sum of the pieces' rows by one. When two pieces face each other with one
/// square between, that sum is even, so whoever is to move at an even sum must give way.
fn the_move(position: &Position, side: Color) -> Bitboard {
    const MOST_PIECES_EACH: u32 = 3;
    let count = position.pieces(side).count();
    let has_kings = (position.kings(side) | position.kings(!side)).any();
    let applies = count == position.pieces(!side).count()
        && count <= MOST_PIECES_EACH
        && !(has_kings && position.variant().kings_fly());
    let rows: u32 = position.occupied().into_iter().map(|square| u32::from(square.row())).sum();
    let gives_way = rows.is_multiple_of(2) == (position.turn() == side);
    if applies && gives_way { position.occupied() } else { Bitboard::EMPTY }
}

/// The open squares of the back row, and any opposing man that is heading for them.
fn open_back_row(position: &Position, regions: Regions) -> Bitboard {
    let back_row = regions.back_row();
    if 2 * (position.pieces(regions.side) & back_row).count() >= back_row.count() {
        return Bitboard::EMPTY;
    }
    let guards = |regions: Regions| (position.men(regions.side) & regions.back_row()).count();
    let is_weaker =
        guards(regions) < guards(regions.opponent()) && position.men(!regions.side).count() >= 4;
    let mut squares = if is_weaker { back_row & !position.occupied() } else { Bitboard::EMPTY };
    for man in filter(position.men(!regions.side), |man| regions.rank(man) < regions.half()) {
        let ahead = regions.opponent().ahead_of(man);
        let open = ahead & back_row & !position.occupied();
        if open.any() && (ahead & position.pieces(regions.side)).count() <= 1 {
            squares |= open | man.into();
        }
    }
    squares
}

fn stranded_men(position: &Position, regions: Regions) -> Bitboard {
    let (ours, theirs) = (position.pieces(regions.side), position.pieces(!regions.side));
    let is_outnumbered = |man: Square| {
        let (helpers, attackers) =
            (regions.opponent().ahead_of(man) & ours, regions.ahead_of(man) & theirs);
        regions.rank(man) >= regions.half() && attackers.count() >= helpers.count() + 2
    };
    let men = filter(position.men(regions.side) & !regions.edges(), is_outnumbered);
    if men.any() { men & !SafeMoves::of(position, regions.side).movers } else { men }
}

/// The pieces that cannot move safely.
fn few_safe_moves(position: &Position, regions: Regions) -> Bitboard {
    let most = usize::from(regions.half()) - 3;
    let (ours, theirs) =
        (SafeMoves::of(position, regions.side), SafeMoves::of(position, !regions.side));
    let is_running_out = ours.count <= most && theirs.count >= ours.count + 2;
    let is_cramped = theirs.count >= ours.count + 3 && 3 * ours.count <= 2 * theirs.count;
    if is_running_out || is_cramped {
        position.pieces(regions.side) & !ours.movers
    } else {
        Bitboard::EMPTY
    }
}

/// The men of both sides on that wing.
fn weak_wing(position: &Position, regions: Regions) -> Bitboard {
    let (ours, theirs) = (position.men(regions.side), position.men(!regions.side));
    let weak = regions.wings().into_iter().find(|&wing| {
        let here = (ours & wing).count();
        (ours & !wing).count() >= here + 4 && (theirs & wing).count() > here
    });
    weak.unwrap_or_default() & (ours | theirs)
}

/// The player's pieces on the edge, and the opponent's in the centre. On a full board the centre
/// makes no measurable difference.
fn centre(position: &Position, regions: Regions) -> Bitboard {
    let (ours, theirs) = (position.pieces(regions.side), position.pieces(!regions.side));
    let (centre, edges) = (regions.centre(), regions.edges());
    let is_half_empty =
        2 * position.occupied().count() <= Position::start(regions.variant).occupied().count();
    let is_given_up = (ours & edges).count() >= (theirs & edges).count() + 2
        && (theirs & centre).count() > (ours & centre).count();
    if is_half_empty && is_given_up { ours & edges | theirs & centre } else { Bitboard::EMPTY }
}

fn held_men(position: &Position, regions: Regions) -> Bitboard {
    let on_edge = position.men(regions.side) & regions.edges();
    if on_edge.is_empty() || material_lead(position, regions.side) > 0 {
        return Bitboard::EMPTY;
    }
    let held = on_edge & SafeMoves::of(position, regions.side).pinned;
    if 3 * held.count() >= position.pieces(regions.side).count() { held } else { Bitboard::EMPTY }
}
