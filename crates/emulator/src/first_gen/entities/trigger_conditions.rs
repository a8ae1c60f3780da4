//! When a trigger fires.

use serde_json::{Value, json};

use super::{cron, inputs, triggers};
use crate::first_gen::account::{Account, Object, token};
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::FeatureFlag;

/// The type as it is sent, the key of its input, the type as it is read, and its GraphQL type.
const CONDITIONS: [(&str, &str, &str, &str); 5] = [
    (
        "ON_NEW_ARTIFACT",
        "artifactConditionInput",
        "NEW_ARTIFACT",
        "OnNewArtifact",
    ),
    (
        "ON_NEW_MANIFEST",
        "manifestConditionInput",
        "NEW_MANIFEST",
        "OnNewManifest",
    ),
    (
        "ON_PIPELINE_COMPLETION",
        "pipelineConditionInput",
        "PIPELINE_COMPLETION",
        "OnPipelineCompletion",
    ),
    (
        "ON_SCHEDULE",
        "scheduleConditionInput",
        "SCHEDULED",
        "OnSchedule",
    ),
    (
        "ON_WEBHOOK",
        "webhookConditionInput",
        "WEBHOOK",
        "OnWebhook",
    ),
];

const CHANGED_FILES: &[&str] = &["gitConnectorId", "branchName", "repoName", "filePaths"];
const RELEASE_ACTIONS: [&str; 7] = [
    "CREATED",
    "PUBLISHED",
    "RELEASED",
    "UNPUBLISHED",
    "EDITED",
    "DELETED",
    "PRE_RELEASED",
];

/// Checks a condition, and gives its type and its own input as one map.
pub fn read(account: &Account, application: &str, input: &Value, old: &Value) -> Outcome<Value> {
    let (kind, key, ..) = CONDITIONS
        .into_iter()
        .find(|(kind, ..)| *kind == input.string("conditionType"))
        .ok_or_else(Failure::unexpected)?;
    let mut condition = input
        .present(key)
        .cloned()
        .ok_or_else(|| Failure::invalid_request(format!("{key} must not be null")))?;
    condition.set("conditionType", kind);
    match kind {
        "ON_NEW_ARTIFACT" => {
            let source = account.find_in(
                Kind::ArtifactSource,
                application,
                condition.string("artifactSourceId"),
            );
            fail_if(source.is_none(), "Artifact Stream doesn't exist")?;
            condition.set_default("regex", false);
        }
        "ON_NEW_MANIFEST" => {
            let id = condition.string("appManifestId");
            let missing = || {
                Failure::invalid_request(format!(
                    "Application manifest with id {id} not found in given application {application}"
                ))
            };
            let service = account
                .find_in(Kind::Manifest, application, id)
                .ok_or_else(missing)?
                .parent
                .clone();
            condition.set("serviceId", service);
        }
        "ON_PIPELINE_COMPLETION" => {
            inputs::in_application(
                account,
                Kind::Pipeline,
                application,
                condition.string("pipelineId"),
            )?;
        }
        "ON_SCHEDULE" => {
            let description = cron::describe(condition.string("cronExpression"));
            condition.set(
                "cronDescription",
                description.ok_or_else(|| Failure::invalid_argument("Invalid cron expression"))?,
            );
            condition.set_default("onNewArtifactOnly", false);
        }
        _ => webhook(account, &mut condition, old)?,
    }
    Ok(condition)
}

fn webhook(account: &Account, condition: &mut Value, old: &Value) -> Outcome {
    event(condition)?;
    if let Some(secret) = condition.text("webhookSecret") {
        refuse_if(
            !account.has_flag(FeatureFlag::GithubWebhookAuthentication),
            "Please enable feature flag to authenticate your webhook sources",
        )?;
        refuse_if(
            condition.string("webhookSourceType") != "GITHUB",
            "WebHook Secret is only supported with Github repository",
        )?;
        account.check_ids(Kind::EncryptedText, &[secret])?;
    }
    condition.set_default("deployOnlyIfFilesChanged", false);
    // What is sent is compared before it is trimmed, and the paths in their order.
    let is_push = ["githubEvent.event", "gitlabEvent"].map(|path| condition.string(path));
    let is_push = is_push.contains(&"PUSH");
    refuse_if(
        is_push && !old.is_null() && old.pick(CHANGED_FILES) != condition.pick(CHANGED_FILES),
        "Deploy if files has changed, Git Connector, Branch Name, Repo Name and File Paths cannot be changed on updating Trigger",
    )?;
    if condition.flag("deployOnlyIfFilesChanged") {
        changed_files(account, condition)?;
        refuse_if(
            !is_push,
            "File content check supported only for PUSH events",
        )?;
    }
    Ok(())
}

