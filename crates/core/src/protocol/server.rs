//! The services of one engine, and what must be done at their end.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio_util::sync::{CancellationToken, DropGuard};
use tonic::transport::Server;
use tonic::{Request, Response, Status};

use super::listener::Connections;
use super::service::Service;
use super::wire::provider_server::ProviderServer;
use crate::engine::Engine;

mod plugin {
    tonic::include_proto!("plugin");
}
use plugin::grpc_controller_server::{GrpcController, GrpcControllerServer};

/// As much as the CLI itself sends or takes.
const LARGEST_MESSAGE: usize = 256 << 20;

/// How long the clean-up may hold up the end of the process.
const CLEAN_UP_LIMIT: Duration = Duration::from_secs(15);

/// Returns when the CLI says `Shutdown`, or when every connection has come and gone.
pub(super) async fn serve(engine: Arc<Engine>, connections: Connections) {
    let ended = CancellationToken::new();
    let controller = Controller {
        ended: ended.clone(),
        _also_when_dropped: ended.clone().drop_guard(),
    };
    let provider = ProviderServer::new(Service(engine)).max_decoding_message_size(LARGEST_MESSAGE);
    let router = Server::builder()
        .add_service(provider)
        .add_service(GrpcControllerServer::new(controller));
    // Each connection is served by a task of its own, which holds the controller.
    let accepting = router.serve_with_incoming(connections.map(Ok::<_, Infallible>));
    if let Some(Err(error)) = ended.run_until_cancelled(accepting).await {
        tracing::error!("Cannot take connections: {error}");
    }
    ended.cancelled().await;
}

pub(super) async fn clean_up(engine: &Engine) {
    // What is still open after the limit is left to expire.
    let _ = tokio::time::timeout(CLEAN_UP_LIMIT, engine.close_abandoned()).await;
}

/// Resolves at Ctrl-C, and at SIGTERM or Ctrl-Break. None ends the process while the result lives.
pub(super) fn catch_signals() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        )
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::windows::{ctrl_break, ctrl_c};
        (ctrl_c()?, ctrl_break()?)
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

struct Controller {
    ended: CancellationToken,
    _also_when_dropped: DropGuard,
}

#[tonic::async_trait]
impl GrpcController for Controller {
    /// The CLI wants no reply, only the end of the process. After a reply it would kill us within
    /// two seconds, which the clean-up may outlast. It says this only to a process that it started.
    async fn shutdown(&self, _: Request<plugin::Empty>) -> Result<Response<plugin::Empty>, Status> {
        self.ended.cancel();
        std::future::pending().await
    }
}
