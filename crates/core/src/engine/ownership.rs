//! Whose object it is. We take over, and delete, only what is ours.
//!
//! An object that turns up after a create's reply was lost may have been there all along, and be
//! just like ours. So it takes proof: a creation time after our request, by the server's clock, or
//! a read before the request that found nothing.

use std::collections::{HashMap, HashSet};
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::OwnedMutexGuard;

use super::apply::Change;
use super::create::fill_in_address;
use super::operation::{CREATED, Operation};
use super::reprints::is_reprint;
use super::{ResourceType, Stored, locked};
use crate::diff::{impact, refresh, satisfies};
use crate::document::is_of_block;
use crate::schema::{Field, OnChange, Presence};
use crate::yaml::Moment;
use crate::{Attribute, Creation, Diagnostic, Error, Failure, Result, Value, warn};

/// What was known just before a create was sent.
pub(super) struct Precheck {
    time: SystemTime,
    was_absent: bool,
    /// What a create that takes over has found.
    existing: Option<Value>,
}

/// What this process has created, where the server would not refuse to create it again.
#[derive(Default)]
pub(super) struct Creations {
    /// The addresses that the server has given out.
    made: HashSet<String>,
    /// The plan and the configuration of each object that was, or could have been, taken over.
    taken_over: HashMap<String, (Value, Value)>,
}

impl ResourceType {
    /// What a create of `object` does if it exists.
    pub fn creation_of(&self, object: &Value) -> Creation {
        match self.calls.upserts(object) {
            true => Creation::TakesOver,
            false => self.creation,
        }
    }
}

