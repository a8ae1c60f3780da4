use harness_platform_api::ErrorKind;

use super::catalog::{agrees, definition};
use crate::common::*;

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

const PLACE: &str = "account";
const KIND: &str = "environmentblueprint";

impl Blueprint {
    fn check(&self) -> Result<()> {
        let stated = definition(Some(&self.yaml))?;
        agrees(&stated, "identifier", "identifier", Some(&self.identifier))
    }

    /// A version needs the blueprint's own entity.
    async fn enter_in_catalog(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .get_entity()
            .place(PLACE)
            .kind(KIND)
            .identifier(&self.identifier);
        if reply.await.found()?.is_some() {
            return Ok(());
        }
        let body = Document::from_iter([("yaml".into(), (*self.yaml).into())]);
        match api.create_entity().body(&body).await {
            // Another version has just made it.
            Err(error) if error.kind != ErrorKind::AlreadyExists => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl Lifecycle for Blueprint {
    type Api = Platform;
    const IMPORT: &[&str] = &["{identifier}/{version}"];
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = Some(Listing {
        by: &["identifier"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .get_entity_version()
            .place(PLACE)
            .kind(KIND)
            .identifier(&self.identifier)
            .version(&self.version);
        Ok(reply.await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&Scope::ACCOUNT).only(page);
        Ok(api
            .list_entity_versions()
            .place(PLACE)
            .kind(KIND)
            .identifier(&self.identifier)
            .await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        self.enter_in_catalog(api).await?;
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.create_entity_version().body(&body).await?)
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        body.remove("version");
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .update_entity_version()
            .place(PLACE)
            .kind(KIND)
            .identifier(&self.identifier)
            .version(&self.version)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .delete_entity_version()
            .place(PLACE)
            .kind(KIND)
            .identifier(&self.identifier)
            .version(&self.version);
        match reply.await {
            Err(error) if (error.message.to_lowercase()).contains("at least one version must") => {
                Ok(api
                    .delete_entity()
                    .place(PLACE)
                    .kind(KIND)
                    .identifier(&self.identifier)
                    .await?)
            }
            outcome => Ok(outcome?),
        }
    }

    fn lock(&self) -> Option<String> {
        Some(format!("blueprint {}", self.identifier))
    }
}
