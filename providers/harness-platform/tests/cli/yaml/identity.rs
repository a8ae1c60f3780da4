//! YAML need not repeat its identity, nor the default tags.

use std::convert::identity;

use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::samples::{SAMPLES, configure, import_all};
use super::{call, inherit, workspace};

const NAMES: [&str; 7] = [
    "identifier: a",
    "name: A",
    "orgIdentifier: default",
    "projectIdentifier: shop",
    "versionLabel: v1",
    "pipelineIdentifier: release",
    "  identifier: release",
];

/// Configures the samples, each without the lines that repeat one of its arguments.
fn configure_bare(workspace: &Workspace, values: &[&str]) -> Result<()> {
    configure(workspace, values, identity)?;
    let mut blocks = String::new();
    for sample in &SAMPLES {
        blocks += &match sample.type_name {
            "service" | "environment" | "infrastructure" => {
                (sample.block()).replacen("{\n", "{\nidentifier = \"a\"\nname = \"A\"\n", 1)
            }
            _ => sample.block(),
        };
        let text = std::fs::read_to_string(workspace.path().join(sample.address()))?;
        let is_repeated = |line: &str| {
            let line = line.strip_prefix("  ").unwrap_or(line);
            let has_no_name = ["environment_group", "manual_freeze"].contains(&sample.type_name);
            NAMES.contains(&line) && !(has_no_name && line == "name: A")
        };
        let kept = text.lines().filter(|line| !is_repeated(line));
        if sample.is_read() {
            workspace.write(
                sample.address(),
                String::from_iter(kept.map(|it| format!("{it}\r\n"))),
            )?;
        }
    }
    workspace.config(blocks).map(drop)
}

#[test]
fn what_it_omits_is_sent_and_is_no_drift() -> Result<()> {
    let mut workspace = workspace()?;
    configure_bare(&workspace, &["one"])?;
    workspace.apply()?;
    let run = workspace.outline(&[])?;
    assert!(run.changes.is_empty(), "{run}");
    configure_bare(&workspace, &["two"])?;
    workspace.apply()?;
    workspace.assert_settles()?;
    let ours = workspace.state()?;
    let yaml = ours.resource("harness_pipeline.yaml")?.string("yaml")?;
    assert!(!yaml.contains("identifier"), "{yaml}");
    inherit(&workspace)?;
    workspace.assert_settles()?;

    // An import has what Harness holds, and that is all that the full samples say.
    import_all(&workspace)?;
    let run = workspace.apply()?;
    assert!(
        run.changes.values().all(|it| *it == Action::Import),
        "{run}"
    );
    configure(&workspace, &["two"], identity)?;
    workspace.assert_settles()?;
    configure_bare(&workspace, &["two"])?;
    workspace.assert_settles()?;
    configure_bare(&workspace, &["three"])?;
    workspace.apply()?;

    workspace.set_state(&ours)?;
    let run = workspace.expect_drift().outline(&[])?;
    let read = SAMPLES.iter().filter(|sample| sample.is_read());
    assert_eq!(run.diagnostics.len(), read.count(), "{run}");
    for warning in run.diagnostics.iter() {
        assert_eq!(warning.detail.lines().count(), 2, "{warning}");
    }
    Ok(())
}

/// Each object that the server has of this kind and identifier.
fn held(workspace: &Workspace, kind: &str, identifier: &str) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    let own = objects.filter(|(key, it)| key.starts_with(kind) && it["identifier"] == identifier);
    own.map(|(_, object)| object).collect()
}

fn definition(object: &Value, root: &str) -> Value {
    let document = provider_core::yaml::read(object["yaml"].as_str().unwrap()).unwrap();
    document.to_json().unwrap()[root].clone()
}

#[test]
fn one_file_serves_many_projects_and_follows_a_new_name() -> Result<()> {
    let workspace = workspace()?;
    workspace.write("deploy.yaml", "# Shared.\npipeline:\n  stages: []\n")?;
    for name in ["Deploy", "yes: #1 \"Zoë\""] {
        workspace.config(format!(
            r#"resource "harness_project" "all" {{
              for_each   = toset(["east", "west"])
              org_id     = "default"
              identifier = each.key
              name       = each.key
            }}
            resource "harness_pipeline" "deploy" {{
              for_each   = harness_project.all
              org_id     = "default"
              project_id = each.value.id
              identifier = "deploy"
              name       = {name:?}
              yaml       = file("deploy.yaml")
            }}"#
        ))?;
        workspace.apply()?;
        workspace.assert_settles()?;
        let pipelines = held(&workspace, "pipeline/", "deploy");
        let expected = ["east", "west"].map(|project| {
            json!({"orgIdentifier": "default", "projectIdentifier": project, "identifier": "deploy", "name": name, "stages": []})
        });
        assert_eq!(
            Vec::from_iter(pipelines.iter().map(|it| definition(it, "pipeline"))),
            expected
        );
    }
    Ok(())
}

