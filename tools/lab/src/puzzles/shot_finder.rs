//! Finds shots by counting pieces, in microseconds, so that millions of positions can be scanned.
//! It follows only lines in which the defender always has to capture, so its results are only
//! candidates.

use naname_coach::unstable::material_lead;
use naname_rules::{
    Color, Move, MoveList, Position,
    unstable::{Rules, with_rules},
};

use super::puzzle::Puzzle;

const MAX_PLIES: usize = 13;
/// In half men: a line is given up once the solver is further behind than this.
const MAX_DEFICIT: i32 = 8;
/// Kings on a crowded board have countless sacrifices, and without a limit would take all the time.
const MAX_NODES: u32 = 600;

/// The shot in `start`, if exactly one move begins one. Adds the positions visited to `spent`.
pub fn find_shot(start: &Position, spent: &mut u32) -> Option<Puzzle> {
    let solver = start.turn();
    let mut search = Search { solver, baseline: material_lead(start, solver).max(0), nodes: 0 };
    let line = with_rules!(start.variant(), R => search.only_shot::<R>(start));
    *spent += search.nodes;
    let line = line.filter(|_| search.nodes <= MAX_NODES)?;
    Puzzle::new(*start, line.into_iter().rev().collect())
}

/// The lines that its methods return are in reverse order, since they are built from the end.
struct Search {
    solver: Color,
    /// The material lead that the solver must exceed.
    baseline: i32,
    nodes: u32,
}

impl Search {
    fn only_shot<R: Rules>(&mut self, start: &Position) -> Option<Vec<Move>> {
        let mut moves = MoveList::new();
        self.visit::<R>(start, &mut moves).filter(|&count| count > 1)?;
        let mut shots = moves.iter().filter_map(|&mv| self.try_move::<R>(start, mv, MAX_PLIES));
        shots.next().filter(|_| shots.next().is_none())
    }

    /// The solver's shortest way to a gain within `plies`.
    fn attack<R: Rules>(&mut self, position: &Position, mut plies: usize) -> Option<Vec<Move>> {
        let gain = material_lead(position, self.solver) - self.baseline;
        if !R::must_capture(position) {
            if gain > 0 {
                return Some(Vec::new());
            }
            if gain < -MAX_DEFICIT {
                return None;
            }
        }
        let mut moves = MoveList::new();
        let mut shortest = None;
        self.visit::<R>(position, &mut moves)?;
        for &mv in &moves {
            if let Some(line) = self.try_move::<R>(position, mv, plies) {
                plies = line.len() - 1;
                shortest = Some(line);
            }
        }
        shortest
    }

    /// The line with the longest defence against `mv`, or `None` if some defence holds.
    #[inline(always)]
    fn try_move<R: Rules>(&mut self, from: &Position, mv: Move, plies: usize) -> Option<Vec<Move>> {
        let after = R::play_unchecked(from, mv);
        if !R::must_capture(&after) {
            let gains =
                plies > 0 && mv.is_capture() && material_lead(&after, self.solver) > self.baseline;
            return gains.then(|| vec![mv]);
        }
        let (plies, mut longest) = (plies.checked_sub(2)?, Vec::new());
        let mut replies = MoveList::new();
        self.visit::<R>(&after, &mut replies)?;
        for &reply in &replies {
            let mut line = self.attack::<R>(&R::play_unchecked(&after, reply), plies)?;
            line.extend([reply, mv]);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }

    /// Lists the moves and counts them, unless the search has grown too large.
    #[inline(always)]
    fn visit<R: Rules>(&mut self, position: &Position, moves: &mut MoveList) -> Option<usize> {
        self.nodes += 1;
        R::legal_moves(position, moves);
        (self.nodes <= MAX_NODES).then_some(moves.len())
    }
}
