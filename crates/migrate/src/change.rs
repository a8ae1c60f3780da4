//! What the edits to a file come to.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::diff::{self, Side};
use crate::file::{File, Identity};
use crate::module::Module;
use crate::syntax::{Outline, Syntax};
use crate::text;

pub struct Change {
    pub path: PathBuf,
    pub shown: String,
    pub identity: Identity,
    /// `None` for a new file.
    pub before: Option<Vec<u8>>,
    pub after: Vec<u8>,
    pub diff: String,
}

impl Change {
    pub fn of(file: &File) -> Result<Option<Self>> {
        let before = file.text(0..file.end());
        let (after, places) = file.edited_with_places(0..file.end(), file.take_edits());
        if after == before {
            return Ok(None);
        }
        let outline = Outline::read(&after, file.syntax).map_err(|fault| {
            let (shown, reason) = (&file.shown, fault.reason);
            anyhow!("an edit to {shown} went wrong, so nothing was written: {reason}")
        })?;
        let old = Side::new(before, &file.body, &file.literals, file.syntax);
        let new = Side::new(&after, &outline.body, &outline.literals, file.syntax);
        Ok(Some(Self {
            path: file.path.clone(),
            shown: file.shown.clone(),
            identity: file.identity.clone(),
            before: Some(text::encode(&format!("{}{before}", file.mark))),
            after: text::encode(&format!("{}{after}", file.mark)),
            diff: diff::unified(&file.shown, &old, &new, &places),
        }))
    }

    pub fn new_file(module: &Module, name: &str, content: &str) -> Self {
        let (path, shown) = (module.folder.join(name), format!("{}{name}", module.shown));
        let side = |text| Side::new(text, &Default::default(), &[], Syntax::Native);
        let after = match module.files.first() {
            Some(file) => file.with_own_endings(content),
            None => content.to_owned(),
        };
        Self {
            diff: diff::unified(
                &shown,
                &side(""),
                &side(content),
                &[(0..0, 0..content.len())],
            ),
            identity: Identity::Path(path.clone()),
            before: None,
            after: text::encode(&after),
            path,
            shown,
        }
    }
}
