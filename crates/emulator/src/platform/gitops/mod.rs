//! GitOps: agents, and what Argo CD holds behind each. No cluster or repository is ever contacted.

pub(super) mod agent;
pub(super) mod application;
pub(super) mod application_set;
pub(super) mod cluster;
pub(super) mod filter;
pub(super) mod project;
pub(super) mod repository;
pub(super) mod trust;
mod wire;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use self::wire::{compact, native};
use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::kind::{Force, Kind, Refusal};
use super::list::{Filter, Paging};
use super::scope::Scope;
use super::store::{Key, Object, at, merged};

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} {id} not found");

/// What the kinds of this service have in common. Most lie under an agent.
const SERVICE: Kind = Kind {
    force: Force::ParameterAlone,
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(conflict, "{noun} {id} already exists"),
    in_use: Refusal(refused, "{noun} {id} is used by {detail} applications"),
    changed: Refusal(refused, "{detail} cannot be changed"),
    key: |call| Ok(Place::of(call)?.key(call.kind, call.parameter("id"))),
    view,
    ..Kind::BASE
};

/// Replies show these as a run of stars.
const MASKED: [&str; 10] = [
    "bearerToken",
    "certData",
    "githubAppID",
    "githubAppInstallationID",
    "githubAppPrivateKey",
    "keyData",
    "password",
    "sshPrivateKey",
    "tlsClientCertData",
    "tlsClientCertKey",
];

fn refused(message: String) -> Error {
    Error::new(400, "INVALID_REQUEST", message)
}

fn conflict(message: String) -> Error {
    Error::new(409, "DUPLICATE_FIELD", message)
}

/// A scope, and an agent as it is seen from there.
struct Place {
    scope: Scope,
    /// As the request wrote it, such as `account.main`.
    reference: String,
    agent: Key,
}

impl Place {
    /// The one that the path and the query name.
    fn of(call: &Call) -> Result<Self> {
        let reference = call.query("agentIdentifier");
        Self::new(
            call,
            call.scope()?,
            reference.unwrap_or(call.parameter("agent")),
        )
    }

    fn new(call: &Call, scope: Scope, reference: &str) -> Result<Self> {
        let agent = call.resolve(&agent::AGENT, &scope, reference);
        let missing = || Error::not_found_404(format!("agent {reference} not found"));
        Ok(Self {
            agent: agent.ok_or_else(missing)?.key.clone(),
            reference: reference.to_owned(),
            scope,
        })
    }

    fn parent(&self) -> String {
        format!("{}.{}", self.agent.scope.level(), self.agent.id)
    }

    fn key(&self, kind: &Kind, id: &str) -> Key {
        Key::new(kind, &self.scope, id).under(&self.parent())
    }

    fn object(&self, kind: &Kind, id: &str, fields: Value) -> Object {
        let mut object = Object::new(self.key(kind, id), compact(fields)).with(compact(json!({
            "orgIdentifier": self.scope.org, "projectIdentifier": self.scope.project,
            "agentIdentifier": self.reference,
        })));
        object.owners.push(self.agent.clone());
        object
    }

    /// The objects of the call's kind that are here.
    fn objects<'a>(&self, call: &'a Call) -> Vec<&'a Object> {
        let parent = Some(self.parent());
        Filter {
            parent,
            ..Filter::within(call, self.scope.clone())
        }
        .select(call)
    }
}

fn scope_in(body: &Value) -> Result<Scope> {
    Scope::new(
        at(body, "orgIdentifier").as_str(),
        at(body, "projectIdentifier").as_str(),
    )
}

fn needed<'a>(body: &'a Value, path: &str) -> Result<&'a str> {
    let text = at(body, path).as_str().filter(|text| !text.is_empty());
    text.ok_or_else(|| refused(format!("{} is required", path.replace('/', "."))))
}

/// An object whose identifier is in the query when it is created, and in the path later.
fn identified(call: &Call, fields: Value) -> Result<Object> {
    let id = match call.parameter("id") {
        "" => call.required_query("identifier")?,
        id => id,
    };
    Ok(Place::of(call)?
        .object(call.kind, id, fields)
        .with(json!({"identifier": id})))
}

/// With `upsert`, a create overwrites.
fn create(call: &mut Call) -> Result {
    if at(&call.body()?, "upsert") == true {
        return crud::upsert(call);
    }
    let object = crud::insert(call, (call.kind.parse)(call)?)?;
    call.ok(call.view(&object))
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    call.ok(json!({}))
}

