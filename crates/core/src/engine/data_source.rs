//! A data source finds exactly one result, or fails.

use super::builtin::{own_timeout, set_id};
use super::read::READ_TIMEOUT;
use super::{DataSourceType, Engine, address};
use crate::diagnostic::listed;
use crate::diff::adopt;
use crate::document::decode;
use crate::{Diagnostic, Error, Path, Result, Value};

impl Engine {
    pub async fn look_up(
        &self,
        kind: &DataSourceType,
        config: &Value,
    ) -> Result<Value, Diagnostic> {
        kind.block.register_secrets(config);
        let work = self.retry_when_consistent(|| self.try_look_up(kind, config));
        let timeout = match kind.block.field("timeout") {
            Some(field) if field.is_argument() => own_timeout(config),
            _ => READ_TIMEOUT,
        };
        let found = self
            .run("look up", kind.name, &kind.block, timeout, work)
            .await;
        found.map_err(|error| {
            let summary = format!("Cannot look up {}{}", kind.name, criteria(kind, config));
            Diagnostic::failed(summary, &error, &Path::default())
        })
    }

    async fn try_look_up(&self, kind: &DataSourceType, config: &Value) -> Result<Value> {
        let found = self.advised((kind.read)(self.api()?, config).await)?;
        let document = found.ok_or_else(|| Error::new("Nothing matches."))?;
        address::check(&kind.block, &[], config, &document)?;
        let mut result = adopt(&kind.block, config, &decode(&kind.block, &document)?);
        set_id(&kind.block, kind.id_form, &mut result);
        Ok(result)
    }
}

/// What was asked for, as `` with `identifier = "shop"` and `org_id = "retail"` ``.
fn criteria(kind: &DataSourceType, config: &Value) -> String {
    let arguments: Vec<_> = (kind.block.fields.iter())
        .filter(|field| !field.sensitive)
        .map(|field| (field.name, config.get(field.name).text()))
        .filter(|(_, text)| !text.is_empty())
        .map(|(name, text)| format!("{name} = {text:?}"))
        .collect();
    match arguments.as_slice() {
        [] => String::new(),
        arguments => format!(" with {}", listed(arguments, "and")),
    }
}
