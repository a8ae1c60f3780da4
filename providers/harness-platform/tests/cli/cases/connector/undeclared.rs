//! Settings that were made in Harness, and that no argument has.

use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::{VAULT, change_outside, connector, on_server, pagerduty};

fn github(login: &str, more: &str) -> String {
    let arguments = format!(
        r#"
        url             = "https://github.com/example"
        connection_type = "Account"
        credentials {{
          {login}
        }}
        {more}"#
    );
    connector("github", &arguments)
}

#[test]
fn a_proxy_outlasts_an_update_and_a_new_way_of_signing_in() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let token = "http {\nusername = \"shop-bot\"\ntoken_ref = \"account.github_token\"\n}";
    workspace.config(github(token, ""))?.apply()?;
    change_outside(&workspace, "github", |remote| {
        remote["spec"]["proxy"] = true.into();
        remote["spec"]["authentication"]["spec"]["spec"]["tokenHint"] = "classic".into();
    });
    workspace.assert_settles()?;

    workspace
        .config(github(token, "description = \"New\""))?
        .apply()?;
    let updated = on_server(&workspace, "github");
    assert_eq!(updated["description"], "New");
    assert_eq!(updated["spec"]["proxy"], true);

    let ssh = r#"ssh { ssh_key_ref = "account.private_key" }"#;
    workspace.config(github(ssh, ""))?.apply()?;
    let spec = &on_server(&workspace, "github")["spec"];
    assert_eq!(spec["proxy"], true);
    assert_eq!(
        spec["authentication"],
        json!({"type": "Ssh", "spec": {"sshKeyRef": "account.private_key"}})
    );
    Ok(())
}

#[test]
fn a_vaults_cache_stays_off_through_an_update_and_a_new_way_of_signing_in() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let vault = |more: &str| connector("vault", &format!("{VAULT}\n{more}"));
    workspace.config(vault(""))?.apply()?;
    change_outside(&workspace, "vault", |remote| {
        remote["spec"]["enableCache"] = false.into()
    });

    let app_role = "app_role_id = \"shop\"\nsecret_id = \"account.password\"";
    for (more, access) in [("base_path = \"/shop\"", "TOKEN"), (app_role, "APP_ROLE")] {
        workspace.config(vault(more))?.apply()?;
        let spec = &on_server(&workspace, "vault")["spec"];
        assert_eq!(spec["accessType"], access);
        assert_eq!(spec["enableCache"], false);
    }
    Ok(())
}

#[test]
fn what_only_harness_sets_is_not_sent_back() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(pagerduty(""))?.apply()?;
    workspace.emulator().inject(
        Fault::rewrite(|reply| {
            let connector = &mut reply["data"]["connector"];
            connector["parentUniqueId"] = "f00".into();
            connector["spec"]["proxyUrl"] = "tunnel.example.com:8080".into();
            connector["spec"]["ignoreTestConnection"] = true.into();
        })
        .method("GET")
        .path("/connectors/pagerduty"),
    );
    workspace
        .config(pagerduty("description = \"New\""))?
        .apply()?;
    let sent: Value = serde_json::from_str(&workspace.writes().last().unwrap().body)?;
    let sent = &sent["connector"];
    assert_eq!(sent["spec"]["ignoreTestConnection"], true);
    assert_eq!(sent.get("parentUniqueId"), None);
    assert_eq!(sent["spec"].get("proxyUrl"), None);
    Ok(())
}
