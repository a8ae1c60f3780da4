//! Holds pipelines of version 0 to the schema that the emulator was given, if any.

use serde_json::{Value, json};

use super::{PIPELINE, expansion};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::references;
use crate::platform::store::{Key, Object};
use crate::platform::yaml::{self, Document};

/// Takes the YAML for version 0, whatever it says, and saves nothing. It does not look the project up.
pub(super) fn validate(call: &mut Call) -> Result {
    call.required_query("orgIdentifier")?;
    call.required_query("projectIdentifier")?;
    let (scope, text) = (call.scope()?, call.request.text());
    let identifier = Document::parse(&text, "pipeline")?.text("identifier");
    let key = Key::new(&PIPELINE, &scope, identifier.as_deref().unwrap_or_default());
    let mut pipeline = Object::built_in(key, json!({"yaml": text}));
    // Harness reports any other failure as one of the schema too, at the root.
    references::record(call, &mut pipeline).map_err(|error| {
        let entry = json!({"message": error.message, "messageWithFQN": null, "fqn": "$.pipeline"});
        refusal(error.message, vec![entry])
    })?;
    check(call, &pipeline)?;
    call.ok(identifier.into())
}

/// The schema sees the pipeline with its templates filled in.
pub(super) fn check(call: &Call, pipeline: &Object) -> Result<()> {
    let schema = call.options.yaml_schema.as_ref();
    let Some(schema) = schema.filter(|_| *pipeline.get("harnessVersion") != "1") else {
        return Ok(());
    };
    let Some(text) = expansion::expanded(call, &pipeline.key.scope, pipeline.text("yaml")) else {
        return Ok(());
    };
    let violations = schema.violations(&yaml::parse(&text)?);
    if violations.is_empty() {
        return Ok(());
    }
    let entries = violations.iter().map(|violation| {
        let message = violation.message();
        let place = message.split(':').next().unwrap_or_default();
        let brief = message.replace(place, place.rsplit('.').next().unwrap_or_default());
        json!({"message": brief, "messageWithFQN": message, "fqn": violation.path})
    });
    let message = violations.iter().map(|it| it.message()).collect();
    Err(refusal(message, entries.collect()))
}

fn refusal(message: String, entries: Vec<Value>) -> Error {
    let metadata = json!({"type": "YamlSchemaErrorWrapperDTO", "schemaErrors": entries});
    Error::new(400, "SCHEMA_VALIDATION_FAILED", message).with_metadata(metadata)
}
