//! The conditions and the rules of security governance.

use serde_json::{Value, json};

use super::{Asked, stored, views};
use crate::platform::call::Call;
use crate::platform::chaos::{SERVICE, refused};
use crate::platform::crud;
use crate::platform::error::{CORRELATION_ID, Result};
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, at, items, merged};

pub(in crate::platform) static CONDITION: Kind = Kind {
    name: "chaos_guard_condition",
    view: |_, condition| json!({"condition": condition.fields}),
    ..SERVICE
};

pub(in crate::platform) static RULE: Kind = Kind {
    name: "chaos_guard_rule",
    check: check_rule,
    view: |call, rule| {
        // Nothing shows that the server keeps their order.
        let conditions = conditions_of(call, rule).into_iter().rev().flatten();
        let conditions = Vec::from_iter(conditions.map(|it| &it.fields));
        json!({"rule": merged(rule.fields.clone(), json!({"conditions": conditions}))})
    },
    ..SERVICE
};

const YEAR_IN_MILLISECONDS: i64 = 365 * 24 * 60 * 60 * 1000;

pub(super) fn resolve(call: &mut Call, asked: &Asked) -> Result<Value> {
    let (kind, id, verb) = match asked.field.strip_suffix("Rule") {
        Some(verb) => (&RULE, "ruleId", verb),
        None => (
            &CONDITION,
            "conditionId",
            asked.field.trim_end_matches("Condition"),
        ),
    };
    call.kind = kind;
    let written = Object::new(asked.key(kind, &format!("request/{id}")), asked.request());
    match verb {
        "add" => crud::insert(call, written)?,
        "update" => crud::replace(call, written)?,
        "delete" => crud::remove(call, &asked.key(kind, id))?,
        "get" => return Ok(call.view(&stored(call, &asked.key(kind, id))?)),
        _ => {
            let all = views(call, &asked.scope);
            let count = all.len();
            // An empty list is null.
            let all = json!((count > 0).then_some(all));
            return Ok(match asked.field {
                "listRule" => all,
                _ => json!({"totalConditions": count, "conditions": all}),
            });
        }
    };
    Ok(json!({"message": "success", "correlationId": CORRELATION_ID, "response": ""}))
}

/// Each condition that a rule names, if it exists.
fn conditions_of<'a>(call: &'a Call, rule: &Object) -> Vec<Option<&'a Object>> {
    let ids = items(&rule.fields, "conditionIds")
        .iter()
        .filter_map(Value::as_str);
    ids.map(|id| call.find(&Key::new(&CONDITION, &rule.key.scope, id)))
        .collect()
}

fn check_rule(call: &Call, rule: &mut Object, _: Option<&Object>) -> Result<()> {
    let conditions = conditions_of(call, rule);
    if conditions.is_empty() || conditions.iter().any(Option::is_none) {
        return Err(refused("condition not found"));
    }
    let windows = items(&rule.fields, "timeWindows").iter().map(completed);
    let windows = windows.collect::<Result<Vec<_>>>()?;
    rule.set(json!({"timeWindows": windows}));
    Ok(())
}

/// A window has either its end or its duration, and the server works out the other.
fn completed(window: &Value) -> Result<Value> {
    let start = at(window, "startTime").as_i64().unwrap_or_default();
    let other = match (
        at(window, "endTime").as_i64(),
        at(window, "duration").as_str(),
    ) {
        (Some(end), None) => match end.saturating_sub(start) {
            length @ 1..=YEAR_IN_MILLISECONDS => {
                json!({"duration": format!("{}m", length / 60_000)})
            }
            _ => return Err(refused("end time must be within one year after start time")),
        },
        (None, Some(duration)) => {
            let length =
                humantime::parse_duration(duration).map_err(|_| refused("invalid duration"))?;
            let length = i64::try_from(length.as_millis()).unwrap_or(i64::MAX);
            json!({"endTime": start.saturating_add(length)})
        }
        _ => return Err(refused("either duration or end time must be given")),
    };
    Ok(merged(window.clone(), other))
}
