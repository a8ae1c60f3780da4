//! The calls behind data sources, ephemeral resources, actions and functions.

use serde::Serialize;

use super::{Attribute, Declared};
use crate::{Document, Result};

/// Implemented by the derives `DataSource`, `Ephemeral`, `Action` and `Function`.
pub trait Named {
    const NAME: &'static str;
}

/// The call behind a data source that has no resource. An argument `timeout` limits its waits.
pub trait Query: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// How `id` is made from other fields, if the type declares no `id` of its own. Empty means
    /// the provider's [`Conventions::id`](crate::Conventions::id).
    const ID: &'static str = "";

    /// `None` means that nothing matches.
    fn read(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send;
}

/// The calls behind an ephemeral resource, which lives for one plan or apply and is never stored.
pub trait Lease: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// Makes the object, and returns all that it shows and that `close` needs.
    fn open(
        &self,
        api: &Self::Api,
        body: Document,
    ) -> impl Future<Output = Result<Document>> + Send;

    /// Ends it. `self` has the results of `open` too.
    fn close(&self, api: &Self::Api) -> impl Future<Output = Result<()>> + Send;
}

/// The call behind an action. The engine calls it once, whatever the outcome.
pub trait Invoke: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// The arguments that may hold a secret. Each `x` gets a twin `x_wo`, which takes an ephemeral
    /// value and is kept out of logs and errors. `invoke` sees that value as `x`.
    const MAY_HOLD_SECRETS: &'static [&'static str] = &[];

    /// Tells how far it has got with [`report`](crate::report), and waits with
    /// [`wait_until`](crate::wait_until).
    fn invoke(&self, api: &Self::Api, body: Document) -> impl Future<Output = Result<()>> + Send;
}

/// A function, whose parameters are the struct's fields in order. An optional one takes null.
pub trait Compute: Declared + 'static {
    /// A struct's serialised names are those of its fields.
    type Output: Attribute + Serialize;

    fn compute(&self) -> Result<Self::Output>;
}
