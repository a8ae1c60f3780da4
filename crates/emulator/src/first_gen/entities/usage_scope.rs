//! Which applications and environments may use an object, in its GraphQL and its YAML form.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::first_gen::account::Account;
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct UsageScope(BTreeSet<Restriction>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Restriction {
    /// None stands for all applications.
    applications: Option<BTreeSet<String>>,
    environments: BTreeSet<Environments>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Environments {
    Production,
    NonProduction,
    One(String),
}

impl UsageScope {
    /// Replaces the scope if `input` has a `usageScope`.
    pub fn update(&mut self, account: &Account, input: &Value) -> Outcome {
        if input.has("usageScope") {
            let entries = input.list("usageScope.appEnvScopes").iter();
            self.0 = entries
                .map(|entry| Restriction::from_graphql(account, entry))
                .collect::<Outcome<_>>()?;
        }
        Ok(())
    }

    pub fn from_yaml(account: &Account, restrictions: &Value) -> Outcome<Self> {
        let entries = restrictions.list("appEnvRestrictions").iter();
        entries
            .map(|entry| Restriction::from_yaml(account, entry))
            .collect::<Outcome<_>>()
            .map(|set| Self(set).tidied())
    }

    pub fn to_graphql(&self) -> Option<Value> {
        let pairs = self.0.iter().flat_map(Restriction::to_graphql);
        (!self.0.is_empty()).then(|| json!({"appEnvScopes": unordered(pairs)}))
    }

    pub fn to_yaml(&self, account: &Account) -> Value {
        json!({"appEnvRestrictions": unordered(self.0.iter().map(|restriction| restriction.to_yaml(account)))})
    }

    /// Drops a deleted application or environment.
    pub fn forget(&mut self, id: &str) {
        let without = |mut restriction: Restriction| {
            restriction
                .applications
                .iter_mut()
                .for_each(|ids| ids.retain(|other| other != id));
            restriction
                .environments
                .remove(&Environments::One(id.to_owned()));
            restriction
        };
        *self = Self(
            std::mem::take(&mut self.0)
                .into_iter()
                .map(without)
                .collect(),
        )
        .tidied();
    }

    fn tidied(mut self) -> Self {
        self.0.retain(|entry| {
            !entry.environments.is_empty()
                && entry
                    .applications
                    .as_ref()
                    .is_none_or(|ids| !ids.is_empty())
        });
        self
    }
}

impl Restriction {
    fn from_graphql(account: &Account, entry: &Value) -> Outcome<Self> {
        let application = entry.text("application.appId");
        let for_all = entry.present("application.filterType").is_some();
        refuse_if(
            for_all == application.is_some(),
            "Exactly one of appId and filterType must be given in the app filter",
        )?;
        account.check_ids(Kind::Application, application.as_slice())?;
        let environments = match (
            entry.text("environment.filterType"),
            entry.text("environment.envId"),
        ) {
            (Some("PRODUCTION_ENVIRONMENTS"), None) => Environments::Production,
            (Some(_), None) => Environments::NonProduction,
            (None, Some(id)) => {
                refuse_if(for_all, "EnvId cannot be supplied with app filterType ALL")?;
                let known = account
                    .find_in(Kind::Environment, application.unwrap_or_default(), id)
                    .is_some();
                refuse_if(!known, format!("Invalid id/s {id} provided in the request"))?;
                Environments::One(id.to_owned())
            }
            _ => {
                return Err(Failure::invalid_request(
                    "Exactly one of envId and filterType must be given in the environment filter",
                ));
            }
        };
        Ok(Self {
            applications: application.map(|id| [id.to_owned()].into()),
            environments: [environments].into(),
        })
    }

    fn from_yaml(account: &Account, entry: &Value) -> Outcome<Self> {
        let ids = |kind, parent: Option<&str>, path: &str| -> BTreeSet<String> {
            entry
                .strings(path)
                .into_iter()
                .filter_map(|name| Some(account.named(kind, parent, name)?.id.clone()))
                .collect()
        };
        let applications = match entry.string("appFilter.filterType") {
            "ALL" => None,
            "SELECTED" => Some(ids(Kind::Application, None, "appFilter.entityNames")),
            other => {
                return Err(Failure::invalid_request(format!(
                    "Unknown application filterType '{other}'"
                )));
            }
        };
        let mut environments = BTreeSet::new();
        for filter in entry.strings("envFilter.filterTypes") {
            match filter {
                "PROD" => environments.extend([Environments::Production]),
                "NON_PROD" => environments.extend([Environments::NonProduction]),
                "SELECTED" => {
                    let only = applications
                        .as_ref()
                        .filter(|ids| ids.len() == 1)
                        .and_then(BTreeSet::first);
                    refuse_if(
                        only.is_none(),
                        "Environment names need exactly one application",
                    )?;
                    let named = ids(
                        Kind::Environment,
                        only.map(String::as_str),
                        "envFilter.entityNames",
                    );
                    environments.extend(named.into_iter().map(Environments::One));
                }
                other => {
                    return Err(Failure::invalid_request(format!(
                        "Unknown environment filterType '{other}'"
                    )));
                }
            }
        }
        Ok(Self {
            applications,
            environments,
        })
    }

    fn to_graphql(&self) -> Vec<Value> {
        let applications = match &self.applications {
            Some(ids) => ids.iter().map(|id| json!({"appId": id})).collect(),
            None => vec![json!({"filterType": "ALL"})],
        };
        let pairs = self.environments.iter().flat_map(|environments| {
            let environment = match environments {
                Environments::Production => json!({"filterType": "PRODUCTION_ENVIRONMENTS"}),
                Environments::NonProduction => json!({"filterType": "NON_PRODUCTION_ENVIRONMENTS"}),
                Environments::One(id) => json!({"envId": id}),
            };
            applications.iter().map(
                move |application| json!({"application": application, "environment": environment}),
            )
        });
        pairs.collect()
    }

    fn to_yaml(&self, account: &Account) -> Value {
        let applications = self
            .applications
            .iter()
            .flatten()
            .map(|id| account.name_of(id));
        let (types, names): (Vec<_>, Vec<_>) = self
            .environments
            .iter()
            .map(|environments| match environments {
                Environments::Production => ("PROD", None),
                Environments::NonProduction => ("NON_PROD", None),
                Environments::One(id) => ("SELECTED", account.name_of(id)),
            })
            .unzip();
        let filter = if self.applications.is_some() {
            "SELECTED"
        } else {
            "ALL"
        };
        json!({
            "appFilter": {"filterType": filter, "entityNames": unordered(applications)},
            "envFilter": {"filterTypes": unordered(types), "entityNames": unordered(names)},
        })
    }
}
