mod built_in;
mod credentials;
mod ip_allowlist;
mod look_ups;
mod namesakes;
mod older_installations;
mod roles;
mod taking_over;
mod users;

use harness_testkit::Workspace;
use serde_json::Value;

const SHOP: &str = "orgIdentifier=default&projectIdentifier=shop";

/// The objects that the server holds under keys that start with `prefix`.
fn on_server(workspace: &Workspace, prefix: &str) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    objects
        .filter_map(|(key, object)| key.starts_with(prefix).then_some(object))
        .collect()
}
