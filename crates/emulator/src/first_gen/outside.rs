//! What only the world outside the API can do to an account.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::account::{Account, Millis, Object};
use super::entities::{delegates, users};
use super::failure::{Failure, Outcome, refuse_if};
use super::json::Json;
use super::kind::Kind;
use super::{FirstGen, body, millis};
use crate::http::Request;

impl FirstGen {
    /// Lets a delegate register itself, and returns its id. The host name identifies it.
    pub fn register_delegate(&mut self, delegate: Delegate) -> String {
        delegates::register(self.account_now(), &delegate)
    }

    /// Joins a pending user to the groups on the invitation. False if none is pending.
    pub fn accept_invitation(&mut self, email: &str) -> bool {
        users::accept_invitation(self.account_now(), email)
    }

    /// Adds a user who has accepted the invitation. With no name, they keep theirs.
    pub fn add_user(&mut self, email: &str, name: Option<&str>) {
        users::add(self.account_now(), email, name);
    }

    /// Returns the manager's id.
    pub fn add_secret_manager(
        &mut self,
        name: &str,
        kind: SecretManagerType,
        default: bool,
    ) -> String {
        let account = self.account_now();
        if default {
            account.edit_all(Kind::SecretManager, |manager| {
                manager.fields.set("default", false)
            });
        }
        account.seed(
            Kind::SecretManager,
            None,
            name,
            json!({"encryptionType": kind, "default": default}),
        )
    }

    /// Returns the provider's id.
    pub fn add_sso_provider(&mut self, name: &str, kind: SsoType) -> String {
        let (account, fields) = (self.account_now(), json!({"ssoType": kind}));
        match account.named(Kind::SsoProvider, None, name).cloned() {
            Some(known) => account.put(Object { fields, ..known }),
            None => account.seed(Kind::SsoProvider, None, name, fields),
        }
    }

    pub fn set_feature_flag(&mut self, flag: FeatureFlag, on: bool) {
        toggle(&mut self.account.conditions.flags, flag, on);
    }

    /// Withdraws, or gives back, the permission on the application of this name.
    pub fn forbid_application(&mut self, name: &str, forbidden: bool) {
        toggle(
            &mut self.account.conditions.forbidden_applications,
            name.to_owned(),
            forbidden,
        );
    }

    /// Withdraws, or gives back, the permission to create, change and delete secrets.
    pub fn forbid_secret_writes(&mut self, forbidden: bool) {
        self.account.conditions.secret_writes_forbidden = forbidden;
    }

    /// Makes a folder such as `Setup/Applications/shop/Services` come back as null in the tree.
    pub fn break_folder(&mut self, path: &str, broken: bool) {
        toggle(
            &mut self.account.conditions.broken_folders,
            path.to_owned(),
            broken,
        );
    }

    /// Reverses the lists inside a workflow's Prometheus steps on every other read of it.
    pub fn alternate_prometheus_order(&mut self, on: bool) {
        self.account.conditions.reversed_next = on.then(BTreeSet::new);
    }

    /// Decides how later runs of the workflow or pipeline of this name end. Others succeed at once.
    pub fn script_execution(&mut self, name: &str, result: ExecutionStatus, duration: Duration) {
        self.account
            .conditions
            .scripts
            .insert(name.to_owned(), (result, millis(duration)));
    }

    pub(crate) fn has_started(&self, name: &str) -> bool {
        self.account.conditions.started.contains(name)
    }

