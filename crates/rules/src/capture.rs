//! Follows every capture to its end. One walk serves both the move list and the list of routes.

use std::marker::PhantomData;

use crate::{
    Bitboard, Color, Direction, Move, MoveList, Position, Rules, Square, movegen::empty_squares,
    priority::Rank,
};

/// Is called for each hop of the walk, and for each finished capture.
pub(crate) trait Visitor {
    #[inline(always)]
    fn hop(&mut self, _victim: Square, _landing: Square) {}

    /// Takes back the latest hop.
    #[inline(always)]
    fn undo_hop(&mut self) {}

    fn finish(&mut self, capture: Move);
}

/// Lists each capture once, and only those that the variant's priority allows.
pub(crate) struct MoveCollector<'a, R> {
    moves: &'a mut MoveList,
    kings: Bitboard,
    /// Which of the victims so far are kings, as [`Rank::of`] takes it.
    order: u32,
    best: Rank,
    rules: PhantomData<R>,
}

impl<'a, R> MoveCollector<'a, R> {
    #[inline(always)]
    pub(crate) fn new(position: &Position, moves: &'a mut MoveList) -> Self {
        Self { moves, kings: position.kings, order: 0, best: Rank::default(), rules: PhantomData }
    }
}

impl<R: Rules> Visitor for MoveCollector<'_, R> {
    #[inline(always)]
    fn hop(&mut self, victim: Square, _landing: Square) {
        if R::VARIANT.takes_kings_first() {
            self.order = self.order << 1 | u32::from(self.kings.contains(victim));
        }
    }

    #[inline(always)]
    fn undo_hop(&mut self) {
        if R::VARIANT.takes_kings_first() {
            self.order >>= 1;
        }
    }

    #[inline(always)]
    fn finish(&mut self, capture: Move) {
        if !R::VARIANT.has_free_choice() {
            let rank = Rank::of(R::VARIANT, self.kings, capture, self.order);
            if rank < self.best {
                return;
            }
            if rank > self.best {
                self.best = rank;
                self.moves.clear();
            }
        }
        if !self.moves.contains(&capture) {
            self.moves.push(capture);
        }
    }
}

/// The squares from which the next one along holds one of `targets`, with an empty square behind it.
#[inline(always)]
fn jump_origins<R: Rules>(
    position: &Position,
    targets: Bitboard,
    direction: Direction,
) -> Bitboard {
    let back = direction.opposite();
    (empty_squares::<R>(position).shift(back) & targets).shift(back)
}

/// The [`jump_origins`] that a man may use.
#[inline(always)]
fn jump_origins_for_men<R: Rules>(position: &Position, direction: Direction) -> Bitboard {
    let allowed = man_may_jump::<R>(position.turn, direction);
    let targets = targets_for_men::<R>(position);
    if allowed { jump_origins::<R>(position, targets, direction) } else { Bitboard::EMPTY }
}

/// The pieces that a man may take.
#[inline(always)]
fn targets_for_men<R: Rules>(position: &Position) -> Bitboard {
    if R::VARIANT.men_capture_kings() { position.theirs } else { position.theirs & !position.kings }
}

/// The kings that a man on one of `origins` would take, where that decides which capture is legal.
#[inline(always)]
fn ranking_kings<R: Rules>(
    position: &Position,
    origins: Bitboard,
    direction: Direction,
) -> Bitboard {
    let counts = R::VARIANT.men_capture_kings()
        && (R::VARIANT.takes_most_kings() || R::VARIANT.takes_kings_first());
    if counts { origins.shift(direction) & position.kings } else { Bitboard::EMPTY }
}

#[inline(always)]
fn man_may_jump<R: Rules>(color: Color, direction: Direction) -> bool {
    let up = matches!(direction, Direction::UpLeft | Direction::UpRight);
    R::VARIANT.men_capture_backwards() || up == (color == Color::White)
}

/// The pieces of the side to move that can jump something.
#[inline(always)]
pub(crate) fn capturers<R: Rules>(position: &Position) -> Bitboard {
    let mut capturers = capturing_kings::<R>(position);
    for direction in Direction::ALL {
        capturers |= position.ours & jump_origins_for_men::<R>(position, direction);
    }
    capturers
}

#[inline(always)]
fn capturing_kings<R: Rules>(position: &Position) -> Bitboard {
    let (kings, empty) = (position.ours & position.kings, empty_squares::<R>(position));
    let mut starts = Bitboard::EMPTY;
    if kings.any() {
        for direction in Direction::ALL {
            let back = direction.opposite();
            let near = jump_origins::<R>(position, position.theirs, direction);
            starts |= near;
            if R::VARIANT.kings_fly() {
                starts |= (near & empty | (near & empty).slide(back, empty)).shift(back);
            }
        }
    }
    kings & starts
}

/// For each of [`Direction::ALL`], the men that can jump that way. `None` if a king can capture, a
/// jump may go on, or a king among the victims decides the choice. That is rare, and needs a [`walk`].
#[inline(always)]
pub(crate) fn single_jumps<R: Rules>(position: &Position) -> Option<[Bitboard; 4]> {
    let mut jumpers = [Bitboard::EMPTY; 4];
    let [mut landings, mut onward, mut ranking] = [Bitboard::EMPTY; 3];
    for (jumpers, direction) in jumpers.iter_mut().zip(Direction::ALL) {
        let origins = jump_origins_for_men::<R>(position, direction);
        *jumpers = position.ours & origins;
        landings |= jumpers.shift(direction).shift(direction);
        onward |= origins;
        ranking |= ranking_kings::<R>(position, *jumpers, direction);
    }
    if R::VARIANT.crowns_in_passing() {
        onward |= R::VARIANT.crowning_row(position.turn);
    }
    (landings & onward | ranking | capturing_kings::<R>(position)).is_empty().then_some(jumpers)
}

