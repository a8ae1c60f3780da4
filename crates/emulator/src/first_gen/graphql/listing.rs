//! Filters and pages.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object, ids};
use crate::first_gen::failure::{Failure, Outcome};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

const MAX_LIMIT: usize = 100;

/// The ids of the objects that pass every filter.
pub fn list(account: &Account, kinds: &[Kind], arguments: &Value) -> Value {
    let filters = arguments
        .list("filters")
        .iter()
        .filter_map(Value::as_object)
        .flatten();
    let filters: Vec<_> = filters.filter(|(_, filter)| !filter.is_null()).collect();
    let mut objects: Vec<_> = kinds.iter().flat_map(|kind| account.all(*kind)).collect();
    objects.retain(|object| {
        filters
            .iter()
            .all(|(key, filter)| passes(filter, subject(account, object, key)))
    });
    match kinds {
        [Kind::User] => {
            objects.sort_by(|a, b| a.fields.string("name").cmp(b.fields.string("name")))
        }
        [Kind::UserGroup] => objects.sort_by(|a, b| a.name.cmp(&b.name)),
        _ => {}
    }
    ids(objects)
}

/// What the filter of this key compares. Most are named after the listed type, and take its id.
fn subject<'a>(account: &'a Account, object: &'a Object, key: &str) -> &'a str {
    match key {
        "accountId" => &account.id,
        "application" => object.application.as_deref().unwrap_or_default(),
        "environment" if object.kind != Kind::Environment => {
            object.parent.as_deref().unwrap_or_default()
        }
        "cloudProviderType" | "connectorType" => object.fields.string("type"),
        "environmentType" | "delegateName" | "delegateType" => object.fields.string(key),
        "delegateStatus" => object.fields.string("status"),
        "scopeName" => &object.name,
        _ => &object.id,
    }
}

fn passes(filter: &Value, subject: &str) -> bool {
    let values = filter.strings("values");
    match (filter, filter.string("operator")) {
        (Value::String(exact), _) => exact == subject,
        (_, "EQUALS") => values.first() == Some(&subject),
        (_, "NOT_IN") => !values.contains(&subject),
        (_, "NOT_NULL") => true,
        (_, "LIKE") => values.iter().any(|part| subject.contains(part)),
        _ => values.contains(&subject),
    }
}

pub fn page(all: &Value, arguments: &Value) -> Outcome<Value> {
    let count = |key: &str, title: &str, default: usize| match arguments.at(key).as_i64() {
        Some(count) => usize::try_from(count).map_err(|_| {
            Failure::invalid_request(format!("{title} argument accepts only non negative values"))
        }),
        None => Ok(default),
    };
    let limit = count("limit", "Limit", MAX_LIMIT)?.min(MAX_LIMIT);
    let offset = count("offset", "Offset", 0)?;
    let all = all.as_array().map(Vec::as_slice).unwrap_or_default();
    let nodes: Vec<_> = all.iter().skip(offset).take(limit).collect();
    let has_more = offset + limit < all.len();
    Ok(
        json!({"nodes": nodes, "pageInfo": {"hasMore": has_more, "limit": limit, "offset": offset, "total": all.len()}}),
    )
}
