//! What the templates of actions, probes and faults have in common.

use harness_platform_api::{Address, Api};
use provider_core::{
    AnyCase, Block, Codec, Document, DocumentExt, Error, Items, Json, Listing, Result, codec,
};

use crate::common::{AnyScope, Scoped, listed_by, with_name};
use crate::to;

/// The import ids of a template.
pub const IN_HUB: &[&str] = &[
    "{hub_identity}/{identity}",
    "{org_id}/{hub_identity}/{identity}",
    "{org_id}/{project_id}/{hub_identity}/{identity}",
];

/// A list may show another revision than a read does.
pub const BY_HUB: Option<Listing> =
    listed_by(&["org_id", "project_id", "hub_identity"], Items::Summaries);

#[derive(Block)]
pub struct Header {
    /// The id by which experiment templates refer to it, unique within its hub.
    #[tf(key)]
    pub identity: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Vec<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The hub that holds it, which is of the same scope.
    #[tf(key, unsent, unread, refers_to = to::HUB)]
    pub hub_identity: String,
    /// The account that holds it.
    #[tf(computed, at = "accountID")]
    account_id: String,
}

impl Header {
    pub fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identity);
        address.hub_identity(&self.hub_identity)
    }

    /// The identity that is given, or else that of the hub's template with this name.
    pub async fn identify(&self, api: &Api) -> Result<Option<String>> {
        match (self.identity.is_empty(), self.name.is_empty()) {
            (false, _) => Ok(Some(self.identity.clone())),
            (true, true) => Err(Error::new("Give `identity` or `name`.")),
            (true, false) => {
                let named = with_name(&self.name, api.list(None).await?)?;
                Ok(named.and_then(|item| item.text_at("identity").map(str::to_owned)))
            }
        }
    }

    /// The template that a data source names.
    pub async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.identify(api).await? {
            Some(identity) => find(&api.for_identifier(&identity)).await,
            None => Ok(None),
        }
    }
}

pub async fn find(api: &Api) -> Result<Option<Document>> {
    Ok(api.get().await?.filter(is_present))
}

/// A delete only marks a template as removed.
pub fn is_present(template: &Document) -> bool {
    template.get("isRemoved") != Some(&Json::Bool(true))
}

/// The account, the organization, the project, the hub and the identity, as a reply has them.
pub fn id_parts(template: &Document) -> Option<[&str; 5]> {
    template.text_at("identity")?;
    let keys = ["accountID", "orgID", "projectID", "hubIdentity", "identity"];
    Some(keys.map(|key| template.text_at(key).unwrap_or_default()))
}

#[derive(Block)]
pub struct History {
    /// Whether it is one of Harness's own.
    #[tf(computed)]
    is_enterprise: bool,
    /// Whether it has been deleted.
    #[tf(computed)]
    is_removed: bool,
    /// When it was created, as a Unix time.
    #[tf(computed)]
    created_at: i64,
    /// Who created it.
    #[tf(computed)]
    created_by: String,
    /// When it was last changed, as a Unix time.
    #[tf(computed, volatile)]
    updated_at: i64,
    /// Who last changed it.
    #[tf(computed, volatile)]
    updated_by: String,
}

/// How an action or a probe is run.
#[derive(Block)]
pub struct Schedule {
    /// How long to wait before the first attempt, such as `5s`.
    initial_delay: Option<String>,
    /// How long to wait between two attempts.
    interval: Option<String>,
    /// How long an attempt may take.
    timeout: Option<String>,
    /// Stops the experiment if it fails.
    #[tf(default = false)]
    stop_on_failure: bool,
    /// How much it logs, such as `info` or `debug`.
    verbosity: Option<String>,
}

/// A variable of an action or a probe.
#[derive(Block)]
pub struct Variable {
    #[tf(flatten)]
    declaration: Declaration,
    /// The type of its value, such as `string`, `number` or `boolean`.
    #[tf(default = "string", with = VARIABLE_TYPE)]
    r#type: AnyCase,
}

/// All of a variable but its type.
#[derive(Block)]
pub struct Declaration {
    /// The name by which the template refers to it.
    name: String,
    /// Its value, or `<+input>` to leave that to each experiment.
    #[tf(always, with = VARIABLE_VALUE)]
    value: Option<String>,
    /// What it is for.
    description: Option<String>,
    /// Whether it must have a value.
    #[tf(default = false)]
    required: bool,
}

/// Harness needs a value, if only an empty one. One that was set there may be of any JSON type.
const VARIABLE_VALUE: Codec = Codec {
    encode: |json| Ok(if json.is_null() { "".into() } else { json }),
    decode: |json| match json {
        Json::String(_) => codec::unchanged(json),
        other => Ok(other.to_string().into()),
    },
};

const VARIABLE_TYPES: &[&str] = &[
    "String",
    "Integer",
    "Boolean",
    "Number",
    "SecretFile",
    "SecretText",
];

/// Harness's names have capitals, and the Go provider stores them without.
pub const VARIABLE_TYPE: Codec = Codec {
    encode: |json| Ok(spelt_as(VARIABLE_TYPES, json)),
    decode: |json| Ok((json.as_str()).map_or_else(|| json.clone(), |it| it.to_lowercase().into())),
};

/// The one of `names` that `json` is in any letter case, or else `json`.
pub fn spelt_as(names: &[&str], json: Json) -> Json {
    let text = json.as_str().unwrap_or_default();
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(text));
    name.map_or(json, |name| (*name).into())
}

/// A number or a flag, for which Harness's own editor may store an expression such as `<+input>`.
/// That reads as unset, and [`preserve_expressions`] sends it back.
pub const UNLESS_EXPRESSION: Codec = Codec {
    encode: Ok,
    decode: |json| match is_expression(json) {
        true => Ok(Json::Null),
        false => codec::unchanged(json),
    },
};

/// Keeps the expression at each of `paths`, unless the update sets a value or drops its block.
pub fn preserve_expressions(paths: &[&str], current: &Document, body: &mut Document) {
    for path in paths {
        let block = path.rsplit_once('.').and_then(|(block, _)| body.at(block));
        if let Some(expression) = current.at(path).filter(|it| is_expression(it))
            && block.is_some()
            && body.at(path).is_none()
        {
            body.put(path, expression.clone());
        }
    }
}

fn is_expression(json: &Json) -> bool {
    json.as_str().is_some_and(|text| text.contains("<+"))
}

/// Refuses a template that lacks the block which its `type` calls for.
pub fn needs_block(name: &str, is_set: bool) -> Result<()> {
    match is_set {
        true => Ok(()),
        false => Err(Error::new(format!("This type needs the block `{name}`.")).at("type")),
    }
}
