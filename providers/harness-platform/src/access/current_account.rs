use crate::common::*;

/// The account that the provider is set up for. Reading it makes no request.
#[derive(DataSource)]
#[tf(name = "harness_current_account")]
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
        let mut found = Document::new();
        found.put("id", api.account_id());
        found.put("accountId", api.account_id());
        found.put("endpoint", api.endpoint());
        Ok(Some(found))
    }
}