/// A type, its kind on the server, the identifier, the other arguments, and its import id.
#[rustfmt::skip]
const TAGGED: [(&str, &str, &str, &str, &str); 6] = [
    ("pipeline", "pipeline", "plain", r#"yaml = "pipeline:\n  stages: []\n""#, "plain"),
    ("pipeline", "pipeline", "own", r#"yaml = "pipeline:\n  tags: {team: own}\n  stages: []\n""#, "own"),
    ("pipeline", "pipeline", "newer", r#"yaml = "version: 1\npipeline:\n  stages: []\n""#, "newer"),
    ("template", "template", "older", "version = \"v1\"\n template_yaml = \"template: {type: Step, tags: {}, spec: {type: Http}}\"", "older/versions/v1"),
    ("template", "template", "later", "version = \"v1\"\n template_yaml = \"template: {step: {run: {script: make}}}\"", "later/versions/v1"),
    ("triggers", "trigger", "nightly", "target_id = \"release\"\n yaml = \"trigger: {source: {type: Scheduled}}\"", "release/nightly"),
];

fn configure_tagged(workspace: &Workspace, settings: &str) -> Result<()> {
    let blocks = TAGGED.map(|(type_name, _, id, others, _)| {
        format!(
            "resource \"harness_{type_name}\" \"{id}\" {{\n org_id = \"default\"\n \
             project_id = \"shop\"\n identifier = \"{id}\"\n name = \"A\"\n {others}\n}}\n"
        )
    });
    workspace
        .config(format!(
            "provider \"harness\" {{\n{settings}\n}}\n{}",
            blocks.concat()
        ))
        .map(drop)
}

fn assert_tags(workspace: &Workspace, defaults: &Value) -> Result<()> {
    for (_, kind, identifier, ..) in TAGGED {
        let object = held(workspace, kind, identifier).remove(0);
        let mut expected = defaults.as_object().cloned().unwrap_or_default();
        if identifier == "own" && !expected.is_empty() {
            expected.insert("team".into(), "own".into());
        }
        let mut tags = object["tags"].as_object().cloned().unwrap_or_default();
        tags.retain(|_, tag| !expected.is_empty() || tag != "own");
        assert_eq!(tags, expected, "{identifier}");
    }
    let run = workspace.outline(&[])?;
    assert!(run.changes.is_empty() && run.drift.is_empty(), "{run}");
    Ok(())
}

#[test]
fn a_setting_extends_the_default_tags() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    configure_tagged(&workspace, "")?;
    workspace.apply()?;
    configure_tagged(&workspace, r#"default_tags = ["team:shop", "tier:1.10"]"#)?;
    assert_tags(&workspace, &json!({}))?;

    let on = |tags| format!("default_tags = {tags}\n default_tags_in_yaml = true");
    configure_tagged(&workspace, &on(r#"["team:shop", "tier:1.10"]"#))?;
    assert_eq!(workspace.apply()?.changes.len(), TAGGED.len());
    assert_tags(&workspace, &json!({"team": "shop", "tier": "1.10"}))?;
    configure_tagged(&workspace, &on(r#"["team:ops"]"#))?;
    workspace.apply()?;
    assert_tags(&workspace, &json!({"team": "ops"}))?;

    let yaml = "pipeline: {orgIdentifier: default, projectIdentifier: shop, identifier: plain, name: A, stages: []}";
    let untagged = json!({"identifier": "plain", "name": "A", "pipeline_yaml": yaml});
    call(
        &workspace,
        "PUT",
        "/v1/orgs/default/projects/shop/pipelines/plain",
        untagged,
    );
    assert_eq!(
        workspace.apply()?.action("harness_pipeline.plain"),
        Action::Update
    );
    assert_tags(&workspace, &json!({"team": "ops"}))?;

    super::forget_all(&workspace)?;
    let imports = TAGGED.map(|(type_name, _, name, _, id)| {
        format!("import {{\n to = harness_{type_name}.{name}\n id = \"default/shop/{id}\"\n}}\n")
    });
    workspace.write("import.tf", imports.concat())?;
    workspace.apply()?;
    assert_tags(&workspace, &json!({"team": "ops"}))?;

    configure_tagged(&workspace, r#"default_tags = ["team:ops"]"#)?;
    workspace.apply()?;
    assert_tags(&workspace, &json!({}))
}

#[test]
fn a_new_object_gets_the_default_tags() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    configure_tagged(
        &workspace,
        "default_tags = [\"team:shop\"]\n default_tags_in_yaml = true",
    )?;
    workspace.apply()?;
    assert_tags(&workspace, &json!({"team": "shop"}))
}
