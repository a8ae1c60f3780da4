//! What `export` does when something is in its way.

use std::fs;
use std::time::Duration;

use harness_testkit::{Effect, Fault, Result, Workspace, tools};

use super::PLATFORM;

#[test]
fn it_refuses_before_it_writes() -> Result<()> {
    let mut workspace = Workspace::seeded(PLATFORM)?;
    workspace.write("taken/.hidden", "mine")?;
    let refusal = |workspace: &Workspace, args: &[&str], expected: &str| -> Result<()> {
        let run = workspace.survey(PLATFORM, &[&["export", "--out"], args].concat())?;
        assert!(!run.succeeded && run.stderr.contains(expected), "{run}");
        Ok(())
    };
    refusal(&workspace, &["taken"], "taken is not empty")?;
    assert!(workspace.emulator().exchanges().is_empty());
    refusal(&workspace, &["taken/.hidden"], "cannot use taken/.hidden")?;
    refusal(&workspace, &["new", "--project", "shop"], "--org")?;
    refusal(
        &workspace,
        &["new", "--org", "Retail"],
        "no organization \"Retail\"",
    )?;
    refusal(
        &workspace,
        &["new", "--org", "retail", "--project", "shop"],
        "no project",
    )?;
    refusal(
        &workspace,
        &["new", "--types", "time_sleep"],
        "cannot be listed",
    )?;
    let wrong = format!("{}x", workspace.emulator().platform_api_key());
    workspace.env("HARNESS_PLATFORM_API_KEY", wrong)?;
    refusal(&workspace, &["new"], "401")?;
    workspace.env_remove("HARNESS_PLATFORM_API_KEY")?;
    refusal(&workspace, &["new"], "HARNESS_PLATFORM_API_KEY")?;
    assert!(!workspace.path().join("new").exists());
    assert_eq!(fs::read_dir(workspace.path().join("taken"))?.count(), 1);
    Ok(())
}

#[test]
fn a_type_that_fails_is_named_and_the_rest_is_written() -> Result<()> {
    let workspace = Workspace::seeded(PLATFORM)?;
    let emulator = workspace.emulator();
    let types = [
        "--types",
        "organization,project,secret_text,pipeline,service,feature_flag",
    ];
    emulator.inject(Fault::new(Effect::Html { status: 404 }).path("/cf/"));
    emulator.inject(Fault::status(429).path("/v2/secrets").times(2));
    let whole = workspace.export(PLATFORM, &types)?.succeeded()?;
    let unserved = "Not licensed or not installed: harness_feature_flag.";
    assert!(whole.run.stdout.contains(unserved), "{}", whole.run);
    assert!(whole.code().contains("\"account_github_token\""));

    emulator.inject(Fault::status(403).path("/v2/secrets"));
    emulator.inject(Fault::refusal(400, "No\u{1b}[2J luck").path("/pipelines/release"));
    // A service that every account has is not taken for an unlicensed module.
    emulator.inject(Fault::new(Effect::Html { status: 404 }).path("/servicesV2"));
    let part = workspace.export(PLATFORM, &types)?;
    assert!(!part.run.succeeded);
    for expected in [
        "harness_secret_text: the list is forbidden to this key\n    in the account, in \"default\", ",
        "harness_pipeline: the read failed with status 400\n    \"default/shop/release\": ",
        "harness_service: the list failed with status 404\n",
        "3 types could not be exported in full",
    ] {
        assert!(part.run.to_string().contains(expected), "{}", part.run);
    }
    assert!(!part.run.stdout.contains('\u{1b}'));
    assert!(
        part.code()
            .contains("resource \"harness_project\" \"default_shop\"")
    );
    part.adopted(&workspace, &tools::OPENTOFU).map(drop)
}

#[test]
fn a_list_that_is_not_found_is_a_failure() -> Result<()> {
    let workspace = Workspace::seeded(PLATFORM)?;
    let emulator = workspace.emulator();
    for (name, fault) in [
        ("connector_github", Fault::status(404).path("/connectors")),
        ("secret_text", Fault::status(404).path("/v2/secrets")),
        ("service", Fault::status(404).path("/servicesV2")),
        ("project", Fault::status(404).path("/projects")),
        ("triggers", Fault::status(404).path("/triggers")),
        // Its module answers in the other scopes.
        (
            "policy",
            Fault::new(Effect::Html { status: 404 })
                .path("/policies")
                .skip(1),
        ),
    ] {
        for command in [&["doctor"][..], &["export", "--out", name]] {
            emulator.clear_faults();
            emulator.inject(fault.clone());
            let run = workspace.survey(PLATFORM, &[command, &["--types", name]].concat())?;
            let is_named = run.stdout.contains(&format!("harness_{name}"))
                && run.stdout.contains("the list failed with status 404");
            assert!(!run.succeeded && is_named, "{name}: {run}");
        }
    }

    // No list shows whether the default organization is still there.
    emulator.clear_faults();
    emulator.inject(Fault::status(404).path("/organizations/default"));
    let rest = (workspace.export(PLATFORM, &["--types", "project"])?).succeeded()?;
    assert!(!rest.code().contains("default_shop"), "{}", rest.code());
    Ok(())
}

#[test]
fn one_refusal_is_told_once_and_so_are_skipped_scopes() -> Result<()> {
    let workspace = Workspace::seeded(PLATFORM)?;
    let emulator = workspace.emulator();
    emulator.inject(Fault::status(403).path("/connectors"));
    emulator.inject(Fault::status(403).path("/v2/secrets"));
    let types = ["--types", "connector_*,secret_text"];
    let said = workspace.export(PLATFORM, &types)?.run.stdout;
    assert_eq!(said.matches("HTTP 403").count(), 1, "{said}");
    for part in [
        "harness_connector_aws, ",
        "harness_secret_text: ",
        "in \"default/shop\"",
    ] {
        assert!(said.contains(part), "{said}");
    }
    assert!(!said.contains("skipped"), "{said}");

    for noun in ["organization", "project"] {
        emulator.clear_faults();
        emulator.inject(Fault::status(403).path(format!("/api/{noun}s")));
        let skipped = format!("Each {noun} that could not be listed was skipped, with all");
        let export = workspace.export(PLATFORM, &types)?.run;
        let doctor = workspace.survey(PLATFORM, &["doctor", "--types", "secret_text"])?;
        for run in [export, doctor] {
            assert!(!run.succeeded && run.stdout.contains(&skipped), "{run}");
        }
    }
    Ok(())
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_with_nothing_written() -> Result<()> {
    let workspace = Workspace::seeded(PLATFORM)?;
    let emulator = workspace.emulator();
    emulator.take_exchanges();
    emulator.inject(Fault::new(Effect::Delay(Duration::from_secs(600))).path("/v2/secrets"));
    let mut export = workspace.start_program(PLATFORM, &["export", "--out", "new/module"])?;
    export.wait_until(|| emulator.exchanges().len() > 10)?;
    export.interrupt()?;
    let run = export.finish()?;
    assert!(!run.succeeded);
    assert_eq!(run.stderr, "error: interrupted; nothing was written\n");
    assert!(!workspace.path().join("new").exists());
    Ok(())
}
