//! Git connectors.

use harness_transport::Error;
use serde_json::{Value, json};

use crate::graphql::{all_pages, operations};
use crate::{Document, FirstGen, text};

impl FirstGen {
    /// A connector of another type reads as missing.
    pub async fn git_connector(&self, id: &str) -> Result<Option<Document>, Error> {
        let variables = connector_by_id::Variables { id: id.into() };
        let connector = self.find::<ConnectorById, _>(variables).await?;
        Ok(connector.filter(|connector| text(connector, "__typename") == Some("GitConnector")))
    }

    pub async fn git_connectors(&self) -> Result<Vec<Document>, Error> {
        let page = |offset| self.query::<GitConnectors, _>(git_connectors::Variables { offset });
        all_pages(page).await
    }

    /// Harness has no look-up by name, so this reads the whole list.
    pub async fn git_connector_by_name(&self, name: &str) -> Result<Option<Document>, Error> {
        let mut connectors = self.git_connectors().await?.into_iter();
        Ok(connectors.find(|connector| text(connector, "name") == Some(name)))
    }

    /// Takes a `GitConnectorInput`.
    pub async fn create_git_connector(&self, input: Document) -> Result<Document, Error> {
        let input = json!({ "connectorType": "GIT", "gitConnector": input });
        self.mutate::<CreateConnector, _>(create_connector::Variables { input }, "/connector")
            .await
    }

    /// Takes an `UpdateGitConnectorInput`, which has no `urlType`. A null field is kept; `""` or
    /// `[]` clears one.
    pub async fn update_git_connector(&self, id: &str, input: Document) -> Result<Document, Error> {
        let input = json!({ "connectorId": id, "connectorType": "GIT", "gitConnector": input });
        self.mutate::<UpdateConnector, _>(update_connector::Variables { input }, "/connector")
            .await
    }

    pub async fn delete_git_connector(&self, id: &str) -> Result<(), Error> {
        let input = delete_connector::DeleteConnectorInput {
            connector_id: id.into(),
        };
        self.remove::<DeleteConnector>(delete_connector::Variables { input })
            .await
    }
}

type CreateConnectorInput = Value;
type UpdateConnectorInput = Value;
type DateTime = Value;

operations! {
    "graphql/connector/schema.graphql", "graphql/connector/operations.graphql":
    ConnectorById, GitConnectors, CreateConnector, UpdateConnector, DeleteConnector,
}
