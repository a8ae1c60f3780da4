//! Asset governance: rules, rule sets and enforcements. Each has a name of its own.

use serde_json::{Map, Value, json};

use super::{BASE, key, require, serial};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::store::{Object, at, items};

const fn kind(name: &'static str, gone: &'static str, taken: &'static str) -> Kind {
    Kind {
        name,
        fixed: &["cloudProvider"],
        changed: Refusal(Error::invalid, "Update to Cloud Provider is not allowed"),
        missing: Refusal(Error::invalid, gone),
        missing_on_update: Refusal(Error::invalid, gone),
        missing_on_delete: Refusal(Error::invalid, gone),
        duplicate: Refusal(Error::invalid, taken),
        ..BASE
    }
}

pub(in crate::platform) static RULE: Kind = Kind {
    routes: &[
        ("POST /ccm/api/governance/rule", |call| create(call, "rule")),
        ("PUT /ccm/api/governance/rule", |call| {
            update_if_name_is_free(call, "rule", &["cloudProvider"])
        }),
        ("POST /ccm/api/governance/rule/list", |call| {
            search(call, "query", "policyIds", "rules")
        }),
        ("DELETE /ccm/api/governance/rule/{id}", crud::delete),
    ],
    check: |call, rule, _| check(call, rule, &["rulesYaml"]),
    ..kind(
        "governance_rule",
        "No such rule exists",
        "Rule with the given name already exits",
    )
};

pub(in crate::platform) static RULE_SET: Kind = Kind {
    routes: &[
        ("POST /ccm/api/governance/ruleSet", |call| {
            create(call, "ruleSet")
        }),
        ("PUT /ccm/api/governance/ruleSet", |call| {
            update_if_name_is_free(call, "ruleSet", &[])
        }),
        ("POST /ccm/api/governance/ruleSet/list", |call| {
            search(call, "ruleSet", "ruleSetIds", "ruleSet")
        }),
        ("DELETE /ccm/api/governance/ruleSet/{id}", crud::delete),
    ],
    check: |call, set, _| {
        check(call, set, &["rulesIdentifier"])?;
        check_exist(call, &RULE, set, "rulesIdentifier")
    },
    ..kind(
        "governance_rule_set",
        "No such rules pack exists",
        "Rule Set with this name already exits",
    )
};

pub(in crate::platform) static ENFORCEMENT: Kind = Kind {
    routes: &[
        ("POST /ccm/api/governance/enforcement", |call| {
            create(call, "ruleEnforcement")
        }),
        ("PUT /ccm/api/governance/enforcement", |call| {
            update(call, "ruleEnforcement", &["description"])
        }),
        ("GET /ccm/api/governance/enforcement/list", |call| {
            call.ok(call.all(call.kind).map(|it| it.fields.clone()).collect())
        }),
        ("GET /ccm/api/governance/enforcement/details", details),
        ("DELETE /ccm/api/governance/enforcement/{id}", crud::delete),
    ],
    check: check_enforcement,
    ..kind(
        "governance_enforcement",
        "No such rule enforcement exists",
        "Rule Enforcement with given name already exits",
    )
};

fn sent(call: &Call, wrapper: &str) -> Result<Map<String, Value>> {
    let fields = at(&call.body::<Value>()?, wrapper).as_object().cloned();
    fields.ok_or_else(|| Error::invalid("Request payload is malformed"))
}

fn create(call: &mut Call, wrapper: &str) -> Result {
    let id = format!("{wrapper}{}", serial(call));
    let object = Object::new(key(call.kind, &id), sent(call, wrapper)?.into());
    let object = crud::insert(call, object.with(json!({"uuid": id})))?;
    call.ok(object.fields)
}

/// Keeps what the request leaves out, and the fields in `ignored`.
fn update(call: &mut Call, wrapper: &str, ignored: &[&str]) -> Result {
    let mut changes = sent(call, wrapper)?;
    changes.retain(|name, value| !value.is_null() && !ignored.contains(&name.as_str()));
    let old = stored(call, changes.get("uuid").and_then(Value::as_str))?.clone();
    let object = crud::replace(call, old.with(changes.into()))?;
    call.ok(object.fields)
}

