//! Where an object of Argo CD is: in a scope of Harness, behind an agent.

use harness_platform_api::{Address, Client, Scope};
use provider_core::{Block, Document, Items, Listing};

use crate::common::{Account, AnyScope, Scoped, listed_by};
use crate::to;

/// The import ids of an object that its agent and `identifier` name.
pub const IMPORT: &[&str] = &[
    "{agent_id}/{identifier}",
    "{org_id}/{agent_id}/{identifier}",
    "{org_id}/{project_id}/{agent_id}/{identifier}",
];

pub const fn by_agent(items: Items) -> Option<Listing> {
    listed_by(&["org_id", "project_id", "agent_id"], items)
}

#[derive(Block)]
pub struct OnAgent<S: Scoped = AnyScope> {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    place: S,
    /// The agent that manages it. One of a higher scope is written `account.ID` or `org.ID`.
    #[tf(key, at = "agentIdentifier", refers_to = to::AGENT)]
    pub agent_id: String,
}

impl<S: Scoped> OnAgent<S> {
    pub fn address(&self) -> Address {
        self.place.address().agent(&self.agent_id)
    }

    /// Names this place in a reply that comes from Argo CD, and so does not.
    pub fn named_in(&self, api: &Client, mut document: Document) -> Document {
        let Scope { org, project } = self.place.scope();
        let parts = [
            ("accountIdentifier", Some(api.account_id().to_owned())),
            ("orgIdentifier", org),
            ("projectIdentifier", project),
            ("agentIdentifier", Some(self.agent_id.clone())),
        ];
        for (name, part) in parts {
            document.extend(part.map(|part| (name.to_owned(), part.into())));
        }
        document
    }
}
