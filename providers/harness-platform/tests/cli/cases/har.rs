use harness_testkit::{Fault, Provider, Result, Workspace};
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
    let remote = read();
    assert_eq!(remote["description"], "Releases");
    assert_eq!(remote["cleanupPolicy"], policies);
    assert_eq!(remote["labels"], json!(["shop"]));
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

/// A registry of the account, as `harness_har_registry.<identifier>`.
fn named(workspace: &Workspace, identifier: &str, package: &str, arguments: &str) -> String {
    let account = workspace.emulator().account_id();
    format!(
        r#"
        resource "harness_har_registry" "{identifier}" {{
          identifier   = "{identifier}"
          parent_ref   = "{account}"
          package_type = "{package}"
          {arguments}
        }}"#
    )
}

fn upstream(source: &str, url: &str) -> String {
    format!(
        r#"config {{
          type      = "UPSTREAM"
          auth_type = "Anonymous"
          source    = "{source}"
          url       = "{url}"
        }}"#
    )
}

#[test]
fn a_deleted_registry_must_be_restored_or_purged() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    let config = registry(&workspace, "", r#"auth_type = "Anonymous""#);
    workspace.config(config)?.apply()?;
    let state = workspace.state()?;
    emulator.platform(|platform| platform.set_registry_deleted("hub", true));
    let said = workspace.plan_fails()?;
    assert!(said.mention("Restore it"), "{said}");

    // It still holds its name.
    std::fs::remove_file(workspace.state_path())?;
    let said = workspace.apply_fails()?;
    assert!(said.mention("Restore it"), "{said}");

    emulator.platform(|platform| platform.set_registry_deleted("hub", false));
    workspace.set_state(&state)?;
    workspace.assert_settles()
}

#[test]
fn a_firewall_is_refused_where_it_would_do_nothing() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = |mode: &str| {
        let arguments = format!(
            "auth_type = \"Anonymous\"\nurl = \"https://example.com\"\nfirewall_mode = {mode:?}"
        );
        registry(&workspace, "", &arguments)
    };
    for package in ["DOCKER", "HELM"] {
        workspace.config(config("ENABLED").replace("DOCKER", package))?;
        let said = workspace.plan_fails()?;
        assert!(said.mention("has no firewall"), "{said}");
    }
    // An import reads this value.
    workspace.config(config("ALLOW"))?.apply()?;
    Ok(())
}

#[test]
fn what_harness_would_refuse_or_drop_is_refused_in_the_plan() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let misplaced = "config {\ntype = \"VIRTUAL\"\nsource = \"NpmJs\"\n}";
    for (identifier, arguments, fault) in [
        ("Images", "", "lower-case"),
        ("shop--images", "", "lower-case"),
        ("images", misplaced, "Only an `UPSTREAM` registry takes"),
    ] {
        workspace.config(named(&workspace, identifier, "NPM", arguments))?;
        let said = workspace.plan_fails()?;
        assert!(said.mention(fault), "{said}");
    }
    Ok(())
}

#[test]
fn credentials_need_a_secret_in_harnesss_own_manager() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let (emulator, account) = (workspace.emulator(), workspace.emulator().account_id());
    let config = |secret: &str| {
        let auth = format!(
            r#"auth {{
              auth_type         = "UserPassword"
              user_name         = "shop"
              secret_identifier = "{secret}"
              secret_space_path = "{account}"
            }}"#
        );
        registry(&workspace, "/default/shop", &auth)
    };
    let said = workspace.config(config("mistyped"))?.apply_fails()?;
    assert!(said.mention("\"mistyped\" does not exist"), "{said}");
    assert!(workspace.writes().is_empty());
    workspace.config(config("password"))?.apply()?;

    let in_vault = Fault::rewrite(|reply| {
        reply["data"]["secret"]["spec"]["secretManagerIdentifier"] = "account.vault".into();
    });
    emulator.inject(in_vault.path("/secrets/api_token"));
    let said = workspace.config(config("api_token"))?.apply_fails()?;
    assert!(said.mention("another secret manager"), "{said}");

    // A key that may not see secrets can still name one.
    emulator.clear_faults();
    emulator.inject(Fault::refusal(403, "Missing permission").path("/secrets/api_token"));
    workspace.apply()?;
    workspace.assert_settles()
}

#[test]
fn credentials_that_harness_has_no_use_for_settle() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let auth = r#"auth {
      auth_type             = "AccessKeySecretKey"
      access_key            = "example-access-key"
      access_key_identifier = "username"
      secret_key_identifier = "private_key"
      user_name             = "shop"
    }"#;
    workspace.config(registry(&workspace, "", auth))?.apply()?;
    workspace.assert_settles()
}

#[test]
fn the_address_of_a_well_known_source_settles_though_an_update_drops_it() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = upstream("Dockerhub", "https://hub.example.com");
    for description in ["Old", "New"] {
        let arguments = format!("{config}\ndescription = {description:?}");
        workspace.config(named(&workspace, "hub", "DOCKER", &arguments))?;
        workspace.apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn an_upstream_registrys_url_follows_its_source() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for url in ["https://old.example.com", "https://new.example.com"] {
        workspace.config(named(&workspace, "hub", "NPM", &upstream("Custom", url)))?;
        workspace.apply()?;
        let state = workspace.state()?;
        assert_eq!(state.resource("harness_har_registry.hub")?.get("url"), url);
    }
    Ok(())
}

#[test]
fn a_new_generic_registry_gets_its_upstreams_in_one_apply() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let mirror = upstream("Custom", "https://files.example.com");
    let front = r#"config {
      type             = "VIRTUAL"
      upstream_proxies = [harness_har_registry.mirror.identifier]
    }"#;
    workspace.config(
        named(&workspace, "mirror", "GENERIC", &mirror)
            + &named(&workspace, "files", "GENERIC", front),
    )?;
    workspace.apply()?;
    let remote = &workspace.emulator().objects()["registry/files"];
    assert_eq!(remote["config"]["upstreamProxies"], json!(["mirror"]));
    workspace.assert_settles()
}
