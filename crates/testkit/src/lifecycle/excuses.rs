//! Paths at which a lifecycle's checks do not apply. Each has a reason, and must be needed.

use std::cell::Cell;

use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Excuses(Vec<Excuse>);

struct Excuse {
    path: String,
    reason: String,
    was_needed: Cell<bool>,
}

impl Excuses {
    pub fn add<'p>(&mut self, paths: impl IntoIterator<Item = &'p str>, reason: &str) {
        self.0.extend(paths.into_iter().map(|path| Excuse {
            path: path.to_owned(),
            reason: reason.to_owned(),
            was_needed: Cell::new(false),
        }));
    }

    /// The faults that `check` finds despite all the paths. It is also run without each, to see
    /// which are needed.
    pub fn despite(&self, check: impl Fn(&[String]) -> Vec<String>) -> Vec<String> {
        let faults = check(&self.paths());
        for excuse in self.0.iter().filter(|excuse| !excuse.was_needed.get()) {
            let mut others = self.paths();
            others.retain(|path| *path != excuse.path);
            excuse.was_needed.set(check(&others) != faults);
        }
        faults
    }

    pub fn paths(&self) -> Vec<String> {
        self.0.iter().map(|excuse| excuse.path.clone()).collect()
    }

    /// Fails if a path has never been needed. `method` is the one that gave them.
    pub fn verdict(&self, method: &str) -> Result<()> {
        let needless = self.0.iter().filter(|excuse| !excuse.was_needed.get());
        let needless: Vec<_> = needless
            .map(|it| format!("`{method}` is not needed for `{}`: {}", it.path, it.reason))
            .collect();
        ensure!(needless.is_empty(), "{}", needless.join("\n"));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_changes_no_outcome_is_reported() {
        let mut excuses = Excuses::default();
        excuses.add(["password", "colour"], "Harness never returns it.");
        let check = |paths: &[String]| {
            let is_excused = paths.iter().any(|path| path == "password");
            Vec::from_iter((!is_excused).then(|| "the password differs".to_owned()))
        };
        assert!(excuses.despite(check).is_empty());
        let verdict = excuses.verdict("unread").unwrap_err().to_string();
        assert!(verdict.contains("`colour`") && !verdict.contains("`password`"));
    }
}
