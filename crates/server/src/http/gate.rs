//! Who is asking, and how much they may have.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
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
    language::items,
    tally::{Crowded, Pass, Tally},
};
use crate::{
    Config,
    problem::Problem,
    protocol::{Action, OfferKind},
};

/// Files kept back from sockets, so that a full server can still say so.
const SPARE_FILES: u64 = 256;
/// A browser opens up to six connections to load a page, and keeps them for a while.
const CONNECTIONS_A_SOCKET: usize = 4;
const FEWEST_CONNECTIONS: usize = 64;
const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub struct Gate {
    trusted_proxies: usize,
    forwarding_warning: Once,
    origins: Vec<String>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    games_asked: AtomicUsize,
    sockets: Arc<Tally>,
    connections: Arc<Tally>,
}

impl Gate {
    pub fn new(config: &Config) -> Self {
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let room = usize::try_from(files - SPARE_FILES.min(files / 2)).unwrap_or(usize::MAX);
        if room < config.max_sockets {
            tracing::info!(sockets = room, "the limit on open files (ulimit -n) caps the sockets");
        }
        // Behind a proxy every connection is the proxy's, and so are the limits on them.
        let connections = match config.trusted_proxies {
            0 => config.sockets_per_address.saturating_mul(CONNECTIONS_A_SOCKET),
            _ => usize::MAX,
        };
        Self {
            trusted_proxies: config.trusted_proxies,
            forwarding_warning: Once::new(),
            origins: config.origins.clone(),
            new_games: RateLimiter::keyed(Quota::per_minute(config.games_per_minute)),
            games_asked: AtomicUsize::new(0),
            sockets: Tally::new(config.max_sockets.min(room), config.sockets_per_address),
            connections: Tally::new(usize::MAX, connections.max(FEWEST_CONNECTIONS)),
        }
    }

    /// The address that limits count by. One IPv6 customer has a whole /64.
    pub fn address(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        match self.forwarded(headers).unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }

    /// Each proxy adds the address that it heard from. What comes before is the client's to invent.
    fn forwarded(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let hops = self.trusted_proxies.checked_sub(1)?;
        let chain: Vec<&str> = items(headers, FORWARDED_FOR, ',').collect();
        let text = chain.iter().rev().nth(hops)?;
        text.parse().or_else(|_| text.parse().map(|it: SocketAddr| it.ip())).ok()
    }

    /// Browsers always say which site opens a socket. Other programs need not.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<(), Problem> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let named = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
        let is_ours = named.zip(host).is_some_and(|(named, host)| named.eq_ignore_ascii_case(host));
        let is_listed = |listed: &String| listed.trim_end_matches('/').eq_ignore_ascii_case(origin);
        if is_ours || self.origins.iter().any(is_listed) {
            Ok(())
        } else {
            Err(Problem::WrongOrigin)
        }
    }

    pub fn allow_game(&self, address: IpAddr) -> Result<(), Problem> {
        if self.games_asked.fetch_add(1, Ordering::Relaxed).is_multiple_of(4096) {
            self.new_games.retain_recent();
        }
        let refusal = Problem::Limited("too many new games from this address; wait a moment");
        self.new_games.check_key(&address).map_err(|_| refusal)
    }

    /// A rematch is a new game too, and each begins with an offer.
    pub fn allow_action(&self, address: IpAddr, action: &Action) -> Result<(), Problem> {
        match action {
            Action::Offer { kind: OfferKind::Rematch, .. } => self.allow_game(address),
            _ => Ok(()),
        }
    }

    pub fn allow_socket(&self, address: IpAddr) -> Result<Pass, Problem> {
        self.sockets.admit(address).map_err(|crowded| match crowded {
            Crowded::InAll => Problem::Full,
            Crowded::FromAddress => Problem::Limited("too many open sockets from this address"),
        })
    }

    /// Counts a connection until it closes or becomes a socket.
    pub fn allow_connection(&self, peer: SocketAddr) -> Result<Pass, Problem> {
        let address = self.address(peer, &HeaderMap::new());
        let refusal = Problem::Limited("too many open connections from this address");
        self.connections.admit(address).map_err(|_| refusal)
    }
}

/// Logs once if `X-Forwarded-For` arrives and cannot be used, which suggests a wrong setting.
pub async fn check_forwarding(State(gate): State<Arc<Gate>>, request: Request) -> Request {
    let headers = request.headers();
    if headers.contains_key(FORWARDED_FOR) && gate.forwarded(headers).is_none() {
        gate.forwarding_warning.call_once(|| {
            tracing::warn!(
                trusted_proxies = gate.trusted_proxies,
                "a request's X-Forwarded-For was ignored. If a proxy sent it, all visitors share \
                 the limits of one address: set --trusted-proxies to the number of proxies"
            );
        });
    }
    request
}
