//! Says what a good move does, when it begins no tactic.

use naname_rules::{Bitboard, Move, Position};

use crate::{
    Tactic, Weakness,
    exchange::{SafeMoves, is_quiet, is_safe, material_lead},
    geometry::{Regions, distance, filter},
    prover::{Objective, ProofNode, Prover},
};

/// What a [`Hint`](crate::Hint) says before it names a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// There is no other legal move.
    OnlyMove,
    /// The move begins this tactic.
    Tactic(Tactic),
    /// There are several captures to choose from.
    ChooseCapture,
    /// The opponent threatens to win material, and the move prevents it.
    Defend,
    /// The move crowns a man.
    Crown,
    /// The move offers a piece, and loses no material by it.
    Exchange,
    /// At least half of the moves lose material, and this one does not.
    Careful,
    /// The move offers an even exchange, and the player is ahead.
    Simplify,
    /// The move threatens to win material.
    Threaten,
    /// The move gives the opponent this weakness.
    Inflict(Weakness),
    /// The player has this weakness, or would after most moves, and has not after this one.
    Avoid(Weakness),
    /// The move advances a man that is near crowning, or that no opposing piece is in front of.
    Run,
    /// The move puts a piece in the centre.
    Centre,
    /// The move puts a man directly behind another, so that it cannot be jumped that way.
    Support,
    /// The move takes safe moves away from the opponent.
    Restrict,
    /// The move brings a piece that stood alone next to another of the player's.
    Connect,
    /// The move brings the player's foremost man nearer to crowning, with few pieces left.
    Advance,
    /// The move brings a king closer to the opposing pieces.
    Approach,
    /// The move brings a man from the player's fuller wing towards the other.
    Balance,
    /// The move brings up one of the player's rearmost men that are off the back row.
    Develop,
    /// None of the above.
    Quiet,
}

impl Idea {
    /// A stable name in snake case, such as `only_move`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::OnlyMove => "only_move",
            Self::Tactic(_) => "tactic",
            Self::ChooseCapture => "choose_capture",
            Self::Defend => "defend",
            Self::Crown => "crown",
            Self::Exchange => "exchange",
            Self::Careful => "careful",
            Self::Simplify => "simplify",
            Self::Threaten => "threaten",
            Self::Inflict(_) => "inflict",
            Self::Avoid(_) => "avoid",
            Self::Run => "run",
            Self::Centre => "centre",
            Self::Support => "support",
            Self::Restrict => "restrict",
            Self::Connect => "connect",
            Self::Advance => "advance",
            Self::Approach => "approach",
            Self::Balance => "balance",
            Self::Develop => "develop",
            Self::Quiet => "quiet",
        }
    }
}

/// An idea, and the squares that it is about.
pub(crate) type Explained = (Idea, Bitboard);

/// The idea of a move that captures, crowns, parries a threat or offers an exchange.
pub(crate) fn forcing_idea(position: &Position, mv: Move) -> Option<Explained> {
    let next = position.play_unchecked(mv);
    let safe = gains(position, next) == Some(false);
    if mv.is_capture() {
        let victims =
            position.legal_moves().iter().fold(Bitboard::EMPTY, |all, mv| all | mv.victims());
        Some((Idea::ChooseCapture, victims))
    } else if let Some(threatened) = threat(position, position.with_turn_passed()).filter(|_| safe)
    {
        Some((Idea::Defend, threatened))
    } else if position.crowns(mv) {
        Some((Idea::Crown, Bitboard::EMPTY))
    } else if safe && next.must_capture() {
        let is_ahead = material_lead(position, position.turn()) > 0;
        Some((if is_ahead { Idea::Simplify } else { Idea::Exchange }, Bitboard::EMPTY))
    } else {
        None
    }
}

/// The idea of any other move. It is one that fits at most half of the legal moves, since an idea
/// that fits most of them would not help to find this one.
pub(crate) fn quiet_idea(position: &Position, mv: Move) -> Explained {
    let (side, moves) = (position.turn(), position.legal_moves());
    let weaknesses =
        || Weakness::ALL.iter().copied().filter(|weakness| weakness.applies_to(position.variant()));
    let ideas = [Idea::Threaten, Idea::Run]
        .into_iter()
        .chain(weaknesses().map(Idea::Inflict))
        .chain(weaknesses().map(Idea::Avoid))
        .chain([
            Idea::Careful,
            Idea::Centre,
            Idea::Support,
            Idea::Approach,
            Idea::Restrict,
            Idea::Connect,
            Idea::Advance,
            Idea::Balance,
            Idea::Develop,
        ]);
    let regions = Regions { variant: position.variant(), side };
    let is_proven_safe = gains(position, position.play_unchecked(mv)) == Some(false);
    let ideas = ideas.filter(|idea| *idea != Idea::Careful || is_proven_safe);
    let mut fitting = ideas.filter_map(|idea| Some((fits(&idea, position, mv, regions)?, idea)));
    let telling = fitting.find(|(_, idea)| {
        2 * moves.iter().filter(|&&other| fits(idea, position, other, regions).is_some()).count()
            <= moves.len()
    });
    telling.map_or((Idea::Quiet, Bitboard::EMPTY), |(squares, idea)| (idea, squares))
}

