//! A provider's `main`: it serves the CLI that started it, or takes a command from a person.

mod install;
mod source;

use std::process::ExitCode;

use anyhow::Result;
use clap::{FromArgMatches, Subcommand};
use provider_core::{Declared, Provider};

use crate::install::Installation;
pub use crate::install::{executable_name, host_platform};
pub use crate::source::Namespace;

/// A provider's `main`.
pub fn main<P: Provider>() -> ExitCode {
    main_with::<P, NoCommands>()
}

/// The same, for a provider that has commands of its own.
pub fn main_with<P: Provider, C: Commands>() -> ExitCode {
    if provider_core::started_as_plugin() {
        return provider_core::serve::<P>();
    }
    let program = Program::of::<P>();
    let mut parser = Command::<C>::augment_subcommands(clap::Command::new(program.file_name()))
        .version(program.version)
        .about(P::Settings::block().doc)
        .after_help(program.usage());
    let matches = parser.get_matches_mut();
    if matches.subcommand().is_none() {
        eprint!("{}", parser.render_help());
        return ExitCode::FAILURE;
    }
    let done = match Command::<C>::from_arg_matches(&matches).unwrap_or_else(|e| e.exit()) {
        Command::Install(installation) => installation.install(&program),
        Command::Uninstall(installation) => installation.uninstall(&program),
        Command::Own(command) => command.run(),
    };
    if let Err(error) = done {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// The commands that one provider adds.
pub trait Commands: Subcommand {
    fn run(self) -> Result<()>;
}

#[derive(Subcommand)]
enum Command<C: Commands> {
    /// Copy this program to where `terraform init` and `tofu init` find it
    Install(Installation),
    /// Remove what `install` copied
    Uninstall(Installation),
    #[command(flatten)]
    Own(C),
}

#[derive(Subcommand)]
enum NoCommands {}

impl Commands for NoCommands {
    fn run(self) -> Result<()> {
        match self {}
    }
}

struct Program {
    namespace: &'static str,
    name: &'static str,
    version: &'static str,
}

impl Program {
    fn of<P: Provider>() -> Self {
        let (namespace, name) = P::SOURCE.split_once('/').unwrap_or_default();
        Self {
            namespace,
            name,
            version: P::VERSION,
        }
    }

    fn file_name(&self) -> String {
        format!("terraform-provider-{}", self.name)
    }

    fn usage(&self) -> String {
        format!(
            "This program is a plugin: Terraform or OpenTofu starts it. Run its `install` command, \
             put this in\neach module, and run `terraform init` or `tofu init`:\n\n{}",
            Namespace::public(self.namespace).requirement(self.name, self.version)
        )
    }
}
