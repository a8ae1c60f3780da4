//! Delegates, which register by themselves and which the API only lists.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{delegate_manifest, texts};
use crate::http::Response;
use crate::platform::Platform;
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::fields::{non_empty, one_of};
use crate::platform::kind::Kind;
use crate::platform::list::Filter;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};

pub(super) const VERSION: &str = "24.01.82004";

pub(in crate::platform) static DELEGATE: Kind = Kind {
    name: "delegate",
    routes: &[
        ("POST /ng/api/delegate-setup/listDelegates", list),
        (
            "POST /ng/api/download-delegates/kubernetes",
            delegate_manifest::kubernetes,
        ),
        (
            "POST /ng/api/download-delegates/docker",
            delegate_manifest::docker,
        ),
        (
            "GET /ng/api/delegate-setup/latest-supported-version",
            |_| {
                resource(
                    json!({"latestSupportedVersion": VERSION, "latestSupportedMinimalVersion": format!("{VERSION}.minimal")}),
                )
            },
        ),
    ],
    ..Kind::BASE
};

impl Platform {
    /// Adds a connected, up-to-date delegate to the account, or to an organization.
    pub fn register_delegate(&mut self, org: Option<&str>, name: &str, tags: &[&str]) {
        self.register_delegate_in(org, None, name, tags);
    }

    pub(crate) fn register_delegate_in(
        &mut self,
        org: Option<&str>,
        project: Option<&str>,
        name: &str,
        tags: &[&str],
    ) {
        let scope = Scope::of(org, project);
        let fields = json!({
            "name": name, "type": "KUBERNETES", "description": null, "tags": tags, "connected": true,
            "autoUpgrade": "ON", "legacy": false,
        });
        self.store.put(Object::new(
            Key::new(&DELEGATE, &scope, &name.replace('-', "_")),
            fields,
        ));
    }
}

/// A success in the envelope of the delegate service.
pub(super) fn resource(content: Value) -> Result {
    Ok(Response::json(
        200,
        &json!({"metaData": {}, "resource": content, "responseMessages": []}),
    ))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Wanted {
    filter_type: Option<String>,
    status: Option<String>,
    delegate_name: Option<String>,
    delegate_group_identifier: Option<String>,
    delegate_tags: Vec<String>,
    delegate_instance_filter: Option<String>,
    auto_upgrade: Option<String>,
    version_status: Option<String>,
}

fn list(call: &mut Call) -> Result {
    let wanted: Wanted = call.body()?;
    one_of("filterType", non_empty(&wanted.filter_type), &["Delegate"])?;
    let mut delegates = Filter {
        children: call.flag("all"),
        ..Filter::from_query(call)?
    }
    .select(call);
    delegates.retain(|delegate| {
        let criteria = [
            (&wanted.delegate_name, delegate.text("name")),
            (&wanted.delegate_group_identifier, &delegate.key.id),
            (&wanted.auto_upgrade, delegate.text("autoUpgrade")),
            (&wanted.status, "CONNECTED"),
            (&wanted.delegate_instance_filter, "AVAILABLE"),
            (&wanted.version_status, "ACTIVE"),
        ];
        criteria
            .iter()
            .all(|(wanted, value)| non_empty(wanted).is_none_or(|wanted| wanted == *value))
            && wanted
                .delegate_tags
                .iter()
                .all(|tag| texts(delegate, "tags").any(|own| own == tag))
    });
    resource(
        delegates
            .into_iter()
            .map(|delegate| call.view(delegate))
            .collect(),
    )
}
