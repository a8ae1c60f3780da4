//! The `provider` block.

use harness_connection::Connection;
use harness_platform_api::Platform;
use provider_core::{Block, CancellationToken, Error, Result, Sources, Tags};

use crate::profile;

/// Manages Harness NextGen.
#[derive(Block)]
pub struct Settings {
    #[tf(flatten)]
    connection: Connection,
    /// A profile of the Harness CLI, which gives the endpoint, the account and the token. They are
    /// read from `~/.harness`, or from `HARNESS_CLI_HOME`.
    #[tf(env = "HARNESS_PROFILE")]
    profile: Option<String>,
    /// Tags for every resource that has `tags_all`, each `key:value` or `key`. A resource's own
    /// tag wins over a default with the same key.
    default_tags: Tags,
    /// Also gives `default_tags` to pipelines, templates and triggers, by adding them to the YAML
    /// that is sent. A tag of the YAML wins over a default with the same key.
    default_tags_in_yaml: Option<bool>,
    /// Deletes an organization or a project even if it holds objects that the run does not delete,
    /// and those with it. It is for modules in which `force_delete` cannot be set.
    #[tf(env = "HARNESS_FORCE_DELETE_NON_EMPTY")]
    force_delete_non_empty: Option<bool>,
}

pub fn connect(settings: Sources<Settings>, stop: CancellationToken) -> Result<Platform> {
    let login = login(&settings).map_err(|error| error.at("profile"))?;
    let mut connection = settings.merged.connection;
    if let Some(login) = login {
        connection.endpoint = login.endpoint;
        connection.fme_admin_api_endpoint = None;
        connection.account_id = login.account_id;
        connection.platform_api_key = Some(login.token);
    }
    let credentials = connection.platform_credentials()?;
    let transport = connection.transport(env!("CARGO_PKG_NAME"), stop)?;
    Ok(Platform::new(
        transport,
        credentials.account_id,
        credentials.key,
    ))
}

/// A profile is used whole or not at all, so that its token goes only to its own host.
fn login(Sources { block, merged }: &Sources<Settings>) -> Result<Option<profile::Login>> {
    // The block wins over the environment, whichever of the two names the profile.
    let (name, rivals) = match (&block.profile, &merged.profile) {
        (Some(name), _) => (name, &block.connection),
        (None, Some(name)) if block.connection.platform_api_key.is_none() => {
            profile::refuse_outranked(name)?;
            (name, &merged.connection)
        }
        _ => return Ok(None),
    };
    let given = [
        ("endpoint", rivals.endpoint.is_some()),
        ("endpoint_overrides", !rivals.endpoint_overrides.is_empty()),
        (
            "fme_admin_api_endpoint",
            rivals.fme_admin_api_endpoint.is_some(),
        ),
        ("account_id", rivals.account_id.is_some()),
        ("platform_api_key", rivals.platform_api_key.is_some()),
    ];
    if let Some((rival, _)) = given.iter().find(|(_, is_given)| *is_given) {
        let message = format!("Both the profile {name:?} and `{rival}` are set.");
        return Err(Error::new(message).with_hint(
            "A profile brings its own endpoint, account and token. Remove one of the two, from the \
             provider block or from the environment.",
        ));
    }
    profile::load(name).map(Some)
}
