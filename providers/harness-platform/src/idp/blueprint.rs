use harness_platform_api::{Address, Api, ErrorKind, Operations, Scope, operations};
use provider_core::{Document, Items, Listing, Resource, Result, Yaml};

use super::catalog::{self, Header, agrees};
use crate::common::{listed_by, wrapped};
use crate::rest::Rest;

/// One version of a blueprint, from which developers make environments. The first version brings
/// the blueprint into the account's catalog, and destroying the last takes it out.
#[derive(Resource)]
#[tf(name = "harness_idp_environment_blueprint", data_source, check = Self::check)]
pub struct Blueprint {
    /// The id that all of the blueprint's versions share. The YAML must have the same.
    #[tf(key, unsent, read_at = "identifier")]
    identifier: String,
    /// The name of this version, such as `v1.0.0`.
    #[tf(key)]
    version: String,
    /// Its definition, of the kind `EnvironmentBlueprint`.
    #[tf(reprinted)]
    yaml: Yaml,
    /// What is particular to this version. A new version without one gets the blueprint's, and
    /// `""` clears it.
    #[tf(server_default)]
    description: Option<String>,
    /// Marks it as the version to use.
    #[tf(always)]
    stable: Option<bool>,
    /// Marks it as a version to move away from.
    #[tf(always)]
    deprecated: Option<bool>,
}

impl Blueprint {
    fn check(&self) -> Result<()> {
        let stated = Header::of_yaml(&self.yaml)?.identifier;
        agrees("identifier", stated, "identifier", Some(&self.identifier))
    }

    /// The calls for the catalog entity that all versions share.
    fn entity(&self, api: &Api) -> Api {
        Api::new(api.platform(), operations::ENTITY, self.address())
    }

    /// A version needs the blueprint's own entity.
    async fn enter_in_catalog(&self, api: &Api) -> Result<()> {
        let entity = self.entity(api);
        if entity.get().await?.is_some() {
            return Ok(());
        }
        match entity.create(wrapped("yaml", &*self.yaml)).await {
            // Another version has just made it.
            Err(error) if error.kind != ErrorKind::AlreadyExists => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl Rest for Blueprint {
    const OPERATIONS: Operations = operations::ENTITY_VERSION;
    const IMPORT: &[&str] = &["{identifier}/{version}"];
    const LIST: Option<Listing> = listed_by(&["identifier"], Items::Whole);

    fn address(&self) -> Address {
        catalog::address(Scope::ACCOUNT, "environmentblueprint", &self.identifier)
            .version(&self.version)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        self.enter_in_catalog(api).await?;
        Ok(api.create(body).await?)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match api.delete().await {
            Err(error) if (error.message.to_lowercase()).contains("at least one version must") => {
                Ok(self.entity(api).delete().await?)
            }
            outcome => Ok(outcome?),
        }
    }

    fn lock(&self) -> Option<String> {
        Some(format!("blueprint {}", self.identifier))
    }
}
