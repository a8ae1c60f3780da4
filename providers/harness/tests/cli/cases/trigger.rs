use harness_testkit::{Action, Result};
use serde_json::json;

use super::outside::{mutate, on_server};
use super::warehouse;

const TRIGGER: &str = "harness_trigger.check";

fn trigger(label: &str, target: &str, more: &str) -> String {
    format!("resource \"harness_trigger\" \"{label}\" {{\n{target}\n{more}\n}}\n")
}

#[test]
fn a_webhook_keeps_its_address_when_the_trigger_is_renamed() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let target = warehouse::smoke_test(&workspace);
    let named = |name: &str| {
        trigger(
            "check",
            &target,
            &format!("name = {name:?}\non_webhook {{}}"),
        )
    };
    workspace.config(named("first"))?.apply()?;
    let created = workspace.state()?.resource(TRIGGER)?.clone();
    let (url, token) = (
        created.string("on_webhook.0.url")?,
        created.string("on_webhook.0.token")?,
    );
    assert_eq!(token.len(), 40);
    assert!(url.contains(&format!("/api/webhooks/{token}?")));

    let look_up = r#"data "harness_trigger" "check" { id = harness_trigger.check.id }"#;
    let plan = workspace.config(named("second") + look_up)?.plan()?;
    assert_eq!(plan.resource(TRIGGER)?.after["on_webhook"][0]["url"], url);
    workspace.apply()?;
    let state = workspace.state()?;
    assert_eq!(state.resource(TRIGGER)?.get("on_webhook.0.url"), url);
    let found = state.resource("data.harness_trigger.check")?;
    assert_eq!(found.get("name"), "second");
    assert_eq!(found.get("condition.0.trigger_condition_type"), "WEBHOOK");
    let details = found.get("condition.0.on_webhook.0.webhook_details.0");
    assert_eq!(details["webhook_url"], url);
    assert_eq!(details["webhook_token"], token);
    assert_eq!(details["method"], "POST");
    Ok(())
}

#[test]
fn events_that_read_back_in_the_git_hosts_words_settle() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let target = warehouse::smoke_test(&workspace);
    let github = [
        ("PULL_REQUEST", "SYNCHRONIZED"),
        ("PULL_REQUEST", "REVIEW_REQUESTED_REMOVED"),
        ("PACKAGE", "PACKAGE_PUBLISHED"),
        ("RELEASE", "PRE_RELEASED"),
    ]
    .map(|(event, action)| format!("github_event = {event:?}\ngithub_action = {action:?}"));
    let bitbucket = [
        "ANY",
        "BUILD_STATUS_CREATED",
        "BUILD_STATUS_UPDATED",
        "DIAGNOSTICS_PING",
        "ISSUE_COMMENT_CREATED",
        "PULL_REQUEST_APPROVAL_REMOVED",
        "PULL_REQUEST_CREATED",
        "PULL_REQUEST_DECLINED",
        "REFS_CHANGED",
    ]
    .map(|event| format!("bitbucket_event = {event:?}"));
    let triggers = github
        .iter()
        .chain(&bitbucket)
        .enumerate()
        .map(|(at, event)| {
            let more = format!("name = \"event {at}\"\non_webhook {{\n{event}\n}}");
            trigger(&format!("event_{at}"), &target, &more)
        });
    workspace.config(triggers.collect::<String>())?.apply()?;
    workspace.assert_settles()
}

#[test]
fn arguments_that_do_not_fit_together_are_reported_at_plan_time() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let target = "name = \"check\"\napp_id = \"app\"\nworkflow_id = \"workflow\"";
    let selection = |more: &str| {
        format!("on_webhook {{}}\nartifact_selection {{\nservice_id = \"picker\"\n{more}\n}}")
    };
    let config = [
        trigger("no_condition", target, ""),
        trigger(
            "no_action",
            target,
            r#"on_webhook { github_event = "RELEASE" }"#,
        ),
        trigger(
            "no_source",
            target,
            &selection(r#"type = "LAST_COLLECTED""#),
        ),
        trigger(
            "stray_filter",
            target,
            &selection("type = \"FROM_TRIGGERING_ARTIFACT\"\nartifact_filter = \"v*\""),
        ),
    ];
    insta::assert_snapshot!(workspace.config(config.concat())?.plan_fails()?);
    Ok(())
}

