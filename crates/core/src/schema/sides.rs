//! One declaration, seen as a resource and as a data source.

use super::{Block, Field, Lookup, OnChange, Presence, Side};
use crate::Value;

impl Block {
    pub(crate) fn for_resource(mut self) -> Self {
        let is_foreign = |field: &Field| field.only == Some(Side::DataSource);
        self.fields.retain(|field| !is_foreign(field));
        for nested in (self.fields.iter_mut()).filter_map(|f| f.shape.block_holding(is_foreign)) {
            *nested = std::mem::take(nested).for_resource();
        }
        self
    }

    /// Keys and look-up fields stay arguments, and all else that is read becomes a result.
    pub(crate) fn for_data_source(self, lookups: &[&str]) -> Self {
        self.looked_up(lookups, false)
    }

    fn looked_up(self, lookups: &[&str], all_optional: bool) -> Self {
        let fields = self.fields.into_iter();
        Self {
            doc: self.doc,
            fields: fields
                .filter_map(|field| field.looked_up(lookups, all_optional))
                .collect(),
            constants: self.constants,
            on_read: self.on_read,
            ..Self::default()
        }
    }
}

impl Field {
    fn looked_up(mut self, lookups: &[&str], all_optional: bool) -> Option<Self> {
        if self.only == Some(Side::Resource) {
            return None;
        }
        if all_optional || lookups.contains(&self.name) {
            self.lookup = Lookup::Optional;
        }
        let inner_lookups: Vec<_> = (lookups.iter())
            .filter_map(|path| path.strip_prefix(self.name)?.strip_prefix('.'))
            .collect();
        let mut holds_argument = false;
        if let Some(nested) = self.shape.block_mut() {
            let all_optional = self.lookup != Lookup::Result;
            *nested = std::mem::take(nested).looked_up(&inner_lookups, all_optional);
            holds_argument = nested.fields.iter().any(Field::is_argument);
        }

        self.presence = match self.lookup {
            Lookup::Key if self.presence == Presence::Required => Presence::Required,
            Lookup::Key | Lookup::Optional => Presence::ServerDefault,
            Lookup::Result if holds_argument => Presence::ServerDefault,
            Lookup::Result if self.read.is_some() => Presence::Computed,
            Lookup::Result => return None,
        };
        if self.lookup != Lookup::Key {
            self.requires = None;
        }
        if self.read.is_none() {
            self.default = Value::Null;
        }
        self.on_change = OnChange::Update;
        self.replace_when = None;
        self.derived = None;
        self.layout = None;
        self.follows = &[];
        self.shared = false;
        self.between = None;
        Some(self)
    }
}
