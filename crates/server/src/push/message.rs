//! A notification, and the encrypted request that carries it to one browser.

use std::time::Duration;

use axum::http::{HeaderValue, Request, header};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use web_push_native::{
    Auth, WebPushBuilder, jwt_simple::algorithms::ES256KeyPair, p256::PublicKey,
};

use super::endpoint::push_service_uri;
use crate::{
    api_error::ApiError,
    identity::{GameId, TokenHash, TournamentId},
    protocol::{NewSubscription, SubscriptionKeys},
};

/// The signature must expire within a day, even by a clock that is somewhat behind ours.
const SIGNATURE_LIFETIME: Duration = Duration::from_hours(12);
/// The seconds for which a push service keeps a notification for a device that is off: three days.
const TIME_TO_LIVE: HeaderValue = HeaderValue::from_static("259200");
const MAX_LANGUAGE_LENGTH: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Joined,
    Move,
    Round,
    Ended,
}

/// The service worker puts it into words.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Notification {
    /// Whom it is for.
    #[serde(skip)]
    pub holder: TokenHash,
    pub kind: Kind,
    pub game: GameId,
    pub opponent: Option<String>,
    pub tournament: Option<TournamentId>,
}

/// One browser. It is stored, so never change it, only add to it.
#[derive(Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    keys: SubscriptionKeys,
    language: Option<String>,
    /// The site's address, which a push service wants as a way to reach its host.
    contact: String,
}

impl Subscription {
    pub fn check(request: NewSubscription, contact: String) -> Result<Self, ApiError> {
        let NewSubscription { endpoint, keys, language } = request;
        let language = language.filter(|code| code.len() <= MAX_LANGUAGE_LENGTH);
        let subscription = Self { endpoint, keys, language, contact };
        subscription.builder()?;
        Ok(subscription)
    }

    fn builder(&self) -> Result<WebPushBuilder, ApiError> {
        let why = "the endpoint is not at the push service of a known browser";
        let uri = push_service_uri(&self.endpoint)
            .ok_or_else(|| ApiError::invalid("unknown_push_service", why))?;
        let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        let key = decode(&self.keys.p256dh).and_then(|it| PublicKey::from_sec1_bytes(&it).ok());
        let auth = decode(&self.keys.auth).and_then(Auth::from_exact_iter);
        let why = "`p256dh` must be a P-256 public key and `auth` 16 bytes, both in Base64url";
        let (key, auth) = key.zip(auth).ok_or_else(|| ApiError::invalid("bad_keys", why))?;
        Ok(WebPushBuilder::new(uri, key, auth))
    }

    /// The endpoint is checked again, since a later release may know fewer services.
    pub fn request(
        &self,
        notification: &Notification,
        key: &ES256KeyPair,
    ) -> Option<Request<Vec<u8>>> {
        let mut body = serde_json::to_value(notification).ok()?;
        body.as_object_mut()?.insert("language".into(), self.language.clone().into());
        let builder = self.builder().ok()?.with_valid_duration(SIGNATURE_LIFETIME);
        let mut request = builder.with_vapid(key, &self.contact).build(body.to_string()).ok()?;
        let headers = request.headers_mut();
        headers.insert("ttl", TIME_TO_LIVE);
        // Without it, a sleeping phone may hold the notification back past a round's start.
        headers.insert("urgency", HeaderValue::from_static("high"));
        headers.insert(header::USER_AGENT, HeaderValue::from_static("Naname"));
        Some(request)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use web_push_native::{
        decrypt,
        jwt_simple::prelude::{ECDSAP256PublicKeyLike, ES256PublicKey, NoCustomClaims},
        p256::SecretKey,
    };

    use super::*;
    use crate::identity::Seed;

    // The example of RFC 8291, section 5.
    const PUBLIC_KEY: &str =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
    const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";
    const MESSAGE: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml\
        mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT\
        pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

    fn bytes(text: &str) -> Vec<u8> {
        BASE64_URL_SAFE_NO_PAD.decode(text).unwrap()
    }

    fn decrypt_as_browser(message: Vec<u8>) -> Vec<u8> {
        let key = SecretKey::from_slice(&bytes(PRIVATE_KEY)).unwrap();
        decrypt(message, &key, &Auth::from_exact_iter(bytes(AUTH)).unwrap()).unwrap()
    }

    fn subscription(p256dh: &str, auth: &str) -> Result<Subscription, ApiError> {
        let request = json!({
            "endpoint": "https://web.push.apple.com/a",
            "keys": {"p256dh": p256dh, "auth": auth},
            "language": "ja",
        });
        Subscription::check(serde_json::from_value(request).unwrap(), "https://example.org".into())
    }

    #[test]
    fn what_reads_the_standards_example_also_reads_our_request() {
        assert_eq!(
            decrypt_as_browser(bytes(MESSAGE)),
            b"When I grow up, I want to be a watermelon"
        );

        let (game, key) = (Seed::from_secret("").game_id(), ES256KeyPair::generate());
        let notification = Notification {
            holder: TokenHash::of("secret"),
            kind: Kind::Move,
            game,
            opponent: Some("はなこ".into()),
            tournament: None,
        };
        let request = subscription(PUBLIC_KEY, AUTH).unwrap().request(&notification, &key).unwrap();
        assert_eq!(request.headers()["content-encoding"], "aes128gcm");
        let authorization = request.headers()["authorization"].to_str().unwrap();
        let (token, signer) =
            authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let signer = ES256PublicKey::from_bytes(&bytes(signer)).unwrap();
        assert_eq!(signer.to_bytes(), key.public_key().to_bytes());
        let claims = signer.verify_token::<NoCustomClaims>(token, None).unwrap();
        assert_eq!(claims.audiences.unwrap().into_string().unwrap(), "https://web.push.apple.com");
        assert_eq!(claims.subject.unwrap(), "https://example.org");
        assert_eq!(
            serde_json::from_slice::<Value>(&decrypt_as_browser(request.into_body())).unwrap(),
            json!({"kind": "move", "game": game, "opponent": "はなこ", "tournament": null, "language": "ja"})
        );
    }

    #[test]
    fn keys_of_the_wrong_form_are_refused() {
        for (key, auth) in [("", AUTH), (AUTH, AUTH), (PUBLIC_KEY, ""), (PUBLIC_KEY, PUBLIC_KEY)] {
            assert_eq!(subscription(key, auth).err().unwrap().code(), "bad_keys");
        }
    }
}
