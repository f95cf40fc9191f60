use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use clap::Parser;
use naname_engine::Engine;
use naname_rules::{Game, Position, Variant};

use super::{
    audit,
    collection::{Collection, MinedPuzzle},
    fingerprint::Fingerprint,
    packs,
    puzzle::Puzzle,
    run,
    theme::Theme,
};
use crate::Command;

fn folder(variant: Variant) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/content/puzzles").join(variant.name())
}

/// Reading replays every puzzle.
static SHIPPED: LazyLock<Vec<(Variant, Collection)>> = LazyLock::new(|| {
    Variant::ALL.iter().map(|&it| (it, packs::read(&folder(it), it).unwrap())).collect()
});

fn files(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| read(it.unwrap())).collect();
    files.sort();
    files
}

pub fn puzzle(variant: Variant, fen: &str, moves: &str) -> Puzzle {
    let game = Game::replay(Position::from_fen(variant, fen).unwrap(), moves.split(' ')).unwrap();
    Puzzle::new(*game.start(), game.history().map(|(_, mv)| mv).collect()).unwrap()
}

/// Reading drops duplicates and recomputes themes and difficulty, so writing the packs again would
/// show any that are out of date.
#[test]
fn the_packs_are_up_to_date_and_hold_no_duplicates() {
    for (variant, collection) in &*SHIPPED {
        let again = tempfile::tempdir().unwrap();
        packs::write(again.path(), collection).unwrap();
        assert!(
            files(again.path()) == files(&folder(*variant)),
            "run `lab puzzles {variant} --games 0`"
        );
    }
}

#[test]
fn every_puzzle_begins_with_a_choice_and_ends_with_a_gain() {
    for entry in SHIPPED.iter().flat_map(|(_, collection)| collection.entries()) {
        let (start, end) = (entry.puzzle.start(), entry.puzzle.end());
        let solver = start.turn();
        let ahead = |count: &dyn Fn(&Position, _) -> u32| {
            count(&end, solver) + count(start, !solver)
                > count(&end, !solver) + count(start, solver)
        };
        let won = end.turn() != solver && end.legal_moves().is_empty();
        let gained =
            ahead(&|it, side| it.pieces(side).count()) || ahead(&|it, side| it.kings(side).count());
        assert!(start.legal_moves().len() > 1, "{start:?}");
        assert!(won || gained && !end.must_capture(), "{start:?}");
    }
}

#[test]
fn every_variant_has_enough_of_every_kind() {
    for (variant, collection) in &*SHIPPED {
        let puzzles = || collection.puzzles();
        assert!(collection.len() >= 1_500, "{variant}");
        assert!(puzzles().filter(|it| it.line().len() == 1).count() >= 50, "{variant}");
        assert!(puzzles().filter(|it| it.difficulty() >= 1_800).count() >= 10, "{variant}");
        let themes: Vec<Theme> = puzzles().flat_map(Puzzle::themes).collect();
        for theme in Theme::ALL {
            let possible = match theme {
                Theme::MajorityRule => variant.majority_rule(),
                Theme::TurkishStrike => variant.kings_fly(),
                _ => true,
            };
            let count = themes.iter().filter(|&it| it == theme).count();
            let least = match theme {
                // It is rare, and long searches for it were made only under these rules.
                Theme::TurkishStrike
                    if variant.men_capture_backwards() && variant.majority_rule() =>
                {
                    1
                }
                Theme::TurkishStrike if possible => continue,
                _ => 10,
            };
            assert!(if possible { count >= least } else { count == 0 }, "{variant}: {theme:?}");
        }
    }
}

#[test]
fn a_seeded_sample_survives_a_deeper_search() {
    for (variant, collection) in &*SHIPPED {
        assert_eq!(audit::sample(&mut Engine::new(), collection, 10, 7, 400_000), [], "{variant}");
    }
}

#[test]
fn the_audit_rejects_a_solution_that_does_not_win_or_is_not_unique() {
    let fault = |fen, moves| {
        audit::fault(&mut Engine::new(), &puzzle(Variant::English, fen, moves), 20_000).is_some()
    };
    assert!(fault("B:W21-32:B1-12", "11-15"));
    assert!(fault("B:W29-32:B1-12", "11-15"));
}

