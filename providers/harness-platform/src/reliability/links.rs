//! Harness deletes a notification rule when an SLO or a monitored service stops naming it, whoever
//! else names it. A configuration manages the rule as a resource of its own, so it is put back.

use harness_platform_api::{Api, Client, Found};
use provider_core::{Block, Diagnostic, Document, Result, scrub, warn};
use serde::Deserialize;

use super::notification_rule::hide_method;
use crate::common::{objects_at, without};
use crate::to;

#[derive(Block, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleLink {
    /// The rule's identifier.
    #[tf(lock = "reliability", refers_to = to::NOTIFICATION_RULE)]
    notification_rule_ref: String,
    /// Whether the rule is in force here.
    #[serde(default)]
    enabled: bool,
}

/// The rules that `prior` names and `planned` does not.
pub fn dropped(prior: &[RuleLink], planned: &[RuleLink]) -> Vec<String> {
    let rules = prior.iter().map(|link| &link.notification_rule_ref);
    let is_dropped = |rule: &&String| {
        planned
            .iter()
            .all(|link| link.notification_rule_ref != **rule)
    };
    rules.filter(is_dropped).cloned().collect()
}

/// Deletes an SLO or a monitored service, and spares the rules that it names in Harness. Those may
/// be more than the state knows of.
pub async fn delete(api: &Api) -> Result<()> {
    let current = api.get().await?.unwrap_or_default();
    let rules: Vec<String> = objects_at(&current, "notificationRuleRefs")
        .filter_map(|link| RuleLink::deserialize(link).ok())
        .map(|link| link.notification_rule_ref)
        .collect();
    sparing(api, rules, api.delete()).await
}

/// Makes the `write`, and then puts back each of `rules` that Harness has deleted with it.
pub async fn sparing<T>(
    api: &Client,
    rules: Vec<String>,
    write: impl Future<Output = Result<T, harness_platform_api::Error>>,
) -> Result<T> {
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
    let rule = api.get_reliability_rule().identifier(id).await.found()?;
    Ok(rule.map(|rule| without(&["createdAt"], rule)))
}

async fn put_back(api: &Client, id: &str, rule: &Document) -> Result<()> {
    if !matches!(read(api, id).await, Ok(Some(_))) {
        hide_method(rule);
        api.create_reliability_rule().body(rule).await?;
    }
    Ok(())
}
