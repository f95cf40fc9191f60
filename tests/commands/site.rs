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
    let assets = fs::read_dir(folder.join("assets")).unwrap().map(|entry| entry.unwrap().path());
    let packed: Vec<_> =
        assets.filter(|path| path.extension().is_some_and(|it| it == "br")).collect();
    assert!(packed.len() > 10);
    for path in packed {
        let mut plain = Vec::new();
        let gzipped = fs::File::open(path.with_extension("gz")).unwrap();
        std::io::copy(&mut flate2::read::GzDecoder::new(gzipped), &mut plain).unwrap();
        assert!(plain == fs::read(path.with_extension("")).unwrap(), "{path:?}");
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

#[test]
fn a_public_url_gives_absolute_links_and_a_sitemap() {
    const SITE: &str = "https://example.org/club/";
    let root = tempfile::tempdir().unwrap();
    let folder = root.path();
    let read = |path: &str| fs::read_to_string(folder.join(path)).unwrap();
    let mut command = naname(&["site", "export"]);
    let output = run(command.arg(folder).env("NANAME_PUBLIC_URL", "https://Example.org/club"), 0);
    assert!(output.err.contains(&format!("Sitemap: {SITE}sitemap.xml")), "{}", output.err);
    assert!(read("robots.txt").ends_with(&format!("Sitemap: {SITE}sitemap.xml\n")));

    let sitemap = read("sitemap.xml");
    assert!(sitemap.contains(&format!("<loc>{SITE}ja/guide/rules/</loc>")));
    assert!(!sitemap.contains("progress") && !sitemap.contains("404"));
    let listed = sitemap.split("<loc>").skip(1).map(|entry| entry.split_once('<').unwrap().0);
    for address in listed.chain([SITE]) {
        let page = read(&format!("{}index.html", address.strip_prefix(SITE).unwrap()));
        assert!(page.contains(&format!("<link rel=\"canonical\" href=\"{address}\"/>")));
        assert!(page.contains("data-root=\"/club/\"") && page.contains("og:image\""), "{address}");
        for rest in page.split(SITE).skip(1) {
            assert!(folder.join(rest.split_once('"').unwrap().0).exists(), "{address}");
        }
    }
    assert!(!read("404.html").contains("rel=\"canonical"));

    export(folder, &["--public-url", "https://example.org", "--base", "club"], 0);
    assert_eq!(read("sitemap.xml"), sitemap);
    export(folder, &["--public-url", SITE, "--base", "/other/"], 1).assert_only_says("--base");
    export(folder, &["--public-url", "example.org"], 2).assert_only_says("https://");
}

#[test]
fn an_export_keeps_the_hosts_own_robots_file_and_no_stale_sitemap() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, flags) = (folder.path(), ["--public-url", "https://example.org"]);
    assert_eq!(export(folder, &flags, 0).err, "");
    fs::write(folder.join("robots.txt"), "mine").unwrap();
    assert!(export(folder, &flags, 0).err.contains("robots.txt is not Naname's"));
    export(folder, &[], 0);
    assert_eq!(fs::read_to_string(folder.join("robots.txt")).unwrap(), "mine");
    assert!(!folder.join("sitemap.xml").exists());
    assert!(!fs::read_to_string(folder.join("en/index.html")).unwrap().contains("example.org"));
}
