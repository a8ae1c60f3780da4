use std::io;

use harness_migrate::{Migrate, Served};
use provider_core::{Catalog, Provider};
use terraform_provider_harness_platform::{DropIn, HarnessPlatform};

#[derive(clap::Subcommand)]
enum Command {
    /// Edit a configuration for the Go provider so that it uses this one, the FirstGen one or both
    Migrate(Migrate),
}

impl provider_command::Commands for Command {
    fn run(self) -> anyhow::Result<()> {
        let Self::Migrate(migrate) = self;
        let catalog = Catalog::of::<HarnessPlatform>();
        let served = Served {
            version: HarnessPlatform::VERSION,
            resources: catalog.resources.into_keys().collect(),
            data_sources: catalog.data_sources.into_keys().collect(),
        };
        migrate.run(&served, &mut io::stdout().lock())
    }
}

fn main() -> std::process::ExitCode {
    provider_command::main_with::<HarnessPlatform, DropIn, Command>()
}
