//! Win/draw/loss files, and the cache through which files on disk are read.

use std::{
    fs,
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use naname_rules::{Bitboard, Color, Position, Variant};
use naname_tables::{
    Cache, FileError, Folder, Material, Progress, Tables,
    unstable::{Wdl, write_atomically},
};
use tempfile::TempDir;

use crate::{material, position, positions, tables};

const ENGLISH: Variant = Variant::English;

/// A folder with only the table files of `endings`.
fn folder_of(variant: Variant, endings: &[Material]) -> (TempDir, Folder) {
    let dir = tempfile::tempdir().unwrap();
    let folder = Folder::new(dir.path());
    for &material in endings {
        let bytes = tables(variant).to_bytes(material).unwrap();
        write_atomically(&folder.path(variant, material), &bytes).unwrap();
    }
    (dir, folder)
}

fn open(folder: &Folder, variant: Variant) -> (Tables, Receiver<(PathBuf, FileError)>) {
    let (warn, warnings) = mpsc::channel();
    let opened = folder.open(variant, move |path, cause| {
        warn.send((path.to_owned(), cause.downcast().unwrap())).unwrap();
    });
    (opened, warnings)
}

/// What a win/draw/loss file must say.
fn expected(position: &Position) -> Option<Wdl> {
    let is_stored =
        !position.must_capture() && Color::ALL.iter().all(|&color| position.pieces(color).any());
    is_stored.then(|| tables(position.variant()).probe(position).unwrap().into())
}

fn positions_of(name: &str) -> Vec<Position> {
    let mut all = positions(ENGLISH, 3);
    all.retain(|position| Material::of(position) == material(name));
    all
}

/// Positions of four pieces from all over their tables.
fn sample_of_four(variant: Variant) -> Vec<Position> {
    let squares = variant.squares().into_iter().map(Bitboard::from).collect::<Vec<_>>();
    let add_piece = |(count, three): (usize, &Position)| {
        let square = Some(squares[count % 31]).filter(|&it| (three.occupied() & it).is_empty())?;
        let kings = three.kings(Color::White) | three.kings(Color::Black);
        let kings = if count % 2 == 0 { kings | square } else { kings };
        let (white, black) = (three.pieces(Color::White), three.pieces(Color::Black) | square);
        Position::from_bitboards(variant, three.turn(), white, black, kings).ok()
    };
    positions(variant, 3).iter().step_by(71).enumerate().filter_map(add_piece).collect()
}

#[test]
fn every_win_draw_and_loss_is_that_of_the_table() {
    for &variant in Variant::ALL {
        // The files do not depend on the rules, so one variant with each kind of king tests the
        // larger ones.
        let most = if matches!(variant, ENGLISH | Variant::Russian) { 4 } else { 3 };
        let endings = Material::up_to(most);
        let (_dir, folder) = folder_of(variant, &endings);
        folder.supply_wdl(variant, &endings, |_| {}).unwrap();
        for &material in &endings {
            assert!(folder.wdl_path(variant, material).exists());
            assert_eq!(folder.check_wdl(variant, material).unwrap(), None);
        }
        // That check goes by the tables' own numbering, and these positions do not.
        let (opened, warnings) = open(&folder, variant);
        let four = if most == 4 { sample_of_four(variant) } else { Vec::new() };
        for position in [positions(variant, 2), positions(variant, 3), four].concat() {
            assert_eq!(opened.prober(None).wdl(&position), expected(&position), "{position:?}");
        }
        assert_eq!(warnings.try_iter().count(), 0);
    }
}

#[test]
fn threads_that_share_a_tiny_cache_get_right_values_within_its_size() {
    const TINY: u64 = 100_000;
    let (_dir, folder) = folder_of(ENGLISH, &Material::up_to(4));
    let sample = sample_of_four(ENGLISH);
    let peak_bytes = |cache: &Cache| {
        let opened = folder.open_with_cache(ENGLISH, cache, |_, cause| panic!("{cause}"));
        let probe = |position: &Position| {
            assert_eq!(opened.prober(None).wdl(position), expected(position));
            assert_eq!(opened.probe(position), tables(ENGLISH).probe(position));
            cache.used_bytes()
        };
        thread::scope(|scope| {
            let part = |start: usize| sample[start..].iter().step_by(3).map(probe).max();
            let threads = [0, 1, 2, 0].map(|start| scope.spawn(move || part(start)));
            threads.map(|thread| thread.join().unwrap().unwrap()).into_iter().max().unwrap()
        })
    };
    assert!(peak_bytes(&Cache::default()) > 50 * TINY);
    let tiny = Cache::of_bytes(TINY);
    assert!((TINY / 2..=TINY).contains(&peak_bytes(&tiny)));
    assert_eq!(tiny.used_bytes(), 0, "closed tables give their memory back");
}

#[test]
fn stored_files_of_version_1_are_read() {
    let (_dir, folder) = folder_of(ENGLISH, &[]);
    let (ending, stored) = (material("1k1m-1k"), include_bytes!("../stored/1.wdl"));
    write_atomically(&folder.path(ENGLISH, ending), include_bytes!("../stored/1.bin")).unwrap();
    write_atomically(&folder.wdl_path(ENGLISH, ending), stored).unwrap();
    let (opened, warnings) = open(&folder, ENGLISH);
    for position in positions_of("1k1m-1k") {
        // With a deadline, nothing is derived in time for the first probe.
        assert_eq!(opened.prober(Some(Duration::ZERO)).wdl(&position), expected(&position));
        assert_eq!(opened.probe(&position), tables(ENGLISH).probe(&position));
    }
    assert_eq!(opened.to_bytes(ending).unwrap(), include_bytes!("../stored/1.bin"));
    assert_eq!(warnings.try_iter().count(), 0);
}

#[test]
fn a_missing_file_is_derived_in_the_background_if_there_is_a_deadline() {
    let (_dir, folder) = folder_of(ENGLISH, &[material("2k-1k")]);
    let (opened, _warnings) = open(&folder, ENGLISH);
    let ending = position(ENGLISH, "W:WK29,K30:BK1");
    let probe = || opened.prober(Some(Duration::from_secs(600))).wdl(&ending);
    assert_eq!(probe(), None);
    let later = (0..60_000).find_map(|_| {
        thread::sleep(Duration::from_millis(1));
        probe()
    });
    assert_eq!(later, Some(Wdl::Win));
    assert!(folder.wdl_path(ENGLISH, material("2k-1k")).exists());
}

#[test]
fn a_damaged_win_draw_loss_file_is_named_and_gives_no_wrong_value() {
    let ending = material("2m-1m");
    let (_dir, folder) = folder_of(ENGLISH, &[ending]);
    folder.supply_wdl(ENGLISH, &[ending], |_| {}).unwrap();
    let (path, all) = (folder.wdl_path(ENGLISH, ending), positions_of("2m-1m"));
    let whole = fs::read(&path).unwrap();
    for at in (0..40).chain((40..whole.len()).step_by(97)) {
        let mut altered = whole.clone();
        altered[at] ^= 1;
        for bytes in [&altered, &whole[..at]] {
            fs::write(&path, bytes).unwrap();
            assert!(folder.check_wdl(ENGLISH, ending).is_err());
            let (opened, warnings) = open(&folder, ENGLISH);
            for position in all.iter().step_by(37) {
                let found = opened.prober(None).wdl(position);
                assert!(found.is_none() || found == expected(position));
            }
            assert_eq!(Vec::from_iter(warnings.try_iter().map(|it| it.0)), [path.as_path()]);

            fs::write(&path, bytes).unwrap();
            let mut reports = 0;
            let count = |it: Progress| reports += usize::from(matches!(it, Progress::Unusable(..)));
            folder.supply_wdl(ENGLISH, &[ending], count).unwrap();
            assert_eq!((reports, fs::read(&path).unwrap()), (1, whole.clone()));
        }
    }
}

#[test]
fn a_file_derived_from_another_table_is_replaced() {
    let ending = material("2m-1m");
    let (_dir, folder) = folder_of(Variant::Brazilian, &[ending]);
    let path = folder.path(Variant::Brazilian, ending);
    let (right, mut wrong) = (fs::read(&path).unwrap(), tables(ENGLISH).to_bytes(ending).unwrap());
    wrong[10] = Variant::Brazilian as u8;
    fs::write(&path, crate::files::with_valid_checksum(wrong)).unwrap();
    folder.supply_wdl(Variant::Brazilian, &[ending], |_| {}).unwrap();
    fs::write(&path, right).unwrap();
    let (opened, _warnings) = open(&folder, Variant::Brazilian);
    for position in positions(Variant::Brazilian, 3).iter().filter(|it| Material::of(it) == ending)
    {
        assert_eq!(opened.prober(None).wdl(position), expected(position));
    }
}

#[test]
fn a_table_that_is_damaged_before_or_after_it_is_opened_is_named() {
    let ending = material("1k1m-1k");
    let (_dir, folder) = folder_of(ENGLISH, &[ending]);
    let (path, all) = (folder.path(ENGLISH, ending), positions_of("1k1m-1k"));
    let whole = fs::read(&path).unwrap();
    for at in (0..40).chain((40..whole.len()).step_by(499)) {
        let mut altered = whole.clone();
        altered[at] ^= 0x81;
        for bytes in [&altered, &whole[..at]] {
            fs::write(&path, bytes).unwrap();
            let (opened, warnings) = open(&folder, ENGLISH);
            assert_eq!(opened.probe(&all[0]), None);
            assert_eq!(Vec::from_iter(warnings.try_iter().map(|it| it.0)), [path.as_path()]);
        }
    }
    fs::write(&path, &whole).unwrap();
    let (opened, warnings) = open(&folder, ENGLISH);
    assert!(!opened.missing(ending).contains(&ending));
    let mut altered = whole.clone();
    altered[whole.len() / 2] ^= 1;
    fs::write(&path, altered).unwrap();
    for position in &all {
        assert!(
            opened.probe(position).is_none_or(|it| tables(ENGLISH).probe(position) == Some(it))
        );
    }
    assert_eq!(Vec::from_iter(warnings.try_iter()), [(path, FileError::Damaged)]);
    assert!(opened.missing(ending).contains(&ending));
}
