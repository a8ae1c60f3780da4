//! Merges the descriptions in `openapi/`, and generates a method for each operation.

mod description;
mod generate;

use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=openapi");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let description = description::merge()?;
    let operations = description.operations()?;
    fs::write(out.join("openapi.json"), serde_json::to_vec(&description)?)?;
    fs::write(out.join("operations.rs"), generate::constants(&operations)?)?;
    Ok(fs::write(
        out.join("calls.rs"),
        generate::calls(&operations)?,
    )?)
}
