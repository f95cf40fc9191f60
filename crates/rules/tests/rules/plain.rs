//! The rules again, square by square and with no thought of speed. It shares no logic with the
//! crate, so that each checks the other.

use naname_rules::{Color, DrawRule, Piece, Position, Refusal, Role, Variant};

/// A row from Black's side, and a column from White's playing corner.
pub type Cell = (i8, i8);

const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    variant: Variant,
    turn: Color,
    cells: [[Option<Piece>; 10]; 10],
}

#[derive(Clone, Debug)]
pub struct Play {
    pub squares: Vec<Cell>,
    pub victims: Vec<Cell>,
    king: bool,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let variant = position.variant();
        let cells = std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let mut squares = variant.squares().into_iter();
                position.piece_at(
                    squares.find(|it| [it.row(), it.column()] == [row as u8, column as u8])?,
                )
            })
        });
        Self { variant, turn: position.turn(), cells }
    }

    pub fn plays(&self) -> Vec<Play> {
        let (mut steps, mut captures) = (Vec::new(), Vec::new());
        for (from, piece) in self.pieces(self.turn) {
            let start =
                Play { squares: vec![from], victims: vec![], king: piece.role == Role::King };
            let mut lifted = self.clone();
            lifted.put(from, None);
            captures.extend(lifted.jumps(&start));
            for way in DIAGONALS.into_iter().filter(|way| start.king || way.0 == self.forwards()) {
                for to in self.free_run(from, way, start.king) {
                    steps.push(Play { squares: vec![from, to], ..start.clone() });
                }
            }
        }
        let best = captures.iter().map(|play| self.priority(play)).max();
        captures.retain(|play| Some(self.priority(play)) == best);
        if captures.is_empty() { steps } else { captures }
    }

    /// What counts in choosing a capture, the weightiest first.
    fn priority(&self, play: &Play) -> Vec<usize> {
        let is_king =
            |&cell: &Cell| usize::from(self.get(cell).flatten().unwrap().role == Role::King);
        let victims: Vec<usize> = play.victims.iter().map(is_king).collect();
        let (pieces, kings, by_king) = (victims.len(), victims.iter().sum(), play.king.into());
        match self.variant {
            Variant::Brazilian | Variant::International => vec![pieces],
            Variant::Italian => [vec![pieces, by_king, kings], victims].concat(),
            Variant::Spanish => vec![pieces, kings],
            Variant::Czech => vec![by_king],
            _ => vec![],
        }
    }

    pub fn after(&self, play: &Play) -> Self {
        let mut next = Self { turn: !self.turn, ..self.clone() };
        for &cell in play.victims.iter().chain(&play.squares[..1]) {
            next.put(cell, None);
        }
        let end = *play.squares.last().unwrap();
        let role = if play.king || end.0 == self.far_row() { Role::King } else { Role::Man };
        next.put(end, Some(Piece { color: self.turn, role }));
        next
    }

    /// Every series of jumps from `from`, finished or not, if the `waived` rules did not hold.
    pub fn attempts(&self, from: Cell, waived: &[Refusal]) -> Vec<Play> {
        let king = self.get(from).flatten().unwrap().role == Role::King;
        let mut lifted = self.clone();
        lifted.put(from, None);
        let (mut all, mut latest) =
            (vec![], vec![Play { squares: vec![from], victims: vec![], king }]);
        while !latest.is_empty() {
            let onward = |play| DIAGONALS.map(|way| lifted.landings(play, way, waived)).concat();
            latest = latest.iter().flat_map(onward).collect();
            all.extend(latest.clone());
        }
        all
    }

    /// Every way to finish `so_far` with at least one more jump.
    fn jumps(&self, so_far: &Play) -> Vec<Play> {
        let mut finished = Vec::new();
        for way in DIAGONALS {
            let landed = self.landings(so_far, way, &[]);
            let longer: Vec<Play> = landed.iter().flat_map(|play| self.jumps(play)).collect();
            finished.extend(if longer.is_empty() { landed } else { longer });
        }
        finished
    }

    /// `so_far` with one more jump along `way`, for each cell that it can land on.
    fn landings(&self, so_far: &Play, way: Cell, waived: &[Refusal]) -> Vec<Play> {
        let at = *so_far.squares.last().unwrap();
        let forwards_only = matches!(
            self.variant,
            Variant::English | Variant::Italian | Variant::Spanish | Variant::Czech
        );
        let may_turn_back =
            waived.contains(&Refusal::ManCapturesBackwards) && at.0 != self.far_row();
        if forwards_only && !so_far.king && way.0 != self.forwards() && !may_turn_back {
            return vec![];
        }
        let run_up = self.free_run(at, way, so_far.king);
        let last = if self.flies(so_far.king) { *run_up.last().unwrap_or(&at) } else { at };
        let victim = (last.0 + way.0, last.1 + way.1);
        let is_enemy = self.get(victim).flatten().is_some_and(|piece| piece.color != self.turn);
        let is_immune = self.variant == Variant::Italian
            && !so_far.king
            && !waived.contains(&Refusal::ManCapturesKing)
            && self.get(victim).flatten().is_some_and(|piece| piece.role == Role::King);
        if !is_enemy || is_immune || so_far.victims.contains(&victim) {
            return vec![];
        }
        let goes_on_as_king = self.variant == Variant::Russian
            || forwards_only && waived.contains(&Refusal::CrowningEndsMove);
        (self.free_run(victim, way, so_far.king).into_iter())
            .map(|landing| Play {
                squares: [&so_far.squares[..], &[landing]].concat(),
                victims: [&so_far.victims[..], &[victim]].concat(),
                king: so_far.king || goes_on_as_king && landing.0 == self.far_row(),
            })
            .collect()
    }

    /// The empty cells after `from` that a piece can reach in one go.
    fn free_run(&self, from: Cell, way: Cell, king: bool) -> Vec<Cell> {
        let reach = if self.flies(king) { 9 } else { 1 };
        let cells = (1..=reach).map(|steps| (from.0 + steps * way.0, from.1 + steps * way.1));
        cells.take_while(|&cell| self.get(cell) == Some(None)).collect()
    }

    fn flies(&self, king: bool) -> bool {
        king && !matches!(self.variant, Variant::English | Variant::Italian)
    }

    fn size(&self) -> i8 {
        if self.variant == Variant::International { 10 } else { 8 }
    }

    fn forwards(&self) -> i8 {
        if self.turn == Color::White { -1 } else { 1 }
    }

    fn far_row(&self) -> i8 {
        if self.turn == Color::White { 0 } else { self.size() - 1 }
    }

    /// `None` off the board.
    fn get(&self, (row, column): Cell) -> Option<Option<Piece>> {
        let on_board = [row, column].iter().all(|at| (0..self.size()).contains(at));
        on_board.then(|| self.cells[row as usize][column as usize])
    }

    fn put(&mut self, (row, column): Cell, piece: Option<Piece>) {
        self.cells[row as usize][column as usize] = piece;
    }

    fn pieces(&self, color: Color) -> Vec<(Cell, Piece)> {
        let cells = (0..10).flat_map(|row| (0..10).map(move |column| (row, column)));
        let pieces = cells.filter_map(|cell| Some((cell, self.get(cell)??)));
        pieces.filter(|(_, piece)| piece.color == color).collect()
    }

    fn cells_of(&self, color: Color, role: Role) -> Vec<Cell> {
        let pieces = self.pieces(color).into_iter();
        pieces.filter(|(_, piece)| piece.role == role).map(|(cell, _)| cell).collect()
    }

    fn men(&self) -> [Vec<Cell>; 2] {
        Color::ALL.map(|color| self.cells_of(color, Role::Man))
    }

    fn count(&self) -> usize {
        self.pieces(Color::White).len() + self.pieces(Color::Black).len()
    }

    /// Whether the pieces are those that `rule` speaks of.
    fn fits(&self, rule: DrawRule) -> bool {
        let kings = |color| self.cells_of(color, Role::King).len();
        let pieces = |color| self.pieces(color).len();
        let on_long_diagonal = |color| {
            self.pieces(color).iter().any(|((row, column), _)| row + column == self.size() - 1)
        };
        let both_crowned = kings(Color::White) > 0 && kings(Color::Black) > 0;
        let mut hunters = Color::ALL.into_iter().filter(|&c| both_crowned && pieces(!c) == 1);
        match rule {
            DrawRule::KingMoves => true,
            DrawRule::LoneKingVsTwo => hunters.any(|c| pieces(c) <= 2),
            DrawRule::LoneKingVsThree => hunters.any(|c| pieces(c) == 3),
            DrawRule::LoneKingVsThreeKings => hunters.any(|c| kings(c) >= 3),
            DrawRule::LongDiagonal => {
                hunters.any(|c| pieces(c) == 3 && on_long_diagonal(!c) && !on_long_diagonal(c))
            }
            DrawRule::FourOrFivePieces => both_crowned && (4..=5).contains(&self.count()),
            DrawRule::SixOrSevenPieces => both_crowned && (6..=7).contains(&self.count()),
            DrawRule::ThreeKingsVsOne | DrawRule::ThreeKingsOnLongDiagonal => {
                hunters.any(|c| pieces(c) == 3 && kings(c) == 3)
            }
            _ => panic!("{rule:?} is not counted"),
        }
    }
}

