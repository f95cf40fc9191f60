use std::{net::SocketAddr, sync::Arc};

use axum::middleware::map_request_with_state;
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_util::task::TaskTracker;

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
    services::Services,
};

/// A server that holds its port and its database, ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: Site,
    app: AppState,
    background: JoinSet<()>,
}

impl Server {
    /// Binds the port, and opens the database, which is created or upgraded if need be.
    pub async fn start(config: Config, site: Site) -> Result<Self, StartError> {
        let (listener, address) = listen::bind(config.listen)
            .map_err(|cause| StartError::listen(config.listen, &cause))?;
        let (services, background) = Services::open(&config).await?;
        let app = AppState {
            services,
            admission: Arc::new(Admission::new(&config)),
            sockets: TaskTracker::new(),
            time: config.time,
            folder: site.folder(),
        };
        Ok(Self { listener, address, site, app, background })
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
        let AppState { services, sockets, .. } = self.app;
        sockets.close();
        let closing = async {
            services.stop().await;
            sockets.wait().await;
        };
        if timeout(listen::DRAIN_TIMEOUT, closing).await.is_err() {
            tracing::warn!(sockets = sockets.len(), "stopping with sockets open");
        }
        drop(self.background);
        services.games.store().close().await;
        tracing::info!("stopped");
    }
}
