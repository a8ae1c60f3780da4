use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::outside::{mutate, on_server};

const KEY: &str = "harness_api_key.builds";

fn key(name: &str) -> String {
    format!(r#"resource "harness_api_key" "builds" {{ name = "{name}" }}"#)
}

#[test]
fn a_login_token_gives_the_value_and_shows_drift() -> Result<()> {
    let mut workspace = Workspace::new(Provider::FirstGen)?;
    let token = workspace.emulator().bearer_token().to_owned();
    workspace.env("HARNESS_BEARER_TOKEN", token)?;
    workspace.config(key("builds"))?.apply()?;
    let stored = on_server(&workspace, "api-key/builds")?;
    let state = workspace.state()?;
    assert_eq!(state.resource(KEY)?.get("value"), &stored["decryptedKey"]);

    let account = workspace.emulator().account_id();
    let input = json!({"accountId": account, "uuid": stored["id"], "name": "renamed"});
    mutate(&workspace, "updateApiKey", input)?;
    let plan = workspace.plan()?;
    assert_eq!(plan.resource(KEY)?.changed(), ["name"]);
    assert_eq!(plan.resource(KEY)?.sensitive(), ["value"]);
    Ok(())
}

#[test]
fn without_a_login_token_a_key_is_managed_but_not_read() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(key("builds"))?.apply()?;
    workspace.config(key("releases"))?.apply()?;
    assert_eq!(workspace.state()?.resource(KEY)?.get("value"), "");
    let stored = on_server(&workspace, "api-key/releases")?;

    workspace.destroy()?;
    assert!(on_server(&workspace, "api-key/releases").is_err());
    let errors = workspace.import_fails(KEY, stored["id"].as_str().unwrap())?;
    assert!(errors.mention("`bearer_token`"));
    Ok(())
}
