//! Create, read, update and delete, for any kind.
//!
//! The handlers come first. A kind that answers in its own way calls the steps behind them.

use serde_json::Value;

use super::call::Call;
use super::error::{Error, Result};
use super::kind::Force;
use super::store::{Key, Object};
use super::{git, setting};

pub(super) fn get(call: &mut Call) -> Result {
    let object = git::load(call, call.target()?)?;
    call.ok(call.view(&object))
}

pub(super) fn create(call: &mut Call) -> Result {
    let object = insert(call, (call.kind.parse)(call)?)?;
    call.created(call.view(&object))
}

pub(super) fn update(call: &mut Call) -> Result {
    let object = replace(call, (call.kind.parse)(call)?)?;
    call.ok(call.view(&object))
}

/// A create that answers with the identifier alone.
pub(super) fn create_briefly(call: &mut Call) -> Result {
    let object = insert(call, (call.kind.parse)(call)?)?;
    call.created(object.pick(&["identifier"]))
}

/// An update that answers with the identifier alone.
pub(super) fn update_briefly(call: &mut Call) -> Result {
    let object = replace(call, (call.kind.parse)(call)?)?;
    call.ok(object.pick(&["identifier"]))
}

pub(super) fn upsert(call: &mut Call) -> Result {
    let object = (call.kind.parse)(call)?;
    let object = if call.find(&object.key).is_some() {
        replace(call, object)?
    } else {
        insert(call, object)?
    };
    call.ok(call.view(&object))
}

pub(super) fn delete(call: &mut Call) -> Result {
    remove(call, &call.key()?)?;
    call.deleted()
}

/// Checks and stores a new object, and commits it if it is to live in Git.
pub(super) fn insert(call: &mut Call, mut object: Object) -> Result<Object> {
    object.git = git::destination(call, &object)?;
    check_new(call, &mut object)?;
    git::commit_new(call, &mut object)?;
    Ok(store_new(call, object))
}

pub(super) fn check_new(call: &Call, object: &mut Object) -> Result<()> {
    call.require_scope(&object.key.scope)?;
    if call.find_stored(&object.key).is_some() {
        return Err(call
            .kind
            .duplicate
            .detailed(&object.key, object.text("name")));
    }
    (call.kind.check)(call, object, None)
}

/// Stores an object that has passed its checks. It becomes visible after the delay.
pub(super) fn store_new(call: &mut Call, mut object: Object) -> Object {
    object.visible_at = Some(call.context.now + call.context.visibility_delay);
    call.platform.store.put(object)
}

/// Checks and stores an object in place of the one under its key.
pub(super) fn replace(call: &mut Call, mut object: Object) -> Result<Object> {
    let kind = call.kind;
    let old = call
        .find(&object.key)
        .cloned()
        .ok_or_else(|| kind.missing_on_update.of(&object.key))?;
    let differs = |was: &Value, is: &Value| !was.is_null() && !is.is_null() && was != is;
    if let Some(path) = kind
        .fixed
        .iter()
        .find(|path| differs(old.get(path), object.get(path)))
    {
        return Err(kind.changed.detailed(&object.key, &path.replace('/', ".")));
    }
    object.key = old.key.clone();
    object.git = old.git.clone();
    object.managed = old.managed;
    (kind.check)(call, &mut object, Some(&old))?;
    git::commit_change(call, &mut object)?;
    let dropped = old
        .references
        .into_iter()
        .filter(|key| !object.references.contains(key));
    call.platform.store.release(call.context, dropped.collect());
    Ok(call.platform.store.put(object))
}

/// Checks and deletes an object with all that it owns. Its file in Git stays.
pub(super) fn remove(call: &mut Call, key: &Key) -> Result<Object> {
    let object = call
        .find(key)
        .cloned()
        .ok_or_else(|| call.kind.missing_on_delete.of(key))?;
    (call.kind.check_delete)(call, &object)?;
    refuse_if_used(call, &object.key)?;
    call.platform
        .store
        .remove(call.context, |other| other.key == object.key);
    Ok(object)
}

pub(super) fn refuse_if_used(call: &Call, key: &Key) -> Result<()> {
    let (asked, allowed) = (call.flag("forceDelete"), setting::force_delete_is_on(call));
    let forced = match call.kind.force {
        Force::WithSetting if asked && !allowed => {
            let account = &call.context.account_id;
            return Err(Error::invalid(format!(
                "Parameter forcedDelete cannot be true. Force Delete is not enabled for account [{account}]"
            )));
        }
        Force::WithSetting | Force::ParameterAlone => asked,
        Force::SettingAlone => allowed,
    };
    match call.platform.store.users(call.context, key) {
        users if users > 0 && !forced => Err(call.kind.in_use.detailed(key, &users.to_string())),
        _ => Ok(()),
    }
}
