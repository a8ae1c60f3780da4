//! Hubs that are kept in Git.

use serde::de::IgnoredAny;

use super::{Chaos, input, operations};
use crate::{Document, Error, ErrorKind};

const HUB: &str = "hub";

impl Chaos {
    pub async fn hub(&self, id: &str) -> Result<Option<Document>, Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        self.find::<GetChaosHub>(HUB, get_chaos_hub::Variables { identifiers, id })
            .await
    }

    /// Harness's own hub is among them.
    pub async fn hubs(&self) -> Result<Vec<Document>, Error> {
        let (identifiers, request) = (self.identifiers()?, Some(Document::new()));
        let variables = list_chaos_hub::Variables {
            identifiers,
            request,
        };
        let hubs: Option<_> = self.send::<ListChaosHub, _>(HUB, variables).await?;
        self.placed(hubs.unwrap_or_default())
    }

    /// Gives the new hub's `id`, and no more.
    pub async fn add_hub(&self, body: Document) -> Result<Document, Error> {
        let (identifiers, request) = (self.identifiers()?, input(body));
        self.send::<AddChaosHub, _>(
            HUB,
            add_chaos_hub::Variables {
                identifiers,
                request,
            },
        )
        .await
    }

    pub async fn update_hub(&self, id: &str, body: Document) -> Result<(), Error> {
        let (identifiers, id, request) = (self.identifiers()?, id.to_owned(), input(body));
        let variables = update_chaos_hub::Variables {
            identifiers,
            id,
            request,
        };
        self.send::<UpdateChaosHub, IgnoredAny>(HUB, variables)
            .await
            .map(drop)
    }

    pub async fn delete_hub(&self, id: &str) -> Result<(), Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let variables = delete_chaos_hub::Variables { identifiers, id };
        match self.send::<DeleteChaosHub, bool>(HUB, variables).await? {
            true => Ok(()),
            false => Err(Error::new(
                ErrorKind::Refused,
                "Harness did not delete the hub, and gave no reason",
            )),
        }
    }

    pub async fn sync_hub(&self, id: &str) -> Result<(), Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let variables = sync_chaos_hub::Variables { identifiers, id };
        self.send::<SyncChaosHub, IgnoredAny>(HUB, variables)
            .await
            .map(drop)
    }
}

type IdentifiersRequest = Document;
type ChaosHubRequest = Document;
type ListChaosHubRequest = Document;

operations! {
    GetChaosHub: "graphql/operations/get_chaos_hub.graphql",
    ListChaosHub: "graphql/operations/list_chaos_hub.graphql",
    AddChaosHub: "graphql/operations/add_chaos_hub.graphql",
    UpdateChaosHub: "graphql/operations/update_chaos_hub.graphql",
    DeleteChaosHub: "graphql/operations/delete_chaos_hub.graphql",
    SyncChaosHub: "graphql/operations/sync_chaos_hub.graphql",
}
