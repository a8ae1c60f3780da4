use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Creation, Document, Error, Resource, Result};

use super::version::VersionKey;
use crate::common::wrapped;
use crate::rest::Rest;

/// Publishes a version of a provider, so make it depend on all of that version's files. Nothing can
/// be unpublished: destroying this only forgets it.
#[derive(Resource)]
#[tf(name = "harness_infra_provider_version_publish")]
pub struct Publication {
    #[tf(flatten)]
    key: VersionKey,
    /// True for as long as the version exists.
    #[tf(computed)]
    published: bool,
}

impl Rest for Publication {
    const OPERATIONS: Operations = Operations {
        get: Some(&operations::GET_PROVIDER_VERSION),
        create: Some(&operations::PUBLISH_PROVIDER_VERSION),
        ..Operations::NONE
    };
    const IMPORT: &[&str] = &[VersionKey::FORM];
    const ID: &str = VersionKey::FORM;
    // A read of the version does not say whether a request with a lost reply published it.
    const CREATION: Creation = Creation::Unrepeatable;

    fn address(&self) -> Address {
        self.key.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.map(|_| wrapped("published", true)))
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change a publication."))
    }

    async fn delete(&self, _: &Api) -> Result<()> {
        Ok(())
    }
}
