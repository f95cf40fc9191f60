//! The lines that the lessons step through.

use std::collections::BTreeMap;

use naname_drills::{Drill, Exercise, Judgement};
use naname_rules::{Game, Variant};
use serde::Deserialize;

use crate::{read, transpose::transpose};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    drill: String,
    variants: Vec<Variant>,
    notation: Option<Variant>,
    side: Option<String>,
    fen: String,
    moves: String,
    #[serde(default)]
    marks: BTreeMap<usize, String>,
    #[serde(default)]
    wrong: BTreeMap<usize, String>,
    #[serde(default)]
    asides: BTreeMap<usize, String>,
    #[serde(default)]
    only: Vec<usize>,
}

impl Example {
    /// The example as `variant` shows it.
    fn in_notation_of(&self, variant: Variant) -> Self {
        let rewrite =
            |text: &str| transpose(text, self.notation.unwrap_or(self.variants[0]), variant);
        let by_ply = |texts: &BTreeMap<usize, String>| {
            texts.iter().map(|(&ply, text)| (ply, rewrite(text))).collect()
        };
        Self {
            fen: rewrite(&self.fen),
            moves: rewrite(&self.moves),
            marks: by_ply(&self.marks),
            wrong: by_ply(&self.wrong),
            asides: by_ply(&self.asides),
            ..self.clone()
        }
    }
}

fn examples() -> Vec<Example> {
    let source = include_str!("../../../../web/content/endgames/examples.toml");
    let by_id: BTreeMap<toml::Spanned<String>, Example> = toml::from_str(source).unwrap();
    let mut examples: Vec<_> = by_id.into_iter().collect();
    examples.sort_by_key(|(id, _)| id.span().start);
    examples.into_iter().map(|(_, example)| example).collect()
}

#[test]
fn the_page_lists_each_variants_drills_in_order() {
    for &variant in Variant::ALL {
        let own = examples().into_iter().filter(|example| example.variants.contains(&variant));
        let listed: Vec<Drill> = own.map(|example| example.drill.parse().unwrap()).collect();
        assert_eq!(listed, Drill::of(variant));
        assert!(listed.len() >= 6);
    }
}

/// Whether the player's latest move keeps the goal once `moves` have been added to `game`.
fn keeps(exercise: &Exercise, game: &Game, moves: &str) -> bool {
    let mut game = game.clone();
    for text in moves.split(' ') {
        game.play_text(text).unwrap_or_else(|error| panic!("{text} in {game:?}: {error}"));
    }
    matches!(exercise.status(&game).unwrap().judgement, Some(Judgement::Keeps { .. }))
}

fn check(example: &Example, variant: Variant) {
    let (tables, start) = read(variant, &example.fen);
    let side = example.side.as_deref().unwrap_or("attack").parse().unwrap();
    let exercise = Exercise::new(tables, start, side).expect(&example.fen);
    let mut game = Game::new(start);
    for text in example.moves.split(' ') {
        let (ply, here) = (game.ply(), *game.position());
        let wrong: Vec<_> = example.wrong.get(&ply).iter().flat_map(|w| w.split(' ')).collect();
        for mv in &wrong {
            assert!(!keeps(&exercise, &game, mv), "{mv} is not wrong in {here:?}");
        }
        if let Some(aside) = example.asides.get(&ply) {
            let refutes = aside.split(' ').next().is_some_and(|first| wrong.contains(&first));
            assert_eq!(keeps(&exercise, &game, aside), !refutes, "{aside} in {here:?}");
        }
        if example.only.contains(&ply) {
            let moves = here.legal_moves();
            let right = moves.iter().filter(|&&mv| keeps(&exercise, &game, &here.move_text(mv)));
            assert_eq!(right.count(), 1, "{here:?}");
        }
        assert!(keeps(&exercise, &game, text), "{text} is wrong in {here:?}");
        game.play_text(text).unwrap();
    }
    let mut own = example.wrong.keys().chain(&example.only);
    assert!(own.all(|&ply| ply < game.ply() && ply % 2 == 0), "{start:?}");
    assert!(example.asides.keys().all(|&ply| ply < game.ply()), "{start:?}");
}

#[test]
fn the_tables_prove_every_example_and_all_that_it_claims() {
    for example in examples() {
        for &variant in &example.variants {
            check(&example.in_notation_of(variant), variant);
        }
    }
}
