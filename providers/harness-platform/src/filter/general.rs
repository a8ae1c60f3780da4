use super::{Call, Client, Filter, Reply, Service};
use crate::common::*;

/// A saved filter for the list of connectors, delegates, environments or files.
#[derive(Resource)]
#[tf(name = "harness_filters", calls = Filter::<General>, data_source)]
pub(super) struct Filters {
    #[tf(flatten)]
    filter: Filter<General>,
}

#[derive(Block)]
pub(super) struct General {}

impl TextKind for General {
    const ALLOWED: &[&str] = &[
        "Connector",
        "DelegateProfile",
        "Delegate",
        "EnvironmentGroup",
        "FileStore",
        "Environment",
    ];
}

impl Service for General {
    async fn list(api: &Client, list: &str) -> Reply<Vec<Document>> {
        api.list_filters().r#type(list).await
    }

    async fn send(api: &Client, call: Call<'_>) -> Reply {
        match call {
            Call::Get(id, list) => api.get_filter().identifier(id).r#type(list).await,
            Call::Create(body) => api.create_filter().body(body).await,
            Call::Update(body) => api.update_filter().body(body).await,
            Call::Delete(id, list) => api
                .delete_filter()
                .identifier(id)
                .r#type(list)
                .await
                .map(|()| Document::new()),
        }
    }
}
