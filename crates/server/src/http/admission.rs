//! Admission control: finds a client's address, checks its origin, and applies the limits on rates,
//! sockets, connections and large bodies.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{
        Arc, Once,
        atomic::{AtomicUsize, Ordering},
    },
};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderName, header},
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{
    connection_limiter::{ConnectionLimiter, LimitReached, Permit},
    headers::items,
};
use crate::{
    api_error::ApiError,
    config::Config,
    protocol::{Action, OfferKind},
};

/// File descriptors that sockets may not use, so that a full server can still answer with an error.
const RESERVED_FILES: u64 = 256;
/// A browser opens up to six connections to load a page, and keeps them for a while.
const CONNECTIONS_PER_SOCKET: usize = 4;
const MIN_CONNECTION_LIMIT: usize = 64;
/// A body of up to this size takes no more memory than its connection's buffers.
const SMALL_BODY_BYTES: usize = 100_000;
const MAX_BYTES_IN_TRANSFER: usize = 256_000_000;
const MAX_BYTES_IN_TRANSFER_PER_ADDRESS: usize = 32_000_000;
const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// What one address may ask for only so often. A whole school may share an address.
#[derive(Clone, Copy)]
pub enum Limit {
    Games,
    Tournaments,
    Entries,
    Subscriptions,
    NewCopies,
    CopyTransfers,
}

impl Limit {
    const ALL: [Self; 6] = [
        Self::Games,
        Self::Tournaments,
        Self::Entries,
        Self::Subscriptions,
        Self::NewCopies,
        Self::CopyTransfers,
    ];

    fn quota(self, config: &Config) -> Quota {
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        match self {
            Self::Games => Quota::per_minute(config.games_per_minute),
            Self::Tournaments => Quota::per_hour(count(300)),
            Self::Entries | Self::Subscriptions => Quota::per_minute(count(3000)),
            Self::NewCopies => Quota::per_hour(count(10)).allow_burst(count(200)),
            Self::CopyTransfers => Quota::per_minute(count(600)),
        }
    }

    fn refusal(self) -> &'static str {
        match self {
            Self::Games => "too many new games from this address; wait a moment",
            Self::Tournaments => "an address may create 300 tournaments an hour",
            Self::Entries => "an address may enter 3,000 players a minute",
            Self::Subscriptions => "an address may change 3,000 subscriptions a minute",
            Self::NewCopies => "an address may make 200 copies, and then 10 an hour",
            Self::CopyTransfers => "an address may send or fetch 600 copies a minute",
        }
    }
}

pub struct Admission {
    trusted_proxies: usize,
    forwarding_warning: Once,
    origins: Vec<String>,
    /// For each [`Limit`], with the number of requests that it has checked.
    rates: [(DefaultKeyedRateLimiter<IpAddr>, AtomicUsize); Limit::ALL.len()],
    sockets: Arc<ConnectionLimiter>,
    connections: Arc<ConnectionLimiter>,
    transfers: Arc<ConnectionLimiter>,
}

impl Admission {
    pub fn new(config: &Config) -> Self {
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let capacity = usize::try_from(files - RESERVED_FILES.min(files / 2)).unwrap_or(usize::MAX);
        if capacity < config.max_sockets {
            tracing::info!(
                sockets = capacity,
                "the limit on open files (ulimit -n) caps the sockets"
            );
        }
        // Behind a proxy all connections come from its address, so the proxy must limit them.
        let connections = match config.trusted_proxies {
            0 => config.sockets_per_address.saturating_mul(CONNECTIONS_PER_SOCKET),
            _ => usize::MAX,
        };
        Self {
            trusted_proxies: config.trusted_proxies,
            forwarding_warning: Once::new(),
            origins: config.origins.clone(),
            rates: Limit::ALL
                .map(|limit| (RateLimiter::keyed(limit.quota(config)), AtomicUsize::new(0))),
            sockets: ConnectionLimiter::new(
                config.max_sockets.min(capacity),
                config.sockets_per_address,
            ),
            connections: ConnectionLimiter::new(usize::MAX, connections.max(MIN_CONNECTION_LIMIT)),
            transfers: ConnectionLimiter::new(
                MAX_BYTES_IN_TRANSFER,
                MAX_BYTES_IN_TRANSFER_PER_ADDRESS,
            ),
        }
    }

