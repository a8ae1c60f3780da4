use harness_platform_api::Platform;
use provider_core::{DataSource, Document, Query, Result};
use serde::Serialize;

use crate::common::to_document;

/// The account that the provider is set up for. Reading it makes no request.
#[derive(DataSource, Serialize)]
#[tf(name = "harness_current_account")]
#[serde(rename_all = "camelCase")]
pub struct CurrentAccount {
    /// The same as `account_id`.
    #[tf(server_default)]
    id: Option<String>,
    /// The id of the account.
    #[tf(computed)]
    account_id: String,
    /// The address of Harness's API.
    #[tf(computed)]
    endpoint: String,
}

impl Query for CurrentAccount {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let account = Self {
            id: Some(api.account_id().to_owned()),
            account_id: api.account_id().to_owned(),
            endpoint: api.endpoint().to_owned(),
        };
        to_document(&account).map(Some)
    }
}
