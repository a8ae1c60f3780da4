//! Some installations cannot give a group together with its members' addresses.

use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::json;

use crate::outside::call;

#[test]
fn a_group_is_read_without_the_newer_route() -> Result<()> {
    let unknown_route = json!({
        "status": "FAILURE", "code": "RESOURCE_NOT_FOUND_EXCEPTION",
        "message": "HTTP 404 Not Found", "correlationId": "5f0c9d52",
    });
    for answer in [
        Fault::reply(400, unknown_route.to_string()),
        Fault::reply(404, "<html><body>404 Not Found</body></html>"),
    ] {
        let workspace = Workspace::new(Provider::Platform)?;
        let emulator = workspace.emulator();
        emulator.inject(answer.method("GET").path("/v2/user-groups/"));
        workspace.config(
            r#"
            data "harness_current_user" "me" {}
            resource "harness_usergroup" "ops" {
              identifier  = "ops"
              name        = "Ops"
              user_emails = [data.harness_current_user.me.email]
            }"#,
        )?;
        workspace.apply()?;
        workspace.assert_settles()?;

        let emptied = json!({"identifier": "ops", "name": "Ops", "users": []});
        call(&workspace, "PUT", "/ng/api/user-groups", emptied);
        let plan = workspace.plan()?;
        assert_eq!(
            plan.resource("harness_usergroup.ops")?.changed(),
            ["user_emails.0"]
        );

        emulator.call("DELETE", "/ng/api/user-groups/ops", None);
        let action = workspace.outline(&[])?.action("harness_usergroup.ops");
        assert_eq!(action, Action::Create);
    }
    Ok(())
}
