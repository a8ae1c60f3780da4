use harness_first_gen_api::FirstGen;
use provider_core::{Action, Document, Invoke, Result, report, scrub};

use super::launch::Launch;
use super::outcome::await_success;

/// Runs a workflow or a pipeline and waits for its end, through any pause for an approval. The
/// apply fails, with a link to the run, unless it ends as `SUCCESS` within `timeout`.
///
/// A start that may have reached Harness is never sent again. Actions need Terraform 1.14 or
/// later: on other CLIs, use the resource of the same name.
#[derive(Action)]
#[tf(name = "harness_execution")]
pub struct Execute {
    #[tf(flatten)]
    launch: Launch,
}

impl Invoke for Execute {
    type Api = FirstGen;

    const MAY_HOLD_SECRETS: &[&str] = &["variables"];

    async fn invoke(&self, api: &FirstGen, body: Document) -> Result<()> {
        let started = api.start_execution(body).await?;
        let run = started.execution;
        let url = run.execution_url.as_deref().unwrap_or(&run.id);
        report(format!("Started {url}"));
        if let Some(warning) = started.warning_message {
            report(scrub(&warning));
        }
        await_success(api, &run.id, url, "`timeout` sets how long to wait.").await
    }
}
