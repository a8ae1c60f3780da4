use harness_testkit::{Fault, Provider, Result, Run, Workspace};

use super::{BOTH, key_of, looking_up};

#[test]
fn a_debug_log_has_each_request_and_its_response_but_no_key() -> Result<()> {
    for provider in BOTH {
        let mut workspace = looking_up(provider, "")?;
        let log = workspace.log("DEBUG")?.outline(&[])?.log;
        let facts = [
            "tf_operation=\"look up\"",
            "tf_type=harness_",
            "200",
            "content-type",
        ];
        for fact in facts
            .into_iter()
            .chain([workspace.emulator().endpoint(), "[redacted]"])
        {
            assert!(log.contains(fact), "{fact} is not in {log}");
        }
        let entries = log.matches("tf_operation=").count();
        assert_eq!(entries, 2 * workspace.emulator().exchanges().len());
        assert!(!log.contains(&key_of(&workspace, provider).1));
    }
    Ok(())
}

#[test]
fn below_debug_the_provider_is_silent() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, "")?;
    let run = workspace.log("INFO")?.outline(&[])?;
    assert!(!run.log.contains("tf_operation") && run.stderr.is_empty());
    Ok(())
}

#[test]
fn a_secret_that_the_server_echoes_is_in_no_error_and_no_log() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.log("TRACE")?.config(
        r#"resource "harness_secret_text" "leaky" {
          identifier                = "leaky"
          name                      = "Leaky"
          secret_manager_identifier = "harnessSecretManager"
          value_type                = "Inline"
          value                     = "canary-123"
        }"#,
    )?;
    let echo = Fault::refusal(400, "Invalid request: canary-123 is too weak");
    workspace.emulator().inject(echo);
    let run = workspace.spawn_apply()?.finish()?;
    assert!(
        run.diagnostics.mention("[redacted] is too weak"),
        "{}",
        run.diagnostics
    );
    assert!(run.log.contains("is too weak") && !run.log.contains("canary-123"));
    assert!(!run.stdout.contains("canary-123"));
    Ok(())
}

/// The apply of a secret whose create is refused with `message`.
fn refused(workspace: &mut Workspace, kind: &str, arguments: &str, message: &str) -> Result<Run> {
    workspace.log("DEBUG")?.config(format!(
        r#"resource "harness_secret_{kind}" "leaky" {{
          org_id                    = "default"
          identifier                = "leaky"
          name                      = "Leaky"
          secret_manager_identifier = "harnessSecretManager"
          {arguments}
        }}"#
    ))?;
    let refusal = Fault::refusal(400, message).method("POST");
    workspace.emulator().inject(refusal);
    workspace.spawn_apply()?.finish()
}

fn inline(value: &str) -> String {
    format!("value_type = \"Inline\"\nvalue = {value:?}")
}

#[test]
fn an_echo_hides_a_files_content_and_a_value_however_it_is_escaped() -> Result<()> {
    let file = r#"file_path = "key.bin""#;
    let cases: [(&str, &str, &[u8], &str); 5] = [
        (
            "file",
            file,
            b"pin=canary\r\nid=7\r\n",
            "pin=canary\r\nid=7",
        ),
        (
            "file",
            file,
            b"pin=canary\nid=7\n",
            r"pin\u003dcanary\nid\u003D7",
        ),
        ("file", file, b"\xffcanary\xfe", "\u{fffd}canary\u{fffd}"),
        (
            "text",
            &inline("<canary&é/🔑>"),
            b"",
            r"\u003ccanary\u0026\u00e9\/\ud83d\udd11\u003e",
        ),
        ("text", &inline("<canary>"), b"", r"\\u003ccanary\\u003e"),
    ];
    for (kind, arguments, content, echo) in cases {
        let mut workspace = Workspace::new(Provider::Platform)?;
        workspace.write("key.bin", content)?;
        let message = format!("Cannot store [{echo}] here");
        let run = refused(&mut workspace, kind, arguments, &message)?;
        assert!(
            run.diagnostics.mention("Cannot store [[redacted]] here"),
            "{run}"
        );
        assert!(
            run.log.contains("Cannot store") && !run.log.contains("canary"),
            "{echo}"
        );
    }
    Ok(())
}

#[test]
fn a_secret_that_is_a_word_leaves_our_sentences_and_its_address_whole() -> Result<()> {
    for value in ["default", "s", "import", "secrets", "identifier"] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        let message = format!("It already exists, with [{value}]");
        let run = refused(&mut workspace, "text", &inline(value), &message)?;
        let error = run.diagnostics.errors().next().unwrap();
        assert_eq!(
            error.summary,
            r#"Cannot create harness_secret_text "default/leaky""#
        );
        assert!(error.detail.contains("with [[redacted]]"), "{run}");
        assert!(
            error
                .detail
                .contains(r#"import it with the id "default/leaky""#),
            "{run}"
        );
        assert_eq!(error.detail.matches("[redacted]").count(), 1, "{run}");

        for ours in [
            "/ng/api/v2/secrets?",
            "orgIdentifier=default",
            r#""identifier":"leaky""#,
            r#""orgIdentifier":"default""#,
            r#""value":"[redacted]""#,
            "with [[redacted]]",
        ] {
            assert!(run.log.contains(ours), "{ours} is not in {}", run.log);
        }
    }

    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.emulator().inject(Fault::reply(404, ""));
    let run = refused(&mut workspace, "text", &inline("s"), "")?;
    assert!(run.diagnostics.mention("Harness's API"), "{run}");
    Ok(())
}

#[test]
fn a_word_that_is_a_secret_is_hidden_where_we_quote_a_sound_reply() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    (workspace.emulator()).platform(|platform| {
        platform.set_connection_failure("shop_repositories", Some("Wrong password: test"));
    });
    workspace.on_newest_terraform()?.config(
        r#"resource "harness_secret_text" "weak" {
          identifier                = "weak"
          name                      = "Weak"
          secret_manager_identifier = "harnessSecretManager"
          value_type                = "Inline"
          value                     = "test"
          lifecycle {
            action_trigger {
              events  = [after_create]
              actions = [action.harness_connection_test.git]
            }
          }
        }
        action "harness_connection_test" "git" {
          config { connector_id = "shop_repositories" }
        }"#,
    )?;
    let said = workspace.apply_fails()?;
    let quoted = "The test failed: Error Encountered (Wrong password: [redacted])";
    assert!(said.mention(quoted), "{said}");
    Ok(())
}
