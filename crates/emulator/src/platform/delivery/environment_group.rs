use serde_json::{Value, json};

use super::Definition;
use super::environment::ENVIRONMENT;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{DEFAULT_COLOR, non_empty, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::{Object, items, merged};
use crate::platform::yaml::{self, Document};

const GONE: Refusal = Refusal(
    Error::invalid,
    "Environment Group [{id}] under Project[{project}], Organization [{org}] doesn't exist.",
);

pub(in crate::platform) static ENVIRONMENT_GROUP: Kind = Kind {
    name: "environment_group",
    routes: &[
        ("POST /ng/api/environmentGroup/list", list::list),
        ("POST /ng/api/environmentGroup", crud::create),
        ("GET /ng/api/environmentGroup/{id}", crud::get),
        ("PUT /ng/api/environmentGroup/{id}", crud::update),
        ("DELETE /ng/api/environmentGroup/{id}", delete),
    ],
    listing: Listing::new(Paging::sized(25), "envGroupIdentifiers"),
    missing: Refusal(
        Error::not_found_400,
        "Environment Group with identifier [{id}] in project [{project}], org [{org}] not found",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "Identifier {id} already exists in Project[{project}], Organization [{org}]",
    ),
    in_use: super::IN_USE,
    parse,
    view,
    ..Kind::BASE
};

fn parse(call: &Call) -> Result<Object> {
    let body: Definition = call.body()?;
    let (scope, document) = (
        body.common.scope()?,
        Document::parse(required("yaml", &body.yaml)?, "environmentGroup")?,
    );
    document.agree(
        "environment group identifier",
        "identifier",
        non_empty(&body.common.identifier),
    )?;
    document.agree(
        "environment group identifier",
        "identifier",
        Some(call.parameter("id")).filter(|id| !id.is_empty()),
    )?;
    document.agree(
        "environment group orgIdentifier",
        "orgIdentifier",
        scope.org.as_deref(),
    )?;
    document.agree(
        "environment group projectIdentifier",
        "projectIdentifier",
        scope.project.as_deref(),
    )?;

    let members: Vec<_> = items(&document.0, "envIdentifiers")
        .iter()
        .filter_map(yaml::scalar)
        .collect();
    let mut group = document.common().object(&ENVIRONMENT_GROUP, &scope)?;
    for member in &members {
        let missing = || {
            Error::invalid(format!(
                "These environment list [{member}] are not present in this scope"
            ))
        };
        group.references.push(
            call.resolve(&ENVIRONMENT, &scope, member)
                .ok_or_else(missing)?
                .key
                .clone(),
        );
    }
    Ok(group.with(json!({"color": non_empty(&body.color).unwrap_or(DEFAULT_COLOR), "envIdentifiers": members, "yaml": body.yaml})))
}

fn view(call: &Call, group: &Object) -> Value {
    let environments = group.references.iter().filter_map(|key| call.find(key));
    let environments: Value = environments
        .map(|environment| (ENVIRONMENT.view)(call, environment))
        .collect();
    super::view(
        call,
        "envGroup",
        group,
        merged(
            group.fields.clone(),
            json!({"deleted": false, "envResponse": environments}),
        ),
    )
}

fn delete(call: &mut Call) -> Result {
    let group = crud::remove(call, &call.key()?)?;
    let identity = group.pick(&["identifier", "orgIdentifier", "projectIdentifier"]);
    call.ok(merged(
        identity,
        json!({"deleted": true, "accountId": call.context.account_id}),
    ))
}
