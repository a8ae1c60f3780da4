//! A type's calls, behind an interface that is the same for all types.

use std::marker::PhantomData;

use super::{Api, Call};
use crate::{Dependents, Diagnostic, Document, Error, Lifecycle, Result, Value};

/// [`Lifecycle`] on untyped values.
pub(crate) trait Calls: Send + Sync {
    fn find<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, Option<Document>>;
    fn create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, Document>;
    fn after_create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, ()>;
    fn update<'a>(
        &self,
        api: &'a Api,
        object: &'a Value,
        body: Document,
        prior: &'a Value,
    ) -> Call<'a, Option<Document>>;
    fn delete<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, ()>;
    fn preserve(&self, object: &Value, current: &Document, body: &mut Document);
    fn dependents(&self, api: &Api, object: &Value) -> Option<Dependents>;
    fn upserts(&self, object: &Value) -> bool;
    fn validate_plan(&self, planned: &Value, prior: Option<&Value>) -> Result<Option<Diagnostic>>;
    fn filled_by_server(&self, object: &Value, current: &Document) -> &'static [&'static str];
    fn lock(&self, object: &Value) -> Option<String>;
    fn list<'a>(
        &self,
        api: &'a Api,
        place: &'a Value,
        page: Option<usize>,
    ) -> Call<'a, Vec<Document>>;
    fn is_complete(&self, object: &Value, item: &Document) -> bool;
    fn normalize(&self, object: &Value, item: Document) -> Document;
}

pub(super) struct Erased<L>(pub PhantomData<fn() -> L>);

impl<L: Lifecycle> Calls for Erased<L> {
    fn find<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, Option<Document>> {
        Box::pin(async move { L::from_value(object).find(client(api)?).await })
    }

    fn create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, Document> {
        Box::pin(async move { L::from_value(object).create(client(api)?, body).await })
    }

    fn after_create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, ()> {
        Box::pin(async move { L::from_value(object).after_create(client(api)?, body).await })
    }

    fn update<'a>(
        &self,
        api: &'a Api,
        object: &'a Value,
        body: Document,
        prior: &'a Value,
    ) -> Call<'a, Option<Document>> {
        Box::pin(async move {
            let (object, prior) = (L::from_value(object), L::from_value(prior));
            object.update(client(api)?, body, &prior).await
        })
    }

    fn delete<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, ()> {
        Box::pin(async move { L::from_value(object).delete(client(api)?).await })
    }

    fn preserve(&self, object: &Value, current: &Document, body: &mut Document) {
        L::from_value(object).preserve(current, body);
    }

    fn dependents(&self, api: &Api, object: &Value) -> Option<Dependents> {
        L::from_value(object).dependents(client(api).ok()?)
    }

    fn validate_plan(&self, planned: &Value, prior: Option<&Value>) -> Result<Option<Diagnostic>> {
        L::from_value(planned).validate_plan(prior.map(L::from_value).as_ref())
    }

    fn upserts(&self, object: &Value) -> bool {
        L::from_value(object).upserts()
    }

    fn filled_by_server(&self, object: &Value, current: &Document) -> &'static [&'static str] {
        L::from_value(object).filled_by_server(current)
    }

    fn lock(&self, object: &Value) -> Option<String> {
        L::from_value(object).lock()
    }

    fn list<'a>(
        &self,
        api: &'a Api,
        place: &'a Value,
        page: Option<usize>,
    ) -> Call<'a, Vec<Document>> {
        Box::pin(async move { L::from_value(place).list(client(api)?, page).await })
    }

    fn is_complete(&self, object: &Value, item: &Document) -> bool {
        L::from_value(object).is_complete(item)
    }

    fn normalize(&self, object: &Value, item: Document) -> Document {
        L::from_value(object).normalize(item)
    }
}

pub(super) fn look_up<'a, L: Lifecycle>(
    api: &'a Api,
    config: &'a Value,
) -> Call<'a, Option<Document>> {
    Box::pin(async move { L::from_value(config).look_up(client(api)?).await })
}

/// The bounds on [`Types`](super::Types) make sure that this succeeds.
pub(super) fn client<A: 'static>(api: &Api) -> Result<&A> {
    (api.downcast_ref()).ok_or_else(|| Error::new("The type was given another provider's client."))
}
