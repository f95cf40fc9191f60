//! Writes a tournament's games as PDN.

use futures_util::future::try_join_all;

use crate::{
    api_error::ApiError,
    game::OnlineGame,
    protocol::Side,
    store::Store,
    tournament::state::{Board, Tournament},
};

/// Live games' reads wait behind each batch, so it is small.
const BATCH_SIZE: usize = 32;

/// Every game, with the players' present names and the results that the standings count.
pub async fn pdn(store: &Store, tournament: &Tournament) -> Result<String, ApiError> {
    let boards: Vec<&Board> = tournament.boards().collect();
    let mut records = Vec::new();
    for batch in boards.chunks(BATCH_SIZE) {
        let reads: Vec<_> = batch.iter().map(|board| record(store, tournament, board)).collect();
        records.extend(try_join_all(reads).await?.into_iter().flatten());
    }
    Ok(records.join("\n"))
}

async fn record(
    store: &Store,
    tournament: &Tournament,
    board: &Board,
) -> Result<Option<String>, ApiError> {
    let Some(id) = board.game() else { return Ok(None) };
    let entries = store.read_since(id, 0).await?.entries;
    let (first, rest) = entries.split_first().ok_or(ApiError::Unavailable)?;
    let game = OnlineGame::new(id, first)
        .and_then(|mut game| rest.iter().try_for_each(|entry| game.apply(entry)).map(|()| game));
    let mut record = game.map_err(|_| ApiError::Unavailable)?.record();
    for (number, side, _) in board.seats() {
        let tag = if side == Side::White { "White" } else { "Black" };
        record.tags.set(tag, tournament.player(number).map_or("?", |player| &player.name));
    }
    if let Some((outcome, _)) = board.ruling {
        record.result = outcome.for_pdn();
        record.tags.set("Termination", "adjudication");
    }
    Ok(Some(record.to_string()))
}
