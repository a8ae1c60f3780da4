use harness_platform_api::{Platform, Scope, is_null_or_empty_list, omit};
use provider_core::{
    Block, DataSource, Document, DocumentExt, Duration, Query, Result, wait_until,
};
use serde::Serialize;

use crate::common::{Account, to_document, wrapped};

/// The delegates of a scope that match some filters. The list may be empty.
///
/// With `wait_for_connection`, and `depends_on` for what installs the delegate, it holds back
/// whatever needs that delegate until it has connected.
#[derive(DataSource)]
#[tf(name = "harness_delegate_list")]
pub struct DelegateList {
    #[tf(flatten)]
    account: Account,
    /// Lists those of this organization. Leave it out for the account.
    #[tf(scope)]
    org_id: Option<String>,
    /// Lists those of this project.
    #[tf(scope)]
    project_id: Option<String>,
    /// Also lists those of the scopes below.
    #[tf(default = false)]
    fetch_all: bool,
    #[tf(flatten)]
    filter: Filter,
    /// Waits until one of the delegates that match is connected, and fails if none is in time.
    #[tf(unread)]
    wait_for_connection: Option<bool>,
    /// How long to wait, such as `90s` or `1h`. The default is `20m`.
    #[tf(unread, requires = "wait_for_connection")]
    timeout: Option<Duration>,
    /// The delegates that match.
    #[tf(computed)]
    delegates: Vec<Delegate>,
}

#[derive(Block, Serialize)]
#[serde(rename_all = "camelCase")]
struct Filter {
    /// The kind of filter, which for delegates is `Delegate`.
    #[tf(default = "Delegate")]
    filter_type: String,
    /// Only those in this state, such as `CONNECTED` or `DISCONNECTED`.
    status: Option<String>,
    /// Only those with this name.
    delegate_name: Option<String>,
    /// Only those with this identifier.
    delegate_group_identifier: Option<String>,
    /// Only those with these tags.
    delegate_tags: Vec<String>,
    /// Only those whose instances are `AVAILABLE`, or `EXPIRED`.
    delegate_instance_filter: Option<String>,
    /// Only those whose automatic upgrade is `ON`, or `OFF`.
    auto_upgrade: Option<String>,
    /// Only those whose version is `ACTIVE`, `EXPIRING`, `EXPIRED` or `UNSUPPORTED`.
    version_status: Option<String>,
}

#[derive(Block)]
struct Delegate {
    /// The name shown in Harness.
    name: String,
    /// How it is installed, such as `KUBERNETES` or `HELM_DELEGATE`.
    r#type: String,
    /// What it is for.
    description: String,
    /// The tags by which connectors and steps select it.
    tags: Vec<String>,
    /// Whether any of its instances is connected.
    connected: bool,
    /// Whether it upgrades itself.
    auto_upgrade: String,
    /// Whether it is of the older kind, which has no fixed image.
    legacy: bool,
}

impl Query for DelegateList {
    type Api = Platform;
    const ID: &str = "{account_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let mut filter = to_document(&self.filter)?;
        omit(&mut filter, is_null_or_empty_list);

        let (org, project) = (self.org_id.clone(), self.project_id.clone());
        let api = api.at(&Scope { org, project });
        let list = || api.list_delegates().all(self.fetch_all).body(&filter);
        let delegates = match self.wait_for_connection {
            Some(true) => {
                wait_until("a delegate to connect", || async {
                    let delegates = list().await?;
                    Ok(delegates.iter().any(is_connected).then_some(delegates))
                })
                .await?
            }
            _ => list().await?,
        };
        let mut found = wrapped("delegates", delegates);
        found.put("accountIdentifier", api.account_id());
        Ok(Some(found))
    }
}

fn is_connected(delegate: &Document) -> bool {
    delegate.at("connected") == Some(&true.into())
}
