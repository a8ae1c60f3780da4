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

impl Recipients {
    /// The lists that a channel of the type `own` has no use for, by their keys.
    fn unused_by(&self, own: &ChannelType) -> Vec<(&'static str, Vec<&str>)> {
        fn plain(list: &Unordered<String>) -> Vec<&str> {
            list.iter().map(String::as_str).collect()
        }
        fn exposed(list: &Unordered<Secret>) -> Vec<&str> {
            list.iter().map(Secret::expose).collect()
        }
        let lists = [
            (ChannelType::Email, "email_ids", plain(&self.email_ids)),
            (
                ChannelType::Slack,
                "slack_webhook_urls",
                exposed(&self.slack_webhook_urls),
            ),
            (
                ChannelType::Msteams,
                "ms_team_keys",
                exposed(&self.ms_team_keys),
            ),
            (
                ChannelType::Pagerduty,
                "pager_duty_integration_keys",
                exposed(&self.pager_duty_integration_keys),
            ),
            (
                ChannelType::Webhook,
                "webhook_urls",
                exposed(&self.webhook_urls),
            ),
            (
                ChannelType::Datadog,
                "datadog_urls",
                plain(&self.datadog_urls),
            ),
        ];
        (lists.into_iter())
            .filter(|(of, _, list)| of != own && !list.is_empty())
            .map(|(_, key, list)| (key, list))
            .collect()
    }
}

impl Lifecycle for Channel {
    type Api = Platform;
    const IMPORT: &[&str] = Address::IMPORT;
    const LIST: Option<Listing> = Address::LIST;
    const CREATE_RETURNS_OBJECT: bool = true;
    const UNDECLARED: Undeclared = Undeclared::within(&["channel"]);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let client = api.at(&self.address.scope());
        let reply = client.get_notification_channel().identifier(&self.address.identifier);
        let channel = reply.await.found()?;
        Ok(channel.map(|channel| self.normalize(with_account(api, channel))))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let client = api.at(&self.address.scope()).only(page);
        let listed = client.list_notification_channels().await?;
        Ok(listed.into_iter().map(|c| with_account(api, c)).collect())
    }

    /// Harness drops the recipients of other types, which is no drift.
    fn normalize(&self, mut channel: Document) -> Document {
        if let Some(Json::Object(held)) = channel.get_mut("channel") {
            for (key, written) in self.channel.unused_by(&self.notification_channel_type) {
                if held.get(key).and_then(|list| list.get(0)).is_none() {
                    held.insert(key.to_owned(), written.into());
                }
            }
        }
        channel
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (client, body) = (api.at(&self.address.scope()), with_account(api, body));
        let channel = client.create_notification_channel().body(&body).await?;
        Ok(self.normalize(with_account(api, channel)))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (client, body) = (api.at(&self.address.scope()), with_account(api, body));
        let reply = client.update_notification_channel().identifier(&self.address.identifier).body(&body);
        Ok(Some(self.normalize(reply.await?)))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let client = api.at(&self.address.scope());
        let reply = client
            .delete_notification_channel()
            .identifier(&self.address.identifier);
        Ok(reply.await?)
    }
}
