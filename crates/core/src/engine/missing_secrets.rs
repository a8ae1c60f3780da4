//! The secrets that an object needs. The plan asks for them, and validation does not, since an
//! imported object has its secrets already and keeps them until the configuration gives others.

use super::written::Written;
use super::{Stored, write_only};
use crate::diagnostic::listed;
use crate::diff::paired;
use crate::schema::{Block, Count, Rule};
use crate::{Error, Result, Value};

/// Whether a secret is among the arguments of which `rule` asks for one.
pub(super) fn asks_for_a_secret(block: &Block, rule: &Rule) -> bool {
    let is_secret = |name: &&str| block.field(name).is_some_and(|it| it.twins.is_some());
    matches!(rule.count, Count::ExactlyOne | Count::AtLeastOne) && rule.names.iter().any(is_secret)
}

/// `writes` says whether the plan creates or updates the object.
pub(super) fn refuse(block: &Block, prior: &Stored, config: &Value, writes: bool) -> Result<()> {
    if !block.holds(|field| field.twins.is_some()) {
        return Ok(());
    }
    let nothing = Written::default();
    let imported = prior.private.was_imported.then_some(&nothing);
    let search = Search {
        written: prior.private.written_in(&prior.value).or(imported),
        writes,
    };
    let config = write_only::substituted(block, config);
    search.block(block, "", &prior.value, &config)
}

struct Search<'a> {
    /// `None` for a new object, and for one whose past is not known.
    written: Option<&'a Written>,
    writes: bool,
}

impl Search<'_> {
    fn block(&self, block: &Block, prefix: &str, prior: &Value, config: &Value) -> Result<()> {
        let required = (block.fields.iter())
            .filter(|field| field.twins.is_some_and(|twins| twins.one_is_required))
            .filter(|field| config.get(field.name).is_null())
            .map(|field| std::slice::from_ref(&field.name));
        let is_given = |name: &&str| block.field(name).is_some_and(|f| f.is_set(config.at(name)));
        let unmet = (block.rules.iter())
            .filter(|rule| asks_for_a_secret(block, rule) && !rule.names.iter().any(is_given));
        for names in required.chain(unmet.map(|rule| rule.names)) {
            self.excuse(block, prefix, prior, names)?;
        }
        for field in block.fields.iter().filter(|field| field.is_argument()) {
            let holds_one = |nested: &&Block| nested.holds(|it| it.twins.is_some());
            let Some(nested) = field.shape.block().filter(holds_one) else {
                continue;
            };
            let prefix = format!("{prefix}{}.", field.name);
            let pairs = paired(field, config.get(field.name), prior.get(field.name));
            for (config, prior) in pairs {
                if matches!(config, Value::Map(_)) {
                    self.block(nested, &prefix, prior, config)?;
                }
            }
        }
        Ok(())
    }

    /// Fails unless the object can do without all of `names`.
    fn excuse(&self, block: &Block, prefix: &str, prior: &Value, names: &[&str]) -> Result<()> {
        let fields = || names.iter().filter_map(|name| block.field(name));
        let was_never_given = |it: &Written| !fields().any(|field| it.has_field(prefix, field));
        let is_inherited = !prior.is_null() && self.written.is_some_and(was_never_given);
        let survives = fields().any(|it| it.omit_unchanged || !prior.get(it.name).is_zero());
        if is_inherited && (survives || !self.writes) {
            return Ok(());
        }
        let twins = fields().filter_map(|field| Some(field.twins?.value));
        let choices = names.iter().copied().chain(twins);
        let choices = Vec::from_iter(choices.map(|name| format!("{prefix}{name}")));
        let error = Error::new(format!("One of {} must be set.", listed(&choices, "or")));
        Err(match is_inherited {
            true => error.with_hint("The server does not return it, and needs it in every update."),
            false => error,
        })
    }
}
