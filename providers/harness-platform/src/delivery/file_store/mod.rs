//! The file store: manifests, configuration files and scripts that Harness keeps, in folders.

mod file;
mod folder;

use harness_platform_api::{Address, Parse, Platform};
use provider_core::{Block, Document, DocumentExt, Result, Tags, Types, codec};
use serde::{Deserialize, Serialize};

use crate::common::{AnyScope, Identifier, Scoped};
use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.rest::<file::File>();
    types.rest::<folder::Folder>();
}

/// What files and folders share.
#[derive(Block)]
#[tf(on_read = Self::list_authors)]
struct Node {
    /// The id by which other objects refer to it, unique among the files and folders of its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The last part of its path. It is unique in its folder, whatever the letter case.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`. A tag splits at its first colon.
    #[tf(with = codec::TAG_PAIRS)]
    tags: Tags,
    #[tf(flatten)]
    place: AnyScope,
    /// The folder that holds it, or `Root` for the top. A change moves it.
    #[tf(refers_to = to::FOLDER)]
    parent_identifier: String,
    /// The path by which services and pipelines refer to it, such as `/manifests/cart.yaml`.
    #[tf(computed, follows(name, parent_identifier))]
    path: String,
    /// Who made it. Both values are empty if Harness does not say.
    #[tf(computed)]
    created_by: Vec<Author>,
    /// Who last changed it. Both values are empty if Harness does not say.
    #[tf(computed, volatile)]
    last_modified_by: Vec<Author>,
    /// When it was last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    last_modified_at: i64,
}

#[derive(Block, Default, Deserialize, Serialize)]
#[serde(default)]
struct Author {
    /// The user's email address.
    #[tf(computed)]
    email: String,
    /// The user's name.
    #[tf(computed)]
    name: String,
}

impl Node {
    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    /// Always gives one author, so that `created_by[0].email` never fails.
    fn list_authors(node: &mut Document) -> Result<()> {
        for key in ["createdBy", "lastModifiedBy"] {
            let author: Author = node.take_object(key).unwrap_or_default().parse()?;
            node.insert(key.to_owned(), serde_json::to_value([author])?);
        }
        Ok(())
    }
}
