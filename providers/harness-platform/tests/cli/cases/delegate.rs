use harness_testkit::{Example, Fault, Provider, Result, Workspace};

fn register(workspace: &Workspace, name: &str) {
    (workspace.emulator()).platform(|platform| platform.register_delegate(None, name, &[]));
}

fn waiting(timeout: &str) -> String {
    format!(
        r#"data "harness_delegate_list" "eu" {{
          delegate_name       = "eu-cluster"
          wait_for_connection = true
          timeout             = "{timeout}"
        }}
        output "connected" {{ value = data.harness_delegate_list.eu.delegates[*].connected }}"#
    )
}

#[test]
fn a_wait_lasts_until_the_delegate_has_registered_and_connected() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    register(&workspace, "us-cluster");
    let mut apply = workspace.config(waiting("1m"))?.spawn_apply()?;
    apply.wait_until(|| !emulator.exchanges().is_empty())?;

    let starting = Fault::rewrite(|reply| {
        for delegate in reply["resource"].as_array_mut().unwrap() {
            delegate["connected"] = false.into();
        }
    });
    emulator.inject(starting.times(2));
    register(&workspace, "eu-cluster");
    let run = apply.finish()?;
    assert!(run.succeeded, "{run}");
    assert_eq!(workspace.output::<Vec<bool>>("connected")?, [true]);
    Ok(())
}

#[test]
fn a_wait_for_a_delegate_ends_at_its_timeout() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let errors = workspace.config(waiting("250ms"))?.plan_fails()?;
    assert!(
        errors.mention("Timed out waiting for a delegate"),
        "{errors}"
    );
    assert!(workspace.emulator().exchanges().len() <= 3);
    Ok(())
}

#[test]
fn a_manifest_is_in_no_log_and_only_the_resource_outlasts_the_install() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.log("TRACE")?;
    let example = |path| Example::read(Provider::Platform, path);
    let kept = example("resources/harness_delegate_manifest/resource.tf")?;
    let fresh = example("data-sources/harness_delegate_manifest/data-source.tf")?;
    let run = workspace.config(format!("{kept}{fresh}"))?.apply()?;
    let compose: String = workspace.output("compose_file")?;
    assert!(compose.contains("DELEGATE_TAGS=linux"), "{compose}");
    let token = compose.split("DELEGATE_TOKEN=").nth(1).unwrap().trim();
    assert!(run.log.contains("download-delegates") && !run.log.contains(token));
    let manifest: String = workspace.output("manifest")?;
    assert!(manifest.contains("kind: Deployment"), "{manifest}");

    register(&workspace, "eu-cluster");
    register(&workspace, "build-host");
    let errors = workspace.plan_fails()?;
    assert!(errors.mention("keeps one that was made before"), "{errors}");
    workspace.config(kept)?.apply()?;
    assert_eq!(workspace.output::<String>("manifest")?, manifest);
    Ok(())
}

#[test]
fn arguments_that_harness_would_ignore_in_a_manifest_are_refused() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let errors = workspace
        .config(
            r#"
        resource "harness_delegate_manifest" "docker" {
          name    = "build-host"
          runtime = "docker"
          size    = "LARGE"
        }
        resource "harness_delegate_manifest" "cluster" {
          name      = "eu-cluster"
          namespace = "shop"
        }"#,
        )?
        .plan_fails()?;
    assert!(
        errors.mention("apply only to") && errors.mention("go together"),
        "{errors}"
    );
    Ok(())
}
