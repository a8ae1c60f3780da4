use std::fs;

use harness_testkit::{Action, Provider, Result, Workspace};

const SECRET: &str = "harness_secret_text.example";

fn secret(arguments: &str) -> String {
    format!(
        r#"
        variable "password" {{
          type      = string
          ephemeral = true
          default   = "unused"
        }}
        resource "harness_secret_text" "example" {{
          identifier                = "database"
          name                      = "Database"
          secret_manager_identifier = "harnessSecretManager"
          {arguments}
        }}"#
    )
}

fn by_twin(value_type: &str, version: u32) -> String {
    secret(&format!(
        "value_type = \"{value_type}\"\nvalue_wo = var.password\nvalue_wo_version = {version}"
    ))
}

fn on_server(workspace: &Workspace) -> String {
    let objects = workspace.emulator().objects();
    objects["secret/database"]["spec"]["value"].to_string()
}

/// Harness returns the value of a reference, and not that of an inline secret.
#[test]
fn a_write_only_value_is_in_no_state_no_plan_and_no_log() -> Result<()> {
    for value_type in ["Inline", "Reference"] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        workspace
            .log("TRACE")?
            .env("TF_VAR_password", "canary-123")?;
        let mut seen = workspace.config(by_twin(value_type, 1))?.outline(&[])?.log;
        seen += &super::saved_plan(&workspace)?;
        seen += &workspace.apply()?.log;
        seen += &workspace.apply_with(&["-refresh-only"])?.log;
        seen += &fs::read_to_string(workspace.state_path())?;

        assert_eq!(on_server(&workspace), r#""canary-123""#);
        assert!(seen.contains("value_wo_version") && !seen.contains("canary-123"));
    }
    Ok(())
}

#[test]
fn a_new_version_sends_the_value_again_and_a_new_value_alone_does_not() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let plain = "value_type = \"Inline\"\nvalue = \"first-value\"";
    workspace.config(secret(plain))?.apply()?;
    workspace.env("TF_VAR_password", "second-value")?;
    workspace.config(by_twin("Inline", 1))?.apply()?;
    assert!(!fs::read_to_string(workspace.state_path())?.contains("first-value"));

    workspace.env("TF_VAR_password", "third-value")?;
    workspace.assert_settles()?;
    let run = workspace.config(by_twin("Inline", 2))?.apply()?;
    assert_eq!(run.action(SECRET), Action::Update);
    assert_eq!(on_server(&workspace), r#""third-value""#);
    Ok(())
}

#[test]
fn a_twin_needs_its_version_and_excludes_the_plain_argument() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for (arguments, complaint) in [
        ("", "`value_wo` and `value_wo_version` must be set together"),
        (
            "value = \"plain\"\nvalue_wo_version = 1",
            "`value` and `value_wo` cannot be set together",
        ),
    ] {
        let arguments = format!("value_type = \"Inline\"\nvalue_wo = \"hidden\"\n{arguments}");
        let said = workspace.config(secret(&arguments))?.plan_fails()?;
        assert!(said.mention(complaint), "{said}");
    }
    Ok(())
}