/// A name that is sent must be free, and the object's own is not.
fn update_if_name_is_free(call: &mut Call, wrapper: &str, ignored: &[&str]) -> Result {
    let changes = Value::Object(sent(call, wrapper)?);
    let old = stored(call, at(&changes, "uuid").as_str())?;
    if old.get("name") == at(&changes, "name") {
        return Err(call.kind.duplicate.of(&old.key));
    }
    update(call, wrapper, ignored)
}

fn stored<'a>(call: &'a Call, id: Option<&str>) -> Result<&'a Object> {
    let key = key(call.kind, id.unwrap_or_default());
    call.find(&key).ok_or_else(|| call.kind.missing.of(&key))
}

fn search(call: &Call, wrapper: &str, ids_field: &str, results_field: &str) -> Result {
    let query = Value::Object(sent(call, wrapper)?);
    let ids = at(&query, ids_field).as_array();
    let text = at(&query, "search").as_str().unwrap_or("").to_lowercase();
    let matches: Vec<_> = (call.all(call.kind))
        .filter(|it| ids.is_none_or(|ids| ids.contains(it.get("uuid"))))
        .filter(|it| it.text("name").to_lowercase().contains(&text))
        .filter(|it| {
            at(&query, "isOOTB")
                .as_bool()
                .is_none_or(|only| only == it.managed)
        })
        .map(|it| &it.fields)
        .collect();
    call.ok(json!({"totalItems": matches.len(), results_field: matches}))
}

/// An enforcement under other names, with what it runs as names by id.
fn details(call: &mut Call) -> Result {
    let it = stored(call, call.query("enforcementId"))?;
    let names = |kind, path| -> Value {
        let mut ids: Vec<_> = items(&it.fields, path)
            .iter()
            .filter_map(Value::as_str)
            .collect();
        ids.sort_unstable();
        let named = |id| Some((id, call.find(&key(kind, id))?.text("name")));
        ids.into_iter().filter_map(named).collect()
    };
    call.ok(json!({
        "enforcementName": it.get("name"), "description": it.get("description"),
        "cloudProvider": it.get("cloudProvider"),
        "schedule": it.get("executionSchedule"), "executionTimezone": it.get("executionTimezone"),
        "accounts": it.get("targetAccounts"), "regions": it.get("targetRegions"),
        "ruleIds": names(&RULE, "ruleIds"), "ruleSetIds": names(&RULE_SET, "ruleSetIDs"),
        "isDryRun": it.get("isDryRun"), "isEnabled": it.get("isEnabled"),
    }))
}

fn check(call: &Call, object: &Object, required: &[&str]) -> Result<()> {
    require(&object.fields, &["name", "cloudProvider"])?;
    require(&object.fields, required)?;
    let is_namesake = |other: &Object| {
        other.key.kind == object.key.kind
            && other.key != object.key
            && other.get("name") == object.get("name")
    };
    if call.platform.store.iter().any(is_namesake) {
        return Err(call.kind.duplicate.of(&object.key));
    }
    Ok(())
}

fn check_exist(call: &Call, kind: &Kind, holder: &Object, path: &str) -> Result<()> {
    let ids = items(&holder.fields, path).iter().filter_map(Value::as_str);
    let absent = ids
        .map(|id| key(kind, id))
        .find(|key| call.find(key).is_none());
    absent.map_or(Ok(()), |key| Err(kind.missing.of(&key)))
}

fn check_enforcement(call: &Call, it: &mut Object, _: Option<&Object>) -> Result<()> {
    if it.get("cloudProvider") == "GCP" {
        it.set(json!({"targetRegions": []}));
    }
    check(call, it, &["executionSchedule", "targetAccounts"])?;
    if items(&it.fields, "ruleIds").is_empty() && items(&it.fields, "ruleSetIDs").is_empty() {
        return Err(Error::invalid(
            "At least one rule should be added in ruleIds/ruleSetIDs",
        ));
    }
    check_exist(call, &RULE, it, "ruleIds")?;
    check_exist(call, &RULE_SET, it, "ruleSetIDs")
}