    /// The address to which limits apply. An IPv6 address is cut to its /64, which is what one
    /// customer usually gets.
    pub fn address(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        match self.forwarded(headers).unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }

    /// The client's address according to the trusted proxies. Each appends the address of its peer;
    /// earlier entries come from the client and may be forged.
    fn forwarded(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let hops = self.trusted_proxies.checked_sub(1)?;
        let chain: Vec<&str> = items(headers, FORWARDED_FOR, ',').collect();
        let text = chain.iter().rev().nth(hops)?;
        text.parse().or_else(|_| text.parse().map(|it: SocketAddr| it.ip())).ok()
    }

    /// Browsers always send `Origin` when they open a socket. Other programs need not, so a missing
    /// header is accepted.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let named = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
        let is_ours = named.zip(host).is_some_and(|(named, host)| named.eq_ignore_ascii_case(host));
        let is_listed = |listed: &String| listed.trim_end_matches('/').eq_ignore_ascii_case(origin);
        if is_ours || self.origins.iter().any(is_listed) {
            Ok(())
        } else {
            Err(ApiError::WrongOrigin)
        }
    }

    pub fn allow(&self, limit: Limit, address: IpAddr) -> Result<(), ApiError> {
        let (limiter, requests) = &self.rates[limit as usize];
        if requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(4096) {
            limiter.retain_recent();
        }
        limiter.check_key(&address).map_err(|_| ApiError::RateLimited(limit.refusal()))
    }

    /// An offer of a rematch counts against the limit on new games.
    pub fn allow_action(&self, address: IpAddr, action: &Action) -> Result<(), ApiError> {
        match action {
            Action::Offer { kind: OfferKind::Rematch, .. } => self.allow(Limit::Games, address),
            _ => Ok(()),
        }
    }

    pub fn allow_socket(&self, address: IpAddr) -> Result<Permit, ApiError> {
        self.sockets.acquire(address).map_err(|limit| match limit {
            LimitReached::Total => ApiError::ServerFull,
            LimitReached::PerAddress => {
                ApiError::RateLimited("too many open sockets from this address")
            }
        })
    }

    /// Counts a large body, which stays in memory for as long as a slow client takes over it. A
    /// small one needs no permit.
    pub fn allow_transfer(&self, address: IpAddr, bytes: u64) -> Result<Option<Permit>, ApiError> {
        // The largest PDN is over the limit, and may still be fetched alone.
        let bytes = bytes.min(MAX_BYTES_IN_TRANSFER_PER_ADDRESS as u64) as usize;
        let permit =
            (bytes > SMALL_BODY_BYTES).then(|| self.transfers.acquire_many(address, bytes));
        permit.transpose().map_err(|limit| match limit {
            LimitReached::Total => ApiError::Unavailable,
            LimitReached::PerAddress => {
                ApiError::RateLimited("too many large transfers from this address at once")
            }
        })
    }

    /// Counts a connection until it closes or becomes a socket.
    pub fn allow_connection(&self, peer: SocketAddr) -> Result<Permit, ApiError> {
        let address = self.address(peer, &HeaderMap::new());
        let refusal = ApiError::RateLimited("too many open connections from this address");
        self.connections.acquire(address).map_err(|_| refusal)
    }
}

/// Logs once if `X-Forwarded-For` arrives and cannot be used, which suggests a wrong setting.
pub async fn check_forwarding(
    State(admission): State<Arc<Admission>>,
    request: Request,
) -> Request {
    let headers = request.headers();
    if headers.contains_key(FORWARDED_FOR) && admission.forwarded(headers).is_none() {
        admission.forwarding_warning.call_once(|| {
            tracing::warn!(
                trusted_proxies = admission.trusted_proxies,
                "a request's X-Forwarded-For was ignored. If a proxy sent it, all visitors share \
                 the limits of one address: set --trusted-proxies to the number of proxies"
            );
        });
    }
    request
}
