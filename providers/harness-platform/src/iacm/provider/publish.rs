use super::version::Address;
use super::*;

/// Publishes a version of a provider, so make it depend on all of that version's files. Nothing can
/// be unpublished: destroying this only forgets it.
#[derive(Resource)]
#[tf(name = "harness_infra_provider_version_publish")]
pub struct Publication {
    #[tf(flatten)]
    address: Address,
    /// True for as long as the version exists.
    #[tf(computed)]
    published: bool,
}

impl Lifecycle for Publication {
    type Api = Platform;
    const IMPORT: &[&str] = &[Address::FORM];
    const ID: &str = Address::FORM;
    // A read of the version does not say whether a request with a lost reply published it.
    const CREATION: Creation = Creation::Unrepeatable;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let version = self.address.read(api).await?;
        Ok(version.map(|_| document([("published", true.into())])))
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let Address {
            provider_id,
            version,
        } = &self.address;
        registry(api)
            .publish_provider_version()
            .identifier(provider_id)
            .version(version)
            .await?;
        Ok(Document::new())
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change a publication."))
    }

    async fn delete(&self, _: &Platform) -> Result<()> {
        Ok(())
    }
}
