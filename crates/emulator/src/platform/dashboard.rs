//! Custom dashboards and their folders. The evidence is the Go client.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{non_empty, required};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Key, Object, merged};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "Nothing has the id {id}");

const SHARED: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    ..Kind::BASE
};

pub(super) static FOLDER: Kind = Kind {
    name: "dashboard_folder",
    routes: &[
        ("GET /dashboard/folders", list_folders),
        ("POST /dashboard/folders", create_folder),
        ("GET /dashboard/folders/{id}", get),
        ("PATCH /dashboard/folders/{id}", rename_folder),
        ("DELETE /dashboard/folders/{id}", |call| {
            let folder = crud::remove(call, &call.key()?)?;
            reply(call.view(&folder))
        }),
    ],
    view: |_, folder| folder_view(&folder.key.id, folder.text("name"), Vec::new()),
    ..SHARED
};

pub(super) static DASHBOARD: Kind = Kind {
    name: "dashboard",
    routes: &[
        ("POST /dashboard/clone", copy),
        ("GET /dashboard/dashboards/{id}", get),
        ("PATCH /dashboard/", update),
        ("DELETE /dashboard/remove", delete),
    ],
    check: |call, dashboard, _| folder_name(call, dashboard.text("resourceIdentifier")).map(drop),
    view: |call, dashboard| {
        let id = dashboard.text("resourceIdentifier");
        let title = folder_name(call, id).unwrap_or_default();
        let facts = json!({
            "id": dashboard.key.id, "type": "ACCOUNT", "created_at": MADE, "last_accessed_at": "",
            "view_count": 0, "favorite_count": 0, "data_source": ["CD"], "models": ["CD"],
            "folder": {"id": id, "title": title, "created_at": MADE, "parent_id": ROOT.0},
        });
        merged(dashboard.fields.clone(), facts)
    },
    ..SHARED
};

/// The id and the name of the folder that holds all others.
const ROOT: (&str, &str) = ("shared", "Shared Folder");
/// The id and the title of each of Harness's own dashboards, which can be copied.
const ORIGINALS: [(&str, &str); 2] = [("1", "Deployments"), ("2", "Builds")];
const MADE: &str = "2023-11-14T22:13:20Z";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body<Id> {
    dashboard_id: Id,
    folder_id: Option<String>,
    name: Option<String>,
    description: Option<String>,
}

fn reply(resource: Value) -> Result {
    Ok(Response::json(200, &json!({"resource": resource})))
}

fn key(kind: &Kind, id: &str) -> Key {
    Key::new(kind, &Scope::ACCOUNT, id)
}

/// Ids are numbers, and count up.
fn next_key(call: &Call) -> Key {
    let stored = call.platform.store.iter();
    let ids = stored.filter(|object| object.key.kind == call.kind.name);
    let last = ids.filter_map(|object| object.key.id.parse().ok()).max();
    key(call.kind, &(last.unwrap_or(100_u64) + 1).to_string())
}

fn get(call: &mut Call) -> Result {
    reply(call.view(&call.target()?))
}

fn folder_view(id: &str, name: &str, existing: Vec<Value>) -> Value {
    json!({
        "id": id, "name": name, "type": "ACCOUNT", "created_at": MADE,
        "child_count": existing.len(), "sub_folders": existing,
    })
}

fn folder_name<'a>(call: &'a Call, id: &str) -> Result<&'a str> {
    match call.find(&key(&FOLDER, id)) {
        Some(folder) => Ok(folder.text("name")),
        None if id == ROOT.0 => Ok(ROOT.1),
        None => Err(Error::invalid(format!("No folder has the id {id}"))),
    }
}

fn list_folders(call: &mut Call) -> Result {
    let folders = call.all(&FOLDER).map(|folder| call.view(folder));
    reply(folder_view(ROOT.0, ROOT.1, folders.collect()))
}

fn named_folder(call: &Call, key: Key) -> Result<Object> {
    let body: Body<Option<String>> = call.body()?;
    Ok(Object::new(
        key,
        json!({"name": required("name", &body.name)?}),
    ))
}

fn create_folder(call: &mut Call) -> Result {
    let folder = crud::insert(call, named_folder(call, next_key(call))?)?;
    reply(call.view(&folder))
}

fn rename_folder(call: &mut Call) -> Result {
    let folder = crud::replace(call, named_folder(call, call.key()?)?)?;
    reply(call.view(&folder))
}

fn summary(dashboard: &Object) -> Result {
    reply(merged(
        dashboard.fields.clone(),
        json!({"id": dashboard.key.id}),
    ))
}

fn copy(call: &mut Call) -> Result {
    let body: Body<String> = call.body()?;
    let id = &body.dashboard_id;
    let built_in = ORIGINALS.iter().find(|(known, _)| known == id);
    let own = call.find(&key(&DASHBOARD, id));
    let title = (built_in.map(|(_, title)| *title))
        .or(own.map(|original| original.text("title")))
        .ok_or_else(|| Error::invalid(format!("No dashboard has the id {id}")))?;
    let fields = json!({
        "title": non_empty(&body.name).unwrap_or(title),
        "description": non_empty(&body.description).unwrap_or_default(),
        "resourceIdentifier": non_empty(&body.folder_id).unwrap_or(ROOT.0),
    });
    summary(&crud::insert(call, Object::new(next_key(call), fields))?)
}

fn update(call: &mut Call) -> Result {
    let body: Body<u32> = call.body()?;
    let fields = json!({
        "title": required("name", &body.name)?,
        "description": non_empty(&body.description).unwrap_or_default(),
        "resourceIdentifier": required("folderId", &body.folder_id)?,
    });
    let key = key(&DASHBOARD, &body.dashboard_id.to_string());
    summary(&crud::replace(call, Object::new(key, fields))?)
}

fn delete(call: &mut Call) -> Result {
    call.required_query("folderId")?;
    let body: Body<String> = call.body()?;
    crud::remove(call, &key(&DASHBOARD, &body.dashboard_id))?;
    reply(json!({"id": body.dashboard_id}))
}