/// The plies left under each running count, found by looking back through the whole game.
pub fn countdowns(boards: &[Board]) -> Vec<(DrawRule, usize)> {
    use DrawRule::*;
    let now = boards.last().unwrap();
    let limits: &[(DrawRule, usize)] = match now.variant {
        Variant::English | Variant::Italian => &[(KingMoves, 40)],
        Variant::Pool => &[(KingMoves, 30), (ThreeKingsVsOne, 13)],
        Variant::Spanish => &[(KingMoves, 20), (ThreeKingsOnLongDiagonal, 12)],
        Variant::Czech => &[(KingMoves, 15)],
        Variant::International => &[(KingMoves, 25), (LoneKingVsThree, 16), (LoneKingVsTwo, 5)],
        Variant::Russian | Variant::Brazilian => &[
            (KingMoves, 15),
            (LoneKingVsThreeKings, 15),
            (FourOrFivePieces, 30),
            (SixOrSevenPieces, 60),
            (LongDiagonal, 5),
            (LoneKingVsTwo, 5),
        ],
        other => panic!("the draw rules of {other} are not written here"),
    };
    let unbroken = |rule, then: &Board| match rule {
        KingMoves => then.count() == now.count() && then.men() == now.men(),
        FourOrFivePieces | SixOrSevenPieces => {
            then.count() == now.count() && then.men().concat().len() == now.men().concat().len()
        }
        _ => true,
    };
    let left = |&(rule, moves): &(DrawRule, usize)| {
        let run = boards.iter().rev().take_while(|then| then.fits(rule) && unbroken(rule, then));
        let run: Vec<&Board> = run.collect();
        let three_hold_diagonal = |then: &&Board| {
            let three =
                Color::ALL.map(|color| then.pieces(color)).into_iter().find(|it| it.len() == 3);
            three.unwrap().iter().any(|((row, column), _)| row + column == 7)
        };
        // The latest board is first, so a board's place is the number of plies played since.
        let played = match rule {
            ThreeKingsOnLongDiagonal => run.iter().rposition(three_hold_diagonal)?,
            _ => run.len().checked_sub(1)?,
        };
        let lone_king_began =
            rule == ThreeKingsVsOne && run[played].pieces(run[played].turn).len() == 1;
        Some((rule, (2 * moves).saturating_sub(played + usize::from(lone_king_began))))
    };
    limits.iter().filter_map(left).collect()
}
