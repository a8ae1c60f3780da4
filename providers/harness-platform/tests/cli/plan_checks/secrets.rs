//! What is written where a secret's name belongs may be the secret itself.

use harness_testkit::Result;

use super::{IN_SHOP, connector, pipeline, workspace};

/// A message names `place`, and none of `pieces` is in one, in a request's address or in the log.
fn assert_hidden(config: &str, pieces: &[&str], place: &str) -> Result<()> {
    let mut workspace = workspace()?;
    workspace.log("DEBUG")?.expect_warning("").config(config)?;
    let run = workspace.try_run(&["plan", "-json"])?;
    let said = run.diagnostics.iter();
    let said = String::from_iter(said.map(|it| format!("{} {}\n", it.summary, it.detail)));
    assert!(said.contains(place), "{place}: {said}");
    let sent = workspace.emulator().take_exchanges().into_iter();
    let sent = String::from_iter(sent.map(|it| format!("{} {:?}\n", it.path, it.query)));
    for text in [said, sent, run.log] {
        let text = text.to_lowercase();
        for piece in pieces {
            assert!(!text.contains(&piece.to_lowercase()), "{piece}: {text}");
        }
    }
    Ok(())
}

#[test]
fn a_secret_pasted_as_a_reference_is_not_shown_or_sent() -> Result<()> {
    for (scope, text, pieces) in [
        (IN_SHOP, "hunter2Pass", &["hunter2"][..]),
        ("", "hunter2Pass", &["hunter2"]),
        (IN_SHOP, "SGX.abcDEF123456", &["SGX", "abcDEF"]),
        (IN_SHOP, "eyJhb.eyJzd.SflKx", &["eyJhb", "eyJzd", "SflKx"]),
    ] {
        assert_hidden(&connector("pager", scope, text), pieces, "`api_token_ref`")?;
    }
    let stage = "    - stage:
        identifier: a
        variables: [{name: token, type: Secret, value: ghp_A1b2C3}]
        description: <+secrets.getValue(\"hunter2Pass\")>";
    assert_hidden(&pipeline(stage), &["A1b2C3", "hunter2"], "Line 9 of `yaml`")
}

#[test]
fn a_given_secret_is_in_no_message_of_another_check() -> Result<()> {
    let config = format!(
        r#"resource "harness_secret_text" "given" {{
          identifier                = "given"
          name                      = "Given"
          secret_manager_identifier = "harnessSecretManager"
          value_type                = "Inline"
          value                     = "givenSecret8"
        }}
        resource "harness_role_assignments" "example" {{
          {IN_SHOP}
          role_identifier           = harness_secret_text.given.value
          resource_group_identifier = "_all_project_level_resources"
          principal {{
            type       = "USER_GROUP"
            identifier = "developers"
          }}
        }}
        resource "harness_usergroup" "example" {{
          identifier  = "on_call"
          name        = "On call"
          user_emails = [harness_secret_text.given.value]
        }}"#
    );
    assert_hidden(&config, &["givenSecret8"], "Unknown role")
}