/// A list whose place and page are in the body.
fn search(call: &mut Call) -> Result {
    let query: Value = call.body()?;
    let place = Place::new(call, scope_in(&query)?, needed(&query, "agentIdentifier")?)?;
    let number = |name| {
        at(&query, name)
            .as_u64()
            .and_then(|n| usize::try_from(n).ok())
    };
    let index = number("pageIndex").unwrap_or(0);
    let size = number("pageSize")
        .filter(|size| *size > 0)
        .unwrap_or(Paging::INDEXED.default);
    let all = place.objects(call);
    let page = all.iter().skip(index.saturating_mul(size)).take(size);
    let content: Vec<_> = page.map(|object| call.view(object)).collect();
    call.ok(compact(json!({
        "content": content, "pageIndex": index, "pageSize": size,
        "totalItems": all.len(), "totalPages": all.len().div_ceil(size),
    })))
}

/// Argo CD's own list, of the part at `path` of each object.
fn items(call: &Call, path: &str) -> Result {
    let objects = Place::of(call)?.objects(call).into_iter();
    let items: Vec<_> = objects
        .map(|object| at(&call.view(object), path).clone())
        .collect();
    call.ok(compact(json!({"metadata": {}, "items": items})))
}

fn view(call: &Call, object: &Object) -> Value {
    merged(
        object.fields.clone(),
        json!({"accountIdentifier": call.context.account_id}),
    )
}

/// The view of a kind that holds credentials, in the objects at these JSON pointers.
fn masked(call: &Call, object: &Object, pointers: &[&str]) -> Value {
    let mut shown = view(call, object);
    for pointer in pointers {
        let holder = shown.pointer_mut(pointer).and_then(Value::as_object_mut);
        for (name, value) in holder.into_iter().flatten() {
            if MASKED.contains(&name.as_str()) {
                *value = "**********".into();
            }
        }
    }
    shown
}

/// Takes these names out of the object at a JSON pointer.
fn hide(shown: &mut Value, pointer: &str, names: &[&str]) {
    if let Some(holder) = shown.pointer_mut(pointer).and_then(Value::as_object_mut) {
        holder.retain(|name, _| !names.contains(&name.as_str()));
    }
}

/// The items of the list at a JSON pointer.
fn each_at<'a>(
    json: &'a mut Value,
    pointer: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let list = json.pointer_mut(pointer).and_then(Value::as_array_mut);
    list.into_iter().flatten()
}

/// A view with what Kubernetes adds to the metadata of the resource under `name`.
fn with_metadata(call: &Call, object: &Object, name: &str) -> Value {
    let mut shown = view(call, object);
    if let Some(metadata) = shown.pointer_mut(&format!("/{name}/metadata")) {
        let revision = (object.version + 1).to_string();
        let added =
            json!({"uid": uid(&object.key), "generation": revision, "resourceVersion": revision});
        *metadata = merged(metadata.take(), added);
    }
    shown
}

/// A Kubernetes resource as it is stored: in the agent's namespace unless it names another.
fn resource(call: &Call, place: &Place, sent: &Value) -> Value {
    let namespace = call
        .find(&place.agent)
        .map(|agent| agent.get("metadata/namespace"));
    let mut metadata = merged(
        json!({"namespace": namespace}),
        at(sent, "metadata").clone(),
    );
    if let Some(metadata) = metadata.as_object_mut() {
        metadata
            .retain(|name, _| !["uid", "generation", "resourceVersion"].contains(&name.as_str()));
    }
    json!({"metadata": metadata, "spec": at(sent, "spec")})
}

/// Hexadecimal digits that follow from `text`, so that runs repeat.
fn digits(text: &str, count: usize) -> String {
    let mut digits = hex::encode(Sha256::digest(text));
    digits.truncate(count);
    digits
}

fn uid(key: &Key) -> String {
    digits(&key.to_string(), 24)
}

/// The key of a kind that is stored by name and addressed by its [`uid`].
fn key_by_uid(call: &Call) -> Result<Key> {
    let (place, id) = (Place::of(call)?, call.parameter("id"));
    let found = place
        .objects(call)
        .into_iter()
        .find(|object| uid(&object.key) == id);
    Ok(found.map_or_else(|| place.key(call.kind, id), |object| object.key.clone()))
}
