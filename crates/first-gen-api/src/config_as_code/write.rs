//! Writing and deleting files. Harness reports a refusal of either under status 200.

use harness_transport::{Error, Method, Part};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{YamlPath, to_yaml};
use crate::{Document, FirstGen, failure};

/// The lists in which Harness ignores a change of an entry's `valueType`.
const VARIABLE_LISTS: [&str; 2] = ["configVariables", "variableOverrides"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileOutcome {
    status: Option<Status>,
    error_mssg: Option<String>,
    entity_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DeleteOutcome {
    response_status: Option<Status>,
    error_message: Option<String>,
    files_status: Option<Vec<FileOutcome>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Status {
    Success,
    #[serde(other)]
    Failed,
}

impl FirstGen {
    /// Creates the entity at `path`, or overwrites it with no warning, and gives its id.
    ///
    /// There is no id for a cloud provider, a connector, an infrastructure definition or a Values
    /// file. An upsert is not atomic: a refused one may still have created the entity.
    pub async fn upsert_yaml(
        &self,
        path: &YamlPath,
        document: &Document,
    ) -> Result<Option<String>, Error> {
        let mut document = document.clone();
        document.entry("harnessApiVersion").or_insert("1.0".into());
        self.upsert_yaml_text(path, &to_yaml(&document)).await
    }

    /// Overwrites the service or environment that now reads as `stored`.
    pub async fn replace_yaml(
        &self,
        path: &YamlPath,
        stored: &Document,
        wanted: &Document,
    ) -> Result<Option<String>, Error> {
        self.remove_retyped_variables(path, stored, wanted).await?;
        self.upsert_yaml(path, wanted).await
    }

    /// Harness keeps the type of an existing variable, so one that is to change type must go first.
    pub async fn remove_retyped_variables(
        &self,
        path: &YamlPath,
        stored: &Document,
        wanted: &Document,
    ) -> Result<(), Error> {
        let interim = without_retyped_variables(stored, wanted);
        if interim != *wanted {
            self.upsert_yaml(path, &interim).await?;
        }
        Ok(())
    }

    /// As [`Self::upsert_yaml`], with the text sent exactly as it is.
    pub async fn upsert_yaml_text(
        &self,
        path: &YamlPath,
        text: &str,
    ) -> Result<Option<String>, Error> {
        let request = (self.yaml_request(Method::POST, &["upsert-entity"], None))
            .query("yamlFilePath", path.as_str())
            .multipart(vec![Part {
                name: "yamlContent".into(),
                content: text.into(),
                ..Part::default()
            }]);
        let outcome: FileOutcome = self.write(request).await?;
        require_success(outcome.status, outcome.error_mssg.as_deref())?;
        Ok(outcome.entity_id.filter(|id| !id.is_empty()))
    }

    /// Deletes the entity at `path`, with all that is under it. A missing one is no error.
    ///
    /// `content` is the file's YAML, or at least its `type`: Harness needs that for a cloud
    /// provider, a connector, a provisioner, a workflow or a template.
    pub async fn delete_yaml(&self, path: &YamlPath, content: &str) -> Result<(), Error> {
        let request = (self.yaml_request(Method::DELETE, &["delete-entities-v2"], None))
            .json(&json!([{ "filePath": path.as_str(), "fileContent": content }]));
        let outcome: DeleteOutcome = self.write(request).await?;
        // The file's entry has the cause; the overall message only says that there was one.
        for file in outcome.files_status.iter().flatten() {
            require_success(file.status, file.error_mssg.as_deref())?;
        }
        require_success(outcome.response_status, outcome.error_message.as_deref())
    }
}

fn require_success(status: Option<Status>, message: Option<&str>) -> Result<(), Error> {
    match (status, message.filter(|message| !message.is_empty())) {
        (Some(Status::Success), _) => Ok(()),
        (_, Some(message)) => Err(failure::of_text(message)),
        (Some(Status::Failed), None) => {
            Err(failure::of_text("Harness refused, and gave no reason"))
        }
        (None, None) => Err(failure::unusable(true, "Harness's reply has no status")),
    }
}

fn without_retyped_variables(stored: &Document, wanted: &Document) -> Document {
    fn text<'a>(variable: &'a Value, key: &str) -> Option<&'a str> {
        variable.get(key)?.as_str()
    }
    let is_retyped = |old: &Value, new: &Value| {
        let same = |key| text(old, key) == text(new, key);
        same("name") && same("serviceName") && !same("valueType")
    };

    let mut interim = wanted.clone();
    for list in VARIABLE_LISTS {
        if let (Some(Value::Array(old)), Some(Value::Array(new))) =
            (stored.get(list), interim.get_mut(list))
        {
            new.retain(|new| !old.iter().any(|old| is_retyped(old, new)));
        }
    }
    interim
}
