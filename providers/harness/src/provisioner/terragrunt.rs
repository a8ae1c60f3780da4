use super::Provisioner;
use super::parts::{GitModule, SavedPlans};
use crate::common::*;

/// A Terragrunt configuration that a workflow applies to build infrastructure.
///
/// The API drops a Terragrunt provisioner's variables, backend settings and environment variables,
/// so this type has none, and an update clears any that were added in the Harness UI. Set them on
/// the workflow step.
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
