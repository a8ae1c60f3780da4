use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Document, Json, Listing, Resource, Secret, Undeclared, Unordered};

use super::parts::{ChannelType, Key, Standing};
use crate::rest::Rest;

/// A channel is a set of recipients of one kind, to which notification rules send.
#[derive(Resource)]
#[tf(name = "harness_central_notification_channel", data_source)]
#[tf(rename_all = "snake_case")]
pub struct Channel {
    #[tf(flatten)]
    key: Key,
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
    /// The lists that a channel of the type `kind` has no use for, by their keys.
    fn unused_by(&self, kind: &ChannelType) -> Vec<(&'static str, Vec<&str>)> {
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
            .filter(|(used_by, _, list)| used_by != kind && !list.is_empty())
            .map(|(_, key, list)| (key, list))
            .collect()
    }
}

impl Rest for Channel {
    const OPERATIONS: Operations = operations::NOTIFICATION_CHANNEL;
    const IMPORT: &[&str] = Key::IMPORT;
    const LIST: Option<Listing> = Key::LIST;
    const UNDECLARED: Undeclared = Undeclared::within(&["channel"]);

    fn address(&self) -> Address {
        self.key.address()
    }

    /// Harness drops the recipients of other types, which is no drift.
    fn normalize(&self, mut channel: Document) -> Document {
        if let Some(Json::Object(current)) = channel.get_mut("channel") {
            for (key, written) in self.channel.unused_by(&self.notification_channel_type) {
                if current.get(key).and_then(|list| list.get(0)).is_none() {
                    current.insert(key.to_owned(), written.into());
                }
            }
        }
        channel
    }
}
