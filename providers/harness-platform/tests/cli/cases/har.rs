use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

fn registry(workspace: &Workspace, scope: &str, config: &str) -> String {
    let account = workspace.emulator().account_id();
    format!(
        r#"
        resource "harness_har_registry" "hub" {{
          identifier   = "hub"
          parent_ref   = "{account}{scope}"
          package_type = "DOCKER"
          config {{
            type   = "UPSTREAM"
            source = "Dockerhub"
            {config}
          }}
        }}"#
    )
}

#[test]
fn anonymous_access_settles_however_it_is_written() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.expect_warning("deletes more");
    for (scope, config) in [
        ("", r#"auth_type = "Anonymous""#),
        ("/default", r#"auth { auth_type = "Anonymous" }"#),
    ] {
        workspace
            .config(registry(&workspace, scope, config))?
            .apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn credentials_that_lack_a_part_are_refused_in_the_plan() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = registry(&workspace, "", r#"auth { auth_type = "UserPassword" }"#);
    let refusal = workspace.config(config)?.plan_fails()?;
    assert!(
        refusal.mention("`UserPassword` needs `user_name`"),
        "{refusal}"
    );
    Ok(())
}

#[test]
fn cleanup_policies_and_labels_set_in_harness_survive_an_update() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let (emulator, account) = (workspace.emulator(), workspace.emulator().account_id());
    let config = |description: &str| {
        format!(
            r#"resource "harness_har_registry" "images" {{
              identifier   = "images"
              parent_ref   = "{account}"
              package_type = "DOCKER"
              description  = "{description}"
            }}"#
        )
    };
    workspace.config(config("Builds"))?.apply()?;
    let path = format!("/har/api/v1/registry/{account}/images/+");
    let read = || emulator.call("GET", &path, None).1["data"].take();
    let policies = json!([{"name": "Nightlies", "expireDays": 14, "versionPrefix": ["nightly-"]}]);
    let mut theirs = read();
    theirs["cleanupPolicy"] = policies.clone();
    theirs["labels"] = json!(["shop"]);
    assert_eq!(emulator.call("PUT", &path, Some(theirs)).0, 200);
    workspace.assert_settles()?;

    workspace.config(config("Releases"))?.apply()?;
    let held = read();
    assert_eq!(held["description"], "Releases");
    assert_eq!(held["cleanupPolicy"], policies);
    assert_eq!(held["labels"], json!(["shop"]));
    Ok(())
}

#[test]
fn credentials_set_in_harness_do_not_outlast_a_written_auth_type() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = registry(&workspace, "", r#"auth_type = "Anonymous""#);
    workspace.config(config)?.apply()?;
    let emulator = workspace.emulator();
    let path = format!("/har/api/v1/registry/{}/hub/+", emulator.account_id());
    let mut theirs = emulator.call("GET", &path, None).1["data"].take();
    theirs["config"]["authType"] = "UserPassword".into();
    theirs["config"]["auth"] = json!({"userName": "ada", "secretIdentifier": "hub"});
    assert_eq!(emulator.call("PUT", &path, Some(theirs)).0, 200);

    workspace.apply()?;
    assert_eq!(
        emulator.objects()["registry/hub"]["config"]["authType"],
        "Anonymous"
    );
    Ok(())
}
