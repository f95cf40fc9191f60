//! One suite, run against each database.

use std::{fs, sync::Arc, time::Duration};

use naname_harness::Postgres;
use tempfile::TempDir;
use tokio::{
    sync::mpsc,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    connection::{Connection, Value::Number},
    reader::Updates,
    target::Target,
    *,
};
use crate::{
    game::{Entry, Event, IndexRow, Millis},
    identity::{GameId, Seed},
    metrics::Metrics,
    protocol::Side,
    time::{TestClock, TimeSource},
};

#[tokio::test]
async fn sqlite() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("new folder/games?#.db");
    suite(file.to_str().unwrap()).await;

    let before = fs::read(&file).unwrap();
    assert!(open_error(file.to_str().unwrap()).await.contains("Upgrade Naname"));
    assert!(fs::read(&file).unwrap() == before);
}

#[tokio::test]
async fn sqlites_log_is_checkpointed_and_reused_during_play() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    let store = Arc::new(open(file.to_str().unwrap()).await.0);
    // The log's header counts how often it has been reset.
    let restarts = || fs::read(folder.path().join("games.db-wal")).unwrap()[12..16].to_vec();
    let (before, mut seq) = (restarts(), 0);
    while restarts() == before {
        seq += 1;
        assert!(seq < 200, "the log only grows");
        let writes = (0..256).map(|game| {
            let store = store.clone();
            async move { store.write(id(&game.to_string()), append(seq, "", None)).await }
        });
        let stored = writes.collect::<JoinSet<_>>().join_all().await;
        assert!(stored.iter().all(|stored| *stored == Ok(true)));
    }
    assert_eq!(store.read_since(id("7"), 0).await.unwrap().entries.len(), seq as usize);
    store.close().await;
}

#[tokio::test]
async fn postgresql() {
    let postgres = Postgres::new().unwrap();
    postgres.sql("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC").unwrap();
    for url in [postgres.url() + "-missing", postgres.url().replace("naname@", "guest@")] {
        assert!(open_error(&url).await.contains("createdb --owner"), "{url}");
    }
    suite(&postgres.url()).await;

    let before = postgres.dump().unwrap();
    assert!(open_error(&postgres.url()).await.contains("Upgrade Naname"));
    assert!(postgres.dump().unwrap() == before);

    postgres.sql("DELETE FROM migrations WHERE version = 9999").unwrap();
    let ((one, _), (two, mut notices)) = (open(&postgres.url()).await, open(&postgres.url()).await);
    // The first notice comes when the node registers, and the second when it starts to listen.
    for _ in 0..2 {
        expect_notice(&mut notices, Notice::AllChanged).await;
    }
    one.write(id("woken"), append(1, "", None)).await.unwrap();
    expect_notice(&mut notices, Notice::Changed(id("woken"))).await;
    tokio::join!(one.close(), two.close());
}

/// At the end it marks the database as that of a later version of Naname.
async fn suite(database: &str) {
    let (one, mut notices) = open(database).await;
    let one = Arc::new(one);
    // A SQLite file is for one store.
    let two = if one.is_shared() { Arc::new(open(database).await.0) } else { one.clone() };
    assert_eq!(one.secret().token(), two.secret().token());
    one_writer_of_each_number_wins(&one, &two).await;
    labels_are_unique(&one).await;
    if one.is_shared() {
        presence_is_seen_from_other_nodes(&one, two).await;
    }
    overdue_games_are_found(&one, &mut notices).await;

    let before = one.now().await.unwrap();
    let events = one.read_since(id("0"), 0).await.unwrap();
    one.close().await;
    assert_eq!(one.write(id("0"), append(2, "", None)).await, Err(Unavailable));
    let clock = TestClock::default();
    clock.advance(Duration::from_millis(300));
    let again =
        Store::open(database, None, Arc::new(Metrics::new()), clock.source(), drop).await.unwrap();
    let after = again.now().await.unwrap();
    assert!(
        after.played - before.played <= after.wall - before.wall - 290,
        "the outage is left out"
    );
    assert_eq!(again.read_since(id("0"), 0).await.unwrap(), events);
    again.close().await;

    let mut db = Target::parse(database).unwrap().connect().await.unwrap();
    old_games_are_deleted_only_when_asked(database, &mut db).await;
    db.script("INSERT INTO migrations VALUES (9999)").await.unwrap();
    db.close().await;
}