/// The squares that `idea` is about, if it is true of `mv`.
fn fits(idea: &Idea, position: &Position, mv: Move, regions: Regions) -> Option<Bitboard> {
    let (side, next) = (regions.side, position.play_unchecked(mv));
    let (from, to, men) = (mv.from(), mv.to(), position.men(side));
    let is_man = men.contains(from);
    let when = |holds: bool, squares: Bitboard| holds.then_some(squares);
    match *idea {
        // A move that is too hard to prove either way does not count as one that loses.
        Idea::Careful => when(gains(position, next) != Some(true), Bitboard::EMPTY),
        _ if !is_safe(position, mv) => None,
        Idea::Threaten => threat(&next, next.with_turn_passed()),
        Idea::Inflict(weakness) => weakness
            .squares(&next, !side)
            .filter(|_| is_quiet(position) && weakness.squares(position, !side).is_none()),
        Idea::Avoid(weakness) => {
            let after = |mv: &Move| weakness.squares(&position.play_unchecked(*mv), side);
            let threatened = weakness.squares(position, side).or_else(|| {
                let moves = position.legal_moves();
                let conceding: Vec<Bitboard> = moves.iter().filter_map(after).collect();
                conceding.first().copied().filter(|_| 2 * conceding.len() >= moves.len())
            });
            threatened.filter(|_| is_quiet(&next) && after(&mv).is_none())
        }
        Idea::Run => {
            let is_clear = (regions.ahead_of(to) & position.pieces(!side)).is_empty();
            let open = regions.ahead_of(from)
                & position.variant().crowning_row(side)
                & !position.occupied();
            when(is_man && open.any() && (is_clear || regions.steps_to_crown(to) <= 2), open)
        }
        Idea::Centre => when(
            regions.centre().contains(to) && !regions.centre().contains(from),
            regions.centre(),
        ),
        Idea::Support => {
            let supported = regions.around(to, 1) & regions.ahead_of(to) & men & !regions.edges();
            when(is_man && supported.any(), supported)
        }
        Idea::Approach => {
            let nearest =
                position.pieces(!side).into_iter().min_by_key(|&target| distance(to, target))?;
            let closest_before =
                position.pieces(!side).into_iter().map(|target| distance(from, target)).min()?;
            when(!is_man && distance(to, nearest) < closest_before, nearest.into())
        }
        Idea::Restrict => {
            let (before, after) = (SafeMoves::of(position, !side), SafeMoves::of(&next, !side));
            when(
                is_quiet(position) && is_quiet(&next) && after.count < before.count,
                before.movers & !after.movers,
            )
        }
        Idea::Connect => {
            let others = position.pieces(side) & !Bitboard::from(from);
            let neighbours = regions.around(to, 1) & others;
            when((regions.around(from, 1) & others).is_empty() && neighbours.any(), neighbours)
        }
        Idea::Advance => {
            let is_foremost = men.into_iter().all(|man| regions.rank(man) <= regions.rank(from));
            let is_ending = position.occupied().count() <= u32::from(position.variant().size());
            when(is_man && is_foremost && is_ending, Bitboard::EMPTY)
        }
        Idea::Balance => {
            let [left, right] = regions.wings().map(|wing| wing & men);
            let (fuller, other, inwards) = if left.contains(from) {
                (left, right, to.column() > from.column())
            } else {
                (right, left, to.column() < from.column())
            };
            when(is_man && inwards && fuller.count() >= other.count() + 2, fuller)
        }
        Idea::Develop => {
            let off_back_row = men & !regions.back_row();
            let lowest = off_back_row.into_iter().map(|man| regions.rank(man)).min()?;
            let rearmost = filter(off_back_row, |man| regions.rank(man) == lowest);
            when(rearmost.contains(from), rearmost)
        }
        _ => None,
    }
}

/// Whether the side to move in `next` comes out ahead of `start` by forcing play. `None` if that is too large to prove.
fn gains(start: &Position, next: Position) -> Option<bool> {
    Prover::new(*start, next.turn(), Objective::Material).forces(ProofNode::new(next, 0), 1)
}

/// If the side to move in `next` wins material by force, the pieces that it can take at once.
fn threat(start: &Position, next: Position) -> Option<Bitboard> {
    let victims = next.legal_moves().iter().fold(Bitboard::EMPTY, |all, mv| all | mv.victims());
    (gains(start, next) == Some(true)).then_some(victims)
}
