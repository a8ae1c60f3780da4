//! Configuration that the testkit adds to an example.

use anyhow::{Context, Result};
use hcl_edit::structure::{BlockLabel, Body};
use serde_json::json;

pub(crate) fn import_block(address: &str, id: &str) -> String {
    let id = json!(id.replace("${", "$${").replace("%{", "%%{"));
    format!("import {{\n  to = {address}\n  id = {id}\n}}\n")
}

/// The block of the resource `<type_name>.example`, under another name.
pub(crate) fn copy_of_subject(config: &str, type_name: &str, name: &str) -> Result<String> {
    let body: Body = config.parse()?;
    let subject = (body.get_blocks("resource"))
        .find(|block| block.has_exact_labels(&[type_name, "example"]))
        .with_context(|| format!("the example has no resource {type_name}.example"))?;
    let mut copy = subject.clone();
    copy.labels = vec![BlockLabel::from(type_name), BlockLabel::from(name)];
    Ok(Body::builder().block(copy).build().to_string())
}
