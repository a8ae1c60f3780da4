use std::io;
use std::path::Path;

use harness_migrate::{Migrate, Served};
use provider_command::{Constraints, Namespace};
use provider_core::{Catalog, Provider};
use terraform_provider_harness_platform::{DropIn, HarnessPlatform};

#[derive(clap::Subcommand)]
enum Command {
    /// Edit a configuration for the Go provider so that it uses this one, the FirstGen one or both
    Migrate(Migrate),
}

impl provider_command::Commands for Command {
    fn run(self) -> anyhow::Result<()> {
        let Self::Migrate(mut migrate) = self;
        migrate.plugin_folder = provider_command::plugin_folder();
        let catalog = Catalog::of::<HarnessPlatform>();
        let served = Served {
            version: HarnessPlatform::VERSION,
            resources: catalog.resources.into_keys().collect(),
            data_sources: catalog.data_sources.into_keys().collect(),
        };
        migrate.run(&served, &mut io::stdout().lock())
    }

    fn constraints(dir: &Path, namespace: &Namespace) -> Constraints {
        harness_migrate::constraints(dir, namespace)
    }
}

fn main() -> std::process::ExitCode {
    provider_command::main_with::<HarnessPlatform, DropIn, Command>()
}
