use provider_core::{Block, Set};

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};

#[derive(Block)]
pub struct Custom {
    /// The version of the deployment template, such as `1` or `latest`.
    deployment_type_template_version: String,
    /// Overrides a variable of the template. Harness drops one that has the template's own value,
    /// and the plan is then never empty.
    #[tf(at = "infraVariables")]
    variable: Set<Override>,
}

#[derive(Block)]
struct Override {
    /// The variable's name in the template.
    name: String,
    /// Its value for this definition.
    value: String,
}

impl Kind for Custom {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Custom, &[DeploymentType::Custom])
    }
}
