//! What happens to the server or the state without our provider.

use harness_testkit::{Result, Workspace};
use serde_json::Value;

/// The object that the server holds under `key`, or null.
pub fn on_server(workspace: &Workspace, key: &str) -> Value {
    let mut objects = workspace.emulator().objects();
    objects.remove(key).unwrap_or_default()
}

/// Calls the API as somebody else would.
pub fn call(workspace: &Workspace, method: &str, path: &str, body: Value) {
    let (status, reply) = workspace.emulator().call(method, path, Some(body));
    assert!(matches!(status, 200 | 201), "{path}: {reply}");
}

/// Leaves the state as the Go provider would have, with none of our private data.
pub fn inherit(workspace: &Workspace) -> Result<()> {
    let mut state = workspace.state()?;
    state.forget_our_data();
    workspace.set_state(&state)
}
