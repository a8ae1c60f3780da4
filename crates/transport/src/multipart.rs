//! `multipart/form-data` bodies, built in memory: a streamed one could not be sent twice.

/// One field of a form.
#[derive(Clone, Default)]
pub struct Part {
    pub name: String,
    pub file_name: Option<String>,
    pub content_type: Option<String>,
    pub content: Vec<u8>,
    /// Keeps the content out of the log.
    pub secret: bool,
}

/// The content type and the bytes of a form.
pub(crate) fn encode(parts: &[Part]) -> (String, Vec<u8>) {
    let boundary = format!("{:032x}", fastrand::u128(..));
    let mut body = Vec::new();
    for part in parts {
        body.extend(format!("--{boundary}\r\n{}\r\n\r\n", part.head().join("\r\n")).bytes());
        body.extend(&part.content);
        body.extend(b"\r\n");
    }
    body.extend(format!("--{boundary}--\r\n").bytes());
    (format!("multipart/form-data; boundary={boundary}"), body)
}

impl Part {
    /// The part's header lines.
    pub(crate) fn head(&self) -> Vec<String> {
        let mut disposition = format!("Content-Disposition: form-data; name={}", quote(&self.name));
        if let Some(file_name) = &self.file_name {
            disposition += &format!("; filename={}", quote(file_name));
        }
        let content_type = (self.content_type.as_deref())
            .map(|content_type| format!("Content-Type: {}", one_line(content_type)));
        [disposition].into_iter().chain(content_type).collect()
    }
}

/// Escapes as browsers do, and also the backslash, which servers read as an escape.
fn quote(text: &str) -> String {
    let escaped = one_line(text).replace('"', "%22").replace('\\', "%5C");
    format!("\"{escaped}\"")
}

fn one_line(text: &str) -> String {
    text.replace('\r', "%0D").replace('\n', "%0A")
}
