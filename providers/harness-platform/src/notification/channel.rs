use super::parts::{Address, ChannelType, Standing, with_account};
use crate::common::*;

/// A channel is a set of recipients of one kind, to which notification rules send.
#[derive(Resource)]
#[tf(name = "harness_central_notification_channel", data_source)]
#[tf(rename_all = "snake_case")]
pub struct Channel {
    #[tf(flatten)]
    address: Address,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// How it sends, which decides the arguments of `channel` that count.
    #[tf(lookup)]
    notification_channel_type: ChannelType,
    /// Whom it sends to.
    #[tf(lookup)]
    channel: Recipients,
    #[tf(flatten)]
    standing: Standing,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Recipients {
    /// For `EMAIL`: the addresses.
    email_ids: Unordered<String>,
    /// For `SLACK`: the addresses of incoming webhooks.
    #[tf(sensitive)]
    slack_webhook_urls: Unordered<Secret>,
    /// For `MSTEAMS`: the addresses of incoming webhooks.
    #[tf(sensitive)]
    ms_team_keys: Unordered<Secret>,
    /// For `PAGERDUTY`: integration keys.
    #[tf(sensitive)]
    pager_duty_integration_keys: Unordered<Secret>,
    /// For `WEBHOOK`: the addresses to call.
    #[tf(sensitive)]
    webhook_urls: Unordered<Secret>,
    /// For `DATADOG`: the addresses of its events API.
    datadog_urls: Unordered<String>,
    /// For `DATADOG`: the API key, or an expression that names a secret.
    api_key: Option<Secret>,
    /// For `WEBHOOK` and `DATADOG`: headers to add to each call.
    headers: Vec<Header>,
    /// Groups that are told in the way that their own notification settings say.
    user_groups: Unordered<UserGroup>,
    /// Sends from a delegate, for recipients that Harness itself cannot reach.
    execute_on_delegate: Option<bool>,
    /// Tags that the delegate must have.
    delegate_selectors: Unordered<String>,
}

#[derive(Block)]
struct Header {
    /// The name of the header.
    key: String,
    /// Its value.
    value: Secret,
}

#[derive(Block)]
struct UserGroup {
    /// The group, after `account.` or `org.` if it is of a wider scope.
    identifier: String,
}

impl Lifecycle for Channel {
    type Api = Platform;
    const IMPORT: &[&str] = Address::IMPORT;
    const LIST: Option<Listing> = Address::LIST;
    const WHOLE_REPLY: bool = true;
    const UNDECLARED: Undeclared = Undeclared::within(&["channel"]);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let client = api.at(&self.address.scope());
        let reply = client.get_notification_channel(&self.address.identifier);
        let channel = reply.data().await.found()?;
        Ok(channel.map(|channel| with_account(api, channel)))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let client = api.at(&self.address.scope()).only(page);
        let listed = client.list_notification_channels().data().await?;
        Ok(listed.into_iter().map(|c| with_account(api, c)).collect())
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (client, body) = (api.at(&self.address.scope()), with_account(api, body));
        let channel = client.create_notification_channel(&body).data().await?;
        Ok(with_account(api, channel))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (client, body) = (api.at(&self.address.scope()), with_account(api, body));
        let reply = client.update_notification_channel(&self.address.identifier, &body);
        Ok(Some(reply.data().await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let client = api.at(&self.address.scope());
        let reply = client.delete_notification_channel(&self.address.identifier);
        Ok(reply.data().await?)
    }
}
