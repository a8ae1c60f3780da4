//! Triggers. A read has another shape than the input: `__typename` tells each part's kind.

use harness_transport::{Error, Found};

use crate::graphql::{operations, with_key};
use crate::{Document, FirstGen};

impl FirstGen {
    /// Reads a trigger. The reply does not say which application it is in.
    pub async fn trigger(&self, id: &str) -> Result<Option<Document>, Error> {
        // A missing id is null, with no error.
        let trigger =
            self.query_nullable::<TriggerById, _>(trigger_by_id::Variables { id: id.into() });
        Ok(trigger.await.found()?.flatten())
    }

    pub async fn trigger_by_name(
        &self,
        app_id: &str,
        name: &str,
    ) -> Result<Option<Document>, Error> {
        let variables = trigger_by_name::Variables {
            app_id: app_id.into(),
            name: name.into(),
        };
        self.find::<TriggerByName, _>(variables).await
    }

    /// Takes a `CreateTriggerInput`, with its `applicationId`.
    pub async fn create_trigger(&self, input: Document) -> Result<Document, Error> {
        self.mutate::<CreateTrigger, _>(create_trigger::Variables { input }, "/trigger")
            .await
    }

    /// Takes the same input as a create, and replaces the whole trigger.
    pub async fn update_trigger(&self, id: &str, input: Document) -> Result<Document, Error> {
        let input = with_key(input, "triggerId", id);
        self.mutate::<UpdateTrigger, _>(update_trigger::Variables { input }, "/trigger")
            .await
    }

    pub async fn delete_trigger(&self, app_id: &str, id: &str) -> Result<(), Error> {
        let input = delete_trigger::DeleteTriggerInput {
            application_id: app_id.into(),
            trigger_id: id.into(),
        };
        self.remove::<DeleteTrigger>(delete_trigger::Variables { input })
            .await
    }
}

type CreateTriggerInput = Document;
type UpdateTriggerInput = Document;
type DateTime = serde_json::Value;

operations! {
    "graphql/trigger/schema.graphql", "graphql/trigger/operations.graphql":
    TriggerById, TriggerByName, CreateTrigger, UpdateTrigger, DeleteTrigger,
}
