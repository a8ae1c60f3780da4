use super::Intended;

pub const INTENDED: &[Intended] = &[];
