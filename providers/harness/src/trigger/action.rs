//! What a trigger runs.

use std::collections::BTreeMap;

use provider_core::{Block, Document, DocumentExt, Error, Json, Result, Set};

use super::selection::{ArtifactSelection, ManifestSelection};
use crate::common::comes_or_goes;
use crate::execution::variable_inputs;
use crate::to;

#[derive(Block)]
#[tf(under = "action", on_read = Self::as_input, on_send = Self::put_workflows_first)]
#[tf(exactly_one_of(workflow_id, pipeline_id))]
pub struct Action {
    /// The workflow to run.
    #[tf(
        at = "entityId",
        read_at = "workflowId",
        when = "executionType = WORKFLOW"
    )]
    #[tf(replace_when = comes_or_goes)]
    #[tf(refers_to = to::WORKFLOW)]
    workflow_id: Option<String>,
    /// The pipeline to run.
    #[tf(
        at = "entityId",
        read_at = "pipelineId",
        when = "executionType = PIPELINE"
    )]
    #[tf(replace_when = comes_or_goes)]
    #[tf(refers_to = to::PIPELINE)]
    pipeline_id: Option<String>,
    /// Values for the variables of the workflow or the pipeline. Give an environment, a service or
    /// an infrastructure definition by its id. A value may be a Harness expression, written
    /// `$${ref}`. Harness drops a variable that the workflow or the pipeline lacks.
    #[tf(with = variable_inputs::WITH_EXPRESSIONS)]
    variables: BTreeMap<String, String>,
    /// Which build of a service to deploy. Each service with an artifact source needs one, and
    /// Harness drops them all if there is no such service.
    #[tf(at = "artifactSelections")]
    artifact_selection: Set<ArtifactSelection>,
    /// Which version of a service's Helm chart to deploy.
    #[tf(at = "manifestSelections")]
    manifest_selection: Set<ManifestSelection>,
    /// Gives a pipeline's runtime inputs their defaults, in place of pausing for them.
    #[tf(requires = "pipeline_id")]
    continue_with_default_values: Option<bool>,
    /// Skips hosts that already have the artifact.
    #[tf(read_at = "/excludeHostsWithSameArtifact")]
    exclude_hosts_with_same_artifact: Option<bool>,
}

impl Action {
    /// To check a `LAST_DEPLOYED_WORKFLOW`, Harness looks at the first selection's workflow.
    fn put_workflows_first(&self, body: &mut Document) -> Result<()> {
        if let Some(Json::Array(mut selections)) = body.take("action.artifactSelections") {
            selections.sort_by_key(|selection| selection.get("workflowId").is_none());
            body.put("action.artifactSelections", selections);
        }
        Ok(())
    }

    fn as_input(trigger: &mut Document) -> Result<()> {
        let kind = if trigger.text_at("action.workflowId").is_some() {
            "WORKFLOW"
        } else if trigger.text_at("action.pipelineId").is_some() {
            "PIPELINE"
        } else {
            return Err(Error::new("The reply does not say what the trigger runs."));
        };
        trigger.put("action.executionType", kind);
        Ok(())
    }
}
