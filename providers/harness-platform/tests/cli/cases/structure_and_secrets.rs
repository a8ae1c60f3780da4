use std::fs;

use harness_testkit::{Action, Example, Provider, Result, Workspace, paths};
use serde_json::json;

const FILE: &str = "harness_secret_file.example";

#[test]
fn editing_a_secret_file_plans_one_update() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let example = Example::load(Provider::Platform, "harness_secret_file")?;
    let config = fs::read_to_string(example.folder.join("resource.tf"))?;
    let said = workspace.config(config)?.apply_fails()?;
    assert!(said.mention("Cannot read \"./licence.txt\""), "{said}");

    workspace.write("licence.txt", [0xff, 0xfe, 0, 1])?;
    workspace.apply()?;
    workspace.write("licence.txt", "renewed-licence")?;
    assert_eq!(workspace.apply()?.action(FILE), Action::Update);
    let remote = &workspace.emulator().objects()["secret/default/shop/licence_file"];
    assert!(remote.to_string().contains("renewed-licence"), "{remote}");
    workspace.assert_settles()
}

#[test]
fn force_delete_needs_no_request_and_deletes_a_secret_that_is_in_use() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = |force| {
        format!(
            r#"resource "harness_secret_text" "example" {{
              identifier                = "doomed"
              name                      = "Doomed"
              secret_manager_identifier = "harnessSecretManager"
              value_type                = "Inline"
              value                     = "correct-horse"
              force_delete              = {force}
            }}"#
        )
    };
    workspace.config(config(false))?.apply()?;
    let emulator = workspace.emulator();
    let user = json!({"secret": {"type": "SSHKey", "identifier": "hosts", "name": "Hosts", "spec": {
        "auth": {"type": "SSH", "spec": {"credentialType": "Password", "spec": {"password": "account.doomed"}}},
    }}});
    assert_eq!(
        emulator.call("POST", "/ng/api/v2/secrets", Some(user)).0,
        200
    );
    let allow = json!([{
        "identifier": "enable_force_delete", "value": "true",
        "allowOverrides": true, "updateType": "UPDATE",
    }]);
    emulator.call("PUT", "/ng/api/settings", Some(allow));

    emulator.take_exchanges();
    workspace.config(config(true))?.apply()?;
    assert!(workspace.writes().is_empty());
    workspace.destroy()?;
    assert!(!emulator.objects().contains_key("secret/doomed"));
    Ok(())
}

#[test]
fn organizations_and_projects_are_found_by_name_and_in_lists() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let list = "examples/harness-platform/data-sources/harness_project_list/data-source.tf";
    let lookups = r#"
        data "harness_organization" "by_name" { name = "Retail" }
        data "harness_organization" "by_id" { identifier = "retail" }
        data "harness_project" "by_name" {
          org_id = "default"
          name   = "Shop"
        }
        output "found" {
          value = [data.harness_organization.by_name.id, data.harness_organization.by_id.name, data.harness_project.by_name.id]
        }"#;
    let list = fs::read_to_string(paths::root().join(list))?;
    workspace.config(list + lookups)?.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("found")?,
        ["retail", "Retail", "shop"]
    );
    assert!(
        workspace
            .output::<Vec<String>>("projects")?
            .contains(&"shop".into())
    );
    Ok(())
}
