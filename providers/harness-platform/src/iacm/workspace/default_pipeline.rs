use super::*;

/// The pipeline that a project's workspaces run for an operation, unless one names its own. It
/// takes the place of any that is set already.
#[derive(Resource)]
#[tf(name = "harness_iacm_default_pipeline", data_source)]
pub struct DefaultPipeline {
    #[tf(flatten)]
    place: InProject,
    /// The tool whose workspaces it serves, such as `opentofu` or `terraform`.
    #[tf(key, at = "provisioner")]
    provisioner_type: String,
    /// What it is run for: `plan`, `apply`, `destroy` or `drift`.
    #[tf(key)]
    operation: String,
    /// The identifier of the pipeline.
    pipeline: String,
}

impl Lifecycle for DefaultPipeline {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{provisioner_type}-{operation}"];
    const ID: &str = "{provisioner_type}-{operation}";
    const CREATION: Creation = Creation::TakesOver;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let address = self.address();
        let mut defaults = self.list(api, None).await?.into_iter();
        Ok(defaults.find(|item| {
            address
                .iter()
                .all(|(name, value)| item.get(name) == Some(value))
        }))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let defaults = api.at(&scope).list_default_pipelines().await.found()?;
        let mut defaults = defaults.unwrap_or_default();
        defaults.retain(|item| item.text_at("workspace").is_none());
        Ok(placed(&scope, defaults))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let mut body = unscoped(body);
        // The request must have it, although Harness sets it.
        body.put("updated", 0);
        api.at(&self.place.scope())
            .set_default_pipeline()
            .body(&body)
            .await?;
        Ok(Document::new())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(api
            .at(&self.place.scope())
            .delete_default_pipeline()
            .body(&self.address())
            .await?)
    }
}

impl DefaultPipeline {
    fn address(&self) -> Document {
        document([
            ("provisioner", self.provisioner_type.as_str().into()),
            ("operation", self.operation.as_str().into()),
        ])
    }
}
