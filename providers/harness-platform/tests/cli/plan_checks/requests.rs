//! What the checks cost, and what happens when they cannot be made.

use harness_emulator::Fault;
use harness_testkit::Result;

use super::{IN_SHOP, assert_refused, connector, pipeline, requests, workspace};

const STAGE: &str = "    - stage: {identifier: a, name: A, type: Custom, spec: {connectorRef: account.shop_repositories}}";

#[test]
fn a_run_asks_about_each_object_once_and_not_at_all_while_nothing_changes() -> Result<()> {
    let workspace = workspace()?;
    let all = |more: &str| {
        let scope = format!("{IN_SHOP}\n{more}");
        let connectors = ["a", "b", "c"].map(|it| connector(it, &scope, "account.api_token"));
        connectors.concat() + &pipeline(STAGE)
    };
    workspace.config(all(""))?;
    let mut asked = requests(&workspace, || workspace.plan())?;
    asked.sort();
    let expected = [
        "/ng/api/connectors/shop_repositories",
        "/ng/api/organizations/default",
        "/ng/api/projects/shop",
        "/ng/api/v2/secrets/list",
        "/pipeline/api/pipelines/validate-yaml-with-schema",
    ];
    assert_eq!(asked, expected);

    workspace.apply()?;
    let unrefreshed = || workspace.plan_with(&["-refresh=false"]);
    assert_eq!(requests(&workspace, unrefreshed)?, [""; 0]);
    assert_eq!(requests(&workspace, || workspace.plan())?.len(), 4);

    // Harness has taken these references already.
    workspace.config(all(r#"description = "On call""#))?;
    assert_eq!(requests(&workspace, || workspace.plan())?.len(), 4);
    Ok(())
}

#[test]
fn one_setting_turns_off_the_checks_that_make_requests() -> Result<()> {
    let mut workspace = workspace()?;
    let config = connector("pager", IN_SHOP, "account.api_tokn") + &pipeline(STAGE);
    workspace.config(format!(
        "provider \"harness\" {{\n  plan_checks = false\n}}\n{config}"
    ))?;
    assert_eq!(requests(&workspace, || workspace.plan())?, [""; 0]);

    workspace.env("HARNESS_PLAN_CHECKS", "false")?;
    workspace.config(config)?;
    assert_eq!(requests(&workspace, || workspace.plan())?, [""; 0]);
    workspace.config(connector("pager", IN_SHOP, "organization.x"))?;
    assert_refused(&workspace, &["is no scope"]);
    Ok(())
}

#[test]
fn a_check_that_cannot_be_made_is_skipped_in_silence() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.env("HARNESS_MAX_RETRIES", "0")?;
    workspace.config(connector("pager", IN_SHOP, "account.api_tokn") + &pipeline(STAGE))?;
    let gateway = Fault::reply(404, r#"{"message": "no route"}"#);
    let faults = [401, 403, 429, 500].map(Fault::status);
    for fault in faults.into_iter().chain([gateway, Fault::reply(200, "{}")]) {
        workspace.emulator().clear_faults();
        workspace.emulator().inject(fault);
        assert!(!requests(&workspace, || workspace.plan())?.is_empty());
    }
    Ok(())
}

#[test]
fn once_a_request_has_not_got_through_the_run_makes_no_more() -> Result<()> {
    let workspace = workspace()?;
    let names = ["a", "b", "c"];
    workspace.config(
        names
            .map(|it| connector(it, "", &format!("account.{it}")))
            .concat(),
    )?;
    workspace.emulator().inject(Fault::status(401));
    let plan = || workspace.plan_with(&["-parallelism=1"]);
    assert_eq!(requests(&workspace, plan)?.len(), 1);
    Ok(())
}

#[test]
fn a_destroy_asks_nothing_and_is_refused_nothing() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(connector("pager", IN_SHOP, "account.api_token"))?;
    workspace.apply()?;
    workspace.config(connector("pager", IN_SHOP, "organization.x"))?;
    let asked = requests(&workspace, || workspace.destroy_with(&["-refresh=false"]))?;
    assert_eq!(asked, ["/ng/api/connectors/pager"]);

    // With a refresh, the CLI first plans the configuration as usual.
    workspace.config(connector("pager", IN_SHOP, "account.api_token"))?;
    workspace.apply()?;
    workspace.config(connector("pager", IN_SHOP, "organization.x"))?;
    workspace.destroy()?;
    Ok(())
}
