//! What a provider tells the engine about itself.

use std::error::Error as StdError;
use std::time::SystemTime;

use tokio_util::sync::CancellationToken;

use crate::{Advice, Declared, Diagnostic, Refused, Result, Types, Value};

pub trait Provider: 'static {
    /// The `provider` block.
    type Settings: Declared;
    /// The client that every type's calls receive.
    type Api: Send + Sync + 'static;

    /// As `required_providers` names it, such as `harness/harness`.
    const SOURCE: &'static str;
    const VERSION: &'static str;
    const CONVENTIONS: Conventions = Conventions::NONE;
    /// Whether a type that has an [`alias`](Self::alias) answers to nothing else.
    const ONLY_ALIASES: bool = false;

    /// Lists the types.
    fn types(types: &mut Types<Self::Api>);

    /// A second name that a type answers to.
    fn alias(_type_name: &str) -> Option<String> {
        None
    }

    /// The types that users may look for here, and that another provider serves.
    fn refused() -> Option<Refused> {
        None
    }

    /// A warning about the settings, some of which may be unknown. It comes with validation, so it
    /// is shown even if the CLI then refuses the configuration.
    fn warn_of_settings(_merged: &Value) -> Option<Diagnostic> {
        None
    }

    /// Makes the client, without a request. `stop` fires when the user interrupts the run.
    fn connect(settings: Sources<Self::Settings>, stop: CancellationToken) -> Result<Self::Api>;

    /// The account that the client acts on, if there are accounts. An object remembers it.
    fn account(_api: &Self::Api) -> &str {
        ""
    }

    /// The address that the client sends to.
    fn endpoint(_api: &Self::Api) -> &str {
        ""
    }

    /// What the server's clock showed when ours showed `local`.
    fn server_time(_api: &Self::Api, local: SystemTime) -> SystemTime {
        local
    }

    /// What an error of the client means.
    fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice>;
}

/// The names that mean the same in all of a provider's types, and the settings that the engine
/// obeys. An empty name means that the provider has no such thing.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    /// How `id` is made from other fields, such as `{slug}`, unless a type says otherwise.
    pub id: &'static str,
    /// The argument by which a user chooses an object's id. Messages show the import id of an
    /// object that has it, and the name of any other.
    pub identifier: &'static str,
    /// The attribute with an object's name for people. It labels the results of a list.
    pub display_name: &'static str,
    /// The argument that lifts the guard on one resource's [`Dependents`](crate::Dependents).
    pub force_delete: &'static str,
    /// The keys of a write-only YAML document whose strings are not hidden in logs and errors,
    /// because they only say where the secrets go.
    pub public_keys: &'static [&'static str],

    /// The setting whose tags are merged under each resource's own [`Tags`](crate::Tags).
    pub default_tags: &'static str,
    /// The setting that, if `true`, adds those to YAML whose [`Layout`](crate::Layout) takes them.
    pub default_tags_in_yaml: &'static str,
    /// The setting that, if `false`, keeps refreshes from being answered from lists.
    pub gather_reads: &'static str,
    /// The setting that, if `false`, keeps the checks of a plan from making requests.
    pub plan_checks: &'static str,
    /// The setting that, if `true`, does what `force_delete` does for all resources.
    pub force_delete_all: &'static str,
}

impl Conventions {
    pub const NONE: Self = Self {
        id: "",
        identifier: "",
        display_name: "",
        force_delete: "",
        public_keys: &[],
        default_tags: "",
        default_tags_in_yaml: "",
        gather_reads: "",
        plan_checks: "",
        force_delete_all: "",
    };
}

/// A provider's settings, by where they came from.
pub struct Sources<S> {
    /// The `provider` block alone.
    pub block: S,
    /// The block, and environment variables for what it leaves out.
    pub merged: S,
}
