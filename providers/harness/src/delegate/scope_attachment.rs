use harness_first_gen_api::FirstGen;
use provider_core::{Creation, Document, DocumentExt, Error, Json, Lifecycle, Resource, Result};

use crate::to;

/// Limits a delegate to the tasks of a scope, or bars it from them. Its other scopes are left alone.
///
/// Harness lets an API key attach a scope but not detach it. So destroying this needs the
/// provider's `bearer_token`, unless the delegate is gone.
#[derive(Resource)]
#[tf(name = "harness_delegate_scope_attachment")]
pub struct ScopeAttachment {
    /// The delegate that gets the scope.
    #[tf(key, unread)]
    delegate_id: String,
    /// The `harness_delegate_scope` to attach.
    #[tf(key, unread, refers_to = to::DELEGATE_SCOPE)]
    scope_id: String,
    /// Bars the delegate from the scope's tasks, in place of limiting it to them.
    #[tf(default = false, replace)]
    exclude: bool,
}

impl Lifecycle for ScopeAttachment {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{delegate_id}/{scope_id}"];
    const ID: &str = "{delegate_id}/{scope_id}";
    const CREATION: Creation = Creation::Idempotent;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let delegate = api.delegate(&self.delegate_id).await?.unwrap_or_default();
        let mut lists = [self.exclude, !self.exclude].into_iter();
        let found = lists.find(|exclude| scope_ids(&delegate, *exclude).contains(&self.scope_id));
        Ok(found.map(|exclude| Document::from_iter([("exclude".into(), exclude.into())])))
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        let scope = api.delegate_scope(&self.scope_id).await?;
        let name = scope.as_ref().and_then(|scope| scope.text_at("name"));
        let name = name.ok_or_else(|| Error::new("No scope has this id.").at("scope_id"))?;
        let names = [name.to_owned()];
        let (include, exclude): (&[_], &[_]) = match self.exclude {
            true => (&[], &names),
            false => (&names, &[]),
        };
        (api.attach_delegate_scopes(&self.delegate_id, include, exclude)).await?;
        Ok(body)
    }

    async fn update(&self, _: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        let delegate = api.delegate(&self.delegate_id).await?.unwrap_or_default();
        let (mut include, mut exclude) = (scope_ids(&delegate, false), scope_ids(&delegate, true));
        let own = if self.exclude {
            &mut exclude
        } else {
            &mut include
        };
        if own.contains(&self.scope_id) {
            own.retain(|id| *id != self.scope_id);
            (api.set_delegate_scopes(&self.delegate_id, &include, &exclude)).await?;
        }
        Ok(())
    }

    fn lock(&self) -> Option<String> {
        Some(format!("delegate {}", self.delegate_id))
    }
}

fn scope_ids(delegate: &Document, excluded: bool) -> Vec<String> {
    let list = if excluded {
        "excludeScopes"
    } else {
        "includeScopes"
    };
    let scopes = delegate.at(list).and_then(Json::as_array).into_iter();
    (scopes.flatten())
        .filter_map(|scope| Some(scope.get("uuid")?.as_str()?.to_owned()))
        .collect()
}
