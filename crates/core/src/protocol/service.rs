//! The provider service. Each call goes to its handler under a guard that turns panics into errors.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use tonic::{Request, Response, Status};

use super::report::{Reporting, answer, guarded};
use super::{msgpack, schema, wire};
use crate::catalog::{Outline, Outlines};
use crate::engine::Engine;
use crate::schema::Block;
use crate::{Diagnostic, Path, Value};

#[derive(Clone)]
pub(super) struct Service(pub Arc<Engine>);

type Reply<T> = Result<Response<T>, Status>;
type Events<T> = BoxStream<'static, Result<T, Status>>;
type OutlinesOfKind = fn(&Outlines) -> &BTreeMap<String, Outline>;
pub(super) type Attempt<T> = Result<T, Diagnostic>;

#[tonic::async_trait]
impl wire::provider_server::Provider for Service {
    type ListResourceStream = Events<wire::ListEvent>;
    type InvokeActionStream = Events<wire::ActionEvent>;

    async fn get_provider_schema(&self, _: Request<wire::Empty>) -> Reply<wire::Schemas> {
        answer(async { Ok(schema::schemas(&self.0.catalog)) }).await
    }

    async fn get_resource_identity_schemas(
        &self,
        _: Request<wire::Empty>,
    ) -> Reply<wire::IdentitySchemas> {
        answer(async { Ok(schema::identity_schemas(&self.0.catalog)) }).await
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
        request: Request<wire::ValidateResource>,
    ) -> Reply<wire::Verdict> {
        answer(async { self.validate_resource(request.get_ref()) }).await
    }

    async fn upgrade_resource_state(
        &self,
        request: Request<wire::Upgrade>,
    ) -> Reply<wire::StateReply> {
        answer(async { self.upgrade(request.get_ref()) }).await
    }

    async fn move_resource_state(&self, request: Request<wire::Move>) -> Reply<wire::MoveReply> {
        answer(async { self.move_state(request.get_ref()) }).await
    }

    async fn read_resource(&self, request: Request<wire::Read>) -> Reply<wire::ReadReply> {
        answer(self.read(request.get_ref())).await
    }

    async fn plan_resource_change(&self, request: Request<wire::Change>) -> Reply<wire::PlanReply> {
        answer(self.plan(request.get_ref())).await
    }

    async fn import_resource_state(
        &self,
        request: Request<wire::Import>,
    ) -> Reply<wire::ImportReply> {
        answer(async { self.import(request.get_ref()) }).await
    }

    async fn generate_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::StateReply> {
        answer(async { self.generate(request.get_ref()) }).await
    }

    async fn validate_list_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        answer(async { self.validate_list(request.get_ref()) }).await
    }

    async fn validate_data_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        answer(async { self.validate_data_source(request.get_ref()) }).await
    }

    async fn read_data_source(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::StateReply> {
        answer(self.look_up(request.get_ref())).await
    }

    async fn validate_ephemeral_resource_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        answer(async { self.validate_ephemeral(request.get_ref()) }).await
    }

    async fn open_ephemeral_resource(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::OpenReply> {
        answer(self.open(request.get_ref())).await
    }

    async fn close_ephemeral_resource(
        &self,
        request: Request<wire::Close>,
    ) -> Reply<wire::Verdict> {
        answer(self.close(request.get_ref())).await
    }

    async fn validate_action_config(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<wire::Verdict> {
        answer(async { self.validate_action(request.get_ref()) }).await
    }

    async fn plan_action(&self, request: Request<wire::TypeConfig>) -> Reply<wire::Verdict> {
        answer(async { self.foresee_action(request.get_ref()) }).await
    }

    async fn apply_resource_change(
        &self,
        request: Request<wire::Change>,
    ) -> Reply<wire::ApplyReply> {
        let request = request.get_ref();
        // A reply with no state would say that the object is gone.
        let unchanged = |diagnostic| wire::ApplyReply {
            state: request.prior.clone(),
            private: request.private.clone(),
            ..Reporting::reporting(vec![diagnostic])
        };
        let reply = guarded(self.apply(request)).await;
        Ok(Response::new(reply.unwrap_or_else(unchanged)))
    }

    async fn list_resource(&self, request: Request<wire::List>) -> Reply<Self::ListResourceStream> {
        let events = guarded(self.list(request.get_ref())).await;
        let events = events.unwrap_or_else(|error| vec![Reporting::reporting(vec![error])]);
        Ok(Response::new(stream::iter(events).map(Ok).boxed()))
    }

    async fn invoke_action(
        &self,
        request: Request<wire::TypeConfig>,
    ) -> Reply<Self::InvokeActionStream> {
        let events = self.clone().invoke(request.into_inner());
        Ok(Response::new(events.map(Ok).boxed()))
    }

    /// OpenTofu asks when a configuration calls a function that the schema lacks.
    async fn get_functions(&self, _: Request<wire::Empty>) -> Reply<wire::Functions> {
        answer(async { Ok(schema::functions(&self.0.catalog)) }).await
    }

    async fn call_function(&self, request: Request<wire::Call>) -> Reply<wire::CallReply> {
        Ok(Response::new(self.call(request.get_ref()).await))
    }
}

impl Service {
    /// The error for a type that is in the schema only to be refused.
    pub fn refusal(&self, name: &str, of_kind: OutlinesOfKind) -> Option<Diagnostic> {
        let refused = self.0.catalog.refused.as_ref()?;
        (of_kind(&refused.outlines).contains_key(name)).then(|| (refused.explain)(name))
    }
}

pub(super) fn served<'a, T>(types: &'a BTreeMap<String, Arc<T>>, name: &str) -> Attempt<&'a T> {
    let unknown = || Diagnostic::error("Unknown type", format!("This provider has no `{name}`."));
    types.get(name).map(Arc::as_ref).ok_or_else(unknown)
}

pub(super) fn unpack(block: &Block, packed: &Option<wire::Packed>) -> Attempt<Value> {
    let bytes = packed.as_ref().map(|packed| packed.msgpack.as_slice());
    msgpack::decode(block, bytes.unwrap_or_default()).map_err(invalid)
}

pub(super) fn invalid(error: crate::Error) -> Diagnostic {
    Diagnostic::failed("Invalid value", &error, &Path::default())
}

pub(super) fn pack(block: &Block, object: &Value) -> Option<wire::Packed> {
    let msgpack = msgpack::encode(block, object);
    Some(wire::Packed { msgpack })
}
