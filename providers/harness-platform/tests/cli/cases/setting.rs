use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::json;

const OWN: &str = r#"
    resource "harness_setting" "timeout" {
      org_id     = "default"
      identifier = "stage_timeout"
      value      = "3h"
    }"#;

fn set_in_account(workspace: &Workspace, value: &str, allow_overrides: bool) {
    let change = json!([{
        "identifier": "stage_timeout", "value": value, "allowOverrides": allow_overrides, "updateType": "UPDATE",
    }]);
    (workspace.emulator()).call("PUT", "/ng/api/settings", Some(change));
}

#[test]
fn the_data_source_gives_an_inherited_value_and_its_source() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    set_in_account(&workspace, "3h", true);
    workspace.config(r#"
        data "harness_setting" "all" {
          for_each   = toset(["stage_timeout", "step_timeout"])
          org_id     = "default"
          identifier = each.key
        }
        output "found" {
          value = [for one in data.harness_setting.all : "${one.value} ${one.source} ${one.category}"]
        }"#)?.apply()?;
    let found: Vec<String> = workspace.output("found")?;
    assert_eq!(found, ["3h ACCOUNT PMS", "1h DEFAULT PMS"]);
    Ok(())
}

#[test]
fn an_override_that_a_parent_forbids_is_gone_and_cannot_come_back() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(OWN)?.apply()?;
    set_in_account(&workspace, "3h", false);
    let run = workspace.outline(&[])?;
    assert_eq!(run.action("harness_setting.timeout"), Action::Create);
    workspace.destroy_with(&["-refresh=false"])?;

    let errors = workspace.apply_fails()?;
    assert!(errors.mention("cannot be overridden"), "{errors}");
    Ok(())
}
