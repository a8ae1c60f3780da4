use super::{Call, Client, Filter, Reply, Service};
use crate::common::*;

/// A saved filter for a list in Cloud Cost Management. Its `type` is one such as
/// `CCMRecommendation`, `Anomaly` or `RuleExecution`.
#[derive(Resource)]
#[tf(name = "harness_ccm_filters", calls = Filter::<Cost>, data_source)]
pub(super) struct CostFilters {
    #[tf(flatten)]
    filter: Filter<Cost>,
}

#[derive(Block)]
pub(super) struct Cost {}

impl TextKind for Cost {}

impl Service for Cost {
    async fn list(api: &Client, list: &str) -> Reply<Vec<Document>> {
        api.list_cost_filters().r#type(list).await
    }

    async fn send(api: &Client, call: Call<'_>) -> Reply {
        match call {
            Call::Get(id, list) => api.get_cost_filter().identifier(id).r#type(list).await,
            Call::Create(body) => api.create_cost_filter().body(body).await,
            Call::Update(body) => api.update_cost_filter().body(body).await,
            Call::Delete(id, list) => api
                .delete_cost_filter()
                .identifier(id)
                .r#type(list)
                .await
                .map(|()| Document::new()),
        }
    }
}
