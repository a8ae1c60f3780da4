//! Connectors of every type.

mod adjust;
mod rules;
mod secret_manager;
mod spec;
mod types;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::types::{Category, ConnectorType};
use super::call::Call;
use super::error::{Error, Result};
use super::fields::{Common, required};
use super::kind::{Kind, Refusal};
use super::list::{Filter, Listing, Paging, is_among};
use super::pipeline::template;
use super::scope::Scope;
use super::store::{Key, Object, merged};
use super::{Platform, crud};

const BUILT_IN_SECRET_MANAGER: &str = "harnessSecretManager";

pub(super) static CONNECTOR: Kind = Kind {
    name: "connector",
    routes: &[
        ("GET /ng/api/connectors", list),
        ("POST /ng/api/connectors/listV2", list_filtered),
        ("POST /ng/api/connectors/listbyfqn", list_by_full_name),
        ("POST /ng/api/connectors", create),
        ("PUT /ng/api/connectors", update),
        ("GET /ng/api/connectors/{id}", crud::get),
        ("DELETE /ng/api/connectors/{id}", delete),
        (
            "POST /ng/api/connectors/testConnection/{id}",
            test_connection,
        ),
        ("GET /ng/api/connectors/{id}/gcp-projects", gcp_projects),
    ],
    listing: Listing {
        parents: "includeAllConnectorsAvailableAtScope",
        ..Listing::new(Paging::INDEXED, "")
    },
    missing: Refusal(
        Error::not_found_400,
        "Connector with identifier [{id}] not found in project [{project}], org [{org}]",
    ),
    missing_on_update: Refusal(
        |message| Error::new(400, "CONNECTOR_NOT_FOUND_EXCEPTION", message),
        "No connector exists with the identifier {id}",
    ),
    missing_on_delete: Refusal(Error::invalid, "No such connector found"),
    duplicate: Refusal(
        Error::invalid,
        "Connector: {detail} has been given an identifier: {id} that already exists. Please choose another identifier.",
    ),
    parse,
    check,
    check_delete: |_, connector| match connector.managed {
        true => Err(Error::invalid(
            "Delete operation not supported for Harness Secret Manager",
        )),
        false => Ok(()),
    },
    view,
    seed,
    ..Kind::BASE
};

pub(super) fn is_secret_manager(connector: &Object) -> bool {
    category(connector) == Category::SecretManager.name()
}

fn category(connector: &Object) -> &'static str {
    ConnectorType::named(connector.text("type")).map_or("", |known| known.category.name())
}

fn known_type(name: &str) -> Result<&'static ConnectorType> {
    ConnectorType::named(name).ok_or_else(|| {
        Error::unreadable(format!("Could not resolve type id '{name}' as a connector"))
    })
}

