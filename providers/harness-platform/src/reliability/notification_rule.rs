use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Diagnostic, Document, DocumentExt, Error, Json, Listing, Resource, Result, Secret, Set,
    Undeclared,
};

use super::spec::{MISSPELT, SPEC, Spec, keep_spelling, restore_unwritten};
use super::{Key, LIST};
use crate::common::{InProject, Scoped, objects_in};
use crate::rest::Rest;

/// A notification rule tells people when an SLO or a monitored service that refers to it is in
/// trouble.
#[derive(Resource)]
#[tf(name = "harness_notification_rule", data_source)]
pub struct NotificationRule {
    #[tf(flatten)]
    key: Key,
    /// When to tell, and whom. Another `type` replaces the rule.
    #[tf(server_default, inline, replace_when = Request::is_of_another_type)]
    request: Option<Request>,
}

#[derive(Block)]
struct Request {
    /// The name shown in Harness.
    name: String,
    /// What can refer to it: `ServiceLevelObjective` or `MonitoredService`.
    #[tf(kept)]
    r#type: String,
    /// Any one of these sends a notification.
    #[tf(required)]
    conditions: Vec<Condition>,
    /// Where notifications go.
    #[tf(required, merged, between = 1..=1)]
    notification_method: Set<Method>,
}

#[derive(Block)]
struct Condition {
    /// What is tested, such as `ErrorBudgetBurnRate`, `HealthScore` or `ChangeObserved`.
    r#type: String,
    /// Its threshold and its period, as JSON.
    #[tf(always, with = SPEC)]
    spec: Option<Spec>,
}

#[derive(Block)]
#[tf(on_send = Self::hide_spec)]
struct Method {
    /// `Email`, `Slack`, `PagerDuty` or `MsTeams`.
    r#type: String,
    /// The user groups, and the addresses, webhook or key, as JSON.
    #[tf(always, sensitive, with = SPEC)]
    spec: Option<Spec>,
}

impl Request {
    fn is_of_another_type(prior: &Option<Self>, planned: &Option<Self>) -> bool {
        (prior.as_ref().zip(planned.as_ref()))
            .is_some_and(|(prior, planned)| prior.r#type != planned.r#type)
    }
}

impl Method {
    fn hide_spec(&self, body: &mut Document) -> Result<()> {
        hide(body.at("spec"));
        Ok(())
    }
}

/// Making a `Secret` of a spec as it is sent keeps its webhook or key out of logs and errors.
fn hide(spec: Option<&Json>) {
    let spec = spec.filter(|spec| spec.as_object().is_some_and(|spec| !spec.is_empty()));
    drop(spec.map(|spec| Secret::new(spec.to_string())));
}

pub fn hide_method(rule: &Document) {
    hide(rule.at("notificationMethod.spec"));
}

impl Rest for NotificationRule {
    const OPERATIONS: Operations = operations::RELIABILITY_RULE;
    const IMPORT: &[&str] = InProject::IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["conditions", "notificationMethod"]);
    const LIST: Option<Listing> = LIST;

    fn address(&self) -> Address {
        self.key.address()
    }

    fn normalize(&self, mut rule: Document) -> Document {
        let Some(request) = &self.request else {
            return rule;
        };
        for (current, condition) in objects_in(&mut rule, "conditions").zip(&request.conditions) {
            keep_spelling(current, "spec", condition.spec.as_ref());
        }
        if let Some(Json::Object(current)) = rule.get_mut("notificationMethod") {
            for method in request.notification_method.iter() {
                keep_spelling(current, "spec", method.spec.as_ref());
            }
        }
        rule
    }

    fn validate_plan(&self, _: Option<&Self>) -> Result<Option<Diagnostic>> {
        let methods = (self.request.iter()).flat_map(|request| request.notification_method.iter());
        let mut specs = methods.filter_map(|method| method.spec.as_ref()?.parse::<Json>().ok());
        let is_misspelt = specs.any(|spec| MISSPELT.iter().any(|key| spec.get(key).is_some()));
        Ok(is_misspelt.then(|| {
            Diagnostic::warning(
                "Harness ignores `webhook_url` and `user_groups` in a notification method",
                "Nobody that they name is told. Write `webhookUrl` and `userGroups`.",
            )
        }))
    }

    fn preserve(&self, _: &Document, body: &mut Document) {
        restore_unwritten(body);
        hide_method(body);
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete().await.map_err(|error| {
            let hint = "Take it out of each `notification_rule_refs` and apply. Then remove or \
                replace the rule in a second apply.";
            match error.message.contains("is used in") {
                true => Error::from(error).with_hint(hint),
                false => error.into(),
            }
        })
    }
}
