//! Service Reliability Management. Nothing is measured.

pub(super) mod monitored_service;
pub(super) mod notification_rule;
pub(super) mod slo;
mod spec;

use serde_json::{Value, json};

use self::notification_rule::NOTIFICATION_RULE;
use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::kind::Refusal;
use super::list::{Listing, Paging};
use super::scope::Scope;
use super::store::{Key, Object, at, items};
use crate::http::Response;

/// Each type of SLO and of notification rule is a class. An update to another type fails on a cast:
/// for an SLO before anything is stored, and for a rule as it is read back.
const OTHER_CLASS: Refusal = Refusal(|_| Error::unexpected(), "");

/// A list whose pages are numbered by the parameter `page`.
const fn listing(page: &'static str) -> Listing {
    Listing::new(
        Paging {
            page,
            ..Paging::INDEXED
        },
        "",
    )
}

fn get(call: &mut Call) -> Result {
    resource(call.view(&call.target()?))
}

fn create(call: &mut Call) -> Result {
    let object = crud::insert(call, (call.kind.parse)(call)?)?;
    resource(call.view(&object))
}

/// A notification rule that the object no longer names is deleted, whoever else names it.
fn update(call: &mut Call) -> Result {
    let object = (call.kind.parse)(call)?;
    let mut dropped = call.find(&object.key).map(rules_of).unwrap_or_default();
    let object = crud::replace(call, object)?;
    let named = rules_of(&object);
    dropped.retain(|rule| !named.contains(rule));
    delete_rules(call, &dropped);
    resource(call.view(&object))
}

/// The notification rules that the object names go with it.
fn delete(call: &mut Call) -> Result {
    let rules = rules_of(&crud::remove(call, &call.key()?)?);
    delete_rules(call, &rules);
    resource(true.into())
}

fn delete_rules(call: &mut Call, rules: &[Key]) {
    (call.platform.store).remove(call.context, |object| rules.contains(&object.key));
}

/// The envelope of most of this service's replies.
fn resource(resource: Value) -> Result {
    let body = json!({"metaData": {}, "resource": resource, "responseMessages": []});
    Ok(Response::json(200, &body))
}

/// The object that a body describes, with the `required` and `optional` fields that it has.
fn described(call: &Call, required: &[&str], optional: &[&str]) -> Result<Object> {
    let body: Value = call.body()?;
    let common = [
        "orgIdentifier",
        "projectIdentifier",
        "identifier",
        "name",
        "type",
    ];
    if let Some(name) = (common.iter().chain(required)).find(|name| at(&body, name).is_null()) {
        return Err(Error::field(name, "must not be null"));
    }
    let text = |name| at(&body, name).as_str();
    let scope = Scope::new(text("orgIdentifier"), text("projectIdentifier"))?;
    let key = Key::new(call.kind, &scope, text("identifier").unwrap_or_default());
    let names = [common.as_slice(), required, optional].concat();
    Ok(Object::new(key, json!({})).with_present(&body, &names))
}

fn wrapped(name: &str, object: &Object, shown: Value) -> Value {
    json!({name: shown, "createdAt": object.created, "lastModifiedAt": object.updated})
}

/// The notification rules that an object names.
fn rules_of(object: &Object) -> Vec<Key> {
    let links = items(&object.fields, "notificationRuleRefs").iter();
    let ids = links.filter_map(|link| at(link, "notificationRuleRef").as_str());
    ids.map(|id| Key::new(&NOTIFICATION_RULE, &object.key.scope, id))
        .collect()
}

/// Refuses a notification rule that is missing, or is for another type of object.
fn check_rules(call: &Call, object: &Object, wanted: &str) -> Result<()> {
    let rules = rules_of(object);
    if let Some(rule) = rules.iter().find(|key| call.find(key).is_none()) {
        let message = format!(
            "NotificationRule does not exist for identifier: {}",
            rule.id
        );
        return Err(Error::argument(message));
    }
    match (rules.iter().filter_map(|key| call.find(key))).find(|rule| rule.text("type") != wanted) {
        Some(rule) => Err(Error::argument(format!(
            "NotificationRule with identifier {} is of type {} and cannot be added into {wanted}",
            rule.key.id,
            rule.text("type"),
        ))),
        None => Ok(()),
    }
}
