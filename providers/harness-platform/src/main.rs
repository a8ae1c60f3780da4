use terraform_provider_harness_platform::HarnessPlatform;

fn main() -> std::process::ExitCode {
    provider_command::main::<HarnessPlatform>()
}
