//! What to run, and the call that starts it.

use harness_platform_api::{Client, ErrorKind, Found, Git, Parse};
use provider_core::{Block, Document, Error, Failure, Result, Yaml};
use serde::Deserialize;

use crate::common::InProject;
use crate::to;

#[derive(Block)]
pub struct Launch {
    #[tf(flatten)]
    pub place: InProject,
    /// The pipeline to run.
    #[tf(replace, unread, unsent, refers_to = to::PIPELINE)]
    pub pipeline_id: String,
    /// Values for the pipeline's runtime inputs: the YAML under the root key `pipeline` that its
    /// run form shows. They override those of `input_set_ids`.
    #[tf(replace, unread, at = "lastYamlToMerge", mentions = to::in_yaml)]
    inputs: Option<Yaml>,
    /// The input sets to run with. A later one overrides an earlier one.
    #[tf(replace, unread, at = "inputSetReferences")]
    #[tf(refers_to = to::INPUT_SET)]
    input_set_ids: Vec<String>,
    /// The branch to take the pipeline and its input sets from, if they are stored in Git.
    #[tf(replace, unread, unsent)]
    branch: Option<String>,
    /// The module of Harness that the run is started from and shown in, such as `ci`.
    #[tf(suppress_diff, unread, unsent, default = "cd")]
    pub module: String,
    /// Shown on the run's page.
    #[tf(suppress_diff, unread, unsent)]
    notes: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Started {
    plan_execution: PlanExecution,
}

#[derive(Deserialize)]
struct PlanExecution {
    uuid: String,
}

impl Launch {
    /// Gives the new run's id. Every call starts another run.
    pub async fn start(&self, api: &Client, body: Document) -> Result<String> {
        let git = Git {
            branch: self.branch.clone(),
            ..Git::default()
        };
        let api = api.in_git(&git);
        let (pipeline, notes) = (&self.pipeline_id, self.notes.as_deref());
        let started = if self.input_set_ids.is_empty() {
            let inputs = self.inputs.as_deref().unwrap_or_default();
            (api.start_execution()
                .identifier(pipeline)
                .module_type(&self.module)
                .notes_for_pipeline_execution(notes)
                .body(inputs))
            .await?
        } else {
            self.require_input_sets(&api).await?;
            (api.start_execution_with_input_sets()
                .identifier(pipeline)
                .module_type(&self.module)
                .notes_for_pipeline_execution(notes)
                .body(&body))
            .await?
        };
        let started: Started = started.parse().map_err(|_| {
            let error =
                harness_transport::Error::new(ErrorKind::BadReply, "Harness's reply names no run");
            Error::from(error).of_kind(Failure::Uncertain)
        })?;
        Ok(started.plan_execution.uuid)
    }

    /// Harness would pass over one that does not exist, and run without its values.
    async fn require_input_sets(&self, api: &Client) -> Result<()> {
        for identifier in &self.input_set_ids {
            let get = api.get_input_set().identifier(identifier);
            if get.pipeline(&self.pipeline_id).await.found()?.is_none() {
                let message = format!("The pipeline has no input set {identifier:?}.");
                return Err(Error::new(message).at("input_set_ids"));
            }
        }
        Ok(())
    }
}
