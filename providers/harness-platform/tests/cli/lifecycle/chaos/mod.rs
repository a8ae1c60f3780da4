//! Chaos Engineering.

mod experiment;
mod graphql;
mod guard;
mod infrastructure;
mod templates;
