use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::http::{Request, Response};

/// One request that came over the network, and what it was answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exchange {
    pub method: String,
    /// Without `/gateway`.
    pub path: String,
    pub query: Vec<(String, String)>,
    /// Without credentials.
    pub headers: BTreeMap<String, String>,
    pub body: String,
    /// 0 when the connection was dropped.
    pub status: u16,
    pub reply: String,
}

const CREDENTIAL_HEADERS: [&str; 4] = [
    "authorization",
    "cookie",
    "proxy-authorization",
    "x-api-key",
];

/// Path segments that mark a POST as a list or a check.
const READING_SEGMENTS: [&str; 11] = [
    "aggregate",
    "batch",
    "filter",
    "list",
    "listDelegates",
    "listV2",
    "listbyfqn",
    "testConnection",
    "download-delegates",
    "search",
    "validate-yaml-with-schema",
];

const GITOPS_LISTS: [&str; 4] = ["applicationsets", "clusters", "repocreds", "repositories"];

impl Exchange {
    pub(crate) fn new(request: &Request, response: Option<&Response>) -> Self {
        let mut headers = request.headers.clone();
        headers.retain(|name, _| !CREDENTIAL_HEADERS.contains(&name.as_str()));
        Self {
            method: request.method.clone(),
            path: request.path.clone(),
            query: request.query.clone(),
            headers,
            body: request.text().into_owned(),
            status: response.map_or(0, |response| response.status),
            reply: response
                .map(|response| String::from_utf8_lossy(&response.body).into_owned())
                .unwrap_or_default(),
        }
    }

    /// Whether the request asks for a change. Lists sent as POST and GraphQL queries do not.
    pub fn is_write(&self) -> bool {
        match self.method.as_str() {
            "GET" | "HEAD" => false,
            "POST" if self.path.ends_with("/graphql") || self.path.ends_with("/query") => {
                self.is_mutation()
            }
            "POST" if self.path.ends_with("/instancelist") => false,
            "POST" if self.path.ends_with("/rest/v2/infrastructures") => false,
            "POST" if self.path.ends_with("/rest/v2/experiments") => false,
            "POST" if self.path.ends_with("/gitops/clusters/batch") => true,
            // Only a request that brings the agent's token leaves it valid.
            "POST" if self.path.starts_with("/gitops/") && self.path.ends_with("/yaml") => {
                !self.body.contains("\"privateKey\"")
            }
            "POST"
                if self
                    .path
                    .strip_prefix("/gitops/api/v1/")
                    .is_some_and(|list| GITOPS_LISTS.contains(&list)) =>
            {
                false
            }
            "POST" => !self
                .path
                .split('/')
                .any(|segment| READING_SEGMENTS.contains(&segment)),
            _ => true,
        }
    }

    fn is_mutation(&self) -> bool {
        use apollo_compiler::ast::{Definition, Document};

        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Body {
            query: String,
            operation_name: Option<String>,
        }

        let Ok(body) = serde_json::from_str::<Body>(&self.body) else {
            return false;
        };
        let Ok(document) = Document::parse(body.query, "request") else {
            return false;
        };
        let chosen = body.operation_name.filter(|name| !name.is_empty());
        let mut operations = document
            .definitions
            .iter()
            .filter_map(Definition::as_operation_definition);
        operations
            .find(|operation| chosen.is_none() || operation.name.as_deref() == chosen.as_deref())
            .is_some_and(|operation| operation.operation_type.is_mutation())
    }
}
