//! The fields that a type gains beside those that it declares.

use super::{Block, Field, OnChange, Presence, write_only};
use crate::{Block, Conventions, Duration, Tags};

/// How long each operation may wait for the server, such as `90s` or `1h`. The default is `20m`,
/// unless the type's description gives another.
#[derive(Block)]
pub(crate) struct Timeouts {
    /// How long to wait while creating.
    pub create: Option<Duration>,
    /// How long to wait while updating.
    pub update: Option<Duration>,
    /// How long to wait while destroying.
    pub delete: Option<Duration>,
}

impl Block {
    pub(crate) fn complete_resource(self, conventions: &Conventions) -> Self {
        let mut block = self.complete_data_source();
        block.add_all_tags(conventions);
        write_only::add_twins(&mut block);
        block.fields.push(Field {
            send: None,
            read: None,
            on_change: OnChange::Record,
            bare: true,
            ..Field::of::<Option<Timeouts>>("timeouts", "", "")
        });
        block
    }

    pub(crate) fn complete_data_source(mut self) -> Self {
        if self.field("id").is_none() {
            self.fields.push(Field {
                presence: Presence::Computed,
                send: None,
                read: None,
                ..Field::of::<String>("id", "The object's id in the state.", "")
            });
        }
        self
    }

    pub(crate) fn complete_action(mut self, may_hold_secrets: &[&str]) -> Self {
        // An action has no object to replace, though it may share its arguments with a resource.
        (self.fields.iter_mut()).for_each(|field| field.on_change = OnChange::Nothing);
        write_only::add_action_twins(&mut self, may_hold_secrets);
        let doc = "How long to wait, such as `90s` or `1h`. The default is `20m`.";
        self.fields.push(Field {
            send: None,
            ..Field::of::<Option<Duration>>("timeout", doc, "")
        });
        self
    }

    /// Adds `x_all` beside the field `x` that takes default tags, and sends it in that one's place.
    fn add_all_tags(&mut self, conventions: &Conventions) {
        let Some(own) = (self.fields.iter_mut()).find(|it| it.shape.takes_default_tags) else {
            return;
        };
        let names = TagFields {
            own: own.name,
            all: leak(format!("{}_all", own.name)),
        };
        let doc = leak(format!(
            "The object's own tags, and the provider's `{}` under them.",
            conventions.default_tags
        ));
        let all = Field {
            presence: Presence::Derived,
            shape: own.shape.clone(),
            send: own.send.take(),
            read: own.read.clone(),
            always: own.always,
            ..Field::of::<Tags>(names.all, doc, "")
        };
        self.fields.push(all);
        self.tag_fields = Some(names);
    }
}

/// The names of the two tag fields of a resource that takes default tags.
#[derive(Clone, Copy, Debug)]
pub struct TagFields {
    /// The argument with the resource's own tags.
    pub own: &'static str,
    /// The attribute with those and the defaults.
    pub all: &'static str,
}

/// A type's block is built once, and lives as long as the process.
pub(super) fn leak(text: String) -> &'static str {
    text.leak()
}
