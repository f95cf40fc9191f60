//! `serve --public-url`: absolute links, the sitemap and `robots.txt`.

use std::{collections::HashSet, io::Read};

use naname_harness::Response;

use crate::support::{SqliteServer, property, value_after};

const SITE: &str = "https://draughts.example";
const CANONICAL: &str = "<link rel=\"canonical\" href=";

#[tokio::test]
async fn every_page_of_the_sitemap_names_itself_and_its_translations() {
    let server = SqliteServer::start(&["--public-url", "HTTPS://Draughts.Example"]);
    let client = server.client.with_header("x-forwarded-host", "other.example");
    let robots = client.get("/robots.txt").await.unwrap().text;
    assert!(robots.ends_with(&format!("Disallow: /api/\n\nSitemap: {SITE}/sitemap.xml\n")));
    let sitemap = client.get("/sitemap.xml").await.unwrap();
    assert!(sitemap.head.contains("content-type: text/xml"), "{}", sitemap.head);

    let (mut paths, mut words) = (Vec::new(), HashSet::new());
    for entry in sitemap.text.split("<loc>").skip(1) {
        let address = entry.split_once("</loc>").unwrap().0;
        let path = address.strip_prefix(SITE).unwrap();
        let page = client.get(path).await.unwrap();
        assert_eq!((page.status, value_after(&page.text, CANONICAL)), (200, Some(address)));
        assert_eq!(property(&page.text, "og:url"), Some(address));
        assert!(!page.text.contains("noindex"), "{path}");
        let rest = &path[3..];
        let default = if rest == "/" { "/".to_owned() } else { format!("/en{rest}") };
        for (language, other) in
            [("en", format!("/en{rest}")), ("ja", format!("/ja{rest}")), ("x-default", default)]
        {
            let start = format!("link rel=\"alternate\" hreflang=\"{language}\" href=");
            let other = format!("{SITE}{other}");
            assert_eq!(value_after(&page.text, &start), Some(&*other));
            assert_eq!(value_after(entry, &start), Some(&*other));
        }
        for name in ["og:title", "og:description"] {
            let text = property(&page.text, name).unwrap();
            let is_japanese = text.chars().any(|it| it >= 'ぁ');
            assert_eq!(is_japanese, path.starts_with("/ja"), "{text}");
            assert!(words.insert(text.to_owned()), "{path} shares its {name}");
        }
        let picture = property(&page.text, "og:image").unwrap().strip_prefix(SITE).unwrap();
        assert!(picture.starts_with(&format!("/previews{}-", &path[..3])), "{picture}");
        assert!(client.get(picture).await.unwrap().bytes.starts_with(b"\x89PNG"), "{picture}");
        paths.push(path);
    }
    for path in ["/en/", "/ja/guide", "/en/guide/rules", "/ja/puzzles"] {
        assert!(paths.contains(&path), "{path}");
    }
    for private in ["/en/progress", "/ja/game", "/g/abcdefghijkl", "/en/404"] {
        assert!(!paths.contains(&private), "{private}");
        let page = client.get(private).await.unwrap().text;
        assert_eq!(value_after(&page, "<meta name=\"robots\" content="), Some("noindex"));
    }
}

#[tokio::test]
async fn without_a_public_url_no_address_is_claimed() {
    let server = SqliteServer::start(&[]);
    for path in ["/en/", "/ja/guide", "/en/analysis?fen=W:W30:B1", "/robots.txt"] {
        let page = server.client.get(path).await.unwrap();
        assert_eq!(page.status, 200);
        for claim in ["rel=\"canonical", "og:url", "og:image", "Sitemap", "127.0.0.1"] {
            assert!(!page.text.contains(claim), "{path} has {claim}");
        }
    }
    assert_eq!(server.client.get("/sitemap.xml").await.unwrap().status, 404);
}

fn etag(response: &Response) -> &str {
    response.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap()
}

#[tokio::test]
async fn a_rewritten_page_is_compressed_and_has_an_etag_of_its_own() {
    let (server, unchanged) =
        (SqliteServer::start(&["--public-url", SITE]), SqliteServer::start(&[]));
    for path in ["/ja/guide", "/en/analysis?fen=W:W30:B1"] {
        let plain = server.client.get(path).await.unwrap().text;
        for encoding in ["br", "gzip"] {
            let client = server.client.with_header("accept-encoding", encoding);
            let page = client.get(path).await.unwrap();
            assert!(page.head.contains(&format!("content-encoding: {encoding}")), "{path}");
            assert!(page.head.contains("content-security-policy: default-src 'none'"));
            let mut decoder: Box<dyn Read> = match encoding {
                "br" => Box::new(brotli::Decompressor::new(&*page.bytes, 4096)),
                _ => Box::new(flate2::read::GzDecoder::new(&*page.bytes)),
            };
            assert_eq!(std::io::read_to_string(&mut decoder).unwrap(), plain);

            let again = client.with_header("if-none-match", etag(&page));
            assert_eq!(again.get(path).await.unwrap().status, 304);
            let earlier = unchanged.client.with_header("accept-encoding", encoding);
            assert_ne!(etag(&earlier.get(path).await.unwrap()), etag(&page));
        }
    }
}

#[tokio::test]
async fn a_script_comes_in_gzip_to_a_browser_without_brotli() {
    let server = SqliteServer::start(&[]);
    let page = server.client.get("/en/").await.unwrap().text;
    let script = value_after(&page, "<script type=\"module\" src=").unwrap();
    let plain = server.client.get(script).await.unwrap();
    let client = server.client.with_header("accept-encoding", "gzip, deflate");
    for _first_and_cached in 0..2 {
        let packed = client.get(script).await.unwrap();
        let decoder = flate2::read::GzDecoder::new(&*packed.bytes);
        assert_eq!(std::io::read_to_string(decoder).unwrap(), plain.text);
        assert!(packed.head.contains("content-encoding: gzip"));
        assert_ne!(etag(&packed), etag(&plain));
    }
}

#[tokio::test]
async fn the_site_can_live_in_a_folder() {
    let server = SqliteServer::start(&["--public-url", "https://example.org:8443/club"]);
    let get = async |path: &str| server.client.get(path).await.unwrap();
    for root in ["/club", "/club/", "/club/en"] {
        assert!(get(root).await.head.contains("location: /club/en/\r"), "{root}");
    }
    assert!(get("/club?a=b").await.head.contains("location: /club/en/?a=b"));
    let page = get("/club/ja/guide").await.text;
    assert_eq!(value_after(&page, CANONICAL), Some("https://example.org:8443/club/ja/guide"));
    let script = value_after(&page, "<script type=\"module\" src=").unwrap();
    assert!(script.starts_with("/club/assets/"), "{script}");
    for path in [script, "/club/api/openapi.json", "/club/sitemap.xml", "/healthz"] {
        assert_eq!(get(path).await.status, 200, "{path}");
    }
    assert_eq!(get("/cluben/").await.status, 404);
    assert!(get("/robots.txt").await.text.contains("https://example.org:8443/club/sitemap.xml"));

    let visitor = server.client.with_header("origin", "https://example.org:8443");
    assert_eq!(visitor.get("/club/api/seats").await.unwrap().status, 200);
}
