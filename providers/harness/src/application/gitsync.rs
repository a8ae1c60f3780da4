use harness_first_gen_api::FirstGen;
use provider_core::{Creation, Document, DocumentExt, Lifecycle, Resource, Result};

use crate::common::{TRIMMED, Trimmed};
use crate::to;

/// Keeps an application's configuration in a Git repository. Each change to these settings makes
/// Harness push the whole application to the branch.
#[derive(Resource)]
#[tf(name = "harness_application_gitsync")]
pub struct GitSync {
    /// The application to sync.
    #[tf(key, unsent, refers_to = to::APPLICATION)]
    app_id: String,
    /// The application's name.
    #[tf(computed)]
    app_name: String,
    /// The Git connector that reaches the repository.
    #[tf(at = "gitConnectorId", read_at = "gitConnector.id")]
    #[tf(refers_to = to::GIT_CONNECTOR)]
    connector_id: String,
    /// The repository. A connector for a whole Git account needs it, and any other refuses it.
    #[tf(with = TRIMMED)]
    repository_name: Option<Trimmed>,
    /// The branch that Harness reads and pushes to.
    #[tf(with = TRIMMED)]
    branch: Trimmed,
    /// Whether the sync runs. When it is off, the settings are kept.
    #[tf(default = false, at = "syncEnabled")]
    enabled: bool,
}

impl Lifecycle for GitSync {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}"];
    const ID: &str = "{app_id}";
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        // Only its name can tell a deleted application from a forbidden one.
        let application = match self.app_name.as_str() {
            "" => api.application(&self.app_id).await?,
            name => api.application_known_as(&self.app_id, name).await?,
        };
        Ok(application.and_then(|mut application| {
            let mut settings = application.take_object("gitSyncConfig")?;
            settings.put("appName", application.take("name"));
            Some(settings)
        }))
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.set_git_sync(&self.app_id, body).await?)
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        api.set_git_sync(&self.app_id, body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.remove_git_sync(&self.app_id).await?)
    }
}
