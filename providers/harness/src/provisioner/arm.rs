use provider_core::{Choice, Resource};

use super::Provisioner;
use super::parts::{GitFile, Inputs};
use crate::common::Trimmed;

/// An Azure Resource Manager template, or a blueprint, that a workflow deploys.
#[derive(Resource)]
#[tf(name = "harness_provisioner_arm", calls = Provisioner, data_source)]
#[tf(is = "type = ARM", exactly_one_of(template_body, git))]
pub struct Arm {
    #[tf(flatten)]
    provisioner: Provisioner,
    /// Whether the source is a template or a blueprint. A blueprint needs `git`, and the scope
    /// `SUBSCRIPTION` or `MANAGEMENT_GROUP`.
    #[tf(default = "ARM")]
    resource_type: ResourceType,
    /// The level in Azure at which it is deployed.
    #[tf(default = "RESOURCE_GROUP")]
    scope_type: Scope,
    /// The template itself, as JSON.
    #[tf(when = "sourceType = TEMPLATE_BODY")]
    template_body: Option<Trimmed>,
    /// Takes the template, or the blueprint's folder, from Git.
    #[tf(at = "gitFileConfig", when = "sourceType = GIT")]
    git: Option<GitFile>,
    #[tf(flatten)]
    inputs: Inputs,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ResourceType {
    Arm,
    Blueprint,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Scope {
    ResourceGroup,
    Subscription,
    ManagementGroup,
    Tenant,
}
