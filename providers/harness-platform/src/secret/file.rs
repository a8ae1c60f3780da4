use harness_platform_api::{Address, Api, Form, Operations, Scope, operations};
use provider_core::{
    Diagnostic, Document, Error, Prior, Resource, Result, Secret, Undeclared, Value, warn,
};

use super::metadata::Metadata;
use super::{SecretEntity, digest};
use crate::rest::Rest;
use crate::to;

/// A secret file, such as a key or a certificate. Harness never returns its content, so a change
/// made to that outside Terraform is not seen.
///
/// The state holds a digest of the file. Whoever reads it can try guesses against it, so give a
/// short secret, such as a PIN, by `value_wo`.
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
    #[tf(replace, refers_to = to::CONNECTOR)]
    secret_manager_identifier: String,
    /// A local file to upload, which need not be text. The data source leaves it empty.
    #[tf(unsent, kept)]
    file_path: Option<String>,
    /// The content itself, for a run that has no local file.
    #[tf(unsent, unread, omit_unchanged)]
    value: Option<Secret>,
    /// A slow, salted digest of the file at `file_path`, so that editing the file plans an upload.
    /// Leave it out. A file that the plan cannot read is read at apply. To plan no upload for the
    /// file's content, put this in `ignore_changes`.
    #[tf(unsent, unread, sensitive, volatile, derived = Self::digest)]
    #[tf(follows(file_path))]
    file_sha256: Option<String>,
    /// Settings for an outside secret manager.
    #[tf(merged, kept, lookup)]
    additional_metadata: Vec<Metadata>,
}

impl SecretFile {
    /// A plan says only whether the file may differ, since this run may yet write it.
    fn digest(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let held = prior.state.get("file_sha256").text();
        let Some(path) = &self.file_path else {
            return Ok(Some("".into()));
        };
        if !prior.is_applying && held.is_empty() {
            return Ok(None);
        }
        let content = match self.content() {
            Ok(content) => content.unwrap_or_default(),
            Err(_) if !prior.is_applying => return Ok(Some(Value::Unknown)),
            Err(error) if prior.state.get("file_path").text() != path => return Err(error),
            Err(error) => {
                let detail = format!("{error}. Harness keeps the content that it has.");
                warn(Diagnostic::warning(
                    "A secret file was not uploaded",
                    detail,
                ));
                return Ok(Some(held.into()));
            }
        };
        let digest = || digest::of(&content, &self.salt(prior.account));
        Ok(match prior.is_applying {
            true => Some(digest().into()),
            false if digest::is_plain(held, &content) || digest() == held => None,
            false => Some(Value::Unknown),
        })
    }

    fn salt(&self, account: &str) -> String {
        let (entity, Scope { org, project }) = (&self.secret.entity, self.secret.entity.scope());
        let (org, project) = (org.unwrap_or_default(), project.unwrap_or_default());
        format!("{account}/{org}/{project}/{}", entity.identifier)
    }

    /// What an update uploads: nothing for a file that is as it was.
    fn new_content(&self, prior: &Self) -> Result<Option<Vec<u8>>> {
        let is_same_file = self.file_path.is_some() && self.file_path == prior.file_path;
        if is_same_file && self.file_sha256 == prior.file_sha256 {
            return Ok(None);
        }
        let held = prior.file_sha256.as_deref().unwrap_or_default();
        Ok((self.content()?).filter(|content| !(is_same_file && digest::is_plain(held, content))))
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

impl Rest for SecretFile {
    const OPERATIONS: Operations = operations::SECRET;
    const UNDECLARED: Undeclared = SecretEntity::UNDECLARED;

    fn address(&self) -> Address {
        self.secret.address()
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let form = Form::secret(&body, Some(self.content()?.unwrap_or_default()));
        Ok(api.create_secret_file().body(form).await?)
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let form = Form::secret(&body, self.new_content(prior)?);
        let update = api.update_secret_file().body(form);
        let updated = update.identifier(&self.secret.entity.identifier).await?;
        Ok(Some(updated).filter(|secret| !secret.is_empty()))
    }
}
