use serde_json::json;

use super::{Definition, environment};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of, required};
use crate::platform::kind::{Force, Kind, Refusal, Storage};
use crate::platform::list::{Filter, Listing, Paging, is_among};
use crate::platform::store::Object;
use crate::platform::yaml::Document;
use crate::platform::{crud, git, references};

const ROOT: &str = "infrastructureDefinition";

const TYPES: [&str; 21] = [
    "Asg",
    "AWS_SAM",
    "AwsLambda",
    "AzureFunction",
    "AzureWebApp",
    "CustomDeployment",
    "ECS",
    "Elastigroup",
    "GitOps",
    "GoogleCloudFunctions",
    "GoogleCloudRun",
    "KubernetesAws",
    "KubernetesAzure",
    "KubernetesDirect",
    "KubernetesGcp",
    "KubernetesRancher",
    "Pdc",
    "ServerlessAwsLambda",
    "SshWinRmAws",
    "SshWinRmAzure",
    "TAS",
];

const GONE: Refusal = Refusal(
    Error::invalid,
    "Infrastructure [{id}] under Environment [{parent}], Project[{project}], Organization [{org}] doesn't exist.",
);

pub(in crate::platform) static INFRASTRUCTURE: Kind = Kind {
    name: "infrastructure",
    routes: &[
        ("GET /ng/api/infrastructures", list),
        ("POST /ng/api/infrastructures", crud::create),
        ("PUT /ng/api/infrastructures", crud::update),
        ("GET /ng/api/infrastructures/{id}", crud::get),
        ("DELETE /ng/api/infrastructures/{id}", crud::delete),
        ("POST /ng/api/infrastructures/import", import),
        (
            "POST /ng/api/infrastructures/move-config/{id}",
            git::move_config,
        ),
        (
            "PUT /ng/api/infrastructures/{id}/update-git-metadata",
            git::update_metadata,
        ),
    ],
    listing: Listing::new(Paging::sized(100), "infraIdentifiers"),
    storage: Storage::OnRequest,
    fixed: &["type", "deploymentType"],
    force: Force::ParameterAlone,
    missing: super::MISSING,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "Infrastructure [{id}] under Environment [{parent}] Project[{project}], Organization [{org}] already exists",
    ),
    in_use: super::IN_USE,
    key: |call| environment::child_key(call, call.parameter("id")),
    parse: |call| build(call, call.body()?),
    check: |call, infrastructure, _| references::record(call, infrastructure),
    view: |call, infrastructure| {
        super::view(
            call,
            "infrastructure",
            infrastructure,
            infrastructure.fields.clone(),
        )
    },
    ..Kind::BASE
};

/// The YAML takes precedence, and the body fills in what it leaves out.
fn build(call: &Call, mut body: Definition) -> Result<Object> {
    let document = Document::parse(required("yaml", &body.yaml)?, ROOT)?;
    let common = &mut body.common;
    for (path, field) in [
        ("identifier", &mut common.identifier),
        ("name", &mut common.name),
        ("orgIdentifier", &mut common.org_identifier),
        ("projectIdentifier", &mut common.project_identifier),
        ("type", &mut body.r#type),
    ] {
        document.agree(&format!("infrastructure {path}"), path, non_empty(field))?;
        *field = document.text(path).or(field.take());
    }
    let written_tags = document.common().tags.filter(|tags| !tags.is_empty());
    common.tags = written_tags.or(common.tags.take());
    common.description = document.text("description").or(common.description.take());
    let reference = document
        .text("environmentRef")
        .or(body.environment_ref.clone());
    let scope = body.common.scope()?;
    let environment = environment::parent(call, &scope, required("environmentRef", &reference)?)?;

    let mut infrastructure = body
        .object(&INFRASTRUCTURE, &environment.scope, Some(&document))?
        .with(json!({
            "environmentRef": environment.id,
            "type": one_of("type", non_empty(&body.r#type), &TYPES)?,
            "deploymentType": document.text("deploymentType"),
        }));
    infrastructure.key.parent = Some(environment.id.clone());
    infrastructure.owners.push(environment);
    Ok(infrastructure)
}

fn import(call: &mut Call) -> Result {
    let infrastructure = super::import(call, ROOT, "infraIdentifier", build)?;
    call.ok(infrastructure.pick(&["identifier"]))
}

fn list(call: &mut Call) -> Result {
    let mut infrastructures = Filter::from_query(call)?.select(call);
    infrastructures.retain(|found| {
        is_among(
            call.query("deploymentType").as_slice(),
            found.text("deploymentType"),
        )
    });
    INFRASTRUCTURE.listing.paging.views(call, infrastructures)
}
