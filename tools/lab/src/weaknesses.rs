//! Measures how much each positional weakness goes with losing, in games of the engine against itself.

use anyhow::Result;
use naname_coach::{Weakness, unstable::is_quiet};
use naname_engine::{Engine, Level, Limits};
use naname_rules::{Color, Game, Position, Variant};
use rayon::prelude::*;

use crate::{ladder::summary, level_games};

/// Fewer games than this with a weakness give no figure.
const FEWEST_GAMES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The games in each variant
    #[arg(long, default_value_t = 3000)]
    games: u64,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 300)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let play = |&variant: &Variant| -> Vec<Game> {
        let game = |engine: &mut Engine, seed| self_play(engine, variant, args.nodes, seed);
        (0..args.games).into_par_iter().map_init(Engine::new, game).collect()
    };
    let games: Vec<Vec<Game>> = Variant::ALL.iter().map(play).collect();
    let names: Vec<&str> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    println!("| points of the side that | {} |", names.join(" | "));
    let print_row = |name: &str, side_of: &(dyn Fn(&Game) -> Option<Color> + Sync)| {
        let cell = |games: &Vec<Game>| {
            let points: Vec<f64> = games
                .par_iter()
                .filter_map(|game| Some(level_games::points(game, side_of(game)?)))
                .collect();
            if points.len() < FEWEST_GAMES { String::new() } else { summary(&points) }
        };
        println!("| {name} | {} |", games.iter().map(cell).collect::<Vec<_>>().join(" | "));
    };
    for &weakness in Weakness::ALL {
        print_row(&format!("has {}", weakness.code()), &|game| first_to_have(weakness, game));
    }
    print_row("is a man down, and exchanges soon", &|game| a_man_down(game, true));
    print_row("is a man down, and does not", &|game| a_man_down(game, false));
    Ok(())
}

/// Low levels decide their games by blunders, which hide what a position is worth. So a level only
/// varies the opening, and the engine plays the rest unweakened.
fn self_play(engine: &mut Engine, variant: Variant, nodes: u64, seed: u64) -> Game {
    const OPENING_PLIES: usize = 8;
    let mut game = Game::new(Position::start(variant));
    engine.clear();
    while game.outcome().is_none() {
        let analysis = if game.ply() < OPENING_PLIES {
            engine.choose_move(&game, Level::MIN, seed)
        } else {
            engine.search(&game, &Limits::new().nodes(nodes))
        };
        if analysis.is_none_or(|analysis| game.play(analysis.best_move()).is_err()) {
            break;
        }
    }
    game
}

/// The first side that alone has the weakness in three quiet positions running, while material is
/// level. A game counts once, so that the samples are independent.
fn first_to_have(weakness: Weakness, game: &Game) -> Option<Color> {
    let is_level = |position: &Position| {
        let kings = Color::ALL.map(|side| position.kings(side).count());
        lead(position, Color::White) == 0 && kings[0] == kings[1]
    };
    let holder = |position: &Position| match Color::ALL
        .map(|side| is_level(position) && weakness.squares(position, side).is_some())
    {
        [true, false] => Some(Color::White),
        [false, true] => Some(Color::Black),
        _ => None,
    };
    let quiet = game.history().map(|(position, _)| position).filter(|position| is_quiet(position));
    let holders: Vec<Option<Color>> = quiet.map(holder).collect();
    holders.windows(3).find_map(|run| run[0].filter(|_| run[0] == run[1] && run[0] == run[2]))
}

/// The first side to be a man down, if it is still one down ten plies later, and has `exchanged` by then or not.
fn a_man_down(game: &Game, exchanged: bool) -> Option<Color> {
    let quiet = || {
        game.history()
            .map(|(position, _)| position)
            .enumerate()
            .filter(|(_, position)| is_quiet(position))
    };
    let (ply, first) = quiet().find(|(_, position)| lead(position, Color::White) != 0)?;
    let side = Color::ALL.into_iter().find(|&side| lead(first, side) == -1)?;
    let (_, later) = quiet().find(|&(later, _)| later >= ply + 10)?;
    let has_fewer = later.pieces(side).count() < first.pieces(side).count();
    (lead(later, side) == -1 && has_fewer == exchanged).then_some(side)
}

fn lead(position: &Position, side: Color) -> i32 {
    position.pieces(side).count() as i32 - position.pieces(!side).count() as i32
}
