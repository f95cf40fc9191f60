use std::{
    io::{self, Write},
    net::{SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::ValueHint;
use naname_server::{Config, Server};
use tokio::signal;
use tracing_subscriber::{filter::LevelFilter, filter::Targets, fmt, prelude::*};

use crate::{
    args::{database, public_url::PublicUrlArgs},
    site,
};

const MEGABYTE: u64 = 1_000_000;
const DAY: Duration = Duration::from_hours(24);

/// Serve the website (the default command)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname serve --listen 0.0.0.0:8080 --database games.db")]
pub struct Args {
    /// Where to listen; port 0 takes any free port
    #[arg(long, env = "NANAME_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,

    /// A SQLite file or a postgres:// URL [default: naname/naname.db in your data folder]
    #[arg(long, env = "NANAME_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true, value_hint = ValueHint::FilePath)]
    database: Option<String>,

    #[command(flatten)]
    public: PublicUrlArgs,

    /// How many proxies in front of the server add to X-Forwarded-For
    #[arg(long, env = "NANAME_TRUSTED_PROXIES", value_name = "N", default_value_t = defaults().trusted_proxies)]
    trusted_proxies: usize,

    /// Another site whose pages may open sockets, as in https://example.org; may be repeated
    #[arg(long, env = "NANAME_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = parse_origin)]
    origin: Vec<String>,

    /// The most WebSockets at once
    #[arg(long, env = "NANAME_MAX_SOCKETS", value_name = "N", default_value_t = defaults().max_sockets)]
    max_sockets: usize,

    /// The most WebSockets from one address
    #[arg(long, env = "NANAME_SOCKETS_PER_ADDRESS", value_name = "N", default_value_t = defaults().sockets_per_address)]
    sockets_per_address: usize,

    /// The most new games in a minute from one address
    #[arg(long, env = "NANAME_GAMES_PER_MINUTE", value_name = "N", default_value_t = defaults().games_per_minute)]
    games_per_minute: NonZeroU32,

    /// How long a game waits for its second player
    #[arg(long, env = "NANAME_EXPIRE_AFTER", value_name = "SECONDS", default_value_t = defaults().expire_after.as_secs())]
    expire_after: u64,

    /// How long a player may be gone from a timed game, or one against a stranger, before the opponent may claim it
    #[arg(long, env = "NANAME_CLAIM_AFTER", value_name = "SECONDS", default_value_t = defaults().claim_after.as_secs())]
    claim_after: u64,

    /// Delete a game or a tournament once nothing has happened in it for this many days [default: never]
    #[arg(long, env = "NANAME_KEEP_DAYS", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: Option<u32>,

    /// Send no push notifications, and so make no request to any other host
    #[arg(long, env = "NANAME_NO_PUSH", value_parser = clap::builder::BoolishValueParser::new())]
    no_push: bool,

    /// The most space for all copies of players' data; 0 turns copies off
    #[arg(long, env = "NANAME_COPY_SPACE", value_name = "MEGABYTES", default_value_t = defaults().copy_space / MEGABYTE)]
    copy_space: u64,

    /// Delete a copy of a player's data once it has not been used for this many days
    #[arg(long, env = "NANAME_KEEP_COPIES", value_name = "DAYS", default_value_t = defaults().keep_copies_for.as_secs() / DAY.as_secs(), value_parser = clap::value_parser!(u64).range(1..=100_000))]
    keep_copies: u64,

    /// The least severe log lines to write: error, warn, info, debug or off
    #[arg(long, env = "NANAME_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,

    /// Write the log as JSON, one object a line
    #[arg(long, env = "NANAME_LOG_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    log_json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let config = args.config()?;
    let site = site::served(args.public.public_url.as_ref())?;
    args.start_log();
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::start(config, site).await?;
        writeln!(io::stdout(), "Naname is at http://{}", server.address())?;
        server.run(stop).await;
        Ok(())
    })
}

impl Args {
    fn config(&self) -> Result<Config> {
        let mut config = Config::new(database::or_default(self.database.as_deref())?);
        config.listen = resolve(&self.listen)?;
        config.trusted_proxies = self.trusted_proxies;
        config.origins.clone_from(&self.origin);
        config.origins.extend(self.public.public_url.iter().map(|url| url.origin().to_owned()));
        config.max_sockets = self.max_sockets;
        config.sockets_per_address = self.sockets_per_address;
        config.games_per_minute = self.games_per_minute;
        config.expire_after = Duration::from_secs(self.expire_after);
        config.claim_after = Duration::from_secs(self.claim_after);
        config.keep_for = self.keep_days.map(|days| DAY * days);
        config.push = !self.no_push;
        config.copy_space = self.copy_space.saturating_mul(MEGABYTE);
        config.keep_copies_for = Duration::from_secs(self.keep_copies * DAY.as_secs());
        Ok(config)
    }

    fn start_log(&self) {
        // Log only our own crates. The libraries' messages may quote what clients send, including
        // tokens.
        let ours = Targets::new().with_target("naname", self.log);
        let lines = fmt::layer().with_writer(io::stderr).with_target(false);
        let lines =
            if self.log_json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        tracing_subscriber::registry().with(lines).with(ours).init();
    }
}

fn defaults() -> Config {
    Config::new("")
}

/// Accepts only a scheme and a host, because a browser's `Origin` header never has a path or a
/// wildcard.
fn parse_origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim().trim_end_matches('/');
    match origin.split_once("://") {
        Some((_, host)) if !host.contains(['/', '*']) => Ok(origin.to_owned()),
        _ => Err("give a scheme and a host, with no path, as in https://example.org"),
    }
}

fn resolve(address: &str) -> Result<SocketAddr> {
    let found = address.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.with_context(|| {
        format!("cannot listen on `{address}`: give an address and a port, as in 127.0.0.1:8080")
    })
}

/// Completes on Ctrl-C, or on the SIGTERM of a service manager.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = signal::ctrl_c().await;
    })
}
