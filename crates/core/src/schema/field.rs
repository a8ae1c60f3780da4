//! One argument, attribute or nested block.

use std::ops::RangeInclusive;

use super::{Kind, Shape};
use crate::declare::Attribute;
use crate::document::{Constant, Location};
use crate::{Layout, Mentions, Prior, Result, Target, Value};

/// A field of a block. [`derive@crate::Block`] lists the options that set these.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub doc: &'static str,
    pub shape: Shape,
    pub presence: Presence,
    /// Null if there is none.
    pub default: Value,
    /// Works out the value from the block's other arguments, where it is not written.
    /// `None` leaves it to the server.
    pub derived: Option<Derive>,
    /// The environment variable that stands in for a provider setting.
    pub env: Option<&'static str>,
    pub sensitive: bool,
    /// It reaches us in the configuration alone, and is in no plan and no state.
    pub write_only: bool,
    pub twins: Option<Twins>,
    pub deprecated: Option<&'static str>,
    /// Shown whenever the field is set.
    pub warning: Option<&'static str>,
    /// A sibling that must be set with this field.
    pub requires: Option<&'static str>,
    /// The bounds of a number, or of a collection's size.
    pub between: Option<RangeInclusive<i64>>,
    /// The kinds of object that its text names. Read it through [`Self::targets`].
    pub refers_to: &'static [Target],
    /// Finds the references inside its YAML.
    pub mentions: Option<Mentions>,

    pub on_change: OnChange,
    /// Tells from the old value and the new whether the change needs a new object.
    pub replace_when: Option<fn(&Value, &Value) -> bool>,
    /// Any update may change the server's value.
    pub volatile: bool,
    /// The siblings from which the value follows: a `derived` one is known once they are, and the
    /// server's may change when they do.
    pub follows: &'static [&'static str],
    /// Given the prior state and the configuration, whether the server's value will change. It
    /// narrows `follows` and `volatile`.
    pub changes_when: Option<fn(&Value, &Value) -> bool>,
    /// The server keeps this secret, or this block of secrets, if an update leaves it out.
    pub omit_unchanged: bool,
    /// Writing the block manages all that is in it, even what it leaves out.
    pub atomic: bool,
    /// Other resources add to the collection too, so it holds only what this one has added.
    pub shared: bool,
    /// A block that others may fill, and that is emptied only if a configuration is known to have had it.
    pub removed_if_written: bool,
    /// The server cannot remove such a block, so one that is dropped only leaves the state.
    pub never_removed: bool,
    /// Writes whose fields have the same group and the same value are made one at a time.
    pub lock: Option<&'static str>,
    /// It names the scope, which is `""` where it is omitted.
    pub is_scope: bool,
    /// A scope that a resource keeps null where it is omitted.
    pub stays_null: bool,
    /// A text that is planned as `""` where it is omitted, since the Go provider stores that.
    pub default_empty: bool,
    /// It is computed, yet a configuration may write it, to no effect. See [`Self::set_by_server`].
    pub writable: bool,
    /// It names the provider's account, and cannot choose another.
    pub is_account: bool,
    /// The version of a write-only value, of which `0` is one like any other.
    pub is_version: bool,
    /// The server's choice for an omitted argument stays out of the state, unless it is empty.
    pub unstored_default: bool,

    pub lookup: Lookup,
    pub only: Option<Side>,

    /// Its place in a request. `None` if it is not sent.
    pub send: Option<Location>,
    /// Its place in a reply. `None` if it is not read.
    pub read: Option<Location>,
    /// Sent along when the field is set; the field is read only from a reply that has them all.
    pub when: Vec<Constant>,
    /// The field is not read from a reply that has one of these.
    pub unless: Vec<Constant>,
    /// Sent when the field is not set.
    pub otherwise: Vec<Constant>,
    /// Sent even when unset, as an empty value.
    pub always: bool,
    /// A reply that lacks it leaves the state's value alone.
    pub kept: bool,
    /// The server returns its own rendering of what was sent, with additions of its own.
    pub reprinted: bool,
    /// Set for the YAML that defines the object.
    pub layout: Option<&'static Layout>,
    /// Repeated blocks that together describe one object of the API.
    pub merged: bool,
    /// A single block that the CLI sees as an object, not as a list of one.
    pub bare: bool,
}

/// The write-only argument that can take a secret's place, and its version argument.
#[derive(Clone, Copy, Debug)]
pub struct Twins {
    pub value: &'static str,
    pub version: &'static str,
    /// Either the secret or its twin must be set.
    pub one_is_required: bool,
}

pub type Derive = fn(&Value, &Prior<'_>) -> Result<Option<Value>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Required,
    /// Omitted means empty, or the default.
    Optional,
    /// Omitted means whatever the server chooses.
    ServerDefault,
    /// Read-only, and set by the server.
    Computed,
    /// Read-only, and worked out while planning.
    Derived,
}

