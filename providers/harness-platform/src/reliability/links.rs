//! Harness deletes a notification rule when an SLO or a monitored service stops naming it, whoever
//! else names it. The rule is an object of its own to a configuration, so it is put back.

use harness_platform_api::Client;
use serde::Deserialize;

use super::notification_rule::{self, hide_method};
use crate::common::*;

#[derive(Block, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleLink {
    /// The rule's identifier.
    #[tf(lock = "reliability")]
    notification_rule_ref: String,
    /// Whether the rule is in force here.
    #[serde(default)]
    enabled: bool,
}

/// The rules that `prior` names and `wanted` does not.
pub fn dropped(prior: &[RuleLink], wanted: &[RuleLink]) -> Vec<String> {
    let rules = prior.iter().map(|link| &link.notification_rule_ref);
    let is_dropped = |rule: &&String| wanted.iter().all(|it| it.notification_rule_ref != **rule);
    rules.filter(is_dropped).cloned().collect()
}

/// The rules that an object names in Harness, which may be more than the state knows of.
pub fn named_by(held: Option<Document>) -> Vec<String> {
    let held = held.unwrap_or_default();
    let links = objects_at(&held, "notificationRuleRefs");
    let links = links.filter_map(|link| RuleLink::deserialize(link).ok());
    links.map(|link| link.notification_rule_ref).collect()
}

/// Makes the `write`, and then each of `rules` that has gone with it.
pub async fn sparing(
    api: &Client,
    rules: Vec<String>,
    write: impl Future<Output = Result<(), harness_platform_api::Error>>,
) -> Result<()> {
    let mut copies = Vec::new();
    for id in rules {
        copies.extend(read(api, &id).await?.map(|rule| (id, rule)));
    }
    // A write that fails may have deleted them all the same.
    let written = write.await;
    for (id, rule) in copies {
        if let Err(error) = put_back(api, &id, &rule).await {
            let detail = format!(
                "It does so when an SLO or a monitored service stops referring to a rule. Putting \
                 it back failed: {}\n\nIf a `harness_notification_rule` manages it, apply again.",
                scrub(&error.to_string())
            );
            let summary = format!("Harness has deleted the notification rule {id:?}");
            warn(Diagnostic::warning(summary, detail));
        }
    }
    Ok(written?)
}

async fn read(api: &Client, id: &str) -> Result<Option<Document>> {
    let reply = api.get_reliability_rule().identifier(id).await.found()?;
    let rule = reply.map(|reply| unwrapped(notification_rule::KEY, reply));
    Ok(rule.transpose()?.map(|rule| without(&["createdAt"], rule)))
}

async fn put_back(api: &Client, id: &str, rule: &Document) -> Result<()> {
    if !matches!(read(api, id).await, Ok(Some(_))) {
        hide_method(rule);
        api.create_reliability_rule().body(rule).await?;
    }
    Ok(())
}
