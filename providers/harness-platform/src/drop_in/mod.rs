//! This provider under the Go provider's address, for configurations that cannot be edited.

use std::error::Error as StdError;
use std::time::SystemTime;

use harness_platform_api::Platform;
use provider_core::{
    Advice, CancellationToken, Conventions, Diagnostic, Provider, Refused, Result, Sources, Types,
};

use crate::HarnessPlatform;

/// The members of each FirstGen type of the Go provider's last release, which will not change.
const FIRST_GEN_OUTLINES: &str = include_str!("first_gen.json");

pub struct DropIn;

impl Provider for DropIn {
    type Settings = <HarnessPlatform as Provider>::Settings;
    type Api = Platform;

    const SOURCE: &'static str = "harness/harness";
    const VERSION: &'static str = HarnessPlatform::VERSION;
    const CONVENTIONS: Conventions = HarnessPlatform::CONVENTIONS;
    /// At this address, short names such as `harness_user` have always meant FirstGen's types.
    const ONLY_ALIASES: bool = true;

    fn types(types: &mut Types<Platform>) {
        HarnessPlatform::types(types);
    }

    fn alias(type_name: &str) -> Option<String> {
        HarnessPlatform::alias(type_name)
    }

    fn refused() -> Option<Refused> {
        Some(Refused {
            outlines: serde_json::from_str(FIRST_GEN_OUTLINES).ok()?,
            explain: is_first_gen,
        })
    }

    fn connect(settings: Sources<Self::Settings>, stop: CancellationToken) -> Result<Platform> {
        HarnessPlatform::connect(settings, stop)
    }

    fn account(api: &Platform) -> &str {
        HarnessPlatform::account(api)
    }

    fn server_time(api: &Platform, local: SystemTime) -> SystemTime {
        HarnessPlatform::server_time(api, local)
    }

    fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice> {
        HarnessPlatform::advise(cause)
    }
}

fn is_first_gen(type_name: &str) -> Diagnostic {
    Diagnostic::error(
        format!("{type_name} is a FirstGen type"),
        "The provider that is installed as `harness/harness` serves only NextGen. Nothing was \
         changed.\n\nFirstGen types need a provider of their own. Uninstall this one, and run \
         `terraform-provider-harness-platform migrate`, which sets up both.",
    )
}
