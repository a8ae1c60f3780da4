use crate::common::*;

/// An environment group lets a pipeline deploy to several environments, and a role cover them, as
/// one. Its tags come from its YAML alone, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_environment_group", data_source, check = Self::check)]
pub struct EnvironmentGroup {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    #[tf(flatten)]
    place: AnyScope,
    /// Its definition: its name, description, tags and `envIdentifiers`.
    yaml: Yaml,
    /// The colour of its label in Harness, such as `#0063F7`.
    #[tf(server_default, lookup)]
    color: Option<String>,
    #[tf(flatten)]
    force: ForceDelete,
}

const KEY: &str = "envGroup";

impl EnvironmentGroup {
    fn check(&self) -> Result<()> {
        let definition = Definition::read(Some(&self.yaml), "environmentGroup")?;
        definition.agrees("identifier", "identifier", Some(&self.identifier))?;
        definition.agrees_with_scope(&self.place.scope())
    }
}

impl Lifecycle for EnvironmentGroup {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let reply = api
            .get_environment_group()
            .identifier(&self.identifier)
            .await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.place.scope()).only(page);
        let filter = Document::from_iter([("filterType".into(), "EnvironmentGroup".into())]);
        each_unwrapped(KEY, api.list_environment_groups().body(&filter).await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.place.scope());
        unwrapped(KEY, api.create_environment_group().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let reply = api
            .update_environment_group()
            .identifier(&self.identifier)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        let reply = api
            .delete_environment_group()
            .identifier(&self.identifier)
            .force_delete(self.force.parameter());
        Ok(reply.await?)
    }
}
