//! Applications, their tags and their Git sync.

use harness_transport::{Error, ErrorKind};

use crate::graphql::{operations, with_key};
use crate::{Document, FirstGen, text};

const DELETED_OR_HIDDEN_HINT: &str = "Harness gives this answer both when the application has been \
    deleted and when the API key may not read it. If it still exists, give one of the key's user \
    groups access to it.";

impl FirstGen {
    /// Reads an application, with its `tags` and `gitSyncConfig`.
    ///
    /// Harness refuses a deleted id exactly as it does a forbidden one, so both are `Forbidden`
    /// here. To notice a deletion, use [`Self::application_known_as`].
    pub async fn application(&self, id: &str) -> Result<Option<Document>, Error> {
        let variables = application_by_id::Variables { id: id.into() };
        (self.find::<ApplicationById, _>(variables).await).map_err(deleted_or_hidden)
    }

    /// Reads an application that was last seen under `name`. `None` means that it was deleted.
    ///
    /// A look-up by name does tell missing from forbidden, so it settles a refused id. Only an
    /// application that was both renamed and hidden from the key is mistaken for a deleted one.
    pub async fn application_known_as(
        &self,
        id: &str,
        name: &str,
    ) -> Result<Option<Document>, Error> {
        match self.application(id).await {
            Err(error) if error.kind == ErrorKind::Forbidden => {
                let named = self.application_by_name(name.trim()).await?;
                Ok(named.filter(|named| text(named, "id") == Some(id)))
            }
            outcome => outcome,
        }
    }

    pub async fn application_by_name(&self, name: &str) -> Result<Option<Document>, Error> {
        let variables = application_by_name::Variables { name: name.into() };
        self.find::<ApplicationByName, _>(variables).await
    }

    /// Takes a `CreateApplicationInput`, which has no tags.
    pub async fn create_application(&self, input: Document) -> Result<Document, Error> {
        let variables = create_application::Variables { input };
        self.mutate::<CreateApplication, _>(variables, "/application")
            .await
    }

    /// Takes an `UpdateApplicationInput`. Harness resets each of its three flags that is omitted.
    pub async fn update_application(&self, id: &str, input: Document) -> Result<Document, Error> {
        let input = with_key(input, "applicationId", id);
        let variables = update_application::Variables { input };
        self.mutate::<UpdateApplication, _>(variables, "/application")
            .await
    }

    pub async fn delete_application(&self, id: &str) -> Result<(), Error> {
        let input = delete_application::DeleteApplicationInput {
            application_id: id.into(),
        };
        self.remove::<DeleteApplication>(delete_application::Variables { input })
            .await
    }

    /// Adds a tag to an application, or changes its value.
    pub async fn tag_application(&self, id: &str, name: &str, value: &str) -> Result<(), Error> {
        let input = attach_tag::AttachTagInput {
            entity_id: id.into(),
            entity_type: attach_tag::TagEntityType::APPLICATION,
            name: name.into(),
            value: value.into(),
        };
        self.perform::<AttachTag>(attach_tag::Variables { input })
            .await
    }

    pub async fn untag_application(&self, id: &str, name: &str) -> Result<(), Error> {
        let input = detach_tag::DetachTagInput {
            entity_id: id.into(),
            entity_type: detach_tag::TagEntityType::APPLICATION,
            name: name.into(),
        };
        self.perform::<DetachTag>(detach_tag::Variables { input })
            .await
    }

    /// Creates or replaces Git sync from an `UpdateApplicationGitSyncConfigInput`, and gives the
    /// application's new `gitSyncConfig`.
    pub async fn set_git_sync(&self, app_id: &str, input: Document) -> Result<Document, Error> {
        let input = with_key(input, "applicationId", app_id);
        self.mutate::<SetGitSync, _>(set_git_sync::Variables { input }, "/gitSyncConfig")
            .await
    }

    pub async fn remove_git_sync(&self, app_id: &str) -> Result<(), Error> {
        let input = remove_git_sync::RemoveApplicationGitSyncConfigInput {
            application_id: app_id.into(),
        };
        self.remove::<RemoveGitSync>(remove_git_sync::Variables { input })
            .await
    }
}

/// Explains a refusal that a deleted application would get too.
pub(crate) fn deleted_or_hidden(error: Error) -> Error {
    match error.kind {
        ErrorKind::Forbidden => error.with_hint(DELETED_OR_HIDDEN_HINT),
        _ => error,
    }
}

type CreateApplicationInput = Document;
type UpdateApplicationInput = Document;
type DateTime = serde_json::Value;
type UpdateApplicationGitSyncConfigInput = Document;

operations! {
    "graphql/application/schema.graphql", "graphql/application/operations.graphql":
    ApplicationById, ApplicationByName, CreateApplication, UpdateApplication, DeleteApplication,
    AttachTag, DetachTag, SetGitSync, RemoveGitSync,
}
