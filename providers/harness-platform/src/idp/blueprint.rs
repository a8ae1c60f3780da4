use harness_platform_api::{Address, Api, ErrorKind, Operations, Scope, operations};
use provider_core::{Document, DocumentExt, Items, Layout, Listing, Resource, Result, Yaml};

use super::catalog;
use crate::common::{IDENTIFIER, listed_by, wrapped};
use crate::rest::Rest;

/// One version of a blueprint, from which developers make environments. The first version brings
/// the blueprint into the account's catalog, and destroying the last takes it out.
#[derive(Resource)]
#[tf(name = "harness_idp_environment_blueprint", data_source)]
pub struct Blueprint {
    /// The id that all of the blueprint's versions share. If the YAML states one, it must be the same.
    #[tf(key, unsent, read_at = "identifier")]
    identifier: String,
    /// The name of this version, such as `v1.0.0`.
    #[tf(key)]
    version: String,
    /// Its definition, of the kind `EnvironmentBlueprint`.
    #[tf(reprinted)]
    #[tf(layout = LAYOUT)]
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

const LAYOUT: Layout = Layout {
    names: &[IDENTIFIER],
    ..Layout::new("")
};

const KIND: &str = "environmentblueprint";

impl Blueprint {
    /// The calls for the catalog entity that all versions share.
    fn entity(&self, api: &Api) -> Api {
        Api::new(api.platform(), operations::ENTITY, self.address())
    }

    /// A version needs the blueprint's own entity.
    async fn enter_in_catalog(&self, api: &Api, yaml: Option<&str>) -> Result<()> {
        let entity = self.entity(api);
        if entity.get().await?.is_some() {
            return Ok(());
        }
        match entity.create(wrapped("yaml", yaml)).await {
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
        catalog::address(Scope::ACCOUNT, KIND, &self.identifier).version(&self.version)
    }

    /// With no `identifier`, it gives the versions of every blueprint.
    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        if !self.identifier.is_empty() {
            return Ok(api.list(page).await?);
        }
        let entities = api.list_entities().kind(KIND);
        let entities = entities.place(catalog::dotted(api.scope())).await?;
        let mut versions = Vec::new();
        for identifier in entities.iter().filter_map(|it| it.text_at("identifier")) {
            versions.extend(api.for_identifier(identifier).list(None).await?);
        }
        Ok(versions)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        self.enter_in_catalog(api, body.text_at("yaml")).await?;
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
