//! Plugin protocol 6: the handshake, and the translation between the wire and the engine.

mod msgpack;
mod report;
mod schema;
mod server;
mod service;
mod tls;

use std::process::ExitCode;

use crate::engine::Engine;
use crate::{Declared, Provider};

mod wire {
    tonic::include_proto!("tfplugin6");
}

const COOKIE_NAME: &str = "TF_PLUGIN_MAGIC_COOKIE";
const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// A provider's `main`. It serves the CLI that started it, or tells a person what it is.
pub fn serve<P: Provider>() -> ExitCode {
    if !std::env::var(COOKIE_NAME).is_ok_and(|cookie| cookie == COOKIE) {
        return greet(P::SOURCE, P::VERSION, P::Settings::block().doc);
    }
    crate::logging::start();
    match server::run(Engine::new::<P>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // The CLI shows what a plugin prints in place of its handshake.
            println!("The provider cannot start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn greet(source: &'static str, version: &'static str, about: &'static str) -> ExitCode {
    let name = source.rsplit('/').next().unwrap_or(source);
    let usage = format!(
        r#"This program is a plugin: Terraform or OpenTofu starts it. To install it, put this in a
configuration and run `terraform init` or `tofu init`:

  terraform {{
    required_providers {{
      harness = {{ source = "{source}", version = "~> {version}" }}
    }}
  }}

To use this very binary instead, name its folder in the CLI's configuration file:

  provider_installation {{
    dev_overrides {{ "{source}" = "FOLDER" }}
    direct {{}}
  }}"#
    );
    let mut command = clap::Command::new(format!("terraform-provider-{name}"))
        .version(version)
        .about(about)
        .after_help(usage);
    command.get_matches_mut();
    eprint!("{}", command.render_help());
    ExitCode::FAILURE
}
