use harness_platform_api::{Address, Api, Found, Operations, Parse, operations};
use provider_core::{Choice, Creation, Document, Error, Failure, Resource, Result, Secret};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::common::{InProject, Scoped, to_document};
use crate::rest::Rest;
use crate::to;

/// An API key lets an SDK read the flags of one FME environment. Any change replaces it.
///
/// Harness shows a key once, and has no dependable read of one, so a key that is revoked elsewhere
/// stays in the state. An import leaves `api_key` empty. The last part of its id is the key's
/// `key_id`, which may be the key itself, so keep that id out of version control. Use the long form of
/// the import id: the short one needs a read of the key, which Harness may refuse.
#[derive(Resource)]
#[tf(name = "harness_fme_api_key")]
pub struct ApiKey {
    /// The id that Harness gives it. Where that may be the key itself, this is a digest of it.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// The name shown in Harness.
    #[tf(replace)]
    name: String,
    /// `server_side` for a key that stays on your servers, or `client_side` for one in a browser
    /// or an app.
    #[tf(replace)]
    api_key_type: KeyType,
    /// The id of the FME environment whose flags it reads.
    #[tf(replace, unsent, refers_to = to::FME_ENVIRONMENT)]
    environment_id: String,
    /// The key to give the SDK.
    #[tf(computed, kept)]
    api_key: Secret,
    /// What names it in a request to revoke it, which is often the key itself.
    #[tf(computed, kept)]
    key_id: Secret,
}

#[derive(Choice)]
enum KeyType {
    #[tf(name = "server_side")]
    ServerSide,
    #[tf(name = "client_side")]
    ClientSide,
}

#[derive(Deserialize)]
struct Created {
    id: Option<String>,
    key: Option<String>,
}

/// What a read gives, where Harness has one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Described {
    name: String,
    api_key_type: Option<String>,
    r#type: Option<String>,
    #[serde(default)]
    environments: Vec<Reference>,
    #[serde(default)]
    environment_ids: Vec<String>,
}

#[derive(Deserialize)]
struct Reference {
    id: String,
}

const DIGEST: &str = "sha256:";

impl Rest for ApiKey {
    const OPERATIONS: Operations = operations::FME_API_KEY;
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{environment_id}/{api_key_type}/{name...}/{id}",
        "{org_id}/{project_id}/{id}",
    ];
    const CREATION: Creation = Creation::Unrepeatable;

    fn address(&self) -> Address {
        let key_id = self.known_key_id();
        (self.place.address()).identifier(key_id.as_ref().map(Secret::expose))
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let mut key = match self.known_key_id() {
            Some(key_id) => ids(key_id.expose(), self.api_key.expose())?,
            None => to_document(json!({"id": self.id}))?,
        };
        if self.name.is_empty() {
            key.extend(describe(api).await.map_err(|error| {
                error.with_hint(
                    "Harness may not describe keys. Import it as \
                     <org_id>/<project_id>/<environment_id>/<api_key_type>/<name>/<id>.",
                )
            })?);
        }
        Ok(Some(key))
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        let workspace = api.fme_workspace_id().await?;
        body.extend(to_document(json!({
            "workspace": {"type": "workspace", "id": workspace},
            "environments": [{"type": "environment", "id": self.environment_id}],
        }))?);
        let Created { id, key } = api.create(body).await?.parse()?;
        let Some(key_id) = id.as_ref().or(key.as_ref()) else {
            let error = Error::new("Harness's reply holds neither the key nor its id.");
            return Err(error.of_kind(Failure::Uncertain));
        };
        ids(key_id, key.as_deref().unwrap_or_default())
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        if self.known_key_id().is_none() {
            return Err(
                Error::new("It was imported by a digest, which cannot revoke it.").with_hint(
                    "Take it out of the state with `state rm`, and import it by `key_id`.",
                ),
            );
        }
        // No read could confirm that it is gone.
        api.delete().await.found()?;
        Ok(())
    }
}

impl ApiKey {
    /// An import has it in `id`, until the first read moves it.
    fn known_key_id(&self) -> Option<Secret> {
        match (self.key_id.expose(), self.id.as_str()) {
            ("", id) if id.is_empty() || id.starts_with(DIGEST) => None,
            ("", key_id) | (key_id, _) => Some(Secret::new(key_id)),
        }
    }
}

/// `id` is shown in every plan, so it is `key_id` only if that is known not to be the key.
fn ids(key_id: &str, key: &str) -> Result<Document> {
    let id = match key.is_empty() || key == key_id {
        true => format!("{DIGEST}{:.32}", hex::encode(Sha256::digest(key_id))),
        false => key_id.to_owned(),
    };
    to_document(json!({"id": id, "keyId": key_id, "apiKey": key}))
}

/// The arguments that the short import id lacks.
async fn describe(api: &Api) -> Result<Document> {
    let lacking = || Error::new("Harness does not tell the key's name, type and environment.");
    let key: Described = api.get().await?.ok_or_else(lacking)?.parse()?;
    let environments = key.environments.into_iter().map(|it| it.id);
    to_document(json!({
        "name": key.name,
        "apiKeyType": key.api_key_type.or(key.r#type).ok_or_else(lacking)?,
        "environmentId": environments.chain(key.environment_ids).next().ok_or_else(lacking)?,
    }))
}
