//! Target groups, which the API calls segments. They change only by instructions.

use serde_json::{Value, json};

use super::target::{self, TARGET};
use super::{GONE, SERVICE, create, in_environment, listing, new_object, text};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, at, items, merged};
use crate::platform::{crud, list};

pub(in crate::platform) static SEGMENT: Kind = Kind {
    name: "segment",
    routes: &[
        ("GET /cf/admin/segments", list::list),
        ("POST /cf/admin/segments", create),
        ("GET /cf/admin/segments/{id}", crud::get),
        ("PATCH /cf/admin/segments/{id}", patch),
        ("DELETE /cf/admin/segments/{id}", crud::delete),
    ],
    listing: listing("segments"),
    parse,
    view,
    ..SERVICE
};

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let mut segment = in_environment(call, new_object(call, &body)?, text(&body, "environment")?)?;
    for list in ["included", "excluded"] {
        add_targets(call, &mut segment, list, items(&body, list))?;
    }
    segment.set(json!({"rules": []}));
    for rule in items(&body, "rules") {
        add_rule(&mut segment, rule)?;
    }
    Ok(segment)
}

fn patch(call: &mut Call) -> Result {
    let (body, mut segment) = (call.body::<Value>()?, call.target()?);
    for instruction in items(&body, "instructions") {
        let requested = at(instruction, "parameters");
        let targets = items(requested, "targets");
        let is_named = |target: &Value| targets.contains(target);
        match text(instruction, "kind")? {
            "updateName" => segment.set(json!({"name": text(requested, "name")?})),
            "addToIncludeList" => add_targets(call, &mut segment, "included", targets)?,
            "addToExcludeList" => add_targets(call, &mut segment, "excluded", targets)?,
            "removeFromIncludeList" => remove(&mut segment, "included", is_named),
            "removeFromExcludeList" => remove(&mut segment, "excluded", is_named),
            "addClause" => add_rule(&mut segment, requested)?,
            "removeClause" => {
                let id = text(requested, "clauseID")?;
                remove(&mut segment, "rules", |rule| at(rule, "id") == id);
            }
            other => return Err(Error::invalid(format!("Unknown instruction {other}"))),
        }
    }
    let segment = call.platform.store.put(segment);
    call.ok(call.view(&segment))
}

fn add_targets(call: &Call, segment: &mut Object, list: &str, added: &[Value]) -> Result<()> {
    let mut all = items(&segment.fields, list).to_vec();
    for id in added {
        let key = target_key(segment, id);
        call.find(&key)
            .ok_or_else(|| Error::invalid(GONE.of(&key).message))?;
        all.retain(|other| other != id);
        all.insert(0, id.clone());
    }
    segment.set(json!({list: all}));
    Ok(())
}

fn add_rule(segment: &mut Object, rule: &Value) -> Result<()> {
    let mut all = items(&segment.fields, "rules").to_vec();
    let id = format!(
        "clause-{}-{}",
        segment.version + u64::from(segment.created > 0),
        all.len()
    );
    all.push(json!({
        "id": id, "attribute": text(rule, "attribute")?, "op": text(rule, "op")?,
        "values": items(rule, "values"), "negate": at(rule, "negate") == true,
    }));
    segment.set(json!({"rules": all}));
    Ok(())
}

fn remove(segment: &mut Object, list: &str, is_meant: impl Fn(&Value) -> bool) {
    let mut all = items(&segment.fields, list).to_vec();
    all.retain(|item| !is_meant(item));
    segment.set(json!({list: all}));
}

fn target_key(segment: &Object, id: &Value) -> Key {
    Key {
        kind: TARGET.name,
        id: id.as_str().unwrap_or_default().to_owned(),
        ..segment.key.clone()
    }
}

fn view(call: &Call, segment: &Object) -> Value {
    let whole = |list| -> Value {
        let ids = items(&segment.fields, list).iter();
        let found = ids.filter_map(|id| call.find(&target_key(segment, id)));
        found.map(|found| target::view(call, found)).collect()
    };
    let shown = json!({
        "included": whole("included"), "excluded": whole("excluded"), "environment": segment.key.parent,
        "createdAt": segment.created, "modifiedAt": segment.updated,
    });
    merged(segment.fields.clone(), shown)
}
