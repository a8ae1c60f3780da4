use super::{Call, Client, Filter, Reply, Service};
use crate::common::*;

/// A saved filter for the list of templates. Its `type` is `Template`.
#[derive(Resource)]
#[tf(name = "harness_template_filters", calls = Filter::<Templates>, data_source)]
pub(super) struct TemplateFilters {
    #[tf(flatten)]
    filter: Filter<Templates>,
}

#[derive(Block)]
pub(super) struct Templates {}

impl TextKind for Templates {
    const ALLOWED: &[&str] = &[
        "Template",
        "TemplateSetup",
        "TemplateExecution",
        "Deployment",
        "EnvironmentGroup",
        "Environment",
    ];
}

impl Service for Templates {
    async fn list(api: &Client, list: &str) -> Reply<Vec<Document>> {
        api.list_template_filters().r#type(list).await
    }

    async fn send(api: &Client, call: Call<'_>) -> Reply {
        match call {
            Call::Get(id, list) => api.get_template_filter().identifier(id).r#type(list).await,
            Call::Create(body) => api.create_template_filter().body(body).await,
            Call::Update(body) => api.update_template_filter().body(body).await,
            Call::Delete(id, list) => api
                .delete_template_filter()
                .identifier(id)
                .r#type(list)
                .await
                .map(|()| Document::new()),
        }
    }
}
