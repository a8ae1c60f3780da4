use harness_platform_api::{Address, Operations, operations};
use provider_core::{Resource, Result, Set};

use super::{Repository, Tagged, Variable, check_keys};
use crate::common::{InProject, Scoped};
use crate::iacm::BY_KEY;
use crate::rest::Rest;

/// An Ansible playbook in Git, with the variables for its runs.
#[derive(Resource)]
#[tf(
    name = "harness_iacm_ansible_playbook",
    data_source,
    rename_all = "snake_case",
    check(Self::check, needs(vars, env_vars))
)]
pub struct Playbook {
    #[tf(flatten)]
    tagged: Tagged,
    /// Harness has no place for it, so only the state holds it.
    #[tf(no_effect, read_at = "description")]
    #[tf(warning = "Harness keeps no description of a playbook.")]
    description: Option<String>,
    #[tf(flatten)]
    repository: Repository,
    /// The path of the playbook in the repository, such as `ansible/site.yml`.
    repository_path: String,
    /// Installs roles and collections from Ansible Galaxy before a run.
    ansible_galaxy: Option<bool>,
    /// The path of the file that lists them.
    ansible_galaxy_requirements_file: Option<String>,
    /// A variable of the playbook.
    #[tf(with = BY_KEY)]
    vars: Set<Variable>,
    /// A variable of Ansible's environment.
    #[tf(with = BY_KEY)]
    env_vars: Set<Variable>,
}

impl Playbook {
    fn check(&self) -> Result<()> {
        check_keys("vars", &self.vars)?;
        check_keys("env_vars", &self.env_vars)
    }
}

impl Rest for Playbook {
    const OPERATIONS: Operations = operations::PLAYBOOK;
    const IMPORT: &[&str] = InProject::IMPORT;

    fn address(&self) -> Address {
        self.tagged.named.address()
    }
}
