mod account_layout;

use provider_export::Survey;
use terraform_provider_harness::HarnessFirstGen;

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Survey(Survey<account_layout::Part>),
}

impl provider_command::Commands for Command {
    fn run(self) -> anyhow::Result<()> {
        let Self::Survey(survey) = self;
        survey.run::<HarnessFirstGen>(&account_layout::LAYOUT)
    }
}

fn main() -> std::process::ExitCode {
    provider_command::main::<HarnessFirstGen, Command>(harness_connection::ROUTES_TO_NEXT_GEN)
}