#[test]
fn a_trigger_is_not_imported_into_another_application() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let (target, more) = (
        warehouse::smoke_test(&workspace),
        "name = \"check\"\non_webhook {}",
    );
    workspace.config(trigger("check", &target, more))?.apply()?;
    let id = workspace
        .state()?
        .resource(TRIGGER)?
        .string("id")?
        .to_owned();
    let shop = warehouse::id(&workspace, "application/shop");

    workspace.config(trigger("copy", &target, more))?;
    let import_id = format!("{}/{id}", shop.as_str().unwrap());
    let errors = workspace.import_fails("harness_trigger.copy", &import_id)?;
    assert!(errors.mention("non-existent"), "{errors}");
    Ok(())
}

#[test]
fn the_last_deployed_build_can_be_chosen_beside_another_selection() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let id = |key| warehouse::id(&workspace, key);
    let (app, deploy) = (id("application/warehouse"), id("workflow/warehouse/deploy"));
    let (picker, packer) = (
        id("service/warehouse/picker"),
        id("service/warehouse/packer"),
    );
    let checks = id("pipeline/warehouse/checks");
    // Whichever order the CLI gives a set, one of the two triggers has the workflow last.
    let triggers = [("a", &picker, &packer), ("b", &packer, &picker)].map(|(name, one, other)| {
        let more = format!(
            r#"name = "{name}"
            on_pipeline_completion {{ pipeline_id = {checks} }}

            artifact_selection {{
              service_id = {one}
              type       = "FROM_TRIGGERING_PIPELINE"
            }}

            artifact_selection {{
              service_id  = {other}
              type        = "LAST_DEPLOYED_WORKFLOW"
              workflow_id = {deploy}
            }}"#
        );
        trigger(
            name,
            &format!("app_id = {app}\nworkflow_id = {deploy}"),
            &more,
        )
    });
    workspace.config(triggers.concat())?.apply()?;
    workspace.assert_settles()
}

fn watching(name: &str, event: &str, connector: &serde_json::Value, padding: &str) -> String {
    format!(
        r#"name = "{name}"
        on_webhook {{
          {event}
          changed_files {{
            git_connector_id = {connector}
            repo_name        = "picker{padding}"
            branch_name      = "main{padding}"
            file_paths       = ["a.yaml", "b.yaml"]
          }}
        }}"#
    )
}

const PUSH: &str = r#"github_event = "PUSH""#;

#[test]
fn a_watched_branch_that_harness_trims_does_not_replace_the_trigger() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let target = warehouse::smoke_test(&workspace);
    let connector = warehouse::id(&workspace, "git-connector/shop-github");
    for (name, action) in [("first", Action::Create), ("second", Action::Update)] {
        let more = watching(name, PUSH, &connector, "\\n");
        let run = workspace
            .config(trigger("check", &target, &more))?
            .apply()?;
        assert_eq!(run.action(TRIGGER), action);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_trigger_whose_files_harness_lists_in_another_order_can_be_updated() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let id = |key| warehouse::id(&workspace, key);
    let (app, connector) = (id("application/warehouse"), id("git-connector/shop-github"));
    let webhook = json!({
        "webhookSourceType": "GITHUB",
        "githubEvent": {"event": "PUSH"},
        "deployOnlyIfFilesChanged": true,
        "gitConnectorId": connector,
        "repoName": "picker",
        "branchName": "main",
        "filePaths": ["b.yaml", "a.yaml"],
    });
    let input = json!({
        "applicationId": app,
        "name": "first",
        "condition": {"conditionType": "ON_WEBHOOK", "webhookConditionInput": webhook},
        "action": {"executionType": "WORKFLOW", "entityId": id("workflow/warehouse/smoke-test")},
    });
    mutate(&workspace, "createTrigger", input)?;
    let made = id("trigger/warehouse/first");

    let more = watching("second", PUSH, &connector, "");
    workspace.config(trigger("check", &warehouse::smoke_test(&workspace), &more))?;
    let import_id = format!("{}/{}", app.as_str().unwrap(), made.as_str().unwrap());
    workspace.import(TRIGGER, &import_id)?;
    workspace.apply()?;
    assert_eq!(
        on_server(&workspace, "trigger/warehouse/second")?["id"],
        made
    );
    Ok(())
}

#[test]
fn files_are_watched_only_on_a_push() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let target = warehouse::smoke_test(&workspace);
    let connector = warehouse::id(&workspace, "git-connector/shop-github");
    let on = |event| trigger("check", &target, &watching("check", event, &connector, ""));
    for event in ["", r#"github_event = "ANY""#, r#"bitbucket_event = "PUSH""#] {
        let errors = workspace.config(on(event))?.plan_fails()?;
        assert!(errors.mention("`changed_files` needs"), "{errors}");
    }
    workspace.config(on(r#"gitlab_event = "PUSH""#))?.apply()?;
    Ok(())
}
