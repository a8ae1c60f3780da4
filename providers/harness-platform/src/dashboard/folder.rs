use harness_platform_api::{Address, Api, Operations, Scope, operations};
use provider_core::{Block, Creation, Document, Error, Items, Listing, Resource, Result};

use super::NoEntity;
use super::folder_list::{Tree, with_sub_folders};
use crate::common::{listed_by, only_one};
use crate::rest::Rest;

/// A folder for custom dashboards. The data source finds one by `id` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_dashboard_folder", calls = Folder, data_source)]
pub struct DashboardFolder {
    #[tf(flatten)]
    folder: Folder,
    /// Always empty.
    #[tf(data_source_only)]
    description: Option<String>,
    #[tf(flatten)]
    looked_up: NoEntity,
}

/// One dashboard folder, under the type's earlier name. Use `harness_dashboard_folder`.
#[derive(Resource)]
#[tf(name = "harness_dashboard_folders", calls = Folder)]
pub struct UnderItsOldName {
    #[tf(flatten)]
    folder: Folder,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Folder {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// When it was made.
    #[tf(computed)]
    created_at: String,
}

impl Rest for Folder {
    const OPERATIONS: Operations = operations::DASHBOARD_FOLDER;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT).identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.id.is_empty() {
            return Ok(api.get().await?);
        }
        if self.name.is_empty() {
            return Err(Error::new("Give `id` or `name`."));
        }
        let folders = Tree::read(api).await?.named(Some(&self.name));
        only_one(folders).map_err(|error| error.with_hint("Look it up by `id`, which is unique."))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(with_sub_folders(&Tree::read(api).await?.top))
    }
}
