//! List resources: the objects of one type in one place, ready to be imported.

use super::operation::Operation;
use super::{Engine, ResourceType, Stored};
use crate::document::{decode_only, is_of_block};
use crate::schema::{Block, Field, OnChange, Presence};
use crate::{Diagnostic, Document, Items, Path, Result, Value};

/// One result of a list resource.
pub struct Listed {
    pub label: String,
    /// All that an import would store if that was asked for, and otherwise the object's address.
    pub object: Value,
}

impl ResourceType {
    /// The arguments of the type's list resource, if it has one.
    pub fn list_filter(&self) -> Option<Block> {
        let fields = self
            .listing?
            .by
            .iter()
            .filter_map(|name| self.block.field(name));
        let filter = |field: &Field| Field {
            presence: match field.presence {
                Presence::Required => Presence::Required,
                _ => Presence::Optional,
            },
            on_change: OnChange::Update,
            ..field.clone()
        };
        Some(Block {
            fields: fields.map(filter).collect(),
            ..Block::new(self.block.doc)
        })
    }

    /// The address of an item in the list of `place`, or `None` if it is of another place.
    pub(super) fn address_in(&self, place: &Value, item: &Document) -> Option<Value> {
        let mut address = Value::Null;
        for path in self.address_paths() {
            let is_place = self.listing?.by.contains(&path);
            let part = match decode_only(&self.block, path, item) {
                Some(part) => part,
                None if is_place => place.at(path).clone(),
                None => Value::Null,
            };
            if is_place && part.text() != place.at(path).text() {
                return None;
            }
            if !part.is_zero() {
                address.set(path, part);
            }
        }
        Some(address)
    }
}

impl Engine {
    /// At most `limit` objects. With `in_full`, each is as an import would read it.
    pub async fn list(
        &self,
        kind: &ResourceType,
        filter: &Value,
        limit: usize,
        in_full: bool,
    ) -> Result<Vec<Listed>, Diagnostic> {
        let work = async { self.operation(kind)?.list(filter, limit, in_full).await };
        let listed = self
            .run(
                "list",
                kind.name,
                &kind.block,
                super::read::READ_TIMEOUT,
                work,
            )
            .await;
        let summary = format!("Cannot list {}", kind.name);
        listed.map_err(|error| Diagnostic::failed(summary, &error, &Path::default()))
    }
}

impl Operation<'_> {
    async fn list(&self, filter: &Value, limit: usize, in_full: bool) -> Result<Vec<Listed>> {
        let kind = self.kind;
        let items = self
            .engine
            .advised(kind.calls.list(self.api, filter, None).await)?;
        let is_whole = kind
            .listing
            .is_some_and(|listing| listing.items == Items::Whole);
        let mut found = Vec::new();
        // The members of a family share one list.
        for item in items.iter().filter(|item| is_of_block(&kind.block, item)) {
            if found.len() == limit {
                break;
            }
            let Some(address) = kind.address_in(filter, item) else {
                continue;
            };
            let name = decode_only(&kind.block, kind.conventions.display_name, item)
                .filter(|name| !name.is_zero());
            let label = name.map(|name| name.text().to_owned());
            let label = label
                .or_else(|| kind.import_id(&address))
                .unwrap_or_default();
            let object = if in_full {
                let remote = match is_whole && kind.calls.is_complete(&address, item) {
                    true => {
                        Some(self.decode(&kind.calls.normalize(&address, item.clone()), &address)?)
                    }
                    false => self.find(&address).await?,
                };
                let Some(remote) = remote else { continue };
                self.refreshed(&Stored::to_import(address), remote).value
            } else {
                address
            };
            found.push(Listed { label, object });
        }
        Ok(found)
    }
}
