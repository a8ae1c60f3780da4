//! The process that a person has started, as under a debugger, and that runs of the CLI attach to.

use std::pin::pin;
use std::sync::Arc;

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::listener::{Connection, Listener};
use super::server::{catch_signals, clean_up, serve};
use crate::Result;
use crate::engine::Engine;

const VARIABLE: &str = "TF_REATTACH_PROVIDERS";

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(source: &str, new_engine: fn() -> Engine) -> Result<()> {
    let mut interrupted = pin!(catch_signals()?);
    let mut listener = Listener::open()?;
    println!("{}", instructions(source, &listener));

    let ending = CancellationToken::new();
    let mut sessions = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(connection) = listener.connections.next() => {
                sessions.push(session(new_engine(), connection, &ending));
            }
            Some(()) = sessions.next() => {}
            () = &mut interrupted => break,
        }
    }
    drop(listener);
    ending.cancel();
    while sessions.next().await.is_some() {}
    Ok(())
}

/// The CLI connects wherever it would have started a process. So an engine for each connection
/// keeps runs and aliases apart, and tells a first plan from a second as a process does.
async fn session(engine: Engine, connection: Connection, ending: &CancellationToken) {
    let engine = Arc::new(engine);
    let serving = serve(Arc::clone(&engine), stream::iter([connection]).boxed());
    ending.run_until_cancelled(serving).await;
    clean_up(&engine).await;
}

fn instructions(source: &str, listener: &Listener) -> String {
    let value = json!({source: {
        "Protocol": "grpc",
        "ProtocolVersion": 6,
        "Pid": std::process::id(),
        // Tells the CLI to leave the process running.
        "Test": true,
        "Addr": {"Network": listener.network, "String": listener.address},
    }});
    let lines = if cfg!(windows) {
        format!(
            "\tCommand Prompt:\tset \"{VARIABLE}={value}\"\n\
             \tPowerShell:\t$env:{VARIABLE}='{value}'"
        )
    } else {
        let quoted = value.to_string().replace('\'', r"'\''");
        format!("\t{VARIABLE}='{quoted}'")
    };
    format!("The provider runs until Ctrl-C. To use it, give the CLI this variable:\n\n{lines}\n")
}
