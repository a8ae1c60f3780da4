//! Reading an account with no CLI: its lists, its objects, and the state that an import stores.
//!
//! Each step stands alone, so that a caller can share one list among types, or compare a list's
//! item with a read.

use std::any::TypeId;
use std::collections::BTreeSet;

use super::read::READ_TIMEOUT;
use super::{Engine, ResourceType, Stored, locked};
use crate::document::{decode_only, is_of_block, undecodable, unknown_properties};
use crate::{Document, Items, Result, Value};

/// Whom a configured engine talks to.
pub struct Server<'a> {
    pub endpoint: &'a str,
    pub account: &'a str,
}

impl Engine {
    /// An error says which setting is missing.
    pub fn server(&self) -> Result<Server<'_>> {
        let api = self.api()?;
        Ok(Server {
            endpoint: (self.endpoint)(api),
            account: (self.account)(api),
        })
    }

    /// The whole list of `place`, with the items of every type that shares it.
    pub async fn items(&self, kind: &ResourceType, place: &Value) -> Result<Vec<Document>> {
        let work = async { self.advised(kind.calls.list(self.api()?, place, None).await) };
        (self.run("list", kind.name, &kind.block, READ_TIMEOUT, work)).await
    }

    /// The reply to a read of one object. `None` means that it does not exist.
    pub async fn reply(&self, kind: &ResourceType, address: &Value) -> Result<Option<Document>> {
        let work = async { self.operation(kind)?.find_document(address).await };
        (self.run("read", kind.name, &kind.block, READ_TIMEOUT, work)).await
    }

    /// What an import of `address` stores if it reads `reply`. A plan of it is then a first plan.
    pub fn imported(
        &self,
        kind: &ResourceType,
        address: &Value,
        reply: &Document,
    ) -> Result<Stored> {
        let operation = self.operation(kind)?;
        let remote = operation.decode(reply, address)?;
        let stored = operation.refreshed(&Stored::to_import(address.clone()), remote);
        locked(&self.refreshed).insert(kind.fingerprint(&stored.value));
        Ok(stored)
    }
}

impl ResourceType {
    /// The same for all types that share their lists.
    pub fn list_key(&self) -> TypeId {
        self.calls_id
    }

    /// The address of an item in the list of `place`. `None` if it is of another type or place.
    pub fn address_of(&self, place: &Value, item: &Document) -> Option<Value> {
        is_of_block(&self.block, item).then(|| self.address_in(place, item))?
    }

    /// What a list's item says of one field.
    pub fn field_of(&self, item: &Document, path: &str) -> Value {
        decode_only(&self.block, path, item).unwrap_or_default()
    }

    /// The reply that a read would give, if the list's item holds all of it.
    pub fn item_as_reply(&self, address: &Value, item: &Document) -> Option<Document> {
        let is_whole = self.listing?.items == Items::Whole && self.calls.is_complete(address, item);
        is_whole.then(|| self.calls.normalize(address, item.clone()))
    }

    /// The paths in `reply` that no field declares. None of them holds a value or a map's key.
    pub fn unknown_properties(&self, reply: &Document) -> BTreeSet<String> {
        let mut unknown = unknown_properties(&self.block, reply);
        unknown.retain(|path| Some(path.as_str()) != self.created_at);
        unknown
    }

    /// The fields that cannot be made from `reply`.
    pub fn undecodable(&self, reply: &Document) -> Vec<&'static str> {
        undecodable(&self.block, reply)
    }
}
