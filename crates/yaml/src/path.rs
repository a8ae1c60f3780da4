//! Places in a document, and the places at which two documents differ.

use std::fmt;

use crate::Meaning;

/// Such as `pipeline.stages[0].stage.name`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl Path {
    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl<'a> FromIterator<&'a str> for Path {
    fn from_iter<I: IntoIterator<Item = &'a str>>(keys: I) -> Self {
        keys.into_iter().map(|key| Step::Key(key.into())).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_word = |key: &str| {
            !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        };
        for (at, step) in self.0.iter().enumerate() {
            match step {
                Step::Index(index) => write!(out, "[{index}]")?,
                Step::Key(key) if !is_word(key) => write!(out, "[{key:?}]")?,
                Step::Key(key) if at == 0 => out.write_str(key)?,
                Step::Key(key) => write!(out, ".{key}")?,
            }
        }
        Ok(())
    }
}

impl Meaning {
    /// The outermost paths at which the two differ, or which only one has. Keys are in
    /// alphabetical order, and items are paired by position.
    pub fn differences(&self, other: &Self) -> Vec<Path> {
        let mut found = Vec::new();
        compare([Some(self), Some(other)], &mut Path::default(), &mut found);
        found
    }
}

fn compare(pair: [Option<&Meaning>; 2], path: &mut Path, found: &mut Vec<Path>) {
    let mut descend = |step, pair| {
        path.0.push(step);
        compare(pair, path, found);
        path.0.pop();
    };
    match pair {
        [Some(Meaning::List(left)), Some(Meaning::List(right))] => {
            for at in 0..left.len().max(right.len()) {
                descend(Step::Index(at), [left.get(at), right.get(at)]);
            }
        }
        [Some(Meaning::Map(left)), Some(Meaning::Map(right))] => {
            let mut keys: Vec<_> = left.keys().chain(right.keys()).collect();
            keys.sort();
            keys.dedup_by_key(|key| &key.text);
            for key in keys {
                descend(Step::Key(key.text.clone()), [left.get(key), right.get(key)]);
            }
        }
        [
            Some(Meaning::Tagged(a, left)),
            Some(Meaning::Tagged(b, right)),
        ] if a == b => {
            compare([Some(left), Some(right)], path, found);
        }
        [left, right] if left != right => found.push(path.clone()),
        _ => {}
    }
}
