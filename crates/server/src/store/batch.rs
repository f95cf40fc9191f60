//! Many games' changes in one transaction.

use super::{
    connection::{Connection, Result, Value::Text, json_rows},
    notifications,
    transaction::lost_race,
};
use crate::{
    game::{Entry, IndexRow, Millis},
    identity::{GameId, TournamentId},
    protocol::Side,
};

pub enum Change {
    /// Adds an event, and updates the game's index row if one is given. Loses the race if the
    /// event's number or the row's label is taken.
    Append(Entry, Option<IndexRow>),
    /// Sets the playing time at which to check the game for a fallen flag again.
    SetDeadline(Millis),
    /// Sets the Unix time at which to check again whether the game has waited too long.
    SetExpiry(Millis),
    /// Whether this side has a socket on this node.
    Presence(Side, bool),
    /// Marks the game as in use, so that retention keeps it. Does nothing if it is already deleted.
    Touch,
}

impl Change {
    /// The tournament that gets a result by this change.
    pub fn scored_tournament(&self) -> Option<TournamentId> {
        match self {
            Self::Append(_, Some(row)) => row.tournament.filter(|_| row.result.is_some()),
            _ => None,
        }
    }
}

const APPEND: &str = "INSERT INTO events (game, seq, at, body) SELECT value->>0, \
    CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT), value->>3 FROM {rows}";
const UPSERT_INDEX_ROW: &str = "INSERT INTO games \
    (game, label, deadline, expiry, tournament, result, touched) SELECT value->>0, value->>1, \
    CAST(value->>2 AS BIGINT), CAST(value->>3 AS BIGINT), value->>4, value->>5, {wall} FROM {rows} \
    WHERE true ON CONFLICT (game) DO UPDATE SET label = excluded.label, \
    deadline = excluded.deadline, expiry = excluded.expiry, result = excluded.result";
const SET_DEADLINE: &str = "INSERT INTO games (game, deadline) SELECT value->>0, \
    CAST(value->>1 AS BIGINT) FROM {rows} WHERE true ON CONFLICT (game) \
    DO UPDATE SET deadline = excluded.deadline WHERE games.deadline IS NOT NULL";
const SET_EXPIRY: &str = "UPDATE games SET expiry = CAST(value->>1 AS BIGINT) FROM {rows} \
    WHERE game = value->>0 AND expiry IS NOT NULL";
/// `due` makes another node carry on, if this one dies before it has acted on the result,
/// which normally takes far less than this second.
const REVISE_TOURNAMENTS: &str = "UPDATE tournaments SET revision = revision + 1, \
    due = {wall} + 1000, touched = {wall} WHERE tournament IN (SELECT value->>0 FROM {rows})";
const TOUCH: &str =
    "UPDATE games SET touched = {wall} WHERE game IN (SELECT value->>0 FROM {rows})";
const ADD_PRESENCE: &str = "INSERT INTO presence (game, side, node) \
    SELECT value->>0, value->>1, value->>2 FROM {rows} WHERE true ON CONFLICT DO NOTHING";
const REMOVE_PRESENCE: &str = "DELETE FROM presence \
    WHERE (game, side, node) IN (SELECT value->>0, value->>1, value->>2 FROM {rows})";

/// Stores all the changes and returns true. If one of them loses a race, stores none and returns
/// false.
pub async fn commit(db: &mut Connection, node: &str, batch: &[(GameId, &Change)]) -> Result<bool> {
    let rows = rows_by_statement(node, batch)?;
    let mut statements: Vec<_> = rows.iter().map(|(sql, rows)| (*sql, vec![Text(rows)])).collect();
    let notified = batch
        .iter()
        .filter(|(_, change)| matches!(change, Change::Append(..) | Change::Presence(..)));
    let mut payloads = Vec::new();
    if db.is_postgres() {
        payloads.push(notifications::payload(node, notified.map(|(id, _)| *id)));
        let scored: Vec<_> = batch.iter().filter_map(|it| it.1.scored_tournament()).collect();
        if !scored.is_empty() {
            payloads.push(notifications::tournament_payload(node, scored));
        }
    }
    statements.extend(payloads.iter().map(|payload| notifications::notify(payload)));
    match db.transaction(&statements).await {
        Ok(_) => Ok(true),
        Err(error) if lost_race(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

/// Each statement that the changes need, with its value for `{rows}`.
pub fn rows_by_statement(
    node: &str,
    batch: &[(GameId, &Change)],
) -> Result<Vec<(&'static str, String)>> {
    let (mut events, mut index_rows, mut deadlines) = (Vec::new(), Vec::new(), Vec::new());
    let (mut arrivals, mut departures, mut touches) = (Vec::new(), Vec::new(), Vec::new());
    let (mut expiries, mut scored) = (Vec::new(), Vec::new());
    for (id, change) in batch {
        scored.extend(change.scored_tournament().map(|tournament| (tournament,)));
        match change {
            Change::Append(entry, index_row) => {
                let body = serde_json::to_string(&entry.event);
                let body = body.map_err(|error| sqlx::Error::Encode(error.into()))?;
                events.push((id, entry.seq, entry.at, body));
                index_rows.extend(
                    (index_row.iter()).map(|it| {
                        (id, &it.label, it.deadline, it.expiry, it.tournament, it.result)
                    }),
                );
            }
            Change::SetDeadline(deadline) => deadlines.push((id, deadline)),
            Change::SetExpiry(expiry) => expiries.push((id, expiry)),
            Change::Presence(side, true) => arrivals.push((id, side, node)),
            Change::Presence(side, false) => departures.push((id, side, node)),
            Change::Touch => touches.push((id,)),
        }
    }
    let mut all = vec![
        (APPEND, json_rows(&events)?),
        (UPSERT_INDEX_ROW, json_rows(&index_rows)?),
        (SET_DEADLINE, json_rows(&deadlines)?),
        (SET_EXPIRY, json_rows(&expiries)?),
        (TOUCH, json_rows(&touches)?),
        (ADD_PRESENCE, json_rows(&arrivals)?),
        (REMOVE_PRESENCE, json_rows(&departures)?),
        (REVISE_TOURNAMENTS, json_rows(&scored)?),
    ];
    all.retain(|(_, rows)| rows != "[]");
    Ok(all)
}
