use harness_testkit::{Action, Effect, Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const EXPERIMENT: &str = "harness_chaos_experiment.example";
const IDENTITY: &str = "lose-a-pod-in-qa";
const PLACE: &str = "org_id = \"default\"\nproject_id = \"shop\"";
const INVOKE: [&str; 4] = [
    "apply",
    "-json",
    "-auto-approve",
    "-invoke=action.harness_chaos_experiment_run.example",
];

fn example() -> Result<String> {
    Example::read(
        Provider::Platform,
        "resources/harness_chaos_experiment/resource.tf",
    )
}

/// The example, with more arguments for its experiment.
fn with(more: &str) -> Result<String> {
    let start = "resource \"harness_chaos_experiment\" \"example\" {";
    Ok(example()?.replace(start, &format!("{start}\n{more}")))
}

fn applied(config: String) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

fn stored(workspace: &Workspace, kind: &str) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    let objects = objects.filter(|(key, _)| key.split('/').next() == Some(kind));
    objects.map(|(_, object)| object).collect()
}

#[test]
fn a_templates_open_infrastructure_is_not_sent_and_both_types_are_found_by_name() -> Result<()> {
    let kind = "infra_type = \"KubernetesV2\"";
    let config = example()?.replace(kind, &format!("{kind}\ninfra_id = \"<+input>\""));
    let workspace = applied(config.clone())?;
    let template = &stored(&workspace, "chaos_experiment_template")[0];
    assert_eq!(template["spec"]["infraId"], Value::Null);
    workspace.assert_settles()?;

    workspace.config(format!(
        r#"{config}
        data "harness_chaos_experiment_template" "it" {{
          {PLACE}
          hub_identity = "shop"
          name         = "Lose a pod"
        }}
        data "harness_chaos_experiment" "it" {{
          {PLACE}
          name = "Lose a pod in QA"
        }}
        output "found" {{
          value = [
            data.harness_chaos_experiment_template.it.spec[0].infra_type,
            data.harness_chaos_experiment.it.identity,
          ]
        }}"#
    ))?;
    workspace.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("found")?,
        ["KubernetesV2", IDENTITY]
    );
    Ok(())
}

#[test]
fn a_new_description_warns_and_fails_until_a_replacement_is_asked_for() -> Result<()> {
    let mut workspace = applied(example()?)?;
    workspace
        .expect_warning("cannot be updated")
        .expect_warning("deletes more");
    workspace.config(with("description = \"Weekly.\"")?)?;
    let errors = workspace.apply_fails()?;
    assert!(errors.mention("`-replace`"), "{errors}");
    workspace.apply_with(&[&format!("-replace={EXPERIMENT}")])?;
    assert_eq!(
        stored(&workspace, "chaos_experiment")[0]["description"],
        "Weekly."
    );
    Ok(())
}

#[test]
fn an_import_takes_the_identity_and_leaves_out_the_tags_that_harness_adds() -> Result<()> {
    let workspace = applied(with("tags = [\"weekly\"]")?)?;
    let tags = &stored(&workspace, "chaos_experiment")[0]["tags"];
    assert_eq!(*tags, json!(["weekly", "fault=pod-delete"]));
    workspace.run(&["state", "rm", EXPERIMENT])?;
    workspace.import(EXPERIMENT, &format!("default/shop/{IDENTITY}"))?;
    workspace.assert_settles()
}

#[test]
fn a_copy_of_a_template_in_the_accounts_hub_keeps_its_origin_and_its_manifest() -> Result<()> {
    let config = |import_type: &str| {
        format!(
            r#"
            resource "harness_chaos_hub_v2" "all" {{
              identity = "all"
              name     = "All"
            }}
            resource "harness_chaos_experiment_template" "it" {{
              hub_identity = harness_chaos_hub_v2.all.identity
              identity     = "calm"
              name         = "Calm"
              spec {{ infra_type = "KubernetesV2" }}
            }}
            resource "harness_chaos_infrastructure_v2" "it" {{
              {PLACE}
              environment_id = "qa"
              infra_id       = "cluster"
              name           = "cluster"
            }}
            resource "harness_chaos_experiment" "example" {{
              {PLACE}
              name              = "Calm"
              infra_ref         = "qa/${{harness_chaos_infrastructure_v2.it.id}}"
              hub_identity      = "account.all"
              template_identity = harness_chaos_experiment_template.it.identity
              import_type       = "{import_type}"
            }}"#
        )
    };
    for (import_type, has_manifest) in [("LOCAL", true), ("REFERENCE", false)] {
        let workspace = applied(config(import_type))?;
        workspace.assert_settles()?;
        let state = workspace.state()?;
        let manifest = state.resource(EXPERIMENT)?.string("manifest")?;
        assert_eq!(!manifest.is_empty(), has_manifest);
    }
    Ok(())
}

#[test]
fn a_copy_of_a_template_in_the_projects_hub_is_not_replaced() -> Result<()> {
    applied(with("import_type = \"LOCAL\"")?)?.assert_settles()
}

/// Harness leaves an empty object out of its replies.
#[test]
fn a_point_at_which_no_step_ends_is_no_change() -> Result<()> {
    let begin = "name = \"begin\"";
    let config = example()?.replace(begin, &format!("{begin}\nend {{}}"));
    assert!(config.contains("end {}"));
    applied(config)?.assert_settles()
}

