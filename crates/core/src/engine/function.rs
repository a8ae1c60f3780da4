//! Functions. They need no settings and make no request.

use super::FunctionType;
use super::upgrade::open;
use super::validate::validate;
use crate::{Diagnostic, Error, Path, Value};

impl FunctionType {
    /// `arguments` has each parameter by name. The error's path names the one at fault.
    pub fn call(&self, arguments: &Value) -> Result<Value, Diagnostic> {
        let mut mistakes = validate(&self.block, arguments).into_iter();
        if let Some(mistake) = mistakes.find(Diagnostic::is_error) {
            return Err(mistake);
        }
        let result = (self.compute)(arguments).and_then(|json| {
            let output = open(self.name, &self.output, &json);
            output.map_err(|name| Error::new(format!("`{name}` has a value of another type.")))
        });
        result.map_err(|error| Diagnostic::failed(self.name, &error, &Path::default()))
    }
}
