use crate::common::*;

/// A value that pipelines read as `<+variable.IDENTIFIER>`. One of an organization or the account
/// has `org.` or `account.` before its identifier.
#[derive(Resource)]
#[tf(name = "harness_variables", data_source)]
pub struct Variable {
    /// The id by which expressions refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The type of its value. Harness has only `String`.
    #[tf(replace)]
    r#type: String,
    /// Its value.
    spec: Spec,
}

#[derive(Block)]
struct Spec {
    /// How the value is given.
    value_type: ValueType,
    /// The value, which anyone who may view the variable can read.
    fixed_value: String,
}

#[derive(Choice)]
enum ValueType {
    #[tf(name = "FIXED")]
    Fixed,
}

const KEY: &str = "variable";

impl Lifecycle for Variable {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let reply = api
            .get_variable()
            .identifier(&self.identifier)
            .await
            .found()?;
        reply.map(|reply| unwrapped(KEY, reply)).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.place.scope()).only(page);
        each_unwrapped(KEY, api.list_variables().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.place.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_variable().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.place.scope()), wrapped(KEY, body));
        Ok(api.update_variable().body(&body).await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        Ok(api.delete_variable().identifier(&self.identifier).await?)
    }
}
