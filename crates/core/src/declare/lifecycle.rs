//! The API calls behind a type.

use super::Declared;
use crate::{Document, Result};

/// The calls that reach one kind of object.
///
/// `self` is a typed view of the object, and `body` is the whole declaration mapped to a document.
/// A family shares its calls by implementing this once, on the part that its members flatten.
///
/// Each method makes its call and no more. The engine owns waiting, looking before it sends again,
/// telling gone from failed, and what the state holds after a failure.
pub trait Lifecycle: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// The forms of the import id, tried in order. `{name}` stands for a field, and holds no
    /// slash; `{name...}` may hold anything. None means that the type cannot be imported.
    const IMPORT: &'static [&'static str];

    /// How `id` is made from other fields, if the type declares no `id` of its own.
    const ID: &'static str = "{identifier}";

    const CREATION: Creation = Creation::Unique;

    /// Reads the object. `None` means that it does not exist, and nothing else.
    ///
    /// Where the server chooses the id and `self` has none yet, it looks by name if it can.
    fn find(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send;

    /// Reads the object for the data source, which may name it in other ways.
    fn look_up(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        self.find(api)
    }

    /// Makes the object with one write, and returns as much of it as the reply holds: at least
    /// any id that `find` needs, and any value that the server gives only once.
    fn create(
        &self,
        api: &Self::Api,
        body: Document,
    ) -> impl Future<Output = Result<Document>> + Send;

    /// Any further step of a create, such as a second write or a wait. The object is in the state
    /// whether or not this fails.
    fn after_create(
        &self,
        _api: &Self::Api,
        _body: Document,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Changes the object. Returns it if the reply holds all of it; otherwise the engine reads it.
    fn update(
        &self,
        api: &Self::Api,
        body: Document,
        prior: &Self,
    ) -> impl Future<Output = Result<Option<Document>>> + Send;

    fn delete(&self, api: &Self::Api) -> impl Future<Output = Result<()>> + Send;

    /// Writes with the same key are made one at a time, across all types.
    fn lock(&self) -> Option<String> {
        None
    }
}

/// What happens when a create is sent for an object that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creation {
    /// The server refuses it.
    Unique,
    /// The server overwrites it, so the engine looks first and refuses.
    Overwrites,
    /// Taking over what exists is the purpose, as with a setting or an approval.
    Idempotent,
    /// The server makes a second one, so a create that may have arrived is never sent again.
    Unrepeatable,
}

/// The call behind a data source that has no resource.
pub trait Query: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// How `id` is made from other fields, if the type declares no `id` of its own.
    const ID: &'static str = "{identifier}";

    /// `None` means that nothing matches.
    fn read(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send;
}

/// Implemented by `#[derive(Resource)]`.
pub trait Resource: Declared {
    type Calls: Lifecycle;
    const NAME: &'static str;
    /// The further arguments of its data source, if it has one.
    const DATA_SOURCE: Option<&'static [&'static str]>;
}

/// Implemented by `#[derive(DataSource)]`.
pub trait DataSource: Query {
    const NAME: &'static str;
}
