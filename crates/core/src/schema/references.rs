//! The references in a value, found by what its fields declare.

use super::{Block, Field, Kind, Order, Shape};
use crate::{Located, Path, Place, Referent, Site, Step, Target, Value, yaml};

/// One reference, whose text is known.
#[derive(Clone, Debug)]
pub struct Reference {
    /// Its place in the value: an index for each list or set, and none for a single block.
    pub path: Path,
    /// Its place as the CLI knows it, for a diagnostic.
    pub(crate) shown_at: Path,
    /// Whether it is the whole value at `path`, and not an entry of a map or a part of YAML.
    pub is_whole: bool,
    /// In YAML, its line.
    pub line: Option<usize>,
    pub target: &'static Target,
    /// As it is written.
    pub text: String,
    /// The object that it names, or why it can name none.
    pub referent: Result<Referent, String>,
    /// What it would name with each of the target's other prefixes.
    pub(crate) respellings: Vec<(String, Referent)>,
}

impl Reference {
    /// What is written before the name, such as `org.`.
    pub fn prefix(&self) -> &str {
        let name = self.referent.as_ref().map_or("", |it| it.name.as_str());
        self.text.strip_suffix(name).unwrap_or_default()
    }

    /// The attribute by which it names `object`, a resource of the type `type_name`, if it does.
    pub fn names(&self, type_name: &str, object: &Value) -> Option<&'static str> {
        let (target, referent) = (self.target, self.referent.as_ref().ok()?);
        let is_there = target.covers(type_name) && target.may_be_in(&referent.place, object);
        let is_name = |by: &&str| is_there && object.get(by).text() == referent.name;
        target.by.iter().copied().find(is_name)
    }
}

impl Target {
    /// An unknown part may be anything, and a parent may be written with a prefix.
    pub(crate) fn may_be_in(&self, place: &Place, object: &Value) -> bool {
        (self.within.iter().zip(&place.parts)).all(|(name, expected)| {
            let part = object.get(name);
            part.is_unknown() || part.text().rsplit('.').next() == Some(expected)
        })
    }
}

impl Block {
    /// The references that the arguments of `object` make, in the order of their fields.
    /// Sensitive arguments are passed over, since messages quote a reference.
    pub fn references(&self, object: &Value) -> Vec<Reference> {
        self.walk(object, false)
    }

    /// The same with those of sensitive arguments, for a caller that quotes none.
    pub fn all_references(&self, object: &Value) -> Vec<Reference> {
        self.walk(object, true)
    }

    fn walk(&self, object: &Value, takes_sensitive: bool) -> Vec<Reference> {
        let mut walk = Walk {
            object,
            takes_sensitive,
            found: Vec::new(),
        };
        walk.block(self, object, &Position::default());
        walk.found
    }
}

struct Walk<'a> {
    object: &'a Value,
    takes_sensitive: bool,
    found: Vec<Reference>,
}

#[derive(Clone, Default)]
struct Position {
    path: Path,
    shown_at: Path,
    is_in_map: bool,
}

impl Position {
    fn then(&self, step: Option<Step>, shown: Step) -> Self {
        Self {
            path: Path(self.path.0.iter().copied().chain(step).collect()),
            shown_at: self.shown_at.then(shown),
            is_in_map: self.is_in_map,
        }
    }
}

impl Walk<'_> {
    fn block(&mut self, block: &Block, holder: &Value, at: &Position) {
        for field in block.fields.iter().filter(|field| may_refer(field)) {
            let value = holder.get(field.name);
            if value.is_zero() || (field.sensitive && !self.takes_sensitive) {
                continue;
            }
            let step = Step::Attribute(field.name);
            let mut at = at.then(Some(step), step);
            if field.is_wrapped() {
                at = at.then(None, Step::Index(0));
            }
            self.value(field, &field.shape, holder, value, &at);
        }
    }

    fn value(&mut self, field: &Field, of: &Shape, holder: &Value, value: &Value, at: &Position) {
        match (&of.kind, value) {
            (Kind::Object(block), _) => self.block(block, value, at),
            (Kind::Many(order, element), _) => {
                for (index, item) in value.items().iter().enumerate() {
                    let shown = match order {
                        Order::Set => Step::Element,
                        _ => Step::Index(index),
                    };
                    let at = at.then(Some(Step::Index(index)), shown);
                    self.value(field, element, holder, item, &at);
                }
            }
            (Kind::Map(element), _) => {
                let at = Position {
                    is_in_map: true,
                    ..at.clone()
                };
                (value.children()).for_each(|entry| self.value(field, element, holder, entry, &at));
            }
            (_, Value::String(text)) if !text.is_empty() => {
                for target in field.targets() {
                    self.add(target, holder, text, None, at);
                }
                let mentions = field
                    .mentions
                    .and_then(|find| Some(find(&*yaml::read(text).ok()?)));
                for it in mentions.unwrap_or_default() {
                    self.add(it.target, &it.context, &it.text, Some(it.line), at);
                }
            }
            (_, Value::Number(number)) => {
                let text = number.as_f64().map(|it| it.to_string()).unwrap_or_default();
                (field.targets().iter()).for_each(|it| self.add(it, holder, &text, None, at));
            }
            _ => {}
        }
    }

    fn add(
        &mut self,
        target: &'static Target,
        block: &Value,
        text: &str,
        line: Option<usize>,
        at: &Position,
    ) {
        let object = self.object;
        let locate = |text: &str| {
            let site = Site {
                object,
                block,
                text,
            };
            Some(match (target.locate)(&site)? {
                Located::At(referent) => Ok(referent),
                Located::Invalid(why) => Err(why),
            })
        };
        let Some(referent) = locate(text) else {
            return;
        };
        let respelt = |prefix| {
            let own = referent.as_ref().ok();
            let name = own.map_or(text.rsplit('.').next()?, |own| &own.name);
            let text = format!("{prefix}{name}");
            let other = locate(&text)?.ok().filter(|other| Some(other) != own)?;
            Some((text, other))
        };
        self.found.push(Reference {
            path: at.path.clone(),
            shown_at: at.shown_at.clone(),
            is_whole: line.is_none() && !at.is_in_map,
            line,
            target,
            text: text.to_owned(),
            respellings: target.prefixes.iter().filter_map(respelt).collect(),
            referent,
        });
    }
}

fn may_refer(field: &Field) -> bool {
    let is_declared = !field.targets().is_empty() || field.mentions.is_some();
    field.is_argument() && (is_declared || field.shape.block().is_some())
}

impl Field {
    /// The kinds of object that it names, by its options or else by its type.
    pub fn targets(&self) -> &'static [Target] {
        match self.refers_to {
            [] => self.shape.element().targets,
            own => own,
        }
    }
}