/// What a change to a field asks for, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OnChange {
    Nothing,
    /// The state takes the new value, with no request.
    Record,
    Update,
    Replace,
}

/// The field's part in the data source that is derived from its resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// An attribute of the result.
    Result,
    /// An argument, required if the resource requires it.
    Key,
    /// An optional argument.
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Resource,
    DataSource,
}

impl Field {
    /// A field of type `T`, sent and read at `location`.
    pub fn of<T: Attribute>(name: &'static str, doc: &'static str, location: &'static str) -> Self {
        Self::new(name, doc, location, T::shape(), T::PRESENCE)
    }

    fn new(
        name: &'static str,
        doc: &'static str,
        location: &'static str,
        shape: Shape,
        presence: Presence,
    ) -> Self {
        Self {
            name,
            doc,
            sensitive: shape.element().secret,
            write_only: false,
            twins: None,
            shape,
            presence,
            default: Value::Null,
            derived: None,
            env: None,
            deprecated: None,
            warning: None,
            requires: None,
            between: None,
            refers_to: &[],
            mentions: None,
            on_change: OnChange::Update,
            replace_when: None,
            volatile: false,
            follows: &[],
            changes_when: None,
            omit_unchanged: false,
            atomic: false,
            removed_if_written: false,
            never_removed: false,
            shared: false,
            lock: None,
            is_scope: false,
            stays_null: false,
            default_empty: false,
            writable: false,
            is_account: false,
            is_version: false,
            unstored_default: false,
            lookup: Lookup::Result,
            only: None,
            send: Some(Location::new(location)),
            read: Some(Location::new(location)),
            when: Vec::new(),
            unless: Vec::new(),
            otherwise: Vec::new(),
            always: false,
            kept: false,
            reprinted: false,
            layout: None,
            merged: false,
            bare: false,
        }
    }

    /// Makes it a field that only the server sets, and that a configuration may write to no effect.
    pub fn set_by_server(&mut self) {
        self.send = None;
        // A plan cannot fill in a block that the configuration lacks, but it can an attribute.
        if self.shape.block().is_some() || self.presence == Presence::Required {
            self.presence = Presence::Computed;
            self.writable = true;
        } else {
            self.presence = Presence::ServerDefault;
            self.on_change = OnChange::Nothing;
        }
    }

    /// Whether a configuration may set it.
    pub fn is_argument(&self) -> bool {
        !matches!(self.presence, Presence::Computed | Presence::Derived)
    }

    /// Whether a configuration writes it as a block.
    pub fn is_block(&self) -> bool {
        self.is_argument() && self.shape.block().is_some()
    }

    /// Whether the CLI sees a list of at most one where we hold an object or null.
    pub fn is_wrapped(&self) -> bool {
        matches!(self.shape.kind, Kind::Object(_)) && !self.bare
    }

    /// Whether a block says something by being there, even when it is empty.
    pub(crate) fn is_marker(&self) -> bool {
        !self.when.is_empty() && self.shape.block().is_some()
    }

    /// Whether `value` counts as set. An empty block does; an empty string does not.
    pub(crate) fn is_set(&self, value: &Value) -> bool {
        match self.shape.kind {
            Kind::Object(_) => !value.is_null(),
            _ => !value.is_zero(),
        }
    }

    /// Whether a configuration that has `value` writes the field, if only as an empty value.
    pub(crate) fn is_written(&self, value: &Value) -> bool {
        match self.is_block() {
            true => self.is_set(value),
            false => !value.is_null(),
        }
    }

    /// What a configuration has where it does not write the field.
    pub(crate) fn omitted(&self) -> Value {
        match self.is_block() {
            true => self.shape.blank(),
            false => Value::Null,
        }
    }

    /// Whether nothing takes the place of an omitted value: no default, and no choice of the server's.
    pub(crate) fn is_empty_if_omitted(&self) -> bool {
        self.presence == Presence::Optional && self.default.is_null() && self.derived.is_none()
    }

    /// The constants that tell its variant from the others.
    pub(crate) fn constants(&self) -> impl Iterator<Item = &Constant> {
        (self.when.iter().chain(&self.unless)).chain(&self.otherwise)
    }

    /// Whether the state leaves `value` out, where the configuration has not asked for it.
    pub(crate) fn withholds(&self, value: &Value) -> bool {
        self.unstored_default && self.is_set(value)
    }

    pub(super) fn under(mut self, prefix: &Location) -> Self {
        self.send = self.send.map(|location| location.under(prefix));
        self.read = self.read.map(|location| location.under(prefix));
        for constants in [&mut self.when, &mut self.unless, &mut self.otherwise] {
            *constants = constants.drain(..).map(|c| c.under(prefix)).collect();
        }
        self
    }
}
