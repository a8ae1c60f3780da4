use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Document, DocumentExt, Error, Resource, Result, Text, TextKind};
use serde_json::json;

use super::{IMPORT_BY_ID, despite_lag, find_by_id_or_name};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;

/// A flag set groups FME flags, so that an SDK can fetch just those. The data source finds one by
/// `name` or by `id`, and waits a while for a new one to show.
#[derive(Resource)]
#[tf(name = "harness_fme_flag_set", data_source)]
pub struct FlagSet {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// Its name: at most 50 lower-case letters, digits and underscores, and no underscore first.
    #[tf(replace, lookup)]
    name: Text<Name>,
    /// What it is for.
    #[tf(replace)]
    description: Option<String>,
    /// The same as `id`.
    #[tf(computed, at = "id")]
    flag_set_id: String,
}

struct Name;

impl TextKind for Name {
    fn check(text: &str) -> Result<()> {
        let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
        match text.len() <= 50 && !text.starts_with('_') && text.chars().all(is_allowed) {
            true => Ok(()),
            false => Err(Error::new(
                "It must be at most 50 lower-case letters, digits and underscores, with no \
                 underscore first.",
            )),
        }
    }
}

impl Rest for FlagSet {
    const OPERATIONS: Operations = operations::FME_FLAG_SET;
    const IMPORT: &[&str] = IMPORT_BY_ID;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if self.id.is_empty() {
            return find_by_id_or_name(api, &self.id, &self.name).await;
        }
        let found = api.get().await?;
        // The read takes no workspace, so an import could name the wrong project.
        let workspace = found.as_ref().and_then(|set| set.text_at("workspace.id"));
        if let Some(workspace) = workspace
            && self.name.is_empty()
            && workspace != api.fme_workspace_id().await?
        {
            return Err(Error::new("That flag set is in another project."));
        }
        Ok(found)
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        despite_lag(|| self.find(api)).await
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        let workspace = api.fme_workspace_id().await?;
        body.put("workspace", json!({"type": "workspace", "id": workspace}));
        Ok(api.create(body).await?)
    }
}
