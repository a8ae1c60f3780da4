use super::NoEntity;
use super::folder_list::{Tree, with_sub_folders};
use crate::common::*;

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

impl Lifecycle for Folder {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.id.is_empty() {
            let api = api.at(&Scope::ACCOUNT);
            return Ok(api
                .get_dashboard_folder()
                .identifier(&self.id)
                .await
                .found()?);
        }
        if self.name.is_empty() {
            return Err(Error::new("Give `id` or `name`."));
        }
        let mut folders = Tree::read(api).await?.all();
        folders.retain(|folder| folder.text_at("name") == Some(&self.name));
        only_one(folders).map_err(|error| error.with_hint("Look it up by `id`, which is unique."))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(with_sub_folders(&Tree::read(api).await?.top))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.create_dashboard_folder().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .update_dashboard_folder()
            .identifier(&self.id)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.delete_dashboard_folder().identifier(&self.id).await?)
    }
}
