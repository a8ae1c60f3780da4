//! The provider service: each call is unpacked, given to the engine, and packed again.

use std::collections::BTreeMap;
use std::sync::Arc;

use tonic::{Request, Response, Status};

use super::report::{Reporting, answer, guarded};
use super::schema::{Omitted, schema};
use super::{msgpack, wire};
use crate::engine::{DataSourceType, Engine, Private, ResourceType, Stored};
use crate::schema::Block;
use crate::{Diagnostic, Path, Value};

pub(super) struct Service(pub Engine);

type Reply<T> = Result<Response<T>, Status>;
type Attempt<T> = Result<T, Diagnostic>;

#[tonic::async_trait]
impl wire::provider_server::Provider for Service {
    async fn get_provider_schema(&self, _: Request<wire::Empty>) -> Reply<wire::Schemas> {
        let catalog = &self.0.catalog;
        let named = |name: &String, block| (name.clone(), schema(block, Omitted::Computed));
        answer(async {
            let (resources, data_sources) = (catalog.resources.iter(), catalog.data_sources.iter());
            Ok(wire::Schemas {
                provider: Some(schema(&catalog.settings, Omitted::Null)),
                resources: resources.map(|(n, kind)| named(n, &kind.block)).collect(),
                data_sources: data_sources.map(|(n, k)| named(n, &k.block)).collect(),
                diagnostics: Vec::new(),
                capabilities: Some(wire::Capabilities {
                    schema_call_optional: true,
                    move_resource_state: true,
                }),
            })
        })
        .await
    }

    async fn validate_provider_config(
        &self,
        request: Request<wire::ValidateSettings>,
    ) -> Reply<wire::SettingsVerdict> {
        answer(async {
            let config = unpack(&self.0.catalog.settings, &request.get_ref().config)?;
            Ok(Reporting::reporting(self.0.validate_settings(&config)))
        })
        .await
    }

    async fn configure_provider(&self, request: Request<wire::Configure>) -> Reply<wire::Verdict> {
        answer(async {
            let config = unpack(&self.0.catalog.settings, &request.get_ref().config)?;
            Ok(Reporting::reporting(self.0.configure(&config)))
        })
        .await
    }

    async fn stop_provider(&self, _: Request<wire::Empty>) -> Reply<wire::Empty> {
        self.0.stop();
        Ok(Response::new(wire::Empty {}))
    }

