use terraform_provider_harness::HarnessFirstGen;

fn main() -> std::process::ExitCode {
    provider_command::main::<HarnessFirstGen>(harness_connection::ROUTES_TO_NEXT_GEN)
}
