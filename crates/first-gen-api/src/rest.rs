//! The envelope of the REST calls.

use harness_transport::{Error, ErrorKind, Request};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::{FirstGen, failure};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<T> {
    resource: Option<T>,
    response_messages: Option<Vec<Message>>,
}

#[derive(Deserialize)]
struct Message {
    level: Option<String>,
}

impl FirstGen {
    /// Sends a read, and gives its `resource`.
    pub(crate) async fn get<T: DeserializeOwned>(&self, request: Request) -> Result<T, Error> {
        let resource = self.resource(request).await?;
        resource.ok_or_else(|| failure::unusable(false, "Harness's reply is empty"))
    }

    /// Sends a write, and gives its `resource`.
    pub(crate) async fn write<T: DeserializeOwned>(&self, request: Request) -> Result<T, Error> {
        let resource = self.resource(request).await.map_err(after_write)?;
        resource.ok_or_else(|| failure::unusable(true, "Harness's reply is empty"))
    }

    /// Sends a write that returns nothing.
    pub(crate) async fn command(&self, request: Request) -> Result<(), Error> {
        let resource = self.resource::<IgnoredAny>(request).await;
        resource.map(drop).map_err(after_write)
    }

    /// Sends a request whose `resource` may be null.
    pub(crate) async fn resource<T: DeserializeOwned>(
        &self,
        request: Request,
    ) -> Result<Option<T>, Error> {
        let reply = self.send_in_turn(request).await?;
        if !reply.status.is_success() {
            return Err(failure::of_reply(&reply));
        }
        let envelope: Envelope<T> = reply.json()?;
        // Harness sends the list even when it is empty. A gateway's `{}` must not pass for "gone".
        if envelope.resource.is_none() && envelope.response_messages.is_none() {
            let fault = format!(
                "{}, which does not show that Harness was reached",
                reply.brief()
            );
            return Err(failure::unusable(false, &fault).with_hint("Check `endpoint`."));
        }
        let mut messages = envelope.response_messages.iter().flatten();
        if messages.any(|message| matches!(message.level.as_deref(), None | Some("ERROR"))) {
            return Err(failure::of_reply(&reply));
        }
        Ok(envelope.resource)
    }
}

/// A write whose reply cannot be read may still have been made.
pub(crate) fn after_write(mut error: Error) -> Error {
    if error.kind == ErrorKind::BadReply {
        error.kind = ErrorKind::Uncertain;
    }
    error
}
