//! What a provider tells the engine about itself.

use std::error::Error as StdError;
use std::time::SystemTime;

use tokio_util::sync::CancellationToken;

use crate::{Advice, Declared, Result, Types};

pub trait Provider: 'static {
    /// The `provider` block. A field named `default_tags` is merged into every resource's `tags`,
    /// one named `gather_reads` can turn gathering off, and `force_delete_non_empty` lifts the
    /// guard on [`Dependents`](crate::Dependents).
    type Settings: Declared;
    /// The client that every type's calls receive.
    type Api: Send + Sync + 'static;

    /// As `required_providers` names it, such as `harness/harness`.
    const SOURCE: &'static str;
    const VERSION: &'static str;

    /// Lists the types.
    fn types(types: &mut Types<Self::Api>);

    /// A second name that a type answers to.
    fn alias(_type_name: &str) -> Option<String> {
        None
    }

    /// Makes the client, without a request. `stop` fires when the user interrupts the run.
    fn connect(settings: Sources<Self::Settings>, stop: CancellationToken) -> Result<Self::Api>;

    /// The account that the client acts on, if there are accounts. An object remembers it.
    fn account(_api: &Self::Api) -> &str {
        ""
    }

    /// What the server's clock showed when ours showed `local`.
    fn server_time(_api: &Self::Api, local: SystemTime) -> SystemTime {
        local
    }

    /// What an error of the client means.
    fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice>;
}

/// A provider's settings, by where they came from.
pub struct Sources<S> {
    /// The `provider` block alone.
    pub block: S,
    /// The block, and environment variables for what it leaves out.
    pub merged: S,
}
