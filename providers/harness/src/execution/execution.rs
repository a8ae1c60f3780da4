use std::collections::BTreeMap;

use harness_first_gen_api::{Execution, FirstGen};
use provider_core::{Creation, Document, DocumentExt, Lifecycle, Resource, Result};
use serde_json::json;

use super::launch::Launch;
use super::outcome::await_success;

/// Runs a workflow or a pipeline once, and again whenever its inputs or `rerun_on` change.
/// A change to `notes` starts no run.
///
/// With `wait_for_completion`, a run that does not succeed within `timeouts.create` fails the
/// apply. The resource is then tainted, so the next apply starts another run.
///
/// A run that Harness no longer shows keeps its last known status, and is not started again.
/// Harness cannot delete or undo a run, so a destroy only forgets it. A run cannot be imported,
/// since its inputs cannot all be read back.
#[derive(Resource)]
#[tf(name = "harness_execution")]
pub struct Run {
    /// The id that Harness gave the run.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    launch: Launch,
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
        let advice = "The next apply starts another, unless you `untaint` the resource. \
                      `timeouts.create` sets how long to wait.";
        await_success(api, &self.id, &self.url, advice).await
    }

    /// Every argument that Harness is sent replaces the run.
    async fn update(&self, _: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        if !self.abort_on_destroy || !self.is_going(api).await? {
            return Ok(());
        }
        match api.abort_execution(&self.launch.app_id, &self.id).await {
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
