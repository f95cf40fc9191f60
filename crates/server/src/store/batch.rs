//! Many games' changes in one transaction.

use super::{
    connection::{Connection, Result, Value::Text, json_rows},
    transaction::lost_race,
    wakeups,
};
use crate::{
    game::{Entry, Listing, Millis},
    identity::GameId,
    protocol::Side,
};

pub enum Change {
    /// Fails if the event's number, or the listing's label, is taken.
    Append(Entry, Option<Listing>),
    /// No flag can fall before this time.
    Postpone(Millis),
    /// Whether this side has a socket on this node.
    Presence(Side, bool),
    /// The game is in use, unless it has been deleted already.
    Touch,
}

const APPEND: &str = "INSERT INTO events (game, seq, at, body) SELECT value->>0, \
    CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT), value->>3 FROM {rows}";
const LIST: &str = "INSERT INTO games (game, label, deadline, expiry, touched) SELECT value->>0, \
    value->>1, CAST(value->>2 AS BIGINT), CAST(value->>3 AS BIGINT), {wall} FROM {rows} \
    WHERE true ON CONFLICT (game) \
    DO UPDATE SET label = excluded.label, deadline = excluded.deadline, expiry = excluded.expiry";
const POSTPONE: &str = "INSERT INTO games (game, deadline) SELECT value->>0, \
    CAST(value->>1 AS BIGINT) FROM {rows} WHERE true ON CONFLICT (game) \
    DO UPDATE SET deadline = excluded.deadline WHERE games.deadline IS NOT NULL";
const TOUCH: &str =
    "UPDATE games SET touched = {wall} WHERE game IN (SELECT value->>0 FROM {rows})";
const ARRIVE: &str = "INSERT INTO presence (game, side, node) \
    SELECT value->>0, value->>1, value->>2 FROM {rows} WHERE true ON CONFLICT DO NOTHING";
const LEAVE: &str = "DELETE FROM presence \
    WHERE (game, side, node) IN (SELECT value->>0, value->>1, value->>2 FROM {rows})";

/// Stores every change and gives true, or stores none as one of them lost a race and gives false.
pub async fn commit(db: &mut Connection, node: &str, batch: &[(GameId, &Change)]) -> Result<bool> {
    let rows = rows_by_statement(node, batch)?;
    let mut statements: Vec<_> = rows.iter().map(|(sql, rows)| (*sql, vec![Text(rows)])).collect();
    let news =
        batch.iter().filter(|(_, change)| !matches!(change, Change::Postpone(_) | Change::Touch));
    let payload = db.is_postgres().then(|| wakeups::payload(node, news.map(|(id, _)| *id)));
    statements.extend(payload.as_deref().map(wakeups::notify));
    match db.transaction(&statements).await {
        Ok(_) => Ok(true),
        Err(error) if lost_race(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

fn rows_by_statement(
    node: &str,
    batch: &[(GameId, &Change)],
) -> Result<Vec<(&'static str, String)>> {
    let (mut events, mut listings, mut deadlines) = (Vec::new(), Vec::new(), Vec::new());
    let (mut arrivals, mut departures, mut touches) = (Vec::new(), Vec::new(), Vec::new());
    for (id, change) in batch {
        match change {
            Change::Append(entry, listing) => {
                let body = serde_json::to_string(&entry.event);
                let body = body.map_err(|error| sqlx::Error::Encode(error.into()))?;
                events.push((id, entry.seq, entry.at, body));
                listings.extend(listing.iter().map(|it| (id, &it.label, it.deadline, it.expiry)));
            }
            Change::Postpone(deadline) => deadlines.push((id, deadline)),
            Change::Presence(side, true) => arrivals.push((id, side, node)),
            Change::Presence(side, false) => departures.push((id, side, node)),
            Change::Touch => touches.push((id,)),
        }
    }
    let mut all = vec![
        (APPEND, json_rows(&events)?),
        (LIST, json_rows(&listings)?),
        (POSTPONE, json_rows(&deadlines)?),
        (TOUCH, json_rows(&touches)?),
        (ARRIVE, json_rows(&arrivals)?),
        (LEAVE, json_rows(&departures)?),
    ];
    all.retain(|(_, rows)| rows != "[]");
    Ok(all)
}
