use harness_testkit::{Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

fn rule(name: &str, end: &str) -> String {
    format!(
        r#"resource "harness_chaos_security_governance_rule_v3" "example" {{
          org_id        = "default"
          project_id    = "shop"
          name          = "{name}"
          condition_ids = ["default/shop/nodes"]
          time_windows {{
            time_zone  = "UTC"
            start_time = 1893456000000
            {end}
          }}
        }}"#
    )
}

fn stored(workspace: &Workspace) -> Value {
    let mut objects = workspace.emulator().objects().into_iter();
    objects
        .find(|(key, _)| key.starts_with("chaos_rule_v3/"))
        .unwrap()
        .1
}

#[test]
fn a_duration_that_harness_worked_out_never_overrides_the_configured_end() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(rule("One", "duration = \"30m\""))?
        .apply()?;
    for name in ["One", "Two"] {
        workspace
            .config(rule(name, "end_time = 1893456090000"))?
            .apply()?;
        let rule = stored(&workspace);
        assert_eq!(rule["timeWindows"][0]["endTime"], 1_893_456_090_000_u64);
        assert_eq!(rule["conditionIds"], json!(["nodes"]));
    }
    workspace.assert_settles()
}

#[test]
fn a_window_with_two_ends_is_refused() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(rule("One", "duration = \"30m\"\nend_time = 1893456090000"))?;
    let errors = workspace.plan_fails()?;
    assert!(errors.mention("give different ends"), "{errors}");
    Ok(())
}

#[test]
fn the_other_spelling_of_a_faults_type_is_no_change() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let example = "resources/harness_chaos_security_governance_condition_v3/resource.tf";
    workspace
        .config(Example::read(Provider::Platform, example)?)?
        .apply()?;
    let respelt =
        |reply: &mut Value| reply["faultSpec"]["faults"][0]["faultType"] = "FAULT_NAME".into();
    (workspace.emulator()).inject(Fault::rewrite(respelt).path("/chaosguard-conditions/"));
    workspace.assert_settles()
}
