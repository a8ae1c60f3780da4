//! The application that the cases about deployments work in.

use harness_testkit::{Provider, Result, Workspace, world};
use serde_json::Value;

/// Looks up the application and its environment.
pub const STAGING: &str = r#"
    data "harness_application" "warehouse" {
      name = "warehouse"
    }

    data "harness_environment" "staging" {
      app_id = data.harness_application.warehouse.id
      name   = "staging"
    }"#;

pub fn workspace() -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    world::warehouse(workspace.emulator())?;
    Ok(workspace)
}

/// The id of an object such as `workflow/warehouse/deploy`. It displays in quotes.
pub fn id(workspace: &Workspace, key: &str) -> Value {
    workspace.emulator().objects()[&format!("first-gen/{key}")]["id"].clone()
}

/// The arguments with which a run or a trigger names the workflow `smoke-test`.
pub fn smoke_test(workspace: &Workspace) -> String {
    let app = id(workspace, "application/warehouse");
    let workflow = id(workspace, "workflow/warehouse/smoke-test");
    format!("app_id = {app}\nworkflow_id = {workflow}")
}
