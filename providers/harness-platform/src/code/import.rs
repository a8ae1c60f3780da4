//! Copying a repository from another host.

use harness_platform_api::{Api, Parse};
use provider_core::{AnyCase, Block, Codec, Error, Result, Secret, codec, wait_until};
use serde::Deserialize;

#[derive(Block)]
#[tf(under = "provider")]
pub struct Source {
    /// The kind of host: `github`, `gitlab`, `bitbucket`, `stash`, `gitea`, `gogs` or `azure`.
    #[tf(with = LOWER_CASE)]
    r#type: Option<AnyCase>,
    /// The host's address, if it is not that kind's public service.
    host: Option<String>,
    /// The repository there, such as `example/shop`. Without it nothing is imported.
    #[tf(at = "/provider_repo")]
    repo: Option<String>,
    /// The user to sign in as.
    username: Option<String>,
    /// That user's password or token.
    password: Option<Secret>,
}

impl Source {
    pub fn names_a_repo(&self) -> bool {
        self.repo.as_ref().is_some_and(|repo| !repo.is_empty())
    }
}

const LOWER_CASE: Codec = Codec {
    encode: |json| Ok(json.as_str().map(|text| text.trim().to_lowercase()).into()),
    decode: codec::unchanged,
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    importing: bool,
    import_failed: bool,
}

/// Until its import ends, a repository is marked as `importing` or reads as missing.
pub async fn await_import(api: &Api) -> Result<()> {
    let waited = wait_until("the import to end", || async {
        let progress = api.get().await?.map(|repo| repo.parse::<Progress>());
        Ok(progress.transpose()?.filter(|progress| !progress.importing))
    });
    let ended = waited.await.map_err(|error| error.at("wait_for_import"))?;
    if ended.import_failed {
        let hint = "Check `source`, and that its credentials can clone the repository. The next \
                    apply deletes the empty repository and starts again.";
        let error = Error::new("Harness could not import it.");
        return Err(error.at("source").with_hint(hint));
    }
    Ok(())
}