async fn one_writer_of_each_number_wins(one: &Arc<Store>, two: &Arc<Store>) {
    let mut writes = JoinSet::new();
    for game in 0..40 {
        // Most games have one writer, and must not fail for sharing a batch with a game that has
        // several.
        let writers = if game % 10 == 0 { 3 } else { 1 };
        for (writer, store) in [one, two, one].into_iter().take(writers).cloned().enumerate() {
            writes.spawn(async move {
                let (game, text) =
                    (id(&game.to_string()), format!("'\"\\斜\0$1 $2 {{wall}}; --{writer}"));
                store.write(game, append(1, &text, None)).await.unwrap().then_some((game, text))
            });
        }
    }
    let winners: Vec<_> = writes.join_all().await.into_iter().flatten().collect();
    assert_eq!(winners.len(), 40);
    for (game, text) in winners {
        assert_eq!(two.read_since(game, 0).await.unwrap().entries, [entry(1, &text)]);
    }

    for seq in 2..=12 {
        assert_eq!(one.write(id("1"), append(seq, "", None)).await, Ok(true));
    }
    let (late, none) = tokio::join!(two.read_since(id("1"), 8), two.read_since(id("nothing"), 0));
    assert_eq!(late.unwrap().entries, [9, 10, 11, 12].map(|seq| entry(seq, "")));
    assert_eq!(none, Ok(Updates::default()));
}

async fn labels_are_unique(store: &Store) {
    let labelled = || Some(IndexRow { label: Some("pool".into()), ..IndexRow::default() });
    assert_eq!(store.write(id("a"), append(1, "", labelled())).await, Ok(true));
    assert_eq!(store.write(id("b"), append(1, "", labelled())).await, Ok(false));
    assert_eq!(
        store.read_since(id("b"), 0).await,
        Ok(Updates::default()),
        "nor is its event stored"
    );
    assert_eq!(store.find_by_label("pool".into()).await, Ok(Some(id("a"))));
    store.write(id("a"), append(2, "", Some(IndexRow::default()))).await.unwrap();
    assert_eq!(store.find_by_label("pool".into()).await, Ok(None));
    assert_eq!(store.write(id("b"), append(1, "", labelled())).await, Ok(true));
}

async fn presence_is_seen_from_other_nodes(one: &Store, two: Arc<Store>) {
    let seen = async |store: &Store| store.read_since(id("a"), 9).await.unwrap().on_other_nodes;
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
    let due = |deadline, expiry| Some(IndexRow { deadline, expiry, ..IndexRow::default() });
    store.write(id("ended"), append(1, "", due(None, None))).await.unwrap();
    store.write(id("ended"), Change::SetDeadline(0)).await.unwrap();
    store.write(id("later"), append(1, "", due(Some(now.played + 99_000), None))).await.unwrap();
    store.write(id("flag"), append(1, "", due(Some(now.played + 100), None))).await.unwrap();
    expect_notice(notices, Notice::Overdue(id("flag"))).await;
    store.write(id("flag"), Change::SetDeadline(now.played + 99_000)).await.unwrap();
    store.write(id("lapsed"), append(1, "", due(None, Some(now.wall)))).await.unwrap();
    expect_notice(notices, Notice::Overdue(id("lapsed"))).await;
}

async fn old_games_are_deleted_only_when_asked(database: &str, db: &mut Connection) {
    const DAY: Millis = 86_400_000;
    let age = async |db: &mut Connection, time| {
        db.execute("UPDATE games SET touched = touched - $1", &[Number(time)]).await.unwrap();
    };
    db.script("DELETE FROM games; DELETE FROM events").await.unwrap();
    let (store, _) = open(database).await;
    let add = async |name: &str, deadline, expiry| {
        let index_row = IndexRow { deadline, expiry, ..IndexRow::default() };
        store.write(id(name), append(1, "", Some(index_row))).await.unwrap();
        store.write(id(name), append(2, "", None)).await.unwrap();
    };
    for old in 0..=retention::BATCH_SIZE {
        add(&old.to_string(), None, None).await;
    }
    add("timed", Some(Millis::MAX), None).await;
    add("waiting", None, Some(Millis::MAX)).await;
    add("in use", None, None).await;
    age(db, TOUCH_INTERVAL).await;
    store.write(id("in use"), Change::Touch).await.unwrap();
    // "in use" and "recent" may have had an event up to an hour after they were touched, and so
    // less than a day ago.
    add("recent", None, None).await;
    age(db, DAY + TOUCH_INTERVAL / 2).await;
    store.close().await;

    for (keep_for, deleted) in [(None, 0), (Some(DAY), retention::BATCH_SIZE as u64 + 1)] {
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(database, keep_for, metrics.clone(), TimeSource::default(), drop)
            .await
            .unwrap();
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

/// Waits for a notice. Fails if a game is wrongly reported as overdue meanwhile.
async fn expect_notice(notices: &mut mpsc::UnboundedReceiver<Notice>, wanted: Notice) {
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
        Store::open(database, None, Arc::new(Metrics::new()), TimeSource::default(), move |it| {
            _ = sender.send(it)
        });
    (store.await.unwrap(), notices)
}

async fn open_error(database: &str) -> String {
    Store::open(database, None, Arc::new(Metrics::new()), TimeSource::default(), drop)
        .await
        .err()
        .unwrap()
        .to_string()
}

fn id(name: &str) -> GameId {
    Seed::from_secret(name).game_id()
}

fn entry(seq: u32, text: &str) -> Entry {
    Entry { seq, at: 1 << 40, event: Event::Moved(text.into(), 0) }
}

fn append(seq: u32, text: &str, index_row: Option<IndexRow>) -> Change {
    Change::Append(entry(seq, text), index_row)
}
