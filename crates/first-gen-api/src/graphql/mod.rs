//! Sends GraphQL operations, and reads their replies.
//!
//! Each family has a folder under `graphql/`, with its operations and the part of Harness's schema
//! that they use. An entity's input is a scalar there, so that it reaches the server as it was
//! given. Every operation selects one root field, which is what lets reads be joined by aliases.

mod gather;
mod joined;
mod page;
mod text;

use graphql_client::{GraphQLQuery, QueryBody};
use harness_transport::{Error, ErrorKind, Found, Method};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub(crate) use self::gather::Queue;
pub(crate) use self::page::{Page, all_pages};
use crate::{Document, FirstGen, failure, rest};

/// Fields that hold a credential. A reply with one of them stays out of the log.
const SECRET_FIELDS: [&str; 5] = [
    "microsoftTeamsWebhookUrl",
    "pagerDutyIntegrationKey",
    "slackWebhookURL",
    "webhookURL",
    "webhookUrl",
];

/// Declares the operations of one family, each checked against its schema at compile time.
macro_rules! operations {
    ($schema:tt, $operations:tt: $($name:ident),+ $(,)?) => {
        // The derive makes Cargo watch the operations, but not the schema.
        const _: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $schema));
        $(
            #[derive(graphql_client::GraphQLQuery)]
            #[graphql(
                schema_path = $schema,
                query_path = $operations,
                fragments_other_variant = "true",
                skip_serializing_none
            )]
            struct $name;
        )+
    };
}
pub(crate) use operations;

/// One operation, ready to be sent.
#[derive(Clone)]
struct Operation {
    name: &'static str,
    text: String,
    variables: Value,
}

#[derive(Deserialize)]
struct Envelope {
    data: Option<Document>,
    errors: Option<Vec<FieldError>>,
}

#[derive(Deserialize)]
struct FieldError {
    message: Option<String>,
    path: Option<Vec<Value>>,
}

impl FirstGen {
    /// Reads an object that Harness reports as missing with an error.
    pub(crate) async fn find<Q: GraphQLQuery, T: DeserializeOwned>(
        &self,
        variables: Q::Variables,
    ) -> Result<Option<T>, Error> {
        self.query::<Q, T>(variables).await.found()
    }

    /// Reads a field that must have a value.
    pub(crate) async fn query<Q: GraphQLQuery, T: DeserializeOwned>(
        &self,
        variables: Q::Variables,
    ) -> Result<T, Error> {
        (self.query_nullable::<Q, T>(variables).await?)
            .ok_or_else(|| failure::unusable(false, "Harness gave neither a result nor an error"))
    }

    /// Reads a field that may be null.
    pub(crate) async fn query_nullable<Q: GraphQLQuery, T: DeserializeOwned>(
        &self,
        variables: Q::Variables,
    ) -> Result<Option<T>, Error> {
        let body = Q::build_query(variables);
        let mut field = self.execute::<Q>(&body, false).await?;
        // Harness drops the result of a field during which it had to refill its permission cache.
        if field.is_null() {
            field = self.execute::<Q>(&body, false).await?;
        }
        decode(&field, body.operation_name, false)
    }

    /// Runs a mutation, and gives what its payload holds at the JSON pointer `result`.
    pub(crate) async fn mutate<Q: GraphQLQuery, T: DeserializeOwned>(
        &self,
        variables: Q::Variables,
        result: &str,
    ) -> Result<T, Error> {
        let body = Q::build_query(variables);
        let payload = (self.execute::<Q>(&body, true).await).map_err(rest::after_write)?;
        let result = (payload.pointer(result).filter(|value| !value.is_null()))
            .ok_or_else(|| failure::unusable(true, "Harness gave neither a result nor an error"))?;
        decode(result, body.operation_name, true)
    }

    /// Runs a mutation that returns nothing.
    pub(crate) async fn perform<Q: GraphQLQuery>(
        &self,
        variables: Q::Variables,
    ) -> Result<(), Error> {
        self.mutate::<Q, Document>(variables, "").await.map(drop)
    }

    /// Runs a mutation that removes something, which may be gone already.
    pub(crate) async fn remove<Q: GraphQLQuery>(
        &self,
        variables: Q::Variables,
    ) -> Result<(), Error> {
        self.perform::<Q>(variables).await.found().map(drop)
    }

    /// Gives the value of the operation's root field, if it has the shape that the schema promises.
    async fn execute<Q: GraphQLQuery>(
        &self,
        body: &QueryBody<Q::Variables>,
        writes: bool,
    ) -> Result<Value, Error> {
        let name = body.operation_name;
        let variables = serde_json::to_value(&body.variables).map_err(|cause| {
            Error::new(ErrorKind::Refused, format!("{name} was not sent: {cause}"))
        })?;
        let text = text::operation(body.query, name)?;
        let operation = Operation {
            name,
            text,
            variables,
        };
        let data = Value::Object(match writes {
            true => self.exchange(&operation, true).await?.into_data(true)?,
            false => self.gather(operation).await?,
        });
        decode::<Q::ResponseData>(&data, name, writes)?;
        let field = data.as_object().and_then(|fields| fields.values().next());
        (field.cloned()).ok_or_else(|| failure::unusable(writes, "Harness's reply has no data"))
    }

    async fn exchange(&self, operation: &Operation, writes: bool) -> Result<Envelope, Error> {
        let Operation {
            name,
            text: query,
            variables,
        } = operation;
        let body = json!({ "operationName": name, "query": query, "variables": variables });
        let mut request = self.request(Method::POST, &["graphql"]).json(&body);
        if !writes {
            request = request.read_only();
        }
        if SECRET_FIELDS.iter().any(|field| query.contains(field)) {
            request = request.secret_reply();
        }
        let reply = self.send(request).await?;
        if !reply.status.is_success() {
            return Err(failure::of_reply(&reply));
        }
        reply.json()
    }
}

impl Envelope {
    fn into_data(self, writes: bool) -> Result<Document, Error> {
        match self.errors.iter().flatten().next() {
            Some(error) => Err(error.classify(writes)),
            None => Ok(self.data.unwrap_or_default()),
        }
    }
}

impl FieldError {
    fn classify(&self, writes: bool) -> Error {
        let Some(message) = &self.message else {
            return failure::unusable(writes, "Harness reported an error with no message");
        };
        let mut error = failure::of_text(message);
        // Below the root field, a failure is about something that the object refers to. The object
        // itself exists, and a mutation has run.
        if self.path.as_ref().is_some_and(|path| path.len() > 1) {
            error.message.clone_from(message);
            if writes {
                error.kind = ErrorKind::Uncertain;
            } else if error.kind == ErrorKind::NotFound {
                error.kind = ErrorKind::BadReply;
            }
        }
        error
    }
}

/// serde's own message is left out, since it quotes values.
fn decode<T: DeserializeOwned>(value: &Value, operation: &str, writes: bool) -> Result<T, Error> {
    T::deserialize(value).map_err(|_| {
        let fault = format!("The reply to {operation} has an unexpected shape");
        failure::unusable(writes, &fault)
    })
}

/// `input`, with the key that tells Harness which object it is for.
pub(crate) fn with_key(mut input: Document, key: &str, id: &str) -> Document {
    input.insert(key.to_owned(), id.into());
    input
}
