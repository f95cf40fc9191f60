use std::{net::SocketAddr, sync::Arc};

use axum::middleware::map_request_with_state;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::{
    Config, Site, StartError,
    http::{
        self, App,
        gate::{Gate, check_forwarding},
        listen,
    },
    live::Games,
};

/// A server that holds its port and its database, ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: Site,
    app: App,
    notices: AbortOnDropHandle<()>,
}

impl Server {
    /// Binds the port, and opens the database, which is created or upgraded if need be.
    pub async fn start(config: Config, site: Site) -> Result<Self, StartError> {
        let (listener, address) = listen::bind(config.listen)
            .map_err(|cause| StartError::listen(config.listen, &cause))?;
        let (games, notices) = Games::open(&config).await?;
        let app = App { games, gate: Arc::new(Gate::new(&config)), sockets: TaskTracker::new() };
        Ok(Self { listener, address, site, app, notices })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` completes. Then it finishes the requests in hand, tells the sockets to
    /// connect again, and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let router = http::router(self.app.clone(), self.site);
        let router = router.layer(map_request_with_state(self.app.gate.clone(), check_forwarding));
        listen::serve(self.listener, &self.app, router, stop).await;
        let App { games, sockets, .. } = self.app;
        sockets.close();
        let dismissal = async {
            games.stop().await;
            sockets.wait().await;
        };
        if timeout(listen::DRAIN_TIME, dismissal).await.is_err() {
            tracing::warn!(sockets = sockets.len(), "stopping with sockets open");
        }
        drop(self.notices);
        games.store.close().await;
        tracing::info!("stopped");
    }
}
