//! Planning. It makes no request.

use std::borrow::Cow;

use super::written::{Written, with_imported_secrets};
use super::{Engine, ResourceType, Stored, completion, locked, missing_secrets, secrets, shared};
use crate::diagnostic::listed;
use crate::diff::{
    Planner, adds_a_value, can_keep, impact, may_be_satisfied, needs_write, satisfies, widen,
};
use crate::schema::{Block, Field, OnChange};
use crate::{Diagnostic, Error, Result, Value};

#[derive(Debug, Default)]
pub struct Plan {
    pub planned: Value,
    /// The arguments whose change needs a new object.
    pub replace: Vec<&'static str>,
    /// Whether it creates, replaces or updates the object on the server.
    pub writes: bool,
    /// Asks the CLI for SDKv2's tolerance, which is the only way to keep some of SDKv2's state.
    pub legacy: bool,
    pub warnings: Vec<Diagnostic>,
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
        let faults = kind.review(&prior.value, config)?;
        let unchanged = self.plan_with_stored_yaml(kind, prior, config);
        let plan = unchanged.map_or_else(|| self.try_plan(kind, prior, config), Ok);
        let mut plan = plan.map_err(|e| kind.failure("plan", config, &e))?;
        (plan.warnings).extend(self.warn_of_account(&kind.block, config));
        plan.warnings.extend(faults);
        Ok(plan)
    }

    /// The empty plan, if the YAML differs only by names and tags that it need not state. Any other
    /// plan takes the configuration's text, and so must a second one, which has read nothing.
    fn plan_with_stored_yaml(
        &self,
        kind: &ResourceType,
        prior: &Stored,
        config: &Value,
    ) -> Option<Plan> {
        let config = completion::with_stored_yaml(&kind.block, prior, config)?;
        let plan = self.try_plan(kind, prior, &config).ok()?;
        (plan.planned == prior.value && self.has_read(kind, &prior.value)).then_some(plan)
    }

    fn try_plan(&self, kind: &ResourceType, prior: &Stored, config: &Value) -> Result<Plan> {
        if config.is_null() {
            return Ok(Plan::default());
        }
        let (block, prior_state) = (&*kind.block, &prior.value);
        if !self.is_pending() {
            // A missing key is better reported now than half way through an apply.
            let operation = self.operation(kind)?;
            if !prior_state.is_null() {
                operation.check_account(prior)?;
            }
        }
        let printed = prior
            .private
            .reprints
            .as_printed(block, prior_state, config);
        let desired = self.derive(kind, prior, &as_meant(block, prior, &printed))?;
        let impacts: Vec<_> = (block.fields.iter())
            .filter(|field| !is_source_of_import(block, field, prior))
            .map(|f| (f, impact(f, prior_state.get(f.name), desired.get(f.name))))
            .collect();
        let replacing = (impacts.iter())
            .filter(|(_, impact)| *impact == OnChange::Replace && !prior_state.is_null())
            .map(|(field, _)| *field);
        let replacing: Vec<_> = replacing.collect();
        let most = impacts.iter().map(|(_, impact)| *impact).max();
        missing_secrets::refuse(block, prior, config, most >= Some(OnChange::Update))?;
        let is_sdk_state = !prior_state.is_null() && !prior.private.is_ours(prior_state);
        let spelling = match prior.private.written_in(prior_state) {
            Some(then) => {
                then.without_dropped_zeros(&Written::of(block, config), block, prior_state)
            }
            None => prior_state.clone(),
        };
        // At apply, a new process that reads nothing plans each changed resource again. The first
        // plan then showed the configured `suppress_diff` values and order, so this one must too.
        let may_be_second = !prior_state.is_null() && !self.has_read(kind, prior_state);
        if may_be_second && prior.private.awaits_apply {
            refuse_late_replacement(&replacing, prior_state, config)?;
        }

        let is_unchanged =
            !prior_state.is_null() && most <= Some(OnChange::Nothing) && spelling == *prior_state;
        let is_strict = is_unchanged && is_accepted(block, prior_state, config);
        if (is_unchanged && is_sdk_state)
            || (is_strict && !may_be_second && !adds_a_value(block, prior_state, config))
        {
            return Ok(Plan {
                planned: prior_state.clone(),
                legacy: !is_strict,
                ..Plan::default()
            });
        }

        let mut planner = Planner {
            writes: prior_state.is_null() || most >= Some(OnChange::Update),
            is_sdk_state,
        };
        let mut planned = planned(planner, block, &spelling, &desired, config);
        if !planner.writes && needs_write(block, prior_state, &planned) {
            planner.writes = true;
            planned = self::planned(planner, block, &spelling, &desired, config);
        }
        let mut legacy = is_sdk_state && !is_accepted(block, &planned, config);
        let may_be_none = !desired.is_wholly_known() && replacing.is_empty();
        if is_sdk_state && may_be_none && may_be_satisfied(block, prior_state, &desired) {
            let open = widen(block, &planned, prior_state);
            legacy |= open != planned;
            planned = open;
        }
        let updates = planner.writes && !prior_state.is_null() && replacing.is_empty();
        let mut warnings = Vec::from_iter(updates.then(|| kind.warnings(prior, &planned))).concat();
        // The CLI plans the create of a replacement separately.
        if updates || prior_state.is_null() {
            let known = planned.known_part();
            warnings.extend(
                kind.calls
                    .validate_plan(&known, updates.then_some(prior_state))?,
            );
        }
        Ok(Plan {
            warnings,
            planned,
            replace: replacing.iter().map(|field| field.name).collect(),
            writes: planner.writes,
            legacy,
        })
    }

    fn has_read(&self, kind: &ResourceType, object: &Value) -> bool {
        locked(&self.refreshed).contains(&kind.fingerprint(object))
    }
}

