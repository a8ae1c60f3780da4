//! The process: it listens on loopback, announces itself on stdout, and ends when told to.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio_stream::StreamExt;
use tonic::transport::server::{Server, TcpIncoming};
use tonic::{Request, Response, Status};

use super::service::Service;
use super::tls;
use super::wire::provider_server::ProviderServer;
use crate::Result;
use crate::engine::Engine;

mod plugin {
    tonic::include_proto!("plugin");
}
use plugin::grpc_controller_server::{GrpcController, GrpcControllerServer};

/// As much as the CLI itself sends or takes.
const LARGEST_MESSAGE: usize = 256 << 20;

/// How long the clean-up may hold up the end of the process.
const CLEAN_UP_LIMIT: Duration = Duration::from_secs(15);

/// One thread is enough for work that waits on a rate limit, and it starts soonest.
#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(engine: Engine) -> Result<()> {
    let _ignored = ignore_signals()?;
    let engine = Arc::new(engine);
    #[cfg(unix)]
    tokio::spawn(exit_when_orphaned(Arc::clone(&engine)));

    let listener = TcpIncoming::bind(([127, 0, 0, 1], 0).into())?.with_nodelay(Some(true));
    let address = listener.local_addr()?;
    let provider = ProviderServer::new(Service(Arc::clone(&engine)))
        .max_decoding_message_size(LARGEST_MESSAGE);
    let router = Server::builder()
        .add_service(provider)
        .add_service(GrpcControllerServer::new(Controller(engine)));

    // The CLI sends no certificate when `TF_DISABLE_PLUGIN_TLS` is set.
    let Ok(client_certificate) = std::env::var("PLUGIN_CLIENT_CERT") else {
        println!("1|6|tcp|{address}|grpc|");
        return Ok(router.serve_with_incoming(listener).await?);
    };
    let (acceptor, certificate) = tls::acceptor(&client_certificate)?;
    println!("1|6|tcp|{address}|grpc|{certificate}");
    // Handshakes run side by side, so that a stranger who connects and stalls holds nobody up.
    let handshakes = (listener.filter_map(io::Result::ok)).map(|socket| acceptor.accept(socket));
    let connections = futures_util::StreamExt::buffer_unordered(handshakes, 64);
    Ok((router.serve_with_incoming(connections.filter(io::Result::is_ok))).await?)
}

/// Ctrl-C reaches the whole process group, and so does the SIGTERM with which a CI runner cancels a
/// job. Dying of either would lose what is being created, so we leave it to the CLI to call
/// `StopProvider`. They are ignored while the result lives.
#[cfg(unix)]
fn ignore_signals() -> io::Result<impl Sized> {
    use tokio::signal::unix::{SignalKind, signal};
    Ok((
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    ))
}

/// The same for Ctrl-C and Ctrl-Break, which reach every process of the console.
#[cfg(windows)]
fn ignore_signals() -> io::Result<impl Sized> {
    use tokio::signal::windows::{ctrl_break, ctrl_c};
    Ok((ctrl_c()?, ctrl_break()?))
}

/// A CLI that is killed never says `Shutdown`.
#[cfg(unix)]
async fn exit_when_orphaned(engine: Arc<Engine>) {
    let parent = std::os::unix::process::parent_id();
    while std::os::unix::process::parent_id() == parent {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    clean_up(&engine).await;
    std::process::exit(1);
}

async fn clean_up(engine: &Engine) {
    // What is still open after the limit is left to expire.
    let _ = tokio::time::timeout(CLEAN_UP_LIMIT, engine.close_abandoned()).await;
}

struct Controller(Arc<Engine>);

#[tonic::async_trait]
impl GrpcController for Controller {
    /// The CLI wants no reply, only the end of the process.
    async fn shutdown(&self, _: Request<plugin::Empty>) -> Result<Response<plugin::Empty>, Status> {
        clean_up(&self.0).await;
        std::process::exit(0)
    }
}