fn parse(call: &Call) -> Result<Object> {
    #[derive(Deserialize)]
    struct Body {
        connector: Connector,
    }
    #[derive(Deserialize)]
    struct Connector {
        #[serde(flatten)]
        common: Common,
        r#type: Option<String>,
        spec: Map<String, Value>,
    }

    let Connector {
        common,
        r#type,
        spec,
    } = call.body::<Body>()?.connector;
    let of = known_type(required("type", &r#type)?)?;
    let connector = common.named_object(&CONNECTOR, &common.scope()?)?;
    if connector.key.id == BUILT_IN_SECRET_MANAGER {
        return Err(Error::invalid(format!(
            "{BUILT_IN_SECRET_MANAGER} is the Harness Secret Manager, and cannot be created or updated"
        )));
    }
    Ok(connector.with(json!({"type": of.name, "spec": spec::normalised(of, spec)?})))
}

fn check(call: &Call, connector: &mut Object, old: Option<&Object>) -> Result<()> {
    let (of, scope) = (known_type(connector.text("type"))?, &connector.key.scope);
    if old.is_some_and(|old| old.text("type") != of.name) {
        return Err(Error::invalid(format!(
            "No connector exists with the identifier {} in this scope with type {}",
            connector.key.id, of.name
        )));
    }
    let mut references = spec::secrets(call, of, scope, connector.get("spec"))?;
    let is_new = |secret: &Key| old.is_none_or(|old| !old.references.contains(secret));
    if of.category == Category::SecretManager && references.iter().any(is_new) {
        secret_manager::check_credentials(call, &references)?;
    }
    let link = connector.get("spec/template");
    if let Some(linked) = template::linked_by(call, scope, link)? {
        if old.is_none() {
            secret_manager::check_inputs(call, link, &linked)?;
        }
        references.push(linked);
    }
    connector.references = references;
    Ok(())
}

fn create(call: &mut Call) -> Result {
    let connector = parse(call)?;
    if is_secret_manager(&connector) && call.find_stored(&connector.key).is_some() {
        return Err(Error::duplicate(format!(
            "Try using different connector identifier, [{}] cannot be used",
            connector.key.id
        )));
    }
    let connector = crud::insert(call, connector)?;
    secret_manager::pass_default(call, &connector.key, false);
    call.created(view(call, &connector))
}

fn update(call: &mut Call) -> Result {
    let connector = parse(call)?;
    let was_default = (call.find(&connector.key)).is_some_and(secret_manager::is_default);
    let connector = crud::replace(call, connector)?;
    secret_manager::pass_default(call, &connector.key, was_default);
    call.ok(view(call, &connector))
}

fn delete(call: &mut Call) -> Result {
    let connector = crud::remove(call, &call.key()?)?;
    secret_manager::pass_default(call, &connector.key, secret_manager::is_default(&connector));
    call.deleted()
}

fn view(call: &Call, connector: &Object) -> Value {
    let status = call
        .platform
        .connection_tests
        .get(&connector.key)
        .filter(|test| test.at > connector.first_write)
        .map(ConnectionTest::view);
    json!({
        "connector": connector.fields, "createdAt": connector.created, "lastModifiedAt": connector.updated,
        "status": status, "activityDetails": {"lastActivityTime": connector.updated},
        "harnessManaged": connector.managed, "entityValidityDetails": {"valid": true, "invalidYaml": null},
    })
}

fn seed(platform: &mut Platform, scope: &Scope) {
    let fields = json!({
        "identifier": BUILT_IN_SECRET_MANAGER, "name": "Harness Built-in Secret Manager", "description": null, "tags": {},
        "orgIdentifier": scope.org, "projectIdentifier": scope.project, "type": "GcpKms", "spec": {"default": true},
    });
    platform.store.put(Object::built_in(
        Key::new(&CONNECTOR, scope, BUILT_IN_SECRET_MANAGER),
        fields,
    ));
}

fn list(call: &mut Call) -> Result {
    let (types, categories) = (
        call.request.query_all("type"),
        call.request.query_all("category"),
    );
    let mut connectors = Filter::from_query(call)?.select(call);
    connectors.retain(|connector| {
        is_among(&types, connector.text("type")) && is_among(&categories, category(connector))
    });
    Paging {
        default: 100,
        max: 1000,
        ..Paging::INDEXED
    }
    .views(call, connectors)
}

fn list_filtered(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        filter_type: Option<String>,
        connector_identifiers: Option<Vec<String>>,
        connector_names: Option<Vec<String>>,
        types: Option<Vec<String>>,
        categories: Option<Vec<String>>,
    }

    let body: Body = call.optional_body()?;
    if !call.request.body.is_empty() && body.filter_type.as_deref() != Some("Connector") {
        return Err(Error::unreadable("filterType must be \"Connector\""));
    }
    let [identifiers, names, types, categories] = [
        body.connector_identifiers,
        body.connector_names,
        body.types,
        body.categories,
    ]
    .map(Option::unwrap_or_default);
    let mut connectors = Filter {
        identifiers,
        ..Filter::from_query(call)?
    }
    .select(call);
    connectors.retain(|connector| {
        let name = connector.text("name").to_lowercase();
        (names.is_empty() || names.iter().any(|part| name.contains(&part.to_lowercase())))
            && is_among(&types, connector.text("type"))
            && is_among(&categories, category(connector))
    });
    Paging::INDEXED.views(call, connectors)
}

fn list_by_full_name(call: &mut Call) -> Result {
    let wanted: Vec<String> = call.body()?;
    if wanted.len() > 1000 {
        return Err(Error::invalid("The FQN list size should be at most 1000"));
    }
    let full_name = |connector: &Object| {
        connector
            .key
            .to_string()
            .replacen(CONNECTOR.name, &call.context.account_id, 1)
    };
    let connectors = call
        .all(&CONNECTOR)
        .filter(|connector| wanted.contains(&full_name(connector)));
    call.ok(connectors.map(|connector| view(call, connector)).collect())
}

/// The outcome of a connector's last test.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ConnectionTest {
    at: u64,
    failure: Option<String>,
}

impl ConnectionTest {
    fn view(&self) -> Value {
        let outcome = match &self.failure {
            None => json!({"status": "SUCCESS", "errorSummary": null, "errors": null}),
            Some(reason) => json!({
                "status": "FAILURE", "errorSummary": format!("Error Encountered ({reason})"),
                "errors": [{"reason": "Unexpected Error", "message": reason, "code": 450}],
            }),
        };
        merged(outcome, json!({"testedAt": self.at}))
    }
}

fn test_connection(call: &mut Call) -> Result {
    let key = call.target()?.key;
    let test = ConnectionTest {
        at: call.platform.store.tick(),
        failure: call.platform.unreachable.get(&key.id).cloned(),
    };
    let outcome = test.view();
    call.platform.tested.insert(key.id.clone());
    call.platform.connection_tests.insert(key, test);
    call.ok(outcome)
}

/// The same two projects stand behind every Google Cloud connector.
fn gcp_projects(call: &mut Call) -> Result {
    let reference = call.parameter("id");
    let connector = call
        .resolve(&CONNECTOR, &call.scope()?, reference)
        .ok_or(CONNECTOR.missing.of(&call.key()?))?;
    if !connector.text("type").starts_with("Gcp") {
        return Err(Error::invalid(format!(
            "Connector [{reference}] is not a Google Cloud connector"
        )));
    }
    call.ok(json!({"projects": [
        {"id": "example-production", "name": "Example Production"},
        {"id": "example-staging", "name": "Example Staging"},
    ]}))
}
