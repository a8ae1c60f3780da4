//! What the state and the server hold for an argument that is left out.

use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::{VAULT, change_outside, connector, on_server};

#[test]
fn an_omitted_choice_of_delegate_stays_as_the_server_has_it() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let irsa = r#"irsa { delegate_selectors = ["eks"] }"#;
    workspace.config(connector("aws", irsa))?.apply()?;
    assert_eq!(
        on_server(&workspace, "aws")["spec"]["executeOnDelegate"],
        true
    );

    let oidc = r#"oidc_authentication { iam_role_arn = "arn:aws:iam::123456789012:role/harness" }"#;
    workspace.config(connector("aws", oidc))?.apply()?;
    assert_eq!(
        on_server(&workspace, "aws")["spec"]["executeOnDelegate"],
        true
    );
    Ok(())
}

const FOUNDATION: &str = r#"
    credentials {
      type = "ManualConfig"
      tas_manual_details {
        endpoint_url = "https://api.sys.example.com"
        username     = "shop-bot"
        password_ref = "account.password"
      }
    }"#;

/// The value at `path` in the state, once a refresh has been stored.
fn refreshed(workspace: &Workspace, kind: &str, path: &str) -> Result<Value> {
    workspace.apply_with(&["-refresh-only"])?;
    let address = format!("harness_connector_{kind}.example");
    Ok(workspace.state()?.resource(&address)?.get(path).clone())
}

#[test]
fn a_choice_of_delegate_is_stored_and_enforced_only_where_it_is_written() -> Result<()> {
    let irsa = r#"irsa { delegate_selectors = ["eks"] }"#;
    for (kind, login) in [("aws", irsa), ("tas", FOUNDATION)] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        let choose_outside = |choice: bool| {
            change_outside(&workspace, kind, |remote| {
                remote["spec"]["executeOnDelegate"] = choice.into()
            })
        };
        let choice = || on_server(&workspace, kind)["spec"]["executeOnDelegate"].clone();
        workspace.config(connector(kind, login))?.apply()?;
        assert_eq!(
            refreshed(&workspace, kind, "execute_on_delegate")?,
            Value::Null
        );

        choose_outside(false);
        workspace.assert_settles()?;
        let described = format!("description = \"New\"\n{login}");
        workspace.config(connector(kind, &described))?.apply()?;
        assert_eq!(choice(), false);

        for written in [true, false] {
            let arguments = format!("execute_on_delegate = {written}\n{login}");
            workspace.config(connector(kind, &arguments))?.apply()?;
            assert_eq!(choice(), written);
            choose_outside(!written);
            workspace.apply()?;
            assert_eq!(choice(), written);
        }
    }
    Ok(())
}

const SPLUNK: &str = r#"
    url        = "https://splunk.example.com:8089/"
    account_id = "exampleAccountId000000""#;
const LOGIN: &str = "username = \"shop\"\npassword_ref = \"account.password\"";