    /// Serves `POST /api/emulator/<action>`, which Harness does not have.
    pub(super) fn act_from_outside(&mut self, action: &str, request: &Request) -> Outcome<Value> {
        let fields: Value = body(request)?;
        let action =
            serde_json::from_value(json!({action: fields})).map_err(Failure::invalid_request)?;
        match action {
            Action::Delegates(delegate) => {
                refuse_if(delegate.name.is_empty(), "A delegate needs a name")?;
                return Ok(self.register_delegate(delegate).into());
            }
            Action::SecretManagers {
                name,
                r#type,
                default,
            } => {
                return Ok(self.add_secret_manager(&name, r#type, default).into());
            }
            Action::SsoProviders { name, r#type } => {
                return Ok(self.add_sso_provider(&name, r#type).into());
            }
            Action::AcceptedInvitations { email } => {
                refuse_if(
                    !self.accept_invitation(&email),
                    format!("No invitation is pending for {email}"),
                )?;
            }
            Action::FeatureFlags { name, enabled } => self.set_feature_flag(name, enabled),
            Action::ExecutionResults {
                name,
                status,
                seconds,
            } => {
                self.script_execution(&name, status, Duration::from_secs(seconds));
            }
        }
        Ok(Value::Null)
    }

    fn account_now(&mut self) -> &mut Account {
        self.account.moment.now = self.date(Instant::now());
        &mut self.account
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Action {
    Delegates(Delegate),
    AcceptedInvitations {
        email: String,
    },
    SecretManagers {
        name: String,
        r#type: SecretManagerType,
        #[serde(default)]
        default: bool,
    },
    SsoProviders {
        name: String,
        r#type: SsoType,
    },
    FeatureFlags {
        name: FeatureFlag,
        enabled: bool,
    },
    ExecutionResults {
        name: String,
        status: ExecutionStatus,
        #[serde(default)]
        seconds: u64,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Conditions {
    pub flags: BTreeSet<FeatureFlag>,
    pub forbidden_applications: BTreeSet<String>,
    pub secret_writes_forbidden: bool,
    pub broken_folders: BTreeSet<String>,
    /// While the order of Prometheus checks alternates, the workflows whose next read reverses it.
    pub reversed_next: Option<BTreeSet<String>>,
    pub scripts: BTreeMap<String, (ExecutionStatus, Millis)>,
    /// The names of the workflows and pipelines that have run since the start.
    #[serde(skip)]
    pub started: BTreeSet<String>,
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, item: T, present: bool) {
    if present {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}

/// A delegate as it registers. By default it runs on Kubernetes and is already approved.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Delegate {
    pub name: String,
    /// `<name>-0` when left out.
    pub host_name: Option<String>,
    pub ip: Option<String>,
    pub description: Option<String>,
    #[serde(rename = "type")]
    pub kind: DelegateType,
    pub status: DelegateStatus,
    pub tags: Vec<String>,
}

impl Delegate {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub fn waiting_for_approval(name: &str) -> Self {
        Self {
            status: DelegateStatus::WaitingForApproval,
            ..Self::new(name)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegateType {
    #[default]
    Kubernetes,
    HelmDelegate,
    Docker,
    Ecs,
    ShellScript,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegateStatus {
    #[default]
    Enabled,
    WaitingForApproval,
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SecretManagerType {
    Local,
    Kms,
    GcpKms,
    Vault,
    AwsSecretsManager,
    AzureVault,
    GcpSecretsManager,
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SsoType {
    Saml,
    Ldap,
}

/// Where a run comes to rest. A paused or waiting one stays so until it is aborted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ExecutionStatus {
    Success,
    Failed,
    Error,
    Aborted,
    Rejected,
    Expired,
    Skipped,
    Paused,
    Waiting,
}

/// The account feature flags that change an answer. All start off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum FeatureFlag {
    /// Allows `isManualTriggerAuthorized` on an application.
    WebhookTriggerAuthorization,
    /// Allows `areWebHookSecretsMandated` on an application, and `webhookSecret` on a trigger.
    GithubWebhookAuthentication,
    /// Allows `disableTriggers` on an application.
    SpgAllowDisableTriggers,
    /// Allows `defaultRegion` on an AWS cloud provider.
    AwsOverrideRegion,
    /// Refuses unknown YAML keys, which are otherwise dropped.
    SpgEnableGitSyncYamlValidate,
}
