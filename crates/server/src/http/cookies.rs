//! Reads and sets the cookies that outlive a browser's script storage. Safari clears that storage
//! after a week without a visit, but keeps a cookie that the server set.

use axum::http::{HeaderMap, HeaderName, header};

use super::{headers::items, state::AppState};

/// The longest lifetime that browsers allow.
const MAX_AGE_SECONDS: u32 = 400 * 24 * 3600;
const TOKEN_LENGTH: usize = 40;

pub struct Cookie {
    pub name: &'static str,
    /// The route that it is sent to, within the site's folder.
    pub path: &'static str,
    /// Whether the page's script may read it.
    pub is_readable: bool,
}

impl Cookie {
    pub fn get<'a>(&self, request: &'a HeaderMap) -> Option<&'a str> {
        items(request, header::COOKIE, ';')
            .find_map(|item| item.strip_prefix(self.name)?.strip_prefix('='))
    }

    /// An empty value removes the cookie.
    pub fn set(&self, app: &AppState, request: &HeaderMap, value: &str) -> (HeaderName, String) {
        let (Self { name, path, .. }, folder) = (self, &app.folder);
        let max_age = if value.is_empty() { 0 } else { MAX_AGE_SECONDS };
        let http_only = if self.is_readable { "" } else { "; HttpOnly" };
        // Behind a TLS proxy, only `Origin` shows that the page uses HTTPS. Browsers refuse a
        // `Secure` cookie over plain HTTP.
        let origin = request.get(header::ORIGIN);
        let is_https = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https://"));
        let secure = if is_https { "; Secure" } else { "" };
        let attributes =
            format!("Path={folder}{path}; Max-Age={max_age}{http_only}; SameSite=Strict{secure}");
        (header::SET_COOKIE, format!("{name}={value}; {attributes}"))
    }
}

/// Whether the text has the form of a token, and so is safe in a cookie.
pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
