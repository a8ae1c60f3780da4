//! Config as code: entities as YAML files, which are written by path and read by id.

mod path;
mod read;
mod secret_reference;
mod tree;
mod trees;
mod values;
mod write;
mod yaml;

use harness_transport::{Method, Request};

pub use self::path::YamlPath;
pub use self::read::{YamlFile, YamlKind};
pub use self::secret_reference::SecretReference;
pub use self::tree::{Tree, TreeFile};
pub(crate) use self::trees::Trees;
pub use self::values::{Values, ValuesOverride};
pub use self::yaml::{from_yaml, to_yaml};
use crate::FirstGen;

impl FirstGen {
    fn yaml_request(&self, method: Method, path: &[&str], app_id: Option<&str>) -> Request {
        let request = self.request(method, &[&["setup-as-code", "yaml"], path].concat());
        match app_id {
            Some(app_id) => request.query("appId", app_id),
            None => request,
        }
    }
}
