//! The calls about resources: each is unpacked, given to the engine, and packed again.

use super::report::Reporting;
use super::service::{Attempt, Service, pack, served, unpack};
use super::wire;
use crate::engine::{Private, ResourceType, Stored};
use crate::{Diagnostic, Path, Value};

impl Service {
    pub fn validate_resource(&self, request: &wire::ValidateResource) -> Attempt<wire::Verdict> {
        let kind = self.resource(&request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        let write_only = request.cli.is_some_and(|cli| cli.write_only);
        Ok(Reporting::reporting(kind.validate(&config, write_only)))
    }

    pub fn upgrade(&self, request: &wire::Upgrade) -> Attempt<wire::StateReply> {
        let kind = self.resource(&request.type_name)?;
        let object = kind.upgrade(request.schema_version, json(&request.state))?;
        Ok(wire::StateReply {
            state: pack(&kind.block, &object),
            diagnostics: Vec::new(),
        })
    }

    pub fn move_state(&self, request: &wire::Move) -> Attempt<wire::MoveReply> {
        let (source, target) = (&request.source_type_name, &request.type_name);
        let kind = self.resource(target)?;
        if !self.resource(source).is_ok_and(|s| s.name == kind.name) {
            let summary = format!("Cannot move {source} to {target}");
            let detail = "An object can move only between the names of its own type.";
            return Err(Diagnostic::error(summary, detail));
        }
        let object = kind.upgrade(request.schema_version, json(&request.state))?;
        Ok(wire::MoveReply {
            state: pack(&kind.block, &object),
            private: request.private.clone(),
            identity: identity(kind, &object),
            diagnostics: Vec::new(),
        })
    }

    pub async fn read(&self, request: &wire::Read) -> Attempt<wire::ReadReply> {
        let kind = self.resource(&request.type_name)?;
        let prior = stored(kind, &request.state, &request.private)?;
        let mut outcome = self.0.read(kind, prior.clone()).await;
        (outcome.diagnostics).extend(kind.warn_of_drift(&prior, &outcome.result.value));
        Ok(wire::ReadReply {
            state: pack(&kind.block, &outcome.result.value),
            private: outcome.result.private.to_bytes(),
            identity: identity(kind, &outcome.result.value),
            ..Reporting::reporting(outcome.diagnostics)
        })
    }

    pub async fn plan(&self, request: &wire::Change) -> Attempt<wire::PlanReply> {
        let kind = self.resource(&request.type_name)?;
        let prior = stored(kind, &request.prior, &request.private)?;
        let config = unpack(&kind.block, &request.config)?;
        let mut plan = self.0.plan(kind, &prior, &config)?;
        let found = self.0.preflight(kind, &prior, &config, &plan).await;
        let is_refused = found.iter().any(Diagnostic::is_error);
        plan.warnings.extend(found);
        if !plan.replace.is_empty() && !is_refused {
            (plan.warnings).extend(self.0.warn_of_dependents(kind, &prior).await);
        }
        let replace = (plan.replace.iter()).map(|name| Path::default().attribute(name).into());
        Ok(wire::PlanReply {
            planned: pack(&kind.block, &plan.planned),
            requires_replace: replace.collect(),
            private: request.private.clone(),
            identity: identity(kind, &prior.value),
            legacy_type_system: plan.legacy,
            ..Reporting::reporting(plan.warnings)
        })
    }

    pub async fn apply(&self, request: &wire::Change) -> Attempt<wire::ApplyReply> {
        let kind = self.resource(&request.type_name)?;
        let prior = stored(kind, &request.prior, &request.private)?;
        let planned = unpack(&kind.block, &request.planned)?;
        let config = unpack(&kind.block, &request.config)?;
        let outcome = self.0.apply(kind, prior, &planned, &config).await;
        Ok(wire::ApplyReply {
            state: pack(&kind.block, &outcome.result.value),
            private: outcome.result.private.to_bytes(),
            identity: identity(kind, &outcome.result.value),
            ..Reporting::reporting(outcome.diagnostics)
        })
    }

    pub fn import(&self, request: &wire::Import) -> Attempt<wire::ImportReply> {
        let kind = self.resource(&request.type_name)?;
        let seed = match &request.identity {
            Some(identity) if request.id.is_empty() => {
                kind.import_identity(&unpack(&kind.identity().block, &identity.fields)?)?
            }
            _ => kind.import(&request.id)?,
        };
        Ok(wire::ImportReply {
            imported: vec![wire::import_reply::Imported {
                type_name: request.type_name.clone(),
                state: pack(&kind.block, &seed.value),
                private: seed.private.to_bytes(),
                identity: identity(kind, &seed.value),
            }],
            diagnostics: Vec::new(),
        })
    }

    pub fn generate(&self, request: &wire::TypeConfig) -> Attempt<wire::StateReply> {
        let kind = self.resource(&request.type_name)?;
        let state = unpack(&kind.block, &request.config)?;
        Ok(wire::StateReply {
            state: pack(&kind.block, &kind.configuration_of(&state)),
            diagnostics: Vec::new(),
        })
    }

    pub fn validate_list(&self, request: &wire::TypeConfig) -> Attempt<wire::Verdict> {
        let kind = self.resource(&request.type_name)?;
        let filter = unpack(&kind.list_filter().unwrap_or_default(), &request.config)?;
        Ok(Reporting::reporting(kind.validate_list(&filter)))
    }

    pub async fn list(&self, request: &wire::List) -> Attempt<Vec<wire::ListEvent>> {
        let kind = self.resource(&request.type_name)?;
        let filter = unpack(&kind.list_filter().unwrap_or_default(), &request.filter)?;
        let limit = usize::try_from(request.limit).unwrap_or(usize::MAX);
        let found = self.0.list(kind, &filter, limit, request.in_full).await?;
        let events = found.into_iter().map(|listed| wire::ListEvent {
            identity: identity(kind, &listed.object),
            label: listed.label,
            state: pack(&kind.block, &listed.object).filter(|_| request.in_full),
            diagnostics: Vec::new(),
        });
        Ok(events.collect())
    }

    fn resource(&self, name: &str) -> Attempt<&ResourceType> {
        served(&self.0.catalog.resources, name)
            .map_err(|unknown| self.refusal(name, |all| &all.resources).unwrap_or(unknown))
    }
}

fn json(state: &Option<wire::RawState>) -> &[u8] {
    state.as_ref().map_or(&[], |state| &state.json)
}

fn stored(kind: &ResourceType, state: &Option<wire::Packed>, private: &[u8]) -> Attempt<Stored> {
    Ok(Stored {
        value: unpack(&kind.block, state)?,
        private: Private::from_bytes(private),
    })
}

fn identity(kind: &ResourceType, object: &Value) -> Option<wire::Identity> {
    let identity = kind.identity_of(object);
    (!identity.is_null()).then(|| wire::Identity {
        fields: pack(&kind.identity().block, &identity),
    })
}
