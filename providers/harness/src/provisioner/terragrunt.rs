use provider_core::Resource;

use super::Provisioner;
use super::parts::{GitModule, SavedPlans};

/// A Terragrunt configuration that a workflow applies to build infrastructure.
///
/// Set its variables on the workflow step. An update keeps any that the provisioner was given in
/// Harness.
#[derive(Resource)]
#[tf(name = "harness_provisioner_terragrunt", calls = Provisioner, data_source)]
#[tf(is = "type = TERRAGRUNT")]
pub struct Terragrunt {
    #[tf(flatten)]
    provisioner: Provisioner,
    /// Where the configuration is.
    #[tf(inline)]
    git: GitModule,
    #[tf(flatten)]
    plans: SavedPlans,
}
