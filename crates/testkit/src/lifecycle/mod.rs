//! One call that takes a type's examples through everything a user does with a resource.

mod excuses;
mod import;
mod log;
mod lookup;
mod recording;
mod server_state;
mod steps;
mod transcript;
mod writes;

use std::path::Path;

use anyhow::{Context, Result};
use harness_emulator::{Emulator, Snapshot};
use provider_core::engine::Engine;
use serde_json::Value;

use self::excuses::Excuses;
pub(crate) use self::server_state::ServerState;
pub use self::transcript::Transcript;
use crate::rules::{Law, Laws, Rules};
use crate::world::{self, World};
use crate::{Example, Provider, State, Workspace};

/// Runs a [`Lifecycle`] under the rules, and compares its transcript with the snapshot named after
/// the type. The test crate's root has `fn engine() -> Engine`, which makes its provider.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the caller's crate is meant")]
macro_rules! assert_lifecycle {
    ($lifecycle:expr $(,)?) => {{
        let transcript = $lifecycle.under_the_rules(crate::engine).run()?;
        if !transcript.is_live() {
            $crate::insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                $crate::insta::assert_snapshot!(transcript.type_name(), transcript);
            });
        }
    }};
}

/// The test of one resource type. Its subject is `<type>.example` in the type's [`Example`].
///
/// 1. `resource.tf` is created, then each variant is applied in turn, as an update in place.
/// 2. The subject's first state and `resource.tf` are put back, so that the server looks changed
///    from outside. The apply must see that, and bring back what the server first held.
/// 3. The variants that [replace](Self::replaces) the subject are applied.
/// 4. Everything is destroyed, which must leave the server as it began.
/// 5. The last state is put back, so that the subject looks deleted from outside. A plan must
///    create it, and a destroy without a refresh must succeed.
///
/// After each variant, one plan shows that it settles, that the data source finds the same values
/// and that an import would settle too. No plan may write, and no log may hold a secret.
#[must_use = "call `run`, or pass it to `assert_lifecycle!`"]
pub struct Lifecycle<'a> {
    provider: Provider,
    type_name: String,
    example: Option<Example>,
    worlds: Vec<World>,
    import_id: String,
    unread: Excuses,
    normalised: Excuses,
    not_secret: Vec<String>,
    server_keeps: Excuses,
    replacing: Vec<String>,
    warnings: Vec<String>,
    skips: Vec<Skip>,
    keeps_on_destroy: Option<String>,
    needs_bearer_token: bool,
    hooks: Vec<Hook<'a>>,
    engine: Option<fn() -> Engine>,
    laws: Laws,
}

/// A part of the lifecycle that an API can make impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    DataSource,
    Import,
    ChangeOutside,
    DeleteOutside,
    /// Moving `resource.tf`, with what it declares, to each scope that the schema allows.
    OtherScopes,
}

/// A variant that has just been applied and has settled. See [`Lifecycle::after_each`].
pub struct Applied<'a> {
    pub example: &'a Example,
    pub variant: &'a str,
    pub config_path: &'a Path,
    pub emulator: &'a Emulator,
    /// The emulator before the apply.
    pub before: &'a Snapshot,
    /// The subject's attributes before the apply; null for the create.
    pub prior_values: &'a Value,
    /// The subject's attributes.
    pub values: &'a Value,
    pub state: &'a State,
}

type Hook<'a> = Box<dyn FnMut(&Applied<'_>) -> Result<()> + 'a>;

struct Skip {
    step: Step,
    variant: Option<String>,
    reason: String,
}

impl<'a> Lifecycle<'a> {
    pub fn new(provider: Provider, type_name: &str) -> Self {
        Self {
            provider,
            type_name: type_name.to_owned(),
            example: None,
            worlds: vec![world::of(provider)],
            import_id: "{id}".to_owned(),
            unread: Excuses::default(),
            normalised: Excuses::default(),
            not_secret: Vec::new(),
            server_keeps: Excuses::default(),
            replacing: Vec::new(),
            warnings: Vec::new(),
            skips: Vec::new(),
            keeps_on_destroy: None,
            needs_bearer_token: false,
            hooks: Vec::new(),
            engine: None,
            laws: Laws::default(),
        }
    }

    /// For examples that are not under `examples/`.
    pub fn of(example: Example) -> Self {
        let mut lifecycle = Self::new(example.provider, &example.type_name);
        lifecycle.example = Some(example);
        lifecycle
    }

    /// Seeds more after the provider's [`world`]. `cargo xtask compat` has only the latter,
    /// and for FirstGen [`world::warehouse`].
    pub fn world(mut self, seed: World) -> Self {
        self.worlds.push(seed);
        self
    }

    /// The import id, with attributes of the subject in braces: `{org_id}/{identifier}`.
    /// Empty segments are dropped. The default is `{id}`.
    pub fn import_id(mut self, form: &str) -> Self {
        form.clone_into(&mut self.import_id);
        self
    }

