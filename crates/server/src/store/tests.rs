//! One suite, run against each database.

use std::{fs, time::Duration};

use naname_harness::Postgres;
use tempfile::TempDir;
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    connection::{Connection, Value::Number},
    *,
};
use crate::{
    game::{Entry, Event, Listing},
    protocol::Side,
};

#[tokio::test]
async fn sqlite() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("new folder/games?#.db");
    suite(file.to_str().unwrap()).await;

    let before = fs::read(&file).unwrap();
    assert!(refusal(file.to_str().unwrap()).await.contains("Upgrade Naname"));
    assert!(fs::read(&file).unwrap() == before);
}

#[tokio::test]
async fn sqlites_log_is_copied_and_starts_afresh_during_play() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    let store = Arc::new(open(file.to_str().unwrap()).await.0);
    // The log's header counts its fresh starts.
    let starts = || fs::read(folder.path().join("games.db-wal")).unwrap()[12..16].to_vec();
    let (before, mut seq) = (starts(), 0);
    while starts() == before {
        seq += 1;
        assert!(seq < 200, "the log only grows");
        let writes = (0..256).map(|game| {
            let store = store.clone();
            async move { store.write(id(&game.to_string()), append(seq, "", None)).await }
        });
        let stored = writes.collect::<JoinSet<_>>().join_all().await;
        assert!(stored.iter().all(|stored| *stored == Ok(true)));
    }
    assert_eq!(store.news(id("7"), 0).await.unwrap().entries.len(), seq as usize);
    store.close().await;
}

#[tokio::test]
async fn postgresql() {
    let postgres = Postgres::new().unwrap();
    postgres.sql("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC").unwrap();
    for url in [postgres.url() + "-missing", postgres.url().replace("naname@", "guest@")] {
        assert!(refusal(&url).await.contains("createdb --owner"), "{url}");
    }
    suite(&postgres.url()).await;

    let before = postgres.dump().unwrap();
    assert!(refusal(&postgres.url()).await.contains("Upgrade Naname"));
    assert!(postgres.dump().unwrap() == before);

    postgres.sql("DELETE FROM migrations WHERE version = 9999").unwrap();
    let ((one, _), (two, mut notices)) = (open(&postgres.url()).await, open(&postgres.url()).await);
    // The first is from enrolling, and the second says that it listens.
    for _ in 0..2 {
        hear(&mut notices, Notice::AnyChanged).await;
    }
    one.write(id("woken"), append(1, "", None)).await.unwrap();
    hear(&mut notices, Notice::Changed(id("woken"))).await;
    tokio::join!(one.close(), two.close());
}

/// It leaves the database as a later version of Naname would.
async fn suite(database: &str) {
    let (one, mut notices) = open(database).await;
    let one = Arc::new(one);
    // A SQLite file is for one store.
    let two = if one.is_shared() { Arc::new(open(database).await.0) } else { one.clone() };
    assert_eq!(one.secret().token(), two.secret().token());
    one_writer_of_each_number_wins(&one, &two).await;
    a_label_has_one_holder(&one).await;
    if one.is_shared() {
        presence_is_seen_from_other_nodes(&one, two).await;
    }
    overdue_games_are_found(&one, &mut notices).await;

    let before = one.now().await.unwrap();
    let events = one.news(id("0"), 0).await.unwrap();
    one.close().await;
    assert_eq!(one.write(id("0"), append(2, "", None)).await, Err(Unavailable));
    sleep(Duration::from_millis(300)).await;
    let (again, _) = open(database).await;
    let after = again.now().await.unwrap();
    assert!(
        after.played - before.played <= after.wall - before.wall - 290,
        "the outage is left out"
    );
    assert_eq!(again.news(id("0"), 0).await.unwrap(), events);
    again.close().await;

    let mut db = Target::parse(database).unwrap().connect().await.unwrap();
    old_games_are_deleted_only_when_asked(database, &mut db).await;
    db.script("INSERT INTO migrations VALUES (9999)").await.unwrap();
    db.close().await;
}

async fn one_writer_of_each_number_wins(one: &Arc<Store>, two: &Arc<Store>) {
    let mut writes = JoinSet::new();
    for game in 0..40 {
        // Most games have no rival, and must not suffer for sharing a batch with one that has.
        let rivals = if game % 10 == 0 { 3 } else { 1 };
        for (rival, store) in [one, two, one].into_iter().take(rivals).cloned().enumerate() {
            writes.spawn(async move {
                let (game, text) =
                    (id(&game.to_string()), format!("'\"\\斜\0$1 $2 {{wall}}; --{rival}"));
                store.write(game, append(1, &text, None)).await.unwrap().then_some((game, text))
            });
        }
    }
    let winners: Vec<_> = writes.join_all().await.into_iter().flatten().collect();
    assert_eq!(winners.len(), 40);
    for (game, text) in winners {
        assert_eq!(two.news(game, 0).await.unwrap().entries, [entry(1, &text)]);
    }

    for seq in 2..=12 {
        assert_eq!(one.write(id("1"), append(seq, "", None)).await, Ok(true));
    }
    let (late, none) = tokio::join!(two.news(id("1"), 8), two.news(id("nothing"), 0));
    assert_eq!(late.unwrap().entries, [9, 10, 11, 12].map(|seq| entry(seq, "")));
    assert_eq!(none, Ok(News::default()));
}

