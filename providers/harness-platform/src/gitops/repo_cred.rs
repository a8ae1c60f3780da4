use super::credential::{Content, Login};
use super::place::{IMPORT, OnAgent, by_agent};
use super::wire::{holding, request};
use crate::common::*;

/// Credentials for every GitOps repository that is under an address and has none of its own.
#[derive(Resource)]
#[tf(name = "harness_gitops_repo_cred", data_source)]
pub struct RepoCred {
    #[tf(flatten)]
    on: OnAgent,
    /// Its id, unique within its scope and agent.
    #[tf(key)]
    identifier: String,
    /// The address, and how the agent signs in there.
    #[tf(lookup, read_at = "repoCreds")]
    creds: Option<Details>,
    /// Lets the create overwrite credentials that exist.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
}

#[derive(Block)]
struct Details {
    /// What the repositories' addresses start with.
    #[tf(replace)]
    url: Option<String>,
    /// What the repositories hold.
    r#type: Option<Text<Content>>,
    #[tf(flatten)]
    login: Login,
}

impl Lifecycle for RepoCred {
    type Api = Platform;
    const IMPORT: &[&str] = IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["creds"]);
    const LIST: Option<Listing> = by_agent(Items::Whole);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = self.on.client(api);
        let reply = api
            .get_gitops_credentials()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier);
        let found = reply.await.found()?;
        found
            .map(|found| holding("repoCreds.url", found))
            .transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = self.on.client(api).only(page);
        Ok(api
            .list_gitops_credentials()
            .agent(&self.on.agent_id)
            .await?)
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (self.on.client(api), request(body, &["creds", "upsert"]));
        Ok(api
            .create_gitops_credentials()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .body(&body)
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (self.on.client(api), request(body, &["creds"]));
        let reply = api
            .update_gitops_credentials()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, creds) = (self.on.client(api), self.creds.as_ref());
        let content = creds.and_then(|creds| creds.r#type.as_deref());
        let url = creds.and_then(|creds| creds.url.as_deref());
        let reply = api
            .delete_gitops_credentials()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .query_repo_creds_type(content)
            .query_url(url);
        Ok(reply.await?)
    }
}
