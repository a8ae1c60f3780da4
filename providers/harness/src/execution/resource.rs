use std::collections::BTreeMap;

use harness_first_gen_api::{Execution, ExecutionStatus};
use serde_json::json;

use super::service_input::ServiceInput;
use super::variable_inputs;
use crate::common::*;

/// Runs a workflow or a pipeline once, and again whenever its inputs or `rerun_on` change.
///
/// With `wait_for_completion`, a run that does not succeed within `timeouts.create` fails the
/// apply. The resource is then tainted, so the next apply starts another run.
///
/// A run that Harness no longer shows keeps its last known status, and is not started again.
/// Harness cannot delete or undo a run, so a destroy only forgets it. A run cannot be imported,
/// since its inputs cannot all be read back.
#[derive(Resource)]
#[tf(name = "harness_execution", exactly_one_of(workflow_id, pipeline_id))]
pub struct Run {
    /// The id that Harness gave the run.
    #[tf(computed)]
    id: String,
    /// The application that has the workflow or the pipeline.
    #[tf(key, unread, at = "applicationId")]
    app_id: String,
    /// The workflow to run.
    #[tf(replace, unread, at = "entityId", when = "executionType = WORKFLOW")]
    workflow_id: Option<String>,
    /// The pipeline to run.
    #[tf(replace, unread, at = "entityId", when = "executionType = PIPELINE")]
    pipeline_id: Option<String>,
    /// Values for the variables of the workflow or the pipeline. Give an environment, a service or
    /// an infrastructure definition by its id.
    #[tf(replace, unread, at = "variableInputs", with = variable_inputs::LITERAL)]
    variables: BTreeMap<String, String>,
    /// What to deploy for a service. Each service with an artifact source needs one.
    #[tf(replace, unread, at = "serviceInputs")]
    service_input: Set<ServiceInput>,
    /// Deploys to these hosts only.
    #[tf(replace, unread, when = "targetToSpecificHosts = true")]
    specific_hosts: Set<String>,
    /// Skips hosts that already have the artifact.
    #[tf(replace, unread)]
    exclude_hosts_with_same_artifact: Option<bool>,
    /// Gives a pipeline's runtime inputs their defaults, in place of pausing for them.
    #[tf(replace, unread, requires = "pipeline_id")]
    continue_with_default_values: Option<bool>,
    /// Shown on the run's page. Changing it starts no run: it goes with the next one.
    #[tf(action)]
    notes: Option<String>,
    /// Any values at all. A change to one starts another run.
    #[tf(replace, unread, unsent)]
    rerun_on: BTreeMap<String, String>,
    /// Waits until the run has ended, through any pause for an approval, and fails unless it ends
    /// as `SUCCESS`.
    #[tf(local, default = false)]
    wait_for_completion: bool,
    /// Aborts the run if it is still going when the resource is destroyed or replaced.
    #[tf(local, default = false)]
    abort_on_destroy: bool,
    /// Where the run stood at the last refresh, such as `RUNNING`, `SUCCESS` or `FAILED`.
    #[tf(computed)]
    status: String,
    /// The run's page in Harness.
    #[tf(computed)]
    url: String,
    /// Why the run failed, if it did.
    #[tf(computed)]
    failure_details: String,
    /// Names the `variables` that Harness did not know, and ignored.
    #[tf(computed, kept)]
    warning_message: String,
}

impl Lifecycle for Run {
    type Api = FirstGen;
    const IMPORT: &[&str] = &[];
    const CREATION: Creation = Creation::Unrepeatable;

    /// Never `None`, which would plan a second deployment.
    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let found = api.execution(&self.id).await?;
        Ok(Some(found.map_or_else(|| self.last_seen(), document)))
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        let started = api.start_execution(body).await?;
        let mut run = document(started.execution);
        run.put("warningMessage", started.warning_message);
        Ok(run)
    }

    async fn after_create(&self, api: &FirstGen, _: Document) -> Result<()> {
        if !self.wait_for_completion {
            return Ok(());
        }
        let what = format!("the run {} to end", self.id);
        let ended = wait_until(&what, || async {
            let run = api.execution(&self.id).await?;
            Ok(run.filter(|run| run.status.is_some_and(ExecutionStatus::has_ended)))
        });
        let run = ended.await.map_err(|error| {
            error.with_hint(format!(
                "The run goes on in Harness: {}\nThe next apply starts another, unless you \
                 `untaint` the resource. `timeouts.create` sets how long to wait.",
                self.url
            ))
        })?;
        if run.status == Some(ExecutionStatus::Success) {
            return Ok(());
        }
        let run = document(run);
        let status = run.text_at("status").unwrap_or_default();
        let cause = run.text_at("failureDetails").unwrap_or("no cause is given");
        Err(
            Error::new(format!("The run ended as {status}: {cause}")).with_hint(format!(
                "Its page is {}\nThe next apply starts another.",
                self.url
            )),
        )
    }

    /// Every argument that Harness is sent replaces the run.
    async fn update(&self, _: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        if !self.abort_on_destroy || !self.is_going(api).await? {
            return Ok(());
        }
        match api.abort_execution(&self.app_id, &self.id).await {
            // Harness refuses to abort a run that has ended in the meantime.
            Err(error) if self.is_going(api).await? => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl Run {
    async fn is_going(&self, api: &FirstGen) -> Result<bool> {
        let status = api.execution(&self.id).await?.and_then(|run| run.status);
        Ok(status.is_some_and(|status| !status.has_ended()))
    }

    fn last_seen(&self) -> Document {
        let fields = [
            ("id", &self.id),
            ("status", &self.status),
            ("url", &self.url),
            ("failureDetails", &self.failure_details),
        ];
        (fields.into_iter())
            .map(|(key, value)| (key.to_owned(), value.as_str().into()))
            .collect()
    }
}

fn document(run: Execution) -> Document {
    let mut document = Document::new();
    document.put("id", run.id);
    document.put("status", json!(run.status));
    document.put("url", run.execution_url);
    document.put("failureDetails", run.failure_details);
    document
}
