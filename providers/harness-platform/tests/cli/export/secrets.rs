//! An export holds no credential, and plans without any.

use std::fs;

use harness_testkit::{Action, Result, Workspace, tools};

use super::PLATFORM;

const ACCOUNT: &str = r#"
resource "harness_secret_text" "token" {
  identifier                = "token"
  name                      = "Token"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = "hidden-text"
}

resource "harness_secret_file" "key" {
  identifier                = "key"
  name                      = "Key"
  secret_manager_identifier = "harnessSecretManager"
  value                     = "hidden-file"
}

resource "harness_usergroup" "oncall" {
  identifier = "oncall"
  name       = "On call"

  notification_configs {
    type              = "SLACK"
    slack_webhook_url = "https://hooks.example.com/hidden-group"
  }
}

resource "harness_central_notification_channel" "alerts" {
  identifier                = "alerts"
  name                      = "Alerts"
  notification_channel_type = "SLACK"

  channel {
    slack_webhook_urls = ["https://hooks.example.com/hidden-channel"]
  }
}
"#;

#[test]
fn a_secret_keeps_its_value_until_one_is_given_and_a_create_needs_one() -> Result<()> {
    let source = Workspace::new(PLATFORM)?;
    source.config(ACCOUNT)?.apply()?;
    let types = ["--types", "secret_*,usergroup,central_notification_channel"];
    let exported = source.export(PLATFORM, &types)?.succeeded()?;
    assert!(!exported.code().contains("hidden"), "{}", exported.code());
    assert!(!exported.run.stdout.contains("hidden"));
    assert!(
        exported
            .run
            .stdout
            .contains("\n  secret_file_account_key\n")
    );

    let workspace = exported.adopted(&source, &tools::OPENTOFU)?;
    let holds = |text: &str| {
        let mut objects = workspace.emulator().objects().into_values();
        objects.any(|object| object.to_string().contains(text))
    };
    for name in exported.files.keys() {
        let renamed = ["Token", "Key", "On call", "Alerts"]
            .iter()
            .fold(exported.text(name), |text, old| {
                text.replace(&format!("\"{old}\""), &format!("\"{old} 2\""))
            });
        workspace.write(name, renamed)?;
    }
    assert_eq!(workspace.apply()?.changes.len(), 4);
    for secret in ["text", "file", "group", "channel"] {
        assert!(holds(&format!("hidden-{secret}")), "{secret}");
    }
    workspace.assert_settles()?;

    workspace.write(
        "terraform.tfvars",
        r#"secret_file_account_key = "new-file""#,
    )?;
    let changes = Vec::from_iter(workspace.apply()?.changes);
    let expected = ("harness_secret_file.account_key".into(), Action::Update);
    assert_eq!(changes, [expected]);
    assert!(holds("new-file") && holds("hidden-text"));
    // Once it has been given, leaving it out is a mistake.
    workspace.write("terraform.tfvars", "")?;
    assert!(
        workspace
            .plan_fails()?
            .mention("One of `file_path`, `value`")
    );

    let fresh = exported.workspace()?;
    fs::remove_file(fresh.path().join("imports.tf"))?;
    let said = fresh.plan_fails()?;
    assert!(said.mention("One of `file_path`, `value` or `value_wo` must be set"));
    assert!(said.mention("One of `value` or `value_wo` must be set"));
    assert!(said.mention("One of `slack_webhook_url` or"), "{said}");
    Ok(())
}
