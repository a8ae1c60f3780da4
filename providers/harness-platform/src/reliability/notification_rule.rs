use super::spec::{MISSPELT, SPEC, Spec, keep_spelling, restore_unwritten};
use super::{Address, LIST};
use crate::common::*;

/// A notification rule tells people when an SLO or a monitored service that refers to it is in
/// trouble.
#[derive(Resource)]
#[tf(name = "harness_notification_rule", data_source)]
pub struct NotificationRule {
    #[tf(flatten)]
    address: Address,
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
    fn is_of_another_type(old: &Option<Self>, new: &Option<Self>) -> bool {
        (old.as_ref().zip(new.as_ref())).is_some_and(|(old, new)| old.r#type != new.r#type)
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
    let spec = spec.filter(|it| it.as_object().is_some_and(|it| !it.is_empty()));
    drop(spec.map(|spec| Secret::new(spec.to_string())));
}

pub fn hide_method(rule: &Document) {
    hide(rule.at("notificationMethod.spec"));
}

pub const KEY: &str = "notificationRule";

impl Lifecycle for NotificationRule {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared = Undeclared::within(&["conditions", "notificationMethod"]);
    const LIST: Option<Listing> = LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.address.place.scope());
        let reply = api
            .get_reliability_rule()
            .identifier(&self.address.identifier);
        let Some(mut reply) = reply.await.found()? else {
            return Ok(None);
        };
        if let (Some(request), Some(held)) = (&self.request, reply.get_mut(KEY)) {
            for (at, condition) in request.conditions.iter().enumerate() {
                let holder = held.pointer_mut(&format!("/conditions/{at}"));
                keep_spelling(holder, "spec", condition.spec.as_ref());
            }
            for method in request.notification_method.iter() {
                keep_spelling(
                    held.get_mut("notificationMethod"),
                    "spec",
                    method.spec.as_ref(),
                );
            }
        }
        unwrapped(KEY, reply).map(Some)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.address.place.scope()).only(page);
        each_unwrapped(KEY, api.list_reliability_rules().await?)
    }

    fn validate_plan(&self, _: Option<&Self>) -> Result<Option<Diagnostic>> {
        let methods = self
            .request
            .iter()
            .flat_map(|it| it.notification_method.iter());
        let mut specs = methods.filter_map(|method| method.spec.as_ref()?.parse::<Json>().ok());
        let is_misspelt = specs.any(|spec| MISSPELT.iter().any(|key| spec.get(key).is_some()));
        Ok(is_misspelt.then(|| {
            Diagnostic::warning(
                "Harness ignores `webhook_url` and `user_groups` in a notification method",
                "Nobody that they name is told. Write `webhookUrl` and `userGroups`.",
            )
        }))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.address.place.scope());
        api.create_reliability_rule().body(&body).await?;
        Ok(Document::new())
    }

    fn preserve(&self, _: &Document, body: &mut Document) {
        restore_unwritten(body);
        hide_method(body);
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.address.place.scope());
        let reply = api
            .update_reliability_rule()
            .identifier(&self.address.identifier)
            .body(&body);
        reply.await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.address.place.scope());
        let reply = api.delete_reliability_rule().identifier(&self.address.identifier);
        reply.await.map_err(|error| {
            let hint = "Take it out of each `notification_rule_refs` and apply. Then remove or \
                replace the rule in a second apply.";
            match error.message.contains("is used in") {
                true => Error::from(error).with_hint(hint),
                false => error.into(),
            }
        })
    }
}