async fn a_label_has_one_holder(store: &Store) {
    let labelled = || Some(Listing { label: Some("pool".into()), ..Listing::default() });
    assert_eq!(store.write(id("a"), append(1, "", labelled())).await, Ok(true));
    assert_eq!(store.write(id("b"), append(1, "", labelled())).await, Ok(false));
    assert_eq!(store.news(id("b"), 0).await, Ok(News::default()), "nor is its event stored");
    assert_eq!(store.labelled("pool".into()).await, Ok(Some(id("a"))));
    store.write(id("a"), append(2, "", Some(Listing::default()))).await.unwrap();
    assert_eq!(store.labelled("pool".into()).await, Ok(None));
    assert_eq!(store.write(id("b"), append(1, "", labelled())).await, Ok(true));
}

async fn presence_is_seen_from_other_nodes(one: &Store, two: Arc<Store>) {
    let seen = async |store: &Store| store.news(id("a"), 9).await.unwrap().elsewhere;
    for (side, here) in
        [(Side::White, true), (Side::Black, true), (Side::Black, true), (Side::White, false)]
    {
        assert_eq!(two.write(id("a"), Change::Presence(side, here)).await, Ok(true));
    }
    assert_eq!((seen(one).await, seen(&two).await), ([false, true], [false, false]));
    two.close().await;
    assert_eq!(seen(one).await, [false, false]);
}

async fn overdue_games_are_found(store: &Store, notices: &mut mpsc::UnboundedReceiver<Notice>) {
    let now = store.now().await.unwrap();
    let due = |deadline, expiry| Some(Listing { label: None, deadline, expiry });
    store.write(id("ended"), append(1, "", due(None, None))).await.unwrap();
    store.write(id("ended"), Change::Postpone(0)).await.unwrap();
    store.write(id("later"), append(1, "", due(Some(now.played + 99_000), None))).await.unwrap();
    store.write(id("flag"), append(1, "", due(Some(now.played + 100), None))).await.unwrap();
    hear(notices, Notice::Overdue(id("flag"))).await;
    store.write(id("flag"), Change::Postpone(now.played + 99_000)).await.unwrap();
    store.write(id("lapsed"), append(1, "", due(None, Some(now.wall)))).await.unwrap();
    hear(notices, Notice::Overdue(id("lapsed"))).await;
}

async fn old_games_are_deleted_only_when_asked(database: &str, db: &mut Connection) {
    const DAY: Millis = 86_400_000;
    let age = async |db: &mut Connection, time| {
        db.execute("UPDATE games SET touched = touched - $1", &[Number(time)]).await.unwrap();
    };
    db.script("DELETE FROM games; DELETE FROM events").await.unwrap();
    let (store, _) = open(database).await;
    let add = async |name: &str, deadline, expiry| {
        let listing = Listing { label: None, deadline, expiry };
        store.write(id(name), append(1, "", Some(listing))).await.unwrap();
        store.write(id(name), append(2, "", None)).await.unwrap();
    };
    for old in 0..=retention::BATCH {
        add(&old.to_string(), None, None).await;
    }
    add("timed", Some(Millis::MAX), None).await;
    add("waiting", None, Some(Millis::MAX)).await;
    add("in use", None, None).await;
    age(db, TOUCH_INTERVAL).await;
    store.write(id("in use"), Change::Touch).await.unwrap();
    // Either may have had an event since its mark, and so within the day.
    add("recent", None, None).await;
    age(db, DAY + TOUCH_INTERVAL / 2).await;
    store.close().await;

    for (keep_for, deleted) in [(None, 0), (Some(DAY), retention::BATCH as u64 + 1)] {
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(database, keep_for, metrics.clone(), drop).await.unwrap();
        let sweeps = async {
            while metrics.games_deleted.get() < deleted {
                sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(Duration::from_secs(30), sweeps).await.unwrap();
        store.close().await;
        assert_eq!(metrics.games_deleted.get(), deleted);
    }
    let mut kept = ["timed", "waiting", "in use", "recent"].map(id);
    kept.sort();
    let left: Vec<(String,)> = db.rows("SELECT game FROM events", &[]).await.unwrap();
    let mut left: Vec<GameId> = left.iter().map(|row| row.0.parse().unwrap()).collect();
    left.sort();
    assert_eq!(left, kept.map(|game| [game; 2]).concat());
}

/// No game but the one awaited may be overdue.
async fn hear(notices: &mut mpsc::UnboundedReceiver<Notice>, wanted: Notice) {
    loop {
        match timeout(Duration::from_secs(30), notices.recv()).await.unwrap().unwrap() {
            notice if notice == wanted => return,
            Notice::Overdue(game) if game != id("flag") => panic!("{game:?} is not overdue"),
            _ => {}
        }
    }
}

async fn open(database: &str) -> (Store, mpsc::UnboundedReceiver<Notice>) {
    let (sender, notices) = mpsc::unbounded_channel();
    let store =
        Store::open(database, None, Arc::new(Metrics::new()), move |it| _ = sender.send(it));
    (store.await.unwrap(), notices)
}

async fn refusal(database: &str) -> String {
    Store::open(database, None, Arc::new(Metrics::new()), drop).await.err().unwrap().to_string()
}

fn id(name: &str) -> GameId {
    Seed::from_secret(name).game_id()
}

fn entry(seq: u32, text: &str) -> Entry {
    Entry { seq, at: 1 << 40, event: Event::Moved(text.into(), 0) }
}

fn append(seq: u32, text: &str, listing: Option<Listing>) -> Change {
    Change::Append(entry(seq, text), listing)
}
