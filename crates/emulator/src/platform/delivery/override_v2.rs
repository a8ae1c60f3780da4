//! The newer overrides. `/serviceOverrides` and `/overrides` are two APIs for the same objects.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::infrastructure::INFRASTRUCTURE;
use super::{environment, service};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, non_empty, one_of};
use crate::platform::git::{self, Details};
use crate::platform::kind::{Kind, Refusal, Storage};
use crate::platform::list::{Filter, Listing, Paging, is_among};
use crate::platform::store::{Key, Object, at, items, merged};
use crate::platform::yaml::{self, Document};
use crate::platform::{crud, references, setting};

const TYPES: [&str; 6] = [
    "ENV_GLOBAL_OVERRIDE",
    "ENV_SERVICE_OVERRIDE",
    "INFRA_GLOBAL_OVERRIDE",
    "INFRA_SERVICE_OVERRIDE",
    "CLUSTER_GLOBAL_OVERRIDE",
    "CLUSTER_SERVICE_OVERRIDE",
];

const SPEC_PROPERTIES: [&str; 5] = [
    "variables",
    "manifests",
    "configFiles",
    "applicationSettings",
    "connectionStrings",
];

const IDENTITY: [&str; 4] = [
    "identifier",
    "environmentRef",
    "serviceRef",
    "infraIdentifier",
];

const GONE: Refusal = Refusal(
    Error::invalid,
    "Service Override [{id}], Project[{project}], Organization [{org}] does not exist",
);

pub(in crate::platform) static OVERRIDE: Kind = Kind {
    name: "override",
    routes: &[
        ("POST /ng/api/serviceOverrides/v2/list", list),
        ("GET /ng/api/serviceOverrides/list", list),
        ("POST /ng/api/serviceOverrides", crud::create),
        ("PUT /ng/api/serviceOverrides", crud::update),
        ("GET /ng/api/serviceOverrides/{id}", crud::get),
        (
            "GET /ng/api/serviceOverrides/get-with-yaml/{id}",
            get_with_yaml,
        ),
        ("DELETE /ng/api/serviceOverrides/{id}", crud::delete),
        ("POST /ng/api/serviceOverrides/import", import),
        (
            "PUT /ng/api/serviceOverrides/update-git-metadata",
            update_metadata,
        ),
        ("POST /ng/api/overrides", crud::create),
        ("PUT /ng/api/overrides", crud::update),
        ("GET /ng/api/overrides/{id}", crud::get),
        ("DELETE /ng/api/overrides/{id}", crud::delete),
        ("POST /ng/api/overrides/import", import),
    ],
    listing: Listing::new(Paging::sized(500).at_most(1000), ""),
    storage: Storage::OnRequest,
    fixed: &["type", "environmentRef", "serviceRef", "infraIdentifier"],
    missing: Refusal(
        Error::not_found_400,
        "ServiceOverrides entity with identifier [{id}] in project [{project}], org [{org}] not found",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::invalid,
        "Service Override with identifier [{id}] already exists",
    ),
    changed: Refusal(
        Error::invalid,
        "Following fields: [{detail}] in requested entity do not match those in existing entity for override Identifier: [{id}]",
    ),
    parse: |call| {
        let body: Body = call.body()?;
        let text = non_empty(&body.yaml_internal)
            .or(non_empty(&body.yaml))
            .map(str::to_owned);
        body.object(
            call,
            &text
                .or(body.spec.as_ref().map(yaml::print))
                .unwrap_or_default(),
        )
    },
    check: |call, new, _| references::record(call, new),
    view,
    ..Kind::BASE
};

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    r#type: Option<String>,
    environment_ref: Option<String>,
    service_ref: Option<String>,
    infra_identifier: Option<String>,
    cluster_identifier: Option<String>,
    yaml_internal: Option<String>,
    yaml: Option<String>,
    spec: Option<Value>,
}

