//! Upserts and deletes. A refusal is reported inside a successful reply.

use serde_json::{Value, json};

use super::layout::{self, Nowhere, Place};
use super::shape::Reader;
use super::{documents, print, rules};
use crate::first_gen::account::{Account, Object};
use crate::first_gen::deletion;
use crate::first_gen::entities::applications;
use crate::first_gen::entities::usage_scope::UsageScope;
use crate::first_gen::failure::{Failure, Outcome, fail_if};
use crate::first_gen::json::{Json, pruned};
use crate::first_gen::kind::Kind;
use crate::yaml;

pub fn upsert(account: &mut Account, path: &str, content: &str) -> Outcome<Value> {
    if content.is_empty() {
        return Err(Failure::invalid_argument("Input YAML: cannot be empty"));
    }
    if !path.starts_with("Setup/") {
        return Ok(Value::Null);
    }
    let outcome = write(account, path, content);
    let mut status = file_status(path, outcome.as_ref().err());
    status.merge(outcome.unwrap_or_else(|_| json!({"entityYaml": null})));
    Ok(status)
}

fn write(account: &mut Account, path: &str, content: &str) -> Outcome<Value> {
    let place = layout::locate(account, path).map_err(|nowhere| nowhere.failure(path))?;
    let old = place.occupant(account).cloned();
    let mut object = match old.clone() {
        // A repeated upsert clears the cache that hides a new object.
        Some(old) => Object {
            visible_at: 0,
            ..old
        },
        None => account.draft(place.kind, place.parent.as_deref(), &place.name),
    };
    applications::check_access(account, &object)?;

    let printed = if matches!(place.kind, Kind::ValuesFile | Kind::ManifestFile) {
        check_index(account, &place, path)?;
        object.fields.set("content", content);
        content.to_owned()
    } else {
        let input = parse(content)?;
        read_into(account, &mut object, &input)?;
        rules::apply(account, &mut object, old.as_ref())?;
        print(&pruned(input).unwrap_or_default())
    };

    let id = account.save(object)?;
    if old.is_none() {
        rules::add_default_children(account, &id);
    }
    let hides_id = place.kind.category().is_some()
        || matches!(
            place.kind,
            Kind::InfrastructureDefinition | Kind::ValuesOverride | Kind::ValuesFile
        );
    Ok(json!({"entityId": (!hides_id).then_some(id), "entityYaml": printed}))
}

fn parse(content: &str) -> Outcome<Value> {
    let reader = yaml::Reader {
        scalars: yaml::Scalars::AsWritten,
        refuses_duplicates: false,
    };
    match reader.read(content) {
        Ok(document @ Value::Object(_)) => Ok(document),
        Ok(_) => Err(Failure::invalid_request(
            "Not a well-formed yaml. It must be a map",
        )),
        Err(error) => Err(Failure::invalid_request(format!(
            "Not a well-formed yaml. {error}"
        ))),
    }
}

fn read_into(account: &mut Account, object: &mut Object, input: &Value) -> Outcome {
    let type_name = documents::type_name(object.kind, input)?;
    let keys = documents::keys(object.kind, type_name)?;
    let mut settings = input.clone();
    let [_, _, tags, restrictions] =
        ["harnessApiVersion", "type", "tags", "usageRestrictions"].map(|key| settings.unset(key));

    let mut reader = Reader::new(account, object.application.clone(), input.text("envName"));
    object.fields = reader.read(&keys, &settings)?;
    object.fields.set("type", type_name);
    if applications::TAGGED
        .iter()
        .any(|(_, kind)| *kind == object.kind)
    {
        let tags = tags.as_object().into_iter().flatten();
        object.tags = tags
            .map(|(name, value)| {
                let value = Reader::scalar("tags", value)?;
                Ok((name.trim().to_owned(), value.trim().to_owned()))
            })
            .collect::<Outcome<_>>()?;
    }
    if object.kind.category().is_some() && !restrictions.list("appEnvRestrictions").is_empty() {
        object.scope = UsageScope::from_yaml(account, &restrictions)?;
    }
    Ok(())
}

/// A raw file belongs to the `Index.yaml` beside it, which must be there first.
fn check_index(account: &Account, place: &Place, path: &str) -> Outcome {
    let (kind, name) = match place.kind {
        Kind::ValuesFile => (Kind::ValuesOverride, place.name.as_str()),
        Kind::ManifestFile => (Kind::Manifest, ""),
        _ => return Ok(()),
    };
    let missing = account.named(kind, place.parent.as_deref(), name).is_none();
    fail_if(
        missing,
        format!("ApplicationManifest null for given yaml file:{path}"),
    )
}

/// Deletes each path. Beside it is the YAML that was sent for it, if any.
pub fn delete(account: &mut Account, files: &[(&str, &str)]) -> Value {
    let mut statuses = Vec::new();
    for (path, content) in files {
        let outcome = match layout::locate(account, path) {
            Ok(place) if needs_type(place.kind) && !has_type(&place, content) => {
                return change_set(false, Value::Null);
            }
            Ok(place) => delete_place(account, &place, path),
            Err(Nowhere::MissingParent(_)) => Ok(()),
            Err(unknown) => Err(unknown.failure(path)),
        };
        statuses.push(file_status(path, outcome.as_ref().err()));
    }
    change_set(
        statuses
            .iter()
            .all(|status| status.string("status") == "SUCCESS"),
        statuses.into(),
    )
}

fn needs_type(kind: Kind) -> bool {
    kind.category().is_some()
        || matches!(
            kind,
            Kind::Provisioner | Kind::Workflow | Kind::Template | Kind::ArtifactSource
        )
}

fn has_type(place: &Place, content: &str) -> bool {
    parse(content)
        .is_ok_and(|document| documents::keys(place.kind, document.string("type")).is_ok())
}

fn delete_place(account: &mut Account, place: &Place, path: &str) -> Outcome {
    check_index(account, place, path)?;
    let Some(object) = place.occupant(account).cloned() else {
        return Ok(());
    };
    applications::check_access(account, &object)?;
    if matches!(place.kind, Kind::Defaults | Kind::Tags) {
        // These files always exist, so deleting one empties it.
        account.put(Object {
            fields: object.fields.pick(&["type"]),
            ..object
        });
        return Ok(());
    }
    deletion::delete(account, place.kind, &object.id)
}

fn file_status(path: &str, failure: Option<&Failure>) -> Value {
    let (status, message) = failure.map_or(("SUCCESS", ""), |failure| ("FAILED", &failure.message));
    json!({"yamlFilePath": path, "status": status, "errorMssg": message, "entityId": null})
}

fn change_set(succeeded: bool, files: Value) -> Value {
    let (status, message) = match succeeded {
        true => ("SUCCESS", ""),
        false => (
            "FAILED",
            "Invalid request: Error while processing some yaml files in the changeset.",
        ),
    };
    json!({"responseStatus": status, "errorMessage": message, "filesStatus": files})
}
