use harness_platform_api::{Address, Api, Operations, Scope, operations};
use provider_core::{Creation, Document, DocumentExt, Listing, Resource, Result, Unordered};

use super::MODULES;
use super::facts::{Facts, HowTested, TestingMetadata};
use crate::rest::Rest;
use crate::to;

/// Runs pipelines on the pull requests of a module in the registry. Destroying it turns them off.
#[derive(Resource)]
#[tf(
    name = "harness_infra_module_testing",
    rename_all = "snake_case",
    data_source(
        org,
        project,
        pipelines,
        provider_connector,
        provisioner_type,
        provisioner_version,
        release_pipeline,
        testing_enabled,
        updated,
        versions
    )
)]
pub struct Testing {
    /// The `id` of the module.
    #[tf(key, unsent, at = "id", refers_to = to::MODULE)]
    module_id: String,
    /// The organization of the pipelines.
    #[tf(read_at = "testing_metadata.org", refers_to = to::ORGANIZATION)]
    org: String,
    /// The project of the pipelines.
    #[tf(read_at = "testing_metadata.project", refers_to = to::PROJECT)]
    project: String,
    /// The pipelines that each pull request starts.
    #[tf(required, at = "pipeline_id", read_at = "testing_metadata.pipelines")]
    #[tf(refers_to = to::PIPELINE)]
    pipelines: Unordered<String>,
    /// The connector to the cloud in which the tests make their infrastructure.
    #[tf(read_at = "testing_metadata.provider_connector")]
    #[tf(refers_to = to::CONNECTOR)]
    provider_connector: String,
    /// The tool that runs the tests: `opentofu` or `terraform`.
    #[tf(read_at = "testing_metadata.provisioner_type")]
    provisioner_type: String,
    /// The version of that tool.
    #[tf(read_at = "testing_metadata.provisioner_version")]
    provisioner_version: String,
    /// The pipeline that releases a version of the module.
    #[tf(read_at = "testing_metadata.release_pipeline")]
    #[tf(refers_to = to::PIPELINE)]
    release_pipeline: Option<String>,
    #[tf(flatten)]
    module: Facts,
    /// Which tags are the module's versions.
    #[tf(computed)]
    git_tag_style: String,
    /// Why Harness could not read the module, if it could not.
    #[tf(computed)]
    module_error: String,
    /// True for as long as this resource exists.
    #[tf(set_by_server, warning = "Harness sets it, so leave it out.")]
    testing_enabled: Option<bool>,
    /// The same values as the arguments, as Harness holds them.
    #[tf(set_by_server)]
    #[tf(follows(
        org,
        project,
        pipelines,
        provider_connector,
        provisioner_type,
        provisioner_version,
        release_pipeline
    ))]
    #[tf(resource_only, warning = "It has no effect, so leave it out.")]
    testing_metadata: Option<TestingMetadata>,
    #[tf(flatten)]
    looked_up: HowTested,
    /// When the module last changed, in Unix time.
    #[tf(set_by_server, volatile, warning = "Harness sets it, so leave it out.")]
    updated: Option<i64>,
    /// The versions of the module.
    #[tf(set_by_server, warning = "Harness sets it, so leave it out.")]
    versions: Vec<String>,
}

fn is_tested(module: &Document) -> bool {
    module.at("testing_enabled") == Some(&true.into())
}

impl Rest for Testing {
    const OPERATIONS: Operations = Operations {
        get: Some(&operations::GET_INFRA_MODULE),
        list: Some(&operations::LIST_INFRA_MODULES),
        ..operations::MODULE_TESTING
    };
    const IMPORT: &[&str] = &["{module_id}"];
    const ID: &str = "{module_id}";
    const CREATION: Creation = Creation::Overwrites;
    const LIST: Option<Listing> = MODULES;

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT).identifier(&self.module_id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.filter(is_tested))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let mut modules = api.list(None).await?;
        modules.retain(is_tested);
        Ok(modules)
    }
}
