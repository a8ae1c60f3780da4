//! The conditions and the rules of security governance. The client chooses their ids.

use std::time::UNIX_EPOCH;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Chaos, input, operations};
use crate::content::unexpected;
use crate::{Document, Error};

const CONDITION: &str = "condition";
const RULE: &str = "rule";

#[derive(Deserialize)]
struct Conditions {
    conditions: Option<Vec<Document>>,
}

#[derive(Deserialize)]
struct Added {
    response: Option<String>,
}

impl Chaos {
    /// Each lacks its specs.
    pub async fn conditions(&self) -> Result<Vec<Document>, Error> {
        let (identifiers, request) = (self.identifiers()?, Document::new());
        let variables = list_condition::Variables {
            identifiers,
            request,
        };
        let list: Conditions = self.send::<ListCondition, _>(CONDITION, variables).await?;
        self.all_unwrapped(CONDITION, list.conditions)
    }

    /// Gives its id.
    pub async fn add_condition(&self, body: Document) -> Result<String, Error> {
        let id = new_id(CONDITION);
        let (identifiers, request) = (self.identifiers()?, with_id(CONDITION, &id, body));
        let variables = add_condition::Variables {
            identifiers,
            request,
        };
        self.send::<AddCondition, IgnoredAny>(CONDITION, variables)
            .await?;
        Ok(id)
    }

    pub async fn condition(&self, id: &str) -> Result<Option<Document>, Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let found = self
            .find::<GetCondition>(CONDITION, get_condition::Variables { identifiers, id })
            .await?;
        found.map(|found| unwrapped(CONDITION, found)).transpose()
    }

    pub async fn update_condition(&self, id: &str, body: Document) -> Result<(), Error> {
        let (identifiers, request) = (self.identifiers()?, with_id(CONDITION, id, body));
        let variables = update_condition::Variables {
            identifiers,
            request,
        };
        self.send::<UpdateCondition, IgnoredAny>(CONDITION, variables)
            .await
            .map(drop)
    }

    pub async fn delete_condition(&self, id: &str) -> Result<(), Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let variables = delete_condition::Variables { identifiers, id };
        self.send::<DeleteCondition, IgnoredAny>(CONDITION, variables)
            .await
            .map(drop)
    }

    /// Each lacks its conditions and its time windows.
    pub async fn rules(&self) -> Result<Vec<Document>, Error> {
        let (identifiers, request) = (self.identifiers()?, Document::new());
        let variables = list_rule::Variables {
            identifiers,
            request,
        };
        self.all_unwrapped(RULE, self.send::<ListRule, _>(RULE, variables).await?)
    }

    /// Gives its id.
    pub async fn add_rule(&self, body: Document) -> Result<String, Error> {
        let id = new_id(RULE);
        let (identifiers, request) = (self.identifiers()?, with_id(RULE, &id, body));
        let variables = add_rule::Variables {
            identifiers,
            request,
        };
        let added: Added = self.send::<AddRule, _>(RULE, variables).await?;
        Ok(added.rule_id().unwrap_or(id))
    }

    pub async fn rule(&self, id: &str) -> Result<Option<Document>, Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let found = self
            .find::<GetRule>(RULE, get_rule::Variables { identifiers, id })
            .await?;
        found.map(|found| unwrapped(RULE, found)).transpose()
    }

    pub async fn update_rule(&self, id: &str, body: Document) -> Result<(), Error> {
        let (identifiers, request) = (self.identifiers()?, with_id(RULE, id, body));
        let variables = update_rule::Variables {
            identifiers,
            request,
        };
        self.send::<UpdateRule, IgnoredAny>(RULE, variables)
            .await
            .map(drop)
    }

    pub async fn delete_rule(&self, id: &str) -> Result<(), Error> {
        let (identifiers, id) = (self.identifiers()?, id.to_owned());
        let variables = delete_rule::Variables { identifiers, id };
        self.send::<DeleteRule, IgnoredAny>(RULE, variables)
            .await
            .map(drop)
    }

    fn all_unwrapped(
        &self,
        noun: &str,
        items: Option<Vec<Document>>,
    ) -> Result<Vec<Document>, Error> {
        let items = items
            .into_iter()
            .flatten()
            .map(|item| unwrapped(noun, item));
        self.placed(items.collect::<Result<_, _>>()?)
    }
}

impl Added {
    /// The text may be JSON that has the rule, under an id of the server's own.
    fn rule_id(&self) -> Option<String> {
        let response: Value = serde_json::from_str(self.response.as_ref()?).ok()?;
        let id = response.pointer("/rule/ruleId")?.as_str()?;
        (!id.is_empty()).then(|| id.to_owned())
    }
}

/// An id in the form that the Go provider gives.
fn new_id(noun: &str) -> String {
    let nanoseconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    format!("tf-{noun}-{nanoseconds}")
}

fn with_id(noun: &str, id: &str, mut body: Document) -> Document {
    body.insert(format!("{noun}Id"), id.into());
    input(body)
}

fn unwrapped(noun: &str, mut response: Document) -> Result<Document, Error> {
    match response.remove(noun) {
        Some(Value::Object(object)) => Ok(object),
        _ => Err(unexpected()),
    }
}

type IdentifiersRequest = Document;
type ConditionRequest = Document;
type ListConditionRequest = Document;
type RuleInput = Document;
type ListRuleRequest = Document;

operations! {
    GetCondition: "graphql/operations/get_condition.graphql",
    ListCondition: "graphql/operations/list_condition.graphql",
    AddCondition: "graphql/operations/add_condition.graphql",
    UpdateCondition: "graphql/operations/update_condition.graphql",
    DeleteCondition: "graphql/operations/delete_condition.graphql",
    GetRule: "graphql/operations/get_rule.graphql",
    ListRule: "graphql/operations/list_rule.graphql",
    AddRule: "graphql/operations/add_rule.graphql",
    UpdateRule: "graphql/operations/update_rule.graphql",
    DeleteRule: "graphql/operations/delete_rule.graphql",
}
