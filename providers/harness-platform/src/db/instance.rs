use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Document, Items, Listing, Resource, Result};

use super::Named;
use crate::common::{cleared, listed_by};
use crate::rest::Rest;
use crate::to;

/// A database instance is one database that a schema's changelog is applied to.
#[derive(Resource)]
#[tf(
    name = "harness_db_instance",
    data_source,
    at_most_one_of(branch, commit_sha, git_tag)
)]
pub struct Instance {
    #[tf(flatten)]
    named: Named,
    /// The database schema that it belongs to.
    #[tf(key, unsent, refers_to = to::DATABASE_SCHEMA)]
    schema: String,
    /// The JDBC connector that reaches the database.
    #[tf(refers_to = to::CONNECTOR)]
    connector: String,
    /// Takes the changelog from the head of this branch.
    #[tf(default_empty)]
    branch: Option<String>,
    /// Takes the changelog as it was at this commit.
    #[tf(default_empty)]
    commit_sha: Option<String>,
    /// Takes the changelog as it was at this tag.
    #[tf(default_empty)]
    git_tag: Option<String>,
    /// The Liquibase context, which picks the change sets to apply.
    context: Option<String>,
    /// Values for the placeholders in the changelog.
    #[tf(always, lookup)]
    substitute_properties: BTreeMap<String, String>,
}

impl Rest for Instance {
    const OPERATIONS: Operations = operations::DB_INSTANCE;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{schema}/{identifier}"];
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "schema"], Items::Whole);

    fn address(&self) -> Address {
        self.named.address().schema(&self.schema)
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        // A new revision clears the old one, and Harness takes only one of the three.
        let has_none = self.branch.is_none() && self.commit_sha.is_none() && self.git_tag.is_none();
        let were_set = [
            ("branch", has_none && prior.branch.is_some()),
            ("commitSha", has_none && prior.commit_sha.is_some()),
            ("gitTag", has_none && prior.git_tag.is_some()),
            ("context", prior.context.is_some()),
        ];
        Ok(api.update(cleared(body, were_set)).await?)
    }
}
