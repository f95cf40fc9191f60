use std::{net::SocketAddr, sync::Arc};

use axum::middleware::map_request_with_state;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::{
    config::Config,
    error::StartError,
    http::{
        admission::{Admission, check_forwarding},
        listen,
        router::router,
        site::Site,
        state::AppState,
    },
    live::GameService,
};

/// A server that holds its port and its database, ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: Site,
    app: AppState,
    notices: AbortOnDropHandle<()>,
}

impl Server {
    /// Binds the port, and opens the database, which is created or upgraded if need be.
    pub async fn start(config: Config, site: Site) -> Result<Self, StartError> {
        let (listener, address) = listen::bind(config.listen)
            .map_err(|cause| StartError::listen(config.listen, &cause))?;
        let (games, notices) = GameService::open(&config).await?;
        let app = AppState {
            games,
            admission: Arc::new(Admission::new(&config)),
            sockets: TaskTracker::new(),
            time: config.time,
            folder: site.folder(),
        };
        Ok(Self { listener, address, site, app, notices })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` completes. Then it finishes the requests in progress, tells the sockets
    /// to reconnect, and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let router = router(self.app.clone(), self.site);
        let router =
            router.layer(map_request_with_state(self.app.admission.clone(), check_forwarding));
        listen::serve(self.listener, &self.app, router, stop).await;
        let AppState { games, sockets, .. } = self.app;
        sockets.close();
        let closing = async {
            games.stop().await;
            sockets.wait().await;
        };
        if timeout(listen::DRAIN_TIMEOUT, closing).await.is_err() {
            tracing::warn!(sockets = sockets.len(), "stopping with sockets open");
        }
        drop(self.notices);
        games.store().close().await;
        tracing::info!("stopped");
    }
}
