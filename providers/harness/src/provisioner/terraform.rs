use provider_core::{Block, Resource};

use super::Provisioner;
use super::parts::{GitModule, SavedPlans};
use crate::to;

/// A Terraform module that a workflow applies to build infrastructure.
///
/// The API drops a Terraform provisioner's variables, backend settings and environment variables,
/// so this type has none, and an update clears any that were added in the Harness UI. Set them on
/// the workflow step.
#[derive(Resource)]
#[tf(name = "harness_provisioner_terraform", calls = Provisioner, data_source)]
#[tf(is = "type = TERRAFORM", exactly_one_of(git, s3))]
pub struct Terraform {
    #[tf(flatten)]
    provisioner: Provisioner,
    /// Takes the module from Git.
    #[tf(inline, unless = "sourceType = S3")]
    git: Option<GitModule>,
    /// Takes the module from an S3 bucket.
    #[tf(inline, when = "sourceType = S3", otherwise = "sourceType = GIT")]
    s3: Option<S3Module>,
    #[tf(flatten)]
    plans: SavedPlans,
}

#[derive(Block)]
struct S3Module {
    /// The AWS cloud provider that reads the bucket.
    #[tf(at = "awsSourceConfigName", refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The module's folder, as `s3://<bucket>/<path>`.
    #[tf(at = "s3URI")]
    uri: String,
}
