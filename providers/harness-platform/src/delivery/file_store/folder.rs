use harness_platform_api::{Address, Api, Form, Operations, operations};
use provider_core::{Dependents, Document, Resource, Result};

use super::Node;
use crate::common::Scoped;
use crate::rest::Rest;

/// A folder in the file store. Destroying it deletes all that is in it.
#[derive(Resource)]
#[tf(name = "harness_file_store_folder", data_source, is = "type = FOLDER")]
pub struct Folder {
    #[tf(flatten)]
    node: Node,
}

impl Rest for Folder {
    const OPERATIONS: Operations = operations::FILE;
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        self.node.address()
    }

    async fn create(&self, api: &Api, fields: Document) -> Result<Document> {
        Ok(api.create_file().body(Form::file(&fields, None)).await?)
    }

    async fn update(&self, api: &Api, fields: Document, _: &Self) -> Result<Option<Document>> {
        let update = api.update_file().identifier(&self.node.identifier);
        Ok(Some(update.body(Form::file(&fields, None)).await?))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let (place, id) = (&self.node.place, &self.node.identifier);
        let inside = place.children("harness_file_store_*", "parent_identifier", id);
        Some(Dependents::new("all that is in it", [inside]))
    }
}
