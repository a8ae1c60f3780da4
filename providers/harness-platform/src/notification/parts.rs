//! What several types of this family share.

use harness_platform_api::{Address, Scope};
use provider_core::{Block, Choice, Items, Listing};

use crate::common::{Identifier, listed_by};
use crate::to;

/// In place of [`AnyScope`]: this family's arguments are `org` and `project`.
#[derive(Block)]
pub struct Key {
    /// Its id, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The organization that holds it. Leave it out for an object of the account.
    #[tf(key, nullable_scope, refers_to = to::ORGANIZATION)]
    org: Option<String>,
    /// The project that holds it. Leave it out for an object of the account or the organization.
    #[tf(key, nullable_scope, requires = "org", refers_to = to::PROJECT)]
    project: Option<String>,
}

impl Key {
    pub const IMPORT: &[&str] = &[
        "{identifier}",
        "{org}/{identifier}",
        "{org}/{project}/{identifier}",
    ];
    pub const LIST: Option<Listing> = listed_by(&["org", "project"], Items::Whole);

    pub fn address(&self) -> Address {
        let (org, project) = (self.org.clone(), self.project.clone());
        Address::new(Scope { org, project }).identifier(&self.identifier)
    }
}

/// The standing and the history of a channel or a rule.
#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Standing {
    /// Nothing is sent while it is `DISABLED`.
    #[tf(default = "ENABLED", lookup)]
    status: Option<Status>,
    /// The id of the account.
    #[tf(computed, lookup, kept)]
    account: String,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed, lookup)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, lookup, volatile)]
    last_modified: i64,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Status {
    Enabled,
    Disabled,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ChannelType {
    Email,
    Slack,
    Pagerduty,
    Msteams,
    Webhook,
    Datadog,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct TemplateUse {
    /// The notification template, after `account.` or `org.` if it is of a wider scope.
    #[tf(refers_to = to::TEMPLATE)]
    template_ref: String,
    /// The version of that template.
    version_label: String,
    /// Values for the template's inputs.
    variables: Vec<Variable>,
}

#[derive(Block)]
struct Variable {
    /// The name of the input.
    name: String,
    /// Its value, which may be an expression such as `<+pipeline.name>`.
    value: String,
    /// Its type, such as `string`.
    r#type: Option<String>,
}
