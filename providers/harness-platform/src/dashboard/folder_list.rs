use harness_platform_api::{Client, Platform, Scope};
use provider_core::{Block, DataSource, Document, DocumentExt, Error, Json, Query, Result};

use crate::common::{objects_at, wrapped};

/// The account's dashboard folders at every depth, Harness's shared folder included.
#[derive(DataSource)]
#[tf(name = "harness_dashboard_folders")]
pub struct FolderList {
    /// The id of the account.
    #[tf(computed)]
    id: String,
    /// Keeps only the folders with exactly this name.
    #[tf(unread)]
    name: Option<String>,
    /// The folders, each before those that it holds.
    #[tf(computed)]
    folders: Vec<Listed>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Listed {
    /// The id that Harness gave it.
    id: String,
    /// The name shown in Harness.
    name: String,
    /// When it was made.
    created_at: String,
}

impl Query for FolderList {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let tree = Tree::read(&api.at(&Scope::ACCOUNT)).await?;
        let mut found = wrapped("folders", tree.named(self.name.as_deref()));
        found.put("id", api.account_id());
        Ok(Some(found))
    }
}

/// Most accounts have one built-in root that holds all folders. Others have only those at the top.
pub struct Tree {
    root: Option<Document>,
    pub top: Vec<Document>,
}

impl Tree {
    pub async fn read(api: &Client) -> Result<Self> {
        let reply = api.list_dashboard_folders().await?;
        let (root, path) = match reply.at("resource") {
            Some(Json::Object(root)) => (Some(root.clone()), "resource.sub_folders"),
            Some(Json::Array(_)) => (None, "resource"),
            _ => return Err(Error::new("Harness's reply holds no folders.")),
        };
        let top = objects_at(&reply, path).cloned().collect();
        Ok(Self { root, top })
    }

    /// The folders at every depth that have this name. With no name, all of them.
    pub fn named(self, name: Option<&str>) -> Vec<Document> {
        let all = self.root.into_iter().chain(with_sub_folders(&self.top));
        all.filter(|folder| name.is_none() || folder.text_at("name") == name)
            .collect()
    }
}

pub fn with_sub_folders<'a>(folders: impl IntoIterator<Item = &'a Document>) -> Vec<Document> {
    let mut all = Vec::new();
    for folder in folders {
        all.push(folder.clone());
        all.extend(with_sub_folders(objects_at(folder, "sub_folders")));
    }
    all
}
