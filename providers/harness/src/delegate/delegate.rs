use harness_first_gen_api::{DelegateFilter, FirstGen};
use provider_core::{Block, DataSource, Document, DocumentExt, Error, Json, Query, Result};

use super::criteria::Criteria;
use crate::common::TIMESTAMP;

/// Finds the one delegate that matches all the arguments given. It fails if several do.
#[derive(DataSource)]
#[tf(name = "harness_delegate")]
pub struct OneDelegate {
    /// The id that Harness gave it.
    #[tf(server_default, at = "uuid")]
    id: Option<String>,
    #[tf(flatten)]
    criteria: Criteria,
    #[tf(flatten)]
    details: Details,
}

/// Finds every delegate that matches all the arguments given, which may be none.
#[derive(DataSource)]
#[tf(name = "harness_delegates")]
pub struct Delegates {
    /// A checksum of the arguments.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    criteria: Criteria,
    /// The matches, newest first.
    #[tf(computed)]
    delegates: Vec<Match>,
}

/// Finds the ids of the delegates that match all the arguments given. It fails if none does.
#[derive(DataSource)]
#[tf(name = "harness_delegate_ids")]
pub struct DelegateIds {
    /// A checksum of the arguments.
    #[tf(server_default)]
    id: Option<String>,
    #[tf(flatten)]
    criteria: Criteria,
    /// The ids of the matches, newest first.
    #[tf(computed)]
    delegate_ids: Vec<String>,
}

#[derive(Block)]
struct Match {
    /// The id that Harness gave it.
    #[tf(computed, at = "uuid")]
    id: String,
    #[tf(flatten)]
    criteria: Criteria,
    #[tf(flatten)]
    details: Details,
}

#[derive(Block)]
struct Details {
    /// The account that it serves.
    #[tf(computed)]
    account_id: String,
    /// What it is for.
    #[tf(computed)]
    description: String,
    /// The address of its host.
    #[tf(computed)]
    ip: String,
    /// When Harness last heard from it, such as `2024-01-31T09:30:00Z`.
    #[tf(computed, at = "lastHeartBeat", with = TIMESTAMP)]
    last_heartbeat: String,
    /// Whether it polls for tasks, in place of holding a connection open.
    #[tf(computed, at = "polllingModeEnabled")]
    polling_mode_enabled: bool,
    /// The profile whose script it runs when it starts.
    #[tf(computed, at = "delegateProfileId")]
    profile_id: String,
    /// The version of its software.
    #[tf(computed)]
    version: String,
}

impl Query for OneDelegate {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        let filter = DelegateFilter {
            id: self.id.clone(),
            ..self.criteria.filter()
        };
        let mut matches = api.delegates(&filter).await?;
        match matches.len() {
            1 => Ok(matches.pop()),
            0 => Err(Error::new("0 delegates match.")),
            count => Err(Error::new(format!("{count} delegates match."))
                .with_hint("Add `hostname`, or use `harness_delegates` to get them all.")),
        }
    }
}

impl Query for Delegates {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        let mut found = Document::new();
        found.put("id", self.criteria.checksum());
        found.put("delegates", api.delegates(&self.criteria.filter()).await?);
        Ok(Some(found))
    }
}

impl Query for DelegateIds {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        let matches = api.delegates(&self.criteria.filter()).await?;
        let ids = matches.iter().filter_map(|found| found.text_at("uuid"));
        let mut found = Document::new();
        found.put("id", self.criteria.checksum());
        found.put("delegateIds", Json::from_iter(ids));
        Ok((!matches.is_empty()).then_some(found))
    }
}
