//! Work that only reads: it can send no write, and asks each question once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;
use http::{HeaderName, HeaderValue, Method};
use tokio::sync::OnceCell;

use crate::{Error, ErrorKind, Reply, Request};

/// A method, a path, a query, headers and a body.
type Question = (
    Method,
    String,
    String,
    Vec<(HeaderName, HeaderValue)>,
    Option<Bytes>,
);

tokio::task_local! {
    static REPLIES: Mutex<HashMap<Question, Arc<OnceCell<Reply>>>>;
}

/// Runs `work` so that its writes are refused, and a request that it repeats gets the first reply.
pub async fn only_reading<T>(work: impl Future<Output = T>) -> T {
    REPLIES.scope(Mutex::default(), work).await
}

/// Where the reply to `request` is kept, if it is made under [`only_reading`].
pub(crate) fn kept_reply(request: &Request) -> Result<Option<Arc<OnceCell<Reply>>>, Error> {
    let kept = REPLIES.try_with(|replies| {
        if !request.read_only {
            let message = "The request could change something, and this command only reads";
            return Err(Error::new(ErrorKind::Refused, message));
        }
        let headers = request.headers.iter();
        let question = (
            request.method.clone(),
            request.path.clone(),
            request.query.clone(),
            Vec::from_iter(headers.map(|(name, value)| (name.clone(), value.clone()))),
            request.body.clone(),
        );
        let mut replies = replies.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(Arc::clone(replies.entry(question).or_default()))
    });
    kept.ok().transpose()
}
