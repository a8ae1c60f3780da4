//! The kinds of object in an account, and what Harness says about each.

use heck::ToKebabCase;
use serde::{Deserialize, Serialize};

use super::failure::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    ApiKey,
    Application,
    ArtifactServer,
    ArtifactSource,
    CloudProvider,
    CollaborationProvider,
    Defaults,
    Delegate,
    DelegateScope,
    EncryptedText,
    Environment,
    Execution,
    GitConnector,
    InfrastructureDefinition,
    Manifest,
    ManifestFile,
    Pipeline,
    Provisioner,
    SecretManager,
    Service,
    SshCredential,
    SsoProvider,
    Tags,
    Template,
    Trigger,
    User,
    UserGroup,
    ValuesFile,
    ValuesOverride,
    VerificationProvider,
    WinrmCredential,
    Workflow,
}

impl Kind {
    pub const CONNECTORS: &[Self] = &[
        Self::GitConnector,
        Self::ArtifactServer,
        Self::CollaborationProvider,
        Self::VerificationProvider,
    ];

    pub fn slug(self) -> String {
        format!("{self:?}").to_kebab_case()
    }

    /// The category of a kind that Harness keeps as a "setting". Names are unique within it.
    pub fn category(self) -> Option<&'static str> {
        match self {
            Self::CloudProvider => Some("CLOUD_PROVIDER"),
            Self::SshCredential | Self::WinrmCredential => Some("SETTING"),
            _ => Self::CONNECTORS.contains(&self).then_some("CONNECTOR"),
        }
    }

    /// What GraphQL answers when asked for an object that is not there.
    pub fn missing(self, id: &str) -> Failure {
        Failure::invalid_request(match self {
            Self::Application => return Failure::access_denied("ACCESS_DENIED"),
            Self::CloudProvider => "Cloud Provider does not exist",
            Self::GitConnector => "Connector does not exist",
            Self::EncryptedText | Self::SshCredential | Self::WinrmCredential => {
                "No secret exists with given input."
            }
            Self::User => "User does not exist",
            Self::UserGroup => "No User Group exists",
            Self::InfrastructureDefinition => "Infrastructure does not exist",
            Self::Workflow => "Workflow does not exist",
            Self::Pipeline => "Pipeline does not exist",
            Self::Trigger => "Trigger doesn't exist",
            Self::SecretManager => "Secret Manager does not exist",
            Self::SsoProvider => "SSO Provider does not exist",
            Self::Execution => "Execution does not exist or access is denied",
            Self::Delegate => {
                return Failure::invalid_request(format!(
                    "Unable to fetch delegate with delegate ID {id}"
                ));
            }
            _ => return Failure::general(format!("Entity with id: {id} is not found")),
        })
    }

    pub fn duplicate(self, name: &str) -> Failure {
        match (self, self.category()) {
            (_, Some(category)) => {
                Failure::invalid_argument(format!("The name {name} already exists in {category}."))
            }
            (Self::EncryptedText, _) => Failure::general(
                "A secret exists with the proposed secret name in your account. Please choose a different name",
            ),
            (Self::UserGroup, _) => Failure::invalid_request(format!(
                "A user group already exists with the name {name}"
            )),
            (Self::DelegateScope, _) => {
                Failure::invalid_request("Scope with given name already exists for this account")
            }
            _ => Failure::general(format!("Duplicate name {name}")),
        }
    }

    /// Why an object of this kind may not have the name, if it may not.
    pub fn bad_name(self, name: &str) -> Option<Failure> {
        let only = |allowed: fn(char) -> bool| {
            !name.trim().is_empty()
                && name
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || allowed(c))
        };
        let standard = only(|c| "-_ ".contains(c));
        let (valid, message) = match self {
            Self::Application => (
                standard,
                "App Name can only have characters -, _, a-z, A-Z, 0-9 and space",
            ),
            Self::UserGroup => (
                only(|c| matches!(c, '_' | ' '..='.')),
                "User group name is not valid.",
            ),
            Self::EncryptedText => (
                !name.trim().is_empty() && !name.contains(|c| "~!@#$%^&*'\"/?<>,;.".contains(c)),
                "Secret name should not have any of the following characters ~!@#$%^&*'\"/?<>,;.",
            ),
            Self::ApiKey => {
                return (name.is_empty() || name != name.trim())
                    .then(|| Failure::general("Invalid API Key name"));
            }
            Self::Trigger | Self::DelegateScope => {
                (!name.trim().is_empty(), "Name must not be empty")
            }
            Self::Service | Self::Environment | Self::InfrastructureDefinition | Self::Workflow => {
                (standard, STANDARD)
            }
            _ => (standard || self.category().is_none(), STANDARD),
        };
        (!valid).then(|| Failure::invalid_request(message))
    }
}

const STANDARD: &str = "Name can only have characters -, _, a-z, A-Z, 0-9 and space";