    /// Arguments that the server never returns, such as `value` or `credentials.password`.
    /// They alone may differ after an import, or in the data source.
    pub fn unread<'p>(mut self, paths: impl IntoIterator<Item = &'p str>, reason: &str) -> Self {
        self.unread.add(paths, reason);
        self
    }

    /// Arguments that the server respells, so that the data source shows them otherwise.
    pub fn normalised<'p>(
        mut self,
        paths: impl IntoIterator<Item = &'p str>,
        reason: &str,
    ) -> Self {
        self.normalised.add(paths, reason);
        self
    }

    /// Arguments that may be logged, which the CLI hides only because a secret is in their set.
    pub fn not_secret<'p>(mut self, paths: impl IntoIterator<Item = &'p str>) -> Self {
        self.not_secret.extend(paths.into_iter().map(Into::into));
        self
    }

    /// Keys of the server's objects that going back to `resource.tf` does not restore. There is
    /// no need to name those whose value the state shows to have been kept.
    pub fn server_keeps<'k>(
        mut self,
        keys: impl IntoIterator<Item = &'k str>,
        reason: &str,
    ) -> Self {
        self.server_keeps.add(keys, reason);
        self
    }

    /// Says that going from `resource.tf` to `variant` replaces the subject. Such variants come
    /// last, in the order named, and may differ from one another by an update.
    pub fn replaces(mut self, variant: &str) -> Self {
        self.warnings.push("deletes more".into());
        self.replacing.push(variant.to_owned());
        self
    }

    /// Lets through a warning, such as that of a deprecated argument.
    pub fn expect_warning(mut self, text: &str) -> Self {
        self.warnings.push(text.to_owned());
        self
    }

    /// Leaves out a step that the API makes impossible. The transcript gives the reason.
    pub fn skip(mut self, step: Step, reason: &str) -> Self {
        self.skips.push(Skip {
            step,
            variant: None,
            reason: reason.to_owned(),
        });
        self
    }

    /// Leaves out the data source or the import for one variant.
    pub fn skip_for(mut self, variant: &str, step: Step, reason: &str) -> Self {
        self.skips.push(Skip {
            step,
            variant: Some(variant.to_owned()),
            reason: reason.to_owned(),
        });
        self
    }

    /// Says that the API cannot delete the subject, so that it outlives a destroy.
    pub fn keeps_on_destroy(mut self, reason: &str) -> Self {
        self.keeps_on_destroy = Some(reason.to_owned());
        self.skip(Step::DeleteOutside, reason)
    }

    /// Excuses the breaches of `law` at the argument `path` and within it. The lifecycle fails if
    /// there are none.
    pub fn exempt(mut self, law: Law, path: &str, reason: &str) -> Self {
        self.laws.findings.exempt(law, path, reason);
        self
    }

    /// The same for a block itself, and not for the arguments in it.
    pub fn exempt_exactly(mut self, law: Law, path: &str, reason: &str) -> Self {
        self.laws.findings.exempt_exactly(law, path, reason);
        self
    }

    /// Gives the provider the emulator's login token, for a FirstGen call that refuses an API key.
    pub fn with_bearer_token(mut self) -> Self {
        self.needs_bearer_token = true;
        self
    }

    /// Calls `hook` after each variant. The emulator's objects are put back afterwards, and what
    /// the hook sends stays out of the transcript and the recordings.
    pub fn after_each(mut self, hook: impl FnMut(&Applied<'_>) -> Result<()> + 'a) -> Self {
        self.hooks.push(Box::new(hook));
        self
    }

    /// Also replays each variant in-process: with each request failing, each field of each reply
    /// broken, new objects visible late, and in each scope.
    pub fn under_the_rules(mut self, engine: fn() -> Engine) -> Self {
        self.engine = Some(engine);
        let mut rules = Rules {
            engine,
            address: format!("{}.example", self.type_name),
            in_every_scope: self.reason_to_skip(Step::OtherScopes, None).is_none(),
            can_be_deleted: self.keeps_on_destroy.is_none(),
            broken: Default::default(),
        };
        self.after_each(move |applied| rules.check(applied).context("under the rules"))
    }

    pub fn run(mut self) -> Result<Transcript> {
        let example = match self.example.take() {
            Some(example) => example,
            None => Example::load(self.provider, &self.type_name)?,
        };
        let workspace = Workspace::new(self.provider)?;
        steps::run(self, &example, workspace)
            .with_context(|| format!("the lifecycle of {}", example.type_name))
    }

    fn reason_to_skip(&self, step: Step, variant: Option<&str>) -> Option<&str> {
        (self.skips.iter())
            .filter(|skip| skip.step == step)
            .find(|skip| skip.variant.is_none() || skip.variant.as_deref() == variant)
            .map(|skip| skip.reason.as_str())
    }
}
