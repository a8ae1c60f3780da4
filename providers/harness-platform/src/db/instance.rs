use std::collections::BTreeMap;

use super::{Named, as_update};
use crate::common::*;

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
    #[tf(key, unsent)]
    schema: String,
    /// The JDBC connector that reaches the database.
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

impl Lifecycle for Instance {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{schema}/{identifier}"];
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "schema"],
        items: Items::Whole,
    });
    const CREATE_RETURNS_OBJECT: bool = true;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.named.place.scope());
        let reply = api
            .get_db_instance()
            .schema(&self.schema)
            .identifier(&self.named.identifier);
        Ok(reply.await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let (scope, no_filter) = (self.named.place.scope(), Document::new());
        let api = api.at(&scope).only(page);
        let listed = api
            .list_db_instances()
            .schema(&self.schema)
            .body(&no_filter)
            .await?;
        Ok(each_with("schema", &self.schema, placed_in(&scope, listed)))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.named.place.scope()), unscoped(body));
        Ok(api
            .create_db_instance()
            .schema(&self.schema)
            .body(&body)
            .await?)
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // A new revision clears the old one, and Harness takes only one of the three.
        let has_none = self.branch.is_none() && self.commit_sha.is_none() && self.git_tag.is_none();
        let held = [
            ("branch", has_none && prior.branch.is_some()),
            ("commitSha", has_none && prior.commit_sha.is_some()),
            ("gitTag", has_none && prior.git_tag.is_some()),
            ("context", prior.context.is_some()),
        ];
        let (api, body) = (
            api.at(&self.named.place.scope()),
            cleared(as_update(body), held),
        );
        let reply = api
            .update_db_instance()
            .schema(&self.schema)
            .identifier(&self.named.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.named.place.scope());
        let reply = api
            .delete_db_instance()
            .schema(&self.schema)
            .identifier(&self.named.identifier);
        Ok(reply.await?)
    }
}
