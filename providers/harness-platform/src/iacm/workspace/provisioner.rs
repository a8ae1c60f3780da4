use provider_core::{Block, Set};

/// The tool that a workspace runs.
#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Provisioner {
    /// The tool that it runs, such as `opentofu`, `terraform` or `awscdk`.
    #[tf(at = "provisioner")]
    provisioner_type: String,
    /// The version of that tool. The default is the template's, or `latest`.
    #[tf(server_default, follows(associated_template))]
    provisioner_version: Option<String>,
    /// The toolchain for `awscdk`. Harness does not return it, so a change made there is not seen.
    #[tf(at = "provisioner_configuration", merged, unread, between = 0..=1)]
    provisioner_config: Set<Toolchain>,
    /// Runs the tool through Terragrunt.
    terragrunt_provider: Option<bool>,
    /// The version of Terragrunt.
    terragrunt_version: Option<String>,
    /// Has Terragrunt run every module under `repository_path`.
    run_all: Option<bool>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Toolchain {
    /// The language of the application, such as `python` or `typescript`.
    language: String,
    /// The version of its runtime, such as `3.12`.
    language_version: String,
    /// What installs its dependencies, such as `pip` or `npm`.
    package_manager: String,
    /// The version of that package manager.
    package_manager_version: String,
}
