use harness_testkit::{Action, Result};
use serde_json::json;

use super::{IN_SHOP, commit, file, in_git, on_server, workspace};
use crate::outside::call;

const STEP: &str = "template: {step: {run: {script: make}}, tags: {team: core}}";

fn pipeline(name: &str, arguments: &str) -> String {
    format!(
        r#"resource "harness_pipeline" "build" {{
          {IN_SHOP}
          identifier = "build"
          name       = "{name}"
          {arguments}
        }}"#
    )
}

fn template(name: &str, yaml: &str, arguments: &str) -> String {
    format!(
        r#"resource "harness_template" "make" {{
          {IN_SHOP}
          identifier    = "make"
          name          = "{name}"
          version       = "1.0"
          template_yaml = "{yaml}"
          {arguments}
        }}"#
    )
}

#[test]
fn a_pipeline_is_told_by_its_version_or_its_layout() -> Result<()> {
    for yaml in [
        "{version: 1, pipeline: {stages: []}}",
        "pipeline: {id: build, stages: []}",
        "{version: 1, kind: pipeline, spec: {stages: []}}",
    ] {
        let workspace = workspace()?;
        let arguments = format!("yaml = {yaml:?}\ntags = [\"team:core\"]");
        for name in ["Build", "Compile"] {
            workspace.config(pipeline(name, &arguments))?.apply()?;
            let remote = on_server(&workspace, "pipeline", "build");
            assert_eq!(remote["name"], name);
            assert_eq!(remote["yaml"], yaml);
            assert_eq!(remote["tags"], json!({"team": "core"}));
        }
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn yaml_with_another_id_is_refused_in_the_plan() -> Result<()> {
    let workspace = workspace()?;
    for config in [
        pipeline("Build", "yaml = \"pipeline: {id: other}\""),
        template("Make", "template: {id: other, step: {}}", ""),
    ] {
        let said = workspace.config(config)?.plan_fails()?;
        assert!(said.mention(".id` is `other`"), "{said}");
    }
    Ok(())
}

#[test]
fn renaming_an_imported_pipeline_adds_nothing_to_its_file() -> Result<()> {
    let workspace = workspace()?;
    let (path, yaml) = (
        ".harness/build.yaml",
        "version: 1\npipeline:\n  stages: []\n",
    );
    commit(&workspace, "main", path, yaml);
    let import = in_git("git_import_info", path, "main", "") + "\nimport_from_git = true";
    for name in ["Build", "Compile"] {
        workspace.config(pipeline(name, &import))?.apply()?;
        assert_eq!(on_server(&workspace, "pipeline", "build")["name"], name);
    }
    assert_eq!(file(&workspace, "main", path).as_deref(), Some(yaml));
    workspace.assert_settles()
}

#[test]
fn a_template_is_named_by_its_arguments_in_harness_and_in_git() -> Result<()> {
    let in_git = in_git("git_details", ".harness/make.yaml", "main", "");
    for arguments in ["", &in_git] {
        let workspace = workspace()?;
        for name in ["Make", "Compile"] {
            workspace.config(template(name, STEP, arguments))?.apply()?;
            let remote = on_server(&workspace, "template", "make/1.0");
            assert_eq!(remote["name"], name);
            assert_eq!(remote["tags"], json!({"team": "core"}));
        }
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_template_is_replaced_only_for_another_kind() -> Result<()> {
    let workspace = workspace()?;
    for (yaml, action) in [
        (STEP, Action::Create),
        (
            "{version: 1, template: {step: {run: {script: ninja}}}}",
            Action::Update,
        ),
        ("template: {stage: {steps: []}}", Action::Replace),
        (
            "{version: 1, kind: template, spec: {type: step}}",
            Action::Replace,
        ),
    ] {
        let run = workspace.config(template("Make", yaml, ""))?.apply()?;
        assert_eq!(run.action("harness_template.make"), action, "{yaml}");
    }
    workspace.assert_settles()
}

#[test]
fn a_pipeline_in_git_is_committed_as_written_and_can_be_imported() -> Result<()> {
    let workspace = workspace()?;
    let path = ".harness/build.yaml";
    let stored = in_git("git_details", path, "main", "");
    for yaml in [
        "version: 1\npipeline:\n  stages: []\n",
        "\u{feff}# Builds.\r\nversion: \"1\"\r\npipeline:\r\n  stages: [{id: test}]\r\n",
    ] {
        workspace.write("build.yaml", yaml)?;
        let arguments = format!("yaml = file(\"build.yaml\")\ntags = [\"team:core\"]\n{stored}");
        workspace.config(pipeline("Build", &arguments))?.apply()?;
        assert_eq!(file(&workspace, "main", path).as_deref(), Some(yaml));
    }
    workspace.run(&["state", "rm", "harness_pipeline.build"])?;
    workspace.import("harness_pipeline.build", "default/shop/build")?;
    workspace.assert_settles()
}

#[test]
fn a_pipeline_that_is_imported_from_git_gets_its_description_and_tags_at_once() -> Result<()> {
    let workspace = workspace()?;
    let (path, yaml) = (".harness/build.yaml", "version: 1\npipeline: {stages: []}");
    commit(&workspace, "main", path, yaml);
    let arguments = in_git("git_import_info", path, "main", "")
        + "\nimport_from_git = true\ndescription = \"Builds.\"\ntags = [\"team:core\"]";
    workspace.config(pipeline("Build", &arguments))?.apply()?;
    let remote = on_server(&workspace, "pipeline", "build");
    assert_eq!(remote["description"], "Builds.");
    assert_eq!(remote["tags"], json!({"team": "core"}));
    assert_eq!(file(&workspace, "main", path).as_deref(), Some(yaml));
    workspace.assert_settles()
}

#[test]
fn a_template_keeps_the_description_and_tags_that_its_yaml_never_had() -> Result<()> {
    let workspace = workspace()?;
    let bare = "template: {step: {run: {script: make}}}";
    let body = json!({
        "template_yaml": bare, "yaml_version": "1", "identifier": "make", "name": "Make", "label": "1.0",
        "description": "Runs make.", "tags": {"made": "by_hand"}, "git_details": {"store_type": "INLINE"},
    });
    call(
        &workspace,
        "POST",
        "/v1/orgs/default/projects/shop/templates",
        body,
    );
    workspace.config(template("Make", bare, ""))?;
    workspace.import("harness_template.make", "default/shop/make/versions/1.0")?;
    workspace.assert_settles()?;
    for (yaml, tags) in [
        (bare, json!({"made": "by_hand"})),
        (STEP, json!({"team": "core"})),
        (bare, json!({})),
    ] {
        workspace.config(template("Compile", yaml, ""))?.apply()?;
        let remote = on_server(&workspace, "template", "make/1.0");
        assert_eq!(remote["description"], "Runs make.");
        assert_eq!(remote["tags"], tags);
    }
    Ok(())
}

#[test]
fn a_template_that_loses_its_child_type_is_replaced() -> Result<()> {
    let workspace = workspace()?;
    let older = "template: {identifier: make, name: Make, versionLabel: '1.0', type: Step, \
        orgIdentifier: default, projectIdentifier: shop, spec: {type: Http}}";
    workspace.config(template("Make", older, ""))?.apply()?;
    for yaml in [STEP, older] {
        let run = workspace.config(template("Make", yaml, ""))?.apply()?;
        assert_eq!(run.action("harness_template.make"), Action::Replace);
    }
    Ok(())
}

#[test]
fn a_plan_refuses_a_template_that_holds_nothing() -> Result<()> {
    let workspace = workspace()?;
    let empty = template("Make", "{version: 1, template: {}}", "");
    let said = workspace.config(empty)?.plan_fails()?;
    assert!(said.mention("`template.step`"), "{said}");
    Ok(())
}
