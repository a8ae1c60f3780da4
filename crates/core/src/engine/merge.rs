//! The three-way merge of an update: an argument that the configuration does not set and the
//! plan does not remove is sent with its remote value.

use crate::Value;
use crate::schema::{Block, Field, OnChange, Presence};

/// The versions of one object that an update merges.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    /// As it is written, whatever `ignore_changes` says.
    pub config: &'a Value,
    /// From a read just before the update.
    pub remote: &'a Value,
}

impl Sides<'_> {
    /// Puts the server's value of each unmanaged argument into `object`.
    pub fn preserve_unmanaged(&self, block: &Block, object: &mut Value) {
        let Value::Map(entries) = object else { return };
        for field in block.fields.iter().filter(|field| field.is_argument()) {
            let (inner, Some(value)) = (self.at(field), entries.get_mut(field.name)) else {
                continue;
            };
            if self.is_unmanaged(block, field) {
                // A `false` may stand against a default of `true`.
                if field.is_set(inner.remote)
                    || matches!(inner.remote, Value::Bool(_) | Value::Number(_))
                {
                    *value = inner.remote.clone();
                }
            } else if let Some(nested) = field.shape.block().filter(|_| !field.atomic) {
                match value {
                    Value::List(items) if field.merged => {
                        if let ([only], Some(inner)) = (items.as_mut_slice(), inner.only()) {
                            inner.preserve_unmanaged(nested, only);
                        }
                    }
                    value => inner.preserve_unmanaged(nested, value),
                }
            }
        }
    }

    pub fn is_unmanaged(&self, block: &Block, field: &Field) -> bool {
        let is_open = match field.presence {
            Presence::ServerDefault => {
                let is_sent = field.send.is_some() || !field.is_block();
                let is_stale = field.volatile || !field.follows.is_empty();
                is_sent && !(is_stale && self.planned.get(field.name).is_unknown())
            }
            _ => field.is_empty_if_omitted(),
        };
        is_open
            && field.on_change == OnChange::Update
            && field.read.is_some()
            && !self.manages(field)
            && !block.conflicts_of(field).any(|other| self.manages(other))
            && !block.required_with(field).any(|other| self.drops(other))
    }

    /// Whether the configuration sets the argument, or the plan removes it.
    fn manages(&self, field: &Field) -> bool {
        let twin = field.twins.map(|twins| twins.version);
        let has_twin = |side: &Value| twin.is_some_and(|version| !side.get(version).is_null());
        field.is_written(self.config.get(field.name))
            || has_twin(self.config)
            || (has_twin(self.prior) && !has_twin(self.planned))
            || self.drops(field)
    }

    fn drops(&self, field: &Field) -> bool {
        let [prior, planned] = [self.prior, self.planned].map(|side| side.get(field.name));
        let is_blanked = field.default_empty && field.is_set(prior) && !field.is_set(planned);
        is_blanked || (field.is_written(prior) && !field.is_written(planned))
    }

    fn at(&self, field: &Field) -> Self {
        Self {
            prior: self.prior.get(field.name),
            planned: self.planned.get(field.name),
            config: self.config.get(field.name),
            remote: self.remote.get(field.name),
        }
    }

    /// The one object of a block that could be repeated.
    fn only(&self) -> Option<Self> {
        Some(Self {
            prior: self.prior.items().first().unwrap_or(&Value::Null),
            planned: self.planned.items().first()?,
            config: self.config.items().first().unwrap_or(&Value::Null),
            remote: self.remote.items().first()?,
        })
    }
}
