//! The faults that a plan finds in a definition without a request.

use std::convert::identity;

use harness_testkit::{Action, Result, Workspace};
use serde_json::{Value, json};

use super::samples::{SAMPLES, configure};
use super::{call, workspace};

const PLACE: &str = "org_id = \"default\"\n project_id = \"shop\"\n name = \"A\"";

fn block(type_name: &str, identifier: &str, yaml: &str) -> String {
    let argument = match type_name {
        "template" => "version = \"v1\"\n template_yaml",
        "triggers" => "target_id = \"release\"\n yaml",
        _ => "yaml",
    };
    format!(
        "resource \"harness_{type_name}\" \"{identifier}\" {{\n {PLACE}\n \
         identifier = \"{identifier}\"\n {argument} = {}\n}}\n",
        json!(yaml)
    )
}

const TWICE: &str = "pipeline:
  stages:
    - stage: {identifier: build}
    - parallel:
        - stage: {identifier: build}
";

#[test]
fn identifiers_that_harness_refuses_fail_the_plan() -> Result<()> {
    let steps = "pipeline:
  stages:
    - stage:
        identifier: 1st
        spec:
          execution:
            steps:
              - step: {identifier: smoke-test}
              - stepGroup:
                  identifier: checks
                  steps: [step: {identifier: a}, parallel: [step: {identifier: a}]]
            rollbackSteps: [step: {identifier: undo}, step: {identifier: undo}]
";
    let template = |kind, spec| format!("template:\n  type: {kind}\n  spec: {spec}");
    let twice = "{steps: [step: {identifier: a}, step: {identifier: a}]}";
    let service = "resource \"harness_service\" \"a\" { yaml = \"service: {identifier: my app}\" }";
    let workspace = workspace()?;
    workspace.config(
        [
            block(
                "pipeline",
                "stages",
                &format!("\u{feff}{}", TWICE.replace('\n', "\r\n")),
            ),
            block("pipeline", "steps", steps),
            block("pipeline", "with-hyphen", "pipeline: {stages: []}"),
            block(
                "template",
                "group",
                &template("StepGroup", twice.to_owned()),
            ),
            block(
                "template",
                "stage",
                &template("Stage", format!("{{spec: {{execution: {twice}}}}}")),
            ),
            block(
                "template",
                "whole",
                &template("Pipeline", "{stages: [stage: {identifier: a.b}]}".into()),
            ),
            service.to_owned(),
        ]
        .concat(),
    )?;
    let diagnostics = workspace.plan_fails()?;
    let messages = diagnostics
        .iter()
        .map(|it| format!("{}\n{}\n", it.summary, it.detail));
    insta::assert_snapshot!(Vec::from_iter(messages).join("\n"));
    Ok(())
}

#[test]
fn one_identifier_in_different_places_is_no_fault() -> Result<()> {
    let yaml = "pipeline:
  stages:
    - stage:
        identifier: a
        spec:
          execution:
            steps:
              - step: {identifier: a, spec: {steps: [step: {identifier: any-data}]}}
              - step: {identifier: A}
              - stepGroup: {identifier: b, steps: [step: {identifier: a}]}
            rollbackSteps: [step: {identifier: a}]
    - stage: {identifier: b, spec: {execution: {steps: [step: {identifier: a}]}}}
";
    let workspace = workspace()?;
    let newer = format!("version: 1\n{TWICE}");
    workspace.config(block("pipeline", "a", yaml) + &block("pipeline", "newer", &newer))?;
    assert_eq!(workspace.outline(&[])?.changes.len(), 2);
    Ok(())
}

#[test]
fn what_harness_may_take_is_only_a_warning() -> Result<()> {
    let steps = "[step: {identifier: a}, stepGroup: {identifier: a}, step: {identifier: new}]";
    let yaml = format!(
        "pipeline:\n  stages:\n  - stage:\n      identifier: a\n      spec: {{execution: {{steps: {steps}}}}}"
    );
    let mut workspace = workspace()?;
    workspace.config(block("pipeline", "a", &yaml) + &block("pipeline", "b", "pipline: {}"))?;
    let run = workspace.expect_warning("Doubtful YAML").outline(&[])?;
    insta::assert_snapshot!(run.diagnostics);
    Ok(())
}

#[test]
fn a_cron_that_does_not_parse_fails_the_plan() -> Result<()> {
    let triggers = |crons: &[(&str, &str)]| {
        let blocks = crons.iter().enumerate().map(|(at, (dialect, cron))| {
            let spec = json!({"type": "Cron", "spec": {"type": dialect, "expression": cron}});
            let yaml = json!({"trigger": {"source": {"type": "Scheduled", "spec": spec}}});
            block("triggers", &format!("t{at}"), &yaml.to_string())
        });
        String::from_iter(blocks)
    };
    let workspace = workspace()?;
    let sound = [
        ("UNIX", "*/15 0-6,22 1 jan-Mar MON-FRI"),
        ("", " 0  2 * * 7 "),
        ("quartz", "0 0/5 14 L * ?"),
        ("QUARTZ", "0 15 10 ? JUL 6#3 2030"),
    ];
    workspace.config(triggers(&sound))?;
    assert_eq!(workspace.outline(&[])?.changes.len(), sound.len());
    workspace.config(triggers(&[
        ("UNIX", "0 0 2 * * ?"),
        ("UNIX", "0 24 * * *"),
        ("UNIX", "*/0 * * * *"),
        ("UNIX", "0 2 * * MONDAY"),
        ("UNIX", "0 2 ? * MON"),
        ("QUARTZ", "0 2 * * *"),
        ("QUARTZ", "0 0 2 * * MON"),
        ("QUARTZ", "0 0 2 ? * 0"),
    ]))?;
    let diagnostics = workspace.plan_fails()?;
    let details = diagnostics.iter().map(|it| it.detail.as_str());
    insta::assert_snapshot!(Vec::from_iter(details).join("\n"));
    Ok(())
}

