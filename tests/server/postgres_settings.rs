//! A connection to PostgreSQL is as safe as the host asked for, or is refused at the start.

use std::{fs, path::Path, process::Command};

use naname_harness::{Node, Postgres};
use serde_json::json;
use tempfile::TempDir;

use crate::{commands::*, support::*};

/// Makes the authorities `right.crt` and `wrong.crt`. The first signs `server.crt`, for 127.0.0.1.
fn make_certificates(folder: &Path) {
    let signed = "-CA right.crt -CAkey right.key \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    for (name, rest) in [("right", ""), ("wrong", ""), ("server", signed)] {
        let args = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
             -subj /CN={name} -keyout {name}.key -out {name}.crt {rest}"
        );
        succeeds(Command::new("openssl").args(args.split_whitespace()).current_dir(folder));
    }
}

/// `settings` is a space-separated list of URL parameters and `PGNAME=value` variables.
fn server_with(folder: &Path, url: &str, settings: &str) -> Command {
    let (variables, query): (Vec<_>, Vec<_>) =
        settings.split(' ').partition(|it| it.starts_with("PG"));
    let mut command = server(folder, &format!("{url}?{}", query.join("&")));
    command.envs(variables.iter().map(|it| it.split_once('=').unwrap()));
    command
}

#[test]
fn a_certificate_is_checked_whenever_an_authority_is_named() {
    let (mut postgres, folder) = (Postgres::new().unwrap(), TempDir::new().unwrap());
    let (url, folder) = (postgres.url(), folder.path());
    make_certificates(folder);
    let accepts = |settings| drop(Node::spawn(&mut server_with(folder, &url, settings)).unwrap());
    let refuses = |settings, cause| {
        assert_says(&start_error(&mut server_with(folder, &url, settings)), cause);
    };
    refuses("sslrootcert=right.crt", "does not support TLS");

    postgres.require_tls(&folder.join("server.crt"), &folder.join("server.key")).unwrap();
    for settings in [
        "",
        "sslmode=require",
        "sslmode=require sslrootcert=right.crt",
        "sslmode=verify-full sslrootcert=right.crt PGSSLROOTCERT=wrong.crt PGSSLMODE=nonsense",
        "sslmode=verify-ca sslrootcert=right.crt host=db.invalid hostaddr=127.0.0.1",
        "connect_timeout=10 channel_binding=prefer target_session_attrs=read-write",
    ] {
        accepts(settings);
    }
    for settings in [
        "sslmode=require sslrootcert=wrong.crt",
        "ssl-mode=require ssl-ca=wrong.crt",
        "sslmode=require PGSSLROOTCERT=wrong.crt",
        "PGSSLMODE=require sslrootcert=wrong.crt",
        "sslrootcert=wrong.crt",
        "sslrootcert=system",
        "sslmode=verify-ca sslrootcert=wrong.crt",
        "sslmode=verify-full",
        "sslmode=require sslrootcert=right.crt host=db.invalid hostaddr=127.0.0.1",
    ] {
        refuses(settings, "invalid peer certificate");
    }
    refuses("sslmode=require sslrootcert=missing.crt", "Check the files");

    fs::create_dir(folder.join(".postgresql")).unwrap();
    fs::copy(folder.join("wrong.crt"), folder.join(".postgresql/root.crt")).unwrap();
    refuses("sslmode=require", "invalid peer certificate");
    fs::copy(folder.join("right.crt"), folder.join(".postgresql/root.crt")).unwrap();
    accepts("sslmode=verify-full");
}

#[test]
fn a_setting_that_would_be_ignored_is_refused() {
    let (postgres, folder) = (Postgres::new().unwrap(), TempDir::new().unwrap());
    for (settings, cause) in [
        ("ssl_mode=verify-full", "`ssl_mode` is not one of"),
        ("SSLMODE=verify-full", "`SSLMODE` is not one of"),
        ("ssl=true", "`ssl` is not one of"),
        ("sslmode=verify_full", "`verify_full` is not a value of sslmode"),
        ("PGSSLMODE=verify_full", "`verify_full` is not a value of PGSSLMODE"),
        ("PGHOSTADDR=db", "`db` is not a value of PGHOSTADDR"),
        ("channel_binding=require", "channel_binding=require is not supported"),
        ("sslcrl=revoked.pem", "sslcrl=revoked.pem is not supported"),
        ("PGGSSENCMODE=require", "PGGSSENCMODE=require is not supported"),
        ("PGSERVICE=games", "PGSERVICE=games is not supported"),
        ("password=a#hunter2 sslmode=verify-full", "write it as %23"),
        ("password=a&hunter", "is not one of"),
    ] {
        let error = start_error(&mut server_with(folder.path(), &postgres.url(), settings));
        assert!(error.contains(cause) && !error.contains("hunter"), "{settings}: {error}");
    }
    assert_eq!(postgres.sql("SELECT to_regclass('games')").unwrap().trim(), "");
}

#[tokio::test]
async fn a_database_that_is_not_utf8_is_refused_at_the_start() {
    let (postgres, folder) = (Postgres::new().unwrap(), TempDir::new().unwrap());
    let create = |encoding: &str| {
        let name = encoding.to_lowercase();
        let sql = format!("CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0");
        postgres.sql(&sql).unwrap();
        format!("{}?dbname={name}", postgres.url())
    };
    let urls = ["UTF8", "LATIN1", "EUC_JP", "SQL_ASCII"].map(create);
    for url in &urls[1..] {
        assert_says(&start_error(&mut server(folder.path(), url)), "createdb --encoding UTF8");
    }
    // An earlier release made its tables in such a database, and it has worked.
    postgres.sql_in(&urls[3], include_str!("stored/2.postgres.sql")).unwrap();
    for url in [&urls[0], &urls[3]] {
        let game = TestGame::new(&serve(url, &[]).client(), json!({"name": "はなこ🎲"})).await;
        assert_says(&game.get(&serve(url, &[]).client()).await.to_string(), "はなこ🎲");
    }
}

#[test]
fn the_manuals_service_is_started_again_until_postgresql_is_up() {
    let unit = MANUAL.split("```ini\n").nth(1).unwrap().split("```").next().unwrap();
    let (general, service) = unit.split_once("[Service]").unwrap();
    // Otherwise systemd gives up after five starts, which take it less than a second.
    assert_says(general, "\nStartLimitIntervalSec=0\n");
    assert_says(service, "\nRestart=always\nRestartSec=2\n");

    let (mut postgres, folder) = (Postgres::new().unwrap(), TempDir::new().unwrap());
    postgres.crash().unwrap();
    let mut command = server(folder.path(), &postgres.url());
    assert_says(&fails(&mut command), "Check that PostgreSQL is running");
    postgres.start().unwrap();
    Node::spawn(&mut command).unwrap();
}
