//! Chaos Engineering's GraphQL API. The schema and the operations are in `graphql/`.

mod failure;
mod governance;
mod hub;
mod image_registry;

use graphql_client::GraphQLQuery;
use harness_transport::{Method, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::body::SCOPE_KEYS;
use crate::content::unexpected;
use crate::operation::Level;
use crate::{Client, Document, Error, Found};

pub use self::image_registry::Override;

// The derive makes Cargo watch the operations, but not the schema.
const _: &str = include_str!("../../graphql/schema.graphql");

/// Declares operations, each checked against the schema at compile time.
macro_rules! operations {
    ($($name:ident: $file:tt),+ $(,)?) => {$(
        #[derive(graphql_client::GraphQLQuery)]
        #[graphql(schema_path = "graphql/schema.graphql", query_path = $file, skip_serializing_none)]
        struct $name;
    )+};
}
use operations;

/// Makes GraphQL calls in one scope.
pub struct Chaos(Client);

impl Client {
    pub fn chaos(self) -> Chaos {
        Chaos(self)
    }
}

#[derive(Deserialize)]
struct Envelope {
    data: Option<Value>,
    errors: Option<Vec<failure::FieldError>>,
}

impl Chaos {
    /// Reads an object, which Harness reports as missing with an error or with null.
    async fn find<Q: GraphQLQuery>(
        &self,
        noun: &str,
        variables: Q::Variables,
    ) -> Result<Option<Document>, Error> {
        Ok(self.send::<Q, _>(noun, variables).await.found()?.flatten())
    }

    /// Gives the operation's one field, if it has the shape that the schema promises. `noun` is
    /// what Harness's errors call the object.
    async fn send<Q: GraphQLQuery, T: DeserializeOwned>(
        &self,
        noun: &str,
        variables: Q::Variables,
    ) -> Result<T, Error> {
        let (body, account) = (Q::build_query(variables), &self.0.platform.0);
        let mut request = Request::to(Method::POST, &["chaos", "manager", "api", "query"])
            .header("Harness-Account", &account.id)
            .credential("x-api-key", &account.key)
            .json(&body);
        if body.query.starts_with("query ") {
            request = request.read_only();
        }
        let reply = account.transport.send(request).await?;
        if !reply.status.is_success() {
            return Err(failure::of_status(&reply));
        }
        // Each operation is named for its field, so no gateway's reply has that name.
        let is_asked = |field: &str| field.eq_ignore_ascii_case(body.operation_name);
        let Envelope { data, errors } = reply.json()?;
        if let Some(errors) = errors.filter(|errors| !errors.is_empty()) {
            return Err(failure::of_fields(&reply, &errors, noun, is_asked));
        }
        let data = data.unwrap_or_default();
        // serde's own message is left out, since it quotes values.
        Q::ResponseData::deserialize(&data).map_err(|_| unexpected())?;
        let mut fields = data.as_object().into_iter().flatten();
        let (_, field) = (fields.find(|(name, _)| is_asked(name))).ok_or_else(unexpected)?;
        T::deserialize(field).map_err(|_| unexpected())
    }

    /// The account and the scope, without the levels that it lacks.
    fn scoped_identifiers(&self) -> Result<Document, Error> {
        let scope = SCOPE_KEYS
            .into_iter()
            .zip(self.0.scope.names(Level::Project)?);
        let all = [("accountIdentifier", self.0.account_id())]
            .into_iter()
            .chain(scope);
        Ok(all
            .map(|(key, name)| (key.to_owned(), name.into()))
            .collect())
    }

    /// The same, with `""` for those levels.
    fn identifiers(&self) -> Result<Document, Error> {
        let mut identifiers = self.scoped_identifiers()?;
        for key in SCOPE_KEYS {
            identifiers.entry(key).or_insert_with(|| "".into());
        }
        Ok(identifiers)
    }

    /// The items of a list, each saying which scope it is of.
    fn placed(&self, mut items: Vec<Document>) -> Result<Vec<Document>, Error> {
        let identifiers = self.scoped_identifiers()?;
        for item in &mut items {
            item.extend(identifiers.clone());
        }
        Ok(items)
    }
}

/// `body` as an input, which must not name the scope.
fn input(mut body: Document) -> Document {
    body.retain(|key, _| !SCOPE_KEYS.contains(&key.as_str()));
    body
}
