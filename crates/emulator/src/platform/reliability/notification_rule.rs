use serde_json::{Value, json};

use super::{create, delete, described, get, listing, update, wrapped};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list;
use crate::platform::store::{Object, merged};

const GONE: Refusal = Refusal(
    Error::invalid,
    "NotificationRule with identifier {id}, orgIdentifier {org} and projectIdentifier {project} is not present",
);

pub(in crate::platform) static NOTIFICATION_RULE: Kind = Kind {
    name: "reliability_notification_rule",
    routes: &[
        ("GET /cv/api/notification-rule", list::list),
        ("POST /cv/api/notification-rule", create),
        ("GET /cv/api/notification-rule/{id}", get),
        ("PUT /cv/api/notification-rule/{id}", update),
        ("DELETE /cv/api/notification-rule/{id}", delete),
    ],
    listing: listing("pageNumber"),
    missing: Refusal(
        Error::invalid,
        "Notification with identifier {id} is not present",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "NotificationRule with identifier {id}, orgIdentifier {org} and projectIdentifier {project} is already present",
    ),
    parse: |call| described(call, &["conditions", "notificationMethod"], &[]),
    check,
    view,
    ..Kind::BASE
};

fn check(_: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    one_of(
        "type",
        rule.get("type").as_str(),
        &["MonitoredService", "ServiceLevelObjective"],
    )?;
    let methods = ["Email", "Slack", "PagerDuty", "MsTeams"];
    one_of(
        "notificationMethod.type",
        rule.get("notificationMethod/type").as_str(),
        &methods,
    )
    .map(drop)
}

/// A method's spec is printed with every field of its class.
fn view(_: &Call, rule: &Object) -> Value {
    let mut shown = rule.fields.clone();
    if let Some(spec) = shown.pointer_mut("/notificationMethod/spec") {
        *spec = merged(json!({"userGroups": null}), spec.take());
    }
    wrapped("notificationRule", rule, shown)
}