fn changed_files(account: &Account, condition: &mut Value) -> Outcome {
    let connector = account.get(Kind::GitConnector, condition.string("gitConnectorId"))?;
    refuse_if(
        condition.list("filePaths").is_empty(),
        "At least one file path is required to check content changed",
    )?;
    let for_account = connector.fields.string("urlType") == "ACCOUNT";
    let repository = for_account.then_some(("repoName", "Repo"));
    for (key, title) in [("branchName", "Branch")].into_iter().chain(repository) {
        let name = condition.string(key).trim().to_owned();
        refuse_if(
            name.is_empty(),
            format!("{title} name is required to check content changed"),
        )?;
        condition.set(key, name);
    }
    Ok(())
}

/// The event as it is read back, which is in the Git host's own words.
fn event(condition: &Value) -> Outcome<Value> {
    let needed = |path: &str, host: &str| {
        condition
            .text(path)
            .ok_or_else(|| Failure::invalid_request(format!("{host} event must not be null")))
    };
    Ok(match condition.string("webhookSourceType") {
        "GITHUB" => {
            let event = needed("githubEvent.event", "Github")?;
            let action = condition
                .text("githubEvent.action")
                .map(|action| github_action(event, action))
                .transpose()?;
            json!({"event": event.to_lowercase(), "action": action.flatten()})
        }
        "GITLAB" => json!({"event": needed("gitlabEvent", "Gitlab")?.to_lowercase()}),
        "BITBUCKET" => bitbucket_event(&needed("bitbucketEvent", "Bitbucket")?.to_lowercase()),
        _ => Value::Null,
    })
}

fn github_action(event: &str, action: &str) -> Outcome<Option<String>> {
    let (of_release, of_package) = (
        RELEASE_ACTIONS.contains(&action),
        action == "PACKAGE_PUBLISHED",
    );
    match event {
        "PULL_REQUEST" => refuse_if(
            of_package || (of_release && action != "EDITED"),
            "Unsupported GitHub Action",
        )?,
        "RELEASE" => refuse_if(!of_release, "Unsupported GitHub Release Action")?,
        "PACKAGE" => refuse_if(!of_package, "Unsupported GitHub Package Action")?,
        _ => return Ok(None),
    }
    Ok(Some(match action {
        "SYNCHRONIZED" => "synchronize".to_owned(),
        "REVIEW_REQUESTED_REMOVED" => "review_request_removed".to_owned(),
        "PACKAGE_PUBLISHED" => "package:published".to_owned(),
        "PRE_RELEASED" => "prereleased".to_owned(),
        other => other.to_lowercase(),
    }))
}

fn bitbucket_event(name: &str) -> Value {
    let (event, action) = match (
        name,
        name.strip_prefix("pull_request_"),
        name.strip_prefix("issue_"),
    ) {
        ("any", ..) => return json!({"event": "any"}),
        ("diagnostics_ping", ..) => ("diagnostics", "ping"),
        ("build_status_created", ..) => ("repo", "commit_status_created"),
        ("build_status_updated", ..) => ("repo", "commit_status_updated"),
        (_, Some("approval_removed"), _) => ("pullrequest", "unapproved"),
        (_, Some("merged"), _) => ("pullrequest", "fulfilled"),
        (_, Some("declined"), _) => ("pullrequest", "rejected"),
        (_, Some(action), _) => ("pullrequest", action),
        (_, _, Some(action)) => ("issue", action),
        (action, ..) => ("repo", action),
    };
    json!({"event": event, "action": action})
}

pub fn view(account: &Account, trigger: &Object) -> Value {
    let condition = trigger.fields.at("condition");
    let mut view = triggers::with_names(account, condition);
    if let Some((.., read_as, type_name)) = CONDITIONS
        .iter()
        .find(|(kind, ..)| *kind == condition.string("conditionType"))
    {
        view.merge(json!({"triggerConditionType": read_as, "__typename": type_name}));
    }
    if let Some(source) = condition.text("webhookSourceType") {
        let url = format!(
            "{}/gateway/api/webhooks/{}?accountId={}",
            account.moment.base_url,
            token(&trigger.id, 40),
            account.id
        );
        let payload = json!({"application": trigger.application}).to_string();
        view.merge(json!({
            "webhookSource": source,
            "webhookEvent": event(condition).ok(),
            "webhookDetails": {"webhookURL": url, "method": "POST", "header": "content-type: application/json", "payload": payload},
        }));
    }
    view
}
