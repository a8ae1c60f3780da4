//! A description and tags that the configuration never set survive whatever else it changes.

use harness_emulator::Fault;
use harness_testkit::{Result, Workspace};
use serde_json::{Value, json};

use super::{call, on_server, workspace};

/// A type, the route that updates it, and its other arguments.
const TYPES: [(&str, &str, &str); 3] = [
    ("service", "/ng/api/servicesV2", ""),
    (
        "environment",
        "/ng/api/environmentsV2",
        "type = \"Production\"",
    ),
    ("organization", "/ng/api/organizations/a", ""),
];

fn configure(workspace: &Workspace, arguments: &str) -> Result<()> {
    let block = |(type_name, _, others): (&str, &str, &str)| {
        format!(
            "resource \"harness_{type_name}\" \"a\" {{\n identifier = \"a\"\n {others}\n {arguments}\n}}\n"
        )
    };
    workspace.config(TYPES.map(block).concat()).map(drop)
}

fn their_tags() -> Value {
    json!({"aws:team": "shop", "aws:env": "prod", "window": "09:30"})
}

fn annotate(workspace: &Workspace) {
    for (type_name, route, _) in TYPES {
        let mut object =
            json!({"identifier": "a", "name": "A", "description": "Theirs.", "tags": their_tags()});
        match type_name {
            "environment" => object["type"] = "Production".into(),
            "organization" => object = json!({"organization": object}),
            _ => {}
        }
        call(workspace, "PUT", route, object);
    }
}

fn assert_annotated(workspace: &Workspace, name: &str) -> Result<()> {
    for (type_name, ..) in TYPES {
        let object = on_server(workspace, &format!("{type_name}/a"));
        let notes = [&object["name"], &object["description"], &object["tags"]];
        assert_eq!(
            notes,
            [&json!(name), &json!("Theirs."), &their_tags()],
            "{type_name}"
        );
    }
    workspace.assert_settles()
}

fn created() -> Result<Workspace> {
    let workspace = workspace()?;
    configure(&workspace, "name = \"A\"")?;
    workspace.apply()?;
    Ok(workspace)
}

#[test]
fn a_tag_whose_key_has_a_colon_goes_back_as_it_was() -> Result<()> {
    let workspace = created()?;
    annotate(&workspace);
    configure(&workspace, "name = \"B\"")?;
    workspace.apply()?;
    assert_annotated(&workspace, "B")
}

#[test]
fn what_was_added_after_the_plan_stays() -> Result<()> {
    let workspace = created()?;
    configure(&workspace, "name = \"B\"")?;
    workspace.plan()?;
    annotate(&workspace);
    workspace.apply_with(&["saved.tfplan"])?;
    assert_annotated(&workspace, "B")
}

#[test]
fn an_update_that_was_refused_has_set_nothing() -> Result<()> {
    let workspace = created()?;
    annotate(&workspace);
    configure(
        &workspace,
        "name = \"A\"\n description = \"Mine.\"\n tags = [\"x\"]",
    )?;
    (workspace.emulator()).inject(Fault::refusal(400, "Frozen").method("PUT"));
    assert!(workspace.apply_fails()?.mention("Frozen"));
    configure(&workspace, "name = \"A\"")?;
    assert_annotated(&workspace, "A")
}

#[test]
fn a_default_tag_joins_those_that_only_an_input_sets_yaml_has() -> Result<()> {
    let workspace = workspace()?;
    let config = |provider: &str, yaml: &str| {
        workspace.config(format!(
            r#"provider "harness" {{ {provider} }}
            resource "harness_input_set" "a" {{
              org_id      = "default"
              project_id  = "shop"
              pipeline_id = "release"
              identifier  = "a"
              name        = "A"
              {yaml}
            }}"#
        ))
    };
    let text = |more: &str| {
        format!(
            "inputSet: {{orgIdentifier: default, projectIdentifier: shop, identifier: a, name: A, \
             pipeline: {{identifier: release}}, tags: {{v: 1.10{more}}}}}"
        )
    };
    config("", &format!("yaml = {:?}", text("")))?.apply()?;
    config("default_tags = [\"team:x\"]", "")?.apply()?;
    let stored = on_server(&workspace, "input_set/default/shop/release/a");
    assert_eq!(stored["yaml"], text(", team: x"));
    workspace.assert_settles()
}
