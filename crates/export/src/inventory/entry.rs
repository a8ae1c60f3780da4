//! One object, as its list gives it.

use std::rc::Rc;

use provider_core::engine::{Engine, Stored};
use provider_core::{Document, Value, scrub};

use super::Scope;
use crate::problem::{Call, Fault, Flaw, Problem, failed};
use crate::session::Kind;

pub struct Entry {
    pub kind: Kind,
    /// The scope whose list has it.
    pub scope: Rc<Scope>,
    /// The position of the entry whose list has it.
    pub parent: Option<usize>,
    /// If not, it was listed only for the sake of its children.
    pub is_wanted: bool,
    /// Its import id.
    pub id: String,
    /// What an import makes of that id.
    pub address: Value,
    pub item: Rc<Document>,
}

impl Entry {
    /// An attribute, as far as the list tells it.
    pub fn get(&self, name: &str) -> Value {
        match self.address.get(name) {
            Value::Null => self.kind.field_of(&self.item, name),
            part => part.clone(),
        }
    }

    pub async fn read(&self, engine: &Engine) -> Result<Document, Flaw> {
        let reply = engine.reply(&self.kind, &self.address).await;
        let reply = reply.map_err(|error| failed(Call::Read, &error))?;
        reply.ok_or((Fault::Gone, String::new()))
    }

    /// The state that an import stores if it reads `reply`, which `call` has given.
    pub fn imported(&self, engine: &Engine, call: Call, reply: &Document) -> Result<Stored, Flaw> {
        (engine.imported(&self.kind, &self.address, reply)).map_err(|error| {
            let fields = self.kind.undecodable(reply).into_iter().map(str::to_owned);
            let fault = Fault::Undecodable(call, fields.collect());
            (fault, scrub(&error.to_string()))
        })
    }

    pub fn problem(&self, (fault, detail): Flaw) -> Problem {
        Problem {
            type_name: self.kind.name,
            subject: format!("{:?}", self.id),
            fault,
            detail,
        }
    }
}

/// The import id of a `listed` address, and what an import makes of it. `None` if that is another
/// object, as it is where a part has a slash in it.
pub fn import_of(kind: &Kind, listed: &Value) -> Option<(String, Value)> {
    let id = kind.import_id(listed)?;
    let address = kind.import(&id).ok()?.value;
    let [parsed, listed] = [&address, listed].map(|it| kind.identity_of(it));
    let is_same = |(name, part): (&String, &Value)| {
        let other = listed.get(name);
        part.is_null() || part == other || part.text().eq_ignore_ascii_case(other.text())
    };
    parsed
        .entries()
        .iter()
        .all(is_same)
        .then_some((id, address))
}
