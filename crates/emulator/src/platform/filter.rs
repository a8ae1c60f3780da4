//! Saved filters. Each service keeps its own, and within a scope each type has its own identifiers.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{Common, one_of, required};
use super::kind::{Kind, Refusal};
use super::store::{Key, Object, at};

const GONE: Refusal = Refusal(
    Error::not_found_400,
    "No Filter exists with the identifier {id} in org {org}, project {project}",
);

pub(super) static FILTER: Kind = Kind {
    name: "filter",
    routes: &[
        ("POST /{service}/api/filters", crud::create),
        ("PUT /{service}/api/filters", crud::update),
        ("GET /{service}/api/filters", super::list::list),
        ("GET /{service}/api/filters/{id}", crud::get),
        ("DELETE /{service}/api/filters/{id}", crud::delete),
    ],
    missing: GONE,
    missing_on_delete: GONE,
    missing_on_update: Refusal(
        Error::invalid,
        "No filter exists with the Identifier {id} in org {org}, project {project}",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "A filter already exists with name {id} in org {org}, project {project}",
    ),
    key: |call| {
        let list = list(call, call.query("type"))?;
        Ok(Key::new(&FILTER, &call.scope()?, call.parameter("id")).under(&list))
    },
    parse,
    check,
    ..Kind::BASE
};

/// The service and the type, as the parent in a key.
fn list(call: &Call, filter_type: Option<&str>) -> Result<String> {
    let service = call.parameter("service");
    let types: &[&str] = match service {
        "ng" => &[
            "Connector",
            "Delegate",
            "DelegateProfile",
            "Deployment",
            "Environment",
            "EnvironmentGroup",
            "FileStore",
        ],
        "pipeline" => &["PipelineSetup", "PipelineExecution"],
        "template" => &["Template"],
        "ccm" => &["CCMRecommendation", "Anomaly", "RuleExecution"],
        _ => return Err(Error::not_found_404("HTTP 404 Not Found")),
    };
    Ok(format!(
        "{service}/{}",
        one_of("filterType", filter_type, types)?
    ))
}

fn parse(call: &Call) -> Result<Object> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        #[serde(flatten)]
        common: Common,
        filter_properties: Value,
        filter_visibility: Option<String>,
    }

    let body: Body = call.body()?;
    required("name", &body.common.name)?;
    let list = list(call, at(&body.filter_properties, "filterType").as_str())?;
    let visibility = body.filter_visibility.as_deref().or(Some("EveryOne"));
    let named = body.common.object(&FILTER, &body.common.scope()?)?;
    let fields = named.pick(&["identifier", "name", "orgIdentifier", "projectIdentifier"]);
    Ok(Object::new(named.key.under(&list), fields).with(json!({
        "filterProperties": body.filter_properties,
        "filterVisibility": one_of("filterVisibility", visibility, &["EveryOne", "OnlyCreator"])?,
    })))
}

/// Only an update looks for another filter of the same name.
fn check(call: &Call, filter: &mut Object, old: Option<&Object>) -> Result<()> {
    let (key, name) = (&filter.key, filter.text("name"));
    let service = format!("{}/", call.parameter("service"));
    let is_namesake = |other: &Object| {
        let is_beside = other
            .key
            .parent
            .iter()
            .any(|list| list.starts_with(&service));
        is_beside
            && other.key.scope == key.scope
            && other.key.id != key.id
            && other.text("name") == name
    };
    if old.is_some() && call.all(&FILTER).any(is_namesake) {
        return Err(Error::invalid(format!(
            "A filter already exists with the name {name}"
        )));
    }
    Ok(())
}
