//! The process that a CLI has started: it announces itself on stdout, and ends when told to.

use std::convert::Infallible;
use std::sync::Arc;

use futures_util::StreamExt;

use super::listener::{Listener, succeeded};
use super::server::{catch_signals, clean_up, serve};
use super::tls;
use crate::Result;
use crate::engine::Engine;

/// One thread is enough for work that waits on a rate limit, and it starts soonest.
#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(engine: Engine) -> Result<Infallible> {
    // Ctrl-C reaches the whole process group, and so does the SIGTERM with which a CI runner cancels
    // a job. Dying of either would lose what is being created, so we wait for `StopProvider`.
    let _ignored = catch_signals()?;
    let (engine, orphaned) = (Arc::new(engine), orphaned());

    let listener = Listener::open()?;
    // The CLI sends no certificate when `TF_DISABLE_PLUGIN_TLS` is set.
    let (connections, certificate) = match std::env::var("PLUGIN_CLIENT_CERT") {
        Ok(client_certificate) => {
            let (acceptor, certificate) = tls::acceptor(&client_certificate)?;
            let handshakes = (listener.connections).map(move |socket| acceptor.accept(socket));
            // They run side by side, so that a client that connects and stalls blocks no other.
            (succeeded(handshakes.buffer_unordered(64)), certificate)
        }
        Err(_) => (listener.connections, String::new()),
    };
    let (network, address) = (listener.network, listener.address);
    println!("1|6|{network}|{address}|grpc|{certificate}");

    let status = tokio::select! {
        () = serve(Arc::clone(&engine), connections) => 0,
        () = orphaned => 1,
    };
    drop(listener.folder);
    clean_up(&engine).await;
    // A return would wait for any look-up of a host's name that is still running.
    std::process::exit(status)
}

/// A CLI that is killed never says `Shutdown`.
#[cfg(unix)]
fn orphaned() -> impl Future<Output = ()> {
    let parent = std::os::unix::process::parent_id();
    async move {
        while std::os::unix::process::parent_id() == parent {
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        }
    }
}

#[cfg(not(unix))]
fn orphaned() -> impl Future<Output = ()> {
    std::future::pending()
}
