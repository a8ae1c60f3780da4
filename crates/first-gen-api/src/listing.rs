//! The ids and names of all objects of a kind that the API key can see.

use harness_transport::Error;

use crate::graphql::{all_pages, operations};
use crate::{Document, FirstGen};

impl FirstGen {
    pub async fn applications(&self) -> Result<Vec<Document>, Error> {
        all_pages(|offset| self.query::<Applications, _>(applications::Variables { offset })).await
    }

    pub async fn user_groups(&self) -> Result<Vec<Document>, Error> {
        all_pages(|offset| self.query::<UserGroups, _>(user_groups::Variables { offset })).await
    }

    /// Each has its `email` too.
    pub async fn users(&self) -> Result<Vec<Document>, Error> {
        all_pages(|offset| self.query::<Users, _>(users::Variables { offset })).await
    }

    pub async fn triggers(&self, app_id: &str) -> Result<Vec<Document>, Error> {
        let page = |offset| {
            let app_id = app_id.into();
            self.query::<Triggers, _>(triggers::Variables { app_id, offset })
        };
        all_pages(page).await
    }
}

operations! {
    "graphql/listing/schema.graphql", "graphql/listing/operations.graphql":
    Applications, UserGroups, Users, Triggers,
}