#[test]
fn a_login_is_stored_in_the_spelling_that_is_written_and_drift_in_it_shows() -> Result<()> {
    let block = format!("username_password {{\n{LOGIN}\n}}");
    let jdbc = |login: &str| {
        format!("url = \"jdbc:postgresql://db.example.com/shop\"\ncredentials {{\n{login}\n}}")
    };
    let splunk = |login: &str| format!("{SPLUNK}\n{login}");
    for (kind, [flat, in_block], stored_at, held_at) in [
        (
            "jdbc",
            [LOGIN, &block].map(jdbc),
            "credentials.0.username",
            "/spec/auth/spec/username",
        ),
        (
            "splunk",
            [LOGIN, &block].map(splunk),
            "username",
            "/spec/username",
        ),
    ] {
        let mut workspace = Workspace::seeded(Provider::Platform)?;
        if kind == "splunk" {
            workspace.expect_warning("is deprecated");
        }
        for (arguments, stored) in [(&in_block, None), (&flat, Some("shop")), (&in_block, None)] {
            workspace.config(connector(kind, arguments))?.apply()?;
            change_outside(&workspace, kind, |remote| {
                *remote.pointer_mut(held_at).unwrap() = "other".into()
            });
            workspace.apply()?;
            assert_eq!(
                on_server(&workspace, kind).pointer(held_at).unwrap(),
                "shop"
            );
            assert_eq!(refreshed(&workspace, kind, stored_at)?.as_str(), stored);
        }

        let look_up =
            format!(r#"data "harness_connector_{kind}" "found" {{ identifier = "{kind}" }}"#);
        workspace
            .config(connector(kind, &in_block) + &look_up)?
            .apply()?;
        let state = workspace.state()?;
        let found = state.resource(&format!("data.harness_connector_{kind}.found"))?;
        assert_eq!(found.get(stored_at), "shop");
        assert_eq!(
            found.get(&stored_at.replace("username", "password_ref")),
            "account.password"
        );
    }
    Ok(())
}

#[test]
fn a_splunk_connector_that_names_no_method_has_a_password() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let arguments = format!("{SPLUNK}\nusername_password {{\n{LOGIN}\n}}");
    workspace.config(connector("splunk", &arguments))?.apply()?;
    let untyped = Fault::rewrite(|reply| reply["data"]["connector"]["spec"]["type"] = Value::Null);
    (workspace.emulator()).inject(untyped.method("GET").path("/connectors/splunk"));
    workspace.assert_settles()
}

#[test]
fn a_host_that_the_server_lacks_matters_only_off_the_delegate() -> Result<()> {
    let kind = "custom_secret_manager";
    for (on_delegate, action) in [(true, Action::NoOp), (false, Action::Update)] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        let arguments = format!(
            r#"
            template_ref      = "account.read_secret"
            version_label     = "1"
            on_delegate       = {on_delegate}
            target_host       = "vault.example.com"
            ssh_secret_ref    = "account.private_key"
            working_directory = "/tmp"
            template_inputs {{
              dynamic "environment_variable" {{
                for_each = ["store", "key"]
                content {{
                  name  = environment_variable.value
                  type  = "String"
                  value = "shop"
                }}
              }}
            }}"#
        );
        workspace.config(connector(kind, &arguments))?.apply()?;
        change_outside(&workspace, kind, |remote| {
            for name in ["host", "connectorRef", "workingDirectory"] {
                remote["spec"]
                    .as_object_mut()
                    .unwrap()
                    .remove(name)
                    .unwrap();
            }
        });
        let address = "harness_connector_custom_secret_manager.example";
        assert_eq!(workspace.outline(&[])?.action(address), action);
    }
    Ok(())
}

#[test]
fn a_count_of_zero_is_sent_when_it_is_added_and_cleared_when_it_is_dropped() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let without = json!({"fixedBackoff": 100});
    let with = json!({"fixedBackoff": 100, "retryCount": 0});
    for (count, stored) in [("", &without), ("retry_count = 0", &with), ("", &without)] {
        let arguments = format!(
            r#"
            irsa {{ delegate_selectors = ["eks"] }}
            fixed_delay_backoff_strategy {{
              fixed_backoff = 100
              {count}
            }}"#
        );
        workspace.config(connector("aws", &arguments))?.apply()?;
        let spec = &on_server(&workspace, "aws")["spec"];
        assert_eq!(&spec["awsSdkClientBackOffStrategyOverride"]["spec"], stored);
    }
    workspace.assert_settles()
}

#[test]
fn a_vaults_other_name_for_read_only_is_the_same_after_an_apply_and_a_refresh() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    for (argument, is_read_only) in [
        ("read_only = true", true),
        ("", false),
        ("is_read_only = true", true),
    ] {
        workspace
            .config(connector("vault", &format!("{VAULT}\n{argument}")))?
            .apply()?;
        let state = workspace.state()?;
        let applied = state.resource("harness_connector_vault.example")?;
        assert_eq!(applied.get("is_read_only"), is_read_only, "{argument}");
        assert_eq!(
            refreshed(&workspace, "vault", "is_read_only")?,
            is_read_only
        );
    }
    Ok(())
}
