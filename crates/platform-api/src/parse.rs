//! Reading a reply as a struct, for code that decides something by it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::content::unexpected;
use crate::{Document, Error, omit};

pub trait Parse {
    /// Reads this as a `T`. Harness writes "nothing" as null, as `""` or not at all, so the first
    /// two are read as the third: give `T` an `Option` or `#[serde(default)]` for such a property.
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error>;
}

impl Parse for Document {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_value(without_blanks(self)).map_err(|_| unexpected())
    }
}

impl Parse for Vec<Document> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_value(self.iter().map(without_blanks).collect()).map_err(|_| unexpected())
    }
}

fn without_blanks(object: &Document) -> Value {
    let mut object = object.clone();
    omit(&mut object, |value| value.is_null() || value == "");
    object.into()
}
