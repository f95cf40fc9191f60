//! Stores subscriptions, and posts notifications to the push services. Delivery is best effort: a
//! notification that fails is not sent again, and no move ever waits for one.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    http::{Request, StatusCode},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use http_body_util::Full;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use tokio::{sync::mpsc, task::JoinSet, time::timeout};
use web_push_native::jwt_simple::algorithms::{ECDSAP256PublicKeyLike, ES256KeyPair};

use super::{
    endpoint::push_service_uri,
    message::{Notification, Subscription},
};
use crate::{
    api_error::ApiError,
    config::Config,
    game::{DAY, Millis},
    identity::TokenHash,
    live::Context,
};

const QUEUE_CAPACITY: usize = 8192;
const BATCH_SIZE: usize = 256;
const MAX_IN_FLIGHT: usize = 64;
const POST_TIMEOUT: Duration = Duration::from_secs(10);
/// Pages renew the subscriptions of their unfinished games and tournaments well within this time.
const KEEP_FOR: Millis = 90 * DAY;

/// The queue of notifications to send.
pub struct Notifier(mpsc::Sender<Notification>);

impl Notifier {
    pub fn new() -> (Self, mpsc::Receiver<Notification>) {
        let (sender, receiver) = mpsc::channel(QUEUE_CAPACITY);
        (Self(sender), receiver)
    }

    /// Drops what does not fit in the queue.
    pub fn send(&self, notifications: impl IntoIterator<Item = Notification>) {
        for notification in notifications {
            let _ = self.0.try_send(notification);
        }
    }
}

type HttpClient = Client<HttpsConnector<HttpConnector>, Full<Bytes>>;

/// It follows no redirect, which could lead away from a push service.
fn http_client() -> Option<HttpClient> {
    #[allow(
        deprecated,
        reason = "the database's TLS uses ring too, and it builds with no more tools"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let tls = HttpsConnectorBuilder::new().with_provider_and_webpki_roots(provider);
    // Plain HTTP is for the tests' stand-in. Every real endpoint is checked to be HTTPS.
    let connector = tls.ok()?.https_or_http().enable_http1().build();
    Some(Client::builder(TokioExecutor::new()).build(connector))
}

pub struct PushService {
    context: Arc<Context>,
    /// It follows from the database's secret, so all nodes sign alike. `None` if push is off.
    key: Option<ES256KeyPair>,
    stand_in: Option<SocketAddr>,
}

impl PushService {
    pub fn new(context: Arc<Context>, config: &Config) -> Self {
        let seed = context.store.secret().derive("vapid");
        let key = ES256KeyPair::from_bytes(&seed.bytes()).ok().filter(|_| config.push);
        Self { context, key, stand_in: config.push_stand_in }
    }

    pub fn public_key(&self) -> Option<String> {
        let key = self.key.as_ref()?.public_key();
        Some(BASE64_URL_SAFE_NO_PAD.encode(key.public_key().to_bytes_uncompressed()))
    }

    pub async fn subscribe(
        &self,
        holder: &TokenHash,
        subscription: &Subscription,
    ) -> Result<(), ApiError> {
        self.key.as_ref().ok_or(ApiError::TurnedOff)?;
        Ok(self.context.store.subscribe(holder, subscription).await?)
    }

    pub async fn unsubscribe(&self, endpoint: &str) -> Result<(), ApiError> {
        // No other endpoint is stored, and its text may be one that the database refuses.
        if push_service_uri(endpoint).is_none() {
            return Ok(());
        }
        Ok(self.context.store.unsubscribe(endpoint).await?)
    }

    pub async fn delete_old(&self) -> Result<(), ApiError> {
        let store = &self.context.store;
        Ok(store.delete_subscriptions_before(store.now().await?.wall - KEEP_FOR).await?)
    }

    pub async fn deliver(self: Arc<Self>, mut queue: mpsc::Receiver<Notification>) {
        let (Some(key), Some(client)) = (&self.key, http_client()) else { return };
        let (mut batch, mut posts) = (Vec::new(), JoinSet::new());
        while queue.recv_many(&mut batch, BATCH_SIZE).await > 0 {
            let holders: Vec<_> = batch.iter().map(|it| it.holder.clone()).collect();
            let subscriptions =
                self.context.store.subscriptions(&holders).await.unwrap_or_default();
            for notification in std::mem::take(&mut batch) {
                for (holder, subscription) in &subscriptions {
                    if holder == notification.holder.as_str()
                        && let Some(request) = subscription.request(&notification, key)
                    {
                        if posts.len() >= MAX_IN_FLIGHT {
                            posts.join_next().await;
                        }
                        let endpoint = subscription.endpoint.clone();
                        posts.spawn(self.clone().post(client.clone(), request, endpoint));
                    }
                }
            }
        }
    }

    async fn post(
        self: Arc<Self>,
        client: HttpClient,
        mut request: Request<Vec<u8>>,
        endpoint: String,
    ) {
        if let Some(address) = self.stand_in {
            let Ok(uri) = format!("http://{address}{}", request.uri().path()).parse() else {
                return;
            };
            *request.uri_mut() = uri;
        }
        let response = timeout(POST_TIMEOUT, client.request(request.map(Full::from))).await;
        let status = response.ok().and_then(Result::ok).map(|response| response.status());
        if status.is_some_and(|status| status.is_success()) {
            self.context.metrics.notifications_sent.inc();
            return;
        }
        // The browser has ended its subscription.
        if matches!(status, Some(StatusCode::NOT_FOUND | StatusCode::GONE)) {
            let _ = self.unsubscribe(&endpoint).await;
        }
        self.context.metrics.notifications_failed.inc();
        tracing::debug!(?status, "a notification was not delivered");
    }
}
