//! Saved filters. Each service of Harness keeps its own, behind the same five calls.

mod cost;
mod general;
mod gitops;
mod pipeline;
mod template;

use harness_platform_api::{Address, Api, Operations, Platform};
use provider_core::{
    Block, Choice, Declared, Document, Error, Items, Listing, Result, Tags, Text, TextKind, Types,
    Undeclared,
};

use crate::common::{AnyScope, Identifier, Scoped, listed_by};
use crate::rest::{Rest, RestTypes};

pub fn types(types: &mut Types<Platform>) {
    types.family("Filters");
    types.rest::<general::Filters>();
    types.rest::<pipeline::PipelineFilters>();
    types.rest::<template::TemplateFilters>();
    types.rest::<gitops::GitOpsFilters>();
    types.rest::<cost::CostFilters>();
}

/// A service that keeps filters. The implementing block has the criteria that only its filters
/// take, and its `ALLOWED` are the lists that they can be for.
trait Service: Declared + TextKind + Send + Sync + 'static {
    const OPERATIONS: Operations;
    /// If not, every page is read, whichever one the engine asks for.
    const LISTS_BY_PAGE: bool = true;

    /// Gives `filter` the spelling of these criteria, where the two mean the same.
    fn respell(&self, _filter: &mut Document) {}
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
#[tf(check(Self::check, needs(r#type, "filter_properties.filter_type")))]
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

impl<C: Criteria> Rest for Saved<C> {
    const OPERATIONS: Operations = C::Service::OPERATIONS;
    const IMPORT: &'static [&'static str] = &[
        "{identifier}/{type}",
        "{org_id}/{identifier}/{type}",
        "{org_id}/{project_id}/{identifier}/{type}",
    ];
    const CREATED_AT: Option<&'static str> = None;
    const UNDECLARED: Undeclared = Undeclared::within(&["filterProperties"]);
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "type"], Items::Whole);

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.r#type(self.criteria.list())
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.list(page.filter(|_| C::Service::LISTS_BY_PAGE)).await?)
    }

    fn normalize(&self, mut filter: Document) -> Document {
        self.criteria.respell(&mut filter);
        filter
    }
}
