//! Plugin protocol 6: the handshake, and the translation between the wire and the engine.

mod attached;
mod listener;
mod msgpack;
mod other_kinds;
mod plugin;
mod report;
mod resources;
mod schema;
mod server;
mod service;
mod tls;

use std::process::ExitCode;

use crate::engine::Engine;
use crate::{Provider, Result};

mod wire {
    tonic::include_proto!("tfplugin6");
}

const COOKIE_NAME: &str = "TF_PLUGIN_MAGIC_COOKIE";
const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// Whether Terraform or OpenTofu started this process.
pub fn started_as_plugin() -> bool {
    std::env::var(COOKIE_NAME).is_ok_and(|cookie| cookie == COOKIE)
}

/// Serves the CLI that started this process.
pub fn serve<P: Provider>() -> ExitCode {
    crate::logging::start();
    let Err(error) = plugin::run(engine::<P>());
    // The CLI shows what a plugin prints in place of its handshake.
    println!("The provider cannot start: {error}");
    ExitCode::FAILURE
}

/// Serves, until Ctrl-C, each CLI that is told to find the provider `source` in this process.
pub fn serve_attached<P: Provider>(source: &str) -> Result<()> {
    crate::logging::start();
    attached::run(source, engine::<P>)
}

fn engine<P: Provider>() -> Engine {
    let engine = Engine::new::<P>();
    #[cfg(feature = "test-hooks")]
    let engine = crate::test_hooks::with_only_types(engine);
    engine
}