    async fn validate_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        let request = request.get_ref();
        answer(async {
            let kind = self.resource(&request.type_name)?;
            let config = unpack(&kind.block, &request.config)?;
            Ok(Reporting::reporting(kind.validate(&config)))
        })
        .await
    }

    async fn upgrade_resource_state(
        &self,
        request: Request<wire::Upgrade>,
    ) -> Reply<wire::StateReply> {
        let request = request.into_inner();
        answer(async {
            let kind = self.resource(&request.type_name)?;
            let json = request.state.unwrap_or_default().json;
            Ok(wire::StateReply {
                state: pack(&kind.block, &kind.upgrade(request.schema_version, &json)?),
                diagnostics: Vec::new(),
            })
        })
        .await
    }

    async fn move_resource_state(&self, request: Request<wire::Move>) -> Reply<wire::StoredReply> {
        let request = request.into_inner();
        answer(async {
            let (source, target) = (&request.source_type_name, &request.type_name);
            let kind = self.resource(target)?;
            if !self.resource(source).is_ok_and(|s| s.name == kind.name) {
                let summary = format!("Cannot move {source} to {target}");
                let detail = "An object can move only between the names of its own type.";
                return Err(Diagnostic::error(summary, detail));
            }
            let json = request.state.unwrap_or_default().json;
            Ok(wire::StoredReply {
                state: pack(&kind.block, &kind.upgrade(request.schema_version, &json)?),
                private: request.private,
                diagnostics: Vec::new(),
            })
        })
        .await
    }

    async fn read_resource(&self, request: Request<wire::Read>) -> Reply<wire::StoredReply> {
        let request = request.get_ref();
        answer(async {
            let kind = self.resource(&request.type_name)?;
            let prior = stored(kind, &request.state, &request.private)?;
            let outcome = self.0.read(kind, prior).await;
            Ok(wire::StoredReply {
                state: pack(&kind.block, &outcome.result.value),
                private: outcome.result.private.to_bytes(),
                ..Reporting::reporting(outcome.diagnostics)
            })
        })
        .await
    }

    async fn plan_resource_change(&self, request: Request<wire::Change>) -> Reply<wire::PlanReply> {
        let request = request.get_ref();
        answer(async {
            let kind = self.resource(&request.type_name)?;
            let prior = stored(kind, &request.prior, &request.private)?;
            let config = unpack(&kind.block, &request.config)?;
            let plan = self.0.plan(kind, &prior, &config)?;
            let replace = (plan.replace.iter()).map(|name| Path::default().attribute(name).into());
            Ok(wire::PlanReply {
                planned: pack(&kind.block, &plan.planned),
                requires_replace: replace.collect(),
                private: request.private.clone(),
                diagnostics: Vec::new(),
                legacy_type_system: plan.legacy,
            })
        })
        .await
    }

    async fn apply_resource_change(
        &self,
        request: Request<wire::Change>,
    ) -> Reply<wire::ApplyReply> {
        let request = request.get_ref();
        let reply = guarded(async {
            let kind = self.resource(&request.type_name)?;
            let prior = stored(kind, &request.prior, &request.private)?;
            let planned = unpack(&kind.block, &request.planned)?;
            let config = unpack(&kind.block, &request.config)?;
            let outcome = self.0.apply(kind, prior, &planned, &config).await;
            Ok(wire::ApplyReply {
                state: pack(&kind.block, &outcome.result.value),
                private: outcome.result.private.to_bytes(),
                ..Reporting::reporting(outcome.diagnostics)
            })
        });
        // A reply with no state would say that the object is gone.
        Ok(Response::new(reply.await.unwrap_or_else(|diagnostic| {
            wire::ApplyReply {
                state: request.prior.clone(),
                private: request.private.clone(),
                ..Reporting::reporting(vec![diagnostic])
            }
        })))
    }

    async fn import_resource_state(
        &self,
        request: Request<wire::Import>,
    ) -> Reply<wire::ImportReply> {
        let request = request.get_ref();
        answer(async {
            let kind = self.resource(&request.type_name)?;
            let seed = kind.import(&request.id)?;
            Ok(wire::ImportReply {
                imported: vec![wire::import_reply::Imported {
                    type_name: request.type_name.clone(),
                    state: pack(&kind.block, &seed.value),
                    private: seed.private.to_bytes(),
                }],
                diagnostics: Vec::new(),
            })
        })
        .await
    }

    async fn validate_data_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        let request = request.get_ref();
        answer(async {
            let kind = self.data_source(&request.type_name)?;
            let config = unpack(&kind.block, &request.config)?;
            Ok(Reporting::reporting(kind.validate(&config)))
        })
        .await
    }

    async fn read_data_source(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::StateReply> {
        let request = request.get_ref();
        answer(async {
            let kind = self.data_source(&request.type_name)?;
            let config = unpack(&kind.block, &request.config)?;
            Ok(wire::StateReply {
                state: pack(&kind.block, &self.0.look_up(kind, &config).await?),
                diagnostics: Vec::new(),
            })
        })
        .await
    }
}

impl Service {
    fn resource(&self, name: &str) -> Attempt<&ResourceType> {
        served(&self.0.catalog.resources, name)
    }

    fn data_source(&self, name: &str) -> Attempt<&DataSourceType> {
        served(&self.0.catalog.data_sources, name)
    }
}

fn served<'a, T>(types: &'a BTreeMap<String, Arc<T>>, name: &str) -> Attempt<&'a T> {
    let unknown = || Diagnostic::error("Unknown type", format!("This provider has no `{name}`."));
    types.get(name).map(Arc::as_ref).ok_or_else(unknown)
}

fn stored(kind: &ResourceType, state: &Option<wire::Packed>, private: &[u8]) -> Attempt<Stored> {
    Ok(Stored {
        value: unpack(&kind.block, state)?,
        private: Private::from_bytes(private),
    })
}

fn unpack(block: &Block, packed: &Option<wire::Packed>) -> Attempt<Value> {
    let bytes = packed.as_ref().map(|packed| packed.msgpack.as_slice());
    msgpack::decode(block, bytes.unwrap_or_default())
        .map_err(|error| Diagnostic::failed("Invalid value", &error, &Path::default()))
}

fn pack(block: &Block, object: &Value) -> Option<wire::Packed> {
    let msgpack = msgpack::encode(block, object);
    Some(wire::Packed { msgpack })
}
