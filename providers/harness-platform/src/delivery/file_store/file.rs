use base64::prelude::*;
use harness_platform_api::{Address, Api, Form, Operations, operations};
use icu_normalizer::ComposingNormalizer;
use provider_core::schema::{Presence, Shape};
use provider_core::{
    Attribute, Document, DocumentExt, Error, Items, Listing, Prior, Resource, Result, Value,
};
use sha2::{Digest, Sha256};

use super::Node;
use crate::common::listed_by;
use crate::rest::Rest;

use crate::delivery::was_set;

/// A file in the file store: a manifest, a configuration file or a script. Its content is in the
/// state, so keep credentials in a `harness_secret_file`.
#[derive(Resource)]
#[tf(name = "harness_file_store_file", data_source, is = "type = FILE")]
pub struct File {
    #[tf(flatten)]
    node: Node,
    /// Its text. The default is the text at `file_content_path`. With neither, the content is left
    /// to be edited in Harness.
    #[tf(unsent, derived = Self::default_content, follows(file_content_path))]
    content: Content,
    /// A local file to upload, which need not be text. Each plan reads it.
    #[tf(local, lookup)]
    file_content_path: Option<String>,
    /// The SHA-256 of its bytes. It shows a change that `content` cannot, in a file that is not UTF-8.
    #[tf(computed, derived = Self::digest, follows(content, file_content_path))]
    content_sha256: String,
    /// What it is offered for: `MANIFEST_FILE`, `CONFIG` or `SCRIPT`. Once it is set, a change
    /// replaces the file.
    #[tf(server_default, replace_when = was_set)]
    file_usage: Option<String>,
    /// Its format, such as `yaml`.
    #[tf(server_default)]
    mime_type: Option<String>,
}

/// Unlike in other strings, `""` is not null here: it empties the file.
struct Content(Option<String>);

impl Attribute for Content {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        String::shape()
    }

    fn from_value(value: &Value) -> Self {
        Self((!value.is_null()).then(|| value.text().to_owned()))
    }
}

impl File {
    fn default_content(&self, _: &Prior<'_>) -> Result<Option<String>> {
        let local = self.local_file()?.map(|bytes| as_text(&bytes));
        Ok(local.or_else(|| self.content.0.clone()))
    }

    fn digest(&self, prior: &Prior<'_>) -> Result<Option<String>> {
        let bytes = match &self.content.0 {
            None => self.local_file()?,
            Some(text) if prior.state.get("content").text() == text => None,
            Some(_) => Some(self.bytes(self.local_file()?)),
        };
        Ok(bytes.as_deref().map(sha256))
    }

    fn local_file(&self) -> Result<Option<Vec<u8>>> {
        let read = |path| {
            std::fs::read(path).map_err(|cause| {
                Error::new(format!("Cannot read `{path}`: {cause}.")).at("file_content_path")
            })
        };
        self.file_content_path.as_ref().map(read).transpose()
    }

    fn text(&self) -> &str {
        self.content.0.as_deref().unwrap_or_default()
    }

    /// The bytes to upload: those of `original`, if `content` is just their text.
    fn bytes(&self, original: Option<Vec<u8>>) -> Vec<u8> {
        let original = original.filter(|bytes| as_text(bytes) == self.text());
        original.unwrap_or_else(|| self.text().into())
    }
}

fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// What the state can hold of a file. Terraform's strings are UTF-8, with accents composed.
fn as_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    ComposingNormalizer::new_nfc().normalize(&text).into_owned()
}

impl Rest for File {
    const OPERATIONS: Operations = operations::FILE;
    /// An item has no content, and moving a folder changes the paths below it.
    const LIST: Option<Listing> = listed_by(
        &["org_id", "project_id"],
        Items::Stamped(&["lastModifiedAt", "path"]),
    );
    const CREATE_RETURNS_OBJECT: bool = false;
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        self.node.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let mut found = api.get().await?;
        if let Some(file) = (found.as_mut()).filter(|f| f.text_at("type") != Some("FOLDER")) {
            let bytes = api
                .download_file()
                .identifier(&self.node.identifier)
                .await?;
            let text = as_text(&bytes);
            // For `export`, which writes the file as it is.
            if text.as_bytes() != bytes {
                file.put("contentBase64", BASE64_STANDARD.encode(&bytes));
            }
            file.put("content", text);
            file.put("contentSha256", sha256(&bytes));
        }
        Ok(found)
    }

    async fn create(&self, api: &Api, fields: Document) -> Result<Document> {
        let form = Form::file(&fields, Some(self.bytes(self.local_file()?)));
        Ok(api.create_file().body(form).await?)
    }

    /// It always carries the content, or Harness would empty the file.
    async fn update(&self, api: &Api, fields: Document, _: &Self) -> Result<Option<Document>> {
        let (identifier, mut original) = (&self.node.identifier, self.local_file()?);
        if original.is_none() && !self.text().is_ascii() {
            original = Some(api.download_file().identifier(identifier).await?);
        }
        let form = Form::file(&fields, Some(self.bytes(original)));
        api.update_file().identifier(identifier).body(form).await?;
        Ok(None)
    }
}
