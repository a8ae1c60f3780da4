//! The parts that several families share.

mod app_file;
mod change;
mod listing;
mod name;
mod secret_name;
mod tags;
mod timestamp;
mod usage_restrictions;
mod usage_scope;
mod variable;

pub use self::app_file::{AppEntity, AppFile, permission_cache_lock};
pub use self::change::{TRIMMED, Trimmed, comes_or_goes};
pub use self::listing::{list_files, listed_by, summary};
pub use self::name::{Name, require_id_or_name};
pub use self::secret_name::{SECRET_NAME, SecretName, secret_as_written, without_prefix};
pub use self::tags::TrimmedTags;
pub use self::timestamp::TIMESTAMP;
pub use self::usage_restrictions::{usage_scope_from_yaml, usage_scope_to_yaml};
pub use self::usage_scope::{Scoped, UsageScope};
pub use self::variable::{Variable, require_distinct, require_values, variables_as_written};
