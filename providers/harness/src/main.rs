use terraform_provider_harness::HarnessFirstGen;

fn main() -> std::process::ExitCode {
    provider_command::main::<HarnessFirstGen>()
}
