//! Harness refuses an input set whose request has other tags than its YAML.

use harness_testkit::{Action, Result};
use serde_json::json;

use super::*;

const ADDRESS: &str = "harness_input_set.a";

fn input_set(defaults: &str, argument: &str, stated: &str) -> String {
    format!(
        r#"
        provider "harness" {{ default_tags = [{defaults}] }}
        resource "harness_input_set" "a" {{
          {IN_SHOP}
          pipeline_id = "release"
          identifier  = "a"
          name        = "A"
          {argument}
          yaml = <<-YAML
            inputSet:
              identifier: a # Mine.
              name: A
              {stated}
              pipeline:
                identifier: release
          YAML
        }}"#
    )
}

#[test]
fn the_yaml_that_is_sent_has_every_tag_and_settles() -> Result<()> {
    const TEAM: &str = r#""team:shop""#;
    const EU: &str = r#"tags = ["region:eu"]"#;
    #[rustfmt::skip]
    let steps = [
        (TEAM, "", "", json!({"team": "shop"})),
        (TEAM, "", "tags: {v: 1.10}", json!({"team": "shop", "v": "1.10"})),
        (TEAM, "", "tags: {team: own}", json!({"team": "own"})),
        (TEAM, EU, "tags: {}", json!({"team": "shop", "region": "eu"})),
        (TEAM, "tags = []", "tags: {w: x}", json!({"team": "shop", "w": "x"})),
        ("", EU, "", json!({"region": "eu"})),
        ("", "", "", json!({})),
    ];
    let updated = workspace()?;
    for (defaults, argument, stated, expected) in steps {
        for workspace in [&updated, &workspace()?] {
            let config = input_set(defaults, argument, stated);
            workspace.config(&config)?.apply()?;
            let stored = on_server(workspace, "input_set", "release/a");
            assert_eq!(stored["tags"], expected, "{config}");
            assert!(stored["yaml"].as_str().unwrap().contains("# Mine."));
            workspace.assert_settles()?;
        }
    }
    Ok(())
}

#[test]
fn a_default_tag_that_is_taken_out_in_harness_comes_back() -> Result<()> {
    let workspace = workspace()?;
    workspace
        .config(input_set(r#""team:shop""#, "", ""))?
        .apply()?;
    let path = "/v1/orgs/default/projects/shop/input-sets/a?pipeline=release";
    let yaml = "inputSet: {identifier: a, name: A, pipeline: {identifier: release}}";
    let edit = json!({"identifier": "a", "name": "A", "input_set_yaml": yaml});
    crate::outside::call(&workspace, "PUT", path, edit);
    assert_eq!(workspace.apply()?.action(ADDRESS), Action::Update);
    let stored = on_server(&workspace, "input_set", "release/a");
    assert_eq!(stored["tags"], json!({"team": "shop"}));
    Ok(())
}

#[test]
fn what_the_yaml_contradicts_fails_the_plan() -> Result<()> {
    let workspace = workspace()?;
    for (argument, stated, key) in [
        (
            r#"tags = ["region:eu"]"#,
            "tags: {region: us}",
            "`inputSet.tags`",
        ),
        (
            r#"description = "One""#,
            "description: Two",
            "`inputSet.description`",
        ),
    ] {
        let errors = workspace
            .config(input_set("", argument, stated))?
            .plan_fails()?;
        assert!(errors.mention(key), "{errors}");
    }
    Ok(())
}
