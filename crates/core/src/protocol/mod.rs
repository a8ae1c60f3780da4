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

/// For tests: with this variable set to a list of names, a debug build serves only those types.
pub const ONLY_TYPES: &str = "TF_PROVIDER_ONLY_TYPES";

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
    let mut engine = Engine::new::<P>();
    if cfg!(debug_assertions)
        && let Ok(names) = std::env::var(ONLY_TYPES)
    {
        engine.catalog.keep_only(&Vec::from_iter(names.split(',')));
    }
    engine
}
