//! The everyday types, in one stored state.

use std::fs;

use harness_testkit::{Provider, Result, State, Workspace};
use serde_json::json;

use crate::migration::estate::folder;

const USER: &str = "harness_platform_user.ops";

/// The state has blocks that the configuration lacks, and null for a written `[]`.
#[test]
fn what_the_go_provider_read_from_harness_plans_empty() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = fs::read_to_string(folder("as_read").join("main.tf"))?;
    workspace.config(&config)?.apply()?;
    let access_from_elsewhere = json!({
        "emails": ["ops@example.com"],
        "userGroups": ["developers"],
        "roleBindings": [{"roleIdentifier": "_code_admin"}],
    });
    let users = "/ng/api/user/users?orgIdentifier=default&projectIdentifier=shop";
    let (status, reply) = (workspace.emulator()).call("POST", users, Some(access_from_elsewhere));
    assert_eq!(status, 200, "{reply}");

    let mut stored = State::load(&folder("as_read").with_extension("json"))?;
    stored.relabel(&Provider::Platform.source());
    let user_id = workspace.state()?.resource(USER)?.get("identifier").clone();
    stored.resource_mut(USER)?.attributes["identifier"] = user_id;
    workspace.set_state(&stored)?;
    workspace.emulator().take_exchanges();

    // The Go provider lets the configuration of an imported override leave out its service.
    let service = "service_id = harness_platform_service.basket.id";
    assert!(config.contains(service));
    let run = workspace.config(config.replace(service, ""))?.apply()?;
    assert!(run.changes.is_empty(), "{:?}", run.changes);
    assert!(workspace.writes().is_empty());
    let state = workspace.state()?;
    for (address, instance) in stored.instances() {
        assert_eq!(state.resource(&address)?.get("id"), instance.get("id"));
    }
    Ok(())
}
