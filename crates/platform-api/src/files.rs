//! The calls that carry files, which cannot be generated. They need no `.data()`.

use harness_transport::{Part, Request};
use serde_json::Value;

use crate::operation::Operation;
use crate::{Client, Document, Error, ErrorKind, failure};

impl Client {
    /// `body` is what [`Client::create_secret`] takes.
    pub async fn create_secret_file(
        &self,
        body: &Document,
        content: Vec<u8>,
    ) -> Result<Document, Error> {
        self.upload("create_secret_file", "", secret_parts(body, Some(content)))
            .await
    }

    /// With no `content`, Harness keeps what it has.
    pub async fn update_secret_file(
        &self,
        identifier: &str,
        body: &Document,
        content: Option<Vec<u8>>,
    ) -> Result<Document, Error> {
        self.upload(
            "update_secret_file",
            identifier,
            secret_parts(body, content),
        )
        .await
    }

    /// Creates a file or a folder in the file store. Each of `fields` is one part of the form.
    pub async fn create_file(
        &self,
        fields: &Document,
        content: Option<Vec<u8>>,
    ) -> Result<Document, Error> {
        self.upload("create_file", "", file_parts(fields, content))
            .await
    }

    /// With no `content`, Harness empties the file.
    pub async fn update_file(
        &self,
        identifier: &str,
        fields: &Document,
        content: Option<Vec<u8>>,
    ) -> Result<Document, Error> {
        self.upload("update_file", identifier, file_parts(fields, content))
            .await
    }

    /// Adds a file to a version of a provider in the private registry.
    pub async fn upload_provider_file(
        &self,
        provider: &str,
        version: &str,
        name: &str,
        content: Vec<u8>,
    ) -> Result<(), Error> {
        let operation = Operation::named("upload_provider_file")?;
        let segments = [
            "iacm",
            "api",
            "providers",
            provider,
            "version",
            version,
            "files",
        ];
        let name = name.replace('\\', "\\\\").replace('"', "\\\"");
        let request = (self.inner.request(operation, &segments)?)
            .header(
                "Content-Disposition",
                format!("attachment; filename=\"{name}\""),
            )
            .body("application/octet-stream", content);
        let reply = self.inner.send(request).await?;
        self.inner.believe(operation, &reply).await.map(drop)
    }

    /// The content of a file in the file store.
    pub async fn download_file(&self, identifier: &str) -> Result<Vec<u8>, Error> {
        let operation = Operation::named("download_file")?;
        self.download(operation, self.inner.request_for(operation, identifier)?)
            .await
    }

    /// The YAML that installs a delegate on a `runtime`, which is `kubernetes` or `docker`.
    pub async fn download_delegate_manifest(
        &self,
        runtime: &str,
        body: &Document,
    ) -> Result<Vec<u8>, Error> {
        let operation = Operation::named(&format!("download_{runtime}_manifest"))?;
        let request = self.inner.request_for(operation, "")?;
        self.download(operation, request.json(body)).await
    }

    /// The YAML that installs a GitOps agent.
    pub async fn gitops_agent_manifest(
        &self,
        agent: &str,
        query: &Document,
    ) -> Result<Vec<u8>, Error> {
        self.download_yaml("gitops_agent_manifest", agent, query)
            .await
    }

    /// The YAML from which Harness's operator installs a GitOps agent.
    pub async fn gitops_operator_manifest(
        &self,
        agent: &str,
        query: &Document,
    ) -> Result<Vec<u8>, Error> {
        self.download_yaml("gitops_operator_manifest", agent, query)
            .await
    }

    async fn download_yaml(
        &self,
        id: &str,
        identifier: &str,
        body: &Document,
    ) -> Result<Vec<u8>, Error> {
        let operation = Operation::named(id)?;
        let request = self.inner.request_for(operation, identifier)?.json(body);
        self.download(operation, request.header("Accept", "application/yaml"))
            .await
    }

    async fn download(&self, operation: &Operation, request: Request) -> Result<Vec<u8>, Error> {
        let reply = self.inner.send(request).await?;
        if reply.status.is_success() {
            Ok(reply.body.into())
        } else {
            let error = failure::refusal(operation, &reply);
            Err(self.inner.confirm(operation, &reply, error).await)
        }
    }

    async fn upload(
        &self,
        id: &str,
        identifier: &str,
        parts: Vec<Part>,
    ) -> Result<Document, Error> {
        let operation = Operation::named(id)?;
        let request = self
            .inner
            .request_for(operation, identifier)?
            .multipart(parts);
        let reply = self.inner.send(request).await?;
        let mut body = self.inner.believe(operation, &reply).await?;
        match body.get_mut("data").map(Value::take) {
            Some(Value::Object(data)) => Ok(data),
            _ => Err(Error::new(
                ErrorKind::BadReply,
                "Harness's reply does not describe the file",
            )),
        }
    }
}

fn secret_parts(body: &Document, content: Option<Vec<u8>>) -> Vec<Part> {
    let spec = field("spec", &Value::from(body.clone()).to_string());
    // A refusal may quote the request.
    content
        .iter()
        .for_each(|content| redact::register_bytes(content));
    let file = content.map(|content| attachment("file", content));
    [spec].into_iter().chain(file).collect()
}

fn file_parts(fields: &Document, content: Option<Vec<u8>>) -> Vec<Part> {
    let fields = fields.iter().filter_map(|(name, value)| match value {
        Value::Null => None,
        Value::String(text) => Some(field(name, text)),
        other => Some(field(name, &other.to_string())),
    });
    let file = content.map(|content| attachment("content", content));
    fields.chain(file).collect()
}

fn field(name: &str, text: &str) -> Part {
    Part {
        name: name.to_owned(),
        file_name: None,
        content_type: None,
        content: text.into(),
        secret: false,
    }
}

/// Kept out of the log even in the file store, where users keep whatever they like.
fn attachment(name: &str, content: Vec<u8>) -> Part {
    Part {
        name: name.to_owned(),
        file_name: Some(name.to_owned()),
        content_type: Some("application/octet-stream".to_owned()),
        content,
        secret: true,
    }
}
