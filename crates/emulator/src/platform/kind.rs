//! One row of the table of kinds.

use serde_json::Value;

use super::Platform;
use super::call::Call;
use super::error::{Error, Result};
use super::list::{Listing, Paging};
use super::route::Route;
use super::scope::Scope;
use super::store::{Key, Object};

/// All that is particular to one kind of object. A row ends in `..Kind::BASE`.
pub(super) struct Kind {
    /// The first part of its objects' keys.
    pub name: &'static str,
    pub routes: &'static [Route],
    pub listing: Listing,
    /// Whether identifiers that differ only in case are the same.
    pub ignores_case: bool,
    pub storage: Storage,
    /// Paths of fields that cannot change once set.
    pub fixed: &'static [&'static str],
    pub force: Force,

    pub missing: Refusal,
    pub missing_on_update: Refusal,
    pub missing_on_delete: Refusal,
    pub duplicate: Refusal,
    /// For a change to one of `fixed`, which is `{detail}`.
    pub changed: Refusal,
    /// For deleting what `{detail}` other objects refer to.
    pub in_use: Refusal,

    /// The object that a read or a delete is about.
    pub key: fn(&Call) -> Result<Key>,
    /// The object that a create or an update asks for.
    pub parse: fn(&Call) -> Result<Object>,
    /// Checks and completes an object about to be stored, given the one that it replaces.
    pub check: fn(&Call, &mut Object, Option<&Object>) -> Result<()>,
    pub check_delete: fn(&Call, &Object) -> Result<()>,
    /// The object as a reply shows it.
    pub view: fn(&Call, &Object) -> Value,
    /// Adds the built-in objects of a new scope.
    pub seed: fn(&mut Platform, &Scope),
}

impl Kind {
    pub const BASE: Self = Self {
        name: "",
        routes: &[],
        listing: Listing::new(Paging::INDEXED, "identifiers"),
        ignores_case: false,
        storage: Storage::Inline,
        fixed: &[],
        force: Force::WithSetting,
        missing: Refusal(
            Error::not_found_400,
            "{kind} with identifier [{id}] not found",
        ),
        missing_on_update: Refusal(
            Error::invalid,
            "{kind} [{id}] under Project[{project}], Organization [{org}] doesn't exist.",
        ),
        missing_on_delete: Refusal(
            Error::invalid,
            "{kind} [{id}] under Project[{project}], Organization [{org}] doesn't exist.",
        ),
        duplicate: Refusal(
            Error::duplicate,
            "{kind} with identifier [{id}] already exists in this scope.",
        ),
        changed: Refusal(Error::invalid, "{kind} {detail} is not allowed to change."),
        in_use: Refusal(
            Error::referenced,
            "Could not delete the {noun} {id} as it is referenced by other entities",
        ),
        key: |call| Ok(Key::new(call.kind, &call.scope()?, call.parameter("id"))),
        parse: |_| Err(Error::unexpected()),
        check: |_, _, _| Ok(()),
        check_delete: |_, _| Ok(()),
        view: |_, object| object.fields.clone(),
        seed: |_, _| {},
    };
}

/// An error and its text, which may hold `{id}`, `{parent}`, `{org}`, `{project}`, `{detail}`, and
/// the kind's name as `{noun}` or, with a capital, `{kind}`.
#[derive(Clone, Copy)]
pub(super) struct Refusal(pub fn(String) -> Error, pub &'static str);

impl Refusal {
    pub fn of(self, key: &Key) -> Error {
        self.detailed(key, "")
    }

    pub fn detailed(self, key: &Key, detail: &str) -> Error {
        let noun = key.kind.replace('_', " ");
        let (initial, rest) = noun.split_at_checked(1).unwrap_or_default();
        let message = self
            .1
            .replace("{noun}", &noun)
            .replace("{kind}", &(initial.to_uppercase() + rest))
            .replace("{org}", key.scope.org.as_deref().unwrap_or("null"))
            .replace("{project}", key.scope.project.as_deref().unwrap_or("null"))
            .replace("{parent}", key.parent.as_deref().unwrap_or("null"))
            .replace("{id}", &key.id)
            .replace("{detail}", detail);
        self.0(message)
    }
}

/// Where a kind's `yaml` field may be kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Inline,
    /// In Git when the request says so.
    OnRequest,
    /// In Git when the request or the scope's settings say so.
    BySettings,
}

/// What it takes to delete an object that others refer to.
#[derive(Clone, Copy)]
pub(super) enum Force {
    /// `forceDelete=true`, and the account setting that allows it.
    WithSetting,
    ParameterAlone,
    SettingAlone,
}
