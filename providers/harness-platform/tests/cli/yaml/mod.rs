//! What holds for every type that takes or carries YAML, in both providers.

mod carrying;
mod comparing;
mod notes;
mod omitted;
mod reprints;
mod samples;

use harness_testkit::{Result, Workspace, world};
use serde_json::Value;

/// Both providers, and what their examples refer to.
fn workspace() -> Result<Workspace> {
    let workspace = Workspace::side_by_side()?;
    world::first_gen(workspace.emulator())?;
    world::platform(workspace.emulator())?;
    Ok(workspace)
}

/// Calls the API as somebody else would.
fn call(workspace: &Workspace, method: &str, path: &str, body: Value) {
    let (status, reply) = workspace.emulator().call(method, path, Some(body));
    assert!(matches!(status, 200 | 201), "{path}: {reply}");
}

/// The object that the server holds under `key`, or null.
fn held(workspace: &Workspace, key: &str) -> Value {
    let mut objects = workspace.emulator().objects();
    objects.remove(key).unwrap_or_default()
}

/// Leaves the objects where they are, and the state empty.
fn forget_all(workspace: &Workspace) -> Result<()> {
    let mut state = workspace.state()?;
    state.resources.clear();
    workspace.set_state(&state)
}

/// Leaves in the state only what the Go provider would.
fn inherit(workspace: &Workspace) -> Result<()> {
    let mut state = workspace.state()?;
    state.forget_our_data();
    workspace.set_state(&state)
}