impl Body {
    fn object(&self, call: &Call, text: &str) -> Result<Object> {
        let scope = self.common.scope()?;
        let override_type = one_of("type", non_empty(&self.r#type), &TYPES)?;
        let needed = |word: &str, name: &str, value| match override_type.contains(word) {
            true => non_empty(value).map(Some).ok_or_else(|| {
                Error::invalid(format!(
                    "{name} is not provided in request for {override_type}"
                ))
            }),
            false => Ok(None),
        };
        let environment_ref = non_empty(&self.environment_ref).ok_or_else(|| {
            Error::invalid("No environment identifier provided in Service Overrides request")
        })?;
        let service_ref = needed("SERVICE", "serviceRef", &self.service_ref)?;
        let infrastructure = needed("INFRA", "infraIdentifier", &self.infra_identifier)?;
        let cluster = needed("CLUSTER", "clusterIdentifier", &self.cluster_identifier)?;
        check_spec(&spec(text)?)?;

        if scope.project.is_none() && !environment_ref.contains('.') {
            return Err(Error::invalid(format!(
                "For an {} level override, a project level environment can not be used. You might be missing prefix(org./account.) in environmentRef",
                scope.level()
            )));
        }
        let environment = environment::parent(call, &scope, environment_ref)?;
        let mut owners = Vec::from_iter(
            service_ref
                .map(|reference| service::parent(call, &scope, reference))
                .transpose()?,
        );
        owners
            .extend(infrastructure.map(|id| {
                Key::new(&INFRASTRUCTURE, &environment.scope, id).under(&environment.id)
            }));
        owners.push(environment);

        let parts: Vec<_> = [Some(environment_ref), service_ref, infrastructure, cluster]
            .into_iter()
            .flatten()
            .collect();
        let identifier = non_empty(&self.common.identifier)
            .map_or_else(|| parts.join("_").replace('.', "_"), str::to_owned);
        let fields = json!({
            "identifier": identifier, "orgIdentifier": scope.org, "projectIdentifier": scope.project, "type": override_type,
            "environmentRef": environment_ref, "serviceRef": service_ref, "infraIdentifier": infrastructure,
            "clusterIdentifier": cluster, "yaml": text,
        });
        Ok(Object {
            owners,
            ..Object::new(Key::new(&OVERRIDE, &scope, &identifier), fields)
        })
    }
}

/// What the server keeps of the YAML, which may lie under `overrides`.
fn spec(text: &str) -> Result<Value> {
    let document = yaml::as_written(text)?;
    Ok(known_parts(document.get("overrides").unwrap_or(&document)))
}

fn known_parts(holder: &Value) -> Value {
    let part = |name: &&str| {
        let part = match (*name, at(holder, name)) {
            (_, Value::Null) => return None,
            (_, Value::Array(items)) if items.is_empty() => return None,
            ("variables", Value::Array(items)) => items.iter().map(variable).collect(),
            (_, part) => part.clone(),
        };
        Some(((*name).to_owned(), part))
    };
    Value::Object(
        SPEC_PROPERTIES
            .iter()
            .filter_map(part)
            .collect::<Map<_, _>>(),
    )
}

/// A variable as its class holds it.
fn variable(written: &Value) -> Value {
    let text = |key| yaml::scalar(at(written, key));
    let field = |key: &'static str| {
        let text = text(key)?;
        let is_number = at(written, "type") == "Number" && ["value", "default"].contains(&key);
        let number = crate::yaml::number(&text).filter(|_| is_number);
        Some((
            key,
            number.map_or(json!(text), |number| json!(number.as_f64())),
        ))
    };
    let keys = ["name", "type", "value", "description", "default"];
    let required = text("required").and_then(|text| crate::yaml::boolean(&text));
    let fields = keys.into_iter().filter_map(field).collect();
    merged(fields, json!({"required": required.unwrap_or_default()}))
}

/// Where overrides v2 are switched on, saving an environment that has variables or overrides makes
/// its global override, or replaces all that it held.
pub(super) fn follow_environment(call: &mut Call, environment: &Object) -> Result<()> {
    let scope = &environment.key.scope;
    let document = Document::parse(environment.text("yaml"), "environment")?.0;
    let (variables, overrides) = (items(&document, "variables"), at(&document, "overrides"));
    if setting::value(call, scope, "service_override_v2") != Some("true")
        || (variables.is_empty() && overrides.is_null())
    {
        return Ok(());
    }
    let spec = merged(
        known_parts(overrides),
        known_parts(&json!({"variables": variables})),
    );
    let body = Body {
        common: Common {
            org_identifier: scope.org.clone(),
            project_identifier: scope.project.clone(),
            ..Common::default()
        },
        r#type: Some("ENV_GLOBAL_OVERRIDE".to_owned()),
        environment_ref: Some(environment::qualified(scope, &environment.key.id)),
        ..Body::default()
    };
    let mut global = body.object(call, &yaml::print(&spec))?;
    references::record(call, &mut global)?;
    call.platform.store.put(global);
    Ok(())
}

fn check_spec(spec: &Value) -> Result<()> {
    if SPEC_PROPERTIES
        .iter()
        .all(|name| !at(spec, name).is_object() && items(spec, name).is_empty())
    {
        return Err(Error::invalid("Override spec is empty in request"));
    }
    for (list, path, plural) in [
        ("variables", "name", "vars"),
        ("manifests", "manifest/identifier", "manifests"),
        ("configFiles", "configFile/identifier", "config files"),
    ] {
        let mut seen = BTreeSet::new();
        if let Some(twice) = items(spec, list)
            .iter()
            .filter_map(|item| at(item, path).as_str())
            .find(|name| !seen.insert(*name))
        {
            return Err(Error::invalid(format!(
                "found duplicate {plural} [{twice}] in override request"
            )));
        }
    }
    Ok(())
}

fn view(call: &Call, found: &Object) -> Value {
    let newly_created = call.request.method == "POST" && !call.request.path.ends_with("/list");
    let shown = json!({"accountId": call.context.account_id, "yamlInternal": found.get("yaml"), "newlyCreated": newly_created});
    let git = found.git.as_ref().map(|file| json!({"storeType": "REMOTE", "connectorRef": file.connector, "entityGitInfo": file.view()}));
    merged(merged(found.fields.clone(), shown), git.unwrap_or_default())
}

fn get_with_yaml(call: &mut Call) -> Result {
    let found = git::load(call, call.target()?)?;
    let printed = yaml::print(&spec(found.text("yaml"))?);
    call.ok(merged(view(call, &found), json!({"yamlInternal": printed})))
}

fn list(call: &mut Call) -> Result {
    let mut overrides = Filter::from_query(call)?.select(call);
    overrides.retain(|found| is_among(call.query("type").as_slice(), found.text("type")));
    OVERRIDE.listing.paging.views(call, overrides)
}

fn import(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    let imported = git::import(
        call,
        &body.common.scope()?,
        &Details::of_query(call),
        |call, text| body.object(call, text),
    )?;
    call.ok(merged(imported.pick(&IDENTITY), imported.pick(&["type"])))
}

fn update_metadata(call: &mut Call) -> Result {
    let key = Key::new(
        &OVERRIDE,
        &call.scope()?,
        call.required_query("identifier")?,
    );
    let found = call
        .find(&key)
        .cloned()
        .ok_or_else(|| OVERRIDE.missing.of(&key))?;
    let found = git::repoint(call, found, Details::of_query(call))?;
    call.ok(merged(
        found.pick(&IDENTITY),
        json!({"serviceOverridesType": found.get("type")}),
    ))
}
