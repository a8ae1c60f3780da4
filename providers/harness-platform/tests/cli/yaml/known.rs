//! Checks run on whatever is known.

use harness_testkit::{Result, Workspace};

use super::workspace;

const PROJECT: &str = r#"resource "harness_project" "new" {
  org_id     = "default"
  identifier = "fresh"
  name       = "Fresh"
}
"#;

/// A type, its arguments beside the scope, and what its refusal says.
#[rustfmt::skip]
const MISTAKES: [(&str, &str, &str); 14] = [
    ("template", r#"identifier = "a"; name = "A"; version = "v2"; template_yaml = "template: {versionLabel: v1}""#, "`version` is `v2`"),
    ("pipeline", r#"identifier = "a"; name = "A"; yaml = "pipeline: {identifier: b}""#, "`identifier` is `a`"),
    ("pipeline", r#"identifier = "a"; name = "A"; yaml = "pipeline: {orgIdentifier: b}""#, "`org_id` is `default`"),
    ("pipeline", r#"identifier = "a"; name = NEW; description = "x"; yaml = "pipeline: {description: z}""#, "`description` is `x`"),
    ("pipeline", r#"identifier = "a"; name = "A"; description = NEW; tags = ["x"]; yaml = "pipeline: {tags: {z: z}}""#, "`tags` is"),
    ("triggers", r#"identifier = "a"; name = "A"; target_id = NEW; yaml = "trigger: {name: B}""#, "`name` is `A`"),
    ("input_set", r#"identifier = NEW; name = "A"; pipeline_id = "p"; yaml = "inputSet: {pipeline: {identifier: q}}""#, "`pipeline_id` is `p`"),
    ("service", r#"name = "A"; yaml = "service: {name: A}""#, "Give `identifier`"),
    ("environment", r#"type = "Production"; yaml = "environment: {identifier: a, type: PreProduction}""#, "`type` is `Production`"),
    ("infrastructure", r#"env_id = NEW; type = "Pdc"; yaml = "infrastructureDefinition: {identifier: a, type: ECS}""#, "`type` is `Pdc`"),
    ("environment_group", r#"identifier = "a"; yaml = "environmentGroup: {identifier: b}""#, "`identifier` is `a`"),
    ("manual_freeze", r#"identifier = "a"; yaml = "freeze: {identifier: b}""#, "`identifier` is `a`"),
    ("idp_catalog_entity", r#"identifier = "a"; kind = "api"; yaml = "kind: Component""#, "`kind` is `api`"),
    ("overlay_input_set", r#"identifier = "a"; name = "A"; pipeline_id = NEW; input_set_references = []"#, "at least one"),
];

fn in_new_project(workspace: &Workspace, blocks: &[(&str, &str, &str)]) -> Result<()> {
    let blocks = blocks
        .iter()
        .enumerate()
        .map(|(at, (type_name, arguments, _))| {
            let arguments = format!("org_id = \"default\"; project_id = NEW; {arguments}");
            let arguments = arguments
                .replace("; ", "\n")
                .replace("NEW", "harness_project.new.id");
            format!("resource \"harness_{type_name}\" \"r{at}\" {{\n{arguments}\n}}\n")
        });
    workspace
        .config(PROJECT.to_owned() + &String::from_iter(blocks))
        .map(drop)
}

#[test]
fn a_mistake_fails_the_plan_though_the_project_is_new() -> Result<()> {
    let workspace = workspace()?;
    in_new_project(&workspace, &MISTAKES)?;
    let diagnostics = workspace.plan_fails()?;
    for (at, (type_name, _, refusal)) in MISTAKES.iter().enumerate() {
        let address = Some(format!("harness_{type_name}.r{at}"));
        let mut own = diagnostics
            .errors()
            .filter(|error| error.address == address);
        assert!(
            own.any(|error| error.mentions(refusal)),
            "{address:?}: {diagnostics}"
        );
    }
    Ok(())
}

#[test]
fn an_unknown_is_not_taken_for_a_missing_value() -> Result<()> {
    let workspace = workspace()?;
    let arguments = r#"identifier = NEW; name = "A"; version = NEW; template_yaml = "template: {projectIdentifier: fresh, versionLabel: fresh, type: Step, spec: {type: Http}}""#;
    in_new_project(&workspace, &[("template", arguments, "")])?;
    let plan = workspace.plan()?;
    assert!(
        plan.resource("harness_project.new")?
            .unknown()
            .contains(&"id".to_owned())
    );
    workspace.apply()?;
    workspace.assert_settles()
}
