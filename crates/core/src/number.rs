//! A number, which goes back to the CLI as it came.

use std::ops::Deref;
use std::str::FromStr;

/// The CLI's numbers have more digits than a float, and it notices if any are lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    nearest: serde_json::Number,
    /// Only if `nearest` would be written otherwise.
    digits: Option<Box<str>>,
}

impl Number {
    pub(crate) fn exact(&self) -> String {
        (self.digits.as_deref()).map_or_else(|| self.nearest.to_string(), str::to_owned)
    }
}

impl Deref for Number {
    type Target = serde_json::Number;

    fn deref(&self) -> &serde_json::Number {
        &self.nearest
    }
}

impl From<serde_json::Number> for Number {
    fn from(nearest: serde_json::Number) -> Self {
        let digits = None;
        Self { nearest, digits }
    }
}

impl FromStr for Number {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let nearest: serde_json::Number = text.parse()?;
        // By way of the standard library, which always finds the nearest float.
        let float = text.parse().ok().and_then(serde_json::Number::from_f64);
        let nearest = float.filter(|_| nearest.is_f64()).unwrap_or(nearest);
        let digits = (nearest.to_string() != text).then(|| text.into());
        Ok(Self { nearest, digits })
    }
}
