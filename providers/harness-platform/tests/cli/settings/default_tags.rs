use harness_testkit::{Provider, Result, Workspace};
use serde_json::{Value, json};

fn config(defaults: &[&str], own: &[&str]) -> String {
    format!(
        r#"provider "harness" {{ default_tags = {defaults:?} }}
        resource "harness_organization" "tagged" {{
          identifier = "tagged"
          name       = "Tagged"
          tags       = {own:?}
        }}"#
    )
}

fn on_server(workspace: &Workspace) -> Value {
    let (_, reply) = (workspace.emulator()).call("GET", "/ng/api/organizations/tagged", None);
    reply["data"]["organization"]["tags"].clone()
}

#[test]
fn defaults_lie_under_a_resources_own_tags_and_follow_the_provider() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let own = ["team:shop"];
    workspace
        .config(config(&["team:platform", "managed"], &own))?
        .apply()?;
    assert_eq!(
        on_server(&workspace),
        json!({"team": "shop", "managed": ""})
    );
    workspace.assert_settles()?;

    let plan = workspace.config(config(&["stage:live"], &own))?.plan()?;
    let changed = plan.resource("harness_organization.tagged")?.changed();
    assert!(!changed.is_empty() && changed.iter().all(|path| path.starts_with("tags_all")));
    workspace.apply()?;
    assert_eq!(
        on_server(&workspace),
        json!({"team": "shop", "stage": "live"})
    );

    workspace.run(&["state", "rm", "harness_organization.tagged"])?;
    workspace.import("harness_organization.tagged", "tagged")?;
    workspace.assert_settles()?;

    workspace.config(config(&[], &[]))?.apply()?;
    assert_eq!(on_server(&workspace), json!({}));
    workspace.assert_settles()
}
