mod built_in;
mod credentials;
mod ip_allowlist;
mod look_ups;
mod memberships;
mod namesakes;
mod older_installations;
mod roles;
mod rotation;
mod taking_over;
mod users;

use harness_testkit::{Result, Workspace};
use serde_json::Value;

const SHOP: &str = "orgIdentifier=default&projectIdentifier=shop";

/// The objects that the server holds under keys that start with `prefix`.
fn on_server(workspace: &Workspace, prefix: &str) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    objects
        .filter_map(|(key, object)| key.starts_with(prefix).then_some(object))
        .collect()
}

/// Leaves the state as a release that lacked these attributes wrote it.
fn forget_attributes(workspace: &Workspace, address: &str, names: &[&str]) -> Result<()> {
    let mut state = workspace.state()?;
    let attributes = state.resource_mut(address)?.attributes.as_object_mut();
    (attributes.unwrap()).retain(|name, _| !names.contains(&name.as_str()));
    workspace.set_state(&state)
}
