use super::{
    OTHER_CLASS, create, delete, described, get, listing, rules_of, spec, update, wrapped,
};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list;
use crate::platform::store::Object;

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
    fixed: &["type"],
    changed: OTHER_CLASS,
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
    check_delete,
    view: |_, rule| wrapped("notificationRule", rule, rule.fields.clone()),
    ..Kind::BASE
};

fn check(_: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    one_of(
        "type",
        rule.get("type").as_str(),
        &["MonitoredService", "ServiceLevelObjective"],
    )?;
    spec::keep_only(
        spec::METHOD,
        rule.fields.pointer_mut("/notificationMethod/spec"),
    );
    let methods = ["Email", "Slack", "PagerDuty", "MsTeams"];
    one_of(
        "notificationMethod.type",
        rule.get("notificationMethod/type").as_str(),
        &methods,
    )
    .map(drop)
}

fn check_delete(call: &Call, rule: &Object) -> Result<()> {
    let mut objects = call.platform.store.iter();
    let Some(user) = objects.find(|object| rules_of(object).contains(&rule.key)) else {
        return Ok(());
    };
    let users = match user.key.kind {
        "slo" => "SLOs",
        _ => "Monitored Services",
    };
    let name = user.text("name");
    Err(Error::argument(format!(
        "Deleting notification rule is used in {users}: {name}"
    )))
}
