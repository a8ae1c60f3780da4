//! The container images that CI, IaCM and IDP steps run in. Only an override is stored.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{one_of, required};
use crate::platform::kind::Kind;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};

pub(in crate::platform) static DEFAULT_IMAGE: Kind = Kind {
    name: "default_image",
    routes: &[
        (
            "GET /{service}/execution-config/get-default-config",
            |call| call.ok(defaults(call)?.into()),
        ),
        ("GET /{service}/execution-config/get-customer-config", get),
        ("POST /{service}/execution-config/update-config", update),
        ("POST /{service}/execution-config/reset-config", reset),
    ],
    ..Kind::BASE
};

/// The service, the field and the image.
const IMAGES: &[(&str, &str, &str)] = &[
    ("ci", "addonTag", "harness/ci-addon"),
    ("ci", "liteEngineTag", "harness/ci-lite-engine"),
    ("ci", "gitCloneTag", "harness/drone-git"),
    ("ci", "buildAndPushDockerRegistryTag", "plugins/kaniko"),
    ("ci", "buildAndPushECRTag", "plugins/kaniko-ecr"),
    ("ci", "buildAndPushGCRTag", "plugins/kaniko-gcr"),
    ("ci", "buildAndPushGARTag", "plugins/kaniko-gar"),
    ("ci", "buildAndPushACRTag", "plugins/kaniko-acr"),
    ("ci", "gcsUploadTag", "plugins/gcs"),
    ("ci", "s3UploadTag", "plugins/s3"),
    ("ci", "artifactoryUploadTag", "plugins/artifactory"),
    ("ci", "cacheGCSTag", "plugins/cache"),
    ("ci", "cacheS3Tag", "plugins/cache"),
    ("ci", "securityTag", "harness/sto-plugin"),
    ("iacm-manager", "addonTag", "harness/ci-addon"),
    ("iacm-manager", "liteEngineTag", "harness/ci-lite-engine"),
    ("iacm-manager", "iacmTerraform", "plugins/harness_terraform"),
    ("iacm-manager", "iacmAwsCdk", "plugins/harness_aws_cdk"),
    ("idp", "addonTag", "harness/ci-addon"),
    ("idp", "liteEngineTag", "harness/ci-lite-engine"),
    ("idp", "cookieCutter", "harness/cookiecutter"),
    ("idp", "registerCatalog", "harness/registercatalog"),
];

/// The containers that only a pod has.
const K8_ONLY: [&str; 2] = ["addonTag", "liteEngineTag"];

fn defaults(call: &Call) -> Result<Map<String, Value>> {
    let infra = one_of("infra", call.query("infra"), &["K8", "VM"])?;
    let service = one_of(
        "service",
        Some(call.parameter("service")),
        &["ci", "iacm-manager", "idp"],
    )?;
    let images = (IMAGES.iter())
        .filter(|(of, field, _)| *of == service && (infra == "K8" || !K8_ONLY.contains(field)));
    Ok(images
        .map(|(_, field, image)| ((*field).to_owned(), format!("{image}:1.0.0").into()))
        .collect())
}

fn key(call: &Call, field: &str) -> Key {
    let parent = format!(
        "{}/{}",
        call.parameter("service"),
        call.query("infra").unwrap_or_default()
    );
    Key::new(&DEFAULT_IMAGE, &Scope::ACCOUNT, field).under(&parent)
}

fn get(call: &mut Call) -> Result {
    let images = defaults(call)?.into_iter().filter_map(|(field, default)| {
        let set = call
            .find(&key(call, &field))
            .map(|image| image.get("value").clone());
        Some((
            field,
            set.or((!call.flag("overridesOnly")).then_some(default))?,
        ))
    });
    call.ok(images.collect())
}

#[derive(Deserialize)]
struct Change {
    field: String,
    value: Option<String>,
}

fn changes(call: &Call) -> Result<Vec<Change>> {
    let (known, changes) = (defaults(call)?, call.body::<Vec<Change>>()?);
    match changes
        .iter()
        .find(|change| !known.contains_key(&change.field))
    {
        Some(change) => Err(Error::invalid(format!(
            "Field {} does not exist for this infra type",
            change.field
        ))),
        None => Ok(changes),
    }
}

fn update(call: &mut Call) -> Result {
    let image = |change: &Change| {
        Ok(Object::new(
            key(call, &change.field),
            json!({"value": required("value", &change.value)?}),
        ))
    };
    for image in changes(call)?
        .iter()
        .map(image)
        .collect::<Result<Vec<_>>>()?
    {
        call.platform.store.put(image);
    }
    call.ok(true.into())
}

fn reset(call: &mut Call) -> Result {
    let keys: Vec<_> = changes(call)?
        .iter()
        .map(|change| key(call, &change.field))
        .collect();
    call.platform
        .store
        .remove(call.context, |image| keys.contains(&image.key));
    call.ok(true.into())
}
