//! A pause between other resources.

use std::collections::BTreeMap;
use std::time::SystemTime;

use harness_platform_api::Platform;
use provider_core::{
    Creation, Document, Duration, Lifecycle, Resource, Result, Types, report, sleep,
};

pub fn types(types: &mut Types<Platform>) {
    types.family("Utilities");
    types.offline_resource::<TimeSleep>();
}

/// Waits for a fixed time when it is created or destroyed. It makes no request and needs no key.
/// The provider waits for new Harness objects by itself, so this is for systems outside Harness.
#[derive(Resource)]
#[tf(name = "harness_time_sleep")]
#[tf(at_least_one_of(create_duration, destroy_duration))]
struct TimeSleep {
    /// When the wait to create it ended, in RFC 3339 form.
    #[tf(computed, kept)]
    id: String,
    /// How long creating it takes, such as `30s` or `1.5m`. A change does not wait again.
    #[tf(local)]
    create_duration: Option<Duration>,
    /// How long destroying it takes. A change must be applied before the destroy.
    #[tf(local)]
    destroy_duration: Option<Duration>,
    /// Any values. A change replaces it, so that both waits happen again.
    #[tf(replace, unread)]
    triggers: BTreeMap<String, String>,
}

impl Lifecycle for TimeSleep {
    type Api = ();
    const IMPORT: &[&str] = &[];
    const CREATION: Creation = Creation::Idempotent;

    async fn find(&self, (): &()) -> Result<Option<Document>> {
        Ok(Some(Document::new()))
    }

    async fn create(&self, (): &(), _: Document) -> Result<Document> {
        wait_for(self.create_duration.as_ref()).await?;
        let now = humantime::format_rfc3339_nanos(SystemTime::now());
        Ok(Document::from_iter([("id".into(), now.to_string().into())]))
    }

    async fn update(&self, (): &(), _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, (): &()) -> Result<()> {
        wait_for(self.destroy_duration.as_ref()).await
    }
}

async fn wait_for(duration: Option<&Duration>) -> Result<()> {
    let Some(duration) = duration else {
        return Ok(());
    };
    report(format!("Waiting for {duration}."));
    sleep(duration.length().unwrap_or_default()).await
}
