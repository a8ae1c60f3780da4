use super::Node;
use crate::common::*;

/// A folder in the file store. Destroying it deletes all that is in it.
#[derive(Resource)]
#[tf(name = "harness_file_store_folder", data_source, is = "type = FOLDER")]
pub struct Folder {
    #[tf(flatten)]
    node: Node,
}

impl Lifecycle for Folder {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.node.find(api).await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        self.node.list(api, page).await
    }

    async fn create(&self, api: &Platform, form: Document) -> Result<Document> {
        let api = api.at(&self.node.place.scope());
        Ok(api.create_file().body(Form::file(&form, None)).await?)
    }

    async fn update(&self, api: &Platform, form: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.node.place.scope());
        let reply = api
            .update_file()
            .identifier(&self.node.identifier)
            .body(Form::file(&form, None));
        Ok(Some(reply.await?))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        let (place, id) = (&self.node.place, &self.node.identifier);
        let inside = place.children("harness_file_store_*", "parent_identifier", id);
        Some(Dependents::new("all that is in it", [inside]))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.node.delete(api).await
    }
}
