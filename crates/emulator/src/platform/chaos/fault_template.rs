//! Templates of faults. An object is the latest revision, and has any others under `earlier`.

use serde_json::{Value, json};

use super::sparse::picked;
use super::template::{in_hub, key, record};
use super::{GONE, SERVICE, delete, page_of, refused};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::store::{Object, at, items, merged};

pub(in crate::platform) static FAULT: Kind = Kind {
    name: "chaos_fault_template",
    routes: &[
        ("GET /chaos/manager/api/rest/faulttemplates", list),
        ("POST /chaos/manager/api/rest/faulttemplates", create),
        ("GET /chaos/manager/api/rest/faulttemplates/{id}", get),
        ("PUT /chaos/manager/api/rest/faulttemplates/{id}", update),
        ("DELETE /chaos/manager/api/rest/faulttemplates/{id}", delete),
    ],
    duplicate: Refusal(refused, "E11000 duplicate key error"),
    key,
    parse,
    ..SERVICE
};

/// The properties of a manifest that the record repeats.
const IN_RECORD: &[&str] = &[
    "category",
    "description",
    "identity",
    "infraType",
    "infras",
    "links",
    "name",
    "permissionsRequired",
    "revision",
    "tags",
    "type",
];
const IN_MANIFEST_ONLY: &[&str] = &[
    "apiVersion",
    "keywords",
    "kind",
    "platforms",
    "spec",
    "variables",
];

fn parse(call: &Call) -> Result<Object> {
    let manifest = manifest(&call.body::<Value>()?);
    in_hub(call, call.required_query("hubIdentity")?, manifest)
}

fn manifest(fields: &Value) -> Value {
    picked(fields, &[IN_RECORD, IN_MANIFEST_ONLY].concat())
}

/// The manifest of each revision, the latest last.
fn revisions(template: &Object) -> Vec<Value> {
    let earlier = items(&template.fields, "earlier").iter();
    earlier.chain([&template.fields]).map(manifest).collect()
}

/// Stores `template` with these revisions, the latest last.
fn save(call: &mut Call, mut template: Object, mut revisions: Vec<Value>) -> Result<Object> {
    template.fields = revisions.pop().unwrap_or_default();
    if !revisions.is_empty() {
        template.set(json!({"earlier": revisions}));
    }
    crud::replace(call, template)
}

fn position(revisions: &[Value], sent: &Object) -> Option<usize> {
    (revisions.iter()).position(|it| at(it, "revision") == sent.get("revision"))
}

fn summary(call: &Call, template: &Object, manifest: &Value) -> Value {
    merged(
        picked(manifest, IN_RECORD),
        record(call, template, manifest),
    )
}

fn list(call: &mut Call) -> Result {
    let all = Filter::from_query(call)?.select(call);
    page_of(call, "data", all, |template| {
        summary(call, template, &manifest(&template.fields))
    })
}

fn get(call: &mut Call) -> Result {
    let template = call.target()?;
    let wanted = call.query("revision");
    let manifest = (revisions(&template).into_iter())
        .rfind(|it| wanted.is_none_or(|wanted| at(it, "revision") == wanted))
        .ok_or_else(|| GONE.of(&template.key))?;
    let data = summary(call, &template, &manifest);
    call.ok(json!({"data": data, "fault": manifest, "correlationID": ""}))
}

/// Only the identity and the revision together must be new.
fn create(call: &mut Call) -> Result {
    let sent = parse(call)?;
    let reply = merged(sent.fields.clone(), json!({"hubIdentity": sent.key.parent}));
    match call.find(&sent.key).map(revisions) {
        Some(mut revisions) if position(&revisions, &sent).is_none() => {
            revisions.push(sent.fields.clone());
            save(call, sent, revisions)?
        }
        _ => crud::insert(call, sent)?,
    };
    call.ok(reply)
}

/// No source tells what a revision of a new name does. Here it takes the latest's place.
fn update(call: &mut Call) -> Result {
    let sent = parse(call)?;
    let reply = merged(sent.fields.clone(), json!({"hubIdentity": sent.key.parent}));
    let mut revisions = revisions(&call.target()?);
    let changed = match position(&revisions, &sent) {
        Some(at) => revisions.get_mut(at),
        None => revisions.last_mut(),
    };
    if let Some(changed) = changed {
        changed.clone_from(&sent.fields);
    }
    save(call, sent, revisions)?;
    call.ok(reply)
}
