//! GitOps.

use harness_testkit::{Action, Result};
use serde_json::json;

use super::{applied, assert_takes_over, example, without};

const MASK: &str = "**********";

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
