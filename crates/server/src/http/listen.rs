//! Accepting connections.

use std::{
    io::{self, Read, Write},
    net::SocketAddr,
    pin::pin,
    time::Duration,
};

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_service::Service;

use super::state::AppState;
use crate::{api_error::ApiError, protocol::ErrorBody};

/// How long a connection may take over a request's headers, or lie idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// After this a connection accepts no more requests, and has the same time again to read its last
/// response.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(300);
/// How long requests in progress may delay a shutdown.
pub const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

pub fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    // Accepted sockets inherit this. It limits the kernel's memory for a client that stops reading.
    socket.set_send_buffer_size(256 * 1024)?;
    socket.bind(address)?;
    // A long backlog, because all players reconnect at once after a restart.
    let listener = socket.listen(4096)?;
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}

/// Serves until `stop` completes and the requests in progress are answered.
pub async fn serve(
    listener: TcpListener,
    app: &AppState,
    router: Router,
    stop: impl Future<Output = ()>,
) {
    let (connections, stopping) = (TaskTracker::new(), CancellationToken::new());
    let mut stop = pin!(stop);
    loop {
        match tokio::select! { accepted = listener.accept() => accepted, () = &mut stop => break } {
            Ok((stream, peer)) => match app.admission.allow_connection(peer) {
                Ok(permit) => {
                    let serving = serve_connection(stream, peer, router.clone(), stopping.clone());
                    connections.spawn(async move {
                        serving.await;
                        drop(permit);
                    });
                }
                Err(error) => {
                    app.games.metrics().refused(error.code());
                    let _ = reject(stream, &error);
                }
            },
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
    drop(listener);
    stopping.cancel();
    connections.close();
    if timeout(DRAIN_TIMEOUT, connections.wait()).await.is_err() {
        tracing::warn!(connections = connections.len(), "stopping with requests unanswered");
    }
}

/// Sends a 429 without waiting for the request, so that a refused connection holds no resources.
fn reject(stream: TcpStream, error: &ApiError) -> io::Result<()> {
    let body = serde_json::to_string(&ErrorBody { error: error.detail() })?;
    let answer = format!(
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nretry-after: 1\r\n\
         connection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    // The stream is non-blocking. The request is read because closing with unread data would reset
    // the connection.
    let mut stream = stream.into_std()?;
    stream.write_all(answer.as_bytes())?;
    stream.read(&mut [0; 4096]).map(drop)
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    stop: CancellationToken,
) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .max_header_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // An error here is the client's: it went away, or did not speak HTTP.
    let ended = timeout(CONNECTION_LIFETIME, stop.run_until_cancelled(&mut connection)).await;
    if !matches!(ended, Ok(Some(_))) {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(CONNECTION_LIFETIME, connection).await;
    }
}
