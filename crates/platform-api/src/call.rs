//! One use of an operation: its arguments, and the sending of it.

use std::fmt::Display;
use std::marker::PhantomData;
use std::pin::Pin;

use harness_transport::Reply;
use serde::de::DeserializeOwned;

use crate::address::{Arguments, texts};
use crate::body::Body;
use crate::content::{FromOutput, Output};
use crate::operation::{Content, Operation};
use crate::paging::Page;
use crate::{Client, Error, Parse, failure};

/// A call of the operation `O`. Give its arguments by name, and await it for what the reply carries.
#[must_use = "a call is sent when it is awaited"]
pub struct Call<O>(AnyCall, PhantomData<fn() -> O>);

/// An operation as a type, which decides the methods and the result of its [`Call`].
pub trait Described: 'static {
    type Content: FromOutput;
}

/// A call of any operation.
pub struct AnyCall {
    pub(crate) client: Client,
    pub(crate) operation: &'static Operation,
    pub(crate) arguments: Arguments,
    pub(crate) body: Body,
}

impl Client {
    pub(crate) fn call<O>(&self, operation: &'static Operation) -> Call<O> {
        let call = AnyCall {
            client: self.clone(),
            operation,
            arguments: Arguments::new(),
            body: Body::None,
        };
        Call(call, PhantomData)
    }
}

impl<O: Described> Call<O> {
    /// Sends it, and reads what the reply carries as a `T`. See [`Parse`].
    pub async fn parse<T: DeserializeOwned>(self) -> Result<T, Error>
    where
        O::Content: Parse,
    {
        self.await?.parse()
    }

    pub(crate) fn with(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item: Display>,
    ) -> Self {
        self.0.arguments.insert(name, texts(values));
        self
    }

    pub(crate) fn with_body(mut self, body: Body) -> Self {
        self.0.body = body;
        self
    }
}

impl<O> From<Call<O>> for AnyCall {
    fn from(call: Call<O>) -> Self {
        call.0
    }
}

type Sending<T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send>>;

impl<O: Described> IntoFuture for Call<O> {
    type Output = Result<O::Content, Error>;
    type IntoFuture = Sending<O::Content>;

    fn into_future(self) -> Self::IntoFuture {
        self.0.result()
    }
}

impl AnyCall {
    /// Boxed, so that the futures of callers stay small.
    pub(crate) fn result<T: FromOutput>(self) -> Sending<T> {
        Box::pin(async move { T::from_output(self.in_workspace().await?.output().await?) })
    }

    async fn output(&self) -> Result<Output, Error> {
        if let Content::List(items) = self.operation.content {
            return self.list(items).await.map(Output::List);
        }
        let reply = self.send(None).await?;
        match self.operation.content {
            Content::File(_) if reply.status.is_success() => Ok(Output::File(reply.body.into())),
            Content::File(_) => {
                let error = failure::refusal(self.operation, &reply);
                Err(self.confirm_absence(&reply, error).await)
            }
            _ => self.content(self.verified_body(&reply).await?),
        }
    }

    pub(crate) async fn send(&self, page: Option<Page>) -> Result<Reply, Error> {
        let request = self.request(page)?;
        self.client.platform.0.transport.send(request).await
    }

    /// The values of an argument. The account and the scope are arguments of every call.
    pub(crate) fn values(&self, argument: &str) -> Vec<&str> {
        let scope = &self.client.scope;
        let implied = match argument {
            "account" => Some(self.client.account_id()),
            "org" => scope.org.as_deref(),
            "project" => scope.project.as_deref(),
            _ => None,
        };
        let given = self.arguments.get(argument).into_iter().flatten();
        implied
            .into_iter()
            .chain(given.map(String::as_str))
            .collect()
    }
}
