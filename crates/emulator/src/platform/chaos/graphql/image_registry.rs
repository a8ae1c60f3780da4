//! The one image registry of a scope or of an infrastructure.

use serde_json::{Value, json};

use super::{Asked, stored};
use crate::platform::call::Call;
use crate::platform::chaos::{SERVICE, refused};
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};

pub(in crate::platform) static REGISTRY: Kind = Kind {
    name: "chaos_image_registry",
    duplicate: Refusal(
        refused,
        "E11000 duplicate key error collection: imageRegistry",
    ),
    check,
    view: |_, registry| {
        let times = json!({"createdAt": registry.created.to_string(), "updatedAt": registry.updated.to_string()});
        merged(registry.fields.clone(), times)
    },
    ..SERVICE
};

pub(super) fn resolve(call: &mut Call, asked: &Asked) -> Result<Value> {
    call.kind = &REGISTRY;
    let read = key(&asked.scope, asked.text("infraID"));
    let written = Object::new(
        key(&asked.scope, asked.text("request/infraID")),
        asked.request(),
    );
    match asked.field {
        "createImageRegistry" => crud::insert(call, written).map(|it| call.view(&it)),
        "updateImageRegistry" => {
            crud::replace(call, written).map(|_| "image registry updated".into())
        }
        // The SDK expects null at times, and the Go provider's test expects it here.
        "checkImageRegistryOverride" if wider(call, &read).is_empty() => Ok(Value::Null),
        "checkImageRegistryOverride" => {
            let blocker = blocker(call, &read);
            Ok(json!({
                "OverrideBlockedByScope": blocker.map_or("", |it| it.key.scope.level()),
                "ImageRegistry": blocker.map(|it| call.view(it)),
            }))
        }
        _ => Ok(call.view(&stored(call, &read)?)),
    }
}

fn key(scope: &Scope, infra: &str) -> Key {
    let key = Key::new(&REGISTRY, scope, "registry");
    if infra.is_empty() {
        key
    } else {
        key.under(infra)
    }
}

/// The registries above this one, the widest last.
fn wider<'a>(call: &'a Call, below: &Key) -> Vec<&'a Object> {
    let above = below.scope.upwards().map(|scope| key(&scope, ""));
    let above = above.filter(|key| key != below);
    above.filter_map(|key| call.find(&key)).collect()
}

/// The widest of them that allows no override.
fn blocker<'a>(call: &'a Call, below: &Key) -> Option<&'a Object> {
    (wider(call, below).into_iter()).rfind(|it| it.get("isOverrideAllowed") == false)
}

fn check(call: &Call, registry: &mut Object, old: Option<&Object>) -> Result<()> {
    // The server dereferences it without looking.
    if registry.get("customImages").is_null() {
        return Err(refused("internal system error"));
    }
    let is_new_for_infra = old.is_none() && registry.key.parent.is_some();
    match blocker(call, &registry.key).filter(|_| is_new_for_infra) {
        Some(blocker) => Err(refused(format!(
            "a higher scope is blocking infrastructure scoped image registry creation, please enable override from {}",
            blocker.key.scope.level()
        ))),
        None => Ok(()),
    }
}
