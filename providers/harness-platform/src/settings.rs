//! The `provider` block.

use harness_connection::Connection;
use provider_core::{CancellationToken, Sources};

use crate::common::*;

/// Manages Harness NextGen.
#[derive(Block)]
pub struct Settings {
    #[tf(flatten)]
    connection: Connection,
    /// Tags for every resource that has `tags_all`, each `key:value` or `key`. A resource's own
    /// tag wins over a default with the same key.
    default_tags: Tags,
}

pub fn connect(settings: Sources<Settings>, stop: CancellationToken) -> Result<Platform> {
    let connection = settings.merged.connection;
    let credentials = connection.platform_credentials()?;
    let transport = connection.transport(env!("CARGO_PKG_NAME"), stop)?;
    Ok(Platform::new(
        transport,
        credentials.account_id,
        credentials.key,
    ))
}
