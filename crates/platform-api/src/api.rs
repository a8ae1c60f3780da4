//! The usual calls for one kind of object.

use std::ops::Deref;

use serde::Serialize;
use serde_json::Value;

use crate::address::Arguments;
use crate::body::{Body, YAML};
use crate::call::AnyCall;
use crate::content::FromOutput;
use crate::request::refusal;
use crate::{Address, Client, Document, Error, Found, Git, Operation, Platform};

/// The operations that reach one kind of object, as far as the API has them.
///
/// [`operations`](crate::operations) has one for each kind. Put right what its names do not tell,
/// as in `Operations { list: Some(&LIST_OTHERS), ..THING }`.
#[derive(Clone, Copy)]
pub struct Operations {
    pub get: Option<&'static Operation>,
    pub list: Option<&'static Operation>,
    pub create: Option<&'static Operation>,
    pub update: Option<&'static Operation>,
    pub delete: Option<&'static Operation>,
    /// Makes the object from a file in Git.
    pub import: Option<&'static Operation>,
    /// Points the object at another file in Git.
    pub relocate: Option<&'static Operation>,
    /// Commits an object that Harness stores to Git.
    pub r#move: Option<&'static Operation>,
}

impl Operations {
    pub const NONE: Self = Self {
        get: None,
        list: None,
        create: None,
        update: None,
        delete: None,
        import: None,
        relocate: None,
        r#move: None,
    };

    /// Whether the reply to a create holds all that a read would.
    pub const fn create_returns_object(&self) -> bool {
        matches!(self.create, Some(create) if create.returns_object())
    }

    /// Where the service gives an object's time of creation.
    pub const fn created_at(&self) -> Option<&'static str> {
        match self.create {
            Some(create) => create.service.created_at,
            None => None,
        }
    }
}

/// The calls for one object: its kind's [`Operations`], with the arguments of its [`Address`].
///
/// For any other call, it is the [`Client`] of the object's scope.
#[derive(Clone)]
pub struct Api {
    client: Client,
    operations: Operations,
    arguments: Arguments,
}

impl Api {
    pub fn new(platform: &Platform, operations: Operations, address: Address) -> Self {
        Self {
            client: platform.at(&address.scope),
            operations,
            arguments: address.arguments,
        }
    }

    /// The same for another object of the scope, such as one that was found by its name.
    #[must_use]
    pub fn for_identifier(&self, identifier: &str) -> Self {
        let mut other = self.clone();
        (other.arguments).insert("identifier", vec![identifier.to_owned()]);
        other
    }

    /// The same, with these Git parameters.
    #[must_use]
    pub fn in_git(&self, git: &Git) -> Self {
        Self {
            client: self.client.in_git(git),
            ..self.clone()
        }
    }

    /// `None` if the object does not exist.
    pub async fn get(&self) -> Result<Option<Document>, Error> {
        let get = self.operations.get;
        self.send(get, "read", Body::None).await.found()
    }

    /// The page with this index, or all.
    pub async fn list(&self, page: Option<usize>) -> Result<Vec<Document>, Error> {
        let api = Self {
            client: self.client.only(page),
            ..self.clone()
        };
        api.send(self.operations.list, "list", Body::None).await
    }

    /// Gives as much of the new object as the reply holds.
    pub async fn create(&self, body: Document) -> Result<Document, Error> {
        self.send(
            self.operations.create,
            "create",
            Body::Json(Ok(body.into())),
        )
        .await
    }

    /// Gives the object, if the reply holds all of it.
    pub async fn update(&self, body: Document) -> Result<Option<Document>, Error> {
        let update = self.operations.update;
        let reply: Document = self
            .send(update, "change", Body::Json(Ok(body.into())))
            .await?;
        let is_whole = update.is_some_and(Operation::returns_object) && !reply.is_empty();
        Ok(is_whole.then_some(reply))
    }

    pub async fn delete(&self) -> Result<(), Error> {
        self.send(self.operations.delete, "delete", Body::None)
            .await
    }

    /// `body` is sent if the operation takes one.
    pub async fn import(&self, body: &impl Serialize) -> Result<Document, Error> {
        self.send(self.operations.import, "import", Body::json(body))
            .await
    }

    pub async fn relocate(&self) -> Result<(), Error> {
        self.send(self.operations.relocate, "relocate", Body::None)
            .await
    }

    /// `body` is sent if the operation takes one.
    pub async fn move_to_git(&self, body: Document) -> Result<(), Error> {
        self.send(self.operations.r#move, "move", Body::Json(Ok(body.into())))
            .await
    }

    /// An operation that takes YAML is sent the `yaml` of `body`.
    async fn send<T: FromOutput>(
        &self,
        operation: Option<&'static Operation>,
        verb: &str,
        body: Body,
    ) -> Result<T, Error> {
        let operation =
            operation.ok_or_else(|| refusal(format!("Harness cannot {verb} such objects.")))?;
        let body = match (operation.takes, body) {
            (Some(YAML), Body::Json(Ok(body))) => {
                let yaml = body.get("yaml").and_then(Value::as_str);
                Body::Yaml(yaml.unwrap_or_default().to_owned())
            }
            (Some(_), body) => body,
            (None, _) => Body::None,
        };
        let call = AnyCall {
            client: self.client.clone(),
            operation,
            arguments: self.arguments.clone(),
            body,
        };
        call.result().await
    }
}

impl Deref for Api {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
