//! Data sources.

use harness_testkit::Result;
use serde_json::json;

use super::*;

#[test]
fn a_name_finds_a_pipeline_and_the_stable_version_of_its_template() -> Result<()> {
    let workspace = workspace()?;
    let step = r#"stages = [{ step = { identifier = "ping", template = {
        templateRef = harness_template.v2.id, templateInputs = { spec = { url = "https://example.com" } }
    } } }]"#;
    let look_ups = format!(
        r#"
        data "harness_pipeline" "found" {{
          {IN_SHOP}
          name             = "Build"
          template_applied = true
          depends_on       = [harness_pipeline.build]
        }}
        data "harness_template" "found" {{
          {IN_SHOP}
          name       = "Probe"
          depends_on = [harness_template.v1, harness_template.v2]
        }}
        output "step" {{
          value = yamldecode(data.harness_pipeline.found.template_applied_pipeline_yaml).pipeline.stages[0].step
        }}
        output "template" {{ value = data.harness_template.found }}"#
    );
    let versions = template("probe", 1, "") + &template("probe", 2, "is_stable = true");
    workspace
        .config(versions + &pipeline("", step) + &look_ups)?
        .apply()?;

    let (step, template): (Value, Value) =
        (workspace.output("step")?, workspace.output("template")?);
    assert_eq!(
        (&step["type"], &step["spec"]["url"]),
        (&json!("Http"), &json!("https://example.com"))
    );
    let facts = ["id", "version", "child_type", "scope", "store_type"].map(|name| &template[name]);
    assert_eq!(facts, ["probe", "2", "Http", "project", "INLINE"]);
    Ok(())
}

#[test]
fn the_list_of_pipelines_is_whole_or_paged_or_filtered() -> Result<()> {
    let workspace = workspace()?;
    let list = |name: &str, arguments: &str| {
        format!(
            r#"
            data "harness_pipeline_list" "{name}" {{
              {IN_SHOP}
              {arguments}
            }}
            output "{name}" {{ value = data.harness_pipeline_list.{name}.pipelines[*].identifier }}"#
        )
    };
    let lists = [
        list("all", ""),
        list("second", "page = 1\nlimit = 1"),
        list("named", r#"name = "rollout""#),
        list("none", r#"identifier = "RELEASE""#),
    ];
    workspace.config(lists.concat())?.apply()?;
    let found = |name| workspace.output::<Vec<String>>(name);
    let mut all = found("all")?;
    assert_eq!(found("second")?, all[1..]);
    all.sort();
    assert_eq!(all, ["release", "rollout"]);
    assert_eq!(found("named")?, ["rollout"]);
    assert!(found("none")?.is_empty());
    Ok(())
}
