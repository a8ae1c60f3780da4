//! A `harness_user` for somebody who is a user already.

use harness_testkit::world::accept_invitations;
use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

const EMAIL: &str = "dana@example.com";
const USER: &str = "harness_user.example";

fn is_a_user(workspace: &Workspace) -> bool {
    let (_, reply) = (workspace.emulator()).call("POST", "/ng/api/user/batch", Some(json!({})));
    let users = reply["data"]["content"].as_array().unwrap();
    users.iter().any(|user| user["email"] == EMAIL)
}

#[test]
fn taking_over_a_member_is_announced_and_replacing_them_leaves_them_there() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let invitation = Some(json!({"emails": [EMAIL], "roleBindings": []}));
    workspace
        .emulator()
        .call("POST", "/ng/api/user/users", invitation);
    accept_invitations(workspace.emulator(), "")?;
    workspace.expect_warning("Took over").config(format!(
        r#"resource "harness_user" "example" {{
          email       = "{EMAIL}"
          user_groups = []
          lifecycle {{ create_before_destroy = true }}
        }}"#
    ))?;

    let said = workspace.apply()?.diagnostics;
    let state = workspace.state()?;
    let id = state.resource(USER)?.string("identifier")?;
    assert!(said.mention("Took over") && said.mention(id), "{said}");

    workspace.apply_with(&["-replace", USER])?;
    assert!(is_a_user(&workspace));
    workspace.assert_settles()?;

    workspace.destroy()?;
    assert!(!is_a_user(&workspace));
    Ok(())
}
