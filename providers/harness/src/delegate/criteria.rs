//! What the look-ups match delegates by.

use harness_first_gen_api::{DelegateFilter, DelegateStatus, DelegateType};
use provider_core::{Block, Choice, Json};

#[derive(Block)]
pub struct Criteria {
    /// The delegate's name. Replicas share one.
    #[tf(server_default, at = "delegateName")]
    name: Option<String>,
    /// The name of the host or the pod that it runs on.
    #[tf(server_default, at = "hostName")]
    hostname: Option<String>,
    /// Whether it is approved. A rejected one is `DELETED`.
    #[tf(server_default)]
    status: Option<Status>,
    /// How it was installed.
    #[tf(server_default, at = "delegateType")]
    r#type: Option<Installation>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Status {
    WaitingForApproval,
    Enabled,
    Deleted,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Installation {
    Docker,
    Ecs,
    HelmDelegate,
    Kubernetes,
    ShellScript,
}

impl Criteria {
    pub fn filter(&self) -> DelegateFilter {
        DelegateFilter {
            id: None,
            name: self.name.clone(),
            host_name: self.hostname.clone(),
            status: self.status.as_ref().map(|status| match status {
                Status::WaitingForApproval => DelegateStatus::WaitingForApproval,
                Status::Enabled => DelegateStatus::Enabled,
                Status::Deleted => DelegateStatus::Deleted,
            }),
            kind: self.r#type.as_ref().map(|kind| match kind {
                Installation::Docker => DelegateType::Docker,
                Installation::Ecs => DelegateType::Ecs,
                Installation::HelmDelegate => DelegateType::HelmDelegate,
                Installation::Kubernetes => DelegateType::Kubernetes,
                Installation::ShellScript => DelegateType::ShellScript,
            }),
        }
    }

    /// The `id` of a look-up that finds many, made as the Go provider makes it.
    pub fn checksum(&self) -> String {
        let filter = self.filter();
        let parts = serde_json::json!([filter.name, filter.status, filter.kind, filter.host_name]);
        let parts = parts.as_array().into_iter().flatten();
        let text: String = parts.filter_map(Json::as_str).collect();
        crc32fast::hash(text.as_bytes()).to_string()
    }
}
