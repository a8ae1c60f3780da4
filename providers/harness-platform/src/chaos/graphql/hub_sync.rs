//! Reading a hub's repository again: the resource, and the action.

use harness_platform_api::{Chaos, ErrorKind, Platform, Scope};
use provider_core::{
    Action, Creation, Document, Error, Failure, Invoke, Lifecycle, Resource, Result, report,
};

use super::chaos;
use crate::common::{AnyScope, InProject, Scoped, wrapped};
use crate::to;

/// Makes Harness read the repository of a `harness_chaos_hub` again, when this is created or
/// replaced. Destroying it does nothing. The action of the same name syncs without keeping state.
#[derive(Resource)]
#[tf(name = "harness_chaos_hub_sync")]
pub struct HubSync {
    /// The hub's id.
    #[tf(computed, kept)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// The hub's `id`. As `ORG/ID` or `ORG/PROJECT/ID`, it overrides those parts of the scope.
    #[tf(replace, unread, refers_to = to::GIT_HUB)]
    hub_id: String,
    /// When Harness last read the repository, for any reason.
    #[tf(computed)]
    last_synced_at: String,
}

impl HubSync {
    /// The client for the hub's scope, and the hub's id.
    fn hub(&self, api: &Platform) -> Result<(Chaos, &str)> {
        let Scope { org, project } = self.place.scope();
        let (org, project, id) = match Vec::from_iter(self.hub_id.split('/')).as_slice() {
            [id] => (org, project, *id),
            [org, id] => (Some((*org).to_owned()), project, *id),
            [org, project, id] => (Some((*org).to_owned()), Some((*project).to_owned()), *id),
            _ => {
                return Err(
                    Error::new("It must be `ID`, `ORG/ID` or `ORG/PROJECT/ID`.").at("hub_id")
                );
            }
        };
        Ok((api.at(&Scope { org, project }).chaos(), id))
    }
}

impl Lifecycle for HubSync {
    type Api = Platform;
    const IMPORT: &[&str] = &[];
    // A read of the hub does not say whether a request with a lost reply synced it.
    const CREATION: Creation = Creation::Unrepeatable;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (api, id) = self.hub(api)?;
        Ok(api.hub(id).await?)
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let (api, id) = self.hub(api)?;
        sync(&api, id).await?;
        Ok(wrapped("id", id))
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, _: &Platform) -> Result<()> {
        Ok(())
    }
}

/// Makes Harness read the repository of a `harness_chaos_hub` again.
///
/// Actions need Terraform 1.14 or later: on other CLIs, use the resource of the same name.
#[derive(Action)]
#[tf(name = "harness_chaos_hub_sync")]
pub struct SyncHub {
    /// The hub's `id`.
    #[tf(refers_to = to::GIT_HUB)]
    hub_id: String,
    #[tf(flatten)]
    place: AnyScope,
}

impl Invoke for SyncHub {
    type Api = Platform;

    async fn invoke(&self, api: &Platform, _: Document) -> Result<()> {
        report("Syncing the hub");
        sync(&chaos(api, &self.place), &self.hub_id).await?;
        report("Synced");
        Ok(())
    }
}

/// For an unknown hub, Harness passes on its database's words.
async fn sync(api: &Chaos, id: &str) -> Result<()> {
    match api.sync_hub(id).await {
        Err(error) if error.kind == ErrorKind::NotFound => {
            let error = Error::new(format!("This scope has no hub with the id {id:?}."));
            let hint = "Give the `id` of a `harness_chaos_hub`, and its organization and project.";
            Err(error
                .at("hub_id")
                .with_hint(hint)
                .of_kind(Failure::NotFound))
        }
        synced => Ok(synced?),
    }
}