/// Whether the field only says where other values come from, as a local file's path does, and an
/// import has left it empty. It then goes to the state with the first change of those values.
fn is_source_of_import(block: &Block, field: &Field, prior: &Stored) -> bool {
    let follows_it = |other: &Field| other.derived.is_some() && other.follows.contains(&field.name);
    prior.private.was_imported
        && field.on_change == OnChange::Record
        && prior.value.get(field.name).is_zero()
        && block.fields.iter().any(follows_it)
}

/// The configuration, with the secrets that an import has read and that it says nothing of.
fn as_meant<'a>(block: &Block, prior: &Stored, config: &'a Value) -> Cow<'a, Value> {
    let nothing = Written::default();
    let imported = prior.private.was_imported.then_some(&nothing);
    match prior.private.written_in(&prior.value).or(imported) {
        Some(written) if block.holds(|field| field.sensitive) => Cow::Owned(with_imported_secrets(
            block,
            written,
            "",
            &prior.value,
            config,
        )),
        _ => Cow::Borrowed(config),
    }
}

fn planned(
    planner: Planner,
    block: &Block,
    prior: &Value,
    desired: &Value,
    config: &Value,
) -> Value {
    let mut planned = planner.plan(block, prior, desired);
    for field in block.fields.iter().filter(|field| field.derived.is_some()) {
        let written = config.get(field.name);
        let has_a_source = (field.follows.iter()).any(|name| !config.get(name).is_zero());
        if written.is_zero() && !written.is_null() {
            // A derived value may stand in for a written empty one, but the CLI must not see it.
            planned.set(field.name, written.clone());
        } else if written.is_null() && field.volatile && planner.writes && has_a_source {
            planned.set(field.name, Value::Unknown);
        }
    }
    planned
}

fn is_accepted(block: &Block, planned: &Value, config: &Value) -> bool {
    (block.fields.iter()).all(|f| can_keep(f, planned.get(f.name), config.get(f.name)))
}

/// A first plan does not replace an object for an unknown that only may need it, such as YAML. An
/// apply cannot add the replacement, and the CLI would blame the provider.
fn refuse_late_replacement(replacing: &[&Field], prior: &Value, config: &Value) -> Result<()> {
    if replacing.is_empty()
        || replacing
            .iter()
            .any(|it| always_replaces(it, prior, config))
    {
        return Ok(());
    }
    let names: Vec<_> = replacing.iter().map(|field| field.name).collect();
    Err(Error::new(format!(
        "The new value of {} needs a new object, and no plan has shown that. It was not changed.",
        listed(&names, "and")
    ))
    .with_hint("Run the plan again, without `-refresh=false`. It will show the replacement."))
}

/// Whether the field has changed in a way for which a first plan replaces the object, known or not.
fn always_replaces(field: &Field, prior: &Value, config: &Value) -> bool {
    let (prior, config) = (prior.get(field.name), config.get(field.name));
    match field.shape.block() {
        _ if field.derived.is_some() && config.is_zero() => false,
        _ if field.on_change == OnChange::Replace => !satisfies(field, prior, config),
        Some(block) if field.is_wrapped() => {
            (block.fields.iter()).any(|it| always_replaces(it, prior, config))
        }
        _ => false,
    }
}

impl ResourceType {
    /// Whether a replacement can turn out to be needed only at apply.
    pub(super) fn may_replace_late(&self) -> bool {
        self.block.holds(|field| {
            field.replace_when.is_some()
                || (field.derived.is_some() && field.on_change == OnChange::Replace)
        })
    }

    /// What an update does that its plan does not show.
    fn warnings(&self, prior: &Stored, planned: &Value) -> Vec<Diagnostic> {
        let again = secrets::sent_again(&self.block, &prior.value, planned);
        let sends_again = (!again.is_empty()).then(|| {
            Diagnostic::warning(
                format!(
                    "The update of {} sends a secret again",
                    self.describe(planned)
                ),
                format!(
                    "The server does not return {}, and needs it in every update. The \
                     configuration's value replaces the one that it holds.",
                    listed(&again, "or")
                ),
            )
        });
        let leaves = shared::warning(&self.block, prior, planned);
        sends_again.into_iter().chain(leaves).collect()
    }
}
