//! A secret stays where it was put, and as it was put.

use std::fs;

use harness_testkit::{Action, Result, Workspace};
use sha2::{Digest, Sha256};

use super::{edit_group, group, on_server, resource, workspace};

const FILE: &str = "harness_secret_file.example";
const OWN: &str =
    "identifier = \"key\"\nname = \"Key\"\nsecret_manager_identifier = \"harnessSecretManager\"";

fn text(more: &str) -> String {
    resource(
        "secret_text",
        &format!("{OWN}\nvalue_type = \"Inline\"\n{more}"),
    )
}

fn file(more: &str) -> String {
    resource(
        "secret_file",
        &format!("{OWN}\nfile_path = \"key.pem\"\n{more}"),
    )
}

fn holds(workspace: &Workspace, value: &str) -> bool {
    on_server(workspace, "secret/key")
        .to_string()
        .contains(value)
}

#[test]
fn an_update_of_something_else_sends_no_value() -> Result<()> {
    let by_twin = |value| format!("value_wo = \"{value}\"\nvalue_wo_version = 1");
    let ignored = |value| format!("value = \"{value}\"\nlifecycle {{ ignore_changes = [value] }}");
    for returned in [by_twin, ignored] {
        let workspace = workspace()?;
        workspace.config(text(&returned("first-value")))?.apply()?;
        workspace
            .config(text(
                &(returned("second-value") + "\ndescription = \"New\""),
            ))?
            .apply()?;
        let update = workspace.writes().pop().unwrap();
        assert!(update.body.contains("New") && !update.body.contains("-value"));
        assert!(holds(&workspace, "first-value"));
    }
    Ok(())
}

#[test]
fn the_version_zero_is_sent_after_an_import() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(text("value = \"first-value\""))?.apply()?;
    fs::remove_file(workspace.state_path())?;
    workspace.config(text("value_wo = \"second-value\"\nvalue_wo_version = 0"))?;
    workspace.import("harness_secret_text.example", "key")?;
    workspace.apply()?;
    assert!(holds(&workspace, "second-value"));
    workspace.assert_settles()
}

#[test]
fn a_write_only_value_stays_out_of_the_state_when_its_element_moves_or_returns() -> Result<()> {
    let workspace = workspace()?;
    let channels = "notification_configs {\n type = \"EMAIL\"\n group_email = \"ops@example.com\"\n}\n\
        notification_configs {\n type = \"SLACK\"\n slack_webhook_url_wo = \"https://hooks.example.com/canary\"\n\
        slack_webhook_url_wo_version = 1\n}";
    workspace.config(group(channels))?.apply()?;
    let both = on_server(&workspace, "user_group/ops")["notificationConfigs"].clone();
    for kept in [&[1][..], &[1, 0], &[0], &[0, 1]] {
        edit_group(&workspace, |group| {
            group["notificationConfigs"] = kept.iter().map(|at| both[at].clone()).collect();
        });
        workspace.apply_with(&["-refresh-only"])?;
        assert!(
            !fs::read_to_string(workspace.state_path())?.contains("canary"),
            "{kept:?}"
        );
    }
    Ok(())
}

#[test]
fn a_file_that_the_same_run_writes_is_uploaded_by_that_run() -> Result<()> {
    let workspace = workspace()?;
    let written = |content: &str, more: &str| {
        let writer = format!(
            "resource \"terraform_data\" \"writer\" {{\n triggers_replace = \"{content}\"\n\
             provisioner \"local-exec\" {{ command = \"echo {content} > key.pem\" }}\n}}\n"
        );
        writer + &file(&format!("depends_on = [terraform_data.writer]\n{more}"))
    };
    workspace.config(written("first-key", ""))?.apply()?;
    workspace
        .config(written("second-key", "description = \"New\""))?
        .apply()?;
    assert!(holds(&workspace, "second-key"));

    // A fresh checkout.
    fs::remove_file(workspace.path().join("key.pem"))?;
    workspace
        .config(written("third-key", "description = \"New\""))?
        .apply()?;
    assert!(holds(&workspace, "third-key"));
    workspace.assert_settles()
}

#[test]
fn a_file_that_stays_missing_is_not_passed_over_in_silence() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.write("key.pem", "first-key")?;
    workspace.config(file(""))?.apply()?;
    fs::remove_file(workspace.path().join("key.pem"))?;
    let run = workspace.expect_warning("was not uploaded").apply()?;
    assert!(run.diagnostics.mention("key.pem") && holds(&workspace, "first-key"));
    Ok(())
}

#[test]
fn an_edit_of_the_file_can_be_ignored() -> Result<()> {
    for ignored in ["all", "[file_sha256]"] {
        let workspace = workspace()?;
        workspace.write("key.pem", "first-key")?;
        let config = file(&format!("lifecycle {{ ignore_changes = {ignored} }}"));
        workspace.config(&config)?.apply()?;
        workspace.write("key.pem", "second-key")?;
        workspace.assert_settles()?;
        workspace
            .config(config.replace("\"Key\"", "\"Signing key\""))?
            .apply()?;
        assert!(holds(&workspace, "first-key"));
    }
    Ok(())
}

#[test]
fn the_digest_is_salted_and_the_first_releases_still_matches() -> Result<()> {
    let workspace = workspace()?;
    workspace.write("key.pem", "4711")?;
    let twin = file("")
        .replace("example", "twin")
        .replace("\"key\"", "\"twin\"");
    workspace.config(file("") + &twin)?.apply()?;
    let mut state = workspace.state()?;
    let plain = hex::encode(Sha256::digest("4711"));
    let [one, other] = [FILE, "harness_secret_file.twin"]
        .map(|it| state.resource(it).unwrap().get("file_sha256").clone());
    assert!(one != other && one != plain);

    state.resource_mut(FILE)?.attributes["file_sha256"] = plain.into();
    workspace.set_state(&state)?;
    workspace.assert_settles()?;
    workspace.write("key.pem", "4712")?;
    assert_eq!(workspace.apply()?.action(FILE), Action::Update);
    assert!(holds(&workspace, "4712"));
    Ok(())
}