#[test]
fn an_experiment_that_is_marked_as_removed_is_gone() -> Result<()> {
    let workspace = applied(example()?)?;
    let removed = Fault::rewrite(|reply| reply["isRemoved"] = true.into());
    workspace
        .emulator()
        .inject(removed.path("/v2/experiments/"));
    assert_eq!(
        workspace.plan()?.resource(EXPERIMENT)?.action(),
        Action::Create
    );
    Ok(())
}

/// The example's experiment, whose runs pass through `phases`.
fn scripted(phases: &[&str]) -> Result<Workspace> {
    let mut workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace
        .on_newest_terraform()?
        .config(example()?)?
        .apply()?;
    script(&workspace, phases);
    Ok(workspace)
}

fn script(workspace: &Workspace, phases: &[&str]) {
    (workspace.emulator()).platform(|platform| platform.script_execution(IDENTITY, phases));
}

fn add_action(workspace: &Workspace, more: &str) -> Result<()> {
    let start = "action \"harness_chaos_experiment_run\" \"example\"";
    workspace.write(
        "run.tf",
        format!("{start} {{\nconfig {{\n{PLACE}\n{more}\n}}\n}}"),
    )
}

#[test]
fn the_action_runs_with_its_inputs_and_reports_each_new_phase() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    script(&workspace, &["Queued", "Running", "Running", "Completed"]);
    let action = "actions/harness_chaos_experiment_run/action.tf";
    (workspace.on_newest_terraform()?).config(Example::read(Provider::Platform, action)?)?;
    let said = workspace.apply()?.progress();
    assert!(
        said[0].starts_with("Started http") && said[0].ends_with("/runs"),
        "{said:?}"
    );
    assert_eq!(
        said[1..],
        [
            "Queued",
            "Running",
            "Completed, with a resilience score of 100"
        ]
    );
    let inputs = json!({
        "experiment": [{"name": "release", "value": "2.4.0"}],
        "tasks": {"delete-a-pod": [{"name": "TOTAL_CHAOS_DURATION", "value": "60"}]},
    });
    assert_eq!(
        stored(&workspace, "chaos_experiment_run")[0]["inputs"],
        inputs
    );
    Ok(())
}

#[test]
fn the_action_fails_with_the_cause_and_a_link_unless_the_run_completes_in_time() -> Result<()> {
    let workspace = scripted(&[])?;
    let state = workspace.state()?;
    let id = state.resource(EXPERIMENT)?.string("experiment_id")?;
    let more = format!("experiment_id = \"{id}\"\ninput_set = \"gentle\"\ntimeout = \"1s\"");
    add_action(&workspace, &more)?;
    for (phase, complaint) in [
        ("Completed_With_Probe_Failure", "a resilience score of 50"),
        ("Blocked", "A rule blocks the experiment"),
        ("Error", "The fault could not be injected"),
        ("Running", "The run goes on in Harness"),
    ] {
        script(&workspace, &[phase]);
        let errors = workspace.run_fails(&INVOKE)?;
        assert!(
            errors.mention(complaint) && errors.mention("/runs"),
            "{errors}"
        );
    }
    assert_eq!(
        stored(&workspace, "chaos_experiment_run")[0]["inputSet"],
        "gentle"
    );
    Ok(())
}

#[test]
fn the_action_starts_no_second_run_and_none_that_would_ignore_an_argument() -> Result<()> {
    let workspace = scripted(&["Completed"])?;
    for (more, complaint) in [
        ("identity = \"other\"", "has no experiment"),
        (
            "identity = \"a\"\ninput_set = \"b\"\nvariables = { c = 1 }",
            "cannot be set together",
        ),
    ] {
        add_action(&workspace, more)?;
        let errors = workspace.run_fails(&INVOKE)?;
        assert!(errors.mention(complaint), "{errors}");
    }

    add_action(&workspace, &format!("identity = \"{IDENTITY}\""))?;
    let lost = Fault::new(Effect::DropAfterWork)
        .method("POST")
        .path("/run");
    workspace.emulator().inject(lost);
    let errors = workspace.run_fails(&INVOKE)?;
    assert!(errors.mention("may have arrived"), "{errors}");
    assert_eq!(stored(&workspace, "chaos_experiment_run").len(), 1);
    Ok(())
}

#[test]
fn a_name_that_gives_no_identity_asks_for_one() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let config = example()?.replace("Lose a pod in QA", "日本");
    let errors = workspace.config(config)?.apply_fails()?;
    assert!(errors.mention("Set `identity`"), "{errors}");
    Ok(())
}

#[test]
fn the_action_starts_no_run_with_values_for_an_unknown_step() -> Result<()> {
    let workspace = scripted(&["Completed"])?;
    let step = "step {\nname = \"typo\"\nvariables = { A = 1 }\n}";
    add_action(&workspace, &format!("identity = \"{IDENTITY}\"\n{step}"))?;
    let errors = workspace.run_fails(&INVOKE)?;
    assert!(errors.mention("\"delete-a-pod\""), "{errors}");
    assert!(stored(&workspace, "chaos_experiment_run").is_empty());
    Ok(())
}
