use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Items, Listing, Resource, Text, Undeclared};

use super::credential::{Content, Login};
use super::place::{IMPORT, OnAgent, by_agent};
use crate::rest::Rest;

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

impl Rest for RepoCred {
    const OPERATIONS: Operations = operations::GITOPS_REPO_CRED;
    const IMPORT: &[&str] = IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["creds"]);
    const LIST: Option<Listing> = by_agent(Items::Whole);

    fn address(&self) -> Address {
        let creds = self.creds.as_ref();
        (self.on.address().identifier(&self.identifier))
            .query_repo_creds_type(creds.and_then(|creds| creds.r#type.as_deref()))
            .query_url(creds.and_then(|creds| creds.url.as_deref()))
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }
}