/// The number of captures where some jump goes on, if men make them all and none has a third hop.
#[inline(always)]
pub(crate) fn count_double_jumps<R: Rules>(position: &Position) -> Option<u32> {
    // With `map` instead of this loop, perft takes 2 to 5% more instructions.
    let mut origins = [Bitboard::EMPTY; 4];
    for (origins, direction) in origins.iter_mut().zip(Direction::ALL) {
        *origins = jump_origins_for_men::<R>(position, direction);
    }
    let (mut landings, mut reached, mut onward) = (origins, Bitboard::EMPTY, Bitboard::EMPTY);
    for (at, direction) in Direction::ALL.into_iter().enumerate() {
        landings[at] = (position.ours & origins[at]).shift(direction).shift(direction);
        reached |= landings[at];
        onward |= origins[at];
    }
    let crowning = R::VARIANT.crowns_in_passing().then(|| R::VARIANT.crowning_row(position.turn));
    let crowning = crowning.unwrap_or_default();
    let (mut count, mut longer) = (0, capturing_kings::<R>(position) | reached & crowning);
    for (at, direction) in Direction::ALL.into_iter().enumerate() {
        let ends = (reached & origins[at]).shift(direction).shift(direction);
        // A third hop goes straight on or turns: the way back is over the same victim.
        longer |= ends & (origins[at] | origins[at ^ 1] | origins[at ^ 2] | crowning);
        longer |= ranking_kings::<R>(position, (position.ours | reached) & origins[at], direction);
        for second in [at, at ^ 1, at ^ 2] {
            count += (landings[at] & origins[second]).count();
        }
        if !R::VARIANT.majority_rule() {
            count += (landings[at] & !onward).count();
        }
    }
    longer.is_empty().then_some(count)
}

/// Shows `visitor` every finished capture by `capturers`, priority aside.
#[inline(always)]
pub(crate) fn walk<R: Rules>(position: &Position, capturers: Bitboard, visitor: &mut impl Visitor) {
    for from in capturers {
        let mut walk = Walk::<R, _> {
            from,
            turn: position.turn,
            // Victims stay on the board until the move is over, so only the start is vacated.
            empty: empty_squares::<R>(position) | from.into(),
            theirs: position.theirs,
            targets_for_men: targets_for_men::<R>(position),
            visitor: &mut *visitor,
            rules: PhantomData,
        };
        if position.kings.contains(from) {
            walk.king(from.into(), Bitboard::EMPTY);
        } else {
            walk.man(from.into(), Bitboard::EMPTY);
        }
    }
}

struct Walk<'a, R, V> {
    from: Square,
    turn: Color,
    empty: Bitboard,
    theirs: Bitboard,
    targets_for_men: Bitboard,
    visitor: &'a mut V,
    rules: PhantomData<R>,
}

/// `man` and `king` go on from `at`, and tell whether there was anything more to jump.
impl<R: Rules, V: Visitor> Walk<'_, R, V> {
    #[inline(always)]
    fn man(&mut self, at: Bitboard, taken: Bitboard) -> bool {
        let mut landings = Bitboard::EMPTY;
        for direction in Direction::ALL {
            if man_may_jump::<R>(self.turn, direction) {
                landings |= (at.shift(direction) & self.targets_for_men & !taken).shift(direction);
            }
        }
        landings &= self.empty;
        if landings.any() {
            self.land_man(at.lowest(), landings, taken);
        }
        landings.any()
    }

    fn land_man(&mut self, at: Square, landings: Bitboard, taken: Bitboard) {
        for landing in landings {
            let victim = Square((at.0 + landing.0) / 2);
            let taken = taken | victim.into();
            self.visitor.hop(victim, landing);
            let went_on = if R::VARIANT.crowns_in_passing()
                && R::VARIANT.crowning_row(self.turn).contains(landing)
            {
                self.king(landing.into(), taken)
            } else {
                self.man(landing.into(), taken)
            };
            if !went_on {
                self.visitor.finish(Move::new(self.from, landing, taken));
            }
            self.visitor.undo_hop();
        }
    }

    fn king(&mut self, at: Bitboard, taken: Bitboard) -> bool {
        let mut jumped = false;
        for direction in Direction::ALL {
            let approach =
                if R::VARIANT.kings_fly() { at | at.slide(direction, self.empty) } else { at };
            let victim = approach.shift(direction) & self.theirs & !taken;
            if (victim.shift(direction) & self.empty).is_empty() {
                continue;
            }
            jumped = true;
            let taken = taken | victim;
            let mut went_on = false;
            self.land_behind(victim, direction, |walk, landing| {
                went_on |= walk.king(landing, taken)
            });
            // A king may stop only if no landing square lets it go on.
            if !went_on {
                self.land_behind(victim, direction, |walk, landing| {
                    walk.visitor.finish(Move::new(walk.from, landing.lowest(), taken));
                });
            }
        }
        jumped
    }

    /// Tries each square on which a king may land, nearest first, as notation prefers.
    #[inline(always)]
    fn land_behind(
        &mut self,
        victim: Bitboard,
        direction: Direction,
        mut landed: impl FnMut(&mut Self, Bitboard),
    ) {
        let mut landing = victim.shift(direction) & self.empty;
        while landing.any() {
            self.visitor.hop(victim.lowest(), landing.lowest());
            landed(self, landing);
            self.visitor.undo_hop();
            if !R::VARIANT.kings_fly() {
                break;
            }
            landing = landing.shift(direction) & self.empty;
        }
    }
}
