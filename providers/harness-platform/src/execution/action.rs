use harness_platform_api::Platform;
use provider_core::{Action, Document, Invoke, Result, report};

use super::launch::Launch;
use super::run::Run;
use crate::common::Scoped;

/// Runs a pipeline and waits for its end, through any pause for an approval. The apply fails, with
/// a link to the run, unless it ends as `Success` or `IgnoreFailed` within `timeout`.
///
/// A start that may have reached Harness is never sent again. Actions need Terraform 1.14 or
/// later: on other CLIs, use the resource of the same name.
#[derive(Action)]
#[tf(name = "harness_pipeline_execution")]
pub struct RunPipeline {
    #[tf(flatten)]
    launch: Launch,
}

impl Invoke for RunPipeline {
    type Api = Platform;

    const MAY_HOLD_SECRETS: &[&str] = &["inputs"];

    async fn invoke(&self, api: &Platform, body: Document) -> Result<()> {
        let launch = &self.launch;
        let api = &api.at(&launch.place.scope());
        let id = &launch.start(api, body).await?;
        let run = Run { api, launch, id };
        report(format!("Started {}", run.url()));
        run.await_success("`timeout` sets how long to wait.").await
    }
}
