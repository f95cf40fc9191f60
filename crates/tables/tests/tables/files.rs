use std::{
    fs,
    sync::{Mutex, mpsc},
    time::Duration,
};

use naname_rules::Variant;
use naname_tables::{FileError, Folder, Material, Progress, Tables, unstable::write_atomically};

use crate::{material, position, positions, tables};

/// Recomputes the file's checksum.
pub fn with_valid_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn file() -> Vec<u8> {
    tables(Variant::English).to_bytes(material("2k-1k")).unwrap()
}

/// Returns the tables that were built, and the errors of the files that could not be used.
fn supply(folder: &Folder, name: &str) -> (Vec<String>, Vec<FileError>) {
    let (mut tables, mut built, mut faults) = (Tables::new(Variant::English), vec![], vec![]);
    let report = |progress: Progress| match progress {
        Progress::Building { material, .. } => built.push(material.to_string()),
        Progress::Unusable(_, cause) => faults.push(cause),
        _ => {}
    };
    folder.supply(&mut tables, &[material(name)], report).unwrap();
    assert_eq!(tables.check(material(name)).err(), None);
    (built, faults)
}

#[test]
fn a_file_holds_what_was_built() {
    let (built, read) = (tables(Variant::Russian), Tables::new(Variant::Russian));
    for material in Material::up_to(3) {
        assert_eq!(read.insert(built.to_bytes(material).unwrap()), Ok(material));
    }
    for position in positions(Variant::Russian, 3) {
        assert_eq!(read.probe(&position), built.probe(&position));
    }
}

#[test]
fn a_stored_file_of_version_1_is_read() {
    let tables = Tables::new(Variant::English);
    tables.build(material("2k-1k")).unwrap();
    tables.build(material("1k-1m")).unwrap();
    assert_eq!(tables.insert(include_bytes!("../stored/1.bin").into()), Ok(material("1k1m-1k")));
    assert_eq!(tables.check(material("1k1m-1k")), Ok(47));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let (bytes, tables) = (file(), Tables::new(Variant::English));
    for at in (8..bytes.len()).step_by(7) {
        assert_eq!(tables.insert(bytes[..at].into()), Err(FileError::Damaged));
        let mut altered = bytes.clone();
        altered[at] ^= 4;
        assert_eq!(tables.insert(altered), Err(FileError::Damaged));
    }
    let mut later = bytes.clone();
    later[8] = 2;
    assert_eq!(tables.insert(with_valid_checksum(later)), Err(FileError::Version(2)));
    assert_eq!(tables.insert(b"[Event]".into()), Err(FileError::Foreign));
    assert_eq!(Tables::new(Variant::Russian).insert(bytes), Err(FileError::Misplaced));
    assert_eq!(tables.largest(), 0);
}

#[test]
fn corrupt_data_with_a_valid_checksum_does_not_panic() {
    let (bytes, ending) = (file(), position(Variant::English, "W:WK29,K30:BK1"));
    let mut unanswered = 0;
    for at in 10..200 {
        let (mut altered, tables) = (bytes.clone(), Tables::new(Variant::English));
        altered[at] ^= 0xF3;
        let inserted = tables.insert(with_valid_checksum(altered));
        unanswered += usize::from(inserted.is_ok() && tables.probe(&ending).is_none());
    }
    assert!(unanswered > 0);
}

