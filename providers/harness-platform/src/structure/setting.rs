use crate::common::*;

/// The value of one of Harness's default settings in the account, an organization or a project.
/// Destroying it brings back the value that the scope inherits.
///
/// The data source gives the value in force, wherever it is set.
#[derive(Resource)]
#[tf(name = "harness_setting", data_source)]
pub struct Setting {
    /// Which setting, such as `enable_force_delete` or `pipeline_timeout`.
    #[tf(key)]
    identifier: String,
    #[tf(flatten)]
    place: AnyScope,
    /// Its value, as text: `true`, `10` or `2h`.
    #[tf(always)]
    value: String,
    /// Whether the scopes below may set their own. Turning it off removes those that they have set.
    #[tf(default = true)]
    allow_overrides: bool,
    /// The group that Harness lists it in, such as `CORE` or `PMS`. Giving it spares a search of
    /// the groups, which takes a request for each.
    #[tf(server_default, lookup, unsent)]
    category: Option<String>,
    /// Where the value is set: `DEFAULT`, `ACCOUNT`, `ORG` or `PROJECT`.
    #[tf(computed, data_source_only, at = "settingSource")]
    source: String,
}

const CATEGORIES: &str = "CORE PMS CD GIT_EXPERIENCE CONNECTORS NOTIFICATIONS CI CE CV CF STO \
                          TEMPLATESERVICE GOVERNANCE CHAOS SCIM EULA SUPPLY_CHAIN_ASSURANCE";

impl Lifecycle for Setting {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATION: Creation = Creation::TakesOver;
    const CREATE_RETURNS_OBJECT: bool = true;
    /// Its items are whole, but a list costs more requests than the reads that it would spare.
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id"],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        match self.look_up(api).await? {
            Some(setting) if self.is_set_here(&setting)? => Ok(Some(setting)),
            _ => Ok(None),
        }
    }

    /// Only a category's list tells where a value is set.
    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let known = self.category.as_deref();
        let others = CATEGORIES.split(' ').filter(|other| Some(*other) != known);
        for category in known.into_iter().chain(others).collect::<Vec<_>>() {
            for setting in self.all_of(api, category).await? {
                if text(&setting, "identifier")? == self.identifier {
                    return Ok(Some(setting));
                }
            }
        }
        Ok(None)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let mut own = Vec::new();
        for category in CATEGORIES.split(' ') {
            for setting in self.all_of(api, category).await? {
                if self.is_set_here(&setting)? {
                    own.push(setting);
                }
            }
        }
        Ok(own)
    }

    async fn create(&self, api: &Platform, mut body: Document) -> Result<Document> {
        body.put("updateType", "UPDATE");
        self.change(api, body).await
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let mut body = Document::new();
        body.put("identifier", self.identifier.as_str());
        body.put("allowOverrides", true);
        body.put("updateType", "RESTORE");
        match self.change(api, body).await {
            // A scope above that forbids overrides has removed this one, and refuses the call.
            Err(error) if self.find(api).await?.is_some() => Err(error),
            _ => Ok(()),
        }
    }
}

impl Setting {
    async fn all_of(&self, api: &Platform, category: &str) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let listed = api.at(&scope).list_settings().category(category).await?;
        // An inherited setting names the scope that it comes from.
        Ok(placed_in(&scope, each_unwrapped("setting", listed)?))
    }

    fn is_set_here(&self, setting: &Document) -> Result<bool> {
        let level = match (&self.place.org_id, &self.place.project_id) {
            (None, _) => "ACCOUNT",
            (_, None) => "ORG",
            _ => "PROJECT",
        };
        Ok(text(setting, "settingSource")? == level)
    }

    /// A change that fails is reported in its item, under status 200.
    async fn change(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, changes) = (api.at(&self.place.scope()), vec![unscoped(body)]);
        let mut results = api.update_settings().body(&changes).await?;
        let mut result = results.pop().unwrap_or_default();
        if result.at("updateStatus") == Some(&false.into()) {
            let reason = result.text_at("errorMessage");
            return Err(Error::new(reason.unwrap_or("Harness refused the change.")));
        }
        Ok(result.take_object("setting").unwrap_or_default())
    }
}

/// A setting that lacks this must not pass for one that is not set.
fn text<'a>(setting: &'a Document, key: &str) -> Result<&'a str> {
    let missing = || Error::new(format!("Harness's list has a setting with no `{key}`."));
    setting.text_at(key).ok_or_else(missing)
}
