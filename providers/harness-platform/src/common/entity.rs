//! The arguments that nearly every object has.

use harness_platform_api::{Address, Api, Scope};
use provider_core::{Block, Document, Result, Tags};

use super::{AnyScope, Identifier, Scoped, with_name};

#[derive(Block)]
pub struct Entity<S: Scoped = AnyScope> {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    pub identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup)]
    pub name: String,
    /// What it is for.
    pub description: Option<String>,
    /// Tags, each `key:value` or `key`. A tag splits at its first colon.
    pub tags: Tags,
    #[tf(flatten)]
    pub place: S,
}

impl<S: Scoped> Entity<S> {
    pub fn scope(&self) -> Scope {
        self.place.scope()
    }

    pub fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    /// Reads the object by its `identifier`, or for a data source with none by its `name`.
    pub async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.identifier.is_empty() {
            true => self.with_this_name(api.list(None).await?),
            false => Ok(api.get().await?),
        }
    }

    /// For a data source with no `identifier`: the one of `listed` that has this name.
    pub fn with_this_name(&self, listed: Vec<Document>) -> Result<Option<Document>> {
        with_name(&self.name, listed)
    }
}

/// The `tags` of a data source whose objects have none.
#[derive(Block)]
pub struct NoTags {
    /// Always empty.
    #[tf(data_source_only, no_default_tags)]
    tags: Tags,
}

#[derive(Block)]
pub struct ForceDelete {
    /// Deletes the object even while others refer to it. The account must allow this, with its
    /// `enable_force_delete` setting, and it must be applied before the destroy.
    #[tf(local)]
    force_delete: Option<bool>,
}

impl ForceDelete {
    /// The `forceDelete` parameter, which is sent only when it is on.
    pub fn parameter(&self) -> Option<bool> {
        self.force_delete.filter(|on| *on)
    }
}
