use terraform_provider_harness::HarnessFirstGen;

fn main() -> std::process::ExitCode {
    provider_core::serve::<HarnessFirstGen>()
}
