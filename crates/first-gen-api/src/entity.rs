//! Ids and names of what an application holds.
//!
//! By id, these tell deleted from forbidden, which config as code does not: Harness looks the
//! entity up before it checks the key's permissions.

use harness_transport::{Error, Found};
use serde::Deserialize;

use crate::FirstGen;
use crate::graphql::operations;

/// An object of which only the identity is read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Named {
    pub id: String,
    pub name: String,
}

impl FirstGen {
    pub async fn service(&self, id: &str) -> Result<Option<Named>, Error> {
        self.find::<ServiceById, _>(service_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn environment(&self, id: &str) -> Result<Option<Named>, Error> {
        self.find::<EnvironmentById, _>(environment_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn infrastructure_definition(&self, id: &str) -> Result<Option<Named>, Error> {
        let variables = infrastructure_by_id::Variables { id: id.into() };
        self.find::<InfrastructureById, _>(variables).await
    }

    /// An upsert does not return the id of an infrastructure definition.
    pub async fn infrastructure_definition_by_name(
        &self,
        env_id: &str,
        name: &str,
    ) -> Result<Option<Named>, Error> {
        let variables = infrastructure_by_name::Variables {
            env_id: env_id.into(),
            name: name.into(),
        };
        self.find::<InfrastructureByName, _>(variables).await
    }

    pub async fn workflow(&self, id: &str) -> Result<Option<Named>, Error> {
        self.find::<WorkflowById, _>(workflow_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn workflow_by_name(&self, app_id: &str, name: &str) -> Result<Option<Named>, Error> {
        let variables = workflow_by_name::Variables {
            app_id: app_id.into(),
            name: name.into(),
        };
        self.find::<WorkflowByName, _>(variables).await
    }

    pub async fn pipeline(&self, id: &str) -> Result<Option<Named>, Error> {
        self.find::<PipelineById, _>(pipeline_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn pipeline_by_name(&self, app_id: &str, name: &str) -> Result<Option<Named>, Error> {
        let variables = pipeline_by_name::Variables {
            app_id: app_id.into(),
            name: name.into(),
        };
        // A missing name is null, with no error.
        let pipeline = self.query_nullable::<PipelineByName, _>(variables).await;
        Ok(pipeline.found()?.flatten())
    }
}

operations! {
    "graphql/entity/schema.graphql", "graphql/entity/operations.graphql":
    ServiceById, EnvironmentById, InfrastructureById, InfrastructureByName,
    WorkflowById, WorkflowByName, PipelineById, PipelineByName,
}
