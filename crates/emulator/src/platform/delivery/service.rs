use serde_json::json;

use super::Definition;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::non_empty;
use crate::platform::kind::{Kind, Storage};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::pipeline::expansion;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{crud, git, references};

pub(in crate::platform) static SERVICE: Kind = Kind {
    name: "service",
    routes: &[
        ("GET /ng/api/servicesV2", list::list),
        ("POST /ng/api/servicesV2", crud::create),
        ("PUT /ng/api/servicesV2", crud::update),
        ("PUT /ng/api/servicesV2/upsert", crud::upsert),
        ("GET /ng/api/servicesV2/{id}", get),
        ("DELETE /ng/api/servicesV2/{id}", crud::delete),
        ("POST /ng/api/servicesV2/import", import),
        ("POST /ng/api/servicesV2/move-config/{id}", git::move_config),
        (
            "PUT /ng/api/servicesV2/{id}/update-git-metadata",
            git::update_metadata,
        ),
    ],
    listing: Listing {
        parents: "includeAllServicesAccessibleAtScope",
        ignores_case: true,
        ..Listing::new(Paging::sized(100).at_most(1000), "serviceIdentifiers")
    },
    storage: Storage::OnRequest,
    fixed: &["deploymentType", "gitOpsEnabled"],
    missing: super::MISSING,
    duplicate: super::DUPLICATE,
    in_use: super::IN_USE,
    parse: |call| build(call, call.body()?),
    check: |call, service, old| {
        super::check_version(call, old)?;
        references::record(call, service)
    },
    view: |call, service| {
        let fields = service.pick(&[
            "identifier",
            "orgIdentifier",
            "projectIdentifier",
            "name",
            "description",
            "tags",
            "yaml",
        ]);
        super::view(
            call,
            "service",
            service,
            merged(fields, json!({"deleted": false})),
        )
    },
    ..Kind::BASE
};

/// The service that an override names.
pub(super) fn parent(call: &Call, scope: &Scope, reference: &str) -> Result<Key> {
    let service = call
        .resolve(&SERVICE, scope, reference)
        .map(|service| service.key.clone());
    service.ok_or_else(|| Error::not_found_400(format!("Service with ref [{reference}] not found")))
}

/// On request, YAML that refers to a template is printed anew with the template filled in.
fn get(call: &mut Call) -> Result {
    let mut service = git::load(call, call.target()?)?;
    if call.flag("fetchResolvedYaml") && service.text("yaml").contains("templateRef") {
        let resolved = expansion::expanded(call, &service.key.scope, service.text("yaml"));
        let failure = "Exception in resolving template refs in given service yaml.";
        service.set(json!({"yaml": resolved.ok_or_else(|| Error::invalid(failure))?}));
    }
    call.ok(call.view(&service))
}

fn build(_: &Call, body: Definition) -> Result<Object> {
    let document = body.document("service")?;
    let service = body.object(&SERVICE, &body.common.scope()?, document.as_ref())?;
    let Some(document) = document else {
        let yaml = super::generated_yaml(
            "service",
            &service,
            &["name", "identifier", "description", "tags"],
        );
        return Ok(service.with(json!({"yaml": yaml})));
    };
    document.expect("service identifier", "identifier", Some(&service.key.id))?;
    document.agree("service name", "name", non_empty(&body.common.name))?;
    Ok(service.with(json!({
        "deploymentType": document.text("serviceDefinition/type"),
        "gitOpsEnabled": document.flag("gitOpsEnabled"),
    })))
}

fn import(call: &mut Call) -> Result {
    let service = super::import(call, "service", "serviceIdentifier", build)?;
    call.ok(service.pick(&["identifier"]))
}
