use harness_platform_api::{Address, Api, Found, Operations, Parse, operations};
use provider_core::{Creation, Document, Resource, Result};
use serde::Deserialize;

use crate::common::{InProject, Scoped};
use crate::rest::Rest;
use crate::to;

/// The pipeline that a project's workspaces run for an operation, unless one names its own. It
/// takes the place of any that is set already.
#[derive(Resource)]
#[tf(name = "harness_iacm_default_pipeline", data_source)]
pub struct DefaultPipeline {
    #[tf(flatten)]
    place: InProject,
    /// The tool whose workspaces it serves, such as `opentofu` or `terraform`.
    #[tf(key, at = "provisioner")]
    provisioner_type: String,
    /// What it is run for: `plan`, `apply`, `destroy` or `drift`.
    #[tf(key)]
    operation: String,
    /// The identifier of the pipeline.
    #[tf(refers_to = to::PIPELINE)]
    pipeline: String,
}

/// What an item of the list is the default for.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Key {
    provisioner: String,
    operation: String,
    /// Absent if it is for the whole project.
    workspace: Option<String>,
}

impl Rest for DefaultPipeline {
    const OPERATIONS: Operations = Operations {
        create: Some(&operations::SET_DEFAULT_PIPELINE),
        update: Some(&operations::SET_DEFAULT_PIPELINE),
        ..operations::DEFAULT_PIPELINE
    };
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{provisioner_type}-{operation}"];
    const ID: &str = "{provisioner_type}-{operation}";
    const CREATION: Creation = Creation::TakesOver;

    fn address(&self) -> Address {
        let address = self.place.address().provisioner(&self.provisioner_type);
        address.operation(&self.operation)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let is_same =
            |key: Key| key.provisioner == self.provisioner_type && key.operation == self.operation;
        let mut defaults = self.list(api, None).await?.into_iter();
        Ok(defaults.find(|item| item.parse().is_ok_and(is_same)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let mut defaults = api.list(None).await.found()?.unwrap_or_default();
        defaults.retain(|item| item.parse().is_ok_and(|key: Key| key.workspace.is_none()));
        Ok(defaults)
    }
}
