use provider_core::{Document, DocumentExt, Resource, Result};

use super::credentials::Credentials;
use crate::connector::parts::Delegates;

use crate::connector::Connector;

/// A connection to a database, for Database DevOps. It always runs on a delegate.
#[derive(Resource)]
#[tf(name = "harness_connector_jdbc", calls = Connector, data_source)]
#[tf(is = "type = JDBC", under = "spec")]
#[tf(on_send = Self::on_delegate)]
pub struct Jdbc {
    #[tf(flatten)]
    connector: Connector,
    /// The JDBC address, such as `jdbc:postgresql://db.example.com:5432/shop`.
    url: String,
    /// How Harness signs in.
    #[tf(at = "auth")]
    credentials: Credentials,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

impl Jdbc {
    fn on_delegate(&self, body: &mut Document) -> Result<()> {
        body.put("spec.executeOnDelegate", true);
        Ok(())
    }
}
