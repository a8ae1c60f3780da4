//! The API calls behind a type.

use super::{Declared, Dependents};
use crate::{Diagnostic, Document, Error, Result, Undeclared};

/// The calls that reach one kind of object.
///
/// `self` is a typed view of the object, and `body` is the whole declaration mapped to a document.
/// A family shares its calls by implementing this once, on the part that its members flatten.
///
/// Each method makes its call and no more. The engine owns waiting, reading before a retry,
/// telling gone from failed, and what the state holds after a failure.
pub trait Lifecycle: Declared + Send + Sync + 'static {
    /// The provider's client.
    type Api: Send + Sync + 'static;

    /// The forms of the import id, tried in order. `{name}` stands for a field, and holds no
    /// slash; `{name...}` may hold anything. None means that the type cannot be imported.
    const IMPORT: &'static [&'static str];

    /// How `id` is made from other fields, if the type declares no `id` of its own. Empty means
    /// the provider's [`Conventions::id`](crate::Conventions::id).
    const ID: &'static str = "";

    const CREATION: Creation = Creation::Unique;

    /// Where `find` gives the object's time of creation, in milliseconds. It tells whether an
    /// object that turns up after a lost reply is ours. Without it, a read precedes each create.
    const CREATED_AT: Option<&'static str> = None;

    /// The arguments that [`after_create`](Self::after_create) sets, and for which a new object
    /// has other values until then.
    const SET_AFTER_CREATE: &'static [&'static str] = &[];

    /// What an update must send back, though the type does not declare it.
    const UNDECLARED: Undeclared = Undeclared::NONE;

    /// Whether the reply to `create` holds all that `find` would, so that no read follows it.
    const CREATE_RETURNS_OBJECT: bool = false;

    /// How long a write may wait, unless `timeouts` says. A type that sets it says so in its docs.
    const TIMEOUT: std::time::Duration = crate::wait::DEFAULT_TIMEOUT;

    /// An attribute that every release has stored, and that another provider's type of the same
    /// name lacks. State without it is refused. Not needed where the two differ in their keys.
    const DISTINGUISHING_ATTRIBUTE: Option<&'static str> = None;

    /// A type that sets this implements [`list`](Self::list).
    const LIST: Option<Listing> = None;

    /// Reads the object. `None` means that it does not exist, and nothing else.
    ///
    /// Where the server chooses the id and `self` has none yet, it looks by name if it can.
    fn find(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send;

    /// Reads the object for the data source, which may name it in other ways.
    fn look_up(&self, api: &Self::Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        self.find(api)
    }

    /// Lists the objects in the place that the fields of [`Listing::by`] name: one page, counted
    /// from 0, or all. A list that has no pages gives all for any.
    ///
    /// Each item is laid out as `find`'s result is, and has at least its keys, its place and the
    /// type's constants. Objects that are built in, and so cannot be managed, are left out.
    fn list(
        &self,
        _api: &Self::Api,
        _page: Option<usize>,
    ) -> impl Future<Output = Result<Vec<Document>>> + Send {
        async { Err(Error::new("The API has no list of such objects.")) }
    }

    /// Whether a list's `item`, or the reply to a create, can take the place of a read of this
    /// object. It cannot for one that is stored in Git.
    fn is_complete(&self, _item: &Document) -> bool {
        true
    }

    /// Turns a list's `item` into what `find` would return, where that depends on `self`. `list`
    /// cannot do this, as one list serves many objects.
    fn normalize(&self, item: Document) -> Document {
        item
    }

    /// Whether this configuration asks the create to overwrite what exists. It then
    /// [takes over](Creation::TakesOver).
    fn upserts(&self) -> bool {
        false
    }

    /// Checks a planned create or update, in which unknown values are empty. `prior` is `None` for a new
    /// object. An error refuses the plan, and a diagnostic is shown as its warning.
    fn validate_plan(&self, _prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        Ok(None)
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

    /// The arguments that the server fills in by itself when the object `current` is updated, as
    /// from a template. Those that the configuration omits are not sent back.
    fn filled_by_server(&self, _current: &Document) -> &'static [&'static str] {
        &[]
    }

    /// Adds to the `body` of an update what else must stay as it is in `current`, which `find` has
    /// just given.
    fn preserve(&self, _current: &Document, _body: &mut Document) {}

    /// Changes the object. Returns it if the reply holds all of it; otherwise the engine reads it.
    fn update(
        &self,
        api: &Self::Api,
        body: Document,
        prior: &Self,
    ) -> impl Future<Output = Result<Option<Document>>> + Send;

    fn delete(&self, api: &Self::Api) -> impl Future<Output = Result<()>> + Send;

    /// What the server deletes along with the object. The plan of a replacement names it.
    fn dependents(&self, _api: &Self::Api) -> Option<Dependents> {
        None
    }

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
    /// Taking over what exists is what the block means, as with a setting. The apply says so.
    TakesOver,
    /// It changes what always exists, or adds to it, as an approval does.
    Idempotent,
    /// The server makes a second one, so a create that may have arrived is never sent again. The
    /// type's list is searched for its like before the create, and after a lost reply.
    Unrepeatable,
}

impl Creation {
    /// Whether a create of an object that exists succeeds.
    pub fn takes_over(self) -> bool {
        matches!(self, Self::TakesOver | Self::Idempotent)
    }
}

/// How a type is listed. From this come its list resource and the gathering of its reads.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    /// The fields that say which list: the scope, and any parent.
    pub by: &'static [&'static str],
    pub items: Items,
}

/// What a list's items are, against what [`Lifecycle::find`] returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    /// The same, so that an item replaces a read.
    Whole,
    /// Less, but both have values at these paths that change with every save. An object whose
    /// values are as they were is not read.
    Stamped(&'static [&'static str]),
    /// Less, so that each object is read itself.
    Summaries,
}

/// Implemented by `#[derive(Resource)]`.
pub trait Resource: Declared {
    /// The type itself, or the part that has its family's calls.
    type Calls;
    const NAME: &'static str;
    /// The further arguments of its data source, if it has one.
    const DATA_SOURCE: Option<&'static [&'static str]>;
}
