use provider_core::Resource;

use super::Provisioner;
use super::parts::{GitFile, Inputs};
use crate::common::{TRIMMED, Trimmed};

/// A CloudFormation template from which a workflow creates a stack.
#[derive(Resource)]
#[tf(name = "harness_provisioner_cloudformation", calls = Provisioner, data_source)]
#[tf(
    is = "type = CLOUD_FORMATION",
    exactly_one_of(template_body, template_url, git)
)]
pub struct CloudFormation {
    #[tf(flatten)]
    provisioner: Provisioner,
    /// The template itself, as JSON or YAML.
    #[tf(when = "sourceType = TEMPLATE_BODY", with = TRIMMED)]
    template_body: Option<Trimmed>,
    /// The template's address in S3.
    #[tf(at = "templateFilePath", when = "sourceType = TEMPLATE_URL")]
    #[tf(with = TRIMMED)]
    template_url: Option<Trimmed>,
    /// Takes the template from Git.
    #[tf(at = "gitFileConfig", when = "sourceType = GIT")]
    git: Option<GitFile>,
    #[tf(flatten)]
    inputs: Inputs,
}
