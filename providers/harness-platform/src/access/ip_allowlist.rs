use crate::common::*;

/// A range of addresses that may reach the account. Once any entry is enabled, Harness turns away
/// all other addresses, so make sure that one covers the machine that runs Terraform.
#[derive(Resource)]
#[tf(name = "harness_ip_allowlist", data_source, rename_all = "snake_case")]
pub struct IpAllowlist {
    #[tf(flatten)]
    entity: Entity<InAccount>,
    /// One address, or a block in CIDR notation such as `203.0.113.0/24`.
    ip_address: String,
    /// The ways in that it allows. With none, it allows both.
    #[tf(derived = Self::both_sources)]
    allowed_source_type: Set<Source>,
    /// Whether it is in force. A new entry is not, unless this is set.
    #[tf(always)]
    enabled: Option<bool>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    updated: i64,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Source {
    Ui,
    Api,
}

impl IpAllowlist {
    fn both_sources(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let both = [Source::Api, Source::Ui].map(|source| Value::from(source.to_string()));
        Ok((prior.omission != Omission::NeverWritten).then(|| both.into_iter().collect()))
    }
}

const KEY: &str = "ip_allowlist_config";

impl Lifecycle for IpAllowlist {
    type Api = Platform;
    const IMPORT: &[&str] = InAccount::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = Some("created");
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .get_ip_allowlist()
            .identifier(&self.entity.identifier)
            .await;
        reply.found()?.map(with_times).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&Scope::ACCOUNT).only(page);
        let listed = api.list_ip_allowlists().await?;
        listed.into_iter().map(with_times).collect()
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped(KEY, body));
        Ok(with_times(api.create_ip_allowlist().body(&body).await?).unwrap_or_default())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped(KEY, body));
        let reply = api
            .update_ip_allowlist()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(with_times(reply.await?).ok())
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .delete_ip_allowlist()
            .identifier(&self.entity.identifier)
            .await?)
    }
}

/// The entry, with the times that the reply has beside it.
fn with_times(mut reply: Document) -> Result<Document> {
    let times = ["created", "updated"].map(|key| reply.remove_entry(key));
    let mut entry = unwrapped(KEY, reply)?;
    entry.extend(times.into_iter().flatten());
    Ok(entry)
}
