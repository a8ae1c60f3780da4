//! When a trigger fires.

use provider_core::{Block, Document, DocumentExt, Error, Result};

use super::webhook::Webhook;
use crate::to;

#[derive(Block)]
#[tf(under = "condition", on_read = Self::as_input)]
#[tf(exactly_one_of(
    on_new_artifact,
    on_new_manifest,
    on_pipeline_completion,
    on_schedule,
    on_webhook
))]
pub struct Condition {
    /// Fires when Harness collects a new build from an artifact source.
    #[tf(at = "artifactConditionInput", read_at = "")]
    #[tf(when = "conditionType = ON_NEW_ARTIFACT")]
    on_new_artifact: Option<NewArtifact>,
    /// Fires when Harness collects a new version of a Helm chart.
    #[tf(at = "manifestConditionInput", read_at = "")]
    #[tf(when = "conditionType = ON_NEW_MANIFEST")]
    on_new_manifest: Option<NewManifest>,
    /// Fires when a run of another pipeline succeeds.
    #[tf(at = "pipelineConditionInput", read_at = "")]
    #[tf(when = "conditionType = ON_PIPELINE_COMPLETION")]
    on_pipeline_completion: Option<PipelineCompletion>,
    /// Fires at set times.
    #[tf(at = "scheduleConditionInput", read_at = "")]
    #[tf(when = "conditionType = ON_SCHEDULE")]
    on_schedule: Option<Schedule>,
    /// Fires when its address is called: by a Git host or, if the block names no event, by anyone
    /// who has the address.
    #[tf(at = "webhookConditionInput", read_at = "")]
    #[tf(when = "conditionType = ON_WEBHOOK")]
    on_webhook: Option<Webhook>,
}

impl Condition {
    fn as_input(trigger: &mut Document) -> Result<()> {
        let sent_as = match trigger.text_at("condition.triggerConditionType") {
            Some("SCHEDULED") => "ON_SCHEDULE".to_owned(),
            Some(other) => format!("ON_{other}"),
            None => return Err(Error::new("The reply does not say when the trigger fires.")),
        };
        trigger.put("condition.conditionType", sent_as);
        Ok(())
    }
}

#[derive(Block)]
struct NewArtifact {
    /// The artifact source to watch.
    artifact_source_id: String,
    /// Fires only for builds whose number or tag matches. `*` is a wildcard.
    artifact_filter: Option<String>,
    /// Reads `artifact_filter` as a regular expression.
    regex: Option<bool>,
}

#[derive(Block)]
struct NewManifest {
    /// The service's manifest, which names the chart to watch.
    app_manifest_id: String,
    /// Fires only for chart versions that match this regular expression.
    version_regex: Option<String>,
}

#[derive(Block)]
struct PipelineCompletion {
    /// The pipeline to watch, in the same application.
    #[tf(refers_to = to::PIPELINE)]
    pipeline_id: String,
}

#[derive(Block)]
struct Schedule {
    /// A Quartz expression without the field for seconds, such as `0 2 * * ?`. One of its two
    /// fields for the day must be `?`.
    cron_expression: String,
    /// Skips a turn if there is no new artifact to deploy.
    on_new_artifact_only: Option<bool>,
    /// The schedule in words.
    #[tf(computed, follows(cron_expression))]
    cron_description: Option<String>,
}
