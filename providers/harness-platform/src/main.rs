mod account_layout;

use std::io;
use std::path::Path;

use harness_migrate::{Migrate, Served};
use provider_command::{Constraints, Namespace};
use provider_core::{Catalog, Provider};
use provider_export::Survey;
use terraform_provider_harness_platform::{DropIn, HarnessPlatform};

#[derive(clap::Subcommand)]
enum Command {
    /// Edit a configuration for the Go provider so that it uses this one, the FirstGen one or both
    Migrate(Migrate),
    #[command(flatten)]
    Survey(Survey<account_layout::Part>),
}

impl provider_command::Commands for Command {
    fn run(self) -> anyhow::Result<()> {
        let mut migrate = match self {
            Self::Migrate(migrate) => migrate,
            Self::Survey(survey) => return survey.run::<HarnessPlatform>(&account_layout::LAYOUT),
        };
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
