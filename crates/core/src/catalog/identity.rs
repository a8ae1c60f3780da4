//! The schema of a resource's identity: the fields of its import ids, as an object.

use super::{ResourceType, id_form};
use crate::schema::{Block, Field, Presence};

pub struct Identity {
    /// A field is required if every import id has it. There is none if nothing can be imported.
    pub block: Block,
    /// Where each field lies in the resource.
    pub(crate) paths: Vec<&'static str>,
}

impl ResourceType {
    pub fn identity(&self) -> &Identity {
        self.identity.get_or_init(|| {
            let (mut block, mut paths) = (Block::default(), Vec::new());
            let forms = self.import_forms.iter().copied();
            for path in forms.clone().flat_map(id_form::placeholders) {
                let Some(field) = self.block.field(path).filter(|_| !paths.contains(&path)) else {
                    continue;
                };
                let has_it = |form| id_form::placeholders(form).any(|other| other == path);
                // An optional part from inside a block, such as a branch, says only how to read.
                if path.contains('.') && !forms.clone().all(has_it) {
                    continue;
                }
                block.fields.push(Field {
                    shape: field.shape.clone(),
                    presence: match forms.clone().all(has_it) {
                        true => Presence::Required,
                        false => Presence::Optional,
                    },
                    ..Field::of::<String>(field.name, field.doc, "")
                });
                paths.push(path);
            }
            Identity { block, paths }
        })
    }
}
