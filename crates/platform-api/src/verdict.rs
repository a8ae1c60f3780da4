//! What Harness's schema says of a pipeline that is not saved.

use serde::Deserialize;

use crate::call::AnyCall;
use crate::{Client, Error, failure};

/// One way in which YAML breaks the schema.
#[derive(Debug)]
pub struct SchemaError {
    /// Such as `$.pipeline.stages[0].stage.type`, in the YAML with its templates filled in.
    pub path: String,
    /// In Harness's words.
    pub problem: String,
}

#[derive(Deserialize)]
struct Refusal {
    metadata: Metadata,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    schema_errors: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    fqn: Option<String>,
    /// Harness reports nearly any failure as one of the schema, but only those that are have this.
    #[serde(rename = "messageWithFQN")]
    message_with_path: Option<String>,
}

impl Entry {
    fn of_the_schema(self) -> Option<SchemaError> {
        let (path, message) = (self.fqn?, self.message_with_path?);
        // The message of a missing key has that key after the path.
        let rest = message.strip_prefix(&path).unwrap_or(&message);
        let problem = rest.trim_start_matches(['.', ':', ' ']).to_owned();
        Some(SchemaError { path, problem })
    }
}

impl Client {
    /// None if the pipeline is valid. A refusal for any other reason than the schema is an error.
    pub async fn schema_errors(&self, pipeline_yaml: &str) -> Result<Vec<SchemaError>, Error> {
        let call = AnyCall::from(self.validate_pipeline().body(pipeline_yaml));
        let reply = call.send(None).await?;
        if reply.status.is_success() {
            return Ok(Vec::new());
        }
        let entries = reply.json().map(|it: Refusal| it.metadata.schema_errors);
        let entries = entries.unwrap_or_default().into_iter();
        let errors: Vec<_> = entries.filter_map(Entry::of_the_schema).collect();
        match errors.is_empty() {
            true => Err(failure::refusal(call.operation, &reply)),
            false => Ok(errors),
        }
    }
}
