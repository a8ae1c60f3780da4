//! Planning. It makes no request.

use super::{Engine, ResourceType, Stored, tags};
use crate::diff::{can_keep, impact, plan};
use crate::schema::{Block, OnChange, Presence};
use crate::{Diagnostic, Result, Value};

#[derive(Debug, Default)]
pub struct Plan {
    pub planned: Value,
    /// The arguments whose change needs a new object.
    pub replace: Vec<&'static str>,
    /// Asks the CLI for SDKv2's tolerance, which is the only way to keep some of SDKv2's state.
    pub legacy: bool,
}

impl Engine {
    /// `config` is null for a destroy, and `prior` for a create.
    pub fn plan(
        &self,
        kind: &ResourceType,
        prior: &Stored,
        config: &Value,
    ) -> Result<Plan, Diagnostic> {
        kind.block.register_secrets(config);
        (self.try_plan(kind, prior, config)).map_err(|e| kind.failure("plan", config, &e))
    }

    fn try_plan(&self, kind: &ResourceType, prior: &Stored, config: &Value) -> Result<Plan> {
        if config.is_null() {
            return Ok(Plan::default());
        }
        if !self.is_pending() {
            // A missing key is better reported now than half way through an apply.
            self.operation(kind)?;
        }
        let block = &*kind.block;
        let (held, wanted) = (&prior.value, self.derive(block, &prior.value, config)?);
        let impacts: Vec<_> = (block.fields.iter())
            .map(|f| (f.name, impact(f, held.get(f.name), wanted.get(f.name))))
            .collect();
        let most = impacts.iter().map(|(_, impact)| *impact).max();

        if !held.is_null() && most <= Some(OnChange::Nothing) {
            let is_strict = (block.fields.iter())
                .all(|field| can_keep(field, held.get(field.name), config.get(field.name)));
            if is_strict || !prior.private.is_ours(held) {
                return Ok(Plan {
                    planned: held.clone(),
                    replace: Vec::new(),
                    legacy: !is_strict,
                });
            }
        }

        let writes = held.is_null() || most >= Some(OnChange::Update);
        let mut planned = plan(block, held, &wanted, writes);
        // A derived value may stand in for a written empty one, but the CLI must not see it do so.
        for field in block.fields.iter().filter(|field| field.derived.is_some()) {
            let written = config.get(field.name);
            if !written.is_null() && (writes || planned.get(field.name) != held.get(field.name)) {
                planned.set(field.name, written.clone());
            }
        }
        let replacing =
            (impacts.iter()).filter(|(_, impact)| *impact == OnChange::Replace && !held.is_null());
        Ok(Plan {
            planned,
            replace: replacing.map(|(name, _)| *name).collect(),
            legacy: false,
        })
    }

    /// The configuration, with the values that follow from it.
    fn derive(&self, block: &Block, held: &Value, config: &Value) -> Result<Value> {
        let mut wanted = config.clone();
        let is_known = config.is_wholly_known();
        for field in &block.fields {
            let is_unset = field.presence == Presence::Derived || config.get(field.name).is_zero();
            let Some(derive) = field.derived.filter(|_| is_unset) else {
                continue;
            };
            let unchanged = match held {
                Value::Null => &Value::Unknown,
                held => held.get(field.name),
            };
            let value = if is_known {
                derive(config)?.unwrap_or_else(|| unchanged.clone())
            } else if field.on_change == OnChange::Replace {
                // An unknown would replace the object whenever anything else is unknown.
                unchanged.clone()
            } else {
                Value::Unknown
            };
            wanted.set(field.name, value);
        }
        tags::merge_defaults(block, self.default_tags(), &mut wanted);
        Ok(wanted)
    }
}
