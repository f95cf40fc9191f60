use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{
        Error, Message, Utf8Bytes, client::IntoClientRequest, protocol::WebSocketConfig,
    },
};

use crate::client::{Client, TIMEOUT};

/// A WebSocket. It answers pings for as long as it is read.
#[derive(Debug)]
pub struct Socket(WebSocketStream<TcpStream>);

impl Client {
    /// Opens a game's socket. A refusal is an error that reads `refused with STATUS`.
    pub async fn socket(&self, game: &str) -> Result<Socket> {
        self.socket_at(&format!("/api/games/{game}/socket")).await
    }

    /// Opens the socket at any path.
    pub async fn socket_at(&self, path: &str) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse()?);
        }
        let stream = self.connect().await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
        match timeout(TIMEOUT, client_async_with_config(request, stream, Some(config))).await? {
            Err(Error::Http(response)) => bail!("refused with {}", response.status().as_u16()),
            opened => Ok(Socket(opened?.0)),
        }
    }
}

impl Socket {
    /// Sends a text message.
    pub async fn send(&mut self, message: impl ToString) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// The next text message. The end is an error, which reads `closed with CODE` if it was orderly.
    pub async fn text(&mut self) -> Result<Utf8Bytes> {
        loop {
            match self.0.next().await.context("the socket has ended")?? {
                Message::Text(text) => return Ok(text),
                Message::Close(frame) => {
                    bail!("closed with {}", frame.map_or(0, |it| it.code.into()))
                }
                _ => {}
            }
        }
    }

    /// Skips messages until the server's next WebSocket ping. The ping stays unanswered until the
    /// socket is used again.
    pub async fn next_ping(&mut self) -> Result<()> {
        let search = async {
            while !self.0.next().await.context("the socket has ended")??.is_ping() {}
            Ok(())
        };
        timeout(TIMEOUT, search).await.context("the ping never came")?
    }

    /// Answers the latest ping, and waits until the server has read the answer.
    pub async fn answer_ping(&mut self) -> Result<()> {
        self.0.flush().await?;
        // The server reads messages in order, so its reply to this one shows that it has the pong.
        self.send(r#"{"type":"ping"}"#).await?;
        self.next("pong").await.map(drop)
    }

    /// Skips messages until one is `wanted`.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        let search = async {
            loop {
                let message = serde_json::from_str(&self.text().await?)?;
                if wanted(&message) {
                    return Ok(message);
                }
            }
        };
        timeout(TIMEOUT, search).await.context("the message never came")?
    }

    /// Skips messages until one is of this `type`.
    pub async fn next(&mut self, kind: &str) -> Result<Value> {
        self.until(|message| message["type"] == kind).await
    }
}
