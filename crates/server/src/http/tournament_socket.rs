//! A tournament's WebSocket: its standings, its pairings, and the boards that the client asks for.

use std::{collections::HashSet, convert::Infallible};

use axum::{
    extract::{State, ws::Utf8Bytes},
    response::Response,
};
use futures_util::{StreamExt, future::join_all};
use tokio::sync::{broadcast, watch};
use tokio_stream::{StreamMap, wrappers::WatchStream};

use super::{
    extract::parse,
    state::AppState,
    websocket::{End, Peer, Upgrade},
};
use crate::{
    api_error::ApiError,
    identity::{GameId, TournamentId},
    live::{BoardFeed, RoomHandle, RoomRequest},
    protocol::{ErrorBody, TournamentRequest},
};

/// Open a WebSocket that follows a tournament
///
/// It takes `TournamentRequest`, and sends `TournamentPush`, `pong` and `error`, each as JSON text.
#[utoipa::path(
    get, path = "/api/tournaments/{id}/socket", operation_id = "follow_tournament", params(("id" = String, Path)),
    responses(
        (status = 101, description = "The socket is open"),
        (status = "default", description = "400, 403, 404, 429 or 503", body = ErrorBody),
    )
)]
pub async fn open(
    State(app): State<AppState>,
    id: TournamentId,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let (tournament, closing) = (app.tournaments.open(id), app.tournaments.closing());
    let (first, later) = tournament.subscribe().await?;
    Ok(upgrade.accept(move |peer| async move {
        let mut session = Session { peer, id, boards: StreamMap::new(), rooms: Vec::new() };
        let end = session.exchange_messages(first, later, closing).await;
        session.peer.close(end).await;
        drop(tournament);
    }))
}

struct Session {
    peer: Peer,
    id: TournamentId,
    boards: StreamMap<GameId, WatchStream<Utf8Bytes>>,
    /// Holding them keeps the watched games' rooms open.
    rooms: Vec<(GameId, RoomHandle)>,
}

impl Session {
    async fn exchange_messages(
        &mut self,
        first: Utf8Bytes,
        mut later: broadcast::Receiver<Utf8Bytes>,
        mut closing: watch::Receiver<()>,
    ) -> Result<Infallible, End> {
        self.peer.send(first).await?;
        while !self.peer.app.games.is_stopping() {
            tokio::select! {
                _ = closing.changed() => break,
                // A client that has missed a message gets the whole tournament when it reconnects.
                push = later.recv() => {
                    let text = push.map_err(|_| self.peer.reconnect())?;
                    self.peer.send(text).await?;
                }
                Some((_, board)) = self.boards.next() => self.peer.send(board).await?,
                activity = self.peer.activity() => {
                    if let Some(text) = self.peer.handle(activity).await? {
                        match parse(text.as_bytes()) {
                            Ok(TournamentRequest::Watch { games }) => self.watch(games).await?,
                            Ok(TournamentRequest::Ping) => self.peer.pong().await?,
                            Err(error) => self.peer.refuse(None, &error).await?,
                        }
                    }
                }
            }
        }
        Err(self.peer.reconnect())
    }

    async fn watch(&mut self, games: Vec<GameId>) -> Result<(), End> {
        let (app, id) = (self.peer.app.clone(), self.id);
        let mut wanted: HashSet<GameId> = games.into_iter().collect();
        // Checked before any room is opened, so that made-up ids cost nothing.
        let known = app.tournaments.games(id).await.map_err(|_| self.peer.reconnect())?;
        if !wanted.is_subset(&known) {
            return self.peer.refuse(Some("watch"), &ApiError::NoSuchGame).await;
        }
        for (game, _) in self.rooms.extract_if(.., |(game, _)| !wanted.contains(game)) {
            self.boards.remove(&game);
        }
        wanted.retain(|game| !self.boards.contains_key(game));
        let added: Vec<_> = wanted.into_iter().map(|game| (game, app.games.room(game))).collect();
        let calls: Vec<_> = added.iter().map(|(_, room)| room.call(RoomRequest::Watch)).collect();
        for (feed, (game, _)) in join_all(calls).await.into_iter().zip(&added) {
            let BoardFeed { first, later } = feed.map_err(|_| self.peer.reconnect())?;
            self.boards.insert(*game, WatchStream::from_changes(later));
            self.peer.send(first).await?;
        }
        self.rooms.extend(added);
        Ok(())
    }
}
