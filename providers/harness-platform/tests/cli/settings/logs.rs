use harness_testkit::{Fault, Provider, Result, Workspace};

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
