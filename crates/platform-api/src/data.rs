//! Takes the result of a generated call out of its envelope.

use progenitor_client::ResponseValue;

use crate::generated::types::{
    ArrayReply, ObjectReply, PageReply, ResourceReply, ResourcesReply, TextReply,
};
use crate::{Document, Error, ErrorKind};

/// Ends every generated call: `client.get_project("shop").data().await`.
pub trait Data<E: Envelope> {
    /// What the reply carries, or the failure that it stands for.
    fn data(self) -> impl Future<Output = Result<E::Content, Error>> + Send;
}

impl<E: Envelope, F> Data<E> for F
where
    F: Future<Output = Result<ResponseValue<E>, progenitor_client::Error>> + Send,
{
    async fn data(self) -> Result<E::Content, Error> {
        Ok(self.await.map_err(recover)?.into_inner().open())
    }
}

fn recover(error: progenitor_client::Error) -> Error {
    use progenitor_client::Error::{InvalidResponsePayload, UnexpectedResponse};
    if let UnexpectedResponse(response) = &error
        && let Some(error) = response.extensions().get::<Error>()
    {
        return error.clone();
    }
    match error {
        // The cause is left out because it quotes the reply, which may hold a secret.
        InvalidResponsePayload(..) => Error::new(
            ErrorKind::BadReply,
            "Harness's reply does not hold what the call returns",
        )
        .with_hint("A gateway or a proxy may have answered in its place. Check `endpoint`."),
        other => Error::new(
            ErrorKind::Refused,
            format!("The request was not sent: {other}"),
        ),
    }
}

/// A successful reply.
pub trait Envelope {
    type Content;

    fn open(self) -> Self::Content;
}

macro_rules! envelopes {
    ($($envelope:ty => $content:ty: |$reply:ident| $open:expr;)*) => {$(
        impl Envelope for $envelope {
            type Content = $content;

            fn open(self) -> $content {
                let $reply = self;
                $open
            }
        }
    )*};
}

envelopes! {
    ObjectReply => Document: |reply| reply.data;
    ArrayReply => Vec<Document>: |reply| reply.data;
    TextReply => String: |reply| reply.data;
    PageReply => Vec<Document>: |reply| reply.data.content;
    ResourceReply => Document: |reply| reply.resource;
    ResourcesReply => Vec<Document>: |reply| reply.resource;
    Document => Document: |bare| bare;
    Vec<Document> => Vec<Document>: |bare| bare;
    () => (): |nothing| nothing;
}
