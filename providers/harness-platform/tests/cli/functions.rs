//! The provider's functions.

use std::fs;

use harness_testkit::{Provider, Result, Workspace, paths, tools};
use serde_json::{Value, json};

#[test]
fn each_example_gives_what_its_comment_says() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let folder = paths::root().join("examples/harness-platform/functions");
    let examples = fs::read_dir(folder)?.map(|f| fs::read_to_string(f?.path().join("function.tf")));
    workspace
        .config(examples.collect::<Result<String, _>>()?)?
        .apply()?;

    assert_eq!(workspace.output::<String>("identifier")?, "Cafe_orders_EU");
    assert_eq!(workspace.output::<String>("reference")?, "org.github_token");
    let parts = json!({"scope": "account", "identifier": "github_token"});
    assert_eq!(workspace.output::<Value>("parts")?, parts);
    Ok(())
}

#[test]
fn any_name_gives_an_identifier_and_a_reference_comes_apart_again() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let long = "9".repeat(200);
    workspace.config(format!(
        r#"
        output "identifiers" {{
          value = [for name in [" a-b  c ", "1st", "org", "ok_1", "{long}"] : provider::harness::identifier(name)]
        }}
        output "scopes" {{
          value = [for place in [[null, null], ["", ""], ["retail", ""], ["retail", "shop"]] :
            provider::harness::parse_reference(provider::harness::reference("x", place[0], place[1])).scope]
        }}"#
    ))?;
    workspace.apply()?;
    let cut = format!("_{}", &long[..127]);
    let identifiers: Vec<String> = workspace.output("identifiers")?;
    assert_eq!(identifiers, ["a_b_c", "_1st", "_org", "ok_1", &cut]);
    let scopes: Vec<String> = workspace.output("scopes")?;
    assert_eq!(scopes, ["account", "account", "org", "project"]);
    Ok(())
}

#[test]
fn a_mistake_names_its_argument() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = r#"
        output "a" { value = provider::harness::identifier("日本") }
        output "b" { value = provider::harness::reference("x", null, "shop") }
        output "c" { value = provider::harness::parse_reference("project.x") }"#;
    let said = workspace.config(config)?.plan_fails()?;
    for complaint in [
        r#""name" parameter: It has no ASCII letter or digit."#,
        r#""project_id" parameter: It needs `org_id` too."#,
        r#""reference" parameter: Its prefix must be"#,
    ] {
        assert!(said.mention(complaint), "{said}");
    }
    Ok(())
}

#[test]
fn opentofu_says_that_a_misspelt_function_does_not_exist() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.set_cli(tools::OPENTOFU.path()?);
    let config = r#"output "a" { value = provider::harness::identifer("a b") }"#;
    let said = workspace.config(config)?.plan_fails()?;
    assert!(said.mention("Function not found in provider"), "{said}");
    Ok(())
}
