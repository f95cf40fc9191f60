//! Reads a `postgres://` URL and the `PG…` variables.
//!
//! The driver ignores what it does not know or cannot parse. A host who asks for a safeguard must
//! get either the safeguard or an error, so everything is checked here first.

use std::{collections::HashMap, env, net::IpAddr, str::FromStr};

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

/// The parameters that the driver obeys.
const SUPPORTED: &[&str] = &[
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "statement-cache-capacity",
    "user",
];

/// libpq's parameters that make no difference here, as Naname has its own timeouts and encoding.
const HARMLESS: &[&str] = &[
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "sslcompression",
    "tcp_user_timeout",
];

/// libpq's parameters that the driver lacks. Each has its environment variable, and the values that
/// we accept because the driver behaves that way anyway.
const UNSUPPORTED: &[(&str, &str, &[&str])] = &[
    ("channel_binding", "PGCHANNELBINDING", &["disable", "prefer"]),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("requiressl", "PGREQUIRESSL", &["0"]),
    ("service", "PGSERVICE", &[]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("sslnegotiation", "PGSSLNEGOTIATION", &["postgres"]),
    ("sslsni", "PGSSLSNI", &["1"]),
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "primary", "read-write"]),
];

/// The error holds no password.
pub fn parse(text: &str) -> Result<PgConnectOptions, String> {
    let url = Url::parse(text).map_err(|error| format!("the URL cannot be read: {error}"))?;
    if url.fragment().is_some() {
        return Err("all after the # in the URL would be ignored; write it as %23".into());
    }
    let settings = Settings::of(&url)?;
    for (parameter, variable, met) in UNSUPPORTED {
        if let Some((source, value)) = settings.get(parameter, variable)
            && !met.contains(&value.as_str())
        {
            return Err(format!("{source}={value} is not supported"));
        }
    }
    settings.check::<PgSslMode>("sslmode", "PGSSLMODE")?;
    settings.check::<IpAddr>("hostaddr", "PGHOSTADDR")?;
    if url.port().is_none() {
        settings.check::<u16>("port", "PGPORT")?;
    }
    let options = text.parse().map_err(|error: sqlx::Error| error.to_string())?;
    Ok(verify_certificate(options, settings.get("sslrootcert", "PGSSLROOTCERT").map(|it| it.1)))
}

/// Turns on verification of the server's certificate whenever a certificate authority is
/// configured.
///
/// libpq would check only the signature. This driver also trusts the public authorities, from which
/// anyone can get a certificate for their own domain, so the host name must be checked as well.
fn verify_certificate(options: PgConnectOptions, authority: Option<String>) -> PgConnectOptions {
    use PgSslMode::{Allow, Disable, Prefer, VerifyCa, VerifyFull};
    let is_local_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    let usual_file = env::home_dir().map(|home| home.join(".postgresql/root.crt"));
    match (options.get_ssl_mode(), authority.as_deref(), usual_file.filter(|it| it.exists())) {
        (Disable, ..) | (Allow | Prefer, None, _) | (_, None, None) => options,
        (Allow | Prefer, ..) if is_local_socket => options,
        (_, Some("system"), _) => options.ssl_root_cert_from_pem(Vec::new()).ssl_mode(VerifyFull),
        (VerifyCa, Some(_), _) => options,
        (_, Some(_), _) => options.ssl_mode(VerifyFull),
        (VerifyCa, None, Some(file)) => options.ssl_root_cert(file),
        (_, None, Some(file)) => options.ssl_root_cert(file).ssl_mode(VerifyFull),
    }
}

/// The URL's parameters by their libpq names.
struct Settings(HashMap<String, String>);

impl Settings {
    fn of(url: &Url) -> Result<Self, String> {
        let mut parameters = HashMap::new();
        for (key, value) in url.query_pairs() {
            let name = match &*key {
                "ssl-mode" => "sslmode",
                "ssl-root-cert" | "ssl-ca" => "sslrootcert",
                "ssl-cert" => "sslcert",
                "ssl-key" => "sslkey",
                name if name.starts_with("options[") && name.ends_with(']') => "options",
                name => name,
            };
            let is_libpqs = HARMLESS.contains(&name) || UNSUPPORTED.iter().any(|it| it.0 == name);
            if !SUPPORTED.contains(&name) && !is_libpqs {
                // Quote only a plain word that has a value. Anything else may be the rest of a
                // password that contains `?` or `&`.
                let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
                let name = if is_word && !value.is_empty() { name } else { "…" };
                let known = SUPPORTED.join(", ");
                return Err(format!("the URL's parameter `{name}` is not one of {known}"));
            }
            parameters.insert(name.to_owned(), value.into_owned());
        }
        Ok(Self(parameters))
    }

    /// Looks a setting up in the URL, and then in the environment. Returns the name under which it
    /// was found, and its value.
    fn get<'a>(&self, parameter: &'a str, variable: &'a str) -> Option<(&'a str, String)> {
        let from_url = self.0.get(parameter).map(|value| (parameter, value.clone()));
        let found = from_url.or_else(|| Some((variable, env::var(variable).ok()?)));
        found.filter(|(_, value)| !value.is_empty())
    }

    fn check<T: FromStr>(&self, parameter: &str, variable: &str) -> Result<(), String> {
        match self.get(parameter, variable) {
            Some((source, value)) if value.parse::<T>().is_err() => {
                Err(format!("`{value}` is not a value of {source}"))
            }
            _ => Ok(()),
        }
    }
}
