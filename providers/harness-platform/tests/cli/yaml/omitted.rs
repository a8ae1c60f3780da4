//! A value that the YAML gives for an argument is taken as written, and is never a change.

use harness_testkit::{Action, Result, Workspace};
use serde_json::json;

use super::{call, forget_all, inherit, on_server, workspace};

/// A type, its key in the emulator, its import id, its other arguments, and the start of its YAML.
#[rustfmt::skip]
const TYPES: [(&str, &str, &str, &str, &str); 5] = [
    ("service", "service/default/shop/a", "default/shop/a", "", "service: {"),
    ("environment", "environment/default/shop/a", "default/shop/a", "", "environment: {type: Production,"),
    ("infrastructure", "infrastructure/default/shop/qa/a", "default/shop/qa/a", "env_id = \"qa\"",
        "infrastructureDefinition: {type: Pdc,"),
    ("pipeline", "pipeline/default/shop/a", "default/shop/a", "", "pipeline: {stages: [],"),
    ("input_set", "input_set/default/shop/release/a", "default/shop/release/a", "pipeline_id = \"release\"",
        "inputSet: {pipeline: {identifier: release},"),
];

const AS_IN_THE_YAML: &str = "description = \"2.50\"\ntags = [\"version:1.10\"]";

fn project() -> Result<Workspace> {
    let workspace = workspace()?;
    let qa = json!({"orgIdentifier": "default", "projectIdentifier": "shop", "identifier": "qa", "type": "Production"});
    call(&workspace, "POST", "/ng/api/environmentsV2", qa);
    Ok(workspace)
}

/// Each type, with `arguments` and a YAML that has a description and a tag.
fn config(arguments: &str) -> String {
    let block = |(type_name, _, _, others, start): (&str, &str, &str, &str, &str)| {
        format!(
            r#"resource "harness_{type_name}" "a" {{
              org_id     = "default"
              project_id = "shop"
              identifier = "a"
              name       = "A"
              {others}
              {arguments}
              yaml = <<-YAML
                {start} orgIdentifier: default, projectIdentifier: shop, identifier: a, name: A,
                  description: 2.50, tags: {{version: 1.10}}}}
              YAML
            }}
            "#
        )
    };
    TYPES.map(block).concat()
}

fn import_all(workspace: &Workspace) -> Result<()> {
    forget_all(workspace)?;
    for (type_name, _, id, ..) in TYPES {
        workspace.import(&format!("harness_{type_name}.a"), id)?;
    }
    Ok(())
}

#[test]
fn a_description_and_tags_are_sent_as_written() -> Result<()> {
    for (arguments, types) in [("", &TYPES[..3]), (AS_IN_THE_YAML, &TYPES)] {
        let workspace = project()?;
        workspace.config(config(arguments))?.apply()?;
        for (_, key, ..) in types {
            let object = on_server(&workspace, key);
            assert_eq!(object["description"], "2.50", "{key}");
            assert_eq!(object["tags"], json!({"version": "1.10"}), "{key}");
        }
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn they_are_no_change_however_the_object_came_to_be() -> Result<()> {
    for made_with in ["", AS_IN_THE_YAML] {
        let workspace = project()?;
        workspace.config(config(made_with))?.apply()?;
        workspace.config(config(""))?.assert_settles()?;
        inherit(&workspace)?;
        workspace.assert_settles()?;
        import_all(&workspace)?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn an_argument_that_said_otherwise_gives_way_to_the_yaml_when_it_is_removed() -> Result<()> {
    let workspace = workspace()?;
    let config = |arguments: &str| {
        workspace.config(format!(
            r#"resource "harness_service" "a" {{
              yaml = "service: {{identifier: a, name: A, description: 2.50}}"
              {arguments}
            }}"#
        ))
    };
    config("description = \"Mine.\"")?.apply()?;
    assert_eq!(
        config("")?.apply()?.action("harness_service.a"),
        Action::Update
    );
    assert_eq!(on_server(&workspace, "service/a")["description"], "2.50");
    Ok(())
}
