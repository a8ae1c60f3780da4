//! Config as code: `/api/setup-as-code/yaml`.

mod documents;
mod infrastructure;
mod layout;
mod rules;
mod shape;
mod tree;
mod write;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::documents::stored_settings;
use self::layout::Layout;
pub use self::rules::add_default_children;
use super::account::{Account, Object};
use super::body;
use super::entities::cloud_providers;
use super::failure::{Failure, Outcome};
use super::json::{Json, pruned};
use super::kind::Kind;
use crate::http::Request;
use crate::yaml::{self, Printer};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Deletion {
    file_path: String,
    file_content: Option<String>,
}

pub fn answer(account: &mut Account, request: &Request, route: &[&str]) -> Outcome<Value> {
    let query = |name| request.query(name).unwrap_or_default();
    match (request.method.as_str(), route) {
        ("GET", ["directory"]) => Ok(tree::setup(account, query("appId"))),
        ("GET", ["yaml-content"]) => Ok(by_path(account, query("yamlFilePath"))),
        ("GET", [rest_name, id]) if Layout::serves(rest_name) => {
            by_id(account, rest_name, id, query("appId"))
        }
        ("POST", ["upsert-entity"]) => {
            let parts = request.parts().map_err(Failure::invalid_request)?;
            let content = parts
                .iter()
                .find(|part| part.name == "yamlContent")
                .map(|part| part.text());
            write::upsert(account, query("yamlFilePath"), &content.unwrap_or_default())
        }
        ("DELETE", ["delete-entities"]) => {
            let paths = request.query_all("filePaths");
            Ok(write::delete(
                account,
                &paths.into_iter().map(|path| (path, "")).collect::<Vec<_>>(),
            ))
        }
        ("DELETE", ["delete-entities-v2"]) => {
            let files: Vec<Deletion> = body(request)?;
            let files = files.iter().map(|file| {
                (
                    file.file_path.as_str(),
                    file.file_content.as_deref().unwrap_or_default(),
                )
            });
            Ok(write::delete(account, &files.collect::<Vec<_>>()))
        }
        (method, _) => Err(Failure::unknown_route(method, &request.path)),
    }
}

/// The YAML of an object, as data. None for an object that has no YAML.
pub fn document(account: &Account, object: &Object) -> Option<Value> {
    let keys = documents::keys(object.kind, object.fields.text("type")?).ok()?;
    let mut document = shape::show(account, &keys, &object.fields);
    document.set("type", object.fields.string("type"));
    let has_password = object.kind == Kind::GitConnector && object.fields.has("password");
    if !has_password && !cloud_providers::uses_secret(account, object) {
        document.set("usageRestrictions", object.scope.to_yaml(account));
    }
    let mut document = pruned(document)?;
    // Harness leaves out empty fields, but not the empty values of a map.
    if !object.tags.is_empty() {
        document.set("tags", json!(object.tags));
    }
    Some(document)
}

fn by_id(account: &mut Account, rest_name: &str, id: &str, application: &str) -> Outcome<Value> {
    let found = account.referent(id).filter(|object| {
        account.sees(object)
            && Layout::of(object).is_some_and(|layout| layout.rest_name == rest_name)
            && (object.kind == Kind::Application
                || object
                    .application
                    .as_deref()
                    .is_none_or(|own| own == application))
    });
    let object = found.cloned().ok_or_else(|| match rest_name {
        "applications" => Failure::access_denied("Not authorized to access the app"),
        "settings" => Failure::general(format!("SettingAttribute is not null for:{id}")),
        "infrastructuredefinitions" => {
            Failure::general(format!("InfraDefinition not found for appId:{application}"))
        }
        "manifest-files" => Failure::general(format!("No Manifest File with the given id:{id}")),
        "services" | "environments" | "workflows" | "pipelines" | "infrastructureprovisioners" => {
            Failure::access_denied("Not authorized")
        }
        _ => Failure::general(format!("Entity with id: {id} is not found")),
    })?;
    Ok(file(account, &object))
}

fn by_path(account: &mut Account, path: &str) -> Value {
    let found = layout::locate(account, path)
        .ok()
        .and_then(|place| place.occupant(account).cloned());
    match found {
        Some(object) => file(account, &object),
        None => json!({"name": null, "yaml": "", "path": null}),
    }
}

fn file(account: &mut Account, object: &Object) -> Value {
    let (name, text) = match document(account, object) {
        Some(mut document) => {
            if let Some(reversed_next) = &mut account.conditions.reversed_next
                && !reversed_next.insert(object.id.clone())
            {
                reversed_next.remove(&object.id);
                reverse_prometheus_lists(&mut document, false);
            }
            (format!("{}.yaml", object.name), print(&document))
        }
        None => {
            let path = layout::path(account, object).unwrap_or_default();
            (
                path.rsplit('/').next().unwrap_or_default().to_owned(),
                object.fields.string("content").to_owned(),
            )
        }
    };
    json!({"name": name, "yaml": text, "path": null})
}

fn reverse_prometheus_lists(value: &mut Value, inside: bool) {
    let inside = inside || (value.string("type") == "PROMETHEUS" && value.has("properties"));
    match value {
        Value::Array(items) => {
            if inside {
                items.reverse();
            }
            items
                .iter_mut()
                .for_each(|item| reverse_prometheus_lists(item, inside));
        }
        Value::Object(entries) => entries
            .values_mut()
            .for_each(|item| reverse_prometheus_lists(item, inside)),
        _ => {}
    }
}

fn print(document: &Value) -> String {
    let mut document = document.clone();
    document.set("harnessApiVersion", "1.0");
    yaml::print(Printer::SnakeYaml, &document)
}