#[test]
fn a_folder_builds_only_what_it_lacks_or_cannot_use() {
    let dir = tempfile::tempdir().unwrap();
    let folder = Folder::new(dir.path().join("tables"));
    assert_eq!(supply(&folder, "2k-1k").0, ["1k-1k", "2k-1k"]);
    assert_eq!(supply(&folder, "1k1m-1k").0, ["1k-1m", "1k1m-1k"]);
    assert_eq!(supply(&folder, "1k1m-1k"), (vec![], vec![]));

    let path = |name| folder.path(Variant::English, material(name));
    fs::write(path("2k-1k"), &file()[..500]).unwrap();
    fs::copy(path("1k-1k"), path("1k-1m")).unwrap();
    assert_eq!(folder.load(Variant::English).missing(material("1k1m-1k")).len(), 2);
    let (built, faults) = supply(&folder, "1k1m-1k");
    assert_eq!(built, ["1k-1m", "2k-1k"]);
    assert_eq!(faults, [FileError::Misplaced, FileError::Damaged]);
    assert_eq!(folder.load(Variant::English).missing(material("1k1m-1k")), []);
}

#[test]
fn an_atomic_write_leaves_one_file_with_the_usual_permissions() {
    let dir = tempfile::tempdir().unwrap();
    let (path, plain) = (dir.path().join("new/file"), dir.path().join("plain"));
    write_atomically(&path, b"first").unwrap();
    write_atomically(&path, b"second").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"second");
    assert_eq!(fs::read_dir(dir.path().join("new")).unwrap().count(), 1);
    fs::write(&plain, "").unwrap();
    assert_eq!(path.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());
}

#[test]
fn a_folder_that_cannot_be_written_still_answers() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(supply(&Folder::new(not_a_folder.path()), "2k-1k").0, ["1k-1k", "2k-1k"]);
}

#[test]
fn an_opened_folder_reads_a_file_on_first_need_and_warns_once_of_a_bad_one() {
    let dir = tempfile::tempdir().unwrap();
    let (folder, (warn, warnings)) = (Folder::new(dir.path()), mpsc::channel());
    supply(&folder, "1k1m-1k");
    let opened = folder.open(Variant::English, move |path, cause| {
        warn.send((path.to_owned(), cause.downcast::<FileError>().unwrap())).unwrap();
    });
    // Damaged after opening: if `open` had read the file, probing it would still succeed.
    let path = folder.path(Variant::English, material("2k-1k"));
    fs::write(&path, &file()[..500]).unwrap();

    let [sound, damaged] =
        ["W:W22,K30:BK1", "W:WK29,K30:BK1"].map(|it| position(Variant::English, it));
    let built = tables(Variant::English);
    assert_eq!(opened.probe(&sound).unwrap(), built.probe(&sound).unwrap());
    assert_eq!(warnings.try_iter().count(), 0);
    assert_eq!([opened.probe(&damaged), opened.probe(&damaged)], [None; 2]);
    assert_eq!(Vec::from_iter(warnings.try_iter()), [(path, FileError::Damaged)]);

    opened.build(material("2k-1k")).unwrap();
    assert_eq!(opened.probe(&damaged).unwrap(), built.probe(&damaged).unwrap());
}

#[test]
fn a_look_up_with_a_deadline_does_not_wait_for_a_file() {
    let dir = tempfile::tempdir().unwrap();
    let folder = Folder::new(dir.path());
    supply(&folder, "2k-1k");
    fs::write(folder.path(Variant::English, material("1k-1k")), "").unwrap();
    // The warning for the bad file blocks the background reader, and so every other file, until
    // `release` is dropped.
    let ((hold, held), (release, released)) = (mpsc::channel(), mpsc::channel::<()>());
    let released = Mutex::new(released);
    let opened = folder.open(Variant::English, move |_, _| {
        hold.send(()).unwrap();
        released.lock().unwrap().recv().ok();
    });
    let probe = |seconds, fen| {
        let prober = opened.prober(Some(Duration::from_secs(seconds)));
        prober.probe(&position(Variant::English, fen))
    };
    assert_eq!(probe(0, "W:WK29:BK1"), None);
    held.recv().unwrap();
    assert_eq!(probe(0, "W:WK29,K30:BK1"), None);
    drop(release);
    let value = probe(600, "W:WK29,K30:BK1").unwrap();
    assert_eq!(probe(0, "W:WK29,K30:BK1"), Some(value));
}
