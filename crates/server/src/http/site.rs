//! The pages and their assets.

use std::{borrow::Cow, collections::HashMap, io, sync::Arc};

use axum::{
    Extension,
    body::Bytes,
    http::{HeaderMap, HeaderValue, Method, StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use sha2::{Digest, Sha256};

use super::{
    encoding::Encoding,
    headers::items,
    language,
    preview::{BOARD_PICTURE, PictureQueue, Previews, Subject, Summary},
};

/// Marks a response as the one page that other sites may show in a frame.
#[derive(Clone, Copy)]
pub(super) struct Embeddable;

/// One file of the site.
#[derive(Clone)]
pub struct File {
    bytes: Bytes,
    hash: [u8; 32],
}

impl File {
    /// A file with a hash of its content, from which its `ETag` is made.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, hash: [u8; 32]) -> Self {
        Self { bytes: Bytes::from_owner(bytes.into()), hash }
    }

    pub(super) fn computed(bytes: Vec<u8>) -> Self {
        Self { hash: Sha256::digest(&bytes).into(), bytes: bytes.into() }
    }

    pub(super) fn respond(
        self,
        path: &str,
        encoding: Option<Encoding>,
        status: StatusCode,
        request: &HeaderMap,
    ) -> Response {
        let etag = format!("\"{}\"", hex::encode(&self.hash[..16]));
        let cache = match path.split_once('/') {
            Some(("assets", _)) => "public, max-age=31536000, immutable",
            Some(("previews", _)) => "public, max-age=86400",
            _ => "no-cache",
        };
        let unchanged = items(request, header::IF_NONE_MATCH, ',')
            .any(|known| known.trim_start_matches("W/") == etag);
        let caching = [
            (header::ETAG, etag.as_str()),
            (header::CACHE_CONTROL, cache),
            (header::VARY, "Accept-Encoding"),
        ];
        // A 304 is marked too, since its headers replace those of the browser's copy.
        let is_embed = matches!(path.split_once('/'), Some((_, "embed/index.html")));
        let mark = is_embed.then_some(Extension(Embeddable));
        if unchanged && status.is_success() {
            (StatusCode::NOT_MODIFIED, mark, caching).into_response()
        } else {
            let kind = [(header::CONTENT_TYPE, content_type(path))];
            let encoding = encoding.map(|it| [(header::CONTENT_ENCODING, it.name())]);
            (status, mark, caching, kind, encoding, self.bytes).into_response()
        }
    }
}

type Lookup = dyn Fn(&str) -> Option<File> + Send + Sync;

/// The files to serve, by their paths without a leading slash.
///
/// The site has the language `LANG` if it has the file `LANG/index.html`, and
/// `LANG/NAME/index.html` is then the page `/LANG/NAME`. Where the address names no language, the
/// visitor's is chosen, and `en` is the fallback.
///
/// The page `game` is served for `/g/{id}`, `tournament` for `/t/{id}`, and the page `404` for whatever is missing. Files in
/// `assets/` may be cached for ever. `FILE.br` or `FILE.gz` is served for `FILE` to a browser that
/// accepts it. Only the page `embed` may be shown in a frame.
#[derive(Clone)]
pub struct Site {
    lookup: Arc<Lookup>,
    /// With a slash at each end.
    folder: Arc<str>,
    previews: Option<Arc<dyn Previews>>,
    pictures: Arc<PictureQueue>,
}

impl Site {
    /// A site whose files `lookup` finds. It is never asked for a path that leads upwards.
    pub fn new(lookup: impl Fn(&str) -> Option<File> + Send + Sync + 'static) -> Self {
        let pictures = Arc::new(PictureQueue::new());
        Self { lookup: Arc::new(lookup), folder: "/".into(), previews: None, pictures }
    }

    /// Adds files, or replaces them along with their compressed copies, which are made now.
    #[doc(hidden)]
    pub fn with_files(self, texts: Vec<(String, String)>) -> io::Result<Self> {
        let mut files = HashMap::new();
        for (path, text) in texts {
            for encoding in Encoding::ALL {
                let compressed = encoding.compress(text.as_bytes())?;
                files.insert(encoding.path_of(&path), File::computed(compressed));
            }
            files.insert(path, File::computed(text.into_bytes()));
        }
        let others = self.lookup;
        let lookup = move |path: &str| files.get(path).cloned().or_else(|| others(path));
        Ok(Self { lookup: Arc::new(lookup), ..self })
    }

    /// Serves the site and the API under a path such as `/checkers/` too.
    #[doc(hidden)]
    pub fn in_folder(self, folder: &str) -> Self {
        Self { folder: folder.into(), ..self }
    }

    #[doc(hidden)]
    pub fn with_previews(self, previews: impl Previews + 'static) -> Self {
        Self { previews: Some(Arc::new(previews)), ..self }
    }

    pub(crate) fn folder(&self) -> Arc<str> {
        self.folder.clone()
    }

    pub(crate) async fn respond<Found: Future<Output = Option<Summary>>>(
        &self,
        request: &Parts,
        find: impl FnOnce(Subject) -> Found,
    ) -> Response {
        if !matches!(request.method, Method::GET | Method::HEAD) {
            return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")])
                .into_response();
        }
        let (headers, query) = (&request.headers, request.uri.query());
        let path = request.uri.path().strip_prefix('/').unwrap_or_default();
        let segments: Vec<&str> = path.strip_suffix('/').unwrap_or(path).split('/').collect();
        let in_path = || segments.first().copied().filter(|first| self.has_language(first));
        let language = || match in_path() {
            Some(language) => language.to_owned(),
            None => language::preferred(headers, |name| self.has_language(name)),
        };
        let page_path = |name| {
            let paths =
                [&language(), language::FALLBACK].map(|it| format!("{it}/{name}/index.html"));
            paths.into_iter().find(|path| (self.lookup)(path).is_some())
        };
        let found = match (&segments[..], &self.previews) {
            _ if path.is_empty() || self.has_language(path) => {
                let query = query.map(|query| format!("?{query}")).unwrap_or_default();
                let home = format!("{}{}/{query}", self.folder, language());
                Some(varies_by_language(Redirect::temporary(&home).into_response()))
            }
            ([kind @ ("g" | "t"), id], previews) => {
                let (name, subject) = match *kind {
                    "g" => ("game", Subject::Game(id.to_string())),
                    _ => ("tournament", Subject::Tournament(id.to_string())),
                };
                let summary = if previews.is_some() { find(subject).await } else { None };
                let page = page_path(name).and_then(|path| {
                    self.page(&path, headers, |previews, html| {
                        previews.live_page(&path, html, query.unwrap_or_default(), &summary?)
                    })
                });
                page.map(varies_by_language)
            }
            ([_, "404"], _) => None,
            (_, Some(previews)) if path == BOARD_PICTURE => {
                let query = query.unwrap_or_default().to_owned();
                Some(self.pictures.respond(previews.clone(), query, headers).await)
            }
            _ if segments.iter().all(|segment| is_safe_segment(segment)) => {
                let index = format!("{}/index.html", segments.join("/"));
                let page = match query {
                    Some(query) => {
                        self.page(&index, headers, |it, html| it.page(&index, html, query))
                    }
                    None => self.file(&index, StatusCode::OK, headers),
                };
                page.or_else(|| self.file(path, StatusCode::OK, headers))
            }
            _ => None,
        };
        let missing = || self.file(&page_path("404")?, StatusCode::NOT_FOUND, headers);
        found
            .or_else(|| missing().map(varies_by_language))
            .unwrap_or_else(|| (StatusCode::NOT_FOUND, "There is no such page.\n").into_response())
    }

    fn has_language(&self, name: &str) -> bool {
        is_safe_segment(name) && (self.lookup)(&format!("{name}/index.html")).is_some()
    }

    /// The page at `path` as `add_preview` changes it, or else as it is stored.
    fn page(
        &self,
        path: &str,
        request: &HeaderMap,
        add_preview: impl FnOnce(&dyn Previews, &str) -> Option<String>,
    ) -> Option<Response> {
        let changed = self.previews.as_deref().and_then(|previews| {
            let html = add_preview(previews, str::from_utf8(&(self.lookup)(path)?.bytes).ok()?)?;
            let encoding = Encoding::accepted(request).next();
            let bytes = match encoding {
                Some(encoding) => encoding.compress(html.as_bytes()).ok()?,
                None => html.into_bytes(),
            };
            Some(File::computed(bytes).respond(path, encoding, StatusCode::OK, request))
        });
        changed.or_else(|| self.file(path, StatusCode::OK, request))
    }

    fn file(&self, path: &str, status: StatusCode, request: &HeaderMap) -> Option<Response> {
        let (file, encoding) = Encoding::accepted(request)
            .find_map(|encoding| Some(((self.lookup)(&encoding.path_of(path))?, Some(encoding))))
            .or_else(|| Some(((self.lookup)(path)?, None)))?;
        Some(file.respond(path, encoding, status, request))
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
    use axum::{body::to_bytes, http::Request};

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
        let request = request.body(()).unwrap().into_parts().0;
        let (head, body) = site.respond(&request, async |_| None).await.into_parts();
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
