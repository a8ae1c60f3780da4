//! Files and folders.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{check_identifier, one_of};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};

const ROOT: &str = "Root";

const GONE: Refusal = Refusal(
    Error::argument,
    "Not found file/folder with identifier [{id}], orgIdentifier [{org}] and projectIdentifier [{project}]",
);

pub(in crate::platform) static FILE: Kind = Kind {
    name: "file",
    routes: &[
        ("GET /ng/api/file-store", list::list),
        ("POST /ng/api/file-store", crud::create),
        ("GET /ng/api/file-store/{id}", crud::get),
        ("PUT /ng/api/file-store/{id}", crud::update),
        ("DELETE /ng/api/file-store/{id}", crud::delete),
        ("GET /ng/api/file-store/files/{id}/download", download),
    ],
    listing: Listing::new(Paging::INDEXED.spring(), "identifiers"),
    fixed: &["type"],
    missing: Refusal(
        Error::not_found_404,
        "File with identifier: {id}, org: {org}, project: {project} could not be found",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "Try another identifier, file with identifier [{id}] already exists.",
    ),
    parse,
    check,
    check_delete: |call, folder| {
        let mut inside = call
            .all(&FILE)
            .filter(|file| ancestry(call, file).any(|above| above.key == folder.key));
        inside.try_for_each(|file| crud::refuse_if_used(call, &file.key))
    },
    view,
    ..Kind::BASE
};

/// The file that YAML names as `/path`, `org:/path` or `account:/path`.
pub(in crate::platform) fn at_path(call: &Call, from: &Scope, reference: &str) -> Option<Key> {
    let (scope, wanted) = match reference.split_once(':') {
        Some((level, path)) => (from.upwards().find(|scope| scope.level() == level)?, path),
        None => (from.clone(), reference),
    };
    call.all(&FILE)
        .find(|file| file.key.scope == scope && path(call, file) == wanted)
        .map(|file| file.key.clone())
}

/// A file, then each folder above it.
fn ancestry<'a>(call: &'a Call, file: &'a Object) -> impl Iterator<Item = &'a Object> {
    std::iter::successors(Some(file), |file| call.find_stored(file.owners.first()?))
}

fn path(call: &Call, file: &Object) -> String {
    ancestry(call, file).fold(String::new(), |below, node| {
        format!("/{}{below}", node.text("name"))
    })
}

#[derive(Deserialize, Serialize)]
struct Tag {
    key: String,
    value: Option<String>,
}

fn parse(call: &Call) -> Result<Object> {
    let (scope, parts) = (call.scope()?, call.parts()?);
    let part = |name: &str| parts.iter().find(|part| part.name == name);
    let text = |name: &str| {
        part(name)
            .map(|part| part.text().into_owned())
            .filter(|text| !text.is_empty())
    };
    let needed = |name: &str| text(name).ok_or_else(|| Error::field(name, "must not be blank"));

    let identifier = if call.request.method == "PUT" {
        call.parameter("id").to_owned()
    } else {
        needed("identifier")?
    };
    check_identifier("identifier", &identifier)?;
    if identifier == ROOT {
        return Err(Error::argument(format!(
            "Root folder [{ROOT}] can not be created or updated."
        )));
    }
    let (node_type, usage) = (text("type"), text("fileUsage"));
    let node_type = one_of("type", node_type.as_deref(), &["FILE", "FOLDER"])?;
    if usage.is_some() {
        one_of(
            "fileUsage",
            usage.as_deref(),
            &["MANIFEST_FILE", "CONFIG", "SCRIPT"],
        )?;
    }
    let tags: Vec<Tag> =
        serde_json::from_str(text("tags").as_deref().unwrap_or("[]")).map_err(Error::unreadable)?;
    let fields = json!({
        "identifier": identifier, "name": needed("name")?, "type": node_type, "parentIdentifier": needed("parentIdentifier")?,
        "description": text("description"), "mimeType": text("mimeType"), "fileUsage": usage, "tags": tags,
        "orgIdentifier": scope.org, "projectIdentifier": scope.project,
    });
    // So an update that sends no content empties the file.
    let content = (node_type == "FILE").then(|| {
        part("content")
            .map(|part| part.content.clone())
            .unwrap_or_default()
    });
    Ok(Object {
        content,
        ..Object::new(Key::new(&FILE, &scope, &identifier), fields)
    })
}

fn check(call: &Call, file: &mut Object, old: Option<&Object>) -> Result<()> {
    if old.is_some_and(|old| {
        !old.get("fileUsage").is_null() && old.get("fileUsage") != file.get("fileUsage")
    }) {
        return Err(Error::argument(
            "File usage cannot be changed or removed once it is set",
        ));
    }
    let (parent, name) = (file.text("parentIdentifier"), file.text("name"));
    let mut siblings = call.all(&FILE).filter(|other| {
        other.key.scope == file.key.scope && other.text("parentIdentifier") == parent
    });
    if siblings.any(|other| other.key != file.key && other.text("name").eq_ignore_ascii_case(name))
    {
        return Err(Error::duplicate(format!(
            "Try another name, file with name [{name}] already exists in the parent folder [{parent}]."
        )));
    }
    if parent != ROOT {
        let folder = call
            .find(&Key::new(&FILE, &file.key.scope, parent))
            .filter(|found| found.text("type") == "FOLDER");
        let folder = folder.ok_or_else(|| {
            Error::argument(format!(
                "Parent folder with identifier [{parent}] does not exist"
            ))
        })?;
        if ancestry(call, folder).any(|above| above.key == file.key) {
            return Err(Error::argument(format!(
                "File or folder with identifier [{}] cannot be its own parent.",
                file.key.id
            )));
        }
        file.owners.push(folder.key.clone());
    }
    Ok(())
}

fn view(call: &Call, file: &Object) -> Value {
    let author = json!({"name": "Admin", "email": "admin@example.com"});
    let shown = json!({
        "accountIdentifier": call.context.account_id, "path": path(call, file), "draft": false,
        "createdBy": author, "lastModifiedBy": author, "lastModifiedAt": file.updated,
    });
    merged(file.fields.clone(), shown)
}

fn download(call: &mut Call) -> Result {
    let file = call.target()?;
    let content = file.content.ok_or_else(|| {
        Error::argument(format!(
            "Downloading folder not supported, fileIdentifier: {}",
            file.key.id
        ))
    })?;
    Ok(Response::new(200, "application/octet-stream", content))
}
