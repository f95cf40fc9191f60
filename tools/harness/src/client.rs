use std::{
    fmt::Write,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result};
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::timeout,
};

/// Long enough for a busy machine: only a test that fails waits for it.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

/// A minimal HTTP client. It sends each request exactly as given, on a new connection.
#[derive(Clone, Debug)]
pub struct Client {
    pub(crate) address: SocketAddr,
    source: Option<Ipv4Addr>,
    pub(crate) headers: Vec<(&'static str, String)>,
}

/// An HTTP response.
#[derive(Debug)]
pub struct Response {
    /// The status code.
    pub status: u16,
    /// The status line and the headers, in lower case.
    pub head: String,
    /// The body.
    pub bytes: Vec<u8>,
    /// The body as text.
    pub text: String,
    /// The body, or null if it is not JSON.
    pub json: Value,
}

impl Response {
    /// The status, and the error's code if there is one.
    pub fn outcome(&self) -> (u16, &str) {
        (self.status, self.json["error"]["code"].as_str().unwrap_or_default())
    }
}

impl Client {
    /// A client of the server at `address`.
    pub fn new(address: SocketAddr) -> Self {
        Self { address, source: None, headers: Vec::new() }
    }

    /// A client that connects from 127.0.1.`host`, to simulate one of many visitors. Only Linux has
    /// these addresses, so elsewhere it changes nothing.
    pub fn with_source_host(&self, host: u8) -> Self {
        Self {
            source: cfg!(target_os = "linux").then_some([127, 0, 1, host].into()),
            ..self.clone()
        }
    }

    pub(crate) async fn connect(&self) -> std::io::Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        if let Some(source) = self.source {
            socket.bind((source, 0).into())?;
        }
        socket.connect(self.address).await
    }

    /// Where the server is.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// A client that also sends this header.
    pub fn with_header(&self, name: &'static str, value: impl Into<String>) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    /// A client that sends this seat's token.
    pub fn with_token(&self, token: &str) -> Self {
        self.with_header("authorization", format!("Bearer {token}"))
    }

    /// Sends a GET.
    pub async fn get(&self, path: &str) -> Result<Response> {
        self.request("GET", path, "").await
    }

    /// Sends a POST.
    pub async fn post(&self, path: &str, body: Value) -> Result<Response> {
        self.request("POST", path, &body.to_string()).await
    }

    /// Sends a request with any method and body.
    pub async fn request(&self, method: &str, path: &str, body: &str) -> Result<Response> {
        let mut request = format!("{method} {path} HTTP/1.1\r\nhost: {}\r\n", self.address);
        for (name, value) in &self.headers {
            write!(request, "{name}: {value}\r\n")?;
        }
        write!(request, "connection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())?;
        let mut response = Vec::new();
        let exchange = async {
            let mut stream = self.connect().await?;
            stream.write_all(request.as_bytes()).await?;
            stream.read_to_end(&mut response).await
        };
        timeout(TIMEOUT, exchange).await??;
        let end = response.windows(4).position(|bytes| bytes == b"\r\n\r\n");
        let bytes = response.split_off(end.context("the response is cut short")? + 4);
        let head = str::from_utf8(&response)?.trim_end();
        Ok(Response {
            status: head.split(' ').nth(1).context("no status")?.parse()?,
            head: head.to_lowercase(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            bytes,
        })
    }
}
