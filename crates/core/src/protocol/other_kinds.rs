//! The calls about data sources, ephemeral resources, actions and functions.

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::report::{Reporting, guarded, verdict};
use super::service::{Attempt, Service, invalid, pack, served, unpack};
use super::wire::action_event::{Kind, Progress};
use super::{msgpack, wire};
use crate::engine::DataSourceType;
use crate::{Diagnostic, Step, Value};

impl Service {
    pub fn validate_data_source(&self, request: &wire::TypeConfig) -> Attempt<wire::Verdict> {
        let kind = self.data_source(&request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        Ok(Reporting::reporting(kind.validate(&config)))
    }

    pub async fn look_up(&self, request: &wire::TypeConfig) -> Attempt<wire::StateReply> {
        let kind = self.data_source(&request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        let warning = self.0.warn_of_account(&kind.block, &config);
        Ok(wire::StateReply {
            state: pack(&kind.block, &self.0.look_up(kind, &config).await?),
            ..Reporting::reporting(Vec::from_iter(warning))
        })
    }

    fn data_source(&self, name: &str) -> Attempt<&DataSourceType> {
        served(&self.0.catalog.data_sources, name)
            .map_err(|unknown| (self.refusal(name, |all| &all.data_sources)).unwrap_or(unknown))
    }

    pub fn validate_ephemeral(&self, request: &wire::TypeConfig) -> Attempt<wire::Verdict> {
        let kind = served(&self.0.catalog.ephemerals, &request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        Ok(Reporting::reporting(kind.validate(&config)))
    }

    pub async fn open(&self, request: &wire::TypeConfig) -> Attempt<wire::OpenReply> {
        let kind = served(&self.0.catalog.ephemerals, &request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        let (lease, object) = self.0.open(kind, &config).await?;
        Ok(wire::OpenReply {
            result: pack(&kind.block, &object),
            // The CLI hands this back to `close`.
            private: lease.to_string().into(),
            diagnostics: Vec::new(),
        })
    }

    pub async fn close(&self, request: &wire::Close) -> Attempt<wire::Verdict> {
        let lease = String::from_utf8_lossy(&request.private).parse::<usize>();
        let lease = lease.map_err(|error| invalid(crate::Error::from(error)))?;
        Ok(verdict(self.0.close(lease).await))
    }

    pub fn validate_action(&self, request: &wire::TypeConfig) -> Attempt<wire::Verdict> {
        let kind = served(&self.0.catalog.actions, &request.type_name)?;
        let config = unpack(&kind.block, &request.config)?;
        Ok(Reporting::reporting(kind.validate(&config)))
    }

    pub fn foresee_action(&self, request: &wire::TypeConfig) -> Attempt<wire::Verdict> {
        let kind = served(&self.0.catalog.actions, &request.type_name)?;
        Ok(verdict(self.0.plan_action(kind)))
    }

    /// Each message of the action, and then its verdict.
    pub fn invoke(self, request: wire::TypeConfig) -> impl Stream<Item = wire::ActionEvent> {
        let (listener, messages) = mpsc::unbounded_channel();
        let task = tokio::spawn(guarded(async move {
            let kind = served(&self.0.catalog.actions, &request.type_name)?;
            let config = unpack(&kind.block, &request.config)?;
            self.0.invoke(kind, &config, listener).await
        }));
        let completed = stream::once(async {
            let lost = |error| Err(Diagnostic::error("Internal error", format!("{error}")));
            Kind::Completed(verdict(task.await.unwrap_or_else(lost)))
        });
        UnboundedReceiverStream::new(messages)
            .map(|message| Kind::Progress(Progress { message }))
            .chain(completed)
            .map(|kind| wire::ActionEvent { kind: Some(kind) })
    }

    pub async fn call(&self, request: &wire::Call) -> wire::CallReply {
        let mut parameters = [].as_slice();
        let result = guarded(async {
            let kind = served(&self.0.catalog.functions, &request.name)?;
            parameters = &kind.block.fields;
            let mut arguments = Value::Null;
            for (parameter, packed) in parameters.iter().zip(&request.arguments) {
                let argument = msgpack::decode_value(&parameter.shape, &packed.msgpack);
                arguments.set(parameter.name, argument.map_err(invalid)?);
            }
            let msgpack = msgpack::encode_value(&kind.output, &kind.call(&arguments)?);
            Ok(wire::Packed { msgpack })
        })
        .await;
        let failure = result.as_ref().err().map(|error| {
            let at_fault = (parameters.iter()).position(|parameter| {
                error.path.0.first() == Some(&Step::Attribute(parameter.name))
            });
            wire::call_reply::Failure {
                // The CLI puts this in the middle of a sentence of its own.
                text: error.detail.trim_end_matches('.').to_owned(),
                argument: at_fault.and_then(|at| at.try_into().ok()),
            }
        });
        wire::CallReply {
            result: result.ok(),
            failure,
        }
    }
}