#[test]
fn duplicates_are_found_despite_other_colours_uninvolved_pieces_or_an_earlier_start() {
    let fingerprint = |fen, moves| Fingerprint::of(&puzzle(Variant::English, fen, moves));
    let shot = fingerprint("W:W22,27,31,32:B1,2,14,15", "22-18 14x23 27x11");
    let is_duplicate = |fen, moves| fingerprint(fen, moves).is_duplicate_of(&shot);
    assert!(is_duplicate("B:W18,19,31,32:B1,2,6,11", "11-15 19x10 6x22"), "colours");
    assert!(is_duplicate("W:W22,27,30,32:B1,3,14,15", "22-18 14x23 27x11"), "bystanders");
    assert!(is_duplicate("W:W25,27,31,32:B1,2,9,15", "25-22 9-14 22-18 14x23 27x11"), "earlier");
    assert!(
        !is_duplicate("W:W21,22,27,28,29,32:B3,4,5,12,14,15", "22-18 14x23 27x11"),
        "another game"
    );
}

fn lab(packs: &Path, flags: &str) -> anyhow::Result<()> {
    let words = "lab puzzles russian --nodes 8000 --pieces 0".split(' ');
    let words = words.chain(flags.split(' ')).chain(["--packs", packs.to_str().unwrap()]);
    let Command::Puzzles(args) = Command::try_parse_from(words)? else { panic!("another command") };
    run(&args)
}

fn mine(packs: &Path, count: usize) -> anyhow::Result<()> {
    lab(packs, &format!("--ration 2 --count {count}"))
}

#[test]
fn a_run_that_is_resumed_finds_what_one_run_would() {
    let [whole, halves] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    mine(whole.path(), 12).unwrap();
    mine(halves.path(), 6).unwrap();
    let half = packs::read(&halves.path().join("russian"), Variant::Russian).unwrap().len();
    mine(halves.path(), 12).unwrap();
    let found = packs::read(&whole.path().join("russian"), Variant::Russian).unwrap().len();
    assert!(0 < half && half < found);
    assert_eq!(files(&whole.path().join("russian")), files(&halves.path().join("russian")));
}

#[test]
fn a_search_for_one_kind_takes_no_other() {
    let found = |flags| {
        let packs = tempfile::tempdir().unwrap();
        lab(packs.path(), flags).unwrap();
        packs::read(&packs.path().join("russian"), Variant::Russian).unwrap()
    };
    let themed = found("--theme three_for_two --count 3");
    assert!(themed.puzzles().all(|it| it.shows(Theme::ThreeForTwo)) && themed.len() >= 3);
    let hard = found("--from 1300 --count 2");
    assert!(hard.puzzles().all(|it| it.difficulty() >= 1_300) && hard.len() >= 2);
}

#[test]
fn an_audit_drops_unsound_puzzles_and_leaves_no_empty_pack() {
    let packs = tempfile::tempdir().unwrap();
    let (folder, mut collection) = (packs.path().join("russian"), Collection::default());
    let before = Position::start(Variant::Russian);
    let blunder = before.parse_move("c3-d4").unwrap();
    let puzzle = puzzle(Variant::Russian, &before.play_unchecked(blunder).fen(), "b6-a5");
    collection.add(MinedPuzzle { before, blunder, puzzle });
    packs::write(&folder, &collection).unwrap();
    assert_eq!(files(&folder).len(), 2);
    lab(packs.path(), "--audit 5").unwrap();
    assert_eq!(files(&folder).len(), 1);
    assert_eq!(packs::read(&folder, Variant::Russian).unwrap().len(), 0);
}

#[test]
fn packs_that_cannot_be_read_are_named_and_left_alone() {
    let packs = tempfile::tempdir().unwrap();
    let index = packs.path().join("russian/index.json");
    fs::create_dir(packs.path().join("russian")).unwrap();
    for (text, cause) in [("{", "EOF"), ("[]", "version is null"), (r#"{"version":2}"#, "is 2")] {
        fs::write(&index, text).unwrap();
        let error = format!("{:#}", mine(packs.path(), 1).unwrap_err());
        assert!(error.contains("index.json") && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&index).unwrap(), text);
    }
}
