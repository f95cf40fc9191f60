//! Decides which addresses the server may post to. A visitor supplies the address, so without this
//! check they could make the server send requests into its own network.

use axum::http::Uri;
use url::Url;

const MAX_LENGTH: usize = 2048;

/// The push services of Chrome, Firefox, Safari and Edge. A leading dot stands for any subdomain.
const SERVICES: [&str; 4] =
    ["fcm.googleapis.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

/// The address to post to, if `endpoint` is at a known push service.
pub fn push_service_uri(endpoint: &str) -> Option<Uri> {
    let is_printable = endpoint.bytes().all(|byte| byte.is_ascii_graphic());
    let url = Url::parse(endpoint).ok().filter(|_| is_printable && endpoint.len() <= MAX_LENGTH)?;
    let host = url.domain()?;
    let is_known = SERVICES.iter().any(|service| match service.starts_with('.') {
        true => host.ends_with(service),
        false => host == *service,
    });
    let is_plain = url.scheme() == "https" && url.authority() == host;
    // The parsed form is used, so that the client cannot read the text differently.
    url.as_str().parse().ok().filter(|_| is_known && is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_push_services_are_allowed() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b-c_d",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
        ] {
            assert_eq!(push_service_uri(endpoint).unwrap().to_string(), endpoint);
        }
    }

    #[test]
    fn every_other_address_is_refused() {
        let long = format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_LENGTH));
        for endpoint in [
            "",
            "fcm.googleapis.com/a",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://user@fcm.googleapis.com/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://example.org/fcm.googleapis.com",
            "https://example.org#.push.apple.com",
            "https://example.org\\.push.apple.com/",
            "https://notfcm.googleapis.com/a",
            "https://storage.googleapis.com/a",
            "https://examplepush.apple.com/a",
            "https://localhost/a",
            "https://127.0.0.1/a",
            "https://[::1]/a",
            "https://192.0.2.1/a",
            "file:///a",
            "https://fcm.googleapis.com/\0",
            &long,
        ] {
            assert_eq!(push_service_uri(endpoint), None, "{endpoint}");
        }
    }
}
