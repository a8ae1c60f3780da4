//! Services, environments and what goes with them.

mod definitions;
mod file_store;
mod git;
mod look_ups;

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

fn workspace() -> Result<Workspace> {
    Workspace::seeded(Provider::Platform)
}

/// The object that the server holds under `key`, or null.
fn held(workspace: &Workspace, key: &str) -> Value {
    let mut objects = workspace.emulator().objects();
    objects.remove(key).unwrap_or_default()
}

/// Makes an object without Terraform.
fn post(workspace: &Workspace, path: &str, body: Value) {
    let (status, reply) = workspace.emulator().call("POST", path, Some(body));
    assert_eq!(status, 200, "{reply}");
}
