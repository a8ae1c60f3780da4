//! Harness's verdict on a pipeline.

use harness_emulator::{Fault, YamlSchema};
use harness_testkit::{Result, Workspace};
use serde_json::json;

use super::{IN_SHOP, assert_one, assert_refused, pipeline, requests, warnings};

const ROUTE: &str = "validate-yaml-with-schema";

/// With a schema in which a stage is `Custom`, `Approval` with a `spec`, or a link to a template.
fn workspace() -> Result<Workspace> {
    let stage = json!({"oneOf": [
        {"properties": {"type": {"enum": ["Custom"]}}},
        {"properties": {"type": {"enum": ["Approval"]}}, "required": ["spec"]},
        {"required": ["template"]},
    ]});
    let schema = YamlSchema::new(&json!({"properties": {"pipeline": {
        "required": ["identifier", "name"],
        "properties": {"stages": {"items": {"properties": {"stage": stage}}}},
    }}}))?;
    let workspace = super::workspace()?;
    (workspace.emulator()).configure(|options| options.yaml_schema = Some(schema));
    Ok(workspace)
}

fn stages(second_type: &str) -> String {
    format!(
        "    - stage: {{identifier: a, name: A, type: Custom}}
    # The second.
    - stage:
        identifier: b
        name: B
        type: {second_type}"
    )
}

fn template(stage_type: &str) -> String {
    format!(
        r#"resource "harness_template" "gate" {{
  {IN_SHOP}
  identifier    = "gate"
  name          = "Gate"
  version       = "1"
  template_yaml = <<YAML
template:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: gate
  name: Gate
  versionLabel: "1"
  type: Stage
  spec: {stage_type}
YAML
}}
"#
    )
}

const LINKED: &str = r#"    - stage:
        identifier: gate
        name: Gate
        template: {templateRef: ${harness_template.gate.identifier}, versionLabel: "1"}"#;

#[test]
fn a_schema_error_fails_the_plan_with_its_line() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(pipeline(&stages("Custom")))?;
    workspace.apply()?;
    workspace.config(pipeline(&stages("Aproval")))?;
    let place = "Line 12, `pipeline.stages[1].stage.type`";
    assert_refused(
        &workspace,
        &[place, "`Aproval`", "Did you mean `Approval`?"],
    );
    workspace.config(pipeline(&stages("Approval")))?;
    let place = "Line 9, `pipeline.stages[1].stage`: spec: is missing";
    assert_refused(&workspace, &[place, "`type`, on line 12, is `Approval`"]);
    Ok(())
}

#[test]
fn yaml_that_omits_its_identity_is_judged_as_it_will_be_sent() -> Result<()> {
    let workspace = workspace()?;
    let identity =
        "  orgIdentifier: default\n  projectIdentifier: shop\n  identifier: ship\n  name: Ship\n";
    workspace.config(pipeline(&stages("Custom")).replace(identity, ""))?;
    workspace.plan()?;
    workspace.config(pipeline(&stages("Aproval")).replace(identity, ""))?;
    assert_refused(&workspace, &["Line 8,"]);
    Ok(())
}

#[test]
fn with_the_checks_off_the_save_is_refused() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.env("HARNESS_PLAN_CHECKS", "false")?;
    workspace.config(pipeline(&stages("Aproval")))?;
    workspace.plan()?;
    let found = workspace.apply_fails()?;
    assert!(found.mention("enumeration [Custom, Approval]"), "{found}");
    Ok(())
}

#[test]
fn a_pipeline_of_a_project_that_the_run_has_yet_to_make_is_judged_too() -> Result<()> {
    let workspace = workspace()?;
    let project = r#"resource "harness_project" "books" {
      org_id     = "default"
      identifier = "books"
      name       = "Books"
    }"#;
    for attribute in ["identifier", "id"] {
        let in_books = |stage_type| {
            let text = pipeline(&stages(stage_type)).replace("  projectIdentifier: shop\n", "");
            text.replace("shop", &format!("${{harness_project.books.{attribute}}}")) + project
        };
        workspace.config(in_books("Custom"))?.plan()?;
        workspace.config(in_books("Aproval"))?;
        assert_refused(&workspace, &["Line 11,", "Did you mean `Approval`?"]);
    }
    Ok(())
}

#[test]
fn a_template_that_the_run_has_yet_to_make_is_no_fault() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(template("{type: Custom, spec: {}}") + &pipeline(LINKED))?;
    workspace.plan()?;
    let sent = workspace.emulator().take_exchanges();
    let is_refused = |it: &_| matches!(it, 400..500);
    assert!((sent.iter()).any(|it| it.path.ends_with(ROUTE) && is_refused(&it.status)));
    Ok(())
}

#[test]
fn a_fault_that_a_template_brings_is_a_warning_unless_the_run_changes_one() -> Result<()> {
    let mut workspace = workspace()?;
    let broken = template("{type: Approval}");
    workspace.config(&broken)?;
    workspace.apply()?;
    workspace.config(template("{type: Approval, spec: {}}") + &pipeline(LINKED))?;
    workspace.plan()?;
    workspace.config(broken + &pipeline(LINKED))?;
    let texts = ["Harness may refuse", "Line 7,", "spec: is missing"];
    assert_one(&warnings(&mut workspace)?, &texts);
    Ok(())
}

#[test]
fn only_the_verdict_on_the_schema_counts() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(pipeline(&stages("Custom")))?;
    let other_failure = json!({
        "status": "ERROR", "code": "SCHEMA_VALIDATION_FAILED", "message": "No such branch",
        "metadata": {"schemaErrors": [{"message": "No such branch", "fqn": "$.pipeline"}]},
    });
    for fault in [
        Fault::reply(400, other_failure.to_string()),
        Fault::refusal(400, "Pipeline does not follow the Policies"),
    ] {
        workspace.emulator().inject(fault.path(ROUTE).once());
        let asked = requests(&workspace, || workspace.plan())?;
        assert!(asked.iter().any(|path| path.ends_with(ROUTE)));
    }
    Ok(())
}

#[test]
fn yaml_of_version_1_is_not_sent_to_a_route_that_would_misread_it() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(format!(
        r#"resource "harness_pipeline" "example" {{
          {IN_SHOP}
          identifier = "ship"
          name       = "Ship"
          yaml       = "version: 1\npipeline:\n  stages: [{{steps: [{{run: make}}]}}]\n"
        }}"#
    ))?;
    let asked = requests(&workspace, || workspace.apply())?;
    assert!(!asked.iter().any(|path| path.ends_with(ROUTE)), "{asked:?}");
    Ok(())
}
