use std::path::Path;

use super::version::Address;
use super::*;

/// A file of a provider's version: the archive for a platform, the checksums or their signature.
/// Harness keeps the files of a published version, so destroying one of those only forgets it.
#[derive(Resource)]
#[tf(name = "harness_infra_provider_version_file")]
pub struct File {
    #[tf(flatten)]
    address: Address,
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
fn was_uploaded(old: &String, _: &String) -> bool {
    !old.is_empty()
}

impl File {
    fn local_name(&self, _: &Prior<'_>) -> Result<Option<String>> {
        let name = Path::new(&self.file_path).file_name();
        Ok(name.map(|name| name.to_string_lossy().into_owned()))
    }

    fn name(&self) -> &str {
        self.filename.as_deref().unwrap_or_default()
    }
}

impl Lifecycle for File {
    type Api = Platform;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = "{provider_id}/{version}/{filename}";
    const CREATION: Creation = Creation::Overwrites;
    const LIST: Option<Listing> = Some(Listing {
        by: &["provider_id", "version"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let mut files = self.list(api, None).await?.into_iter();
        Ok(files.find(|file| file.text_at("filename") == Some(self.name())))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let mut version = self.address.summary(api).await?.unwrap_or_default();
        let names = version.take("files");
        let file = |name: &Json| {
            let mut file = version.clone();
            file.put("filename", name.clone());
            file.put("synced", true);
            file
        };
        Ok(names
            .iter()
            .filter_map(Json::as_array)
            .flatten()
            .map(file)
            .collect())
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let (
            Address {
                provider_id,
                version,
            },
            path,
        ) = (&self.address, &self.file_path);
        let content = std::fs::read(path).map_err(|cause| {
            Error::new(format!("Cannot read `{path}`: {cause}.")).at("file_path")
        })?;
        registry(api)
            .upload_provider_file()
            .identifier(provider_id)
            .version(version)
            .content_disposition(harness_platform_api::attachment(self.name()))
            .body(content)
            .await?;
        Ok(Document::new())
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let Address {
            provider_id,
            version,
        } = &self.address;
        let deleted = registry(api)
            .delete_provider_file()
            .identifier(provider_id)
            .version(version)
            .name(self.name())
            .await;
        self.address.unless_published(api, deleted).await
    }
}
