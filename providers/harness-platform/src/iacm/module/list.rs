use harness_platform_api::{Platform, Scope};
use provider_core::{Block, DataSource, Document, Query, Result};
use serde::Serialize;

use super::facts::{Facts, Onboarding};
use crate::common::to_document;

/// Lists the modules in the account's private registry.
#[derive(DataSource)]
#[tf(name = "harness_infra_modules")]
pub struct Modules {
    /// The id of the account.
    #[tf(computed)]
    id: String,
    /// The modules that the key may view.
    #[tf(computed)]
    modules: Vec<Summary>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Summary {
    /// The id that Harness gave the module.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    facts: Facts,
    #[tf(flatten)]
    onboarding: Onboarding,
    /// The organization of the repository's connector.
    #[tf(computed, at = "org")]
    connector_org: String,
    /// The project of the repository's connector.
    #[tf(computed, at = "project")]
    connector_project: String,
    /// How Harness keeps its versions.
    #[tf(computed)]
    storage_type: String,
    /// Whether its pull requests are tested.
    #[tf(computed)]
    testing_enabled: bool,
    /// When it last changed, in Unix time.
    #[tf(computed)]
    updated: i64,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    modules: Vec<Document>,
}

impl Query for Modules {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let modules = api.at(&Scope::ACCOUNT).list_infra_modules().await?;
        let id = api.account_id();
        to_document(Listed { id, modules }).map(Some)
    }
}
