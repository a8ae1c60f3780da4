use serde::Deserialize;
use serde_json::json;

use super::{Definition, override_v2};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{DEFAULT_COLOR, non_empty, one_of};
use crate::platform::kind::{Kind, Storage};
use crate::platform::list::{self, Filter, Listing, Paging, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{crud, git, references};

pub(in crate::platform) static ENVIRONMENT: Kind = Kind {
    name: "environment",
    routes: &[
        ("GET /ng/api/environmentsV2", list::list),
        ("POST /ng/api/environmentsV2/listV2", list_filtered),
        ("POST /ng/api/environmentsV2", |call| {
            save(call, crud::create)
        }),
        ("PUT /ng/api/environmentsV2", |call| {
            save(call, crud::update)
        }),
        ("PUT /ng/api/environmentsV2/upsert", |call| {
            save(call, crud::upsert)
        }),
        ("GET /ng/api/environmentsV2/{id}", crud::get),
        ("DELETE /ng/api/environmentsV2/{id}", crud::delete),
        ("POST /ng/api/environmentsV2/import", import),
        (
            "POST /ng/api/environmentsV2/move-config/{id}",
            git::move_config,
        ),
        (
            "PUT /ng/api/environmentsV2/{id}/update-git-metadata",
            git::update_metadata,
        ),
    ],
    listing: Listing {
        parents: "includeAllAccessibleAtScope",
        ignores_case: true,
        ..Listing::new(Paging::sized(100), "envIdentifiers")
    },
    storage: Storage::OnRequest,
    missing: super::MISSING,
    missing_on_delete: super::MISSING,
    duplicate: super::DUPLICATE,
    in_use: super::IN_USE,
    parse: |call| build(call, call.body()?),
    check: |call, environment, old| {
        super::check_version(call, old)?;
        references::record(call, environment)
    },
    view: |call, environment| {
        super::view(
            call,
            "environment",
            environment,
            merged(environment.fields.clone(), json!({"deleted": false})),
        )
    },
    ..Kind::BASE
};

/// The environment that one of its children names, with the answers for a missing parent.
pub(super) fn parent(call: &Call, scope: &Scope, reference: &str) -> Result<Key> {
    call.require_scope(scope)?;
    let environment = call
        .resolve(&ENVIRONMENT, scope, reference)
        .map(|environment| environment.key.clone());
    environment.ok_or_else(|| {
        Error::not_found_400(format!("Environment with ref [{reference}] not found"))
    })
}

/// The key of the child that a read or a delete is about. It lives in its environment's scope.
pub(super) fn child_key(call: &Call, id: &str) -> Result<Key> {
    let environment = parent(
        call,
        &call.scope()?,
        call.required_query("environmentIdentifier")?,
    )?;
    Ok(Key::new(call.kind, &environment.scope, id).under(&environment.id))
}

/// A reference to an environment of `scope`, with the prefix of its level.
pub(super) fn qualified(scope: &Scope, reference: &str) -> String {
    match scope.project.is_some() || reference.contains('.') {
        true => reference.to_owned(),
        false => format!("{}.{reference}", scope.level()),
    }
}

fn save(call: &mut Call, write: fn(&mut Call) -> Result) -> Result {
    let reply = write(call)?;
    let environment = build(call, call.body()?)?;
    override_v2::follow_environment(call, &environment)?;
    Ok(reply)
}

fn build(_: &Call, body: Definition) -> Result<Object> {
    let (scope, document) = (body.common.scope()?, body.document("environment")?);
    let environment_type = one_of(
        "type",
        non_empty(&body.r#type),
        &["PreProduction", "Production"],
    )?;
    let environment = body.object(&ENVIRONMENT, &scope, document.as_ref())?.with(
        json!({"type": environment_type, "color": non_empty(&body.color).unwrap_or(DEFAULT_COLOR)}),
    );
    let Some(document) = document else {
        let names = [
            "orgIdentifier",
            "projectIdentifier",
            "identifier",
            "tags",
            "name",
            "description",
            "type",
        ];
        let yaml = super::generated_yaml("environment", &environment, &names);
        return Ok(environment.with(json!({"yaml": yaml})));
    };
    document.expect(
        "environment identifier",
        "identifier",
        Some(&environment.key.id),
    )?;
    document.expect(
        "environment orgIdentifier",
        "orgIdentifier",
        scope.org.as_deref(),
    )?;
    document.expect(
        "environment projectIdentifier",
        "projectIdentifier",
        scope.project.as_deref(),
    )?;
    document.expect("environment type", "type", Some(environment_type))?;
    document.agree("environment name", "name", non_empty(&body.common.name))?;
    Ok(environment)
}

fn import(call: &mut Call) -> Result {
    let environment = super::import(call, "environment", "environmentIdentifier", build)?;
    call.ok(json!({"envIdentifier": environment.key.id}))
}

fn list_filtered(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        environment_identifiers: Option<Vec<String>>,
        environment_names: Option<Vec<String>>,
        environment_types: Option<Vec<String>>,
    }

    let body: Body = call.optional_body()?;
    let [identifiers, names, types] = [
        body.environment_identifiers,
        body.environment_names,
        body.environment_types,
    ]
    .map(Option::unwrap_or_default);
    let mut filter = Filter::from_query(call)?;
    filter.identifiers.extend(identifiers);
    let mut environments = filter.select(call);
    environments.retain(|environment| {
        is_among(&names, environment.text("name")) && is_among(&types, environment.text("type"))
    });
    ENVIRONMENT.listing.paging.views(call, environments)
}
