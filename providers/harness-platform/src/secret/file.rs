use sha2::{Digest, Sha256};

use super::metadata::Metadata;
use super::{KEY, SecretEntity};
use crate::common::*;

/// A secret file, such as a key or a certificate. Harness never returns its content, so a change
/// made to that outside Terraform is not seen.
#[derive(Resource)]
#[tf(name = "harness_secret_file", data_source)]
#[tf(
    is = "type = SecretFile",
    under = "spec",
    exactly_one_of(file_path, value)
)]
pub struct SecretFile {
    #[tf(flatten)]
    secret: SecretEntity,
    /// The connector of the secret manager that stores it, such as `harnessSecretManager`.
    #[tf(replace)]
    secret_manager_identifier: String,
    /// A local file to upload, which need not be text. The data source leaves it empty.
    #[tf(unsent, kept)]
    file_path: Option<String>,
    /// The content itself, for a run that has no local file.
    #[tf(unsent, unread)]
    value: Option<Secret>,
    /// The SHA-256 of the file at `file_path`, so that editing the file plans an update. A plan
    /// that cannot read the file leaves it as it is.
    #[tf(computed, unread, sensitive, derived = Self::digest)]
    file_sha256: String,
    /// Settings for an outside secret manager.
    #[tf(merged, kept, lookup)]
    additional_metadata: Vec<Metadata>,
}

impl SecretFile {
    fn digest(&self) -> Result<Option<String>> {
        let Some(path) = &self.file_path else {
            return Ok(Some(String::new()));
        };
        let digest = std::fs::read(path).ok().map(Sha256::digest);
        Ok(digest.map(hex::encode))
    }

    /// `None` for an imported secret whose content the configuration ignores.
    fn content(&self) -> Result<Option<Vec<u8>>> {
        let Some(path) = &self.file_path else {
            return Ok(self.value.as_ref().map(|value| value.expose().into()));
        };
        let unreadable = |why| Error::new(format!("Cannot read {path:?}: {why}")).at("file_path");
        std::fs::read(path).map(Some).map_err(unreadable)
    }
}

impl Lifecycle for SecretFile {
    type Api = Platform;
    const IMPORT: &[&str] = SecretEntity::IMPORT;
    const WHOLE_REPLY: bool = true;
    const LIST: Option<Listing> = SecretEntity::LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.secret.find(api).await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        self.secret.list(api, page).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.secret.entity.scope()), wrapped(KEY, body));
        let content = self.content()?.unwrap_or_default();
        unwrapped(KEY, api.create_secret_file(&body, content).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let entity = &self.secret.entity;
        let (api, body) = (api.at(&entity.scope()), wrapped(KEY, body));
        let reply = api.update_secret_file(&entity.identifier, &body, self.content()?);
        Ok(reply.await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.secret.delete(api).await
    }
}
