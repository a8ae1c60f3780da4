use std::path::Path;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Creation, Document, Error, Items, Listing, Prior, Resource, Result};
use serde::Serialize;

use super::version::VersionKey;
use crate::common::{listed_by, to_document};
use crate::rest::Rest;

/// A file of a provider's version: the archive for a platform, the checksums or their signature.
/// Harness keeps the files of a published version, so destroying one of those only forgets it.
#[derive(Resource)]
#[tf(name = "harness_infra_provider_version_file")]
pub struct File {
    #[tf(flatten)]
    key: VersionKey,
    /// The local file to upload. Only a change of its path is seen, and not one of its content.
    #[tf(unsent, unread, replace_when = was_uploaded)]
    file_path: String,
    /// Its name in the registry. The default is the name of the local file.
    #[tf(replace, derived = Self::local_name, follows(file_path))]
    filename: Option<String>,
    /// Whether the registry has the file. It does not tell whether the version is published.
    #[tf(computed)]
    synced: bool,
}

/// An imported file has no path yet, and only takes note of one.
#[allow(clippy::ptr_arg, reason = "it takes the field's own type")]
fn was_uploaded(prior: &String, _: &String) -> bool {
    !prior.is_empty()
}

impl File {
    fn local_name(&self, _: &Prior<'_>) -> Result<Option<String>> {
        let name = Path::new(&self.file_path).file_name();
        Ok(name.map(|name| name.to_string_lossy().into_owned()))
    }

    fn name(&self) -> &str {
        self.filename.as_deref().unwrap_or_default()
    }

    /// The files of its version.
    async fn uploads(&self, api: &Api) -> Result<Vec<Upload<'_>>> {
        let summary = self.key.summary(api).await?.unwrap_or_default();
        let upload = |filename| Upload {
            version: &self.key.version,
            filename,
            synced: true,
        };
        Ok(summary.files.into_iter().map(upload).collect())
    }
}

#[derive(Serialize)]
struct Upload<'a> {
    version: &'a str,
    filename: String,
    synced: bool,
}

impl Rest for File {
    const OPERATIONS: Operations = operations::PROVIDER_FILE;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = "{provider_id}/{version}/{filename}";
    const CREATION: Creation = Creation::Overwrites;
    const LIST: Option<Listing> = listed_by(&["provider_id", "version"], Items::Whole);

    fn address(&self) -> Address {
        self.key.address().name(self.name())
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let mut uploads = self.uploads(api).await?.into_iter();
        let found = uploads.find(|upload| upload.filename == self.name());
        found.map(to_document).transpose()
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let uploads = self.uploads(api).await?;
        uploads.into_iter().map(to_document).collect()
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        let path = &self.file_path;
        let content = std::fs::read(path).map_err(|cause| {
            Error::new(format!("Cannot read `{path}`: {cause}.")).at("file_path")
        })?;
        api.upload_provider_file()
            .identifier(&self.key.provider_id)
            .version(&self.key.version)
            .content_disposition(harness_platform_api::attachment(self.name()))
            .body(content)
            .await?;
        Ok(Document::new())
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.key.delete_unless_published(api).await
    }
}
