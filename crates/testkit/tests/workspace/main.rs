//! The testkit against the CLI's built-in `terraform_data`, so that no provider can mislead it.

use harness_testkit::{Action, Result, Workspace};

fn config(input: &str, generation: u32) -> String {
    format!(
        r#"
        resource "terraform_data" "a" {{
          for_each         = toset(["x"])
          input            = "{input}"
          triggers_replace = {generation}
        }}
        output "input" {{ value = terraform_data.a["x"].input }}
        "#
    )
}

#[test]
fn plans_and_state_are_read_by_address() -> Result<()> {
    let address = r#"terraform_data.a["x"]"#;
    let workspace = Workspace::with_plugins([])?;
    let run = workspace.config(config("one", 1))?.apply()?;
    assert_eq!(run.action(address), Action::Create);
    assert_eq!(workspace.output::<String>("input")?, "one");
    let state = workspace.state()?;
    assert_eq!(state.resource(address)?.string("input.value")?, "one");
    workspace.set_state(&state)?;
    workspace.assert_settles()?;

    let plan = workspace.config(config("two", 2))?.plan()?;
    assert_eq!(plan.actions(), [(address, Action::Replace)]);
    let change = plan.resource(address)?;
    assert_eq!(change.changed(), ["input", "triggers_replace"]);
    assert_eq!(change.unknown(), ["id", "output"]);
    assert_eq!(change.replaced_by(), ["triggers_replace"]);
    let unsettled = workspace.assert_settles().unwrap_err().to_string();
    assert!(
        unsettled.contains(r#"input: "one" -> "two""#),
        "{unsettled}"
    );
    Ok(())
}

#[test]
fn an_error_is_given_with_the_line_that_it_points_at() -> Result<()> {
    let workspace = Workspace::with_plugins([])?;
    workspace.config("resource \"terraform_data\" \"a\" {\n  colour = 1\n}")?;
    assert_eq!(
        workspace.plan_fails()?.to_string(),
        "Error: Unsupported argument\n  at colour = 1\n  \
         An argument named \"colour\" is not expected here.\n\n"
    );
    assert!(workspace.config("")?.plan_fails().is_err());
    Ok(())
}

#[test]
fn a_warning_fails_the_run_unless_it_is_expected() -> Result<()> {
    let mut workspace = Workspace::with_plugins([])?;
    workspace.write("terraform.tfvars", "stray = 1")?;
    assert!(workspace.config("")?.apply().is_err());
    workspace.expect_warning("undeclared variable").apply()?;
    Ok(())
}

#[cfg(unix)]
#[test]
fn an_interrupt_stops_an_apply() -> Result<()> {
    let workspace = Workspace::with_plugins([])?;
    workspace.config(
        r#"resource "terraform_data" "a" {
          provisioner "local-exec" { command = "touch started && exec sleep 60" }
        }"#,
    )?;
    let mut apply = workspace.spawn_apply()?;
    apply.wait_until(|| workspace.path().join("started").exists())?;
    apply.interrupt()?;
    assert!(!apply.finish()?.succeeded);
    assert!(
        workspace
            .state()?
            .resource("terraform_data.a")?
            .is_tainted()
    );
    Ok(())
}
