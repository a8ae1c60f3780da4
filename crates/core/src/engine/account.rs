//! Every request goes to the provider's account. An argument that names another draws a warning,
//! and no error, since the Go provider ignores most such values.

use super::Engine;
use crate::schema::Block;
use crate::{Diagnostic, Path, Value};

impl Engine {
    pub(crate) fn warn_of_account(&self, block: &Block, object: &Value) -> Option<Diagnostic> {
        let name = block.fields.iter().find(|field| field.is_account)?.name;
        let (named, own) = (object.get(name).text(), (self.account)(self.api().ok()?));
        (!named.is_empty() && named != own).then(|| {
            let detail = format!(
                "It is {named:?}, but the provider's account, {own:?}, is used.\n\nLeave `{name}` \
                 out, or use a provider that is set up for that account."
            );
            Diagnostic::warning(format!("`{name}` is ignored"), detail)
                .at(Path::default().attribute(name))
        })
    }
}
