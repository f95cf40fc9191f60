use crate::{Color, MoveList, Position, Rules, cpu::Cpu, with_cpu, with_rules};

impl Position {
    /// Counts the sequences of `depth` legal moves from here, draw rules aside. Move generators are
    /// checked against each other by these counts.
    ///
    /// ```
    /// use naname_rules::{Position, Variant};
    ///
    /// assert_eq!(Position::start(Variant::English).perft(5), 7361);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        with_rules!(self.variant, R => with_cpu!(cpu => perft::<R>(cpu, self, depth)))
    }
}

fn perft<R: Rules>(cpu: impl Cpu, position: &Position, depth: u8) -> u64 {
    cpu.run(
        #[inline(always)]
        move || match position.turn {
            // Each side gets its own copy of the loops, in which its directions are constants.
            Color::White => {
                count_leaves::<R>(cpu, &Position { turn: Color::White, ..*position }, depth)
            }
            Color::Black => {
                count_leaves::<R>(cpu, &Position { turn: Color::Black, ..*position }, depth)
            }
        },
    )
}

#[inline(always)]
fn count_leaves<R: Rules>(cpu: impl Cpu, position: &Position, depth: u8) -> u64 {
    let mut moves = MoveList::new();
    R::legal_moves(position, &mut moves);
    let mut count = 0;
    match depth {
        0 => count = 1,
        1 => count = moves.len() as u64,
        2 => {
            for &mv in &moves {
                count += R::count_moves(&R::play_unchecked(position, mv)) as u64;
            }
        }
        _ => {
            for &mv in &moves {
                count += perft::<R>(cpu, &R::play_unchecked(position, mv), depth - 1);
            }
        }
    }
    count
}
