//! The numbers that steer pruning, reductions and move ordering. `lab tune` adjusts them by matches.
//! Margins are in hundredths of a man, and reductions in [`PLY`]ths of a ply.

/// One ply, in a reduction.
pub(super) const PLY: i32 = 1024;

/// A margin that no evaluation clears.
const NEVER: i32 = 4 * crate::score::WIN;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $learned:expr, $built_in:expr, $step:expr;)*) => {
        /// The search's tunable numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            /// For the learned evaluation.
            pub const LEARNED: Self = Self { $($name: $learned,)* };
            /// For the built-in evaluation. These never change, since they set the strength of
            /// levels 1 to 5, which players know.
            pub const BUILT_IN: Self = Self { $($name: $built_in,)* };

            /// Each number with its name, and the step by which the tuner varies it.
            #[cfg(feature = "unstable")]
            pub fn entries(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

// The columns are the value for the learned evaluation, that for the built-in one, and the step.
tuning! {
    /// Half the width of the first aspiration window, around the score of the depth before.
    aspiration: 13, 16, 5;

    /// Up to this depth, the static evaluation alone may prune a quiet node or its late moves.
    futility_depth: 3, 3, 1;
    /// Reverse futility pruning cuts a node whose evaluation is this far above the window.
    futility_margin: 7, 12, 6;
    /// What each ply of depth adds to that margin.
    futility_per_ply: 16, 16, 5;
    /// Late moves are pruned where the evaluation is this far below the window for each ply of depth.
    late_move_margin: 13, 10, 5;
    /// The moves that are searched there, besides one for each ply of depth.
    late_move_count: 2, 1, 1;
    /// A node whose evaluation is this far below the window is reduced by a ply.
    razor_margin: 97, 80, 20;
    /// At the horizon, a side that is about to lose a piece need not search its moves if its
    /// evaluation is this far above the window.
    threat_stand_pat: 48, NEVER, 20;
    /// Nor need it if its evaluation is this far below.
    threat_delta: 25, NEVER, 15;

    /// ProbCut is not tried where the evaluation is further below the window than this.
    probcut_eval_margin: 4, 28, 12;
    /// ProbCut cuts a node that a shallow search puts this far above the window.
    probcut_margin: 11, 10, 6;
    /// What four plies of depth add to that margin.
    probcut_per_four_plies: 30, 24, 6;
    /// The shallow search's share of the depth, in 512ths.
    probcut_depth_share: 208, 205, 30;

    /// Internal iterative reduction: from this depth, a node with no move in the table loses a ply.
    iir_depth: 5, 4, 1;
    /// From this depth, a move that beats all others by the margin is extended by a ply.
    singular_depth: 6, 5, 1;
    /// That margin.
    singular_margin: 7, 16, 5;

    /// A late move's reduction, before the next term is added.
    reduction_base: 395, 617, 200;
    /// The reduction for each unit of ln(depth) ln(moves).
    reduction_scale: 672, 564, 80;
    /// How much less a move is reduced at a PV node.
    reduction_pv: 953, 1024, 300;
    /// How much more a move is reduced for each man by which the evaluation is below the window.
    reduction_eval: 510, 0, 400;

    /// What a cutoff adds to a move's history.
    history_bonus: 287, 256, 100;
    /// What each ply of depth adds to that.
    history_per_ply: 98, 128, 40;
    /// The most that it adds.
    history_max_bonus: 1685, 1536, 400;
}
