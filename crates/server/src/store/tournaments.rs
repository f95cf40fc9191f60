//! Reads and writes tournaments.

use super::{
    batch::{self, Change},
    connection::json_rows,
    handle::{Store, Unavailable, from_json, to_json},
    heartbeat::LEASE,
    notifications,
    shared::Notice,
    statement::statement,
};
use crate::{
    game::{GameEnding, Millis},
    identity::{GameId, TournamentId},
    tournament::Entry,
};

/// The row whose `seq` is 0 holds the revision.
const READ_SINCE: &str = "SELECT CAST(0 AS BIGINT) AS seq, revision, '' FROM tournaments \
    WHERE tournament = $1 UNION ALL SELECT seq, at, body FROM tournament_events \
    WHERE tournament = $1 AND seq > $2 ORDER BY seq";
const READ_RESULTS: &str = "SELECT game, result FROM {rows} CROSS JOIN games \
    WHERE game = value->>0 AND result IS NOT NULL";
const APPEND: &str =
    "INSERT INTO tournament_events (tournament, seq, at, body) VALUES ($1, $2, $3, $4)";
/// `due` makes another node carry on, if this one dies before it has acted on the event.
const REVISE: &str = "INSERT INTO tournaments (tournament, revision, due, touched) \
    VALUES ($1, 1, {wall} + $2, {wall}) ON CONFLICT (tournament) DO UPDATE \
    SET revision = tournaments.revision + 1, due = excluded.due, touched = excluded.touched";
const SET_DUE: &str = "UPDATE tournaments SET due = NULLIF($3, 0) \
    WHERE tournament = $1 AND revision = $2 AND COALESCE(due, 0) <> $3";

pub struct TournamentUpdates {
    pub revision: i64,
    pub entries: Vec<Entry>,
}

impl Store {
    /// A tournament's events after number `after`, or `None` if there is no such tournament.
    pub async fn read_tournament(
        &self,
        id: TournamentId,
        after: u32,
    ) -> Result<Option<TournamentUpdates>, Unavailable> {
        let rows: Vec<(i64, i64, String)> =
            self.read(statement!(READ_SINCE, id.as_str(), i64::from(after))).await?;
        let [(0, revision, _), events @ ..] = &rows[..] else { return Ok(None) };
        let entry = |(seq, at, body): &(i64, i64, String)| {
            let seq = u32::try_from(*seq).map_err(|_| Unavailable)?;
            Ok(Entry { seq, at: *at, event: from_json(body)? })
        };
        let entries = events.iter().map(entry).collect::<Result<_, Unavailable>>()?;
        Ok(Some(TournamentUpdates { revision: *revision, entries }))
    }

    /// The results of those of the games that have ended.
    pub async fn read_results(
        &self,
        games: &[GameId],
    ) -> Result<Vec<(GameId, GameEnding)>, Unavailable> {
        let games = json_rows(&games.iter().map(|game| (game,)).collect::<Vec<_>>())?;
        let rows: Vec<(String, String)> = self.read(statement!(READ_RESULTS, games)).await?;
        let decode = |(game, result): &(String, String)| {
            Ok((game.parse().map_err(|_| Unavailable)?, from_json(result)?))
        };
        rows.iter().map(decode).collect()
    }

    /// Stores an event and the games that it starts, in one transaction. Returns false, with
    /// nothing stored, if another node has used the event's number.
    pub async fn append_to_tournament(
        &self,
        id: TournamentId,
        entry: &Entry,
        games: &[(GameId, Change)],
    ) -> Result<bool, Unavailable> {
        let (seq, body) = (i64::from(entry.seq), to_json(&entry.event)?);
        let mut statements = vec![statement!(APPEND, id.as_str(), seq, entry.at, body)];
        let games: Vec<_> = games.iter().map(|(game, change)| (*game, change)).collect();
        let rows = batch::rows_by_statement(self.node(), &games)?;
        statements.extend(rows.into_iter().map(|(sql, rows)| statement!(sql, rows)));
        statements.push(statement!(REVISE, id.as_str(), LEASE));
        if self.is_shared() {
            let payload = notifications::tournament_payload(self.node(), [id]);
            statements.push(statement!(notifications::NOTIFY, payload));
        }
        let stored = self.transact(statements).await?.is_some();
        if stored {
            self.notify(Notice::TournamentDue(id));
        }
        Ok(stored)
    }

    /// Sets when to look at the tournament again, unless it has changed since `revision`.
    pub async fn set_tournament_due(
        &self,
        id: TournamentId,
        revision: i64,
        due: Option<Millis>,
    ) -> Result<(), Unavailable> {
        let statement = statement!(SET_DUE, id.as_str(), revision, due.unwrap_or(0));
        self.transact(vec![statement]).await.map(drop)
    }
}
