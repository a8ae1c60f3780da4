//! Delegates, which register themselves, and the scopes that limit what they run.

use harness_transport::{Error, ErrorKind, Found, Method};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::graphql::{all_pages, operations};
use crate::{Document, FirstGen, text};

const SCOPES: &str = "delegate-scopes";

/// What a delegate must match exactly. The default matches all.
#[derive(Clone, Debug, Default)]
pub struct DelegateFilter {
    pub id: Option<String>,
    pub name: Option<String>,
    pub host_name: Option<String>,
    pub status: Option<DelegateStatus>,
    pub kind: Option<DelegateType>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegateStatus {
    WaitingForApproval,
    Enabled,
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegateType {
    Docker,
    Ecs,
    HelmDelegate,
    Kubernetes,
    ShellScript,
}

/// A decision on a delegate that is waiting for one. Neither can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegateApproval {
    Activate,
    Reject,
}

impl FirstGen {
    /// Every delegate that matches, newest first. Its id is `uuid`.
    pub async fn delegates(&self, filter: &DelegateFilter) -> Result<Vec<Document>, Error> {
        let page = |offset| {
            let filters = vec![delegates::DelegateFilter {
                account_id: self.account_id().into(),
                delegate_name: filter.name.clone(),
                delegate_status: filter.status,
                delegate_type: filter.kind,
            }];
            self.query::<Delegates, _>(delegates::Variables { filters, offset })
        };
        let mut delegates = all_pages(page).await?;
        // Harness cannot filter on these.
        for (key, wanted) in [("uuid", &filter.id), ("hostName", &filter.host_name)] {
            if wanted.is_some() {
                delegates.retain(|delegate| text(delegate, key) == wanted.as_deref());
            }
        }
        Ok(delegates)
    }

    pub async fn delegate(&self, id: &str) -> Result<Option<Document>, Error> {
        let filter = DelegateFilter {
            id: Some(id.into()),
            ..DelegateFilter::default()
        };
        Ok(self.delegates(&filter).await?.pop())
    }

    /// Approves or rejects. Harness refuses unless the delegate is waiting for approval.
    pub async fn decide_on_delegate(
        &self,
        id: &str,
        decision: DelegateApproval,
    ) -> Result<Document, Error> {
        let input = decide_on_delegate::DelegateApproveRejectInput {
            account_id: self.account_id().into(),
            delegate_id: id.into(),
            delegate_approval: decision,
        };
        self.mutate::<DecideOnDelegate, _>(decide_on_delegate::Variables { input }, "/delegate")
            .await
    }

    /// Adds scopes, by name, to those that a delegate has, and gives the delegate as it then reads.
    pub async fn attach_delegate_scopes(
        &self,
        id: &str,
        include: &[String],
        exclude: &[String],
    ) -> Result<Document, Error> {
        let filter = |names: &[String]| {
            (!names.is_empty()).then(|| attach_scopes::IdFilter {
                operator: attach_scopes::IdOperator::IN,
                values: names.into(),
            })
        };
        let input = attach_scopes::AttachScopeToDelegateInput {
            account_id: self.account_id().into(),
            delegate_id: id.into(),
            include_scopes: filter(include),
            exclude_scopes: filter(exclude),
        };
        self.perform::<AttachScopes>(attach_scopes::Variables { input })
            .await?;

        // Harness reports neither an unknown delegate nor an unknown scope.
        let delegate = (self.delegate(id).await?).ok_or_else(|| {
            Error::new(
                ErrorKind::NotFound,
                format!("No delegate has the id {id:?}"),
            )
        })?;
        for (list, names) in [("includeScopes", include), ("excludeScopes", exclude)] {
            if let Some(name) = names.iter().find(|name| !has_scope(&delegate, list, name)) {
                let message = format!("Harness did not attach the delegate scope {name:?}");
                return Err(Error::new(ErrorKind::Refused, message)
                    .with_hint("Check that a scope of that name exists."));
            }
        }
        Ok(delegate)
    }

    /// Replaces a delegate's scopes, by id. The only way to detach one; needs the bearer token.
    pub async fn set_delegate_scopes(
        &self,
        id: &str,
        include_ids: &[String],
        exclude_ids: &[String],
    ) -> Result<(), Error> {
        let path = ["setup", "delegates", id, "scopes"];
        let request = self.bearer_request(Method::PUT, &path, "Detaching a delegate scope")?;
        let body = json!({ "includeScopeIds": include_ids, "excludeScopeIds": exclude_ids });
        self.command(request.json(&body)).await
    }

    /// Reads a scope. Its id is `uuid`.
    pub async fn delegate_scope(&self, id: &str) -> Result<Option<Document>, Error> {
        self.resource(self.request(Method::GET, &[SCOPES, id]))
            .await
    }

    /// The `uuid` and the `name` of each scope, or of each with this name.
    pub async fn delegate_scopes(&self, name: Option<&str>) -> Result<Vec<Document>, Error> {
        let page = |offset| {
            let filters = vec![scopes_named::DelegateScopeFilter {
                account_id: self.account_id().into(),
                scope_name: name.map(Into::into),
            }];
            self.query::<ScopesNamed, _>(scopes_named::Variables { filters, offset })
        };
        all_pages(page).await
    }

    /// Only GraphQL looks by name, and only REST shows every task type.
    pub async fn delegate_scope_by_name(&self, name: &str) -> Result<Option<Document>, Error> {
        let scopes = self.delegate_scopes(Some(name)).await?;
        let named = scopes
            .iter()
            .find(|scope| text(scope, "name") == Some(name));
        match named.and_then(|scope| text(scope, "uuid")) {
            Some(id) => self.delegate_scope(id).await,
            None => Ok(None),
        }
    }

    /// Takes `name`, `taskTypes`, `environmentTypes`, `applications`, `environments`, `services`
    /// and `infrastructureDefinitions`. GraphQL would take only one task type.
    pub async fn create_delegate_scope(&self, scope: Document) -> Result<Document, Error> {
        self.write(self.request(Method::POST, &[SCOPES]).json(&scope))
            .await
    }

    /// Replaces every field.
    pub async fn update_delegate_scope(
        &self,
        id: &str,
        scope: Document,
    ) -> Result<Document, Error> {
        self.write(self.request(Method::PUT, &[SCOPES, id]).json(&scope))
            .await
    }

    pub async fn delete_delegate_scope(&self, id: &str) -> Result<(), Error> {
        self.command(self.request(Method::DELETE, &[SCOPES, id]))
            .await
            .found()
            .map(drop)
    }
}

fn has_scope(delegate: &Document, list: &str, name: &str) -> bool {
    let mut scopes = delegate
        .get(list)
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    scopes.any(|scope| scope.get("name").and_then(Value::as_str) == Some(name))
}

type Long = Value;

operations! {
    "graphql/delegate/schema.graphql", "graphql/delegate/operations.graphql":
    Delegates, ScopesNamed, DecideOnDelegate, AttachScopes,
}
