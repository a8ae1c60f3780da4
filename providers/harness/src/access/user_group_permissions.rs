use harness_first_gen_api::FirstGen;
use provider_core::{Creation, Document, DocumentExt, Error, Lifecycle, Resource, Result};

use super::groups_lock;
use super::permissions::{Granted, Permissions};
use crate::to;

/// Grants permissions to a group that exists, beside those that it has from elsewhere. So each
/// team can grant a shared group access to its own application. Leave the `permissions` block out
/// of the group's own `harness_user_group`.
///
/// Harness does not record who granted what. A rule that is edited in Harness counts as somebody
/// else's, and the written one is added again. A permission that two of these resources grant
/// goes with the first to be destroyed, until the other is applied again. An import takes on all
/// of the group's permissions.
///
/// Harness can only replace a group's permissions whole, so do not apply two configurations for
/// one group at the same moment.
#[derive(Resource)]
#[tf(name = "harness_user_group_permissions")]
pub struct GroupPermissions {
    /// The group's id.
    #[tf(computed)]
    id: String,
    /// The group that gets the permissions.
    #[tf(key, unsent, unread, refers_to = to::USER_GROUP)]
    user_group_id: String,
    #[tf(flatten)]
    permissions: Permissions,
}

impl Lifecycle for GroupPermissions {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{user_group_id}"];
    const CREATION: Creation = Creation::Idempotent;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let Some(current) = self.read_granted(api).await? else {
            return Ok(None);
        };
        let written = self.permissions.granted();
        let is_import = self.id.is_empty() && written.is_empty();
        let own = match is_import {
            true => current.spelt_as(written),
            false => written.within(&current),
        };
        Ok(Some(self.with_id(own.to_blocks())))
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        self.grant_in_place_of(api, &Granted::default()).await?;
        Ok(self.with_id(Document::new()))
    }

    async fn update(&self, api: &FirstGen, _: Document, prior: &Self) -> Result<Option<Document>> {
        (self.grant_in_place_of(api, &prior.permissions.granted())).await?;
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        match self.read_granted(api).await? {
            Some(current) => (self.write(api, current.without(&self.permissions.granted()))).await,
            None => Ok(()),
        }
    }

    fn lock(&self) -> Option<String> {
        groups_lock()
    }
}

impl GroupPermissions {
    async fn read_granted(&self, api: &FirstGen) -> Result<Option<Granted>> {
        let group = api.user_group(&self.user_group_id).await?;
        group.as_ref().map(Granted::of_group).transpose()
    }

    async fn grant_in_place_of(&self, api: &FirstGen, former: &Granted) -> Result<()> {
        let current = self.read_granted(api).await?;
        let current =
            current.ok_or_else(|| Error::new("No group has this id.").at("user_group_id"))?;
        (self.write(
            api,
            current.without(former).with(&self.permissions.granted()),
        ))
        .await
    }

    async fn write(&self, api: &FirstGen, all: Granted) -> Result<()> {
        (api.set_user_group_permissions(&self.user_group_id, all.to_input())).await?;
        Ok(())
    }

    fn with_id(&self, mut document: Document) -> Document {
        document.put("id", self.user_group_id.as_str());
        document
    }
}