impl Operation<'_> {
    /// Refuses an object that another account's key has written. The same address may well be
    /// taken in this account.
    pub fn check_account(&self, state: &Stored) -> Result<()> {
        match (&state.private.account, &self.account()) {
            (Some(own), Some(current)) if own != current => Err(Error::new(format!(
                "It is in the account {own:?}, and the provider is set up for {current:?}."
            ))
            .with_hint(
                "Check the provider's key and `account_id`. To manage an object of the other \
                 account in its place, take this one out of the state first, with `state rm`.",
            )),
            _ => Ok(()),
        }
    }

    pub async fn check_before_create(&self, intent: &Value) -> Result<Precheck> {
        let mut before = Precheck {
            time: SystemTime::now(),
            was_absent: true,
            existing: None,
        };
        let existing = match self.kind.creation_of(intent) {
            Creation::Unique if self.kind.created_at.is_some() => {
                before.was_absent = false;
                None
            }
            // Send the create even if the object is found, since it may be about to be deleted.
            Creation::Unique => {
                before.was_absent = matches!(self.find(intent).await, Ok(None));
                None
            }
            Creation::Overwrites => (self.find(intent).await?).map(|it| self.named_by(intent, &it)),
            Creation::Unrepeatable => {
                self.engine.wait_for_consistency().await;
                self.find_duplicate(intent)
                    .await?
                    .map(|(address, _)| address)
            }
            Creation::TakesOver => {
                let find = || self.find(intent);
                before.existing = self.engine.retry_when_consistent(find).await?;
                None
            }
            Creation::Idempotent => None,
        };
        match existing {
            Some(object) => Err(self.suggest_import(Error::new("It exists already."), &object)),
            None => Ok(before),
        }
    }

    /// Whether an object that turned up after a lost reply is the one that we sent.
    pub fn is_ours(&self, intent: &Value, remote: &Value, before: &Precheck) -> bool {
        if self.kind.creation_of(intent).takes_over() {
            return self.is_as_sent(intent, remote, |_, _| false);
        }
        let sent = (self.engine.server_time)(self.api, before.time).duration_since(UNIX_EPOCH);
        let sent = sent
            .ok()
            .and_then(|sent| i64::try_from(sent.as_millis()).ok());
        let created = Option::<i64>::from_value(remote.get(CREATED));
        let is_new = before.was_absent || created.zip(sent).is_some_and(|(c, sent)| c >= sent);
        // An object is of no use if a secret that only the lost reply had cannot be read.
        let is_lost = |field: &Field| {
            field.kept
                && field.sensitive
                && !field.is_argument()
                && remote.get(field.name).is_zero()
        };
        // `after_create` may have yet to set the field, or to switch it off.
        let comes_later = |field: &Field, current: &Value| {
            !field.is_set(current)
                || *intent.get(field.name) == Value::Bool(false)
                || self.kind.set_after_create.contains(&field.name)
        };
        is_new
            && !self.kind.block.fields.iter().any(is_lost)
            && self.is_as_sent(intent, remote, comes_later)
    }

    fn is_as_sent(
        &self,
        intent: &Value,
        remote: &Value,
        is_excused: impl Fn(&Field, &Value) -> bool,
    ) -> bool {
        let block = &*self.kind.block;
        let current = refresh(block, intent, remote);
        block.fields.iter().all(|field| {
            let (current, desired) = (current.get(field.name), intent.get(field.name));
            let is_open = is_reprint(field, intent, remote, Moment::JustWritten)
                || (field.derived.is_some() && desired.is_zero())
                || (field.presence == Presence::Derived && desired.is_null());
            is_open || satisfies(field, current, desired) || is_excused(field, current)
        })
    }

    /// Searches the list for the object of a create whose reply, and with it the id, was lost.
    pub async fn find_new_duplicate(
        &self,
        intent: &Value,
        before: &Precheck,
    ) -> Result<Option<Value>> {
        let duplicate = self.find_duplicate(intent).await?.map(|(_, remote)| remote);
        Ok(duplicate.filter(|remote| self.is_ours(intent, remote, before)))
    }

    /// The address and the values of an object just like `intent`, which this run has not made.
    async fn find_duplicate(&self, intent: &Value) -> Result<Option<(Value, Value)>> {
        let (kind, block) = (self.kind, &*self.kind.block);
        if kind.listing.is_none() {
            return Ok(None);
        }
        let items = match (self.engine).advised(kind.calls.list(self.api, intent, None).await) {
            Err(error) if error.is(Failure::NotFound) => Vec::new(),
            listed => listed?,
        };
        for item in items.iter().filter(|item| is_of_block(block, item)) {
            let summary = self.decode(item, intent).unwrap_or_default();
            let is_not_listed = |field: &Field, _: &Value| {
                field.shape.block().is_some() || summary.get(field.name).is_zero()
            };
            let Some(address) = kind.address_in(intent, item) else {
                continue;
            };
            let is_made =
                (locked(&self.engine.creations).made).contains(&kind.address_key(&address));
            if is_made || !self.is_as_sent(intent, &summary, is_not_listed) {
                continue;
            }
            let object = fill_in_address(intent, &address);
            let remote = self.find(&object).await?;
            if let Some(remote) = remote.filter(|it| self.is_as_sent(intent, it, |_, _| false)) {
                return Ok(Some((object, remote)));
            }
        }
        Ok(None)
    }

    /// Serialises a create with other creates whose objects it could mistake for its own, and with
    /// a delete at the same address.
    pub async fn lock_address(&self, object: &Value) -> Option<OwnedMutexGuard<()>> {
        let key = match self.kind.creation {
            Creation::Unrepeatable if self.kind.listing.is_some() => self.kind.name.to_owned(),
            // Two creates would both find nothing. Until the server gives an id, the name stands in.
            Creation::Overwrites => {
                let has_id = self.kind.address_paths().any(|path| path == "id");
                let name = has_id.then(|| object.get("name").text());
                self.kind.address_key(object) + name.unwrap_or_default()
            }
            _ => self.shared_address(object)?,
        };
        Some(self.engine.lock(format!("address {key}")).await)
    }

    /// The address of an object that two resources can hold at once.
    fn shared_address(&self, object: &Value) -> Option<String> {
        let has_one = self.kind.address_paths().next().is_some() && !self.kind.is_offline;
        let takes_over = self.kind.creation_of(object).takes_over();
        (takes_over && has_one).then(|| self.kind.address_key(object))
    }

    pub fn note_created(&self, object: &Value, change: &Change<'_>, before: &Precheck) {
        let address = (self.kind.name, self.kind.address_text(object));
        locked(&self.engine.deletions).done.remove(&address);
        let mut creations = locked(&self.engine.creations);
        if self.kind.creation == Creation::Unrepeatable {
            creations.made.insert(self.kind.address_key(object));
        }
        if let Some(address) = self.shared_address(object) {
            (creations.taken_over).insert(address, (object.clone(), change.config.clone()));
        }
        if let Some(existing) = &before.existing {
            warn(self.took_over(object, existing));
        }
    }

    fn took_over(&self, object: &Value, existing: &Value) -> Diagnostic {
        let address: Vec<_> = self.kind.address_paths().collect();
        let found: Vec<_> = (self.kind.block.fields.iter())
            .filter(|field| field.shape.block().is_none() && !field.sensitive && field.name != "id")
            .filter(|field| !address.contains(&field.name) && !existing.get(field.name).is_zero())
            .map(|field| {
                let value = redact::scrub(&existing.get(field.name).to_json().to_string());
                format!("\n  {} = {value:.200}", field.name)
            })
            .collect();
        let with = if found.is_empty() { "." } else { ", with:" };
        Diagnostic::warning(
            format!("Took over {}", self.kind.describe(object)),
            format!(
                "It existed already{with}{}\n\nDestroying this resource does not put it back as \
                 it was.",
                found.concat()
            ),
        )
    }

    /// If this run has just created the object anew, as `create_before_destroy` does, deleting the
    /// old one would delete the new. So the old one is updated to match the new, and this
    /// returns `true`.
    pub async fn yield_to_replacement(&self, old: &Stored) -> Result<bool> {
        let key = self.kind.address_key(&old.value);
        let successor = locked(&self.engine.creations).taken_over.get(&key).cloned();
        let Some((planned, config)) = successor else {
            return Ok(false);
        };
        let block = &*self.kind.block;
        let impacts = block.fields.iter();
        let impacts = impacts.map(|f| impact(f, old.value.get(f.name), planned.get(f.name)));
        if impacts.max() == Some(OnChange::Update) {
            let change = Change::new(block, old, planned, &config);
            self.write(old, &change).await?;
        }
        Ok(true)
    }
}
