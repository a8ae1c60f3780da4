//! Saved filters. Each service of Harness keeps its own, behind the same five calls.

mod cost;
mod general;
mod gitops;
mod pipeline;
mod template;

use harness_platform_api::Client;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Filters");
    types.resource::<general::Filters>();
    types.resource::<pipeline::PipelineFilters>();
    types.resource::<template::TemplateFilters>();
    types.resource::<gitops::GitOpsFilters>();
    types.resource::<cost::CostFilters>();
}

/// A service that keeps filters. The implementing block has the criteria that only its filters
/// take, and its `ALLOWED` are the lists that they can be for.
trait Service: Declared + TextKind + Send + Sync + 'static {
    fn send(api: &Client, call: Call<'_>) -> impl Future<Output = Reply> + Send;

    fn list(api: &Client, list: &str) -> impl Future<Output = Reply<Vec<Document>>> + Send;

    /// Gives `filter` the spelling of these criteria, where the two mean the same.
    fn respell(&self, _filter: &mut Document) {}
}

type Reply<T = Document> = Result<T, harness_platform_api::Error>;

/// A request. A filter is named by its identifier and its type.
enum Call<'a> {
    Get(&'a str, &'a str),
    Create(&'a Document),
    Update(&'a Document),
    Delete(&'a str, &'a str),
}

/// The part that every type of filter flattens.
#[derive(Block)]
struct Saved<C: Criteria> {
    /// Its id, unique among the filters of its scope and type.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness, unique within its scope.
    name: String,
    #[tf(flatten)]
    place: AnyScope,
    #[tf(flatten)]
    criteria: C,
    /// Who sees it. The default is `EveryOne`.
    #[tf(server_default)]
    filter_visibility: Option<Visibility>,
}

/// A filter's `type` and `filter_properties`, which GitOps lays out in a way of its own.
trait Criteria: Declared + Send + Sync + 'static {
    type Service: Service;

    fn list(&self) -> &str;

    /// As [`Service::respell`].
    fn respell(&self, _filter: &mut Document) {}
}

type Filter<S> = Saved<InBlock<S>>;

#[derive(Block)]
#[tf(check = Self::check)]
struct InBlock<S: Service> {
    /// The list that it filters.
    #[tf(key, unsent, read_at = "filterProperties.filterType")]
    r#type: Text<S>,
    /// What an object must match.
    filter_properties: Properties<S>,
}

impl<S: Service> Criteria for InBlock<S> {
    type Service = S;

    fn list(&self) -> &str {
        &self.r#type
    }

    fn respell(&self, filter: &mut Document) {
        self.filter_properties.criteria.respell(filter);
    }
}

#[derive(Block)]
struct Properties<S: Service> {
    /// The same as `type`.
    #[tf(kept)]
    filter_type: String,
    /// Tags, each `key:value` or `key`.
    tags: Tags,
    #[tf(flatten)]
    criteria: S,
}

#[derive(Choice)]
enum Visibility {
    #[tf(name = "EveryOne")]
    Everyone,
    #[tf(name = "OnlyCreator")]
    OnlyCreator,
}

impl<S: Service> InBlock<S> {
    /// Harness would store it under one type, and be asked for it under the other.
    fn check(&self) -> Result<()> {
        let (outer, inner) = (&*self.r#type, &self.filter_properties.filter_type);
        if outer == inner {
            return Ok(());
        }
        let message = format!("`type` is `{outer}`, but `filter_type` is `{inner}`.");
        Err(Error::new(message)
            .at("type")
            .with_hint("Make the two the same."))
    }
}

impl<C: Criteria> Saved<C> {
    async fn send(&self, api: &Platform, call: Call<'_>) -> Reply {
        let filter = C::Service::send(&api.at(&self.place.scope()), call).await?;
        Ok(self.normalize(filter))
    }
}

impl<C: Criteria> Lifecycle for Saved<C> {
    type Api = Platform;
    const IMPORT: &'static [&'static str] = &[
        "{identifier}/{type}",
        "{org_id}/{identifier}/{type}",
        "{org_id}/{project_id}/{identifier}/{type}",
    ];
    const CREATE_RETURNS_OBJECT: bool = true;
    const UNDECLARED: Undeclared = Undeclared::within(&["filterProperties"]);
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "type"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let call = Call::Get(&self.identifier, self.criteria.list());
        Ok(self.send(api, call).await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.place.scope()).only(page);
        Ok(C::Service::list(&api, self.criteria.list()).await?)
    }

    fn normalize(&self, mut item: Document) -> Document {
        self.criteria.respell(&mut item);
        item
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(self.send(api, Call::Create(&body)).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(Some(self.send(api, Call::Update(&body)).await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let call = Call::Delete(&self.identifier, self.criteria.list());
        Ok(self.send(api, call).await.map(drop)?)
    }
}
