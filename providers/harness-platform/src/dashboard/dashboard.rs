use harness_platform_api::{Address, Api, Operations, Scope, operations};
use provider_core::{Block, Creation, Document, DocumentExt, Error, Resource, Result, codec};

use super::NoEntity;
use crate::rest::Rest;
use crate::to;

/// A custom dashboard, made as a copy of another. Its tiles are edited in Harness.
#[derive(Resource)]
#[tf(name = "harness_dashboards", data_source, rename_all = "snake_case")]
pub struct Dashboard {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    /// The id of the dashboard to copy. A change replaces the copy.
    #[tf(resource_only, unread, at = "dashboardId", replace_when = is_another)]
    dashboard_id: String,
    /// The id of the folder that holds it.
    #[tf(replace, kept, at = "folderId", read_at = "resourceIdentifier")]
    #[tf(refers_to = to::DASHBOARD_FOLDER)]
    resource_identifier: String,
    /// The title shown in Harness. The default is the original's.
    #[tf(server_default, follows(name), at = "name", read_at = "title")]
    title: Option<String>,
    /// Another way to give the title. It wins over `title`.
    #[tf(lookup, read_at = "name")]
    name: Option<String>,
    /// What it shows.
    #[tf(always)]
    description: Option<String>,
    /// Kept in the state only.
    #[tf(resource_only, no_effect)]
    #[tf(warning = "It has no effect. `resource_identifier` names the folder.")]
    folder_id: Option<String>,
    /// Whether it is the account's or one of Harness's own.
    #[tf(set_by_server, warning = "Harness sets it.")]
    r#type: Option<String>,
    /// The modules whose data it shows.
    #[tf(set_by_server, warning = "Harness sets it.")]
    data_source: Vec<String>,
    /// The data models that it queries.
    #[tf(set_by_server, warning = "Harness sets it.")]
    models: Vec<String>,
    /// When it was made.
    #[tf(set_by_server, warning = "Harness sets it.")]
    created_at: Option<String>,
    /// How often it has been opened.
    #[tf(set_by_server, warning = "Harness sets it.")]
    view_count: Option<i64>,
    /// How many users have marked it as a favourite.
    #[tf(computed)]
    favorite_count: i64,
    /// When it was last opened.
    #[tf(computed)]
    last_accessed_at: String,
    #[tf(flatten)]
    looked_up: LookedUp,
}

#[derive(Block)]
struct LookedUp {
    /// Always empty: Harness does not tell what a dashboard is a copy of.
    #[tf(data_source_only)]
    dashboard_id: Option<String>,
    /// The id of the folder that holds it.
    #[tf(data_source_only, at = "folder.id")]
    folder_id: Option<String>,
    #[tf(flatten)]
    entity: NoEntity,
}

/// An import cannot know the original.
fn is_another(prior: &str, _planned: &str) -> bool {
    !prior.is_empty()
}

impl Rest for Dashboard {
    const OPERATIONS: Operations = operations::DASHBOARD;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;

    fn address(&self) -> Address {
        let address = Address::new(Scope::ACCOUNT).identifier(&self.id);
        address.folder_id(&self.resource_identifier)
    }

    fn normalize(&self, mut dashboard: Document) -> Document {
        if self.name.is_some() {
            dashboard.put("name", dashboard.at("title").cloned());
        }
        dashboard
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        if self.id.is_empty() {
            return Err(Error::new(
                "Give `id`: Harness cannot find a dashboard by name.",
            ));
        }
        self.find(api).await
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // Here the key names the dashboard itself, and is a number.
        let id = (codec::NUMBER.encode)(self.id.as_str().into())?;
        body.put("dashboardId", id);
        body.entry("name").or_insert(prior.title.clone().into());
        Ok(api.update(body).await?)
    }
}
