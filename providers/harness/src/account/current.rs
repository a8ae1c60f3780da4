use harness_first_gen_api::FirstGen;
use provider_core::{DataSource, Document, DocumentExt, Query, Result};

/// The account and the endpoint that the provider is set to use. It makes no request.
#[derive(DataSource)]
#[tf(name = "harness_current_account")]
pub struct CurrentAccount {
    /// The same as `account_id`.
    #[tf(server_default, at = "accountId")]
    id: Option<String>,
    /// The account's id.
    #[tf(computed)]
    account_id: String,
    /// The address of Harness, with no final slash.
    #[tf(computed)]
    endpoint: String,
}

impl Query for CurrentAccount {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        let mut account = Document::new();
        account.put("accountId", api.account_id());
        account.put("endpoint", api.endpoint());
        Ok(Some(account))
    }
}
