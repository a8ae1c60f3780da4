//! Version constraints, such as `>= 0.2.4, < 0.3`.

type Version = [u64; 3];

/// The versions from `lowest` up to, but not including, `beyond`.
pub struct Constraint {
    lowest: Version,
    beyond: Version,
}

impl Constraint {
    pub fn parse(text: &str) -> Self {
        let (mut lowest, mut beyond) = ([0; 3], [u64::MAX; 3]);
        for clause in text.split(',').map(str::trim) {
            let number = clause.trim_start_matches(['<', '>', '=', '~', '!', ' ']);
            let sign = clause.strip_suffix(number).unwrap_or_default().trim();
            let at @ [major, minor, patch] = version(number);
            let next = [major, minor, patch.saturating_add(1)];
            let (from, to) = match sign {
                _ if number.is_empty() => continue,
                "" | "=" => (at, next),
                ">=" => (at, beyond),
                ">" => (next, beyond),
                "<" => (lowest, at),
                "<=" => (lowest, next),
                "~>" if number.split('.').count() > 2 => (at, [major, minor.saturating_add(1), 0]),
                "~>" => (at, [major.saturating_add(1), 0, 0]),
                _ => continue,
            };
            (lowest, beyond) = (lowest.max(from), beyond.min(to));
        }
        Self { lowest, beyond }
    }

    pub fn admits(&self, release: &str) -> bool {
        (self.lowest..self.beyond).contains(&version(release))
    }

    pub fn needs_at_least(&self, release: &str) -> bool {
        self.lowest >= version(release)
    }
}

fn version(text: &str) -> Version {
    let mut parts = text.trim_start_matches('v').split(['.', '-', '+']);
    [(); 3].map(|()| parts.next().and_then(|part| part.parse().ok()).unwrap_or(0))
}
