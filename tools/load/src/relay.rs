//! The least that a server could do: acknowledge each message and forward it. It uses the same
//! libraries and buffer sizes as Naname, and has no rules, storage, clocks or limits.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use anyhow::Result;
use axum::{
    Json, Router,
    extract::{
        Path, State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    response::Response,
    routing::{get, post},
    serve::ListenerExt,
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{net::TcpSocket, sync::mpsc};

/// The channels to and from the opponent.
type Endpoint = (mpsc::UnboundedSender<Message>, mpsc::UnboundedReceiver<Message>);

#[derive(Default)]
struct Relay {
    games: AtomicU64,
    /// The endpoints that wait for each game's second socket.
    waiting: Mutex<HashMap<u64, Endpoint>>,
}

pub async fn serve() -> Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(4096)?;
    println!("http://{}", listener.local_addr()?);
    let router = Router::new()
        .route("/api/games", post(seat))
        .route("/api/games/{id}/join", post(seat))
        .route("/api/games/{id}/socket", get(open))
        .with_state(Arc::default());
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).await?)
}

async fn seat(State(relay): State<Arc<Relay>>, _body: String) -> Json<Value> {
    Json(json!({"id": relay.games.fetch_add(1, Ordering::Relaxed).to_string(), "token": "none"}))
}

async fn open(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<u64>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let mut waiting = relay.waiting.lock();
    let end = waiting.remove(&id).unwrap_or_else(|| {
        let (there, back) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        waiting.insert(id, (back.0, there.1));
        (there.0, back.1)
    });
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    upgrade.on_upgrade(async |socket| _ = forward(socket, end).await)
}

async fn forward(mut socket: WebSocket, (opponent, mut inbox): Endpoint) -> Result<()> {
    socket.send(r#"{"type":"seat"}"#.into()).await?;
    loop {
        let message = tokio::select! {
            Some(message) = inbox.recv() => message,
            received = socket.recv() => {
                let Some(Ok(message @ Message::Text(_))) = received else { return Ok(()) };
                opponent.send(message.clone())?;
                message
            }
        };
        socket.send(message).await?;
    }
}
