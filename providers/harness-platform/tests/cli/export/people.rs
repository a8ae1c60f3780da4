//! Users and their groups.

use harness_testkit::{Action, Result, Workspace, tools};

use super::PLATFORM;

const GROUP: &str = r#"
resource "harness_usergroup" "team" {
  identifier  = "team"
  name        = "Team"
  user_emails = ["oncall@example.com", "ops@example.com"]
}
"#;

#[test]
fn a_membership_is_written_once_and_the_caller_is_left_out() -> Result<()> {
    let source = Workspace::seeded(PLATFORM)?;
    source.config(GROUP)?.apply()?;
    let types = ["--types", "user,usergroup,role_assignments"];
    let exported = source.export(PLATFORM, &types)?.succeeded()?;
    let (code, said) = (exported.code(), &exported.run.stdout);
    for absent in ["admin@", "_account_admin", "user_groups = [harness_"] {
        assert!(!code.contains(absent), "{code}");
    }
    assert!(
        said.contains("\"admin@example.com\", was left out"),
        "{said}"
    );
    let member = "harness_user.account_oncall_example_com.email,";
    assert!(code.contains(member), "{code}");

    let workspace = exported.adopted(&source, &tools::OPENTOFU)?;
    let file = "account-access_control.tf";
    workspace.write(file, exported.text(file).replace(member, ""))?;
    let changes = Vec::from_iter(workspace.apply()?.changes);
    let expected = ("harness_usergroup.account_team".into(), Action::Update);
    assert_eq!(changes, [expected]);
    workspace.assert_settles()?;

    // With no group to say it, the members do.
    let users = source.export(PLATFORM, &["--types", "user"])?.code();
    assert_eq!(users.matches("= [\"team\"]").count(), 2, "{users}");
    Ok(())
}
