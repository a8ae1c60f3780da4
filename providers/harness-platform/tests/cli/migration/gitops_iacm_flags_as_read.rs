//! What the Go provider leaves in the state and on the server, for GitOps, Infrastructure as Code
//! Management and Feature Flags.

use std::fs;

use harness_testkit::{Action, Fault, Provider, Result, Workspace, paths};
use serde_json::{Value, json};

const MASK: &str = "**********";

fn example(type_name: &str, variant: &str) -> Result<String> {
    let folder = paths::root().join("examples/harness-platform/resources");
    Ok(fs::read_to_string(
        folder.join(format!("{type_name}/{variant}.tf")),
    )?)
}

fn applied(config: impl AsRef<str>) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

/// `config` without the lines that set these arguments.
fn without(config: &str, names: &[&str]) -> String {
    let sets_one =
        |line: &str| (line.split_whitespace().next()).is_some_and(|it| names.contains(&it));
    let kept: Vec<_> = config.lines().filter(|line| !sets_one(line)).collect();
    assert!(kept.len() < config.lines().count());
    kept.join("\n")
}

/// Takes over the state, after `edit` has given the type's example the Go provider's shape.
fn assert_takes_over(workspace: &Workspace, name: &str, edit: impl Fn(&mut Value)) -> Result<()> {
    let mut state = workspace.state()?;
    state.forget_our_data();
    edit(&mut state.resource_mut(&format!("{name}.example"))?.attributes);
    workspace.set_state(&state)?;
    workspace.emulator().take_exchanges();
    let run = workspace.apply()?;
    assert!(run.changes.is_empty(), "{:?}", run.changes);
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn the_mask_of_a_secret_that_is_not_written_is_no_change() -> Result<()> {
    const TYPE: &str = "harness_gitops_repo_cred";
    const SECRETS: &[&str] = &["password", "tls_client_cert_data", "tls_client_cert_key"];
    let config = example(TYPE, "resource")?;
    let workspace = applied(&config)?;
    workspace.config(without(&config, SECRETS))?;
    assert_takes_over(&workspace, TYPE, |stored| {
        for name in SECRETS {
            stored["creds"][0][name] = MASK.into();
        }
    })?;

    let run = workspace.config(&config)?.apply()?;
    assert_eq!(run.action(&format!("{TYPE}.example")), Action::Update);
    Ok(())
}

#[test]
fn a_cluster_has_a_mask_and_a_blank_tls_block_that_are_not_written() -> Result<()> {
    const TYPE: &str = "harness_gitops_cluster";
    let config = example(TYPE, "resource")?;
    let workspace = applied(&config)?;
    workspace.config(without(&config, &["bearer_token"]))?;
    assert_takes_over(&workspace, TYPE, |stored| {
        let config = &mut stored["request"][0]["cluster"][0]["config"][0];
        config["bearer_token"] = MASK.into();
        config["tls_client_config"] = json!([{"insecure": false, "cert_data": "", "key_data": ""}]);
    })
}

#[test]
fn arguments_that_the_go_provider_leaves_to_the_server_may_be_left_out() -> Result<()> {
    let of_a_project = [
        "groups",
        "applications",
        "namespaces",
        "clusters",
        "manual_sync",
    ];
    for (name, variant, arguments) in [
        ("harness_gitops_cluster", "iam_role", &["args"][..]),
        ("harness_gitops_app_project", "full", &of_a_project),
    ] {
        let config = example(name, variant)?;
        let workspace = applied(&config)?;
        workspace.config(without(&config, arguments))?;
        assert_takes_over(&workspace, name, |_| {})?;
    }
    Ok(())
}

#[test]
fn sync_windows_that_are_not_written_stay_through_the_swap_and_later_updates() -> Result<()> {
    const TYPE: &str = "harness_gitops_app_project";
    let config = example(TYPE, "resource")?;
    let window = r#"sync_windows {
        kind         = "deny"
        schedule     = "0 18 * * 5"
        duration     = "62h"
        applications = ["*"]
      }
      destinations {"#;
    let workspace = applied(config.replace("destinations {", window))?;
    let spec = || {
        let objects = workspace.emulator().objects();
        objects["gitops_project/default/shop/account.main/shop"]["project"]["spec"].clone()
    };
    let windows = spec()["syncWindows"].clone();
    assert_eq!(windows[0]["kind"], "deny");

    workspace.config(&config)?;
    assert_takes_over(&workspace, TYPE, |stored| {
        let project = &mut stored["project"][0];
        project["metadata"][0]["managed_fields"] = json!([{"manager": "argocd-server"}]);
        project["spec"][0]["orphaned_resources"] = json!([{"warn": false, "ignore": []}]);
    })?;

    // The first update drops the windows from the state.
    for description in ["First", "Second"] {
        let described = format!("spec {{\ndescription = {description:?}");
        workspace
            .config(config.replace("spec {", &described))?
            .apply()?;
        assert_eq!(spec()["description"], description);
        assert_eq!(spec()["syncWindows"], windows);
    }
    Ok(())
}

#[test]
fn a_workspaces_connectors_that_are_not_written_are_no_change() -> Result<()> {
    const TYPE: &str = "harness_workspace";
    let workspace = applied(without(
        &example(TYPE, "resource")?,
        &["provider_connector"],
    ))?;
    let connectors = Fault::rewrite(|reply| {
        reply["provider_connectors"] = json!([{"connector_ref": "account.aws", "type": "aws"}]);
    });
    (workspace.emulator()).inject(connectors.method("GET").path("/workspaces/network"));
    assert_takes_over(&workspace, TYPE, |_| {})
}

#[test]
fn the_provider_registry_gives_the_same_values() -> Result<()> {
    const TYPE: &str = "harness_infra_provider_version_file";
    let list =
        format!("data \"harness_infra_providers\" \"all\" {{ depends_on = [{TYPE}.example] }}");
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.write("SHA256SUMS", "sums")?;
    workspace
        .config(example(TYPE, "resource")? + &list)?
        .apply()?;
    let state = workspace.state()?;
    assert_eq!(
        state.resource(&format!("{TYPE}.example"))?.get("synced"),
        true
    );
    let listed = state.resource("data.harness_infra_providers.all")?;
    assert_eq!(listed.get("providers.0.created"), 0);
    Ok(())
}

fn with_staging() -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let environment = json!({
        "identifier": "staging", "name": "Staging", "type": "PreProduction",
        "orgIdentifier": "default", "projectIdentifier": "shop",
    });
    let (status, _) =
        (workspace.emulator()).call("POST", "/ng/api/environmentsV2", Some(environment));
    assert_eq!(status, 200);
    Ok(workspace)
}

