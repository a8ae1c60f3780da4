use harness_emulator::first_gen::SecretManagerType;
use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::outside::{SHOP, mutate, on_server};

const KEY: &str = "harness_encrypted_text.key";

fn key(arguments: &str) -> String {
    format!(
        r#"
        resource "harness_encrypted_text" "key" {{
          name = "payment_key"
          {arguments}
        }}"#
    )
}

#[test]
fn a_refused_change_of_value_stays_out_of_the_state() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(key(r#"value = "first-value""#))?.apply()?;

    (workspace.emulator()).first_gen(|account| account.forbid_secret_writes(true));
    workspace.config(key(r#"value = "second-value""#))?;
    assert!(workspace.apply_fails()?.mention("User not authorized"));

    assert_eq!(
        workspace.state()?.resource(KEY)?.get("value"),
        "first-value"
    );
    assert_eq!(workspace.plan()?.resource(KEY)?.changed(), ["value"]);
    Ok(())
}

#[test]
fn a_reference_can_be_changed_in_place() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let vault = &on_server(&workspace, "secret-manager/Team Vault")?["id"];
    let at = |path: &str| {
        key(&format!(
            "secret_manager_id = {vault}\nsecret_reference = {path:?}"
        ))
    };
    workspace.config(at("shop/payments#key"))?.apply()?;
    let mut expected = on_server(&workspace, "encrypted-text/payment_key")?;

    workspace.config(at("shop/payments#next"))?.apply()?;
    expected["secretReference"] = "shop/payments#next".into();
    assert_eq!(
        on_server(&workspace, "encrypted-text/payment_key")?,
        expected
    );
    Ok(())
}

#[test]
fn the_retired_application_filter_type_is_accepted_and_settles() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.expect_warning("`application_id` alone decides");
    let secret = key(r#"
        value = "first-value"
        usage_scope {
          application_filter_type = "SELECT"
          application_id          = data.harness_application.shop.id
          environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
        }"#);
    let run = workspace.config(format!("{SHOP}{secret}"))?.apply()?;
    assert!(run.diagnostics.mention("application_filter_type"));

    let scopes =
        &on_server(&workspace, "encrypted-text/payment_key")?["usageScope"]["appEnvScopes"];
    let shop = on_server(&workspace, "application/shop")?;
    assert_eq!(scopes[0]["application"]["appId"], shop["id"]);
    workspace.assert_settles()
}

#[test]
fn dynamic_scopes_over_late_look_ups_are_all_planned_and_stored() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let applications = r#"
        resource "harness_application" "each" {
          for_each = toset(["books", "films"])
          name     = each.key
        }
        data "harness_application" "each" {
          for_each = harness_application.each
          name     = each.value.name
        }"#;
    let secret = key(r#"
        value = "first-value"
        dynamic "usage_scope" {
          for_each = data.harness_application.each
          content {
            application_id          = usage_scope.value.id
            environment_filter_type = "PRODUCTION_ENVIRONMENTS"
          }
        }"#);
    let plan = workspace
        .config(format!("{applications}{secret}"))?
        .plan()?;
    let unknown = plan.resource(KEY)?.unknown();
    for id in [
        "usage_scope.0.application_id",
        "usage_scope.1.application_id",
    ] {
        assert!(unknown.iter().any(|path| path == id), "{plan}");
    }

    workspace.apply()?;
    let secret = on_server(&workspace, "encrypted-text/payment_key")?;
    let scopes = secret["usageScope"]["appEnvScopes"].as_array().unwrap();
    assert_eq!(scopes.len(), 2);
    for application in ["application/books", "application/films"] {
        let id = &on_server(&workspace, application)?["id"];
        assert!((scopes.iter()).any(|scope| scope["application"]["appId"] == *id));
    }
    Ok(())
}

#[test]
fn finding_the_default_manager_writes_nothing() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let default = (workspace.emulator())
        .first_gen(|account| account.add_secret_manager("KMS", SecretManagerType::Kms, true));
    let example = include_str!(
        "../../../../../examples/harness/data-sources/harness_secret_manager/data-source.tf"
    );
    workspace.config(example)?.apply()?;

    let state = workspace.state()?;
    let found = state.resource("data.harness_secret_manager.example")?;
    assert_eq!(
        [found.get("id"), found.get("name")],
        [&json!(default), &json!("KMS")]
    );
    assert_eq!(
        state
            .resource("data.harness_secret_manager.vault")?
            .get("id"),
        &on_server(&workspace, "secret-manager/Team Vault")?["id"]
    );
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_usage_scope_is_narrowed_again_and_goes_with_its_last_block() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let value = "value = \"first-value\"";
    let scope = "usage_scope { environment_filter_type = \"NON_PRODUCTION_ENVIRONMENTS\" }";
    let scopes = || -> Result<_> {
        Ok(on_server(&workspace, "encrypted-text/payment_key")?["usageScope"].clone())
    };
    workspace.config(key(value))?.apply()?;
    let none = scopes()?;
    workspace
        .config(key(&format!("{value}\n{scope}")))?
        .apply()?;
    let written = scopes()?;

    let all_of =
        |kind| json!({"application": {"filterType": "ALL"}, "environment": {"filterType": kind}});
    let wider = ["NON_PRODUCTION_ENVIRONMENTS", "PRODUCTION_ENVIRONMENTS"].map(all_of);
    let input = json!({
        "secretId": on_server(&workspace, "encrypted-text/payment_key")?["id"],
        "secretType": "ENCRYPTED_TEXT",
        "encryptedText": {"usageScope": {"appEnvScopes": wider}},
    });
    mutate(&workspace, "updateSecret", input)?;
    assert_ne!(scopes()?, written);
    workspace.apply()?;
    assert_eq!(scopes()?, written);

    workspace.config(key(value))?.apply()?;
    assert_eq!(scopes()?, none);
    Ok(())
}

#[test]
fn a_secret_inherits_its_managers_scopes_from_the_start_or_in_place_of_its_own() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let inherits = "inherit_scopes_from_secret_manager = true";
    let own = "usage_scope { environment_filter_type = \"PRODUCTION_ENVIRONMENTS\" }";
    for scope in [inherits, own, inherits] {
        (workspace.config(key(&format!("value = \"first-value\"\n{scope}")))?).apply()?;
        let secret = on_server(&workspace, "encrypted-text/payment_key")?;
        assert_eq!(secret["inheritScopesFromSM"], scope == inherits);
        assert_eq!(secret.get("usageScope").is_some(), scope == own);
    }
    for scope in [own, "scoped_to_account = true"] {
        workspace.config(key(&format!(
            "value = \"first-value\"\n{inherits}\n{scope}"
        )))?;
        assert!(workspace.plan_fails()?.mention("none of its own"));
    }
    Ok(())
}
