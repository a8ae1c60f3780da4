//! Services, environments and what goes with them.

mod definitions;
mod file_store;
mod git;
mod global_freeze;
mod look_ups;

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

use crate::outside::on_server;

fn workspace() -> Result<Workspace> {
    Workspace::seeded(Provider::Platform)
}

/// Makes an object without Terraform.
fn post(workspace: &Workspace, path: &str, body: Value) {
    let (status, reply) = workspace.emulator().call("POST", path, Some(body));
    assert_eq!(status, 200, "{reply}");
}
