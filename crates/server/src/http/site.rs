//! The pages and their assets.

use std::{borrow::Cow, sync::Arc};

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};

use super::{
    headers::{items, weighted},
    language,
};

/// Content encodings with their file suffixes, best compression first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// One file of the site.
pub struct File {
    bytes: Cow<'static, [u8]>,
    hash: [u8; 32],
}

impl File {
    /// A file with a hash of its content, from which its `ETag` is made.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, hash: [u8; 32]) -> Self {
        Self { bytes: bytes.into(), hash }
    }
}

type Lookup = dyn Fn(&str) -> Option<File> + Send + Sync;

/// The files to serve, by their paths without a leading slash.
///
/// The site has the language `LANG` if it has the file `LANG/index.html`, and
/// `LANG/NAME/index.html` is then the page `/LANG/NAME`. Where the address names no language, the
/// visitor's is chosen, and `en` is the fallback.
///
/// The page `game` is served for `/g/{id}`, and the page `404` for whatever is missing. Files in
/// `assets/` may be cached for ever. `FILE.br` or `FILE.gz` is served for `FILE` to a browser that
/// accepts it.
#[derive(Clone)]
pub struct Site(Arc<Lookup>);

impl Site {
    /// A site whose files `lookup` finds. It is never asked for a path that leads upwards.
    pub fn new(lookup: impl Fn(&str) -> Option<File> + Send + Sync + 'static) -> Self {
        Self(Arc::new(lookup))
    }

    pub(crate) fn respond(&self, request: &Request) -> Response {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")])
                .into_response();
        }
        let headers = request.headers();
        let path = request.uri().path().strip_prefix('/').unwrap_or_default();
        let segments: Vec<&str> = path.strip_suffix('/').unwrap_or(path).split('/').collect();
        let in_path = || segments.first().copied().filter(|first| self.has_language(first));
        let language = || match in_path() {
            Some(language) => language.to_owned(),
            None => language::preferred(headers, |name| self.has_language(name)),
        };
        let page = |name, status| {
            let file = |language: &str| {
                self.file(&format!("{language}/{name}/index.html"), status, headers)
            };
            file(&language()).or_else(|| file(language::FALLBACK)).map(varies_by_language)
        };
        let found = match segments[..] {
            _ if path.is_empty() || self.has_language(path) => {
                let query = request.uri().query().map(|query| format!("?{query}"));
                let home = format!("/{}/{}", language(), query.unwrap_or_default());
                Some(varies_by_language(Redirect::temporary(&home).into_response()))
            }
            ["g", _] => page("game", StatusCode::OK),
            [_, "404"] => None,
            _ if segments.iter().all(|segment| is_safe_segment(segment)) => {
                let index = format!("{}/index.html", segments.join("/"));
                let serve = |path: &str| self.file(path, StatusCode::OK, headers);
                serve(&index).or_else(|| serve(path))
            }
            _ => None,
        };
        found
            .or_else(|| page("404", StatusCode::NOT_FOUND))
            .unwrap_or_else(|| (StatusCode::NOT_FOUND, "There is no such page.\n").into_response())
    }

    fn has_language(&self, name: &str) -> bool {
        is_safe_segment(name) && self.0(&format!("{name}/index.html")).is_some()
    }

    fn file(&self, path: &str, status: StatusCode, request: &HeaderMap) -> Option<Response> {
        let compressed = |(name, suffix)| {
            weighted(request, header::ACCEPT_ENCODING).find(|&(accepted, _)| accepted == name)?;
            Some((self.0(&format!("{path}.{suffix}"))?, Some([(header::CONTENT_ENCODING, name)])))
        };
        let (file, encoding) =
            ENCODINGS.into_iter().find_map(compressed).or_else(|| Some((self.0(path)?, None)))?;
        let etag = format!("\"{:032x}\"", u128::from_be_bytes(*file.hash.first_chunk()?));
        let cache = if path.starts_with("assets/") {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        let unchanged = items(request, header::IF_NONE_MATCH, ',')
            .any(|known| known.trim_start_matches("W/") == etag);
        let caching = [
            (header::ETAG, etag.as_str()),
            (header::CACHE_CONTROL, cache),
            (header::VARY, "Accept-Encoding"),
        ];
        Some(if unchanged && status.is_success() {
            (StatusCode::NOT_MODIFIED, caching).into_response()
        } else {
            let kind = [(header::CONTENT_TYPE, content_type(path))];
            (status, caching, kind, encoding, file.bytes).into_response()
        })
    }
}

/// Whether this is one ordinary file name, which cannot lead out of its folder.
fn is_safe_segment(segment: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.@~".contains(&byte);
    !segment.is_empty() && !segment.starts_with('.') && segment.bytes().all(allowed)
}

