//! How a trigger chooses the artifact and the chart of each service.

use std::fmt::Display;

use provider_core::{Block, Choice, Document, DocumentExt, Error, Result};

use crate::to;

#[derive(Block)]
#[tf(at_most_one_of(artifact_source_id, workflow_id, pipeline_id))]
#[tf(check(Self::check, needs(r#type, artifact_source_id, workflow_id, pipeline_id)), on_read = Self::as_input)]
pub struct ArtifactSelection {
    /// The service to choose for.
    #[tf(refers_to = to::SERVICE)]
    service_id: String,
    /// Where the build comes from. The three `FROM_` types go with `on_webhook`, `on_new_artifact`
    /// and `on_pipeline_completion`.
    #[tf(at = "artifactSelectionType")]
    r#type: ArtifactFrom,
    /// The artifact source, for `LAST_COLLECTED` and `FROM_PAYLOAD_SOURCE`.
    artifact_source_id: Option<String>,
    /// For `LAST_COLLECTED`, takes only builds whose number or tag matches.
    artifact_filter: Option<String>,
    /// Reads `artifact_filter` as a regular expression.
    #[tf(requires = "artifact_filter")]
    regex: Option<bool>,
    /// The workflow, for `LAST_DEPLOYED_WORKFLOW` in a trigger that runs a workflow.
    #[tf(refers_to = to::WORKFLOW)]
    workflow_id: Option<String>,
    /// The pipeline, for `LAST_DEPLOYED_PIPELINE` in a trigger that runs a pipeline.
    #[tf(refers_to = to::PIPELINE)]
    pipeline_id: Option<String>,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ArtifactFrom {
    FromPayloadSource,
    FromTriggeringArtifact,
    FromTriggeringPipeline,
    LastCollected,
    LastDeployedPipeline,
    LastDeployedWorkflow,
}

impl ArtifactSelection {
    fn check(&self) -> Result<()> {
        use ArtifactFrom::*;
        let kind = &self.r#type;
        let has_source = matches!(kind, FromPayloadSource | LastCollected);
        let of_workflow = *kind == LastDeployedWorkflow;
        let of_pipeline = *kind == LastDeployedPipeline;
        set_only_if(
            has_source,
            kind,
            "artifact_source_id",
            &self.artifact_source_id,
        )?;
        set_only_if(of_workflow, kind, "workflow_id", &self.workflow_id)?;
        set_only_if(of_pipeline, kind, "pipeline_id", &self.pipeline_id)?;
        match kind {
            LastCollected => Ok(()),
            _ => unset(kind, "artifact_filter", &self.artifact_filter),
        }
    }

    fn as_input(selection: &mut Document) -> Result<()> {
        let kind = match selection.text_at("__typename") {
            Some("FromTriggeringArtifactSource") => ArtifactFrom::FromTriggeringArtifact,
            Some("FromTriggeringPipeline") => ArtifactFrom::FromTriggeringPipeline,
            Some("FromWebhookPayload") => ArtifactFrom::FromPayloadSource,
            Some("LastCollected") => ArtifactFrom::LastCollected,
            Some("LastDeployedFromPipeline") => ArtifactFrom::LastDeployedPipeline,
            Some("LastDeployedFromWorkflow") => ArtifactFrom::LastDeployedWorkflow,
            _ => return Ok(()),
        };
        selection.put("artifactSelectionType", kind.to_string());
        Ok(())
    }
}

#[derive(Block)]
#[tf(
    at_most_one_of(app_manifest_id, workflow_id, pipeline_id),
    check(Self::check, needs(r#type, app_manifest_id, workflow_id, pipeline_id))
)]
pub struct ManifestSelection {
    /// The service to choose for.
    #[tf(refers_to = to::SERVICE)]
    service_id: String,
    /// Where the version comes from. `FROM_APP_MANIFEST` goes with `on_new_manifest`,
    /// `PIPELINE_SOURCE` with `on_pipeline_completion`, and `WEBHOOK_VARIABLE` with an `on_webhook`
    /// that names no event.
    #[tf(at = "manifestSelectionType")]
    r#type: ManifestFrom,
    /// The service's manifest, for `LAST_COLLECTED` and `WEBHOOK_VARIABLE`.
    #[tf(kept)]
    app_manifest_id: Option<String>,
    /// For `LAST_COLLECTED`, takes only versions that match this regular expression.
    version_regex: Option<String>,
    /// The workflow, for `LAST_DEPLOYED` in a trigger that runs a workflow.
    #[tf(refers_to = to::WORKFLOW)]
    workflow_id: Option<String>,
    /// The pipeline, for `LAST_DEPLOYED` in a trigger that runs a pipeline.
    #[tf(refers_to = to::PIPELINE)]
    pipeline_id: Option<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ManifestFrom {
    FromAppManifest,
    LastCollected,
    LastDeployed,
    PipelineSource,
    WebhookVariable,
}

impl ManifestSelection {
    fn check(&self) -> Result<()> {
        use ManifestFrom::*;
        let kind = &self.r#type;
        let has_manifest = matches!(kind, LastCollected | WebhookVariable);
        set_only_if(has_manifest, kind, "app_manifest_id", &self.app_manifest_id)?;
        let deployer = self.workflow_id.clone().or(self.pipeline_id.clone());
        let is_deployed = matches!(kind, LastDeployed);
        set_only_if(is_deployed, kind, "workflow_id` or `pipeline_id", &deployer)?;
        match kind {
            LastCollected => Ok(()),
            _ => unset(kind, "version_regex", &self.version_regex),
        }
    }
}

fn set_only_if(needed: bool, kind: &dyn Display, name: &str, value: &Option<String>) -> Result<()> {
    match (needed, value) {
        (true, Some(_)) => Ok(()),
        (true, None) => Err(Error::new(format!("The type `{kind}` needs `{name}`."))),
        (false, _) => unset(kind, name, value),
    }
}

/// Harness drops an argument that the type has no use for, so the plan would never be empty.
fn unset(kind: &dyn Display, name: &str, value: &Option<String>) -> Result<()> {
    match value {
        Some(_) => Err(Error::new(format!("The type `{kind}` takes no `{name}`."))),
        None => Ok(()),
    }
}
