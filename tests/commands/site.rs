//! `naname site export`. The browser tests play on what it writes.

use std::{fs, path::Path};

use crate::support::{Output, naname, run};

fn export(folder: &Path, flags: &[&str], status: i32) -> Output {
    run(naname(&["site", "export"]).arg(folder).args(flags), status)
}

#[test]
fn every_address_in_an_exported_page_has_its_file() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("games/checkers");
    assert_eq!(export(&folder, &["--base", "games/checkers"], 0).err, "");
    for page in ["index.html", "404.html", "en/index.html", "ja/guide/index.html"] {
        let html = fs::read_to_string(folder.join(page)).unwrap();
        let addresses: Vec<_> = html.split("=\"/").skip(1).collect();
        assert!(addresses.len() > 3, "{page}");
        for address in addresses {
            let path = address.split(['"', '?', '#']).next().unwrap();
            assert!(root.path().join(path).exists(), "{page} names /{path}");
        }
        assert!(!html.contains("value=\"online\""), "{page}");
    }
    // A host that serves precompressed files must not find a compressed copy of the online site's
    // page.
    for absent in ["en/game", "standalone", "en/index.html.br", "sw.js.gz"] {
        assert!(!folder.join(absent).exists(), "{absent}");
    }
    let mut names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.find(|name| name.as_encoded_bytes().starts_with(b".tmp")), None);
}

#[test]
fn an_export_replaces_an_earlier_one_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, index) = (folder.path(), folder.path().join("index.html"));
    fs::write(&index, "mine").unwrap();
    export(folder, &[], 1).assert_only_says("holds other files");
    assert_eq!(fs::read_to_string(&index).unwrap(), "mine");
    export(&index, &[], 1);

    fs::rename(&index, folder.join(".hidden")).unwrap();
    export(folder, &[], 0);
    fs::write(folder.join("assets/earlier.js"), "").unwrap();
    export(folder, &["--base", "/moved/"], 0);
    assert!(fs::read_to_string(&index).unwrap().contains("\"/moved/en/\""));
    assert!(folder.join("assets/earlier.js").exists(), "an open page may still need it");
}

#[test]
fn a_base_must_be_a_plain_path() {
    let folder = tempfile::tempdir().unwrap();
    for base in ["https://example.org/", "/a\"b/", "/../", "/a b/", "/a?b"] {
        export(folder.path(), &["--base", base], 2);
    }
}
