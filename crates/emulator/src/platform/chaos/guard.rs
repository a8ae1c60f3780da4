//! ChaosGuard's conditions and rules, as its REST API has them. The client chooses their ids.

use serde_json::{Value, json};

use super::sparse::picked;
use super::{SERVICE, create, page, project};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{CORRELATION_ID, Error, Result};
use crate::platform::kind::Kind;
use crate::platform::list::Filter;
use crate::platform::store::{Key, Object, at, items, merged};

pub(in crate::platform) static CONDITION: Kind = Kind {
    name: "chaos_condition_v3",
    routes: &[
        ("GET /chaos/manager/api/v3/chaosguard-conditions", |call| {
            page(call, "conditions", Filter::from_query(call)?.select(call))
        }),
        ("POST /chaos/manager/api/v3/chaosguard-conditions", create),
        (
            "GET /chaos/manager/api/v3/chaosguard-conditions/{id}",
            crud::get,
        ),
        (
            "PUT /chaos/manager/api/v3/chaosguard-conditions/{id}",
            crud::update,
        ),
        (
            "DELETE /chaos/manager/api/v3/chaosguard-conditions/{id}",
            delete,
        ),
    ],
    parse: |call| {
        let optional = ["description", "k8sSpec", "machineSpec", "tags"];
        parse(
            call,
            "conditionId",
            &["name", "infraType", "faultSpec"],
            &optional,
        )
    },
    view,
    ..SERVICE
};

pub(in crate::platform) static RULE: Kind = Kind {
    name: "chaos_rule_v3",
    routes: &[
        ("GET /chaos/manager/api/v3/chaosguard-rules", |call| {
            page(call, "rules", Filter::from_query(call)?.select(call))
        }),
        ("POST /chaos/manager/api/v3/chaosguard-rules", create),
        ("GET /chaos/manager/api/v3/chaosguard-rules/{id}", crud::get),
        (
            "PUT /chaos/manager/api/v3/chaosguard-rules/{id}",
            crud::update,
        ),
        ("DELETE /chaos/manager/api/v3/chaosguard-rules/{id}", delete),
    ],
    parse: parse_rule,
    view: |call, rule| merged(json!({"userGroupIds": []}), view(call, rule)),
    ..SERVICE
};

fn parse(call: &Call, id: &str, required: &[&str], optional: &[&str]) -> Result<Object> {
    let required = [&[id], required].concat();
    let fields = picked(&call.body()?, &[&required, optional].concat());
    if let Some(name) = required.iter().find(|name| at(&fields, name).is_null()) {
        return Err(Error::invalid(format!("{name} is required")));
    }
    let id = match call.parameter("id") {
        "" => at(&fields, id).as_str().unwrap_or_default(),
        id => id,
    };
    let key = Key::new(call.kind, &project(call)?, id);
    Ok(Object::new(key, fields))
}

fn parse_rule(call: &Call) -> Result<Object> {
    let optional = ["description", "isEnabled", "tags", "userGroupIds"];
    let rule = parse(
        call,
        "ruleId",
        &["name", "conditionIds", "timeWindows"],
        &optional,
    )?;
    let windows = items(&rule.fields, "timeWindows")
        .iter()
        .map(with_both_ends);
    let windows = windows.collect::<Result<Vec<_>>>()?;
    Ok(rule.with(json!({"timeWindows": windows})))
}

const MINUTE: i64 = 60_000;
const YEAR: i64 = 366 * 24 * 60 * MINUTE;

/// A duration wins over an end, and each is worked out from the other.
fn with_both_ends(window: &Value) -> Result<Value> {
    let number = |name| at(window, name).as_i64().unwrap_or_default();
    let (start, duration) = (number("startTime"), at(window, "duration").as_str());
    let length = match duration {
        Some(text) => milliseconds(text),
        None => number("endTime").checked_sub(start),
    };
    let Some(length) = length.filter(|length| start > 0 && (1..=YEAR).contains(length)) else {
        return Err(Error::invalid(
            "a time window must end within a year of its start",
        ));
    };
    let duration = duration.map_or_else(|| format!("{}m", length / MINUTE), str::to_owned);
    let ends = json!({"duration": duration, "endTime": start.saturating_add(length)});
    Ok(merged(window.clone(), ends))
}

fn milliseconds(duration: &str) -> Option<i64> {
    let units = [("s", 1000), ("m", MINUTE), ("h", 60 * MINUTE)];
    units.into_iter().find_map(|(unit, size)| {
        duration
            .strip_suffix(unit)?
            .parse::<i64>()
            .ok()?
            .checked_mul(size)
    })
}

/// Only a read has the times.
fn view(call: &Call, object: &Object) -> Value {
    if call.request.method != "GET" {
        return merged(
            object.fields.clone(),
            json!({"correlationID": CORRELATION_ID}),
        );
    }
    let stamps = json!({"createdAt": object.created, "updatedAt": object.updated});
    merged(object.fields.clone(), stamps)
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    call.ok(json!({"correlationID": CORRELATION_ID, "message": "deleted", "success": true}))
}