fn content_type(path: &str) -> String {
    let mime = mime_guess::from_path(path).first_or_octet_stream();
    if mime.type_() == "text" { format!("{mime}; charset=utf-8") } else { mime.to_string() }
}

fn varies_by_language(mut response: Response) -> Response {
    let vary = HeaderValue::from_static("Accept-Encoding, Accept-Language, Cookie");
    response.headers_mut().insert(header::VARY, vary);
    response
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};

    use super::*;

    /// Requests a path from a site of three languages, in which each file holds its own name.
    /// Portuguese has no game page.
    async fn get(path: &str, headers: &[(&str, &str)]) -> (u16, HeaderMap, String) {
        let files = "en/index.html ja/index.html ja/play/index.html ja/game/index.html \
            en/game/index.html ja/404/index.html en/404/index.html assets/a.js assets/a.js.br \
            assets/a.js.gz assets/a.wasm assets/../secret \
            pt-BR/index.html pt-BR/404/index.html ../index.html";
        let site = Site::new(move |path| {
            let name = files.split(' ').find(|name| *name == path)?;
            Some(File::new(name.as_bytes(), [name.len() as u8; 32]))
        });
        let request = headers.iter().fold(Request::get(path), |r, (k, v)| r.header(*k, *v));
        let (head, body) = site.respond(&request.body(Body::empty()).unwrap()).into_parts();
        let body = String::from_utf8(to_bytes(body, 99).await.unwrap().into()).unwrap();
        (head.status.as_u16(), head.headers, body)
    }

    #[tokio::test]
    async fn each_address_has_its_file() {
        for (path, status, file) in [
            ("/en/", 200, "en/index.html"),
            ("/ja/play", 200, "ja/play/index.html"),
            ("/ja/play/?variant=russian", 200, "ja/play/index.html"),
            ("/g/abc", 200, "ja/game/index.html"),
            ("/nothing", 404, "ja/404/index.html"),
            ("/en/nothing", 404, "en/404/index.html"),
            ("/en/404", 404, "en/404/index.html"),
            ("/assets/../secret", 404, "ja/404/index.html"),
        ] {
            let (got, _, body) = get(path, &[("accept-language", "ja")]).await;
            assert_eq!((got, body.as_str()), (status, file), "{path}");
        }
    }

    #[tokio::test]
    async fn the_root_leads_to_a_language() {
        assert_eq!(get("/?a=b", &[("cookie", "lang=ja")]).await.1["location"], "/ja/?a=b");
        assert_eq!(get("/en", &[("cookie", "lang=ja")]).await.1["location"], "/en/");
    }

    #[tokio::test]
    async fn the_languages_are_those_that_the_site_has() {
        for (header, value, home) in [
            ("accept-language", "pt-BR, ja", "/pt-BR/"),
            ("accept-language", "de, pt-BR;q=0.4, ja-JP;q=0.5", "/ja/"),
            ("accept-language", "de, *", "/en/"),
            ("cookie", "lang=pt-BR", "/pt-BR/"),
            ("cookie", "lang=assets", "/en/"),
            ("cookie", "lang=ja/play", "/en/"),
            ("cookie", "lang=..", "/en/"),
        ] {
            assert_eq!(get("/", &[(header, value)]).await.1["location"], home, "{value}");
        }
        assert_eq!(get("/pt-BR", &[]).await.1["location"], "/pt-BR/");
        assert_eq!(get("/pt-BR/nothing", &[]).await.2, "pt-BR/404/index.html");
        assert_eq!(get("/de", &[]).await.2, "en/404/index.html");
        assert_eq!(get("/g/abc", &[("cookie", "lang=pt-BR")]).await.2, "en/game/index.html");
    }

    #[tokio::test]
    async fn files_are_compressed_typed_and_cached() {
        let (_, headers, body) = get("/assets/a.js", &[("accept-encoding", "gzip, br")]).await;
        assert_eq!(body, "assets/a.js.br");
        assert_eq!(headers["content-encoding"], "br");
        assert_eq!(headers["content-type"], "text/javascript; charset=utf-8");
        assert_eq!(headers["cache-control"], "public, max-age=31536000, immutable");
        assert_eq!(get("/assets/a.js", &[("accept-encoding", "br;q=0")]).await.2, "assets/a.js");
        let (_, headers, body) = get("/assets/a.js", &[("accept-encoding", "gzip")]).await;
        assert_eq!(body, "assets/a.js.gz");
        assert_eq!(headers["content-encoding"], "gzip");
        assert_eq!(get("/assets/a.wasm", &[]).await.1["content-type"], "application/wasm");

        let (_, page, _) = get("/en/", &[]).await;
        assert_eq!(page["cache-control"], "no-cache");
        let known = [("if-none-match", page["etag"].to_str().unwrap())];
        assert_eq!(get("/en/", &known).await.0, 304);
        assert_eq!(get("/ja/play", &known).await.0, 200);
    }
}