#[test]
fn the_root_key_of_another_type_fails_the_plan() -> Result<()> {
    let workspace = workspace()?;
    configure(&workspace, &["a"], identity)?;
    let engine = crate::engine();
    let root = |name: &str| {
        let kind = engine.catalog.resources.get(name)?;
        let layout = kind.block.fields.iter().find_map(|field| field.layout)?;
        Some(layout.root).filter(|root| !root.is_empty())
    };
    let mut blocks = Vec::new();
    for sample in &SAMPLES {
        if root(&format!("harness_{}", sample.type_name)).is_some() {
            workspace.write(sample.address(), "# Another's.\noverlayInputSet: {}\n")?;
            let block = sample.block().replace("depends_on", "#");
            blocks.push(match sample.type_name {
                "service" | "infrastructure" => block.replace("{\n", "{\nidentifier = \"a\"\n"),
                "environment" => {
                    block.replace("{\n", "{\nidentifier = \"a\"\ntype = \"Production\"\n")
                }
                _ => block,
            });
        }
    }
    let diagnostics = workspace.config(blocks.concat())?.plan_fails()?;
    let refusals = diagnostics
        .errors()
        .filter(|it| it.mentions("Line 2: Its root key is `overlayInputSet`"));
    assert_eq!((refusals.count(), blocks.len()), (10, 10), "{diagnostics}");
    Ok(())
}

/// A workspace with the pipeline `a`, which Harness has taken with two stages of one identifier.
fn with_faulty_pipeline() -> Result<Workspace> {
    let mut workspace = workspace()?;
    workspace
        .config(block("pipeline", "a", "pipeline: {stages: []}"))?
        .apply()?;
    let names =
        "\n  identifier: a\n  name: A\n  orgIdentifier: default\n  projectIdentifier: shop\n";
    let yaml = TWICE.replacen('\n', names, 1);
    let body: Value = json!({"identifier": "a", "name": "A", "pipeline_yaml": yaml});
    call(
        &workspace,
        "PUT",
        "/v1/orgs/default/projects/shop/pipelines/a",
        body,
    );
    workspace.expect_drift().apply_with(&["-refresh-only"])?;
    workspace.expect_no_drift().expect_warning("Doubtful YAML");
    workspace.config(block("pipeline", "a", TWICE))?;
    Ok(workspace)
}

#[test]
fn a_fault_that_harness_holds_already_only_warns() -> Result<()> {
    let workspace = with_faulty_pipeline()?;
    let run = workspace.outline(&[])?;
    assert!(
        run.changes.is_empty() && run.diagnostics.mention("earlier stage"),
        "{run}"
    );

    workspace.config(block("pipeline", "a", &format!("{TWICE}  timeout: 1h\n")))?;
    assert_eq!(
        workspace.outline(&[])?.action("harness_pipeline.a"),
        Action::Update
    );
    let worse = format!("{TWICE}    - stage: {{identifier: a-b}}\n");
    assert!(
        workspace
            .config(block("pipeline", "a", &worse))?
            .plan_fails()?
            .mention("a-b")
    );

    workspace.config(block("pipeline", "a", TWICE))?.destroy()?;
    assert!(workspace.state()?.resources.is_empty());
    Ok(())
}

#[test]
fn a_fault_in_the_configuration_does_not_block_a_destroy() -> Result<()> {
    let workspace = workspace()?;
    workspace
        .config(block("pipeline", "a", "pipeline: {stages: []}"))?
        .apply()?;
    workspace.config(block("pipeline", "a", TWICE) + &block("pipeline", "b", TWICE))?;
    assert!(workspace.plan_fails()?.mention("earlier stage"));
    assert_eq!(
        workspace
            .outline(&["-destroy"])?
            .action("harness_pipeline.a"),
        Action::Delete
    );
    workspace.destroy()?;
    assert!(workspace.state()?.resources.is_empty());
    Ok(())
}

#[test]
fn yaml_that_disagrees_with_an_argument_does_not_block_a_destroy() -> Result<()> {
    let workspace = workspace()?;
    let both = |[pipeline, template]: [&str; 2]| {
        let template = format!("template: {{type: Step, spec: {{type: Http}}, {template}}}");
        block(
            "pipeline",
            "a",
            &format!("pipeline: {{stages: [], {pipeline}}}"),
        ) + &block("template", "b", &template)
    };
    workspace.config(both(["", ""]))?.apply()?;
    workspace.config(both(["identifier: other", "versionLabel: v2"]))?;
    assert_eq!(workspace.plan_fails()?.errors().count(), 2);
    let outline = workspace.outline(&["-destroy"])?;
    assert_eq!(outline.action("harness_template.b"), Action::Delete);
    workspace.destroy()?;
    assert!(workspace.state()?.resources.is_empty());
    Ok(())
}

#[test]
fn a_root_key_that_holds_no_mapping_is_named() -> Result<()> {
    let workspace = workspace()?;
    let texts = [
        ("a", "pipeline:"),
        ("b", "pipeline: []"),
        ("c", "pipeline: x"),
    ];
    workspace.config(texts.map(|(id, it)| block("pipeline", id, it)).concat())?;
    let found = workspace.plan_fails()?;
    let refusals = found.errors().filter(|it| it.mentions("holds no mapping"));
    assert_eq!(refusals.count(), 3, "{found}");
    Ok(())
}