#[test]
fn a_variation_for_a_target_group_is_a_rule_only_if_it_is_written_as_one() -> Result<()> {
    let flag = |rule: &str| {
        format!(
            r#"resource "harness_feature_flag" "example" {{
              org_id                = "default"
              project_id            = "shop"
              identifier            = "checkout"
              name                  = "Checkout"
              kind                  = "boolean"
              permanent             = false
              default_on_variation  = "true"
              default_off_variation = "false"
              dynamic "variation" {{
                for_each = ["true", "false"]
                content {{
                  identifier  = variation.value
                  name        = variation.value
                  description = ""
                  value       = variation.value
                }}
              }}
              environment {{
                identifier = "staging"
                add_target_rule {{
                  variation = "true"
                  targets   = [harness_feature_flag_target.kiosk.id]
                }}
                {rule}
              }}
            }}
            resource "harness_feature_flag_target" "kiosk" {{
              org_id      = "default"
              project_id  = "shop"
              environment = "staging"
              identifier  = "kiosk"
              name        = "Kiosk"
            }}"#
        )
    };
    for rule in ["", "add_target_rule { variation = \"false\" }"] {
        let workspace = with_staging()?;
        workspace.config(flag(rule))?.apply()?;
        let for_a_group = Fault::rewrite(|reply| {
            reply["envProperties"]["variationMap"] = json!([
                {"variation": "true", "targets": [{"identifier": "kiosk"}]},
                {"variation": "false", "targetSegments": ["early"]},
            ]);
        });
        (workspace.emulator()).inject(for_a_group.method("GET").path("/features/checkout"));
        assert_takes_over(&workspace, "harness_feature_flag", |_| {})?;
    }
    Ok(())
}

#[test]
fn a_groups_rule_stays_negated_where_negate_is_left_out() -> Result<()> {
    let config = r#"resource "harness_feature_flag_target_group" "example" {
      org_id      = "default"
      project_id  = "shop"
      environment = "staging"
      identifier  = "paying"
      name        = "Paying"
      rule {
        attribute = "plan"
        op        = "equal"
        values    = ["free"]
        negate    = true
      }
    }"#;
    let workspace = with_staging()?;
    workspace.config(config)?.apply()?;
    workspace.config(without(config, &["negate"]))?;
    assert_takes_over(&workspace, "harness_feature_flag_target_group", |_| {})
}
