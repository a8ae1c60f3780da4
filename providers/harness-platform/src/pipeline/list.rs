use harness_platform_api::Platform;
use provider_core::{Block, DataSource, Document, DocumentExt, Query, Result, Tags};

use crate::common::{InProject, Scoped, paged, wrapped};

/// Lists the pipelines of a project.
#[derive(DataSource)]
#[tf(name = "harness_pipeline_list")]
pub struct PipelineList {
    #[tf(flatten)]
    place: InProject,
    /// Lists only the pipeline with this identifier.
    #[tf(unread)]
    identifier: Option<String>,
    /// Lists only the pipelines with this name.
    #[tf(unread)]
    name: Option<String>,
    /// The one page to list, counted from 0. With neither this nor `limit`, all are listed.
    #[tf(unread, between = 0..=i64::MAX)]
    page: Option<i64>,
    /// The number of pipelines on a page. The default is 30.
    #[tf(unread, between = 0..=i64::MAX)]
    limit: Option<i64>,
    /// The pipelines that were found.
    #[tf(computed)]
    pipelines: Vec<Listed>,
    /// The description of the pipeline, if exactly one was found.
    #[tf(computed, at = "only.description")]
    description: String,
    /// The tags of the pipeline, if exactly one was found.
    #[tf(computed, at = "only.tags")]
    tags: Tags,
}

#[derive(Block)]
struct Listed {
    /// The id by which other objects refer to the pipeline.
    #[tf(computed)]
    identifier: String,
    /// Its name in Harness.
    #[tf(computed)]
    name: String,
}

const DEFAULT_LIMIT: i64 = 30;

impl Query for PipelineList {
    type Api = Platform;
    const ID: &str = "{project_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let api = paged(api, self.page, self.limit, DEFAULT_LIMIT)?;
        let list = api.list_pipelines().name(self.name.as_ref());
        let mut listed = list.pipeline_identifiers(&self.identifier).await?;
        // Harness's filter ignores case.
        if let Some(identifier) = &self.identifier {
            listed.retain(|pipeline| pipeline.text_at("identifier") == Some(identifier));
        }
        let only = listed.first().filter(|_| listed.len() == 1).cloned();
        let mut found = wrapped("pipelines", listed);
        found.put("only", only);
        Ok(Some(found))
    }
}
