//! What is deployed and where, and what services, environments and infrastructures share.

pub(super) mod cluster;
pub(super) mod environment;
pub(super) mod environment_group;
pub(super) mod file_store;
pub(super) mod freeze;
pub(super) mod global_freeze;
pub(super) mod infrastructure;
pub(super) mod override_v1;
pub(super) mod override_v2;
pub(super) mod provider;
pub(super) mod service;
pub(super) mod variable;

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::error::{Error, Result};
use super::fields::{Common, non_empty};
use super::git::{self, Details};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Object, merged};
use super::yaml::{self, Document};

const MISSING: Refusal = Refusal(
    Error::not_found_400,
    "{kind} with identifier [{id}] in project [{project}], org [{org}] not found",
);

const DUPLICATE: Refusal = Refusal(
    Error::invalid,
    "Error while saving {noun} [{id}]: {kind} [{id}] under Project[{project}], Organization [{org}] already exists",
);

const IN_USE: Refusal = Refusal(
    Error::referenced,
    "The {noun} {id} cannot be deleted because it is being referenced in {detail} entities. \
     To delete your {noun}, please remove the {noun} references from these entities.",
);

/// The body of a write to a service, an environment or an infrastructure.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Definition {
    #[serde(flatten)]
    common: Common,
    yaml: Option<String>,
    r#type: Option<String>,
    color: Option<String>,
    environment_ref: Option<String>,
}

impl Definition {
    /// The object, with the YAML's description and tags where the body has none.
    fn object(&self, kind: &Kind, scope: &Scope, document: Option<&Document>) -> Result<Object> {
        let (body, written) = (
            self.common.clone(),
            document.map(Document::common).unwrap_or_default(),
        );
        let name = non_empty(&body.name)
            .or(non_empty(&written.name))
            .map(str::trim)
            .filter(|name| !name.is_empty());
        let common = Common {
            name: name.or(non_empty(&body.identifier)).map(str::to_owned),
            description: non_empty(&body.description)
                .map(str::to_owned)
                .or(written.description)
                .or(body.description.clone()),
            tags: body
                .tags
                .clone()
                .filter(|tags| !tags.is_empty())
                .or(written.tags),
            ..body
        };
        Ok(common.object(kind, scope)?.with(json!({"yaml": self.yaml})))
    }

    fn document(&self, root: &str) -> Result<Option<Document>> {
        non_empty(&self.yaml)
            .map(|yaml| Document::parse(yaml, root))
            .transpose()
    }
}

/// The YAML that the server writes for an object that came without any.
fn generated_yaml(root: &str, object: &Object, names: &[&str]) -> String {
    let present = names.iter().filter(|name| !object.get(name).is_null());
    let lines = present.map(|name| yaml::print(&json!({*name: object.get(name)})));
    let text: String = lines.collect();
    (text.lines()).fold(format!("{root}:\n"), |yaml, line| {
        format!("{yaml}  {line}\n")
    })
}

/// Imports a file from Git as if it had been the body of a create.
fn import(
    call: &mut Call,
    root: &str,
    parameter: &str,
    build: fn(&Call, Definition) -> Result<Object>,
) -> Result<Object> {
    git::import(
        call,
        &call.scope()?,
        &Details::of_query(call),
        |call, yaml| {
            let (document, scope) = (Document::parse(yaml, root)?, call.scope()?);
            document.agree("identifier", "identifier", call.query(parameter))?;
            let definition = Definition {
                common: Common {
                    org_identifier: scope.org,
                    project_identifier: scope.project,
                    ..document.common()
                },
                yaml: Some(yaml.to_owned()),
                r#type: document.text("type"),
                environment_ref: call.query("environmentIdentifier").map(str::to_owned),
                color: None,
            };
            build(call, definition)
        },
    )
}

/// Wraps the fields as the replies of all three kinds do.
fn view(call: &Call, wrapper: &str, object: &Object, fields: Value) -> Value {
    let mut fields = merged(fields, json!({"accountId": call.context.account_id}));
    if let Some(file) = &object.git {
        fields = merged(
            fields,
            json!({"storeType": "REMOTE", "connectorRef": file.connector, "entityGitDetails": file.view()}),
        );
    }
    json!({wrapper: fields, "createdAt": object.created, "lastModifiedAt": object.updated})
}

/// Services and environments have a version, though no reply shows it.
fn check_version(call: &Call, old: Option<&Object>) -> Result<()> {
    let stale = Refusal(
        Error::invalid,
        "{kind} [{id}] under Project[{project}], Organization [{org}] couldn't be updated or doesn't exist.",
    );
    old.filter(|old| call.is_stale(old))
        .map_or(Ok(()), |old| Err(stale.of(&old.key)))
}
